//! Help, which is laid out for a terminal, as blocks that a page can wrap at any width.

use serde::Serialize;

/// The width that help was wrapped to.
const WIDTH: usize = 80;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Block {
    Code { text: String },
    Prose { text: String },
    Table { rows: Vec<Vec<String>> },
}

pub fn blocks(help: &str) -> Vec<Block> {
    // A file of the library opens with a comment, and its lines must stay as they are.
    if help.starts_with("# ") {
        return vec![Block::Code { text: help.into() }];
    }
    help.split("\n\n").flat_map(paragraph).collect()
}

fn paragraph(text: &str) -> Vec<Block> {
    let is_indented = |line: &str| line.starts_with("  ");
    if text.starts_with("  > ") {
        let lines = Vec::from_iter(text.lines().map(|line| line.strip_prefix("  ").unwrap_or(line)));
        return vec![Block::Code { text: lines.join("\n") }];
    }
    let lines = unwrapped(text);
    let cells =
        |line: &String| line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).map(From::from).collect();
    let rows: Vec<Vec<String>> = lines.iter().map(cells).collect();
    match &lines[..] {
        [_, _, ..] if rows.iter().all(|row| row.len() > 1) => vec![Block::Table { rows }],
        [signature, about] if !is_indented(signature) && is_indented(about) && about.ends_with('.') => {
            vec![Block::Code { text: signature.clone() }, Block::Prose { text: about.trim().into() }]
        }
        [sentences] if sentences.ends_with('.') => vec![Block::Prose { text: sentences.trim().into() }],
        _ => vec![Block::Code { text: text.into() }],
    }
}

/// The lines, with each joined to the one before if it began only for lack of room there.
fn unwrapped(text: &str) -> Vec<String> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let (mut lines, mut before) = (Vec::<String>::new(), "");
    for line in text.lines() {
        let word = line.split_whitespace().next().unwrap_or_default();
        let is_full = before.chars().count() + 1 + word.chars().count() > WIDTH;
        // A line with columns is a new row, and one that is indented under a signature starts its description.
        let is_new = line.trim().contains("  ") || indent(line) == 2 && indent(before) == 0;
        match lines.last_mut() {
            Some(last) if is_full && !is_new => last.extend([" ", line.trim()]),
            _ => lines.push(line.into()),
        }
        before = line;
    }
    lines
}
