//! The pieces of two players on bitboards, and the solver for a game that is played with them.

use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use cgt_core::{Estimate, Game, Normal, Parts, Player, Ruleset, Sizes};

use super::frame::{Frame, HAS_EVERY_FRAME};
use super::region::extent;
use super::unframed::Unframed;
use super::{Cell, Grid, Region};
use crate::equipment::inquiry::{Inquiry, map_terms};

/// For each player, the cells that are empty or hold that player's piece. A cell in neither set is blocked.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Planes<R>(pub(crate) [R; 2]);

impl<R: Hash> Hash for Planes<R> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        // An array would add its length.
        (&self.0[0], &self.0[1]).hash(hasher);
    }
}

impl<R: Region> Planes<R> {
    fn of(squares: &[(Cell, u8)], letters: [u8; 2]) -> Planes<R> {
        let frame = R::from_cells(squares.iter().map(|&(cell, _)| cell));
        Planes(letters.map(|own| {
            let open = squares.iter().filter(move |&&(_, letter)| letter == own || letter == Grid::EMPTY);
            frame.with_cells(open.map(|&(cell, _)| cell))
        }))
    }

    /// The cells that are not blocked.
    #[inline(always)]
    pub(crate) fn open(&self) -> R {
        self.0[0].clone() | self.0[1].clone()
    }

    #[inline(always)]
    pub(crate) fn empty(&self) -> R {
        self.0[0].clone() & self.0[1].clone()
    }

    #[inline(always)]
    pub(crate) fn pieces(&self, player: Player) -> R {
        self.0[player].without(&self.0[player.opponent()])
    }

    /// With every cell outside `cells` blocked.
    #[inline(always)]
    pub(crate) fn within(&self, cells: &R) -> Planes<R> {
        Planes([self.0[0].clone() & cells.clone(), self.0[1].clone() & cells.clone()])
    }

    /// With `vacated` empty, and then the player's piece on `to`.
    #[inline(always)]
    pub(crate) fn moved(&self, player: Player, vacated: &R, to: &R) -> Planes<R> {
        let own = self.0[player].clone() | vacated.clone() | to.clone();
        let other = (self.0[player.opponent()].clone() | vacated.clone()).without(to);
        Planes(if player == Player::Left { [own, other] } else { [other, own] })
    }

    /// The lesser of `same` and of `opposite` with its colours swapped.
    #[inline(always)]
    pub(crate) fn lesser(same: [R; 2], [left, right]: [R; 2]) -> Normal<Planes<R>> {
        let swapped = [right, left];
        if same <= swapped { Normal::Same(Planes(same)) } else { Normal::Negated(Planes(swapped)) }
    }
}

impl Planes<Unframed> {
    /// Splits a board into the sets of cells that `groups` finds, each cut down to its own rectangle.
    pub(crate) fn split_grid(
        grid: &Grid,
        letters: [u8; 2],
        groups: impl FnOnce(&Planes<Unframed>, &mut dyn FnMut(Unframed)),
    ) -> Vec<Grid> {
        let mut grids = Vec::new();
        groups(&Planes::of(&grid.squares().collect::<Vec<_>>(), letters), &mut |group| {
            let squares: Vec<_> = group.cells().into_iter().filter_map(|cell| Some((cell, grid.get(cell)?))).collect();
            grids.extend(Grid::around(&squares, Grid::BLOCKED));
        });
        grids
    }
}

/// A [`Ruleset`] for [`Planes`] in every frame.
pub(crate) trait PlaneRules: Copy + Eq + Hash + Send + Sync + 'static {
    /// Whether the rules are the same in every direction. If not, [`normalize`](PlaneRules::normalize) must say which
    /// symmetries there are.
    const TURNS: bool = true;
    /// Whether every board is one row.
    const IS_STRIP: bool = false;
    const IS_ALL_SMALL: bool = false;
    const SIZES: Sizes;

    fn moves<R: Region>(self, planes: &Planes<R>, player: Player, moves: &mut Vec<Planes<R>>);

    fn split<R: Region>(self, planes: Planes<R>, parts: &mut Parts<Planes<R>>);

    #[inline(always)]
    fn normalize<R: Region>(self, part: Planes<R>) -> Normal<Planes<R>> {
        match R::normal_pair(part.0) {
            Normal::Same(pair) => Normal::Same(Planes(pair)),
            Normal::Negated(pair) => Normal::Negated(Planes(pair)),
        }
    }

    /// As in [`Ruleset`], like the methods above.
    #[inline(always)]
    fn size<R: Region>(self, part: &Planes<R>) -> u32 {
        part.open().len() as u32
    }

    #[inline(always)]
    fn estimate<R: Region>(self, _part: &Planes<R>, _mover: Player) -> Option<Estimate> {
        None
    }

    fn guesses<R: Region>(self, _planes: &Planes<R>) -> &'static [Game] {
        &[]
    }

    /// Asks about a sum of boards whose pieces are written as `letters`, in the quickest frame that holds each.
    fn inquire<I: Inquiry>(self, boards: &[Normal<&Grid>], letters: [u8; 2], inquiry: I) -> I::Answer {
        fn in_frame<G: PlaneRules, R: Region, I: Inquiry>(
            rules: G,
            boards: &[Normal<Vec<(Cell, u8)>>],
            letters: [u8; 2],
            inquiry: I,
        ) -> I::Answer {
            inquiry.put(InFrame::<G, R>(rules, PhantomData), &map_terms(boards, |squares| Planes::of(squares, letters)))
        }
        let boards = map_terms(boards, |grid| {
            let turns = Self::TURNS && grid.rows() > grid.columns();
            let place = |cell: Cell| if turns { Cell { row: cell.column, column: cell.row } } else { cell };
            grid.squares().map(|(cell, letter)| (place(cell), letter)).collect::<Vec<_>>()
        });
        let squares = boards.iter().flat_map(|(Normal::Same(squares) | Normal::Negated(squares))| squares);
        let put = match extent(squares.map(|&(cell, _)| cell)) {
            [..=4, ..=8] if HAS_EVERY_FRAME && !Self::IS_STRIP => in_frame::<Self, Frame<u32, 8>, I>,
            [..=2, ..=16] if HAS_EVERY_FRAME => in_frame::<Self, Frame<u32, 16>, I>,
            [..=8, ..=8] if HAS_EVERY_FRAME && !Self::IS_STRIP => in_frame::<Self, Frame<u64, 8>, I>,
            [..=4, ..=16] if HAS_EVERY_FRAME && !Self::IS_STRIP => in_frame::<Self, Frame<u64, 16>, I>,
            [..=2, ..=32] if HAS_EVERY_FRAME => in_frame::<Self, Frame<u64, 32>, I>,
            [..=8, ..=16] if !Self::IS_STRIP => in_frame::<Self, Frame<u128, 16>, I>,
            [..=2, ..=64] => in_frame::<Self, Frame<u128, 64>, I>,
            _ => in_frame::<Self, Unframed, I>,
        };
        put(self, &boards, letters, inquiry)
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct InFrame<G, R>(G, PhantomData<R>);

impl<G: PlaneRules, R: Region> Ruleset for InFrame<G, R> {
    type Position = Planes<R>;

    #[inline(always)]
    fn moves(&self, planes: &Planes<R>, player: Player, moves: &mut Vec<Planes<R>>) {
        self.0.moves(planes, player, moves);
    }

    #[inline(always)]
    fn split(&self, planes: Planes<R>, parts: &mut Parts<Planes<R>>) {
        self.0.split(planes, parts);
    }

    #[inline(always)]
    fn normalize(&self, part: Planes<R>) -> Normal<Planes<R>> {
        self.0.normalize(part)
    }

    fn is_all_small(&self) -> bool {
        G::IS_ALL_SMALL
    }

    #[inline(always)]
    fn size(&self, part: &Planes<R>) -> Option<u32> {
        Some(self.0.size(part))
    }

    #[inline(always)]
    fn sizes(&self) -> Sizes {
        G::SIZES
    }

    #[inline(always)]
    fn estimate(&self, part: &Planes<R>, mover: Player) -> Option<Estimate> {
        self.0.estimate(part, mover)
    }

    fn guesses(&self, planes: &Planes<R>) -> &[Game] {
        self.0.guesses(planes)
    }
}
