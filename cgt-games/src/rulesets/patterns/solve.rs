//! Patterns on bitboards. A position is the set of cells that hold each code.

use std::array;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::sync::Arc;

use cgt_core::{Normal, Parts, Player, Ruleset, Sizes};
use smallvec::SmallVec;

use super::coded::{Coded, Leaves, MOST_CODES, Move, Touch, span};
use crate::equipment::board::{Cell, Frame, Grid, HAS_EVERY_FRAME, Region, Unframed};
use crate::equipment::inquiry::{Inquiry, map_terms};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Layers<R, const CODES: usize>([R; CODES]);

impl<R: Hash, const CODES: usize> Hash for Layers<R, CODES> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|layer| layer.hash(hasher));
    }
}

impl<R: Region, const CODES: usize> Layers<R, CODES> {
    fn of(grid: &Grid, coded: &Coded) -> Self {
        let squares = Vec::from_iter(grid.squares());
        let frame = R::from_cells(squares.iter().map(|&(cell, _)| cell));
        Layers(array::from_fn(|code| {
            let holding = squares.iter().filter(move |&&(_, letter)| coded.code(letter) == Some(code));
            frame.with_cells(holding.map(|&(cell, _)| cell))
        }))
    }

    #[inline(always)]
    fn all(&self) -> R {
        self.0[1..].iter().fold(self.0[0].clone(), |all, layer| all | layer.clone())
    }

    /// Where the top left corner of a move can go. `all` is every cell.
    #[inline(always)]
    fn corners(&self, touches: &[Touch], all: &R) -> R {
        let fitting = |touch: &Touch| touch.needs.map_or(all, |code| &self.0[code]).back_by(touch.cell);
        touches[1..].iter().fold(fitting(&touches[0]), |corners, touch| corners & fitting(touch))
    }

    #[inline(always)]
    fn within(&self, cells: &R) -> Self {
        Layers(array::from_fn(|code| self.0[code].clone() & cells.clone()))
    }
}

/// The rules in one frame.
#[derive(Clone)]
struct Bitboards<R, const CODES: usize> {
    coded: Arc<Coded>,
    /// The moves that fit the frame, Left's first, each with the index of its shape.
    moves: Vec<(Move, usize)>,
    first_of_right: usize,
    /// The distinct sets of cells that the moves touch.
    shapes: Vec<Vec<Cell>>,
    turns: bool,
    frame: PhantomData<R>,
}

impl<R, const CODES: usize> PartialEq for Bitboards<R, CODES> {
    fn eq(&self, other: &Self) -> bool {
        self.coded == other.coded
    }
}

impl<R, const CODES: usize> Eq for Bitboards<R, CODES> {}

impl<R, const CODES: usize> Hash for Bitboards<R, CODES> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.coded.hash(hasher);
    }
}

impl<R: Region, const CODES: usize> Bitboards<R, CODES> {
    fn new(coded: &Arc<Coded>) -> Self {
        let mut shapes: Vec<Vec<Cell>> = Vec::new();
        let [left, right] = coded.moves.each_ref().map(|moves| {
            let fits = |touches: &&Move| span(touches).into_iter().zip(R::ROOM).all(|(length, room)| length <= room);
            let with_shape = |touches: &Move| {
                let shape = Vec::from_iter(touches.iter().map(|touch| touch.cell));
                let index = shapes.iter().position(|known| *known == shape).unwrap_or(shapes.len());
                shapes.extend((index == shapes.len()).then_some(shape));
                (touches.clone(), index)
            };
            Vec::from_iter(moves.iter().filter(fits).map(with_shape))
        });
        let turns = coded.symmetries.iter().any(|symmetry| symmetry.image.exchanges_axes());
        let (coded, first_of_right) = (Arc::clone(coded), left.len());
        Bitboards { coded, moves: [left, right].concat(), first_of_right, shapes, turns, frame: PhantomData }
    }

    /// Finds sets of cells such that every move that can ever be made lies within one of them.
    ///
    /// It lets each cell keep its code as well as change it, until nothing new comes of that. What is then possible
    /// holds all that play can bring about.
    #[inline(always)]
    fn arenas(&self, layers: &Layers<R, CODES>, mut found: impl FnMut(R)) {
        let (all, mut may_hold) = (layers.all(), layers.clone());
        let none = all.without(&all);
        let mut corners: SmallVec<[R; 8]> = self.shapes.iter().map(|_| none.clone()).collect();
        loop {
            let before = may_hold.clone();
            for (touches, shape) in &self.moves {
                let possible = may_hold.corners(touches, &all);
                for touch in touches {
                    if let Leaves::Code(code) = touch.leaves {
                        may_hold.0[code] = may_hold.0[code].clone() | possible.forward_by(touch.cell);
                    }
                }
                corners[*shape] = corners[*shape].clone() | possible;
            }
            if before == may_hold {
                break;
            }
        }
        // The cells of the possible moves that touch any of these.
        let linked = |cells: &R| {
            self.shapes.iter().zip(&corners).fold(none.clone(), |linked, (shape, corners)| {
                let touching =
                    shape.iter().fold(none.clone(), |near, &cell| near | cells.back_by(cell)) & corners.clone();
                shape.iter().fold(linked, |linked, &cell| linked | touching.forward_by(cell))
            })
        };
        let mut live = linked(&all);
        while let Some(arena) = live.take_flooded(linked) {
            found(arena);
        }
    }
}

impl<R: Region, const CODES: usize> Ruleset for Bitboards<R, CODES> {
    type Position = Layers<R, CODES>;

    #[inline]
    fn moves(&self, layers: &Self::Position, player: Player, moves: &mut Vec<Self::Position>) {
        let (all, sides) = (layers.all(), <[_; 2]>::from(self.moves.split_at(self.first_of_right)));
        for (touches, _) in sides[player] {
            let mut corners = layers.corners(touches, &all);
            while let Some(corner) = corners.take_first() {
                let mut option = layers.clone();
                for touch in touches.iter().filter(|touch| touch.leaves != Leaves::Alone) {
                    let cell = corner.forward_by(touch.cell);
                    option.0.iter_mut().for_each(|layer| *layer = layer.without(&cell));
                    if let Leaves::Code(code) = touch.leaves {
                        option.0[code] = option.0[code].clone() | cell;
                    }
                }
                moves.push(option);
            }
        }
    }

    #[inline]
    fn split(&self, layers: Self::Position, parts: &mut Parts<Self::Position>) {
        self.arenas(&layers, |arena| parts.push(layers.within(&arena)));
    }

    #[inline]
    fn normalize(&self, part: Self::Position) -> Normal<Self::Position> {
        let mut least: Option<(Self::Position, bool)> = None;
        R::for_each_placing(&part.0, self.turns, |is_turned, images| {
            for symmetry in self.coded.symmetries.iter().filter(|symmetry| symmetry.image.exchanges_axes() == is_turned)
            {
                let image = Layers(array::from_fn(|code| images[symmetry.sources[code]][symmetry.image.0 % 4].clone()));
                if least.as_ref().is_none_or(|(least, _)| image < *least) {
                    least = Some((image, symmetry.swaps_players));
                }
            }
        });
        match least.unwrap_or((part, false)) {
            (least, false) => Normal::Same(least),
            (least, true) => Normal::Negated(least),
        }
    }

    fn is_impartial(&self) -> bool {
        self.coded.is_impartial()
    }

    #[inline]
    fn size(&self, part: &Self::Position) -> Option<u32> {
        Some(part.all().len() as u32)
    }

    fn sizes(&self) -> Sizes {
        Sizes { small: 8, apart: 12, quick: 16, exhaustive: u32::MAX, glanced: 0 }
    }
}

/// The cells of each part of a board that cannot affect the others. The rules have at most [`MOST_CODES`] codes.
pub(super) fn arenas(coded: &Arc<Coded>, grid: &Grid) -> Vec<Vec<Cell>> {
    fn in_frame<R: Region>(coded: &Arc<Coded>, grid: &Grid) -> Vec<Vec<Cell>> {
        let mut arenas = Vec::new();
        Bitboards::<R, MOST_CODES>::new(coded).arenas(&Layers::of(grid, coded), |arena| arenas.push(arena.cells()));
        arenas
    }
    if grid.rows() <= 8 && grid.columns() <= 16 {
        in_frame::<Frame<u128, 16>>(coded, grid)
    } else {
        in_frame::<Unframed>(coded, grid)
    }
}

/// The most rows and the most columns of any of the boards.
pub(super) fn extent(boards: &[Normal<Grid>]) -> [usize; 2] {
    let grids = boards.iter().map(|(Normal::Same(grid) | Normal::Negated(grid))| grid);
    grids.fold([0, 0], |[rows, columns], grid| [grid.rows().max(rows), grid.columns().max(columns)])
}

/// Asks about a sum of boards, in the quickest frame that holds each. The rules have at most [`MOST_CODES`] codes.
pub(super) fn inquire<I: Inquiry>(coded: &Arc<Coded>, boards: &[Normal<Grid>], inquiry: I) -> I::Answer {
    fn in_frame<R: Region, const CODES: usize, I: Inquiry>(
        coded: &Arc<Coded>,
        boards: &[Normal<Grid>],
        inquiry: I,
    ) -> I::Answer {
        inquiry.put(Bitboards::<R, CODES>::new(coded), &map_terms(boards, |grid| Layers::of(grid, coded)))
    }
    let put = match (coded.codes(), extent(boards)) {
        (..=1, [..=8, ..=8]) if HAS_EVERY_FRAME => in_frame::<Frame<u64, 8>, 1, I>,
        (..=3, [..=8, ..=8]) if HAS_EVERY_FRAME => in_frame::<Frame<u64, 8>, 3, I>,
        (..=3, [..=4, ..=16]) if HAS_EVERY_FRAME => in_frame::<Frame<u64, 16>, 3, I>,
        (..=3, [..=2, ..=64]) => in_frame::<Frame<u128, 64>, 3, I>,
        (_, [..=8, ..=16]) => in_frame::<Frame<u128, 16>, MOST_CODES, I>,
        _ => in_frame::<Unframed, MOST_CODES, I>,
    };
    put(coded, boards, inquiry)
}
