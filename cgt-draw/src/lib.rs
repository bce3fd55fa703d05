//! Pictures of combinatorial games, as SVG, TikZ and, with the `png` feature, PNG.
//!
//! ```
//! use cgt_core::Game;
//! use cgt_draw::Picture;
//!
//! let picture = Picture::thermographs(&[Game::new([Game::from(3)], [Game::from(0)])])?;
//! assert_eq!(picture.description(), "the thermograph of {3|0}");
//! assert!(picture.svg().contains(">3/2</text>"));
//! assert!(picture.tikz().contains(r"\frac{3}{2}"));
//! # Ok::<(), cgt_core::Error>(())
//! ```
//!
//! Each kind of picture is laid out once, as lines, boxes and labels, and every format writes those same shapes.

mod figure;
mod kinds;
mod label;
mod layout;
mod options;
mod output;
mod palette;
mod picture;
mod plan;
mod sketch;
#[cfg(test)]
mod tests;

pub use options::Options;
pub use picture::Picture;
pub use sketch::thermograph_sketch;

/// What the other crates of cgt need. It is no part of the API, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::label::tex_text;
    pub use crate::plan::Plan;
}
