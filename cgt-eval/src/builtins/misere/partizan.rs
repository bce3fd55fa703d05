//! Partizan games in misère play.

use cgt_core::Form;
use cgt_misere::internal::Tombstone;
use cgt_misere::{Misere, SimplestForm, Universe};

use super::{objects, universe};
use crate::builtins::values::comparison;
use crate::builtins::{Arguments, Group, row};
use crate::misere::{Kind, kind_of, to_partizan};
use crate::{Error, Result, Value};

pub(in crate::builtins) static GROUP: Group = Group {
    name: "Misère universes",
    about: "`G >= H` modulo a universe if Left does as well in misère play with `G + X` as with `H + X`, for each `X` in \
            it. The universes are `\"dicot\"`, `\"dead-ending\"`, `\"blocking\"` and `\"all\"`, each within the next. \
            `misere(G, universe)` is a simplest form, on which the comparisons and `+` are those of its universe. The \
            universe may be left out where an argument is a simplest form.",
    rows: &[
        row(
            "misere_compare(P, Q, universe?)",
            "How `P` compares with `Q` modulo the universe: `\"<\"`, `\">\"`, `\"=\"` or `\"||\"`.",
            ("[misere_compare({*|*}, 0, u) for u in [\"dicot\", \"all\"]]", "[=, ||]"),
            |args| Ok(comparison(simplest(args, 0, 2)?.compare(&simplest(args, 1, 2)?)?)),
        ),
        row(
            "misere_witness(P, Q, universe?)",
            "A game `X` of the universe which shows that `P >= Q` fails, or an error if it holds. It is shown as it \
             is written, and `explain` says how it is used.",
            ("misere_witness(1, 0, \"dead-ending\")", "0"),
            |args| {
                let witness = simplest(args, 0, 2)?.witness(&simplest(args, 1, 2)?)?;
                let holds = || Error::input("the first game is at least the second, so there is no witness");
                Ok(Value::object(Written(witness.ok_or_else(holds)?.game)))
            },
        ),
        row(
            "is_dicot(P)",
            "Whether, as it is written, each subposition has moves for both players or for neither.",
            ("[is_dicot({*|0}), is_dicot({-1|1})]", "[true, false]"),
            |args| belongs(args, Universe::Dicot),
        ),
        row(
            "is_dead_ending(P)",
            "Whether, as it is written, a player who has no move never has one again.",
            ("[is_dead_ending(domineering(2, 3)), is_dead_ending({|*})]", "[true, false]"),
            |args| belongs(args, Universe::DeadEnding),
        ),
        row(
            "is_blocking(P)",
            "Whether, as it is written, a player with no move who is given some can always move to have none again.",
            ("[is_blocking({|*}), is_blocking({|{*|*}})]", "[true, false]"),
            |args| belongs(args, Universe::Blocking),
        ),
        row(
            "conjugate(P, universe?)",
            "The simplest form with Left and Right swapped.",
            ("conjugate({0,1|}, \"all\")", "misere({|0,-1}, \"all\")"),
            |args| match args[0].downcast::<Misere>() {
                Some(_) if args.len() == 1 => Ok(args[0].clone()),
                _ => Ok(Value::object(simplest(args, 0, 1)?.conjugate())),
            },
        ),
        row(
            "is_invertible(P, universe?)",
            "Whether some game of the universe adds to `P` to make 0. Only its conjugate can.",
            ("[is_invertible(*, \"dicot\"), is_invertible(*2, \"dicot\")]", "[true, false]"),
            |args| Ok(simplest(args, 0, 1)?.is_invertible().into()),
        ),
        row(
            "dead_ends(n)",
            "The values of the dead Left ends born by day `n`, up to day 5: the games in which Left never has a move.",
            ("[count(dead_ends(n)) for n in 0..4]", "[1, 2, 4, 10, 52]"),
            |args| objects(args.blame(0, SimplestForm::dead_ends(args.integer(0)?))?),
        ),
        row(
            "tombstone()",
            "A mark among a player's options in a simplest form. That player counts as having no move, and keeps the \
             options. It is not a game.",
            ("misere({*|0,tombstone()}, \"dead-ending\") == {*|0,*}", "true"),
            |_| Ok(Form::from_position(Tombstone).into()),
        ),
    ],
};

/// A game that is shown as it is written.
struct Written(Form);

impl crate::Object for Written {
    fn type_name(&self) -> &'static str {
        "position"
    }

    fn text(&self, style: cgt_core::Style, limit: usize) -> Result<String> {
        Ok(self.0.text(style, limit)?)
    }

    fn form(&self) -> Option<Form> {
        Some(self.0)
    }
}

/// An argument, modulo the universe that is named at `named` or else is that of a simplest form among the arguments.
fn simplest(args: &Arguments, place: usize, named: usize) -> Result<SimplestForm> {
    let universe = match (universe(args, named)?, kind_of(args.iter())) {
        (Some(universe), _) | (None, Some(Kind::Partizan(universe))) => universe,
        _ => {
            let error = Error::input("a universe must be named as the last argument");
            return Err(error.with_hint("they are \"all\", \"dicot\", \"dead-ending\" and \"blocking\""));
        }
    };
    args.read(place, |game| to_partizan(game, universe))
}

fn belongs(args: &Arguments, universe: Universe) -> Result<Value> {
    Ok(args.blame(0, universe.contains(args.read(0, crate::misere::to_form)?))?.into())
}
