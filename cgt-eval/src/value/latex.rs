//! LaTeX for a value that is longer than a line.

/// A shorter text, in bytes, fits a line, and is left as it is.
const LONGEST_UNBROKEN: usize = 200;

/// The text with leave to break after each comma. In a paragraph TeX already breaks after bars, but never there.
pub(super) fn breakable(text: String) -> String {
    if text.len() > LONGEST_UNBROKEN { text.replace(',', r",\allowbreak ") } else { text }
}

/// An `array` whose lines are at most `width` points wide in a 10-point font, where the text can be so broken.
/// TeX does not break a display by itself.
pub(crate) fn in_lines(text: &str, width: f64) -> String {
    let (mut lines, mut room) = (vec![String::new()], width);
    for (piece, points) in pieces(text) {
        if points > room && room < width {
            lines.push(String::new());
            room = width;
        }
        room -= points;
        lines.last_mut().expect("there is a first line").push_str(piece);
    }
    let lines: Vec<&str> = lines.iter().map(|line| line.trim()).collect();
    format!("\\begin{{array}}{{l}}\n  {}\n\\end{{array}}", lines.join(" \\\\\n  "))
}

/// The stretches between the places where a line may end, each with its width in points. Those places are outside
/// TeX's groups, and after a comma or a run of bars, or between two braces.
fn pieces(text: &str) -> Vec<(&str, f64)> {
    let (mut pieces, mut start, mut at, mut depth, mut points) = (Vec::new(), 0, 0, 0, 0.0);
    while let Some(first) = text[at..].chars().next() {
        cgt_core::checkpoint();
        let letters = || text[at + 1..].bytes().take_while(u8::is_ascii_alphabetic).count().max(1);
        let token = &text[at..at + if first == '\\' { 1 + letters() } else { first.len_utf8() }];
        at += token.len();
        depth += i32::from(token == "{") - i32::from(token == "}");
        points += match token {
            "{" | "}" | "_" | "^" | " " | r"\mathord" | r"\frac" => 0.0,
            r"\parallel" => 10.6,
            r"\mid" => 8.4,
            "-" | "+" | r"\pm" => 7.8,
            r"\Uparrow" | r"\Downarrow" => 6.2,
            _ => 5.0,
        };
        let ends_bars =
            token == " " && at > start + 1 && !text[at..].starts_with(r"\mid") && !text[at..].starts_with(r"\par");
        let is_between_braces = matches!(token, r"\{" | r"\}") && text[at..].starts_with(token);
        if depth == 0 && (token == "," || ends_bars || is_between_braces) || at == text.len() {
            pieces.push((&text[start..at], std::mem::take(&mut points)));
            start = at;
        }
    }
    pieces
}
