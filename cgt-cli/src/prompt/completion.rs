//! What Tab offers besides the language's names: the prompt's commands, their choices, and files.

use std::path::is_separator;

use cgt_core::Style;
use clap::ValueEnum;

use super::commands;
use crate::output::Format;

/// Where the word at the end of `before` starts, and what may replace it. `None` leaves it to the language.
pub fn complete(before: &str) -> Option<(usize, Vec<String>)> {
    if let Some(start) = open_string(before) {
        return Some(files(before, start));
    }
    let among = |word: &str, choices: Vec<String>| {
        Some((before.len() - word.len(), choices.into_iter().filter(|choice| choice.starts_with(word)).collect()))
    };
    let line = before.trim_start();
    match line.split_once(' ').map(|(command, rest)| (command, rest.trim_start())) {
        None if line.starts_with(':') => among(line, commands::NAMES.map(String::from).into()),
        Some((":style", word)) => among(word, Style::ALL.iter().map(|style| style.name().into()).collect()),
        Some((":format", word)) => {
            let values = Format::value_variants().iter().filter_map(Format::to_possible_value);
            among(word, values.map(|value| value.get_name().into()).collect())
        }
        Some((":write", name)) if !name.contains([' ', '"']) => Some(files(before, before.len() - name.len())),
        _ => None,
    }
}

/// Where the contents start of a string that the text ends inside.
fn open_string(text: &str) -> Option<usize> {
    let (mut start, mut characters) = (None, text.char_indices());
    while let Some((at, character)) = characters.next() {
        match character {
            '"' => start = start.xor(Some(at + 1)),
            '\\' if start.is_some() => _ = characters.next(),
            _ => {}
        }
    }
    start
}

/// The files and folders whose paths begin with the text from `start`. Hidden ones are offered only after a dot.
fn files(before: &str, start: usize) -> (usize, Vec<String>) {
    let path = &before[start..];
    let (folder, begun) = path.split_at(path.rfind(is_separator).map_or(0, |at| at + 1));
    let entries = std::fs::read_dir(if folder.is_empty() { "." } else { folder }).into_iter().flatten().flatten();
    let offer = |entry: std::fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_wanted = name.starts_with(begun) && !(begun.is_empty() && name.starts_with('.'));
        // These would end the string, or act on the terminal.
        let is_plain = !name.contains(|c: char| c.is_control() || c == '"' || c == '\\');
        (is_wanted && is_plain).then(|| name + if entry.path().is_dir() { "/" } else { "" })
    };
    let mut names: Vec<String> = entries.filter_map(offer).collect();
    names.sort();
    (before.len() - begun.len(), names)
}
