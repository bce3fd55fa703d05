//! How the walls of a game's options give its temperature and its mean.

use cgt_core::{Game, Player};
use num_rational::BigRational;
use num_traits::{Signed, Zero};
use serde_json::json;

use super::calculation::Working;
use super::{Pen, player_name};
use crate::Result;

pub(super) const RULE: &str = "\
Tax every move by t. A game's left wall is its score when Left starts, and its right wall when Right does.
The temperature is the least t at which the two meet, and from there on both stay at the mean.";

/// A stretch on which a wall is `constant + slope * t`. It lasts until the next begins.
struct Stretch {
    from: BigRational,
    constant: BigRational,
    slope: i8,
}

/// The player's wall from temperature 0 up.
fn wall(game: Game, player: Player) -> Result<Vec<Stretch>> {
    let mut points = vec![(BigRational::zero(), game.stop(player).to_rational())];
    if game.is_hot() {
        let corners = game.thermograph()?.wall(player).into_iter().filter(|corner| corner.temperature.is_positive());
        points.extend(corners.map(|corner| (corner.temperature, corner.value)));
    }
    let stretch = |(place, (from, value)): (usize, &(BigRational, BigRational))| {
        let slope = points.get(place + 1).map_or(0, |(_, next)| next.cmp(value) as i8);
        Stretch { from: from.clone(), constant: value - from * BigRational::from_integer(slope.into()), slope }
    };
    let mut stretches: Vec<_> = points.iter().enumerate().map(stretch).collect();
    stretches.dedup_by_key(|stretch| stretch.slope);
    Ok(stretches)
}

/// As in `4 - t up to t = 1, then 3`.
fn formula(stretches: &[Stretch]) -> String {
    let piece = |(place, Stretch { constant, slope, .. }): (usize, &Stretch)| {
        let line = match (slope, constant.is_zero()) {
            (0, _) => constant.to_string(),
            (1, true) => "t".into(),
            (_, true) => "-t".into(),
            (_, false) => format!("{constant} {} t", if *slope > 0 { '+' } else { '-' }),
        };
        stretches.get(place + 1).map_or_else(|| line.clone(), |next| format!("{line} up to t = {}", next.from))
    };
    Vec::from_iter(stretches.iter().enumerate().map(piece)).join(", then ")
}

pub(super) fn working(game: Game, pen: Pen) -> Result<Working> {
    let (mean, temperature) = (game.mean(), game.temperature());
    let mut facts = json!({"game": pen.game(game)?, "mean": mean.to_string(), "temperature": temperature.to_string()});
    if !game.is_hot() {
        let line = match game.as_number() {
            Some(_) if game.is_integer() => {
                "It is an integer, so it is its own mean, and by convention its temperature is -1.".into()
            }
            Some(number) => format!(
                "It is a number, so it is its own mean. A move in it loses {}, so its temperature is {temperature}.",
                cgt_core::Dyadic::new(1, number.exponent())
            ),
            None => format!(
                "Both its stops are {mean}, so the walls meet with no tax. It is no number, so its temperature is 0 and its mean {mean}."
            ),
        };
        return Ok(Working { lines: vec![line], facts });
    }
    let mut lines = Vec::new();
    for player in Player::BOTH {
        let (side, other_side) = (player_name(player), player_name(player.opponent()));
        let mut options = Vec::new();
        for option in game.options(player) {
            let (name, mut stretches) = (pen.game(option)?, wall(option, player.opponent())?);
            let reply = formula(&stretches);
            stretches.iter_mut().for_each(|stretch| stretch.slope -= player.favour(1));
            let (taxed, what) = (
                formula(&stretches),
                match option {
                    _ if option.is_number() => "a number".to_owned(),
                    _ if option.is_hot() => format!("whose {other_side} wall is {reply}"),
                    _ => format!("whose stops are both {reply}"),
                },
            );
            lines.push(format!("{player} can move to {name}, {what}. After the tax that is {taxed}."));
            options.push(json!({"option": name, "wall": reply, "taxed": taxed}));
        }
        let mut best = wall(game, player)?;
        facts[format!("{side}_wall")] = formula(&best).into();
        if options.len() > 1 {
            best.retain(|stretch| stretch.from < temperature);
            lines.push(format!("{player} takes the {} of these: {}.", ["greatest", "least"][player], formula(&best)));
        }
        facts[side] = options.into();
    }
    let below = |player| -> Result<String> {
        let stretches = wall(game, player)?;
        let last = stretches.iter().rposition(|stretch| stretch.from < temperature).unwrap_or(0);
        Ok(formula(&stretches[last..=last]))
    };
    lines.push(format!(
        "The walls meet where {} = {}. So the temperature is {temperature}, and the mean is {mean}.",
        below(Player::Left)?,
        below(Player::Right)?
    ));
    Ok(Working { lines, facts })
}
