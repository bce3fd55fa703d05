//! The notation and the language, from text to trees and values.

mod continuation;
mod errors;
mod serial;
mod size;
mod spellings;
mod styles;
mod trees;
