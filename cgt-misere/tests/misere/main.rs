//! Each shortcut against plain search, on seeded games.

mod canonical;
mod partizan;
mod plain;
mod quotients;
