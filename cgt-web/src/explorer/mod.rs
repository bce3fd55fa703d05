//! The explorer: any position or sum as things to click, and what is known of it.
//!
//! No rule is written here: everything comes from a position's own diagram and moves. Each request names the whole
//! line of play, so the page can end a worker that is slow and put the question to another.

mod analysis;
mod call;
mod drawing;
mod edit;
mod gesture;
mod line;
mod scene;
#[cfg(test)]
mod tests;
mod view;

use cgt_core::Error;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use self::line::Line;

/// A place in a diagram: a row and a column, a heap and a counter, or [`VERTEX`] or [`EDGE`] and which one.
type Place = [usize; 2];
/// A term of the sum, and then a place in its diagram.
type Spot = [usize; 3];

const VERTEX: usize = 0;
const EDGE: usize = 1;

#[derive(Deserialize)]
pub struct Request {
    line: Line,
    question: Question,
}

/// The first two solve nothing.
#[derive(Deserialize)]
#[serde(tag = "name", rename_all = "snake_case")]
enum Question {
    View {
        is_editing: bool,
    },
    Edit(edit::Edit),
    Verdict,
    /// Whether the player who moved last wins.
    Result,
    Value,
    Appraisal,
    Advice {
        is_guess: bool,
    },
    Branches {
        among: analysis::Among,
    },
}

pub fn answer(Request { line, question }: Request) -> Result<Json, Error> {
    Ok(match question {
        Question::View { is_editing } => json!(view::of(&line, is_editing)?),
        Question::Edit(edit) => json!(edit.apply(&line)?),
        Question::Verdict => json!(analysis::verdict(&line)?),
        Question::Result => json!(analysis::result(&line)?),
        Question::Value => json!(analysis::brief_value(&line)?),
        Question::Appraisal => json!(analysis::appraisal(&line)?),
        Question::Advice { is_guess } => json!(analysis::advice(&line, is_guess)?),
        Question::Branches { among } => json!(analysis::branches(&line, among)?),
    })
}
