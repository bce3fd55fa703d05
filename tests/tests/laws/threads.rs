//! One thread against many.

use cgt_core::{Budget, Game, Player, Ruleset, Solver, day, parallel_map};
use cgt_tests::Tree;

use crate::samples::agree;

/// Domineering on a board of this many columns, as a set of free squares, with no split and no symmetry.
struct Plain(u32);

impl Ruleset for Plain {
    type Position = u32;

    fn moves(&self, free: &u32, player: Player, moves: &mut Vec<u32>) {
        let starts = (0..32 - self.0).filter(|square| player == Player::Left || (square + 1) % self.0 != 0);
        let dominoes = starts.map(|square| (1 | 1 << [self.0, 1][player]) << square);
        moves.extend(dominoes.filter(|domino| free & domino == *domino).map(|domino| free ^ domino));
    }
}

fn tree(free: u32, rules: &Plain) -> Tree {
    let side = |player| {
        let mut moves = Vec::new();
        rules.moves(&free, player, &mut moves);
        moves.into_iter().map(|option| tree(option, rules)).collect()
    };
    Tree::with(side).canonical()
}

#[test]
fn the_solver_gives_the_naive_value() {
    agree(Solver::new(Plain(4)).value(&0xFFF).unwrap(), tree(0xFFF, &Plain(4)));
}

#[test]
fn many_threads_solve_a_board_as_one_does() {
    let value =
        |threads| Budget::new().threads(threads).run(|| Solver::new(Plain(5)).value(&0xF_FFFD)).unwrap().unwrap();
    // The crowd goes first, so that it races to intern values that are new.
    let (many, one) = (value(8), value(1));
    assert_eq!((many, many.to_string()), (one, one.to_string()));
}

#[test]
fn many_threads_add_as_one_does() {
    let games = day(3).unwrap();
    let row = |&g: &Game| games.iter().step_by(41).map(|&h| g + h + g).collect::<Vec<_>>();
    let many = Budget::new().threads(8).run(|| parallel_map(&games, row)).unwrap();
    cgt_core::clear_caches();
    assert!(games.iter().map(row).eq(many));
}
