//! Writing values.

use std::fmt;

use num_traits::{Signed, ToPrimitive, Zero};

use crate::{ClosedForm, Dyadic, Game, Player, recurse};

impl fmt::Display for ClosedForm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ClosedForm { number, ups, nimber } = self;
        if *number != Dyadic::ZERO || (ups.is_zero() && nimber.is_zero()) {
            write!(f, "{number}")?;
        }
        let arrow = if ups.is_negative() { "v" } else { "^" };
        match ups.magnitude().to_usize() {
            Some(count @ 0..=2) => f.write_str(&arrow.repeat(count))?,
            _ => write!(f, "{arrow}{}", ups.magnitude())?,
        }
        match nimber.to_usize() {
            Some(count @ 0..=1) => f.write_str(&"*".repeat(count)),
            _ => write!(f, "*{nimber}"),
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(closed) = self.closed_form() {
            return closed.fmt(f);
        }
        for player in Player::BOTH {
            f.write_str(["{", "|"][player])?;
            for (index, option) in self.options(player).enumerate() {
                f.write_str(if index == 0 { "" } else { "," })?;
                recurse(|| option.fmt(f))?;
            }
        }
        f.write_str("}")
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
