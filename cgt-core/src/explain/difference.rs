//! Comparing two games by playing `G - H`: Left wins it by starting unless `G <= H`, and Right unless `G >= H`.

use super::few_options;
use crate::{Error, Game, Player};

/// The game `G + -H`, played with each player starting.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// `G` and `-H`.
    pub parts: [Game; 2],
    /// What happens when Left starts, and when Right does.
    pub openings: [Opening; 2],
}

/// The first moves of best play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// A move with which the player who starts wins, if there is one.
    pub winning_move: Option<Play>,
    /// Each move that the loser then has, with the winner's answer.
    pub refutations: Vec<[Play; 2]>,
}

/// A move in a sum of two parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Play {
    /// The part that is moved in.
    pub from: Game,
    /// What becomes of it.
    pub to: Game,
    /// Both parts afterwards.
    pub leaves: [Game; 2],
}

impl Game {
    /// The play that settles how it compares with `other`.
    ///
    /// # Errors
    ///
    /// [`Error::Limit`] if a position on the way has hundreds of options.
    pub fn explain_comparison(self, other: Game) -> Result<Difference, Error> {
        let parts = [self, -other];
        Ok(Difference { parts, openings: [opening(parts, Player::Left)?, opening(parts, Player::Right)?] })
    }
}

fn opening(parts: [Game; 2], first: Player) -> Result<Opening, Error> {
    let winning_move = winning_play(parts, first)?;
    let (parts, loser) = winning_move.map_or((parts, first), |play| (play.leaves, first.opponent()));
    let refuted = |attempt: Play| {
        let answer = winning_play(attempt.leaves, loser.opponent())?;
        Ok([attempt, answer.expect("every move from a lost position has a winning answer")])
    };
    Ok(Opening { winning_move, refutations: plays(parts, loser)?.into_iter().map(refuted).collect::<Result<_, _>>()? })
}

fn winning_play(parts: [Game; 2], player: Player) -> Result<Option<Play>, Error> {
    Ok(plays(parts, player)?.into_iter().find(|Play { leaves: [g, h], .. }| player.likes(*g, -*h)))
}

fn plays([g, h]: [Game; 2], player: Player) -> Result<Vec<Play>, Error> {
    let in_first = few_options(g, player)?.into_iter().map(|to| Play { from: g, to, leaves: [to, h] });
    let in_second = few_options(h, player)?.into_iter().map(|to| Play { from: h, to, leaves: [g, to] });
    Ok(in_first.chain(in_second).collect())
}
