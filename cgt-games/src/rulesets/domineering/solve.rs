//! Domineering on bitboards. A position is its empty cells.

use std::marker::PhantomData;

use cgt_core::{Error, Game, Normal, Parts, Player, Ruleset, Solver};

use super::AXES;
use super::dominoes::DominoBoard;
use crate::equipment::board::{FrameUser, Region, in_smallest_frame};

pub(super) fn value(board: &DominoBoard) -> Result<Game, Error> {
    struct Solve;
    impl FrameUser for Solve {
        type Output = Result<Game, Error>;

        fn run<R: Region>(self, region: R) -> Self::Output {
            Solver::shared(Bitboards::<R>(PhantomData)).value(&region)
        }
    }
    match board.lying_flat() {
        Normal::Same(cells) => in_smallest_frame(&cells, Solve),
        Normal::Negated(cells) => Ok(-in_smallest_frame(&cells, Solve)?),
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Bitboards<R>(PhantomData<R>);

impl<R: Region> Ruleset for Bitboards<R> {
    type Position = R;

    #[inline(always)]
    fn moves(&self, empty: &R, player: Player, moves: &mut Vec<R>) {
        let axis = AXES[player];
        let mut starts = empty.pair_starts(axis);
        while let Some(start) = starts.take_first() {
            moves.push(empty.clone() ^ start.forward(axis) ^ start);
        }
    }

    #[inline(always)]
    fn split(&self, empty: R, parts: &mut Parts<R>) {
        let mut usable = empty.neighbours() & empty;
        while let Some(component) = usable.take_component() {
            match Player::BOTH.into_iter().find(|player| component.pair_starts(AXES[player.opponent()]).is_empty()) {
                Some(owner) => parts.add(Game::from(owner.favour(component.len() as i64 / 2))),
                None => parts.push(component),
            }
        }
    }

    #[inline(always)]
    fn normalize(&self, component: R) -> Normal<R> {
        component.normal()
    }
}
