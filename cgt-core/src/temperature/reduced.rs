//! The reduced canonical form: the simplest game that differs from `G` by an infinitesimal.
//!
//! If `G` is not hot, that is its stop. Otherwise reduce its options, then delete dominated ones and bypass reversible
//! ones as for the canonical form, but in the order that ignores infinitesimals (Grossman and Siegel).

use rustc_hash::FxHashSet;

use crate::{Dyadic, Game, Memo, Player, checkpoint};

impl Game {
    /// The simplest game that differs from it by an infinitesimal.
    pub fn reduced(self) -> Game {
        static REDUCED: Memo<Game, Game> = Memo::new();
        let origin = self.origin();
        if !self.is_hot() {
            return origin;
        }
        let game = self - origin;
        let value = REDUCED.get_or(game, || {
            let [left, right] = Player::BOTH.map(|player| reduced_options(game, player));
            Game::new(left, right)
        });
        value + origin
    }
}

fn reduced_options(game: Game, player: Player) -> Vec<Game> {
    // Every stop of a difference of followers is a multiple of twice this, so it outweighs just the infinitesimals.
    let margin = player.favour(Game::from(Dyadic::from_words(1, finest_stop(game) + 1)));
    let likes = |a: Game, b: Game| player.likes(a + margin, b);
    let mut waiting = Vec::new();
    game.for_each_option(player, |option| waiting.push(option.reduced()));
    let (mut kept, mut seen) = (Vec::new(), FxHashSet::default());
    while let Some(option) = waiting.pop() {
        checkpoint();
        if !seen.insert(option) || kept.iter().any(|&other| likes(other, option)) {
            continue;
        }
        // A number, and each of its options, is either the player's stop or dominated by the option that sets it.
        let replies = (!option.is_number()).then(|| option.options(player.opponent()));
        match replies.into_iter().flatten().find(|&reply| likes(game, reply)) {
            Some(reply) if reply.is_number() => {}
            Some(reply) => reply.for_each_option(player, |replacement| waiting.push(replacement)),
            None => {
                kept.retain(|&other| !likes(option, other));
                kept.push(option);
            }
        }
    }
    kept
}

/// An `n` such that every number at which play can stop is a multiple of `1/2^n`.
fn finest_stop(game: Game) -> u64 {
    static EXPONENTS: Memo<Game, u64> = Memo::new();
    let own = game.stop(Player::Left).exponent();
    if !game.is_hot() {
        // It is reduced to its stop, and only reduced games are played out against the margin.
        return own;
    }
    let game = game - game.origin();
    own.max(EXPONENTS.get_or(game, || {
        let mut finest = 0;
        for player in Player::BOTH {
            game.for_each_option(player, |option| finest = finest.max(finest_stop(option)));
        }
        finest
    }))
}
