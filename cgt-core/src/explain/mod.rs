//! Why an answer is right, as data. The engine never comes this way: these work an answer out again, slowly.

mod difference;
mod simplification;

pub use self::difference::{Difference, Opening, Play};
pub use self::simplification::{Simplification, Step};
use crate::{Error, Game, Player};

/// More options than this on one side would make a list that nobody reads.
const MOST_OPTIONS: usize = 200;

fn check_options(count: usize) -> Result<(), Error> {
    if count > MOST_OPTIONS {
        return Err(Error::Limit(format!("an explanation follows at most {MOST_OPTIONS} options of one player")));
    }
    Ok(())
}

fn few_options(game: Game, player: Player) -> Result<Vec<Game>, Error> {
    let options: Vec<Game> = game.options(player).take(MOST_OPTIONS + 1).collect();
    check_options(options.len()).map(|()| options)
}
