//! The walls of thermographs from temperature 0 up, as functions that can be added.

use std::cmp::Reverse;
use std::sync::Arc;

use cgt_core::{Dyadic, Error, Game, Memo, Player, checkpoint};

/// Where a straight piece of a line starts, and its slope.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Corner {
    pub tax: Dyadic,
    pub value: Dyadic,
    slope: i64,
}

/// A continuous function of the tax, made of straight pieces. The first starts at 0, and the last is constant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line(Vec<Corner>);

impl Line {
    /// The line of these pieces, of which those that go straight on are dropped.
    fn new(mut corners: Vec<Corner>) -> Line {
        corners.dedup_by_key(|corner| corner.slope);
        Line(corners)
    }

    fn constant(value: Dyadic) -> Line {
        Line(vec![Corner { tax: Dyadic::ZERO, value, slope: 0 }])
    }

    pub fn corners(&self) -> &[Corner] {
        &self.0
    }

    /// The line as it goes on from `tax`.
    fn onward(&self, tax: &Dyadic) -> Corner {
        let last = &self.0[self.0.partition_point(|corner| corner.tax <= *tax) - 1];
        Corner {
            tax: tax.clone(),
            value: &last.value + &(Dyadic::from(last.slope) * (tax - &last.tax)),
            slope: last.slope,
        }
    }

    pub fn at(&self, tax: &Dyadic) -> Dyadic {
        self.onward(tax).value
    }

    /// Itself for Left, and its negative for Right.
    pub fn favour(&self, player: Player) -> Line {
        let signed = |corner: &Corner| Corner {
            tax: corner.tax.clone(),
            value: player.favour(corner.value.clone()),
            slope: player.favour(corner.slope),
        };
        Line(self.0.iter().map(signed).collect())
    }

    pub fn sum(lines: &[&Line]) -> Line {
        let (mut start, mut bends) = (Corner { tax: Dyadic::ZERO, value: Dyadic::ZERO, slope: 0 }, Vec::new());
        for line in lines {
            checkpoint();
            (start.value, start.slope) = (&start.value + &line.0[0].value, start.slope + line.0[0].slope);
            bends.extend(line.0.windows(2).map(|pair| (&pair[1].tax, pair[1].slope - pair[0].slope)));
        }
        bends.sort();
        let mut total = Line(vec![start]);
        for bends in bends.chunk_by(|a, b| a.0 == b.0) {
            let mut corner = total.onward(bends[0].0);
            corner.slope += bends.iter().map(|(_, change)| change).sum::<i64>();
            total.0.push(corner);
        }
        Line::new(total.0)
    }

    /// The greater of two lines whose slopes never differ by more than 2.
    pub fn max(&self, other: &Line) -> Line {
        checkpoint();
        let mut taxes: Vec<_> = self.0.iter().chain(&other.0).map(|corner| &corner.tax).collect();
        taxes.sort();
        taxes.dedup();
        let mut corners = Vec::new();
        for (place, &tax) in taxes.iter().enumerate() {
            let mut pair = [(self.onward(tax), self), (other.onward(tax), other)];
            pair.sort_by(|(a, _), (b, _)| (&a.value, a.slope).cmp(&(&b.value, b.slope)));
            let [(lower, line_below), (upper, _)] = pair;
            let (lead, gain) = (&upper.value - &lower.value, lower.slope - upper.slope);
            let crossing = tax + &if gain == 2 { lead.half() } else { lead };
            corners.push(upper);
            if gain > 0 && taxes.get(place + 1).is_some_and(|&next| crossing < *next) {
                corners.push(line_below.onward(&crossing));
            }
        }
        Line::new(corners)
    }
}

/// The two stops of a game cooled by each tax.
pub(super) struct Walls {
    pub stops: [Line; 2],
    /// How far apart they are.
    pub width: Line,
    /// 0 if the game is not hot.
    pub temperature: Dyadic,
}

impl Walls {
    pub fn of(game: Game) -> Result<Arc<Walls>, Error> {
        static WALLS: Memo<Game, Arc<Walls>> = Memo::new();
        WALLS.try_get_or(game, || {
            let thermograph = game.is_hot().then(|| game.thermograph()).transpose()?;
            let dyadic = |number| Dyadic::from_rational(&number).expect("a short game's thermograph is dyadic");
            let stops = Player::BOTH.map(|player| {
                let Some(thermograph) = &thermograph else { return Line::constant(game.stop(player)) };
                let mut corners = Line::constant(game.stop(player)).0;
                for point in thermograph.wall(player) {
                    let (tax, value) = (dyadic(point.temperature), dyadic(point.value));
                    if let Some(last) = corners.last_mut().filter(|_| tax > Dyadic::ZERO) {
                        last.slope = value.cmp(&last.value) as i64;
                        corners.push(Corner { tax, value, slope: 0 });
                    }
                }
                Line::new(corners)
            });
            let width = Line::sum(&[&stops[0], &stops[1].favour(Player::Right)]);
            let temperature = thermograph.map_or(Dyadic::ZERO, |thermograph| dyadic(thermograph.temperature()));
            Ok(Arc::new(Walls { stops, width, temperature }))
        })
    }

    /// What `player` gets by moving to this game, before the tax on that move and in the player's favour.
    pub fn worth_to(&self, player: Player, tax: &Dyadic) -> Dyadic {
        player.favour(self.stops[player.opponent()].at(tax))
    }
}

pub(super) fn highest_temperature(values: &[Game]) -> Result<Dyadic, Error> {
    values.iter().try_fold(Dyadic::ZERO, |highest, &value| Ok(highest.max(Walls::of(value)?.temperature.clone())))
}

/// The player's canonical options, with the orthodox ones at `tax` first. Among equals, the best with no tax leads.
pub(super) fn options_from_the_best(game: Game, player: Player, tax: &Dyadic) -> Result<Vec<Game>, Error> {
    let mut ranked = Vec::new();
    for option in game.listed_options(player)? {
        let walls = Walls::of(option)?;
        ranked.push((Reverse([tax, &Dyadic::ZERO].map(|tax| walls.worth_to(player, tax))), option));
    }
    ranked.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(ranked.into_iter().map(|(_, option)| option).collect())
}
