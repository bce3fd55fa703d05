//! Choosing a move.

use std::sync::Arc;

use cgt_core::{Error, Game, Player, Position};
use cgt_solve::{Term, is_worth_asking, score, wins};
use num_bigint::BigUint;

use crate::play::hot::{HotSum, are_scored};
use crate::play::moves::{Move, moves_in, undominated, winning_moves_by_term};

/// A winning move if there is one. Failing that, one of the best, in the hope of a mistake.
pub(super) fn choose(terms: &Arc<[Term]>, player: Player) -> Result<Option<Move>, Error> {
    if are_scored(terms) {
        return HotSum::as_seen_by(terms, player)?.strongest_move(player, &|_| true);
    }
    let form = terms.iter().map(|term| term.form()).sum();
    if is_worth_asking(form)?
        && let Ok(moves) = likeliest_first(terms, player)
    {
        let is_won = wins(form, player)?;
        for chosen in moves {
            if !is_won || chosen.wins()? {
                return Ok(Some(chosen));
            }
        }
        return any_move(terms, player);
    }
    if let Some(chosen) = by_formula(terms, player)? {
        return Ok(Some(chosen));
    }
    let mut failure = None;
    for winners in winning_moves_by_term(terms, player)? {
        // Stalling may keep a game won, but it could go on for ever.
        match winners.map(|winners| Vec::from_iter(winners.into_iter().filter(|chosen| !chosen.is_stalling()))) {
            Ok(winners) if winners.is_empty() => {}
            Ok(winners) => return Ok(undominated(winners)?.into_iter().next()),
            Err(error) => failure = Some(error),
        }
    }
    // A won game is never thrown away because its moves were too many to list.
    if let Some(error) = failure {
        let mut found = (0..terms.len()).flat_map(|index| unlisted_moves(terms, index, player));
        let wins = |chosen: &Move| chosen.result().value().is_ok_and(|value| player.likes(value, Game::ZERO));
        return found.find(|chosen| !chosen.is_stalling() && wins(chosen)).map(Some).ok_or(error);
    }
    if terms.iter().all(|term| term.form().value().is_ok_and(Game::is_nimber)) {
        return any_move(terms, player);
    }
    match moves_in(terms, player) {
        Ok(moves) => Ok(undominated(moves)?.into_iter().next()),
        Err(_) => any_move(terms, player),
    }
}

/// The moves that do not stall, in order of how good they look. Nothing large is solved.
pub(super) fn likeliest_first(terms: &Arc<[Term]>, player: Player) -> Result<Vec<Move>, Error> {
    let before: Vec<_> = terms.iter().map(|term| score(term.form(), player)).collect();
    let mut moves = moves_in(terms, player)?;
    moves.retain(|chosen| !chosen.is_stalling());
    moves.sort_by_cached_key(|chosen| {
        let (index, option) = chosen.change();
        before[index] - score(option.form(), player)
    });
    Ok(moves)
}

/// A move that a theorem gives without a list of moves: in a lone position, or where only nimbers meet.
fn by_formula(terms: &Arc<[Term]>, player: Player) -> Result<Option<Move>, Error> {
    let move_to = |index: usize, target: Game| {
        let option = terms[index].an_option_worth(target, player)?.ok()??;
        Some(Move::new(player, terms, index, option))
    };
    if let [term] = **terms
        && let Some(is_lost) = term.position().and_then(|position| position.is_lost())
    {
        return if is_lost { any_move(terms, player) } else { Ok(move_to(0, Game::ZERO)) };
    }
    let values =
        terms.iter().map(|term| Ok(term.form().value()?.as_nimber())).collect::<Result<Option<Vec<_>>, Error>>()?;
    let Some(values) = values else { return Ok(None) };
    let total = values.iter().fold(BigUint::ZERO, |sum, value| sum ^ value);
    let mut lowerings =
        values.iter().map(|value| value ^ &total).enumerate().filter(|(index, to)| *to < values[*index]);
    Ok(lowerings.find_map(|(index, target)| move_to(index, Game::nimber(target))))
}

/// Some move, if the player has one.
pub(super) fn any_move(terms: &Arc<[Term]>, player: Player) -> Result<Option<Move>, Error> {
    for (index, term) in terms.iter().enumerate() {
        let small = term.position().and_then(|position| position.small_move(term.role_of(player)));
        let options =
            small.map_or_else(|| term.options(player), |small| Ok(Vec::from_iter(small.map(|to| term.with(to)))));
        let found = match options {
            Ok(options) => options.first().map(|&option| Move::new(player, terms, index, option)),
            Err(error) => Some(unlisted_moves(terms, index, player).next().ok_or(error)?),
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}

/// A few moves in a term with too many to list: those that flip one bit of its nimber, or leave 0, `*` or `*2`, or
/// match the nimber in the other terms.
fn unlisted_moves(terms: &Arc<[Term]>, index: usize, player: Player) -> impl Iterator<Item = Move> {
    let nimber = |term: &Term| Some(term.form().value().ok()?.closed_form()?.nimber);
    let own = nimber(&terms[index]).unwrap_or_default();
    let others = terms.iter().filter_map(nimber).fold(own.clone(), |sum, nimber| sum ^ nimber);
    let flips = (0..4096).map(move |bit| &own ^ (BigUint::from(1u8) << bit));
    let targets = [others].into_iter().chain((0..3u8).map(BigUint::from)).chain(flips);
    let options =
        targets.map_while(move |heap| terms[index].an_option_worth(Game::nimber(heap), player)?.ok()).flatten();
    options.map(move |option| Move::new(player, terms, index, option))
}
