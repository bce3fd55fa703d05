//! Plain search of a board of pawns, with each position in one word.
//!
//! Each player has half of the word, with a bit for each square, file by file. A pawn changes file only by capturing,
//! so the files with no pawn need no bits.

use cgt_core::{Error, Game, Player, Room, Ruleset, Solver, checkpoint, report};
use rustc_hash::FxHashSet;

use super::{AHEAD, Capture};
use crate::equipment::board::{Cell, Grid, Pieces, STONES};

const HALF: usize = 32;

pub(super) struct Packed {
    capture: Capture,
    start: u64,
    /// For each player: the step and the two captures, each as the squares that it can start from and a rotation.
    ways: [[(u32, u32); 3]; 2],
    /// For each bit, how many ranks a pawn there has ahead of it.
    ranks_to_go: [usize; 2 * HALF],
}

impl Packed {
    /// The board, if it fits.
    pub(super) fn new(Pieces { game, grid }: &Pieces<Capture>) -> Option<Packed> {
        let ranks = grid.rows();
        let file = |column| (0..ranks).map(move |row| Cell { row, column });
        let has_pawn = |&column: &usize| file(column).any(|cell| grid.get(cell).is_some_and(|it| STONES.contains(&it)));
        let cells: Vec<_> = (0..grid.columns()).filter(has_pawn).flat_map(file).take(HALF + 1).collect();
        if cells.len() > HALF {
            return None;
        }
        let mask =
            |test: &dyn Fn(Cell) -> bool| cells.iter().rev().fold(0, |bits, &cell| (bits << 1) | u32::from(test(cell)));
        let is_open = |cell: Cell| cells.contains(&cell) && grid.get(cell) != Some(Grid::BLOCKED);
        let ways = AHEAD.map(|down| {
            [0, -1, 1].map(|right| {
                let rotation = (down + right * ranks as isize).rem_euclid(HALF as isize) as u32;
                (mask(&|cell| cell.offset([down, right]).is_some_and(is_open)), rotation)
            })
        });
        let [left, right] = STONES.map(|letter| u64::from(mask(&|cell| grid.get(cell) == Some(letter))));
        let mut ranks_to_go = [0; 2 * HALF];
        for (bit, cell) in cells.iter().enumerate() {
            (ranks_to_go[bit], ranks_to_go[HALF + bit]) = (cell.row, ranks - 1 - cell.row);
        }
        Some(Packed { capture: *game, start: left | (right << HALF), ways, ranks_to_go })
    }

    pub(super) fn value(self) -> Result<Game, Error> {
        let start = self.start;
        Solver::new(self).value(&start)
    }

    /// How many ranks these pawns have ahead of them in all. Every move lowers it.
    fn distance(&self, pawns: u64) -> usize {
        let rests = std::iter::successors(Some(pawns), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| self.ranks_to_go[rest.trailing_zeros() as usize]).sum()
    }

    /// Counts the positions by their distance, the greatest first, so that only a few layers are held at once.
    pub(super) fn count_positions(&self) -> u64 {
        let mut layers = vec![FxHashSet::default(); self.distance(self.start)];
        layers.push(FxHashSet::from_iter([self.start]));
        let (mut count, mut options) = (0, Vec::new());
        while let Some(layer) = layers.pop() {
            count += layer.len() as u64;
            for position in layer {
                checkpoint();
                Player::BOTH.into_iter().for_each(|player| self.moves(&position, player, &mut options));
                for option in options.drain(..) {
                    let distance = layers.len() + self.distance(option & !position) - self.distance(position & !option);
                    layers[distance].make_room().insert(option);
                }
            }
            report("positions", count, None);
        }
        count
    }
}

impl Ruleset for Packed {
    type Position = u64;

    #[inline(always)]
    fn moves(&self, &position: &u64, player: Player, moves: &mut Vec<u64>) {
        let [own_half, enemy_half] = [player, player.opponent()].map(|player| [0, HALF][player]);
        let (own, enemy) = ((position >> own_half) as u32, (position >> enemy_half) as u32);
        let mut push = |(starts, rotation): (u32, u32), targets: u32| {
            let mut ends = (own & starts).rotate_left(rotation) & targets;
            let is_possible = ends != 0;
            while ends != 0 {
                let to = ends & ends.wrapping_neg();
                ends ^= to;
                let moved = u64::from(to | to.rotate_right(rotation)) << own_half;
                moves.push(position ^ moved ^ (u64::from(to & enemy) << enemy_half));
            }
            is_possible
        };
        let [step, one_side, other_side] = self.ways[player];
        let can_capture = push(one_side, enemy) | push(other_side, enemy);
        if !can_capture || self.capture == Capture::Optional {
            push(step, !(own | enemy));
        }
    }
}
