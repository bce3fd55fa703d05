//! The first moves of best play in a difference game of any number of parts.

use cgt_core::{Game, Player};

use crate::{Error, Result};

/// The most options of one part that an explanation goes through.
const MOST_OPTIONS: usize = 200;

/// What happens when one player starts.
pub(super) struct Opening {
    /// A move with which that player wins, if there is one.
    pub winning_move: Option<Play>,
    /// Each move that the loser then has, with the winner's answer.
    pub refutations: Vec<[Play; 2]>,
}

/// A move in one part.
pub(super) struct Play {
    pub from: Game,
    pub to: Game,
    /// All the parts afterwards.
    pub leaves: Vec<Game>,
}

impl Opening {
    pub fn of(parts: &[Game], first: Player) -> Result<Opening> {
        let winning_move = winning_play(parts, first)?;
        let (parts, loser) = winning_move.as_ref().map_or((parts, first), |play| (&play.leaves, first.opponent()));
        let refuted = |attempt: Play| {
            let answer = winning_play(&attempt.leaves, loser.opponent())?;
            Ok([attempt, answer.expect("every move from a lost position has a winning answer")])
        };
        let refutations = plays(parts, loser)?.into_iter().map(refuted).collect::<Result<_>>()?;
        Ok(Opening { winning_move, refutations })
    }
}

impl Play {
    /// The sum of all but the last part that it leaves, and the negative of that part. To compare them is cheaper
    /// than to add them.
    pub fn sides(&self) -> (Game, Game) {
        let (&last, others) = self.leaves.split_last().expect("a move is made in some part");
        (others.iter().copied().sum(), -last)
    }
}

fn winning_play(parts: &[Game], player: Player) -> Result<Option<Play>> {
    let wins = |play: &Play| {
        let (g, h) = play.sides();
        player.likes(g, h)
    };
    Ok(plays(parts, player)?.into_iter().find(wins))
}

/// The moves, in the first only of several parts that are alike.
fn plays(parts: &[Game], player: Player) -> Result<Vec<Play>> {
    let mut plays = Vec::new();
    for (index, &from) in parts.iter().enumerate().filter(|(index, part)| !parts[..*index].contains(part)) {
        if from.options(player).nth(MOST_OPTIONS).is_some() {
            return Err(Error::limit(format!("an explanation goes through at most {MOST_OPTIONS} options of a game")));
        }
        let leaves = |to| [&parts[..index], &[to], &parts[index + 1..]].concat();
        plays.extend(from.options(player).map(|to| Play { from, to, leaves: leaves(to) }));
    }
    Ok(plays)
}
