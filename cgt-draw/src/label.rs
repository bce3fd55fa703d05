//! A piece of text in a picture, spelt for a font and for TeX.

use cgt_core::{Form, Style};
use num_rational::BigRational;
use num_traits::Signed;

/// The usual size of the font, in pixels.
const SIZE: f64 = 13.0;

#[derive(Clone, Debug)]
pub(crate) struct Label {
    /// It holds no control characters.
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
        // Few fonts have the signs for tiny and miny.
        let text = if unicode.contains(['⧾', '⧿']) { written(Style::Compact)? } else { unicode };
        let label = Some(Label::words(&text)).filter(|_| text.chars().count() <= longest)?;
        Some(if has_words { label } else { Label { tex: format!("${}$", written(Style::Latex)?), ..label } })
    }

    pub fn small(self) -> Label {
        Label { size: 11.0, ..self }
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
        self.size * self.text.chars().map(ems).sum::<f64>()
    }

    pub fn height(&self) -> f64 {
        1.3 * self.size
    }

    /// How far its baseline is below its middle.
    pub fn baseline(&self) -> f64 {
        0.35 * self.size
    }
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
