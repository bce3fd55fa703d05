//! The universes, and the test of belonging to one.

use std::fmt;
use std::str::FromStr;

use cgt_core::{Error, Form, Game, Player, Position, Style, Table, recurse};
use cgt_solve::internal::check_depth;
use cgt_solve::{Term, components, terms};

/// A class of games that is closed under options, sums and conjugates. Each is within the next.
///
/// A *Left end* has no Left option. Its name, as [`FromStr`] reads it, is `dicot`, `dead-ending`, `blocking` or `all`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Universe {
    /// 0 is the only end among the subpositions.
    Dicot,
    /// Every end is *dead*: a player with no move never has one again.
    DeadEnding,
    /// Every end is *blocked*: if the other player's move opens a move, there is one to another blocked end.
    Blocking,
    /// All short games.
    All,
}

impl Universe {
    /// Every universe, the smallest first.
    pub const EVERY: [Universe; 4] = [Universe::Dicot, Universe::DeadEnding, Universe::Blocking, Universe::All];

    /// Its name.
    pub const fn name(self) -> &'static str {
        match self {
            Universe::Dicot => "dicot",
            Universe::DeadEnding => "dead-ending",
            Universe::Blocking => "blocking",
            Universe::All => "all",
        }
    }

    /// Whether a game, as it is written, belongs to it.
    pub fn contains(self, form: Form) -> Result<bool, Error> {
        Ok(Membership::new(self).fault(form)?.is_none())
    }
}

impl fmt::Display for Universe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Letter case is ignored, and a space or `_` may stand for the hyphen.
impl FromStr for Universe {
    type Err = Error;

    fn from_str(name: &str) -> Result<Universe, Error> {
        let spelt = name.trim().to_lowercase().replace([' ', '_'], "-");
        Universe::EVERY.into_iter().find(|universe| universe.name() == spelt).ok_or_else(|| {
            let name = format!("{name:.40}");
            Error::Invalid(format!(
                "there is no universe {name:?}; they are \"all\", \"dicot\", \"dead-ending\" and \"blocking\""
            ))
        })
    }
}

/// A mark among a player's options in a simplest form. That player counts as having no move, and keeps the options.
///
/// It is written `tombstone()`, and is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tombstone;

impl Tombstone {
    fn refusal() -> Error {
        Error::Undefined("a tombstone is not a game; it stands only among the options in misere(G, universe)".into())
    }
}

impl fmt::Display for Tombstone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("tombstone()")
    }
}

impl Position for Tombstone {
    fn options(&self, _: Player) -> Result<Vec<Tombstone>, Error> {
        Err(Tombstone::refusal())
    }

    fn value(&self) -> Result<Game, Error> {
        Err(Tombstone::refusal())
    }

    fn is_impartial(&self) -> bool {
        false
    }
}

/// The player's options, and whether a tombstone stood among them.
pub(super) fn side(form: Form, player: Player) -> Result<(Vec<Form>, bool), Error> {
    let is_tombstone = |term: &Term| term.position().is_some_and(|position| position.downcast::<Tombstone>().is_some());
    let mut options = form.options(player)?;
    let count = options.len();
    options.retain(|&option| !terms(option).is_ok_and(|terms| matches!(&terms[..], [only] if is_tombstone(only))));
    let has_tombstone = options.len() < count;
    Ok((options, has_tombstone))
}

/// What is known to belong to a universe. A sum does exactly when each of its terms does, and likewise for its ends.
pub(super) struct Membership {
    universe: Universe,
    members: Table<Form>,
    allowed_ends: Table<(Form, Player), bool>,
}

impl Membership {
    pub(super) fn new(universe: Universe) -> Membership {
        Membership { universe, members: Table::new(), allowed_ends: Table::new() }
    }

    /// Refuses a game from outside, and names the subposition at fault.
    pub(super) fn check(&mut self, form: Form) -> Result<(), Error> {
        let Some((end, player)) = self.fault(form)? else { return Ok(()) };
        let (end, other) = (end.text(Style::Plain, 200).unwrap_or_else(|_| "a subposition".into()), player.opponent());
        Err(Error::Undefined(match self.universe {
            Universe::Dicot => format!("this game is not a dicot: in {end}, {other} has a move and {player} has none"),
            Universe::DeadEnding => {
                format!("this game is not dead-ending: in {end}, {player} has no move now but can have one later")
            }
            _ => format!(
                "this game is not blocking: in {end}, {player} has no move, and {other} can give {player} moves that \
                 cannot be shut off again"
            ),
        }))
    }

    /// A subposition that is an end for the player, of a kind that the universe does not allow.
    fn fault(&mut self, form: Form) -> Result<Option<(Form, Player)>, Error> {
        form.check_ends()?;
        if self.universe == Universe::All { Ok(None) } else { self.search(form, 0) }
    }

    fn search(&mut self, form: Form, depth: usize) -> Result<Option<(Form, Player)>, Error> {
        check_depth(depth)?;
        for part in components(form)? {
            // A nimber is a dicot, and the canonical form of a number is dead-ending.
            let is_known = |game: Game| game.is_nimber() || self.universe != Universe::Dicot && game.is_number();
            if self.members.contains_key(&part) || part.as_game().is_some_and(is_known) {
                continue;
            }
            let sides = [side(part, Player::Left)?, side(part, Player::Right)?];
            for player in Player::BOTH {
                if sides[player] == (Vec::new(), false) && !self.is_allowed_end(part, player, depth)? {
                    return Ok(Some((part, player)));
                }
            }
            for option in sides.into_iter().flat_map(|(options, _)| options) {
                if let Some(fault) = recurse(|| self.search(option, depth + 1))? {
                    return Ok(Some(fault));
                }
            }
            self.members.insert(part, ());
        }
        Ok(None)
    }

    /// Whether the player has no move, in the way that the universe allows.
    pub(super) fn is_allowed_end(&mut self, form: Form, player: Player, depth: usize) -> Result<bool, Error> {
        check_depth(depth)?;
        for part in components(form)? {
            let is_allowed = match self.allowed_ends.get(&(part, player)) {
                Some(&known) => known,
                None => part.options(player)?.is_empty() && recurse(|| self.stays_shut(part, player, depth + 1))?,
            };
            self.allowed_ends.insert((part, player), is_allowed);
            if !is_allowed {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn stays_shut(&mut self, end: Form, player: Player, depth: usize) -> Result<bool, Error> {
        let (options, has_tombstone) = side(end, player.opponent())?;
        match self.universe {
            Universe::Dicot => return Ok(options.is_empty() && !has_tombstone),
            Universe::All => return Ok(true),
            Universe::DeadEnding | Universe::Blocking => {}
        }
        'options: for option in options {
            let replies = if self.universe == Universe::Blocking { side(option, player)?.0 } else { Vec::new() };
            for next in [option].into_iter().chain(replies) {
                if self.is_allowed_end(next, player, depth)? {
                    continue 'options;
                }
            }
            return Ok(false);
        }
        Ok(true)
    }
}
