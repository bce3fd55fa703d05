//! The nim-values of lone heads: the mex, over the permitted sets, of the nim-sum of the other coins that are turned.

use std::sync::Arc;

use cgt_core::Error;
use cgt_solve::internal::with_table;
use num_bigint::BigUint;
use num_traits::One;
use rustc_hash::FxHashMap;

use super::CoinGame;
use super::code::{Clause, CoinCode, Turns};
use super::sets::add_options;
use crate::equipment::board::Cell;
use crate::equipment::nim_set::NimSet;

/// The most coins up to the last head, where there is no formula.
const MOST_PLACES: usize = 1 << 12;

/// Nim-values are below this, where there is no formula.
const VALUE_LIMIT: u32 = 1 << 24;

fn mex(options: &NimSet) -> Result<u32, Error> {
    let refusal = || Error::Limit(format!("with this code a head may be worth at most {}", VALUE_LIMIT - 1));
    Some(options.mex()).filter(|&value| value < VALUE_LIMIT).ok_or_else(refusal)
}

fn check_place(place: usize) -> Result<(), Error> {
    if place >= MOST_PLACES {
        return Err(Error::Limit(format!("with this code a head must be among the first {MOST_PLACES} coins")));
    }
    Ok(())
}

impl CoinCode {
    /// The nim-sum of the values of lone heads with so many coins before them, which come in ascending order.
    pub(super) fn nim_sum(&self, places: &[usize]) -> Result<BigUint, Error> {
        let sum =
            |value: &dyn Fn(usize) -> BigUint| places.iter().fold(BigUint::ZERO, |sum, &place| sum ^ value(place));
        let clauses = match &self.0 {
            Turns::Named(game) => return Ok(sum(&|place| game.nim_value(place))),
            Turns::Coded(clauses) => clauses,
        };
        let code = self.to_string();
        if let Some(game) = CoinGame::ALL.into_iter().find(|game| game.code() == code) {
            return Ok(sum(&|place| game.nim_value(place)));
        } else if code == "1+" {
            // In Motley every nim-sum of the earlier values is an option.
            return Ok(sum(&|place| BigUint::one() << place));
        }
        let Some(&last) = places.last() else { return Ok(BigUint::ZERO) };
        check_place(last)?;
        with_table(|all: &mut FxHashMap<Arc<[Clause]>, Vec<u32>>| {
            let values = all.entry(clauses.clone()).or_default();
            while values.len() <= last {
                let mut options = NimSet::default();
                add_options(clauses, values, &mut options);
                values.push(mex(&options)?);
            }
            Ok(sum(&|place| values[place].into()))
        })
    }
}

/// The nim-sum of these heads in an acrostic product. No theorem factors it, so each head takes a mex of its own.
pub(super) fn acrostic(down: &CoinCode, across: &CoinCode, heads: &[Cell]) -> Result<u32, Error> {
    let rules = [down, across].map(CoinCode::clauses);
    with_table(|all: &mut FxHashMap<[Arc<[Clause]>; 2], Vec<Vec<u32>>>| {
        let rows = all.entry(rules.clone()).or_default();
        heads.iter().try_fold(0, |sum, head| {
            check_place(head.row.max(head.column))?;
            rows.resize(rows.len().max(head.row + 1), Vec::new());
            for row in 0..=head.row {
                for column in rows[row].len()..=head.column {
                    let mut options = NimSet::default();
                    add_options(
                        &rules[0],
                        &Vec::from_iter(rows[..row].iter().map(|above| above[column])),
                        &mut options,
                    );
                    add_options(&rules[1], &rows[row], &mut options);
                    rows[row].push(mex(&options)?);
                }
            }
            Ok(sum ^ rows[head.row][head.column])
        })
    })
}

/// The ugly product, which is commutative and distributes over the nim-sum.
///
/// For a power of two `n` and any `k < n`, the product of `n` with itself is `ceiling(n / 2)`, and with `k` it is
/// `floor(k / 2)`, plus `n` if `k` has an odd number of 1 bits.
pub fn ugly_product(a: &BigUint, b: &BigUint) -> BigUint {
    let mut product = BigUint::ZERO;
    let mut flip = |place: u64, is_flipped: bool| {
        if is_flipped {
            product.set_bit(place, !product.bit(place));
        }
    };
    // Whether each has an odd number of bits below the place, and above it.
    let (mut below, mut above) = ([false; 2], [a, b].map(|factor| factor.count_ones() % 2 == 1));
    for place in 0..a.bits().max(b.bits()) {
        let bits = [a.bit(place), b.bit(place)];
        above = [above[0] ^ bits[0], above[1] ^ bits[1]];
        let crossed = |others: [bool; 2]| (bits[0] & others[1]) ^ (bits[1] & others[0]);
        flip(place, crossed(below));
        flip(place.saturating_sub(1), (bits[0] & bits[1]) ^ (place > 0 && crossed(above)));
        below = [below[0] ^ bits[0], below[1] ^ bits[1]];
    }
    product
}
