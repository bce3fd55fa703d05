//! The games whose sums a quotient describes.

use std::cmp::Ordering;

use cgt_core::{Table, Takes};

use crate::parts::{Parts, Sum};

/// Some listed games, and after them the heap of 0 in each heap game, that of 1 in each, and so on. Options hold only
/// earlier pieces.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pieces {
    /// The options of each listed game. Each has some, and no two have the same.
    pub(crate) listed: Table<Vec<Sum>>,
    /// The rules of each heap game.
    pub(crate) takes: Vec<Takes>,
}

impl Pieces {
    /// Lists each of the parts, and gives the piece that each is, unless it has no move.
    pub(crate) fn list(&mut self, parts: &Parts) -> Vec<Option<u32>> {
        let mut pieces = Vec::new();
        for options in parts.options.values() {
            let options = in_pieces(options, &pieces);
            pieces.push((!options.is_empty()).then(|| self.listed.insert(options, ()) as u32));
        }
        pieces
    }

    /// The piece that is a heap of this size in one of the heap games.
    #[inline]
    pub(crate) fn heap(&self, game: usize, size: usize) -> usize {
        self.listed.len() + size * self.takes.len() + game
    }

    /// Shows each option of a piece to `visit`, as the pieces that it is the sum of.
    #[inline]
    pub(crate) fn for_each_option(&self, piece: usize, mut visit: impl FnMut(&[u32])) {
        if let Some(options) = self.listed.key_at(piece) {
            return options.iter().for_each(|option| visit(option));
        }
        let Some(size) = (piece - self.listed.len()).checked_div(self.takes.len()) else { return };
        let game = piece - self.heap(0, size);
        let (takes, heap) = (&self.takes[game], |size: usize| self.heap(game, size) as u32);
        let rests = |heaps: usize| takes.leaving(heaps).iter().filter_map(move |&amount| size.checked_sub(amount));
        rests(0).filter(|&rest| rest == 0).for_each(|_| visit(&[]));
        rests(1).filter(|&rest| rest > 0).for_each(|rest| visit(&[heap(rest)]));
        for rest in rests(2) {
            let smaller = 1..rest.saturating_sub(usize::from(takes.must_differ())) / 2 + 1;
            smaller.for_each(|smaller| visit(&[heap(smaller), heap(rest - smaller)]));
        }
    }
}

/// These sums of parts as sums of pieces, sorted and with no repeat.
pub(crate) fn in_pieces(sums: &[Sum], pieces: &[Option<u32>]) -> Vec<Sum> {
    let translate = |sum: &Sum| {
        let mut sum: Sum = sum.iter().filter_map(|&part| pieces[part as usize]).collect();
        sum.sort_unstable();
        sum
    };
    let mut sums: Vec<Sum> = sums.iter().map(translate).collect();
    sums.sort_unstable();
    sums.dedup();
    sums
}

/// A sum of pieces, the last piece first.
///
/// Positions are ordered by their count of the last piece, then of the one before, and so on. So options come before
/// their position, and adding a piece to two positions keeps their order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Position(Vec<u32>);

impl Position {
    pub(super) fn new(pieces: impl IntoIterator<Item = u32>) -> Position {
        let mut pieces = Vec::from_iter(pieces);
        pieces.sort_unstable_by(|a, b| b.cmp(a));
        Position(pieces)
    }

    /// Each distinct piece, with its number of copies.
    pub(super) fn counts(&self) -> Vec<(usize, u32)> {
        self.0.chunk_by(|a, b| a == b).map(|copies| (copies[0] as usize, copies.len() as u32)).collect()
    }

    pub(super) fn earlier(self, other: Option<Position>) -> Position {
        other.filter(|other| other.0.cmp(&self.0) == Ordering::Less).unwrap_or(self)
    }
}
