//! How the weights of a game's options give its atomic weight.

use std::cmp::Ordering;

use cgt_core::internal::recursive_weight;
use cgt_core::{Game, Player};
use serde_json::json;

use super::calculation::Working;
use super::{Pen, listed, player_name};
use crate::Result;

pub(super) const RULE: &str = "\
The atomic weight of a game is {w(GL) - 2 | w(GR) + 2}, where w is the weight of an option.
If that is an integer, comparing the game with a remote star chooses among the integers that fit.";

pub(super) fn working(game: Game, pen: Pen) -> Result<Working> {
    let weight = pen.game(recursive_weight(game))?;
    let mut facts = json!({"game": pen.game(game)?, "weight": weight});
    if game.is_number() {
        return Ok(Working { lines: vec!["A number weighs 0.".into()], facts });
    }
    let (mut lines, mut sides) = (Vec::new(), [Vec::new(), Vec::new()]);
    for player in Player::BOTH {
        let (mut phrases, mut options) = (Vec::new(), Vec::new());
        for option in game.options(player) {
            let own = recursive_weight(option);
            let (name, own_name) = (pen.game(option)?, pen.game(own)?);
            phrases.push(format!("{name} weighs {own_name}"));
            options.push(json!({"option": name, "weight": own_name}));
            let shifted = own - player.favour(Game::from(2));
            if !sides[player].contains(&shifted) {
                sides[player].push(shifted);
            }
        }
        lines.push(format!("{player}'s option {}.", listed(&phrases)));
        facts[player_name(player)] = options.into();
    }
    // The rule also weighs followers that have no atomic weight of their own.
    let noun = if game.is_infinitesimal() { "atomic weight" } else { "weight that it counts for here" };
    let plain = Game::new(sides[0].iter().copied(), sides[1].iter().copied());
    let (braces, name) = (pen.braces(&sides)?, pen.game(plain)?);
    let formula = if braces == name { name.clone() } else { format!("{braces} = {name}") };
    facts["formula"] = name.into();
    if !plain.is_integer() {
        lines.push(format!("The rule gives {formula}. That is no integer, so the {noun} is {weight}."));
        return Ok(Working { lines, facts });
    }
    lines.push(format!("The rule gives {formula}, which is an integer."));
    let bounds = |player: Player| Ok::<_, crate::Error>(listed(&pen.games(&sides[player])?));
    let (relation, choice) = match game.compare_with_remote_star() {
        None => ("||", format!("is confused with a remote star, so the {noun} is")),
        Some(Ordering::Greater) => (
            ">",
            format!(
                "exceeds a remote star, so take the greatest integer below or confused with {}. The {noun} is",
                bounds(Player::Right)?
            ),
        ),
        Some(_) => (
            "<",
            format!(
                "is less than a remote star, so take the least integer above or confused with {}. The {noun} is",
                bounds(Player::Left)?
            ),
        ),
    };
    lines.push(format!("The game {choice} {weight}."));
    facts["remote_star"] = relation.into();
    Ok(Working { lines, facts })
}
