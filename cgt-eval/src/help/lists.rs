//! The lists of functions in `help`: by group, and by the words in their help.

use super::{WIDTH, wrapped};
use crate::builtins::{GROUPS, Group, SECTIONS};
use crate::{Builtin, builtins};

/// The most functions that a search describes. Any more are only named.
const MOST_DESCRIBED: usize = 24;
/// A name that is in more help than this is too common a word to tell what is related.
const MOST_RELATED: usize = 12;

const NEXT_STEPS: &str = "\
`help NAME` explains a function or a group, with an example. `help WORD`
searches, and `help index` lists every function.";

/// A line for each group, with as many of its names as fit.
pub(super) fn groups() -> String {
    let line = |start: &str, names: &[&str]| {
        let with = |shown: usize| match names.len() - shown {
            0 => format!("{start}{}", names.join(" ")),
            more => format!("{start}{} (+{more})", names[..shown].join(" ")),
        };
        (1..=names.len()).rev().map(with).find(|line| line.chars().count() <= WIDTH).unwrap_or_else(|| with(1))
    };
    format!("{}\n\n{NEXT_STEPS}", by_section(line))
}

/// Every name, under its group.
pub(super) fn index() -> String {
    by_section(|start, names| wrapped(&names.join(" "), start, &" ".repeat(start.chars().count())))
}

fn by_section(lay_out: impl Fn(&str, &[&str]) -> String) -> String {
    let margin = GROUPS.iter().map(|group| group.name.chars().count()).max().unwrap_or(0) + 2;
    let entry = |&group: &&Group| {
        let gap = if SECTIONS.iter().any(|&first| std::ptr::eq(first, group)) { "\n" } else { "" };
        let names = Vec::from_iter(group.functions().map(Builtin::name));
        format!("{gap}{}", lay_out(&format!("{:margin$}", group.name), &names))
    };
    Vec::from_iter(GROUPS.iter().map(entry)).join("\n")
}

/// The words of a text in lower case and without accents, with one space between them.
pub(super) fn folded(text: &str) -> String {
    let text = text.to_lowercase().replace(['è', 'é'], "e");
    Vec::from_iter(text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())).join(" ")
}

/// The functions that have every one of the words in their names, or at the start of a word of their help.
pub(super) fn search(words: &str) -> Option<String> {
    let words = folded(words);
    let is_found = |builtin: &&Builtin| {
        let help = format!(" {}", folded(builtin.help()));
        words.split(' ').all(|word| builtin.name().contains(word) || help.contains(&format!(" {word}")))
    };
    let mut found = Vec::from_iter(builtins().filter(|_| words.len() > 1).filter(is_found));
    found.sort_by_key(|builtin| !words.split(' ').any(|word| builtin.name().contains(word)));
    let (described, named) = found.split_at(found.len().min(MOST_DESCRIBED));
    let margin = described.iter().map(|builtin| builtin.name().len()).max()? + 2;
    let mut text = String::new();
    for builtin in described {
        let line = format!("{:margin$}{}", builtin.name(), builtin.help());
        let cut = line.char_indices().take(WIDTH - 3).filter(|&(_, c)| c == ' ').last().map_or(0, |(place, _)| place);
        text += &if line.chars().count() <= WIDTH { line + "\n" } else { format!("{} ...\n", &line[..cut]) };
    }
    if !named.is_empty() {
        text += &format!("\n{}\n", listed("Also:", named));
    }
    Some(text + "\n`help NAME` explains one, with an example.")
}

/// The other functions that have this one's name in theirs, or in backquotes in their help.
pub(super) fn related(builtin: &Builtin) -> Option<String> {
    let (part, quoted) = (format!("_{}_", builtin.name()), format!("`{}`", builtin.name()));
    let is_related = |other: &&Builtin| format!("_{}_", other.name()).contains(&part) || other.help().contains(&quoted);
    let others = Vec::from_iter(builtins().filter(|other| other.name() != builtin.name()).filter(is_related));
    (1..=MOST_RELATED).contains(&others.len()).then(|| listed("See also:", &others))
}

fn listed(label: &str, functions: &[&Builtin]) -> String {
    let names = Vec::from_iter(functions.iter().map(|builtin| builtin.name()));
    wrapped(&format!("{label} {}.", names.join(", ")), "", "")
}
