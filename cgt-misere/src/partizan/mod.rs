//! Partizan games in misère play.
//!
//! `G >= H` *modulo a universe* if the misère outcome of `G + X` is at least as good for Left as that of `H + X`, for
//! every `X` in the universe.

mod arena;
mod census;
mod order;
mod serial;
mod simplest;
mod universe;
mod witness;

use std::cmp::Ordering;
use std::sync::Arc;

use cgt_core::{Error, Form, Outcome, Player, Style};

use self::arena::{Arena, Id, Node, ZERO, with_arena};
pub use self::universe::{Tombstone, Universe};
use crate::outcome::outcome_of;

/// The value of a game modulo a universe. `==` is equality there, and forms of different universes are unequal.
///
/// ```
/// use cgt_core::{Form, Game};
/// use cgt_misere::{SimplestForm, Universe};
///
/// let [zero, star] = [Game::ZERO, Game::STAR].map(Form::from);
/// let of = SimplestForm::of;
/// assert_eq!(of(star + star, Universe::Dicot)?, of(zero, Universe::Dicot)?);
/// assert!(of(star + star, Universe::All)?.witness(&of(zero, Universe::All)?)?.is_some());
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SimplestForm {
    universe: Universe,
    /// The subpositions in a fixed order, with their options by their places. The form itself is the last.
    nodes: Arc<[Node]>,
}

/// A game `X` of the universe which shows that `G >= H` fails: Left wins `H + X` and loses `G + X`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Witness {
    /// The game `X`.
    pub game: Form,
    /// Who starts in both sums.
    pub first: Player,
    /// The misère outcomes of `G + X` and `H + X`.
    pub outcomes: [Outcome; 2],
}

impl SimplestForm {
    /// That of a game as it is written, which must belong to the universe.
    pub fn of(form: Form, universe: Universe) -> Result<SimplestForm, Error> {
        with_arena(universe, |arena| {
            arena.membership.check(form)?;
            let game = arena.read(form, 0)?;
            Ok(SimplestForm::exported(arena, game))
        })
    }

    /// Every value born by a day, the earliest born first: up to day 3 for dicots, and otherwise day 2.
    pub fn born_by(day: usize, universe: Universe) -> Result<Vec<SimplestForm>, Error> {
        with_arena(universe, |arena| arena.born_by(day).map(|games| SimplestForm::all_exported(arena, games)))
    }

    /// The dead Left ends born by a day up to 5, modulo dead-ending games.
    pub fn dead_ends(day: usize) -> Result<Vec<SimplestForm>, Error> {
        with_arena(Universe::DeadEnding, |arena| {
            arena.dead_ends(day).map(|games| SimplestForm::all_exported(arena, games))
        })
    }

    /// How many pairs of these forms, all of the universe, have the first strictly greater.
    #[doc(hidden)]
    pub fn count_ordered_pairs(forms: &[SimplestForm], universe: Universe) -> Result<u64, Error> {
        forms.iter().try_for_each(|form| form.check_universe(universe))?;
        Ok(with_arena(universe, |arena| {
            let games: Vec<Id> = forms.iter().map(|form| arena.import(&form.nodes)).collect();
            let pairs = games.iter().flat_map(|&high| games.iter().map(move |&low| (high, low)));
            pairs.filter(|&(high, low)| high != low && arena.likes(Player::Left, high, low)).count() as u64
        }))
    }

    fn exported(arena: &Arena, game: Id) -> SimplestForm {
        SimplestForm { universe: arena.universe, nodes: arena.export(game).into() }
    }

    fn all_exported(arena: &Arena, games: Vec<Id>) -> Vec<SimplestForm> {
        games.into_iter().map(|game| SimplestForm::exported(arena, game)).collect()
    }

    fn with<R>(&self, work: impl FnOnce(&mut Arena, Id) -> R) -> R {
        with_arena(self.universe, |arena| {
            let game = arena.import(&self.nodes);
            work(arena, game)
        })
    }

    fn with_other<R>(&self, other: &SimplestForm, work: impl FnOnce(&mut Arena, [Id; 2]) -> R) -> Result<R, Error> {
        other.check_universe(self.universe)?;
        Ok(self.with(|arena, game| {
            let other = arena.import(&other.nodes);
            work(arena, [game, other])
        }))
    }

    /// Refuses a form of any other universe.
    #[doc(hidden)]
    pub fn check_universe(&self, universe: Universe) -> Result<(), Error> {
        if self.universe != universe {
            return Err(Error::Undefined(format!(
                "a value of the universe \"{}\" cannot be used in \"{universe}\", where it may stand for unequal games",
                self.universe
            )));
        }
        Ok(())
    }

    /// The universe modulo which it is a value.
    pub fn universe(&self) -> Universe {
        self.universe
    }

    /// Who wins in misère play.
    pub fn outcome(&self) -> Outcome {
        self.with(|arena, game| outcome_of(arena.facts(game).wins))
    }

    /// The player's options. A tombstone is not one.
    pub fn options(&self, player: Player) -> Vec<SimplestForm> {
        let places = &self.nodes[self.nodes.len() - 1].options[player];
        with_arena(self.universe, |arena| {
            let games = places.iter().map(|&place| arena.import(&self.nodes[..=place as usize])).collect();
            SimplestForm::all_exported(arena, games)
        })
    }

    /// Whether the player has a tombstone.
    pub fn has_tombstone(&self, player: Player) -> bool {
        self.nodes[self.nodes.len() - 1].has_tombstone[player]
    }

    /// How it compares with a form of the same universe. `None` means that neither is at least the other.
    pub fn compare(&self, other: &SimplestForm) -> Result<Option<Ordering>, Error> {
        self.with_other(other, |arena, [game, other]| {
            match Player::BOTH.map(|player| arena.likes(player, game, other)) {
                [true, true] => Some(Ordering::Equal),
                [true, false] => Some(Ordering::Greater),
                [false, true] => Some(Ordering::Less),
                [false, false] => None,
            }
        })
    }

    /// Its sum with a form of the same universe.
    pub fn plus(&self, other: &SimplestForm) -> Result<SimplestForm, Error> {
        self.with_other(other, |arena, [game, other]| {
            let total = arena.sum(game, other);
            SimplestForm::exported(arena, total)
        })
    }

    /// The game with Left and Right swapped.
    pub fn conjugate(&self) -> SimplestForm {
        let nodes = self.nodes.iter().cloned().map(Node::conjugate).collect();
        SimplestForm { universe: self.universe, nodes }.with(|arena, game| SimplestForm::exported(arena, game))
    }

    /// Whether some game of the universe adds to it to make 0. Only its conjugate can.
    pub fn is_invertible(&self) -> bool {
        self.with_other(&self.conjugate(), |arena, [game, conjugate]| arena.sum(game, conjugate) == ZERO) == Ok(true)
    }

    /// A game which shows that this one is not at least `other`, unless it is. The witness has been played out.
    pub fn witness(&self, other: &SimplestForm) -> Result<Option<Witness>, Error> {
        self.with_other(other, |arena, [game, other]| {
            if arena.likes(Player::Left, game, other) {
                return Ok(None);
            }
            let first_player = |arena: &mut Arena, witness: Id| {
                let by_left = arena.tells_apart(witness, Player::Left, game, other).then_some(Player::Left);
                by_left.or_else(|| arena.tells_apart(witness, Player::Right, other, game).then_some(Player::Right))
            };
            // A small game reads better than one that is built for the purpose.
            let small = arena.born_by(2)?.into_iter().find(|&small| {
                let is_plain = arena.export(small).iter().all(|node| node.has_tombstone == [false; 2]);
                is_plain && arena.belongs(arena.node(small)) && first_player(arena, small).is_some()
            });
            let witness = small.unwrap_or_else(|| arena.witness(Player::Left, game, other));
            let failure = || Error::Undefined("no witness was found that passes its check".into());
            let first = first_player(arena, witness).ok_or_else(failure)?;
            let outcomes =
                [game, other].map(|term| outcome_of(Player::BOTH.map(|side| arena.wins_sum(term, witness, side))));
            Ok(Some(Witness { game: arena.write(&arena.export(witness))?, first, outcomes }))
        })?
    }

    /// The form written out, with a tombstone where it needs one. [`SimplestForm::of`] reads that back.
    pub fn form(&self) -> Result<Form, Error> {
        with_arena(self.universe, |arena| arena.write(&self.nodes))
    }

    /// The call that makes it, such as `misere({*|0,tombstone()}, "dead-ending")`, unless that is over `limit` bytes.
    pub fn text(&self, style: Style, limit: usize) -> Result<String, Error> {
        Ok(format!("misere({}, \"{}\")", self.form()?.text(style, limit)?, self.universe))
    }
}
