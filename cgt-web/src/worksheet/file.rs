//! A worksheet as a `.cgt` file, which is an ordinary script.

use cgt_eval::{Source, is_incomplete};
use serde::Deserialize;
use serde_json::{Value as Json, json};

#[derive(Deserialize)]
pub struct Line {
    text: String,
    is_stopped: bool,
}

pub fn split(text: &str) -> Vec<String> {
    Source::typed(text).lines().map(|line| line.text().to_owned()).collect()
}

/// A line becomes a comment if it was stopped, or if it is unfinished and would swallow those after it.
pub fn write(lines: &[Line]) -> Json {
    let (mut script, mut commented) = (String::new(), 0);
    for Line { text, is_stopped } in lines {
        let is_comment = *is_stopped || is_incomplete(&format!("{text}\n"));
        commented += usize::from(is_comment);
        text.lines().for_each(|row| script.extend([if is_comment { "# " } else { "" }, row, "\n"]));
    }
    json!({ "script": script, "commented": commented })
}
