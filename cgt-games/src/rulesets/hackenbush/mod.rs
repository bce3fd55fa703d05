//! Hackenbush: Left cuts a blue edge, Right a red one, and either a green one. What no longer reaches the ground falls.

mod blocks;
mod picture;
mod routes;
mod solve;
mod stalk;
mod worth;

use cgt_core::{Error, Player};

use self::picture::Picture;
pub use self::routes::{Route, StalkCheck, StalkRoutes, check_stalks};
pub use self::stalk::Stalk;
use crate::Position;
use crate::equipment::colour::Colour;

/// A stalk from the ground up, such as `"BRRG"`, or a graph whose ground is vertex 0, such as `"0-1:B 1-2:R 0-2:G"`.
pub fn hackenbush(text: &str) -> Result<Position, Error> {
    // The digits 1 and 0 are colours too, so only punctuation or a mixture shows a list of edges.
    let has_columns = text.trim().contains(|c: char| c.is_whitespace() || c == ',');
    let is_table = has_columns
        && text.contains(|c: char| c.is_ascii_digit())
        && text.contains(|c: char| c.is_alphabetic() || ('2'..='9').contains(&c));
    if is_table || text.contains([':', '-', '–', '−', '#']) {
        Picture::parse(text).map(Position::new)
    } else {
        text.parse::<Stalk>().map(Position::from)
    }
}

fn rule(player: Player) -> String {
    format!("{player} cuts a {} or green edge, and whatever it held up falls.", Colour::of(player).name())
}

fn wrong_colour(edge: impl std::fmt::Display, player: Player) -> Error {
    let [own, other] = [player, player.opponent()].map(|player| Colour::of(player).name());
    Error::Invalid(format!("Edge {edge} is {other}, and {player} cuts only {own} or green edges."))
}

#[cfg(test)]
mod tests;
