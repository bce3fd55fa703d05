//! The compound thermograph of a sum, which thermostrat reads.

use std::fmt;

use cgt_core::{Breakpoint, Dyadic, Error, Game, Player};

use super::walls::{Corner, Line, Walls};

/// For Left, its right wall is the sum of the parts' right walls, and its left wall stands off from that by the
/// greatest width of any one part. For Right the sides are swapped. The two meet at the highest temperature.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompoundThermograph {
    player: Player,
    walls: [Line; 2],
    temperature: Dyadic,
}

impl CompoundThermograph {
    pub(super) fn of(values: &[Game], player: Player) -> Result<CompoundThermograph, Error> {
        let parts = values.iter().map(|&value| Walls::of(value)).collect::<Result<Vec<_>, _>>()?;
        let far = Line::sum(&Vec::from_iter(parts.iter().map(|walls| &walls.stops[player.opponent()])));
        let widest = parts.iter().fold(Line::sum(&[]), |widest, walls| widest.max(&walls.width));
        let near = Line::sum(&[&far, &widest.favour(player)]);
        let temperature = parts.iter().map(|walls| walls.temperature.clone()).max().unwrap_or_default();
        Ok(CompoundThermograph {
            player,
            walls: if player == Player::Left { [near, far] } else { [far, near] },
            temperature,
        })
    }

    /// Whose it is.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The highest temperature of any part, or 0.
    pub fn temperature(&self) -> &Dyadic {
        &self.temperature
    }

    /// The value at the mast, which is the sum of the means.
    pub fn mean(&self) -> Dyadic {
        self.walls[0].at(&self.temperature)
    }

    /// A wall from temperature 0 up to the foot of the mast. It is straight between these points.
    pub fn wall(&self, side: Player) -> Vec<Breakpoint> {
        let below = self.walls[side].corners().iter().filter(|corner| corner.tax < self.temperature);
        let points = below.map(|corner| (&corner.tax, corner.value.clone())).chain([(&self.temperature, self.mean())]);
        points.map(|(tax, value)| Breakpoint { temperature: tax.to_rational(), value: value.to_rational() }).collect()
    }

    /// The least temperature at which its player's wall reaches furthest, and the value there. Thermostrat plays at
    /// that temperature, and is sure of that score if it starts.
    pub fn peak(&self) -> (Dyadic, Dyadic) {
        let corners = self.walls[self.player].corners().iter().rev();
        let peak = corners.max_by_key(|corner| self.player.favour(corner.value.clone())).expect("a line has a corner");
        (peak.tax.clone(), peak.value.clone())
    }

    /// What thermostrat is sure of if the opponent starts: the best point of the other wall, less the tax there.
    pub(super) fn score_moving_second(&self) -> Dyadic {
        let taxed = |corner: &Corner| &self.player.favour(corner.value.clone()) - &corner.tax;
        self.player.favour(self.walls[self.player.opponent()].corners().iter().map(taxed).max().unwrap_or_default())
    }
}

impl fmt::Display for CompoundThermograph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (tax, score) = self.peak();
        write!(f, "{} is sure of {score}, at t={tax}; mean {}", self.player, self.mean())?;
        for side in Player::BOTH {
            write!(f, "; {} wall", ["left", "right"][side])?;
            for (index, Breakpoint { temperature, value }) in self.wall(side).iter().enumerate() {
                write!(f, "{} {value} at t={temperature}", if index == 0 { "" } else { "," })?;
            }
        }
        Ok(())
    }
}
