//! Misère values, and the structure of impartial ones.

use cgt_core::{Outcome, Player};
use cgt_misere::{Misere, SimplestForm};

use super::{objects, options, universe};
use crate::builtins::{Arguments, Group, row};
use crate::misere::{difference, to_impartial, to_partizan};
use crate::{Error, Result, Value};

pub(in crate::builtins) static GROUP: Group = Group {
    name: "Misère values",
    about: "Two impartial games have one misère value if no impartial game, added to each, gives them different misère \
            outcomes. It is written in Conway's notation, as `*[2#]`. On such values `==`, `+`, `-` and `*` are those \
            of misère play, and `birthday`, `followers`, `genus`, `grundy`, `misere_outcome`, `sum` and `explain` take \
            them too. Wherever one is expected, an impartial game may stand.",
    rows: &[
        row(
            "misere(P, universe?)",
            "The misère value of a game that is impartial as it is written. With a universe, the simplest form of any \
             game in it.",
            (
                "[misere(kayles(5)), misere(* + *), misere({2|4}, \"dead-ending\")]",
                "[*[2[2]321], *[0], misere(3, \"dead-ending\")]",
            ),
            |args| match universe(args, 1)? {
                Some(universe) => Ok(Value::object(args.read(0, |game| to_partizan(game, universe))?)),
                None => Ok(Value::object(value(args, 0)?)),
            },
        ),
        row(
            "misere_day(n, universe?)",
            "The impartial misère values born by day `n`, up to day 5. With a universe, its values up to day 2, or day 3 \
             for dicots.",
            ("misere_day(3)", "[*[0], *[1], *[2], *[2#], *[3]]"),
            |args| match universe(args, 1)? {
                Some(universe) => objects(args.blame(0, SimplestForm::born_by(args.integer(0)?, universe))?),
                None => objects(args.blame(0, Misere::born_by(args.integer(0)?))?),
            },
        ),
        row(
            "misere_census(n, universe?)",
            "A table of how many values `misere_day` has, and how many of each outcome and kind.",
            ("misere_census(4)", "[[values, 22], [N, 18], [P, 4], [even, 19]]"),
            census,
        ),
        row(
            "options(P, player?)",
            "The options of the canonical form of an impartial misère value. With a player, that player's options in \
             a simplest form, or in the canonical form of a game.",
            ("options(misere(*2 + *2))", "[*[2], *[3]]"),
            |args| match (args.optional(1, Value::to_player)?, &args[0]) {
                (None, _) => value(args, 0).and_then(|_| options(args, Player::Left)),
                (Some(player), Value::Object(_)) => options(args, player),
                (Some(player), _) => Ok(args.game(0)?.listed_options(player)?.into()),
            },
        ),
        row(
            "misere_minus(P, Q)",
            "The one misère value `X` with `Q + X == P`, or an error if there is none. It may be born later than `P`.",
            ("misere_minus(*[2#], *2)", "*[2[#-2]]"),
            |args| Ok(Value::object(difference(value(args, 0)?, value(args, 1)?)?)),
        ),
        row(
            "mate(P)",
            "`*` for 0, and otherwise the game whose options are the mates of those of `P`. The two add up to a misère \
             P-position.",
            ("[mate(0), mate(*), mate(*2)]", "[*[1], *[0], *[2]]"),
            |args| Ok(Value::object(value(args, 0)?.mate())),
        ),
        row(
            "is_linked(P, Q)",
            "Whether some game makes a misère P-position with each of the two.",
            ("[is_linked(*2, *3), is_linked(*[2#], *3)]", "[false, true]"),
            |args| Ok(value(args, 0)?.is_linked(value(args, 1)?).into()),
        ),
        row(
            "link(P, Q)",
            "A game that makes a misère P-position with each of the two, or an error if there is none.",
            ("link(0, 0)", "*[1]"),
            |args| {
                let link = value(args, 0)?.link(value(args, 1)?).map(Value::object);
                link.ok_or_else(|| Error::input("these games are not linked, since one is an option of the other"))
            },
        ),
        row(
            "discriminator(P, Q)",
            "A game that makes a misère P-position with `P` and an N-position with `Q`, or an error if they are equal.",
            ("discriminator(*, *2)", "*[0]"),
            |args| {
                let found = value(args, 0)?.discriminator(value(args, 1)?).map(Value::object);
                found.ok_or_else(|| Error::input("these games are equal in misère play, so no game tells them apart"))
            },
        ),
        row(
            "parts(P)",
            "The even misère values that can be taken from `P`, other than 0 and its own even form.",
            ("parts(*2 + *4)", "[*[2], *[4]]"),
            |args| objects(value(args, 0)?.parts()),
        ),
        row(
            "is_prime(P)",
            "Whether a misère value is neither 0 nor `*`, and has no `parts`.",
            ("[is_prime(*6), is_prime(*[2#])]", "[true, false]"),
            |args| test(args, Misere::is_prime),
        ),
        row(
            "prime_partitions(P)",
            "The lists of even primes that add up to a misère value, or to its sum with `*`. Usually there is one.",
            ("prime_partitions(*[2#])", "[[*[2], *[2[#-2]]]]"),
            |args| value(args, 0)?.prime_partitions().into_iter().map(objects).collect(),
        ),
        row(
            "is_hereditarily_tame(P)",
            "Whether each follower of a misère value has the nim-value and misère nim-value of some position of Nim.",
            ("[is_hereditarily_tame(*2 + *2), is_hereditarily_tame(kayles(5))]", "[true, false]"),
            |args| test(args, Misere::is_hereditarily_tame),
        ),
        row(
            "is_generally_tame(P)",
            "Whether a misère value has the two nim-values of a position of Nim, its generally tame options alone give \
             them, and each other option has generally tame options that lead back to them.",
            ("[is_generally_tame(*[2#]), is_generally_tame(kayles(5))]", "[true, false]"),
            |args| test(args, Misere::is_generally_tame),
        ),
        row(
            "is_restive(P)",
            "Whether the even form of a misère value has hereditarily tame options, a nim-value of 0 or 1, and a misère \
             nim-value over 1.",
            ("[is_restive(*[2#20]), is_restive(*2)]", "[true, false]"),
            |args| test(args, Misere::is_restive),
        ),
        row(
            "is_restless(P)",
            "Whether the even form of a misère value has generally tame options, a misère nim-value of 0 or 1, and a \
             nim-value over 1.",
            ("is_restless(kayles(5))", "true"),
            |args| test(args, Misere::is_restless),
        ),
        row(
            "is_half_tame(P)",
            "Whether a misère value is not generally tame, but two copies of it are, with both nim-values 0.",
            ("[is_half_tame(*2), is_half_tame(*[2#20])]", "[false, true]"),
            |args| test(args, Misere::is_half_tame),
        ),
        row(
            "is_extraverted(P)",
            "Whether each option of a misère value can be taken from it.",
            ("[is_extraverted(*[2#]), is_extraverted(*4)]", "[true, false]"),
            |args| test(args, Misere::is_extraverted),
        ),
        row(
            "is_introverted(P)",
            "Whether a misère value can be taken from each of its options. Only 0 and `*` can.",
            ("[is_introverted(*), is_introverted(*2)]", "[true, false]"),
            |args| test(args, Misere::is_introverted),
        ),
    ],
};

fn value(args: &Arguments, place: usize) -> Result<Misere> {
    args.read(place, to_impartial)
}

fn test(args: &Arguments, test: fn(Misere) -> bool) -> Result<Value> {
    Ok(test(value(args, 0)?).into())
}

fn census(args: &mut Arguments) -> Result<Value> {
    let (outcomes, more): (Vec<Outcome>, Vec<(&str, usize)>) = match universe(args, 1)? {
        Some(universe) => {
            let forms = args.blame(0, SimplestForm::born_by(args.integer(0)?, universe))?;
            let invertible = forms.iter().filter(|form| form.is_invertible()).count();
            let pairs = SimplestForm::count_ordered_pairs(&forms, universe)? as usize;
            (
                forms.iter().map(SimplestForm::outcome).collect(),
                vec![("invertible", invertible), ("ordered pairs", pairs)],
            )
        }
        None => {
            let values = args.blame(0, Misere::born_by(args.integer(0)?))?;
            let even = values.iter().filter(|value| value.is_even()).count();
            (values.into_iter().map(Misere::outcome).collect(), vec![("even", even)])
        }
    };
    let line = |name: &str, count: usize| Value::from([Value::from(name), count.into()]);
    let mut rows = vec![line("values", outcomes.len())];
    for outcome in [Outcome::Next, Outcome::Left, Outcome::Right, Outcome::Previous] {
        let count = outcomes.iter().filter(|&&own| own == outcome).count();
        rows.extend((count > 0).then(|| line(&outcome.to_string(), count)));
    }
    Ok(rows.into_iter().chain(more.into_iter().map(|(name, count)| line(name, count))).collect())
}
