//! A piece of text in a picture, spelt for a font and for TeX.

use cgt_core::{Form, Style};
use num_rational::BigRational;
use num_traits::Signed;

/// The usual size of the font, in pixels.
const SIZE: f64 = 13.0;

/// These start and end a subscript.
const DOWN: char = '\u{e}';
const UP: char = '\u{f}';
const SUBSCRIPT_SCALE: f64 = 0.75;

/// A stretch of a label that is on one level.
pub(crate) struct Run<'a> {
    pub text: &'a str,
    pub size: f64,
    /// How far it is below the baseline.
    pub drop: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Label {
    /// It holds no control characters but [`DOWN`] and [`UP`].
    pub text: String,
    /// For text mode.
    pub tex: String,
    pub size: f64,
}

impl Label {
    /// Any text, which may be a user's.
    pub fn words(text: &str) -> Label {
        let is_unprintable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
        let text: String = text.chars().map(|c| if is_unprintable(c) { ' ' } else { c }).collect();
        Label { tex: escaped_for_tex(&text), text, size: SIZE }
    }

    pub fn integer(integer: impl ToString) -> Label {
        let digits = integer.to_string();
        Label { text: digits.replace('-', "−"), tex: format!("${digits}$"), size: SIZE }
    }

    pub fn number(number: &BigRational) -> Label {
        let label = Label::integer(number);
        if number.is_integer() {
            return label;
        }
        let sign = if number.is_negative() { "-" } else { "" };
        Label { tex: format!(r"${sign}\frac{{{}}}{{{}}}$", number.numer().abs(), number.denom()), ..label }
    }

    /// A game as it was written, unless that takes more than so many characters.
    pub fn game(form: Form, longest: usize) -> Option<Label> {
        let written = |style| form.text(style, 16 * longest).ok();
        let unicode = written(Style::Unicode)?;
        // Only the name of a ruleset, and so a user's string, brings in letters.
        let has_words = unicode.contains(char::is_alphabetic);
        let text = if has_words && unicode.contains(['⧾', '⧿']) { written(Style::Compact)? } else { unicode };
        let label = Some(Label::words(&text)).filter(|_| text.chars().count() <= longest)?;
        if has_words {
            return Some(label);
        }
        Some(Label { text: with_subscripts(&label.text), tex: format!("${}$", written(Style::Latex)?), ..label })
    }

    pub fn small(self) -> Label {
        Label { size: 11.0, ..self }
    }

    pub fn runs(&self) -> impl Iterator<Item = Run<'_>> {
        let mut depth = 0;
        self.text.split_inclusive([DOWN, UP]).map(move |piece| {
            let size = self.size * SUBSCRIPT_SCALE.powi(depth);
            depth += i32::from(piece.ends_with(DOWN)) - i32::from(piece.ends_with(UP));
            Run { text: piece.trim_end_matches([DOWN, UP]), size, drop: self.size - size }
        })
    }

    /// Room enough for it in DejaVu Sans, which is a wide font, and in TeX.
    pub fn width(&self) -> f64 {
        let ems = |character: char| match character {
            ' ' | '.' | ',' | ':' | '/' | 'i' | 'j' | 'l' | 'I' | '\'' => 0.34,
            '(' | ')' | '[' | ']' | '-' | 'f' | 'r' | 't' => 0.42,
            'm' | 'w' | 'M' | 'W' | '@' | '%' | '‖' => 1.0,
            '0'..='9' | 'a'..='z' | '{' | '}' | '"' | '_' | '*' => 0.64,
            '|' | 'A'..='Z' => 0.79,
            ..'\u{2e80}' => 0.84,
            _ => 1.1,
        };
        self.runs().map(|run| run.size * run.text.chars().map(ems).sum::<f64>()).sum()
    }

    pub fn height(&self) -> f64 {
        1.3 * self.size + self.runs().map(|run| run.drop).fold(0.0, f64::max)
    }

    /// How far its baseline is below its middle.
    pub fn baseline(&self) -> f64 {
        0.35 * self.size
    }
}

/// A value's Unicode text with its tinies and minies as the books print them: a sign with a subscript. Few fonts have
/// Unicode's own signs. What follows one is a number, or is in braces or parentheses.
fn with_subscripts(mut text: &str) -> String {
    let mut written = String::new();
    while let Some((at, sign)) = text.char_indices().find(|(_, sign)| matches!(sign, '⧾' | '⧿')) {
        let rest = &text[at + sign.len_utf8()..];
        let mut depth = 0;
        let is_past_end = |character: char| {
            let was_open = depth > 0;
            depth += i32::from(matches!(character, '(' | '{')) - i32::from(matches!(character, ')' | '}'));
            was_open && depth == 0
        };
        let end = match rest.starts_with(['(', '{']) {
            true => rest.find(is_past_end).map(|close| close + 1),
            false => rest.find(|c: char| !c.is_ascii_digit() && c != '/'),
        };
        let (subscript, after) = rest.split_at(end.unwrap_or(rest.len()));
        let subscript = subscript.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(subscript);
        let sign = if sign == '⧾' { '+' } else { '−' };
        written += &format!("{}{sign}{DOWN}{}{UP}", &text[..at], with_subscripts(subscript));
        text = after;
    }
    written + text
}

/// Any text, spelt so that TeX's text mode shows it as it is.
pub fn tex_text(text: &str) -> String {
    Label::words(text).tex
}

fn escaped_for_tex(text: &str) -> String {
    let escaped = |character: char| {
        let command = match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => return format!(r"\{character}"),
            '\\' => r"\textbackslash{}",
            '^' => r"\textasciicircum{}",
            '~' => r"\textasciitilde{}",
            '<' => r"\textless{}",
            '>' => r"\textgreater{}",
            '|' => r"\textbar{}",
            '"' => r"\texttt{\char34}",
            // These would join with their neighbours into other characters.
            '-' | '`' | '\'' => return format!("{character}{{}}"),
            '−' => "$-$",
            '±' => r"$\pm$",
            '∗' => r"$\ast$",
            '‖' => r"$\|$",
            '↑' => r"$\uparrow$",
            '↓' => r"$\downarrow$",
            '⇑' => r"$\Uparrow$",
            '⇓' => r"$\Downarrow$",
            _ => match "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|raised| raised == character) {
                Some(digit) => return format!("$^{digit}$"),
                None => return character.into(),
            },
        };
        command.to_owned()
    };
    text.chars().map(escaped).collect()
}
