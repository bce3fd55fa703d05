//! Asking agrees with canonical forms, by every route and for any table and number of threads.

mod random;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use cgt_core::{Budget, Dyadic, Error, Form, Game, Normal, Player, Ruleset, Stop};
use cgt_solve::{Asker, RulesetPosition};
use fastrand::Rng;

use self::random::{Plain, Random};

fn small_game(random: &mut Rng, depth: u32) -> Game {
    match random.usize(..if depth == 0 { 4 } else { 6 }) {
        0 => Game::ZERO,
        1 => Game::from(Dyadic::new(random.i32(-6..=6), 2)),
        2 => Game::nimber(random.u8(..4)),
        3 => Game::ups(random.i32(-2..=2)) + Game::nimber(random.u8(..2)),
        _ => Game::new([small_game(random, depth - 1)], [small_game(random, depth - 1)]),
    }
}

fn wins(value: Game, first: Player) -> bool {
    value.outcome().winner(first) == first
}

#[test]
fn who_wins_and_values_agree_with_the_definition() {
    let mut random = Rng::with_seed(1);
    for round in 0..400 {
        let rules = Random::new(&mut random, 18);
        let asker = if round % 2 == 0 { Asker::new(rules.clone()) } else { Asker::within(rules.clone(), 2048) };
        for _ in 0..20 {
            let (a, b) = (rules.position(&mut random, 1), rules.position(&mut random, 2));
            let (terms, value) = match random.bool() {
                true => (vec![Normal::Same(a.clone())], rules.value(&a)),
                false => (vec![Normal::Same(a.clone()), Normal::Negated(b.clone())], rules.value(&a) - rules.value(&b)),
            };
            // A game that nearly cancels makes the closest contest.
            let rest = small_game(&mut random, 2) - if random.usize(..4) == 0 { rules.value(&a) } else { Game::ZERO };
            for first in Player::BOTH {
                assert_eq!(asker.wins(&terms, rest, first), Ok(wins(value + rest, first)), "round {round}: {terms:?}");
            }
            assert_eq!(asker.value(&b), Ok(rules.value(&b)), "round {round}: {b:?}");
        }
    }
}

#[test]
fn every_route_agrees_with_the_value() {
    let mut random = Rng::with_seed(2);
    for round in 0..300 {
        let rulesets = [Random::new(&mut random, 12), Random::new(&mut random, 12)];
        let mut random_sum = || {
            let term = |_| {
                let rules = rulesets[random.usize(..2)].clone();
                let nodes = rules.position(&mut random, 2);
                let (value, small) = (rules.value(&nodes), small_game(&mut random, 2));
                let (form, value) = match random.usize(..4) {
                    0 => (Form::from(small), small),
                    1 => (Form::from_position(Plain { rules, nodes, is_dear: false }), value),
                    _ => (RulesetPosition::new(rules, nodes).into(), value),
                };
                if random.bool() { (form, value) } else { (-form, -value) }
            };
            let terms = Vec::from_iter((0..1 + round % 3).map(term));
            (terms.iter().map(|term| term.0).sum::<Form>(), terms.iter().map(|term| term.1).sum::<Game>())
        };
        for _ in 0..6 {
            let ((g, g_value), (h, h_value)) = (random_sum(), random_sum());
            assert_eq!(cgt_solve::outcome(g), Ok(g_value.outcome()), "round {round}");
            for player in Player::BOTH {
                assert_eq!(cgt_solve::wins(h, player), Ok(wins(h_value, player)), "round {round}");
                assert_eq!(cgt_solve::stop(g, player), Ok(g_value.stop(player)), "round {round}");
            }
            assert_eq!(cgt_solve::is_at_least(g, h), Ok(g_value >= h_value), "round {round}");
            assert_eq!(cgt_solve::compare(g, h), Ok(g_value.partial_cmp(&h_value)), "round {round}");
            assert_eq!(cgt_solve::mean(h).map(|mean| mean.to_rational()), Ok(h_value.mean()), "round {round}");
        }
    }
}

#[test]
fn an_unsolved_game_stays_unsolved() {
    let mut random = Rng::with_seed(3);
    for _ in 0..50 {
        let rules = Random::new(&mut random, 12);
        let (nodes, rest) = (vec![(11, false)], Game::from(Dyadic::new(random.i32(-6..=6), 2)));
        let value = rules.value(&nodes) + rest;
        let position = Plain { rules, nodes, is_dear: true };
        let form = Form::from_position(position) + rest.into();
        assert_eq!(cgt_solve::outcome(form), Ok(value.outcome()));
        assert_eq!(form.known_value(), None);
    }
}

/// Either player takes one of these numbers of counters from one of three heaps.
#[derive(Clone)]
struct Takes([&'static [u8]; 2]);

impl Ruleset for Takes {
    type Position = [u8; 3];

    fn moves(&self, heaps: &[u8; 3], player: Player, moves: &mut Vec<[u8; 3]>) {
        for (place, &taken) in (0..3).flat_map(|place| self.0[player].iter().map(move |taken| (place, taken))) {
            let mut next = *heaps;
            next[place] = next[place].wrapping_sub(taken);
            moves.extend((taken <= heaps[place]).then_some(next));
        }
    }

    fn is_impartial(&self) -> bool {
        self.0[0] == self.0[1]
    }

    fn sizes(&self) -> cgt_core::Sizes {
        cgt_core::Sizes { small: 0, apart: 0, quick: 0, exhaustive: 3, glanced: 0 }
    }
}

#[test]
#[ignore = "slow"]
fn any_number_of_threads_agree_in_a_table_that_evicts() {
    let reports = Arc::new(AtomicU64::new(0));
    for rules in [Takes([&[1, 3, 4], &[1, 3, 4]]), Takes([&[1, 4], &[2, 3]]), Takes([&[2, 5], &[2, 3]])] {
        for (threads, bytes) in [(1, 1 << 15), (2, 1 << 15), (4, 1 << 15), (3, usize::MAX)] {
            let (heaps, counter) = ([7 + threads as u8, 10, 9], Arc::clone(&reports));
            let solver = cgt_solve::Solver::new(rules.clone());
            let value: Game = heaps.iter().map(|&heap| solver.value(&[heap, 0, 0]).unwrap()).sum();
            let budget = Budget::new().threads(threads).progress(move |_| _ = counter.fetch_add(1, Relaxed));
            let asker = || Asker::within(rules.clone(), bytes);
            for first in Player::BOTH {
                let answer = budget.run(|| asker().wins(&[Normal::Same(heaps)], -value, first));
                assert_eq!(answer, Ok(Ok(false)), "{heaps:?}");
            }
            assert_eq!(budget.run(|| asker().value(&heaps)), Ok(Ok(value)), "{heaps:?}");
        }
    }
    assert!(reports.load(Relaxed) > 0);
}

#[test]
fn a_stopped_search_leaves_the_table_usable() {
    let (rules, heaps) = (Takes([&[1, 4], &[2, 3]]), [9, 10, 11]);
    let (asker, polls) = (Asker::new(rules.clone()), AtomicU64::new(0));
    let impatient = Budget::new().threads(2).interrupt(move || polls.fetch_add(1, Relaxed) > 2);
    assert_eq!(impatient.run(|| asker.value(&heaps)), Err(Stop::Interrupted));
    assert_eq!(asker.value(&heaps), cgt_solve::Solver::new(rules).value(&heaps));
}

#[test]
fn a_circle_of_moves_is_an_error() {
    struct Circle(bool);
    impl Ruleset for Circle {
        type Position = u8;

        fn moves(&self, place: &u8, _: Player, moves: &mut Vec<u8>) {
            moves.push(if *place == 20 { 14 } else { place + 1 });
        }

        fn is_impartial(&self) -> bool {
            self.0
        }
    }
    for is_impartial in [false, true] {
        let answer = Asker::new(Circle(is_impartial)).wins(&[Normal::Same(0)], Game::ZERO, Player::Left);
        assert!(matches!(answer, Err(Error::Undefined(_))), "{answer:?}");
    }
}
