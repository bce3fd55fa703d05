//! The functions of misère play, and what some older functions do with a misère value.

pub(super) mod impartial;
pub(super) mod partizan;
pub(super) mod quotients;

use cgt_core::Player;
use cgt_misere::{Misere, SimplestForm, Universe};
use cgt_parse::Sign;

use super::values::comparison;
use super::{Arguments, Builtin};
use crate::explanation::relation_named;
use crate::limits::reserve_items;
use crate::misere::{self, Explanation, kind_of};
use crate::{Object, Result, Value};

/// What an older function gives if an argument is a misère value and it has a meaning for one.
#[inline]
pub(super) fn overloaded(builtin: &'static Builtin, args: &mut Arguments) -> Option<Result<Value>> {
    match &args[..] {
        [Value::List(terms)] if builtin.name == "sum" => Some(args.blame(0, misere::sum(terms, |_| Sign::Plus)?)),
        values if kind_of(values).is_some() => with_misere_value(builtin, args),
        _ => None,
    }
}

fn with_misere_value(builtin: &'static Builtin, args: &mut Arguments) -> Option<Result<Value>> {
    let (kind, impartial) = (kind_of(args.iter())?, args[0].downcast::<Misere>().copied());
    Some(match builtin.name {
        "compare" => misere::compare(&args[0], &args[1], kind).map(comparison),
        "explain" if args.len() == 3 => {
            let relation = relation_named(args[1].to_str().ok()?)?;
            Explanation::new(&args[0], relation, &args[2], kind).map(Value::object)
        }
        "birthday" => Ok(impartial?.birthday().into()),
        "followers" => objects(impartial?.followers().into_iter().rev().collect()),
        "is_even" => Ok(impartial?.is_even().into()),
        "is_odd" => Ok((!impartial?.is_even()).into()),
        "grundy" => Ok(impartial?.nim_value().into()),
        "misere_grundy" => Ok(impartial?.misere_nim_value().into()),
        "left_options" => options(args, Player::Left),
        "right_options" => options(args, Player::Right),
        "misere_outcome" => {
            Ok(args[0].downcast().map(SimplestForm::outcome).or(impartial.map(Misere::outcome))?.into())
        }
        "genus" | "genus_by_search" | "is_tame" => {
            let played = [cgt_core::Form::from(impartial?).into()];
            (builtin.run)(&mut Arguments::new(builtin, &played, args.machine))
        }
        _ => return None,
    })
}

fn options(args: &Arguments, player: Player) -> Result<Value> {
    match args[0].downcast::<SimplestForm>() {
        Some(form) => objects(form.options(player)),
        None => objects(args.read(0, misere::to_impartial)?.options()),
    }
}

fn objects(items: Vec<impl Object>) -> Result<Value> {
    reserve_items(Some(items.len()))?;
    Ok(items.into_iter().map(Value::object).collect())
}

fn universe(args: &Arguments, place: usize) -> Result<Option<Universe>> {
    args.optional(place, |name| Ok(name.to_str()?.parse()?))
}
