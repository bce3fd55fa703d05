//! What the tests of asking have in common.

use std::hash::Hash;

use cgt_core::{Dyadic, Estimate, Form, Game, Glance, Normal, Parts, Player, Ruleset, Sizes, Solver};
use cgt_solve::Asker;

use super::inquiry::{Inquiry, Searched};
use crate::Position;

/// The same rules with no sizes too small to ask about, so that a small board takes the paths of a large one.
struct Eager<R>(R);

impl<R: Ruleset> Ruleset for Eager<R> {
    type Position = R::Position;

    fn moves(&self, position: &R::Position, player: Player, moves: &mut Vec<R::Position>) {
        self.0.sensible_moves(position, player, moves);
    }

    fn split(&self, position: R::Position, parts: &mut Parts<R::Position>) {
        self.0.split(position, parts);
    }

    fn normalize(&self, part: R::Position) -> Normal<R::Position> {
        self.0.normalize(part)
    }

    fn is_impartial(&self) -> bool {
        self.0.is_impartial()
    }

    fn is_all_small(&self) -> bool {
        self.0.is_all_small()
    }

    fn size(&self, part: &R::Position) -> Option<u32> {
        self.0.size(part)
    }

    fn sizes(&self) -> Sizes {
        Sizes { small: 2, apart: 3, quick: 0, exhaustive: 3, glanced: self.0.sizes().glanced }
    }

    fn estimate(&self, part: &R::Position, mover: Player) -> Option<Estimate> {
        self.0.estimate(part, mover)
    }

    fn glance(&self, option: &R::Position, mover: Player, target: Game) -> Glance {
        self.0.glance(option, mover, target)
    }
}

/// Checks the bounds along a line of play, and asking in a tiny table, against the exhaustive solver.
struct Check<'a>(&'a Position, &'a mut fastrand::Rng);

impl Inquiry for Check<'_> {
    type Answer = ();

    fn put<R>(self, ruleset: R, terms: &[Normal<R::Position>])
    where
        R: Ruleset + Clone + Eq + Hash + Send + 'static,
    {
        let (Check(whole, random), solver) = (self, Solver::shared(ruleset.clone()));
        let (Normal::Same(position) | Normal::Negated(position)) = &terms[0];
        let (value, asker) = (solver.value(position).unwrap(), Asker::within(Eager(ruleset.clone()), 8192));
        let near = Game::from(value.stop(Player::BOTH[random.usize(..2)]));
        let rest = [Game::ZERO, Game::STAR, Game::UP, Game::DOWN][random.usize(..4)] - near;
        for first in Player::BOTH {
            let wins = (value + rest).outcome().winner(first) == first;
            assert_eq!(asker.wins(&[Normal::Same(position.clone())], rest, first), Ok(wins), "{whole} + {rest}");
        }
        if random.usize(..4) == 0 {
            assert_eq!(asker.value(position), Ok(value), "{whole}");
        }
        let (mut next, mut parts) = (vec![position.clone()], Parts::new());
        while let Some(position) = random.choice(std::mem::take(&mut next)) {
            Player::BOTH.into_iter().for_each(|player| ruleset.moves(&position, player, &mut next));
            for mover in Player::BOTH {
                if let Glance::Settled(seen) = ruleset.glance(&position, mover, -rest) {
                    assert_eq!(seen, mover.likes(solver.value(&position).unwrap(), -rest), "a follower of {whole}");
                }
            }
            ruleset.split(position, &mut parts);
            while let Some(part) = parts.pop() {
                let (Normal::Same(part) | Normal::Negated(part)) = ruleset.normalize(part);
                let bounds = ruleset.estimate(&part, Player::Left).map_or([None; 2], |estimate| estimate.bounds);
                let value = solver.value(&part).unwrap();
                let holds = |player: Player| bounds[player].is_none_or(|bound| player.likes(value, bound));
                assert!(Player::BOTH.into_iter().all(holds), "{value} is outside {bounds:?}, in a follower of {whole}");
            }
        }
    }

    fn of_value(self, _: Game) {}
}

/// Checks the search on each component of a position of type `P`, and the routes on it beside a small game.
pub(crate) fn check_asking<P: Searched>(position: &Position, random: &mut fastrand::Rng) {
    let extra = Game::from(Dyadic::new(random.i32(-3..=3), 1)) + Game::nimber(random.u8(..2));
    let form = Form::from(position.clone()) + extra.into();
    let (outcome, player) = (cgt_solve::outcome(form), Player::BOTH[random.usize(..2)]);
    let value = position.value().unwrap() + extra;
    assert_eq!(outcome, Ok(value.outcome()), "{position} + {extra}");
    if random.usize(..8) == 0 {
        let chosen = crate::winning_move(form, player).unwrap();
        let wins = chosen.map(|chosen| player.likes(chosen.result().value().unwrap(), Game::ZERO));
        assert_eq!(wins, (value.outcome().winner(player) == player).then_some(true), "{position} + {extra}");
    }
    for component in position.components() {
        P::inquire(&[Normal::Same(component.downcast().unwrap())], Check(position, random));
    }
}
