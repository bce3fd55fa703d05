//! Recognising the values that the books name: tinies, powers of up and switches, each plus a number.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::measure::PlainSizes;
use crate::{Game, Player, recurse};

/// The highest power that [`Game::up_power`] makes, and so the highest that reads back by name.
const HIGHEST_POWER: u64 = 100_000;

/// `{4|2}` is clearer than `3+-1`, so a switch that is not centred on zero is named only if its plain text is longer.
const LONG_SWITCH: u64 = 64;

/// What a value is, apart from a number added to it.
#[derive(Clone, Copy)]
pub(super) enum Name {
    /// Left's is a tiny, and Right's a miny.
    Tiny { player: Player, subscript: Game },
    /// Left's is a power of up, and Right's of down.
    Power { player: Player, power: Power },
    /// `{a, b | -a, -b}`.
    Switch,
}

#[derive(Clone, Copy)]
pub(super) struct Power {
    pub(super) exponent: u64,
    /// `^[n]` rather than `^<n>`.
    pub(super) is_sum: bool,
    pub(super) has_star: bool,
}

#[derive(Default)]
pub(super) struct Names {
    names: FxHashMap<Game, Option<Name>>,
    power_sums: FxHashMap<(Game, Player), Option<Power>>,
    pub(super) plain_sizes: PlainSizes,
}

impl Names {
    /// The name of a game that is not a closed form. The number added is its [`centre`].
    pub(super) fn of(&mut self, game: Game) -> Option<Name> {
        if let Some(&name) = self.names.get(&game) {
            return name;
        }
        let infinitesimal = |player| tiny(game, player).or_else(|| self.power(game, player));
        let name = if game.is_hot() { None } else { Player::BOTH.into_iter().find_map(infinitesimal) };
        let name = name.or_else(|| self.is_switch(game).then_some(Name::Switch));
        self.names.insert(game, name);
        name
    }

    fn is_switch(&mut self, game: Game) -> bool {
        game == -game || (self.plain_sizes.of(game) > LONG_SWITCH && centred(game) == -centred(game))
    }

    /// `^<n> = {0 | v[n-1]*}` and `^<n>* = {0,* | v[n-1]}`, or else a sum of powers.
    fn power(&mut self, game: Game, player: Player) -> Option<Name> {
        let power = self.power_sum(game, player).or_else(|| {
            let [own, other] = small_options(game, player);
            let has_star = match own[..] {
                [Game::ZERO] => false,
                [Game::ZERO, Game::STAR] => true,
                _ => return None,
            };
            let [reply] = other[..] else { return None };
            let sum = self.power_sum(reply, player.opponent()).filter(|sum| sum.has_star != has_star)?;
            Some(Power { exponent: sum.exponent + 1, is_sum: false, has_star })
        });
        power.filter(|power| power.exponent <= HIGHEST_POWER).map(|power| Name::Power { player, power })
    }

    /// `^[n] = {^[n-1] | *}` and `^[n]* = {0,^[n-1]* | 0}`, where `^[1]` is `^`.
    fn power_sum(&mut self, game: Game, player: Player) -> Option<Power> {
        if game.is_hot() {
            return None;
        }
        let game = game.translated(-game.stop_game(player));
        if game.closed_form().is_some() {
            let has_star = game == player.favour(Game::UP + Game::STAR);
            return (has_star || game == player.favour(Game::UP)).then_some(Power {
                exponent: 1,
                is_sum: true,
                has_star,
            });
        }
        if let Some(&known) = self.power_sums.get(&(game, player)) {
            return known;
        }
        let [own, other] = small_options(game, player);
        let (shorter, has_star) = match (&own[..], &other[..]) {
            (&[shorter], [Game::STAR]) => (shorter, false),
            (&[Game::ZERO, shorter], [Game::ZERO]) if shorter.is_infinitesimal() => (shorter, true),
            _ => return None,
        };
        let sum = recurse(|| self.power_sum(shorter, player)).filter(|sum| sum.has_star == has_star);
        let sum = sum.map(|sum| Power { exponent: sum.exponent + 1, ..sum });
        self.power_sums.insert((game, player), sum);
        sum
    }
}

/// `{0||0|-G}`, for a `G` that is greater than some positive number.
fn tiny(game: Game, player: Player) -> Option<Name> {
    let [own, other] = small_options(game, player);
    let (&[Game::ZERO], &[threat]) = (&own[..], &other[..]) else { return None };
    if !threat.is_hot() {
        return None;
    }
    // The player's stop in the threat is 0 too, so its options need no moving.
    let [own, other] = small_options(threat, player);
    let (&[Game::ZERO], &[follow_up]) = (&own[..], &other[..]) else { return None };
    let subscript = player.favour(-follow_up);
    (subscript.stop_game(Player::Right) > Game::ZERO).then_some(Name::Tiny { player, subscript })
}

/// The player's options and the opponent's, less the player's stop. No name needs to see more than three a side.
fn small_options(game: Game, player: Player) -> [SmallVec<[Game; 3]>; 2] {
    let game = game.translated(-game.stop_game(player));
    [player, player.opponent()].map(|mover| game.options(mover).take(3).collect())
}

/// The number halfway between the stops.
pub(super) fn centre(game: Game) -> Game {
    Game::from((game.stop(Player::Left) + game.stop(Player::Right)).half())
}

pub(super) fn centred(game: Game) -> Game {
    game.translated(-centre(game))
}
