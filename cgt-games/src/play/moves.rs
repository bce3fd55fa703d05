//! The moves in any form, position or sum of them: all of them, the winning ones and the best ones.

use std::sync::Arc;

use cgt_core::{AnyPosition, Error, Form, Game, MoveName, Player, Position, Style, checkpoint};
use cgt_solve::{Term, is_impartial, is_worth_asking, terms, wins};

use super::hot::{Change, HotSum, are_scored};
use super::strategy;

/// The longest text of a form that a move's words quote.
const LONGEST_QUOTE: usize = 200;

/// One move in one term of a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    player: Player,
    terms: Arc<[Term]>,
    index: usize,
    option: Term,
}

impl Move {
    pub(crate) fn new(player: Player, terms: &Arc<[Term]>, index: usize, option: Term) -> Move {
        Move { player, terms: Arc::clone(terms), index, option }
    }

    /// Who makes it.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The game that it leaves, with every other term where it stood.
    pub fn result(&self) -> Form {
        self.terms_after().map(Term::form).sum()
    }

    /// Whether the player wins after it.
    pub(super) fn wins(&self) -> Result<bool, Error> {
        Ok(!wins(self.result(), self.player.opponent())?)
    }

    /// The place of the term that it is made in, and what that term becomes.
    pub(super) fn change(&self) -> (usize, Term) {
        (self.index, self.option)
    }

    /// The term that it is made in, as it was before. It is no part of the API.
    #[doc(hidden)]
    pub fn moved_term(&self) -> Form {
        self.terms[self.index].form()
    }

    /// Whether it only puts off the end.
    pub(crate) fn is_stalling(&self) -> bool {
        self.terms[self.index].position().zip(self.option.position()).is_some_and(|(from, to)| from.is_stalling(&to))
    }

    pub(crate) fn is_from(&self, terms: &[Term]) -> bool {
        *self.terms == *terms
    }

    pub(crate) fn terms_after(&self) -> impl Iterator<Item = Term> {
        self.terms.iter().enumerate().map(|(index, &term)| if index == self.index { self.option } else { term })
    }

    /// The move in the game's own words, such as `vertical domino at b2`.
    pub fn words(&self) -> String {
        let in_term = self.name().map(|name| name.words).unwrap_or_else(|| match self.quoted_option() {
            Some(option) => format!("move to {option}"),
            None => "move to an option that is too long to quote".to_string(),
        });
        if self.terms.len() > 1 { format!("in part {}, {in_term}", self.index + 1) } else { in_term }
    }

    /// What a player types to make it in a [`Match`](crate::Match), such as `b2`.
    pub fn code(&self) -> String {
        let by_place = || {
            let options = self.terms[self.index].options(self.player).unwrap_or_default();
            format!("option {}", options.iter().take_while(|&&option| option != self.option).count() + 1)
        };
        let in_term = self.name().map(|name| name.code).or_else(|| self.quoted_option()).unwrap_or_else(by_place);
        if self.terms.len() > 1 { format!("{}: {in_term}", self.index + 1) } else { in_term }
    }

    fn name(&self) -> Option<MoveName> {
        let term = self.terms[self.index];
        let (position, role) = (term.position()?, term.role_of(self.player));
        // A move that leads out of the ruleset is known only to the position that it is made from.
        let leads_there = |option: &AnyPosition| term.with(option.clone()) == self.option;
        let listed = || position.moves(role).ok()?.into_iter().find(leads_there);
        Some(position.name_move(&self.option.position().filter(leads_there).or_else(listed)?, role))
    }

    fn quoted_option(&self) -> Option<String> {
        self.option.form().text(Style::Plain, LONGEST_QUOTE).ok()
    }
}

/// Every move of `player`, term by term.
pub fn moves(form: Form, player: Player) -> Result<Vec<Move>, Error> {
    moves_in(&terms(form)?.into(), player)
}

/// The moves after which `player` wins.
pub fn winning_moves(form: Form, player: Player) -> Result<Vec<Move>, Error> {
    let terms: Arc<[Term]> = terms(form)?.into();
    if are_scored(&terms) {
        return HotSum::new(form)?.winning_moves(player);
    }
    if is_worth_asking(form)?
        && let Ok(moves) = moves_in(&terms, player)
    {
        let mut winners = Vec::new();
        for chosen in if wins(form, player)? { moves } else { Vec::new() } {
            winners.extend(chosen.wins()?.then_some(chosen));
        }
        return Ok(winners);
    }
    if let [term] = *terms
        && let Some(position) = term.position()
        && let Some(is_lost) = position.is_lost()
    {
        let listed = || Ok(position.moves(player)?.into_iter().filter(|to| to.is_lost() == Some(true)).collect());
        let winners =
            if is_lost { Vec::new() } else { position.moves_to_value(Game::ZERO, player).unwrap_or_else(listed)? };
        return Ok(winners.into_iter().map(|option| Move::new(player, &terms, 0, term.with(option))).collect());
    }
    winning_moves_by_term(&terms, player)?.try_fold(Vec::new(), |mut moves, more| {
        moves.extend(more?);
        Ok(moves)
    })
}

/// One move after which `player` wins, if there is any. The others are not sought.
pub fn winning_move(form: Form, player: Player) -> Result<Option<Move>, Error> {
    if wins(form, player)? { strategy::choose(&terms(form)?.into(), player) } else { Ok(None) }
}

/// The moves that no other move beats, whatever else is being played. Moves of equal value are all kept.
pub fn best_moves(form: Form, player: Player) -> Result<Vec<Move>, Error> {
    undominated(moves(form, player)?)
}

pub(crate) fn moves_in(terms: &Arc<[Term]>, player: Player) -> Result<Vec<Move>, Error> {
    let mut moves = Vec::new();
    for (index, term) in terms.iter().enumerate() {
        moves.extend(term.options(player)?.into_iter().map(|option| Move::new(player, terms, index, option)));
    }
    Ok(moves)
}

/// The winning moves in each term, worked out only as they are asked for.
pub(crate) fn winning_moves_by_term(
    terms: &Arc<[Term]>,
    player: Player,
) -> Result<impl Iterator<Item = Result<Vec<Move>, Error>>, Error> {
    let total: Game = terms.iter().map(|term| term.form().value()).sum::<Result<_, _>>()?;
    let in_term = move |index: usize| {
        let term = terms[index];
        let rest = total - term.form().value()?;
        // Where only nimbers meet, the one way to win is to make them equal (Sprague and Grundy).
        let meets_only_nimbers = rest.is_nimber() && is_impartial(term.form());
        let winners = match meets_only_nimbers.then(|| term.options_worth(rest, player)).flatten() {
            Some(options) => options?,
            None => {
                let mut winners = Vec::new();
                for option in term.options(player)? {
                    winners.extend(player.likes(option.form().value()?, -rest).then_some(option));
                }
                winners
            }
        };
        Ok(winners.into_iter().map(|option| Move::new(player, terms, index, option)).collect())
    };
    let can_win = total.outcome().winner(player) == player;
    Ok((0..if can_win { terms.len() } else { 0 }).map(in_term))
}

/// Those of one player's moves in one sum that no other among them beats.
pub(crate) fn undominated(moves: Vec<Move>) -> Result<Vec<Move>, Error> {
    let Some(&Move { player, .. }) = moves.first() else { return Ok(moves) };
    // The other terms cancel, so only what each move changes is compared.
    let one_term = moves.iter().all(|other| other.index == moves[0].index);
    let is_scored = are_scored(&moves[0].terms);
    let gain = |chosen: &Move| {
        if is_scored {
            return Change::of(chosen.clone())?.leaves_of(None, player);
        }
        let before = if one_term { Game::ZERO } else { chosen.terms[chosen.index].form().value()? };
        Ok(chosen.option.form().value()? - before)
    };
    let gains = moves.iter().map(gain).collect::<Result<Vec<Game>, Error>>()?;
    // Unequal nimbers are confused with each other.
    if gains.iter().all(|gain| gain.is_nimber()) {
        return Ok(moves);
    }
    let mut best: Vec<Game> = Vec::new();
    for &gain in &gains {
        checkpoint();
        if !best.iter().any(|&kept| player.likes(kept, gain)) {
            best.retain(|&kept| !player.likes(gain, kept));
            best.push(gain);
        }
    }
    Ok(moves.into_iter().zip(gains).filter_map(|(chosen, gain)| best.contains(&gain).then_some(chosen)).collect())
}
