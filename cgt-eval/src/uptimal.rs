//! Uptimals as text. `0.25` is a number in the language, so one is typed as `uptimal("0.25")`.

use cgt_core::{Game, Style, checkpoint};
use num_bigint::{BigInt, BigUint};

use crate::{Error, Result};

/// An uptimal as it is written: `1/2 + 0.20(-1)*3`, where only the digits are needed.
struct Written {
    number: Game,
    digits: Vec<BigInt>,
    nimber: BigUint,
}

impl Written {
    fn read(text: &str) -> Option<Written> {
        let text = text.replace(['−', '–'], "-").replace('∗', "*").replace(char::is_whitespace, "");
        let (number, expansion) = match text.split_once('+') {
            Some((number, expansion)) => (cgt_parse::game(number).ok().filter(|game| game.is_number())?, expansion),
            None => (Game::ZERO, &*text),
        };
        let (sign, expansion) = expansion.strip_prefix('-').map_or((1, expansion), |rest| (-1, rest));
        let (expansion, heap) = expansion.split_once('*').unwrap_or((expansion, "0"));
        let mut rest = expansion.strip_prefix("0.").or(expansion.strip_prefix('.')).filter(|rest| !rest.is_empty())?;
        let mut digits = Vec::new();
        while !rest.is_empty() {
            checkpoint();
            let digit;
            (digit, rest) = rest.strip_prefix('(').map_or(rest.split_at_checked(1), |inside| inside.split_once(')'))?;
            digits.push(digit.parse::<BigInt>().ok()? * sign);
        }
        Some(Written { number, digits, nimber: if heap.is_empty() { 1u8.into() } else { heap.parse().ok()? } })
    }
}

/// The value of an uptimal in the spelling that `uptimal(G)` gives.
pub(crate) fn read(text: &str) -> Result<Game> {
    let Written { number, digits, nimber } = Written::read(text).ok_or_else(|| {
        Error::input("this is not an uptimal")
            .with_hint(r#"write one as in `uptimal("0.25")` or `uptimal("1/2 + 0.1(-2)*")`"#)
    })?;
    let used = digits.iter().zip(1..).filter(|(digit, _)| **digit != BigInt::ZERO);
    let terms = used.map(|(digit, exponent)| Ok(Game::up_power(exponent)?.times(digit)));
    Ok(terms.sum::<Result<Game>>()? + Game::nimber(nimber) + number)
}

/// How to type the uptimal that a short string spells, if it spells one.
pub(crate) fn call_of_text(text: &str) -> Option<String> {
    (text.len() <= 60 && Written::read(text).is_some()).then(|| format!("uptimal(\"{text}\")"))
}

/// How to type a game as an uptimal, if it is one and is small enough for that to be found at once.
pub(crate) fn call_of_game(game: Game) -> Option<String> {
    game.text(Style::Plain, 4000).ok()?;
    call_of_text(&game.uptimal().ok()?.to_string())
}
