//! The bare text of a value. Lists are `[a, b]`, and strings have no quotes.

use std::fmt;

use cgt_core::{Game, Style, checkpoint, recurse};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Number, Value};
use crate::limits::with_commas;
use crate::{Error, Result, TEXT_LIMIT};

/// The most bytes that are kept of a game that does not fit. No screen shows more.
const LONGEST_START: usize = 1 << 20;

/// Text of at most `limit` bytes. When more is written it keeps what fits, notes that it is full, and fails.
pub(super) struct Writer {
    pub text: String,
    pub is_full: bool,
    style: Style,
    limit: usize,
    /// Whether strings get their quotes, as they do in a message.
    quotes: bool,
    /// In the shared style, the texts of the games in a list, which use the names defined before it.
    shared: FxHashMap<Game, String>,
}

impl Writer {
    pub fn new(style: Style, limit: usize) -> Writer {
        Writer { text: String::new(), is_full: false, style, limit, quotes: false, shared: FxHashMap::default() }
    }

    fn room(&self) -> usize {
        self.limit - self.text.len()
    }

    fn overflow(&mut self, start: &str) -> Result<()> {
        self.text.push_str(&start[..start.floor_char_boundary(self.room())]);
        self.is_full = true;
        Err(too_long(self.limit, self.style))
    }

    pub fn push(&mut self, text: &str) -> Result<()> {
        if text.len() > self.room() {
            return self.overflow(text);
        }
        self.text.push_str(text);
        Ok(())
    }

    /// Writes a value so that it reads back.
    pub fn value(&mut self, value: &Value) -> Result<()> {
        if self.style == Style::Shared && matches!(value, Value::List(_)) {
            let mut games = IndexSet::<Game, FxBuildHasher>::default();
            value.map_leaves(&mut |leaf| {
                if let (Value::Game(_), None) = (leaf, leaf.as_loopy()?) {
                    games.insert(leaf.to_game()?);
                }
                Ok(leaf.clone())
            })?;
            let games = Vec::from_iter(games);
            let (definitions, texts) = cgt_core::shared_text(&games, self.limit.max(TEXT_LIMIT))?;
            self.shared = games.into_iter().zip(texts).collect();
            self.push(&definitions)?;
        }
        self.item(value)
    }

    fn item(&mut self, value: &Value) -> Result<()> {
        checkpoint();
        match value {
            Value::Number(number) => self.number(number),
            Value::Game(_) if let Some(loopy) = value.as_loopy()? => {
                // Definitions can stand only at the start of a text.
                let style =
                    if self.style == Style::Shared && !self.text.is_empty() { Style::Plain } else { self.style };
                self.push(&loopy.text(style, self.limit.max(TEXT_LIMIT))?)
            }
            Value::Game(_) => self.game(value.to_game()?),
            Value::Bool(truth) => self.push(if *truth { "true" } else { "false" }),
            Value::String(text) if self.quotes => ["\"", text, "\""].into_iter().try_for_each(|part| self.push(part)),
            Value::String(text) => self.push(text),
            Value::List(list) => {
                self.push("[")?;
                for (place, item) in list.iter().enumerate() {
                    self.push(if place == 0 { "" } else { ", " })?;
                    recurse(|| self.item(item))?;
                }
                self.push("]")
            }
            Value::Player(player) => self.push(["left", "right"][*player]),
            Value::Function(function) => self.push(function.name()),
            Value::Object(object) => self.push(&object.text(self.style, self.limit.max(TEXT_LIMIT))?),
            Value::Nothing => self.push("nothing"),
        }
    }

    fn number(&mut self, number: &Number) -> Result<()> {
        // Finding the first digits of a vast number takes longer than a message is worth.
        if self.quotes && number.bits() > 1 << 16 {
            return self.overflow("");
        }
        if !matches!(self.style, Style::Unicode | Style::Latex) {
            return self.push(&number.to_string());
        }
        if let Some(dyadic) = number.to_dyadic() {
            return self.game(dyadic.into());
        }
        let fraction = number.rational();
        let (top, bottom) = (fraction.numer().magnitude(), fraction.denom());
        self.push(&match (self.style, *number < Number::ZERO) {
            (Style::Latex, true) => format!("-\\frac{{{top}}}{{{bottom}}}"),
            (Style::Latex, false) => format!("\\frac{{{top}}}{{{bottom}}}"),
            (_, true) => format!("−{top}/{bottom}"),
            (_, false) => format!("{top}/{bottom}"),
        })
    }

    fn game(&mut self, game: Game) -> Result<()> {
        match self.shared.get(&game).cloned().map_or_else(|| game.text(self.style, self.room()), Ok) {
            Ok(text) if self.style == Style::Latex => self.push(&super::latex::breakable(text)),
            Ok(text) => self.push(&text),
            Err(error) => {
                // The game's own error gives its length, which is the whole length if nothing stands before it.
                let error = if self.text.is_empty() { error.into() } else { too_long(self.limit, self.style) };
                self.text.push_str(&game.text_prefix(self.style, self.room().min(LONGEST_START)));
                self.is_full = true;
                Err(error)
            }
        }
    }
}

pub(super) fn too_long(limit: usize, style: Style) -> Error {
    let error = Error::limit(format!("the text of this value would pass the limit of {} bytes", with_commas(limit)));
    if style == Style::Shared { error } else { error.with_hint("`--style shared` writes each repeated subgame once") }
}

impl Value {
    /// The bare text, which solves any game in it.
    ///
    /// # Errors
    ///
    /// If it would be longer than `limit` bytes.
    pub fn text(&self, style: Style, limit: usize) -> Result<String> {
        let mut writer = Writer::new(style, limit);
        writer.value(self)?;
        Ok(writer.text)
    }

    /// A glimpse for a message. Only a game that is already in canonical form is written, so this is always quick.
    pub(crate) fn brief(&self) -> String {
        let unsolved = &mut |leaf: &Value| match leaf {
            Value::Game(form) if form.as_game().is_none() => Err(Error::input("unsolved")),
            _ => Ok(leaf.clone()),
        };
        if self.map_leaves(unsolved).is_ok() { self.glimpse(Style::Plain, 40) } else { "...".into() }
    }

    /// A longer glimpse, for one side of a failed `assert`. A game that was only asked about stays as it was written.
    pub(crate) fn side(&self, style: Style) -> String {
        const LONGEST: usize = 200;
        match *self {
            Value::Game(form) if !form.may_loop() && cgt_solve::is_worth_asking(form).unwrap_or(false) => {
                form.text(style, LONGEST).unwrap_or_else(|_| "...".into())
            }
            _ => self.glimpse(style, LONGEST),
        }
    }

    fn glimpse(&self, style: Style, bytes: usize) -> String {
        let mut writer = Writer { quotes: true, ..Writer::new(style, bytes) };
        match writer.value(self) {
            Ok(()) => writer.text,
            Err(_) => writer.text + "...",
        }
    }
}

/// The plain text, cut short at [`TEXT_LIMIT`] bytes.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = Writer::new(Style::Plain, TEXT_LIMIT);
        let ending = if writer.value(self).is_ok() { "" } else { "..." };
        f.pad(&(writer.text + ending))
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.side(Style::Plain))
    }
}
