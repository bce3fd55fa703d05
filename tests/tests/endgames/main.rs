//! Go endgames and strategies in hot sums, against searches that are written from the definitions.

mod diagrams;
mod go;
mod language;
mod strategies;

use fastrand::Rng;

/// The same numbers in every run, unless `CGT_SEED` gives others.
fn seeded() -> Rng {
    Rng::with_seed(setting("CGT_SEED"))
}

/// That many cases, times `CGT_EFFORT`.
fn cases(count: u64) -> std::ops::Range<u64> {
    0..count * setting("CGT_EFFORT")
}

fn setting(name: &str) -> u64 {
    std::env::var(name).map_or(1, |text| text.parse().unwrap())
}
