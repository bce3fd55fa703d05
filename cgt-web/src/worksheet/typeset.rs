//! Values as the books print them: their LaTeX, turned into text, fractions and scripts that a page can lay out.

use cgt_core::Style;
use cgt_eval::Value;
use serde_json::{Value as Json, json};

/// The most bytes of LaTeX that are set. Nobody reads a longer value as a formula.
const LONGEST: usize = 3000;

/// A list of pieces. Each is a string, or `{"set": how, "parts": pieces}`.
pub fn typeset(value: &Value) -> Option<Json> {
    let latex = value.text(Style::Latex, LONGEST).ok().filter(|latex| !latex.contains('\n') && is_formula(value))?;
    let is_game = matches!(value, Value::Number(_) | Value::Game(_));
    if !is_game && value.text(Style::Plain, LONGEST).is_ok_and(|plain| plain == latex) {
        return None;
    }
    let (mut reader, mut pieces) = (Reader(&latex), Vec::new());
    while !reader.0.is_empty() {
        reader.item(&mut pieces)?;
    }
    Some(pieces.into())
}

/// A string is written as it is in every style, so its signs mean nothing.
fn is_formula(value: &Value) -> bool {
    match value {
        Value::List(list) => list.iter().all(is_formula),
        Value::Object(object) => object.form().is_none() && object.expression().is_some(),
        Value::Bool(_) | Value::String(_) | Value::Player(_) | Value::Function(_) => false,
        _ => true,
    }
}

/// What is left of some LaTeX. It gives up at a command that it does not know.
struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    fn token(&mut self) -> Option<&'a str> {
        let first = self.0.chars().next()?;
        let letters = || self.0[1..].bytes().take_while(u8::is_ascii_alphabetic).count().max(1);
        let (token, rest) = self.0.split_at_checked(if first == '\\' { 1 + letters() } else { first.len_utf8() })?;
        self.0 = rest;
        Some(token)
    }

    /// Reads one token with its arguments, or one group.
    fn item(&mut self, pieces: &mut Vec<Json>) -> Option<()> {
        match self.token()? {
            "{" => {
                while !self.0.starts_with('}') {
                    self.item(pieces)?;
                }
                self.token();
            }
            "^" => pieces.push(self.argument("raised")?),
            "_" => pieces.push(self.argument("lowered")?),
            r"\mathbf" => pieces.push(self.argument("bold")?),
            r"\frac" | r"\tfrac" => {
                pieces.push(json!({ "set": "fraction", "parts": [self.argument("term")?, self.argument("term")?] }));
            }
            r"\mathord" | r"\mathbin" | r"\mathrm" | r"\allowbreak" => {}
            token => match pieces.last_mut() {
                Some(Json::String(text)) => *text += symbol(token)?,
                _ => pieces.push(symbol(token)?.into()),
            },
        }
        Some(())
    }

    fn argument(&mut self, set: &str) -> Option<Json> {
        let mut parts = Vec::new();
        self.item(&mut parts)?;
        Some(json!({ "set": set, "parts": parts }))
    }
}

fn symbol(token: &str) -> Option<&str> {
    Some(match token {
        "-" => "−",
        "," => ", ",
        r"\{" | r"\}" | r"\&" | r"\#" => &token[1..],
        r"\," | r"\;" | r"\ " => " ",
        r"\mid" => "|",
        r"\parallel" => "‖",
        r"\pm" => "±",
        r"\ast" => "∗",
        r"\cdot" => " ·",
        r"\uparrow" => "↑",
        r"\downarrow" => "↓",
        r"\Uparrow" => "⇑",
        r"\Downarrow" => "⇓",
        r"\omega" => "ω",
        _ if token.starts_with(['\\', '}']) => return None,
        _ => token,
    })
}
