//! One thread against many.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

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
#[ignore = "slow"]
fn many_threads_add_as_one_does() {
    let games = day(3).unwrap();
    let row = |&g: &Game| games.iter().step_by(41).map(|&h| g + h + g).collect::<Vec<_>>();
    let many = Budget::new().threads(8).run(|| parallel_map(&games, row)).unwrap();
    cgt_core::clear_caches();
    assert!(games.iter().map(row).eq(many));
}

#[test]
fn threads_that_are_stopped_and_clear_the_caches_spoil_no_answer() {
    let games = day(3).unwrap();
    // The shifts make wide values, and narrow ones that no other test has interned.
    let question = |round: usize| {
        let [g, h, k] = [7, 11, 13].map(|step| games[round * step % games.len()]);
        let hot = Game::new([g + Game::from(5 + 200 * (round as i64 % 2))], [h]);
        (hot + k + g, (hot + k).reduced(), (hot + h).freeze(), (g + k).birthday())
    };
    let stops = AtomicUsize::new(0);
    let harassed = |thread: usize| {
        let answer = |round: usize| {
            let polls = AtomicUsize::new((round + thread) % 3);
            let impatient = Budget::new().interrupt(move || polls.fetch_sub(1, Relaxed) == 0);
            if (round + thread).is_multiple_of(50) {
                cgt_core::clear_caches();
            }
            stops.fetch_add(impatient.run(|| question(round)).is_err().into(), Relaxed);
            question(round)
        };
        (0..300).map(answer).collect::<Vec<_>>()
    };
    let answers = std::thread::scope(|scope| {
        [0, 1, 2, 3, 4, 5, 6, 7]
            .map(|thread| scope.spawn(move || harassed(thread)))
            .map(|thread| thread.join().unwrap())
    });
    cgt_core::clear_caches();
    let calm: Vec<_> = (0..300).map(question).collect();
    assert!(answers.iter().all(|answers| *answers == calm) && stops.into_inner() > 100);
}
