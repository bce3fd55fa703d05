//! The field of nimbers. The sum is exclusive or, and `ab` is the mex of `a'b + ab' + a'b'` over `a' < a`, `b' < b`.
//!
//! The nimbers of `w` bits, `w` a power of 2, are a subfield. With `F = 2^w`, each nimber of twice as many bits is
//! `high F + low`, and `F F = F + F/2`. Everything here recurses on those halves.

use std::ops::{BitXor, Shl, Shr};

use num_bigint::{BigInt, BigUint, Sign};
use num_traits::{One, ToPrimitive, Zero};

use crate::{Error, checkpoint};

/// The nim-product.
pub fn nim_product(a: &BigUint, b: &BigUint) -> BigUint {
    product(a.clone(), b.clone(), width(a).max(width(b)))
}

/// The nimber whose nim-product with `a` is 1.
pub fn nim_inverse(a: &BigUint) -> Result<BigUint, Error> {
    match a.to_u8() {
        Some(0) => Err(Error::Undefined("0 has no inverse".into())),
        Some(1) => Ok(BigUint::one()),
        _ => {
            // Its product with its conjugate lies in the subfield.
            let conjugate = a ^ (a >> (width(a) / 2));
            Ok(nim_product(&conjugate, &nim_inverse(&nim_product(a, &conjugate))?))
        }
    }
}

/// The nim-product of so many copies of `a`, or of its inverse if `exponent` is negative.
pub fn nim_power(a: &BigUint, exponent: &BigInt) -> Result<BigUint, Error> {
    let base = if exponent.sign() == Sign::Minus { nim_inverse(a)? } else { a.clone() };
    if base.is_zero() {
        return Ok(u8::from(exponent.is_zero()).into());
    }
    // By Lagrange's theorem, only the exponent modulo the number of units in the subfield matters.
    let units = (BigUint::one() << width(a)) - 1u8;
    let exponent = exponent.magnitude() % units;
    Ok((0..exponent.bits()).rev().fold(BigUint::one(), |power, bit| {
        checkpoint();
        let square = nim_product(&power, &power);
        if exponent.bit(bit) { nim_product(&square, &base) } else { square }
    }))
}

/// The one nimber whose nim-product with itself is `a`.
pub fn nim_square_root(a: &BigUint) -> BigUint {
    if a.bits() <= 1 {
        return a.clone();
    }
    checkpoint();
    let half = width(a) / 2;
    let (high, low) = halves(a.clone(), half);
    // Squaring keeps sums, and the square of `h F + l` is `h h F + h h F/2 + l l`.
    (nim_square_root(&high) << half) ^ nim_square_root(&(low ^ times_top_bit(high, half)))
}

/// The bits of the smallest subfield that holds `a`.
fn width(a: &BigUint) -> u64 {
    a.bits().next_power_of_two()
}

/// A machine word, or a big integer that hands over to one as soon as it fits.
trait Bits:
    Clone + Zero + ToPrimitive + From<u64> + BitXor<Output = Self> + Shl<u64, Output = Self> + Shr<u64, Output = Self>
{
    const IS_BIG: bool;
}

impl Bits for u64 {
    const IS_BIG: bool = false;
}

impl Bits for BigUint {
    const IS_BIG: bool = true;
}

fn halves<T: Bits>(a: T, half: u64) -> (T, T) {
    let high = a.clone() >> half;
    (high.clone(), a ^ (high << half))
}

fn product<T: Bits>(a: T, b: T, width: u64) -> T {
    match (a.to_u64(), b.to_u64()) {
        (Some(0), _) | (_, Some(1)) => return a,
        (_, Some(0)) | (Some(1), _) => return b,
        (Some(a), Some(b)) if T::IS_BIG => {
            checkpoint();
            return product(a, b, width.min(64)).into();
        }
        _ => {}
    }
    let half = width / 2;
    let ((a_high, a_low), (b_high, b_low)) = (halves(a, half), halves(b, half));
    // Karatsuba's trick: three products of halves do for four.
    let mixed = product(a_high.clone() ^ a_low.clone(), b_high.clone() ^ b_low.clone(), half);
    let lows = product(a_low, b_low, half);
    ((mixed ^ lows.clone()) << half) ^ lows ^ times_top_bit(product(a_high, b_high, half), half)
}

/// The nim-product of `a` and `2^(width - 1)`.
fn times_top_bit<T: Bits>(a: T, width: u64) -> T {
    if width == 1 || a.is_zero() {
        return a;
    } else if T::IS_BIG
        && width <= 64
        && let Some(word) = a.to_u64()
    {
        checkpoint();
        return times_top_bit(word, width).into();
    }
    let half = width / 2;
    let (high, low) = halves(a, half);
    (times_top_bit(high.clone() ^ low, half) << half) ^ times_top_bit(times_top_bit(high, half), half)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn products_follow_the_mex_definition() {
        let mut table = [[0; 40]; 40];
        for (a, b) in (0..40).flat_map(|a| (0..40).map(move |b| (a, b))) {
            let smaller = (0..a).flat_map(|x| (0..b).map(move |y| (x, y)));
            let options: HashSet<usize> = smaller.map(|(x, y)| table[x][b] ^ table[a][y] ^ table[x][y]).collect();
            table[a][b] = (0..).find(|value| !options.contains(value)).unwrap();
            assert_eq!(nim_product(&a.into(), &b.into()), table[a][b].into());
        }
    }

    #[test]
    fn nimbers_of_any_size_are_a_field() {
        let mut random = fastrand::Rng::with_seed(1);
        for bytes in [1, 2, 3, 8, 9, 16, 17, 40] {
            let [a, b, c] = [bytes, bytes / 2 + 1, bytes]
                .map(|bytes| BigUint::from_bytes_le(&(0..bytes).map(|_| random.u8(1..)).collect::<Vec<_>>()));
            let ab = nim_product(&a, &b);
            assert_eq!(nim_product(&ab, &c), nim_product(&a, &nim_product(&c, &b)));
            assert_eq!(nim_product(&a, &(&b ^ &c)), ab ^ nim_product(&a, &c));
            assert_eq!(nim_product(&a, &nim_inverse(&a).unwrap()), BigUint::one());
            assert_eq!(nim_square_root(&nim_product(&a, &a)), a);
            let fifth = (0..5).fold(BigUint::one(), |power, _| nim_product(&power, &a));
            assert_eq!(nim_power(&a, &(-5).into()), nim_inverse(&fifth));
            assert_eq!(nim_power(&a, &5.into()), Ok(fifth));
        }
        let fermat = BigUint::one() << 256u32;
        assert_eq!(nim_product(&fermat, &fermat), &fermat * 3u8 / 2u8);
        assert_eq!(nim_power(&2u8.into(), &BigInt::from(10).pow(40)), Ok(2u8.into()));
        assert!(nim_power(&BigUint::ZERO, &(-1).into()).is_err());
    }
}
