//! The text of a value, which reads back in every style.

use std::fmt;

use cgt_core::{Dyadic, Error, Game, Style};
use num_rational::BigRational;
use num_traits::{One, Signed};

use crate::sum::{Sum, Term};
use crate::{Ordinal, Surreal, Transfinite};

struct Alphabet {
    omega: &'static str,
    star: &'static str,
    times: &'static str,
    /// The sign of a first term.
    negative: &'static str,
    /// The signs between terms: plus, then minus.
    signs: [&'static str; 2],
    is_latex: bool,
}

/// A star with no spaces would be a nimber.
const ASCII: Alphabet =
    Alphabet { omega: "omega", star: "*", times: " * ", negative: "-", signs: [" + ", " - "], is_latex: false };

const UNICODE: Alphabet =
    Alphabet { omega: "ω", star: "∗", times: "×", negative: "−", signs: ["+", "−"], ..ASCII };

const LATEX: Alphabet =
    Alphabet { omega: r"\omega", star: r"{\ast}", times: r"\cdot ", negative: "-", signs: ["+", "-"], is_latex: true };

/// Whether it is written with no operator outside an exponent.
fn is_bare(sum: &Sum) -> bool {
    matches!(sum.terms(), [term] if term.exponent.is_zero() || term.coefficient.is_one())
}

impl Alphabet {
    fn sum(&self, sum: &Sum) -> String {
        let mut text = String::from(if sum.is_zero() { "0" } else { "" });
        for Term { exponent, coefficient } in sum.terms() {
            let signs = if text.is_empty() { ["", self.negative] } else { self.signs };
            text += signs[usize::from(coefficient.is_negative())];
            text += &match coefficient.magnitude() {
                count if exponent.is_zero() => count.to_string(),
                count if count.is_one() => self.power(exponent),
                count => format!("{}{}{count}", self.power(exponent), self.times),
            };
        }
        text
    }

    fn power(&self, exponent: &Sum) -> String {
        match exponent {
            _ if exponent.is_one() => self.omega.into(),
            _ if self.is_latex => format!("{}^{{{}}}", self.omega, self.sum(exponent)),
            _ => format!("{}^{}", self.omega, self.enclosed(exponent, is_bare(exponent))),
        }
    }

    fn enclosed(&self, sum: &Sum, is_bare: bool) -> String {
        if is_bare { self.sum(sum) } else { format!("({})", self.sum(sum)) }
    }

    fn number(&self, Surreal { top, bottom }: &Surreal) -> String {
        if bottom.is_one() {
            self.sum(top)
        } else if !self.is_latex {
            format!("{}/{}", self.enclosed(top, top.terms().len() == 1), self.enclosed(bottom, is_bare(bottom)))
        } else if top.sign().is_lt() {
            format!(r"-\frac{{{}}}{{{}}}", self.sum(&top.negated()), self.sum(bottom))
        } else {
            format!(r"\frac{{{}}}{{{}}}", self.sum(top), self.sum(bottom))
        }
    }
}

impl Transfinite {
    /// Its text in a style, where the shared style is the plain one.
    ///
    /// # Errors
    ///
    /// If the text of its short game would be longer than `limit` bytes.
    pub fn text(&self, style: Style, limit: usize) -> Result<String, Error> {
        let (alphabet, style) = match style {
            Style::Unicode => (&UNICODE, style),
            Style::Latex => (&LATEX, style),
            Style::Shared => (&ASCII, Style::Plain),
            _ => (&ASCII, style),
        };
        if let Some(game) = self.as_short() {
            return game.text(style, limit);
        }
        let (number, mut game) = self.with_finite_part_in_game();
        let mut parts = Vec::from_iter(number.sign().is_ne().then(|| alphabet.number(&number)));
        if !self.heap.0.is_zero() {
            let finite = game.as_nimber().inspect(|_| game = Game::ZERO).unwrap_or_default();
            let heap = self.heap.0.plus(&Sum::integer(finite));
            parts.push(format!("{}{}", alphabet.star, alphabet.enclosed(&heap, heap == Surreal::omega().top)));
        }
        if game != Game::ZERO {
            parts.push(game.text(style, limit)?);
        }
        Ok(parts.join(" + "))
    }

    /// The parts as they are written: `ω + {1|0}`, and not `(2ω + 1)/2 ± 1/2`.
    fn with_finite_part_in_game(&self) -> (Surreal, Game) {
        let moved = || {
            let bottom = self.number.bottom.to_integer().filter(|_| self.game.is_hot())?;
            let finite = BigRational::new(self.number.top.coefficient(&Sum::default()), bottom);
            let game = self.game + Game::from(Dyadic::from_rational(&finite)?);
            Some((self.number.minus(&finite.into()).ok()?, game))
        };
        moved().unwrap_or_else(|| (self.number.clone(), self.game))
    }
}

/// The plain style.
impl fmt::Display for Surreal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&ASCII.number(self))
    }
}

/// The plain style.
impl fmt::Display for Ordinal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&ASCII.sum(&self.0))
    }
}

/// The plain style, or `...` in place of a text of over 256 MiB.
impl fmt::Display for Transfinite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text(Style::Plain, 256 << 20).as_deref().unwrap_or("..."))
    }
}
