//! Seeded laws, and the engine against the naive one.

mod canonical;
mod explanations;
mod infinitesimals;
mod large;
mod samples;
mod temperature;
mod threads;
