//! What the functions of numbers and short games do when they are given a transfinite value.

use cgt_core::Outcome;
use cgt_core::Player::{Left, Right};
use cgt_parse::{Factor, Sign};
use cgt_transfinite::{Ordinal, Surreal, Transfinite};
use num_bigint::{BigInt, BigUint};

use crate::builtins::{Arguments, comparison};
use crate::{Error, ErrorKind, Result, Value};

/// The answer of the function `name`, which has failed with `error`, if that is because a value is transfinite.
#[cold]
pub(crate) fn instead(name: &str, args: &Arguments, error: Error) -> Result<Value> {
    let given = if let [Value::List(list)] = &args[..] { &list[..] } else { &args[..] };
    let is_fraction = matches!(args.first(), Some(Value::Number(number)) if !number.is_dyadic());
    let has_transfinite = given.iter().any(Value::is_transfinite);
    if error.kind() != ErrorKind::Input || !(is_fraction || has_transfinite) {
        return Err(error);
    }
    let value = || args.read(0, Value::to_transfinite);
    let number = || args.read(0, Value::to_surreal);
    let heap = |place| args.read(place, Value::to_heap);
    let heaps = || args.several(0, Value::to_heap);
    let nim_sum = || Ok::<_, Error>(heaps()?.iter().try_fold(Ordinal::default(), |sum, heap| sum.nim_sum(heap))?);
    let inverse = |place| args.blame(place, heap(place)?.nim_power(&BigInt::from(-1)));
    Ok(match name {
        "canonical" => value()?.into(),
        "outcome" => value()?.outcome()?.into(),
        "wins" => {
            let own = if args.player(1)? == Left { Outcome::Left } else { Outcome::Right };
            [own, Outcome::Next].contains(&value()?.outcome()?).into()
        }
        "birthday" => args.blame(0, value()?.birthday())?.into(),
        "left_stop" => value()?.stop(Left)?.into(),
        "right_stop" => value()?.stop(Right)?.into(),
        "mean" => value()?.mean().clone().into(),
        "is_number" => value()?.as_number().is_some().into(),
        "is_integer" | "is_closed_form" => value().map(|_| false)?.into(),
        "is_nimber" => value()?.as_nimber().is_some().into(),
        "is_hot" => value()?.short_part().is_hot().into(),
        "is_all_small" => (value()?.mean().sign().is_eq() && value()?.short_part().is_all_small()).into(),
        "is_infinitesimal" => (value()?.mean().is_infinitesimal() && !value()?.short_part().is_hot()).into(),
        _ if !has_transfinite => return Err(error),
        "compare" => comparison(value()?.compare(&args.read(1, Value::to_transfinite)?)?),
        "temperature" if value()?.short_part().is_hot() => value()?.short_part().temperature().into(),
        "temperature" if value()?.as_number().is_none() => 0.into(),

        "sum" => args.blame(0, super::sum(args.list(0)?, &|_| Sign::Plus))?,
        "product" => args.each(0, Value::to_surreal)?.iter().try_fold(Surreal::from(1), |a, b| a.times(b))?.into(),
        "pow" => super::product(&args[0], Factor::Power, &args[1])?,
        "abs" => if number()?.sign().is_lt() { -&number()? } else { number()? }.into(),
        "numerator" => number()?.numerator().into(),
        "denominator" => number()?.denominator().into(),

        "grundy" => value()?.as_nimber().ok_or_else(|| args.wrong(0, "a game that equals a nimber"))?.into(),
        "nim" => Transfinite::nimber(&nim_sum()?).into(),
        "nim_sum" => nim_sum()?.into(),
        "nim_product" => heaps()?
            .iter()
            .try_fold(Ordinal::from(BigUint::from(1u8)), |product, heap| product.nim_product(heap))?
            .into(),
        "nim_quotient" => heap(0)?.nim_product(&inverse(1)?)?.into(),
        "nim_inverse" => inverse(0)?.into(),
        "nim_power" => args.blame(0, heap(0)?.nim_power(&args.integer(1)?))?.into(),
        "nim_sqrt" => args.blame(0, heap(0)?.nim_square_root())?.into(),
        _ => return Err(error),
    })
}
