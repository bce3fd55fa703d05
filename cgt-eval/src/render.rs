//! A diagnostic as text, with a caret under its cause.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::Diagnostic;

/// The most characters of a line that are quoted.
const WINDOW: usize = 100;

impl Diagnostic {
    /// The message, the line at fault with a caret under the cause, and the hint, with no final line break.
    /// Of a long line only the part around the cause is shown. With `colour` the text holds ANSI escapes.
    pub fn render(&self, colour: bool) -> String {
        let paint = |code: &str, text: &str| if colour { format!("\x1b[{code}m{text}\x1b[0m") } else { text.into() };
        let (accent, quiet) = (if self.label == "error" { "1;31" } else { "1;33" }, "2");
        let mut lines = vec![format!("{}: {}", paint(accent, self.label), printable(self.message()))];
        if let (Some(source), Some(span), Some((line, column))) = (self.source(), self.span(), self.line_and_column()) {
            match source.name() {
                Some(name) => lines.push(format!(" {} {}:{line}:{column}", paint(quiet, "-->"), printable(name))),
                None if line > 1 => lines.push(format!(" {} line {line}", paint(quiet, "-->"))),
                None => {}
            }
            let [before, cause, after] = window(source.text(), span);
            let (bar, carets) = (paint(quiet, "|"), paint(accent, &"^".repeat(cause.width().max(1))));
            lines.push(format!("  {bar} {before}{cause}{after}"));
            lines.push(format!("  {bar} {}{carets}", " ".repeat(before.width())));
        }
        lines.extend(self.context().map(|context| format!("  {} {}", paint(quiet, "="), printable(context))));
        lines.extend(self.hint().map(|hint| format!("{}: {}", paint("1;36", "hint"), printable(hint))));
        lines.join("\n")
    }
}

/// What stands before, in and after the span on its first line, cut down to about [`WINDOW`] characters.
fn window(text: &str, span: Range<usize>) -> [String; 3] {
    let start = text[..span.start].rfind('\n').map_or(0, |index| index + 1);
    let end = text[span.start..].find(['\r', '\n']).map_or(text.len(), |index| span.start + index);
    let cause_end = span.end.min(end);
    let (before, cause, after) = (&text[start..span.start], &text[span.start..cause_end], &text[cause_end..end]);
    if text[start..end].chars().nth(WINDOW).is_none() {
        return [before, cause, after].map(printable);
    }
    let third = WINDOW / 3;
    let before = match before.char_indices().nth_back(third) {
        Some((index, _)) => format!("...{}", &before[index..]),
        None => before.into(),
    };
    [before, shortened(cause, third), shortened(after, third)].map(|part| printable(&part))
}

/// At most so many characters of the text, and dots if there were more.
fn shortened(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((index, _)) => format!("{}...", &text[..index]),
        None => text.into(),
    }
}

/// The text without the control characters that would move a terminal's cursor.
fn printable(text: &str) -> String {
    let replace = |character: char| match character {
        '\t' | '\n' | '\r' => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(replace).collect()
}
