//! The formats that a picture is written in.

#[cfg(feature = "png")]
mod png;
mod svg;
mod tikz;

#[cfg(feature = "png")]
pub(crate) use png::png;
pub(crate) use svg::svg;
pub(crate) use tikz::tikz;

/// A length to a tenth of a pixel.
fn short(length: f64) -> f64 {
    // The small nudge settles ties the same way whatever the last bits are, and the sum clears the sign of a zero.
    (length * 10.0 + 1e-4).round() / 10.0 + 0.0
}
