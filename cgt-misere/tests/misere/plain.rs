//! Misère play from its definition, and random games to try it on.

use cgt_core::{Form, Game, Memo, Outcome, Player};
use fastrand::Rng;

/// Whether the player wins the sum by starting, where a player with no move wins.
pub fn wins(terms: &[Form], player: Player) -> bool {
    static WINS: Memo<(Vec<Form>, Player), bool> = Memo::new();
    WINS.get_or((terms.to_vec(), player), || {
        let mut has_move = false;
        for (place, term) in terms.iter().enumerate() {
            for option in term.options(player).unwrap() {
                has_move = true;
                if !wins(&[&terms[..place], &[option], &terms[place + 1..]].concat(), player.opponent()) {
                    return true;
                }
            }
        }
        !has_move
    })
}

pub fn outcome(terms: &[Form]) -> Outcome {
    match Player::BOTH.map(|player| wins(terms, player)) {
        [true, true] => Outcome::Next,
        [true, false] => Outcome::Left,
        [false, true] => Outcome::Right,
        [false, false] => Outcome::Previous,
    }
}

/// The seed is `CGT_SEED`, as for the other laws.
pub fn random() -> Rng {
    Rng::with_seed(std::env::var("CGT_SEED").map_or(1, |seed| seed.parse().unwrap()))
}

pub fn pick<T: Clone>(random: &mut Rng, items: &[T]) -> T {
    items[random.usize(..items.len())].clone()
}

pub fn nimber(size: u8) -> Form {
    Game::nimber(size).into()
}

pub fn impartial(options: &[Form]) -> Form {
    Form::new(options.to_vec(), options.to_vec())
}

/// Nim heaps, and so many games for each further level, with their options from the levels below.
pub fn impartial_games(random: &mut Rng, levels: usize, each: usize) -> Vec<Form> {
    let mut games = Vec::from_iter((0..5).map(nimber));
    for _ in 0..levels {
        let below = games.clone();
        games.extend(
            (0..each).map(|_| impartial(&Vec::from_iter((0..random.usize(1..4)).map(|_| pick(random, &below))))),
        );
    }
    games
}
