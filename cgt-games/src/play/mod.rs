//! A game being played: whose turn it is, moves by either side, advice, and taking moves back.

pub mod hot;
pub(crate) mod loopy;
pub(crate) mod misere;
pub(crate) mod moves;
mod scoring;
mod strategy;

use std::sync::Arc;
use std::time::Duration;

use cgt_core::{Budget, Error, Form, Game, Player, Style};
use cgt_misere::misere_wins;
use cgt_solve::{Term, terms, wins};

use self::moves::{Move, moves_in};

/// A game in progress, in which the players take turns and one with no move loses, or in misère play wins.
#[derive(Clone, Debug)]
pub struct Match {
    terms: Arc<[Term]>,
    turn: Player,
    is_misere: bool,
    earlier: Vec<Arc<[Term]>>,
}

/// A move to make, and what is known of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The move.
    pub chosen: Move,
    /// Whether it wins, or `None` if it is a guess.
    pub wins: Option<bool>,
}

/// Does `work`, unless it takes too long. Where a stop cannot unwind, as in WebAssembly, it is always finished.
fn within<T>(patience: Duration, work: impl FnOnce() -> T) -> Option<T> {
    if cfg!(panic = "unwind") { Budget::new().time_limit(patience).run(work).ok() } else { Some(work()) }
}

impl Match {
    /// How long the computer thinks before it guesses.
    #[doc(hidden)]
    pub const PATIENCE: Duration = Duration::from_secs(3);

    /// Starts to play `form`, with `first` to move.
    pub fn new(form: Form, first: Player) -> Result<Match, Error> {
        Ok(Match { terms: terms(form)?.into(), turn: first, is_misere: false, earlier: Vec::new() })
    }

    /// Starts to play `form` so that whoever makes the last move loses.
    pub fn misere(form: Form, first: Player) -> Result<Match, Error> {
        Ok(Match { is_misere: true, ..Match::new(form, first)? })
    }

    /// Whether the last move loses.
    pub fn is_misere(&self) -> bool {
        self.is_misere
    }

    /// Who is to move.
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// The parts of the sum as they now stand. There are as many as at the start.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// The whole game as it now stands.
    pub fn form(&self) -> Form {
        self.terms.iter().map(|term| term.form()).sum()
    }

    /// Whether the player to move wins with best play.
    pub fn is_won(&self) -> Result<bool, Error> {
        if self.is_misere {
            return misere_wins(self.form(), self.turn);
        }
        Ok(self.best_result()? == Some(self.turn))
    }

    /// Whether best play never ends.
    pub fn is_drawn(&self) -> Result<bool, Error> {
        Ok(!self.is_misere && self.best_result()?.is_none())
    }

    fn best_result(&self) -> Result<Option<Player>, Error> {
        let short = || Ok(Some(if wins(self.form(), self.turn)? { self.turn } else { self.turn.opponent() }));
        loopy::unless_it_loops(&self.terms, short).unwrap_or_else(|| loopy::winner(self.form(), self.turn))
    }

    /// [`Match::is_won`], if it is found in time.
    #[doc(hidden)]
    pub fn is_won_within(&self, patience: Duration) -> Result<Option<bool>, Error> {
        within(patience, || self.is_won()).transpose()
    }

    /// Whether the player to move has no move.
    pub fn is_over(&self) -> Result<bool, Error> {
        Ok(self.some_move()?.is_none())
    }

    /// Who has won, if the game is over.
    pub fn winner(&self) -> Result<Option<Player>, Error> {
        Ok(self.is_over()?.then_some(if self.is_misere { self.turn } else { self.turn.opponent() }))
    }

    /// A legal move, good or bad, found without solving the game.
    pub fn some_move(&self) -> Result<Option<Move>, Error> {
        match strategy::any_move(&self.terms, self.turn)? {
            Some(chosen) if self.is_banned(&chosen) => Ok(self.moves()?.into_iter().next()),
            found => Ok(found),
        }
    }

    /// Every legal move.
    pub fn moves(&self) -> Result<Vec<Move>, Error> {
        Ok(moves_in(&self.terms, self.turn)?.into_iter().filter(|chosen| !self.is_banned(chosen)).collect())
    }

    /// A winning move if there is one, and else a stubborn one, unless the game is over.
    pub fn advice(&self) -> Result<Option<Move>, Error> {
        if self.is_scored() {
            let sum = hot::HotSum::as_seen_by(&self.terms, self.turn);
            let short = sum.and_then(|sum| sum.strongest_move(self.turn, &|chosen| !self.is_banned(chosen)));
            if !short.as_ref().is_err_and(Error::is_loopy) {
                return short;
            }
        }
        if !self.is_misere {
            let short = loopy::unless_it_loops(&self.terms, || strategy::choose(&self.terms, self.turn));
            return short.unwrap_or_else(|| loopy::choose(&self.terms, self.turn));
        }
        misere::winning_moves(&self.terms, self.turn, 1)?
            .pop()
            .map_or_else(|| self.some_move(), |chosen| Ok(Some(chosen)))
    }

    /// [`Match::advice`] if it is found in time, and else the likeliest move. What was learnt is kept for the next turn.
    pub fn advice_within(&self, patience: Duration) -> Result<Option<Advice>, Error> {
        let solve = || {
            let wins = Some(self.is_won()?);
            Ok(self.advice()?.map(|chosen| Advice { chosen, wins }))
        };
        if let Some(advice) = within(patience, solve) {
            return advice;
        }
        let guess = within(Match::PATIENCE, || self.guess()).unwrap_or_else(|| self.some_move())?;
        Ok(guess.map(|chosen| Advice { chosen, wins: None }))
    }

    /// The move that looks best, found without solving anything large, unless the game is over.
    #[doc(hidden)]
    pub fn guess(&self) -> Result<Option<Move>, Error> {
        // The scores are those of normal play.
        let likeliest = || {
            let moves = strategy::likeliest_first(&self.terms, self.turn).ok()?;
            moves.into_iter().find(|chosen| !self.is_banned(chosen))
        };
        (!self.is_misere).then(likeliest).flatten().map_or_else(|| self.some_move(), |chosen| Ok(Some(chosen)))
    }

    /// The move whose [code](Move::code) a player typed, or the rule that it breaks.
    ///
    /// In a part that is no ruleset's position, `read_value` says what the typed option is worth.
    pub fn read_move(&self, typed: &str, read_value: impl FnOnce(&str) -> Option<Game>) -> Result<Move, Error> {
        let (index, typed) = self.part_named(typed)?;
        let (term, player) = (self.terms[index], self.turn);
        let option = match term.position() {
            Some(position) => term.with(position.play(typed, term.role_of(player))?),
            None => option_named(term, player, typed, read_value)?,
        };
        let chosen = Move::new(player, &self.terms, index, option);
        if self.is_banned(&chosen) {
            return Err(Error::Invalid("That retakes the ko at once. Play elsewhere first.".into()));
        }
        Ok(chosen)
    }

    fn part_named<'a>(&self, typed: &'a str) -> Result<(usize, &'a str), Error> {
        let (typed, count) = (typed.trim(), self.terms.len());
        if count == 1 {
            return Ok((0, typed));
        }
        let (number, rest) = typed.split_once([':', ' ']).unwrap_or((typed, ""));
        match number.parse::<usize>() {
            Ok(number) if (1..=count).contains(&number) => Ok((number - 1, rest.trim_start_matches([':', ' ']))),
            _ => Err(Error::Invalid(format!(
                "A move is made in one part. Start with its number, from 1 to {count}, and a colon."
            ))),
        }
    }

    /// Makes one of the present position's moves.
    pub fn play(&mut self, chosen: &Move) -> Result<(), Error> {
        if !chosen.is_from(&self.terms) || chosen.player() != self.turn {
            return Err(Error::Invalid("That move belongs to another position.".into()));
        }
        let mut after = Vec::new();
        for (before, term) in self.terms.iter().zip(chosen.terms_after()) {
            // A position that falls apart is played on in its parts, whose moves have names.
            match before.position() {
                Some(_) if term.position().is_none() => after.extend(terms(term.form())?),
                _ => after.push(term),
            }
        }
        self.earlier.push(std::mem::replace(&mut self.terms, after.into()));
        self.turn = self.turn.opponent();
        Ok(())
    }

    /// How many moves have been made.
    pub fn moves_made(&self) -> usize {
        self.earlier.len()
    }

    /// Takes back the last move, if there was one.
    pub fn undo(&mut self) {
        if let Some(terms) = self.earlier.pop() {
            (self.terms, self.turn) = (terms, self.turn.opponent());
        }
    }
}

/// The option that is written `typed`, or has that value, or is `option N` in the list.
fn option_named(
    term: Term,
    player: Player,
    typed: &str,
    read_value: impl FnOnce(&str) -> Option<Game>,
) -> Result<Term, Error> {
    let value = read_value(typed);
    if let Some(options) = value.and_then(|value| term.options_worth(value, player)) {
        let objection = || Error::Invalid("A move in a nimber goes to a smaller nimber, or to 0.".into());
        return options?.pop().ok_or_else(objection);
    }
    let options = term.options(player)?;
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let is_written = |option: &&Term| {
        option.form().text(Style::Plain, 2 * typed.len()).is_ok_and(|text| squeezed(&text) == squeezed(typed))
    };
    let by_place = || options.get(typed.strip_prefix("option")?.trim().parse::<usize>().ok()?.checked_sub(1)?);
    let by_value = || options.iter().find(|option| value.is_some() && option.form().value().ok() == value);
    options.iter().find(is_written).or_else(by_place).or_else(by_value).copied().ok_or_else(|| {
        Error::Invalid(match options.len() {
            0 => format!("{player} has no option there."),
            _ => format!("{player} must move to one of the options {} the bar.", ["before", "after"][player]),
        })
    })
}

#[cfg(test)]
mod tests;
