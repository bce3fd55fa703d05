//! Recognising the stoppers that the books name, each plus a number.

use cgt_core::{Game, Player, Style};
use num_traits::Zero;

use super::layout::word;
use crate::Loopy;
use crate::side::{Side, Stop};

/// What a stopper is, apart from a number added to it. Left's is the positive one.
pub(super) enum Name {
    On(Player),
    Over(Player),
    /// `^[on]` if it is a sum, or else `^<on>`; plus a nimber.
    Power {
        player: Player,
        is_sum: bool,
        nimber: Game,
    },
    /// `{0||0|-G}`, for a `G` that is at least `over`.
    Tiny {
        player: Player,
        subscript: Side,
    },
}

/// The name of a loopy stopper, and the number that is added to it.
pub(super) fn of(side: &Side, style: Style) -> Option<(Game, Name)> {
    let sign = |nudge: i8| if nudge > 0 { Player::Left } else { Player::Right };
    match (side.as_pseudonumber(), side.stops()?) {
        (Some(Stop::On), _) => Some((Game::ZERO, Name::On(Player::Left))),
        (Some(Stop::Off), _) => Some((Game::ZERO, Name::On(Player::Right))),
        (Some(Stop::At(number, nudge)), _) => Some((number, Name::Over(sign(nudge)))),
        (None, [stop @ Stop::At(number, 0), other]) if stop == other => {
            let tiny = |player| tiny(side, number, player).filter(|_| super::is_compact(style));
            Player::BOTH
                .into_iter()
                .find_map(|player| power(side, number, player).or_else(|| tiny(player)))
                .map(|name| (number, name))
        }
        _ => None,
    }
}

/// A power is guessed from the opponent's options, and then checked by adding it up.
fn power(side: &Side, number: Game, player: Player) -> Option<Name> {
    let component = side.component().filter(|component| component.height <= 1 && component.is_plumtree)?;
    let is_sum = component.height == 0;
    let holder = if is_sum { side.clone() } else { side.loopy_options(player.opponent()).pop()? };
    let heaps = Player::BOTH.into_iter().flat_map(|mover| holder.loopy_options(mover));
    let heaps: Vec<_> = heaps.filter_map(|option| (option.as_short()? - number).as_nimber()).collect();
    let power = player.favour(if is_sum { Loopy::upon() } else { Loopy::up_onth().ok()? });
    let largest = heaps.into_iter().max()?;
    let guesses = [&largest + 1u8, &largest ^ num_bigint::BigUint::from(1u8), largest];
    let mut nimbers = [Game::ZERO, Game::STAR]
        .into_iter()
        .chain(guesses.into_iter().filter(|heap| !heap.is_zero()).map(Game::nimber));
    let is_right = |nimber: &Game| power.plus(&(number + *nimber).into()).is_ok_and(|sum| sum.0[0] == *side);
    nimbers.find(is_right).map(|nimber| Name::Power { player, is_sum, nimber })
}

fn tiny(side: &Side, number: Game, player: Player) -> Option<Name> {
    let follow_up = |side: &Side| {
        let [other] = <[Side; 1]>::try_from(side.loopy_options(player.opponent())).ok()?;
        (side.loopy_options(player) == [Side::Short(number)]).then_some(other)
    };
    let last = follow_up(&follow_up(side)?)?;
    // A cycle through all three has no name.
    last.component().filter(|below| side.component().is_some_and(|own| below.height < own.height))?;
    let last = last.translated(-number);
    let subscript = if player == Player::Left { last.negative() } else { last };
    (subscript.stops()?[Player::Right] > Stop::At(Game::ZERO, 0)).then_some(Name::Tiny { player, subscript })
}

impl Name {
    /// Its text. `subscript` is that of a tiny's subscript.
    pub(super) fn text(&self, style: Style, subscript: &str) -> String {
        let pick = |ascii: &'static str, unicode: &'static str, latex: &'static str| match style {
            Style::Unicode => unicode,
            Style::Latex => latex,
            _ => ascii,
        };
        match *self {
            Name::On(player) => word(["on", "off"][player], style),
            Name::Over(player) => word(["over", "under"][player], style),
            Name::Power { player, is_sum, nimber } => {
                let arrow = [pick("^", "↑", r"{\uparrow}"), pick("v", "↓", r"{\downarrow}")][player];
                let power = if is_sum {
                    pick("[on]", "[on]", r"^{[\mathbf{on}]}")
                } else {
                    pick("<on>", "ᵒⁿ", r"^{\mathbf{on}}")
                };
                let star =
                    if nimber == Game::ZERO { String::new() } else { nimber.text_prefix(unshared(style), usize::MAX) };
                format!("{arrow}{power}{star}")
            }
            Name::Tiny { player, .. } => {
                let sign = [pick("Tiny(", "⧾(", r"\mathord{+}_{"), pick("Miny(", "⧿(", r"\mathord{-}_{")][player];
                format!("{sign}{subscript}{}", pick(")", ")", "}"))
            }
        }
    }
}

pub(super) fn unshared(style: Style) -> Style {
    if style == Style::Shared { Style::Plain } else { style }
}
