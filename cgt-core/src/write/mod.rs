//! Writing values. Every style reads back as the same value.
//!
//! A value's text is a list of pieces, some of which are other values. Writing and measuring walk the same pieces.

mod alphabet;
pub(crate) mod graph;
mod layout;
mod measure;
mod names;
mod output;
mod shared;
mod style;

use std::fmt;

use self::layout::{Piece, Role, Writer};
pub use self::measure::TextLen;
use self::output::Output;
pub use self::style::Style;
use crate::{ClosedForm, Error, Game, recurse};

/// Text up to this length is written without being measured first.
const SHORT: usize = 4096;

impl Game {
    /// Its text in this style.
    ///
    /// ```
    /// use cgt_core::{Game, Style};
    ///
    /// let g = Game::from(1) + Game::from(2).miny();
    /// assert_eq!(g.text(Style::Plain, 100)?, "{{3|1}|1}");
    /// assert_eq!(g.text(Style::Compact, 100)?, "1Miny(2)");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Limit`] if the text is longer than `limit` bytes. A few hundred subgames can make gigabytes, except in
    /// [`Style::Shared`].
    pub fn text(self, style: Style, limit: usize) -> Result<String, Error> {
        let (mut writer, pieces) = Writer::of(self, style);
        writer.text(&pieces, limit)
    }

    /// As much of its text as fits in `bytes`, however long the whole is.
    pub fn text_prefix(self, style: Style, bytes: usize) -> String {
        let (mut writer, pieces) = Writer::of(self, style);
        Output::of(&mut writer, &pieces, bytes).unwrap_or_else(|prefix| prefix)
    }

    /// The length of its text, found without writing it.
    pub fn text_len(self, style: Style) -> TextLen {
        let (mut writer, pieces) = Writer::of(self, style);
        writer.measure(&pieces, u64::MAX)
    }
}

/// Several values in [`Style::Shared`], with one set of names: the definitions, each ending in `"; "`, and the texts.
///
/// # Errors
///
/// [`Error::Limit`] if together they are longer than `limit` bytes.
pub fn shared_text(games: &[Game], limit: usize) -> Result<(String, Vec<String>), Error> {
    let (mut writer, definitions) = Writer::sharing(games);
    let mut room = limit;
    let mut write = |pieces: &[Piece]| {
        let text =
            writer.text(pieces, room).map_err(|_| too_long(TextLen::AtLeast(limit as u64), Style::Shared, limit))?;
        room -= text.len();
        Ok(text)
    };
    let definitions = write(&definitions)?;
    Ok((definitions, games.iter().map(|&game| write(&[Piece::Game(game, Role::Whole)])).collect::<Result<_, _>>()?))
}

impl Writer {
    fn of(game: Game, style: Style) -> (Writer, Vec<Piece>) {
        let (writer, mut pieces) =
            if style == Style::Shared { Writer::sharing(&[game]) } else { (Writer::new(style), Vec::new()) };
        pieces.push(Piece::Game(game, Role::Whole));
        (writer, pieces)
    }

    fn text(&mut self, pieces: &[Piece], limit: usize) -> Result<String, Error> {
        if let Ok(text) = Output::of(self, pieces, limit.min(SHORT)) {
            return Ok(text);
        }
        let length = self.measure(pieces, limit as u64);
        if length.bytes() > limit as u64 {
            return Err(too_long(length, self.style, limit));
        }
        Output::of(self, pieces, limit).map_err(|_| too_long(TextLen::AtLeast(limit as u64), self.style, limit))
    }

    fn stream(&mut self, pieces: &[Piece], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pieces.iter().try_for_each(|piece| match piece {
            Piece::Symbol(symbol) => f.write_str(symbol),
            Piece::Small(number) => write!(f, "{number}"),
            Piece::Big(number) => write!(f, "{number}"),
            &Piece::Game(game, role) => recurse(|| {
                let pieces = self.pieces(game, role);
                self.stream(&pieces, f)
            }),
        })
    }
}

fn too_long(length: TextLen, style: Style, limit: usize) -> Error {
    let advice = if style == Style::Shared { "" } else { "; `--style shared` writes each repeated subgame once" };
    let limit = TextLen::Exactly(limit as u64);
    Error::Limit(format!("the text of this value would be {length} bytes, and the limit is {limit}{advice}"))
}

/// The plain style, with no limit on its length.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_some() {
            return f.pad(&self.text_prefix(Style::Plain, usize::MAX));
        }
        Writer::new(Style::Plain).stream(&[Piece::Game(*self, Role::Whole)], f)
    }
}

/// The plain style, cut short if it is long.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut writer, pieces) = Writer::of(*self, Style::Plain);
        f.write_str(&Output::of(&mut writer, &pieces, SHORT).unwrap_or_else(|prefix| prefix + "..."))
    }
}

impl fmt::Display for ClosedForm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = Writer::new(Style::Plain);
        let mut pieces = Vec::new();
        writer.alphabet.closed(self, &mut pieces);
        writer.stream(&pieces, f)
    }
}
