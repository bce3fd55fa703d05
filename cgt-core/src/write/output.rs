//! Turning pieces into text, up to a limit.

use std::fmt::Write;
use std::ops::Range;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::layout::{Piece, Role, Writer};
use super::measure::digit_count;
use crate::{Game, recurse, reserve};

/// Shorter texts are quicker to write again than to look up.
const WORTH_COPYING: usize = 64;

pub(super) struct Output {
    text: String,
    limit: usize,
    /// Where each long subgame was first written.
    written: FxHashMap<(Game, Role), Range<usize>>,
}

/// The text has reached its limit.
struct Full;

impl Output {
    /// The text of `pieces`; or, as the error, as much of it as fits in `limit` bytes.
    pub(super) fn of(writer: &mut Writer, pieces: &[Piece], limit: usize) -> Result<String, String> {
        let mut output = Output { text: String::new(), limit, written: FxHashMap::default() };
        match output.write(writer, pieces) {
            Ok(()) => Ok(output.text),
            Err(Full) => {
                output.text.truncate(output.text.floor_char_boundary(limit));
                Err(output.text)
            }
        }
    }

    fn write(&mut self, writer: &mut Writer, pieces: &[Piece]) -> Result<(), Full> {
        for piece in pieces {
            match piece {
                Piece::Symbol(symbol) => self.text.push_str(symbol),
                Piece::Small(number) => write!(self.text, "{number}").map_err(|_| Full)?,
                Piece::Big(number) => self.big(number),
                &Piece::Game(game, role) => self.game(writer, game, role)?,
            }
            if self.text.len() > self.limit {
                return Err(Full);
            }
        }
        Ok(())
    }

    fn game(&mut self, writer: &mut Writer, game: Game, role: Role) -> Result<(), Full> {
        let start = self.text.len();
        if let Some(Range { start: from, end }) = self.written.get(&(game, role)).cloned() {
            let end = end.min(self.text.ceil_char_boundary(from.saturating_add(self.room())));
            self.grow(end - from);
            self.text.extend_from_within(from..end);
            return Ok(());
        }
        recurse(|| {
            let pieces = writer.pieces(game, role);
            self.write(writer, &pieces)
        })?;
        if self.text.len() - start >= WORTH_COPYING {
            self.written.insert((game, role), start..self.text.len());
        }
        Ok(())
    }

    /// Converts only the digits that there is room for.
    fn big(&mut self, number: &BigUint) {
        let spare = digit_count(number).saturating_sub(self.room() as u64);
        let spare = u32::try_from(spare).unwrap_or(u32::MAX);
        let digits = ((number >> spare) / BigUint::from(5u8).pow(spare)).to_string();
        self.grow(digits.len());
        self.text.push_str(&digits);
    }

    /// How many more bytes would take the text just past its limit.
    fn room(&self) -> usize {
        (self.limit - self.text.len()).saturating_add(1)
    }

    fn grow(&mut self, bytes: usize) {
        if self.text.capacity() - self.text.len() < bytes {
            let more = bytes.max(self.text.len().min(self.room()));
            reserve(more);
            self.text.reserve_exact(more);
        }
    }
}
