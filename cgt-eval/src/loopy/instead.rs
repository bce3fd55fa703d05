//! What the functions of short games do when they are given a loopy one.

use cgt_core::Player::{Left, Right};
use cgt_core::{FormView, Game};
use cgt_loopy::{Loopy, NimValue};

use super::explanation;
use super::thermograph::LoopyThermograph;
use crate::builtins::{Arguments, comparison, list_moves};
use crate::explanation::asks_outcome;
use crate::{Error, Result, Value};

/// The answer of the function `name`, which has failed with `error`, if that is because a game is loopy.
#[cold]
pub(crate) fn instead(name: &str, args: &mut Arguments, error: Error) -> Result<Value> {
    if !error.is_loopy() || args.is_empty() {
        return crate::transfinite::instead(name, args, error);
    }
    let game = |place| args.read(place, Value::to_loopy);
    let stopper = |answer: fn(&Loopy) -> Result<Value, cgt_core::Error>| args.blame(0, answer(&game(0)?));
    let thermograph = || args.blame(0, LoopyThermograph::of(&game(0)?));
    Ok(match name {
        "canonical" => game(0)?.into(),
        "outcome" => outcome(args)?.into(),
        "compare" => comparison(game(0)?.compare(&game(1)?)?),
        "wins" => (game(0)?.winner(args.player(1)?)? == Some(args.player(1)?)).into(),
        "left_options" => stopper(|game| Ok(game.options(Left)?.into()))?,
        "right_options" => stopper(|game| Ok(game.options(Right)?.into()))?,
        "followers" => stopper(|game| Ok(game.followers()?.into()))?,
        "left_stop" => stopper(|game| Ok(game.stop(Left)?.into()))?,
        "right_stop" => stopper(|game| Ok(game.stop(Right)?.into()))?,
        "is_nimber" | "is_closed_form" => game(0).map(|_| false)?.into(),
        "is_infinitesimal" => stopper(|game| Ok((game.nearby_number()? == Some(Game::ZERO)).into()))?,
        "is_hot" => stopper(|game| Ok((game.strong_stop(Left)? != game.strong_stop(Right)?).into()))?,
        "tiny" => game(0)?.tiny()?.into(),
        "miny" => (-game(0)?.tiny()?).into(),
        "mean" => thermograph()?.mean.into(),
        "temperature" => thermograph()?.temperature.into(),
        "thermograph" => Value::object(thermograph()?),
        "wall" => thermograph()?.walls[args.player(1)?].clone().into(),
        "winning_moves" => list_moves(args, cgt_games::loopy_winning_moves)?,
        "winning_move" => {
            let moves =
                list_moves(args, |form, player| Ok(Vec::from_iter(cgt_games::loopy_winning_move(form, player)?)))?;
            moves.to_list()?.first().cloned().ok_or_else(|| Error::input("there is no winning move"))?
        }
        "grundy" => match args.blame(0, cgt_loopy::nim_value(args.form(0)?))? {
            NimValue::Finite(heap) => heap.into(),
            NimValue::Infinite(_) => {
                let error = Error::input("this game equals no Nim heap").at_operand(0);
                return Err(error.with_hint("`smith_value` says how it plays in a sum"));
            }
        },
        "info" => explanation::info(&game(0)?)?,
        "explain" if args.len() == 1 || asks_outcome(args) => explanation::of_outcome(args.form(0)?)?,
        "explain" => explanation::of_comparison(args)?,
        _ => return Err(error),
    })
}

/// A position whose value is past a limit may still be solved by working back from the end.
fn outcome(args: &Arguments) -> Result<String> {
    let form = args.form(0)?;
    let outcome = match cgt_loopy::value(form).and_then(|value| value.outcome()) {
        Err(cgt_core::Error::Limit(_)) if matches!(form.view(), FormView::Position(_)) => {
            [cgt_games::winner_by_retrograde(form, Left)?, cgt_games::winner_by_retrograde(form, Right)?].into()
        }
        outcome => args.blame(0, outcome)?,
    };
    Ok(outcome.to_string())
}
