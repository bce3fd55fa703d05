//! Functions of exact numbers.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Pow, Signed, ToPrimitive, Zero};

use super::{Arguments, Group, row};
use crate::limits::check_bits;
use crate::value::gcd;
use crate::{Number, Result, Value};

pub(super) static GROUP: Group = Group {
    name: "Numbers",
    about: "Numbers are exact rationals. A game that equals a number serves as that number.",
    rows: &[
        row(
            "mod(a, b)",
            "The remainder `a - b * floor(a / b)`, which has the sign of `b`.",
            ("[mod(7, 4), mod(-1, 4)]", "[3, 3]"),
            |args| args.blame(1, args.number(0)?.modulo(&args.number(1)?)).map(Value::from),
        ),
        row(
            "pow(x, n)",
            "`x` to the power of an integer. The sign `^` is up, never a power.",
            ("[pow(2, 10), pow(2, -3)]", "[1024, 1/8]"),
            |args| power(&args.number(0)?, &args.integer(1)?).map(Value::from),
        ),
        row("floor(x)", "The greatest integer that is at most `x`.", ("floor(-1/2)", "-1"), |args| {
            Ok(args.number(0)?.floor().into())
        }),
        row("ceiling(x)", "The least integer that is at least `x`.", ("ceiling(5/4)", "2"), |args| {
            Ok(args.number(0)?.negated().floor().negated().into())
        }),
        row(
            "round(x, places?)",
            "`x` to the nearest integer, or to so many decimal places. A half goes away from 0.",
            ("[round(5/2), round(2/3, 2)]", "[3, 67/100]"),
            |args| {
                let scale = power(&10.into(), &args.optional(1, Value::to_integer)?.unwrap_or_default())?;
                Ok(nearest(&args.number(0)?.times(&scale)?)?.over(&scale)?.into())
            },
        ),
        row(
            "decimal(x, places)",
            "`x` as a string of decimal digits, rounded to so many places.",
            ("decimal(1474/65, 1)", "22.7"),
            decimal,
        ),
        row("abs(x)", "`x` without its sign.", ("abs(-3/4)", "3/4"), |args| {
            let number = args.number(0)?;
            Ok(number.negated().max(number).into())
        }),
        row("numerator(x)", "The numerator in lowest terms, with the sign.", ("numerator(-6/8)", "-3"), |args| {
            Ok(args.number(0)?.rational().numer().clone().into())
        }),
        row("denominator(x)", "The denominator in lowest terms.", ("denominator(-6/8)", "4"), |args| {
            Ok(args.number(0)?.rational().denom().clone().into())
        }),
        row(
            "gcd(ns...)",
            "The greatest common divisor of several integers, or of one list.",
            ("gcd(12, 18)", "6"),
            |args| Ok(args.several(0, Value::to_integer)?.iter().fold(BigInt::ZERO, |a, b| gcd(&a, b)).into()),
        ),
        row(
            "digits(n, base)",
            "The digits of `n` in a base from 2 to 256, the units first, so that item `i` counts `pow(base, i)`. \
             0 has none.",
            ("digits(6, 2)", "[0, 1, 1]"),
            |args| {
                let (number, base): (BigUint, BigInt) = (args.integer(0)?, args.integer(1)?);
                let base = base.to_u32().filter(|base| (2..=256).contains(base));
                let base = base.ok_or_else(|| args.wrong(1, "a base from 2 to 256"))?;
                let digits = if number.is_zero() { Vec::new() } else { number.to_radix_le(base) };
                Ok(digits.into_iter().map(u32::from).collect())
            },
        ),
    ],
};

fn power(base: &Number, exponent: &BigInt) -> Result<Number> {
    let base = if exponent.is_negative() { Number::ONE.over(base)? } else { base.clone() };
    // The powers of 0, 1 and -1 depend only on whether the exponent is 0, odd or even.
    let count = match base.bits() {
        0 | 1 if !exponent.is_zero() => 2 - u64::from(exponent.is_odd()),
        _ => exponent.magnitude().to_u64().unwrap_or(u64::MAX),
    };
    check_bits(base.bits().saturating_sub(1).saturating_mul(count))?;
    let base = base.rational();
    let result = Number::reduced(BigRational::new_raw(Pow::pow(base.numer(), count), Pow::pow(base.denom(), count)));
    check_bits(result.bits())?;
    Ok(result)
}

/// The nearest integer, with a half going away from 0.
fn nearest(number: &Number) -> Result<Number> {
    if *number < Number::ZERO {
        return Ok(nearest(&number.negated())?.negated());
    }
    Ok(number.plus(&Number::ONE.over(&2.into())?)?.floor())
}

fn decimal(args: &mut Arguments) -> Result<Value> {
    let places: usize = args.integer(1)?;
    let scaled = nearest(&args.number(0)?.times(&power(&10.into(), &places.into())?)?)?;
    let digits = scaled.rational().numer().magnitude().to_string();
    let mut text = "0".repeat((places + 1).saturating_sub(digits.len())) + &digits;
    if places > 0 {
        text.insert(text.len() - places, '.');
    }
    Ok(if scaled < Number::ZERO { format!("-{text}") } else { text }.into())
}
