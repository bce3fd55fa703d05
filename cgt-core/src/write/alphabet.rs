//! The symbols of each style, and the spelling of numbers, ups and nimbers in them.

use num_bigint::BigUint;
use num_traits::{Signed, ToPrimitive, Zero};

use super::Style;
use super::layout::Piece::{self, Small, Symbol};
use crate::{ClosedForm, Dyadic, Player};

/// A pair is Left's symbol and Right's, or what goes before something and after it.
pub(super) struct Alphabet {
    pub(super) braces: [&'static str; 2],
    /// Runs of one bar, two bars and so on.
    pub(super) bars: [&'static str; 4],
    pub(super) plus_minus: &'static str,
    /// The brackets round several options of a switch.
    pub(super) switch: [&'static str; 2],
    pub(super) tiny: [&'static str; 2],
    /// The brackets round every subscript, in a style that always has them.
    pub(super) subscript: Option<[&'static str; 2]>,
    pub(super) star: &'static str,
    minus: &'static str,
    fraction: [&'static str; 3],
    arrow: [&'static str; 2],
    double_arrow: [&'static str; 2],
    /// The brackets round the exponent of a power of up, unless it is in raised digits.
    power: Option<[&'static str; 2]>,
    power_sum: [&'static str; 2],
}

const ASCII: Alphabet = Alphabet {
    braces: ["{", "}"],
    bars: ["|", "||", "|||", "||||"],
    plus_minus: "+-",
    switch: ["{", "}"],
    tiny: ["Tiny", "Miny"],
    subscript: Some(["(", ")"]),
    star: "*",
    minus: "-",
    fraction: ["", "/", ""],
    arrow: ["^", "v"],
    double_arrow: ["^^", "vv"],
    power: Some(["<", ">"]),
    power_sum: ["[", "]"],
};

const UNICODE: Alphabet = Alphabet {
    bars: ["|", "‖", "|||", "||||"],
    plus_minus: "±",
    switch: ["(", ")"],
    tiny: ["⧾", "⧿"],
    subscript: None,
    star: "∗",
    minus: "−",
    arrow: ["↑", "↓"],
    double_arrow: ["⇑", "⇓"],
    power: None,
    ..ASCII
};

/// The groups keep TeX from spacing stars and arrows as operators.
const LATEX: Alphabet = Alphabet {
    braces: [r"\{", r"\}"],
    bars: [r" \mid ", r" \parallel ", r" \mid\mid\mid ", r" \mid\mid\mid\mid "],
    plus_minus: r"\pm",
    switch: ["(", ")"],
    tiny: [r"\mathord{+}", r"\mathord{-}"],
    subscript: Some(["_{", "}"]),
    star: r"{\ast}",
    minus: "-",
    fraction: [r"\frac{", "}{", "}"],
    arrow: [r"{\uparrow}", r"{\downarrow}"],
    double_arrow: [r"{\Uparrow}", r"{\Downarrow}"],
    power: Some(["^{", "}"]),
    power_sum: ["^{[", "]}"],
};

impl Alphabet {
    pub(super) fn of(style: Style) -> &'static Alphabet {
        match style {
            Style::Plain | Style::Compact | Style::Shared => &ASCII,
            Style::Unicode => &UNICODE,
            Style::Latex => &LATEX,
        }
    }

    pub(super) fn closed(&self, ClosedForm { number, ups, nimber }: &ClosedForm, pieces: &mut Vec<Piece>) {
        if ups.is_zero() && nimber.is_zero() && *number == Dyadic::ZERO {
            return pieces.push(Small(0));
        }
        self.leading_number(number, pieces);
        let player = if ups.is_negative() { Player::Right } else { Player::Left };
        match ups.magnitude().to_u8() {
            Some(0) => {}
            Some(1) => pieces.push(Symbol(self.arrow[player])),
            Some(2) => pieces.push(Symbol(self.double_arrow[player])),
            _ => pieces.extend([Symbol(self.arrow[player]), digits(ups.magnitude())]),
        }
        match nimber.to_u8() {
            Some(0) => {}
            Some(1) => pieces.push(Symbol(self.star)),
            _ => pieces.extend([Symbol(self.star), digits(nimber)]),
        }
    }

    /// A number before an infinitesimal, where zero is left out.
    pub(super) fn leading_number(&self, number: &Dyadic, pieces: &mut Vec<Piece>) {
        if *number == Dyadic::ZERO {
            return;
        }
        let numerator = number.numerator();
        if numerator.is_negative() {
            pieces.push(Symbol(self.minus));
        }
        let top = digits(numerator.magnitude());
        let bottom = match number.exponent() {
            0 => return pieces.push(top),
            exponent @ 1..64 => Small(1 << exponent),
            exponent => Piece::Big(BigUint::from(1u8) << exponent),
        };
        let [before, between, after] = self.fraction.map(Symbol);
        pieces.extend([before, top, between, bottom, after]);
    }

    /// The player's `^<exponent>`, or `^[exponent]` if it is a sum.
    pub(super) fn power(&self, player: Player, exponent: u64, is_sum: bool, pieces: &mut Vec<Piece>) {
        const RAISED: [&str; 10] = ["⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"];
        pieces.push(Symbol(self.arrow[player]));
        match if is_sum { Some(self.power_sum) } else { self.power } {
            Some([before, after]) => pieces.extend([Symbol(before), Small(exponent), Symbol(after)]),
            None => pieces.extend(exponent.to_string().bytes().map(|digit| Symbol(RAISED[usize::from(digit - b'0')]))),
        }
    }
}

fn digits(number: &BigUint) -> Piece {
    number.to_u64().map_or_else(|| Piece::Big(number.clone()), Small)
}
