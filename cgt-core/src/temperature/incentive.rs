//! Incentives: what a move gains for the one who makes it, `GL - G` or `G - GR`.

use crate::{Error, Game, Player, checkpoint, sort};

impl Game {
    /// The incentives of both players that no other one exceeds, sorted.
    pub fn incentives(self) -> Result<Vec<Game>, Error> {
        let [left, right] = Player::BOTH.map(|player| self.incentives_of(player));
        let sides = [left?, right?];
        if sides[0] == sides[1] {
            let [both, _] = sides;
            return Ok(both);
        }
        let is_exceeded = |incentive: Game, rivals: &[Game]| {
            checkpoint();
            rivals.iter().any(|&rival| incentive < rival)
        };
        let unbeaten = |player: Player| {
            let rivals = &sides[player.opponent()];
            sides[player].iter().copied().filter(move |&incentive| !is_exceeded(incentive, rivals))
        };
        let mut incentives: Vec<Game> = Player::BOTH.into_iter().flat_map(unbeaten).collect();
        sort(&mut incentives);
        incentives.dedup();
        Ok(incentives)
    }

    /// The incentive of each of the player's canonical options, sorted.
    pub fn incentives_of(self, player: Player) -> Result<Vec<Game>, Error> {
        let mut incentives = self.listed_options(player)?;
        for option in &mut incentives {
            checkpoint();
            *option = player.favour(*option - self);
        }
        sort(&mut incentives);
        Ok(incentives)
    }
}
