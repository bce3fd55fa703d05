//! Seeded laws, and the engine against the naive one.

mod canonical;
mod explanations;
mod infinitesimals;
mod large;
mod samples;
mod stops;
mod temperature;
mod threads;
