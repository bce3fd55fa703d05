//! What is said in a game that is played for the score.

use cgt_core::{Dyadic, Player};
use cgt_games::Match;
use cgt_games::hot::{HotSum, Strategy};

use crate::Result;
use crate::builtins::reason;

pub fn goal(strategy: Strategy) -> String {
    let way = match strategy {
        Strategy::Perfect => "The computer and its hints seek the best score".to_owned(),
        _ => format!("The computer and its hints follow {strategy}"),
    };
    format!("Play ends when only numbers are left. Left wants their sum high, and Right low. {way}.")
}

pub fn hint(game: &Match, strategy: Strategy) -> Result<String> {
    let Some((used, plan)) = game.plan_within(strategy, Match::PATIENCE)? else {
        return Ok("There is no move.".to_owned());
    };
    let lead = match used {
        Strategy::Perfect => "Best is".to_owned(),
        _ if used == strategy => format!("By {used},"),
        _ => format!("This is too large to solve in a few seconds. By {used},"),
    };
    Ok(format!("{lead} {}{}. Type {}", plan.chosen.words(), reason(&plan), plan.chosen.code()))
}

/// What is known of the sum without adding it.
pub fn value(game: &Match) -> Result<String> {
    let sum = HotSum::new(game.form())?;
    Ok(format!(
        "The mean is {}, the highest temperature {}, and the ambient {}.",
        sum.mean(),
        sum.temperature()?,
        game.ambient()?
    ))
}

/// Who is ahead at the end, if anyone.
pub fn leader(score: &Dyadic) -> Option<Player> {
    Player::BOTH.into_iter().find(|player| !player.likes(&Dyadic::ZERO, score))
}
