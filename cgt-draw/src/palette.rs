//! Colours and pens. The hues are Okabe and Ito's, and no two things are told apart by hue alone.

use cgt_core::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour {
    pub name: &'static str,
    /// As `0xRRGGBB`.
    pub rgb: u32,
}

pub(crate) const INK: Colour = Colour { name: "ink", rgb: 0x1a1a1a };
pub(crate) const PAPER: Colour = Colour { name: "paper", rgb: 0xffffff };
pub(crate) const GREY: Colour = Colour { name: "grey", rgb: 0x666666 };
pub(crate) const FAINT: Colour = Colour { name: "faint", rgb: 0xc8c8c8 };
pub(crate) const BLUE: Colour = Colour { name: "blue", rgb: 0x0072b2 };
pub(crate) const RED: Colour = Colour { name: "red", rgb: 0xd55e00 };
pub(crate) const GREEN: Colour = Colour { name: "green", rgb: 0x009e73 };
pub(crate) const PURPLE: Colour = Colour { name: "purple", rgb: 0xcc79a7 };
pub(crate) const ORANGE: Colour = Colour { name: "orange", rgb: 0xe69f00 };
pub(crate) const PALE_RED: Colour = Colour { name: "palered", rgb: 0xfbe3d0 };
pub(crate) const PALE_GREEN: Colour = Colour { name: "palegreen", rgb: 0x8fd4c0 };

/// How a line is drawn. Its ends and corners are round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub colour: Colour,
    pub width: f64,
    /// Lengths on and off by turns, or none for a solid line.
    pub dashes: &'static [f64],
}

pub(crate) const DASHED: &[f64] = &[6.0, 4.5];
pub(crate) const DOTTED: &[f64] = &[0.5, 4.0];

impl Pen {
    pub const fn new(colour: Colour, width: f64) -> Pen {
        Pen { colour, width, dashes: &[] }
    }

    pub const fn dashed(self, dashes: &'static [f64]) -> Pen {
        Pen { dashes, ..self }
    }
}

/// The colours of a box with a label in it.
#[derive(Clone, Copy)]
pub(crate) struct Livery {
    pub fill: Colour,
    pub rim: Colour,
    pub text: Colour,
}

impl Livery {
    pub const PLAIN: Livery = Livery { fill: PAPER, rim: INK, text: INK };

    /// Left's things are dark, Right's pale, and either's in between.
    pub fn of(owner: Option<Player>) -> Livery {
        match owner {
            Some(Player::Left) => Livery { fill: BLUE, rim: BLUE, text: PAPER },
            Some(Player::Right) => Livery { fill: PALE_RED, rim: RED, text: INK },
            None => Livery { fill: PALE_GREEN, rim: GREEN, text: INK },
        }
    }
}
