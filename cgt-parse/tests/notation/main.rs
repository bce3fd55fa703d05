//! The notation and the language, from text to trees and values.

mod continuation;
mod errors;
mod size;
mod trees;
