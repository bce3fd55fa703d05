//! Thermal dissociation: a game is its mean plus infinitesimals, each heated by a temperature of its own.
//!
//! Cooled by exactly its temperature, a game is its mean plus the first of them. With that heated and taken away, what
//! is left is colder (Norton).

use std::collections::BTreeMap;

use cgt_core::{Dyadic, Error, Game, checkpoint};

use super::walls::Walls;

/// The games that are still to be dissociated, by temperature.
type Waiting = BTreeMap<Dyadic, Vec<Game>>;

/// The dissociation of a sum. Only infinitesimals of one temperature are ever added.
pub(super) fn of(values: &[Game]) -> Result<Vec<(Dyadic, Game)>, Error> {
    let (mut waiting, mut particles) = (Waiting::new(), Vec::new());
    values.iter().try_for_each(|&value| wait(&mut waiting, value))?;
    while let Some((temperature, games)) = waiting.pop_last() {
        let (heat, mut total) = (Game::from(temperature.clone()), Game::ZERO);
        for game in games {
            checkpoint();
            let frozen = game.freeze();
            let particle = frozen - Game::from(frozen.stop(cgt_core::Player::Left));
            let heated = particle.heat(heat)?;
            wait(&mut waiting, game - heated)?;
            // Heating all-small games is a Norton product, and so is linear. For others the difference is only colder.
            if total != Game::ZERO && !(total.is_all_small() && particle.is_all_small()) {
                wait(&mut waiting, total.heat(heat)? + heated - (total + particle).heat(heat)?)?;
            }
            total += particle;
        }
        particles.extend((total != Game::ZERO).then_some((temperature, total)));
    }
    Ok(particles)
}

fn wait(waiting: &mut Waiting, game: Game) -> Result<(), Error> {
    if !game.is_number() {
        waiting.entry(Walls::of(game)?.temperature.clone()).or_default().push(game);
    }
    Ok(())
}
