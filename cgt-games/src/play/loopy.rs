//! Moves in sums where play may go on for ever, which is a draw.

use std::sync::Arc;

use cgt_core::{Error, Form, Game, Player, Position};
use cgt_solve::{Term, terms};

use super::moves::{Move, moves_in};

/// The moves after which `player` wins, in any sum. Unlike [`loopy_winning_move`], some may get no nearer to the end.
pub fn loopy_winning_moves(form: Form, player: Player) -> Result<Vec<Move>, Error> {
    moves_won_by(Some(player), &terms(form)?.into(), player)
}

/// The moves after which best play never ends.
pub fn drawing_moves(form: Form, player: Player) -> Result<Vec<Move>, Error> {
    moves_won_by(None, &terms(form)?.into(), player)
}

/// A winning move that gets nearer to the end, if `player` can win.
pub fn loopy_winning_move(form: Form, player: Player) -> Result<Option<Move>, Error> {
    quickest_win(&terms(form)?.into(), player)
}

/// Who wins when `first` starts. `None` is a draw.
pub(super) fn winner(form: Form, first: Player) -> Result<Option<Player>, Error> {
    cgt_loopy::value(form)?.winner(first)
}

fn moves_won_by(result: Option<Player>, terms: &Arc<[Term]>, player: Player) -> Result<Vec<Move>, Error> {
    let mut found = Vec::new();
    for chosen in moves_in(terms, player)? {
        if winner(chosen.result(), player.opponent())? == result {
            found.push(chosen);
        }
    }
    Ok(found)
}

fn quickest_win(terms: &Arc<[Term]>, player: Player) -> Result<Option<Move>, Error> {
    let forms: Vec<Form> = terms.iter().map(|term| term.form()).collect();
    let Some((index, form)) = cgt_loopy::internal::quickest_win(&forms, player)? else { return Ok(None) };
    let option = terms[index].options(player)?.into_iter().find(|option| option.form() == form);
    Ok(option.map(|option| Move::new(player, terms, index, option)))
}

/// The answer of a search for short games, unless the sum is known to loop or the search finds that it does.
///
/// A ruleset whose own formula gives moves that make progress counts as short.
pub(super) fn unless_it_loops<T>(
    terms: &[Term],
    search: impl FnOnce() -> Result<T, Error>,
) -> Option<Result<T, Error>> {
    let has_formula =
        |term: &Term| term.position().is_some_and(|own| own.a_move_to_value(Game::ZERO, Player::Left).is_some());
    let may_loop = terms.iter().any(|term| term.form().may_loop() && !has_formula(term));
    (!may_loop).then(search).filter(|answer| !answer.as_ref().is_err_and(Error::is_loopy))
}

/// A move that makes progress if the game is won, or else one that holds the draw, or else any.
pub(super) fn choose(terms: &Arc<[Term]>, player: Player) -> Result<Option<Move>, Error> {
    match quickest_win(terms, player)? {
        Some(chosen) => Ok(Some(chosen)),
        None => Ok(moves_won_by(None, terms, player)?.into_iter().chain(moves_in(terms, player)?).next()),
    }
}

#[cfg(test)]
mod tests {
    use cgt_core::Player::{Left, Right};

    use crate::{Match, backsliding_toads_and_frogs, fox_and_geese};

    /// Left follows the advice and Right plays at random, for up to 200 moves.
    fn ending(mut game: Match, seed: u64) -> Option<cgt_core::Player> {
        let mut random = fastrand::Rng::with_seed(seed);
        for _ in 0..200 {
            let chosen =
                if game.turn() == Left { game.advice().unwrap() } else { random.choice(game.moves().unwrap()) };
            let Some(chosen) = chosen else { break };
            game.play(&chosen).unwrap();
        }
        game.winner().unwrap()
    }

    #[test]
    fn the_computer_finishes_a_win_and_holds_a_draw() {
        for seed in 0..5 {
            let won = Match::new(fox_and_geese("x.x.x|.....|.....|.....|o....").unwrap().into(), Right).unwrap();
            assert_eq!((won.is_won(), won.is_drawn()), (Ok(false), Ok(false)));
            assert_eq!(ending(won, seed), Some(Left));
            let drawn = Match::new(backsliding_toads_and_frogs("F.FTT.").unwrap().into(), Left).unwrap();
            assert_eq!((drawn.is_won(), drawn.is_drawn()), (Ok(false), Ok(true)));
            assert_ne!(ending(drawn, seed), Some(Right));
        }
    }
}
