//! Misère quotients.

use cgt_core::Style;
use cgt_misere::{Extent, Quotient};

use crate::builtins::{Arguments, Group, impartial, row};
use crate::limits::reserve_items;
use crate::misere::to_form;
use crate::value::Callee;
use crate::{Error, Function, Result, Value};

pub(in crate::builtins) static GROUP: Group = Group {
    name: "Misère quotients",
    about: "A quotient is a small monoid that gives the misère outcome of every sum in one impartial game. Its elements \
            are strings such as `\"ab^2\"`. Whoever starts loses exactly when the product of the heaps' images is in \
            the P-portion.",
    rows: &[
        row(
            "misere_quotient(P) or misere_quotient(rules, last_heap?)",
            "The verified quotient of all sums of subpositions of `P`, or of the heaps of a game. The `rules` are those \
             of a heap game, or any function from a size to an impartial game, which needs a `last_heap`. Without one \
             the search goes on until a period is proved or a limit is reached, and says which. A string may also \
             hold a quotient in its stored format, as `save` writes it.",
            (
                "misere_quotient(\"0.33\")",
                "all heaps: period 3 from heap 0, proved at heap 5\n\
                 order 6, with 2 in P\n\
                 Q = <a, b | a^2 = 1, b^3 = b>\n\
                 P = {a, b^2}\n\
                 Phi: [a b 1]",
            ),
            |args| find(args).map(Value::object),
        ),
        row(
            "quotient_order(Q)",
            "Its number of elements.",
            ("quotient_order(misere_quotient(kayles))", "40"),
            |args| Ok(quotient(args)?.order().into()),
        ),
        row(
            "quotient_elements(Q)",
            "Its elements, each as its shortest word in the generators.",
            ("quotient_elements(misere_quotient(*2))", "[1, a, b, ab, b^2, ab^2]"),
            |args| Ok(quotient(args)?.elements(Style::Plain).into()),
        ),
        row(
            "p_portion(Q)",
            "The elements that whoever starts loses.",
            ("p_portion(misere_quotient(nim, 7))", "[a, b^2]"),
            |args| Ok(quotient(args)?.p_portion(Style::Plain).into()),
        ),
        row(
            "quotient_relations(Q)",
            "The pairs of equal words that define it.",
            ("quotient_relations(misere_quotient(*2))", "[[a^2, 1], [b^3, b]]"),
            |args| Ok(quotient(args)?.relations(Style::Plain).into_iter().map(|(a, b)| Value::from([a, b])).collect()),
        ),
        row(
            "pretending(Q, G?)",
            "The image of a position that the quotient covers. With none, the images of the heaps from 0, to the end of \
             the first period, or else those of the parts that the quotient shows.",
            ("pretending(misere_quotient(kayles), kayles(1000000000, 2))", "ab"),
            |args| match args.optional(1, to_form)? {
                Some(form) => Ok(args.blame(1, any_quotient(args)?.image(form, Style::Plain))?.into()),
                None => Ok(quotient(args)?.pretending(Style::Plain).into()),
            },
        ),
        row(
            "quotient_period(Q)",
            "The proved period of the pretending function and the first heap from which it repeats, or an error if none \
             is proved.",
            ("quotient_period(misere_quotient(kayles))", "[12, 71]"),
            |args| match any_quotient(args)?.extent() {
                Extent::Periodic(proof) => Ok([proof.period, proof.first_heap].into()),
                _ => {
                    Err(Error::input(format!("no period is proved in this quotient ({})", any_quotient(args)?.scope())))
                }
            },
        ),
    ],
};

fn find(args: &mut Arguments) -> Result<Quotient> {
    let last_heap = args.optional(1, Value::to_integer::<usize>)?;
    let is_heap_game = match &args[0] {
        Value::String(stored) if stored.trim_start().starts_with('{') && last_heap.is_none() => {
            let damaged = |error| Error::input(format!("this is not a stored quotient: {error}"));
            return args.blame(0, serde_json::from_str(stored).map_err(damaged));
        }
        Value::String(_) | Value::List(_) => true,
        // A function of the user's is not the built-in game of the same name.
        Value::Function(Function(callee)) => matches!(callee, Callee::Builtin(_)) && impartial::rules(args).is_ok(),
        _ if last_heap.is_none() => return args.blame(0, Quotient::of(args.read(0, to_form)?)),
        _ => false,
    };
    if is_heap_game {
        return Ok(Quotient::of_heap_game(impartial::rules(args)?.takes(), last_heap)?);
    }
    let last_heap = last_heap.ok_or_else(|| {
        let error = Error::input("the quotient of a function needs a last heap, since no period can be proved from it");
        error.with_hint("give one, as in misere_quotient(nim, 7)")
    })?;
    reserve_items(Some(last_heap))?;
    let heap = |size: usize| to_form(&args.apply(0, &size.into())?).map_err(|error| error.at_operand(0));
    let heaps = (1..=last_heap).map(heap).collect::<Result<Vec<_>>>()?;
    args.blame(0, Quotient::of_heaps(&heaps))
}

fn any_quotient<'a>(args: &'a Arguments) -> Result<&'a Quotient> {
    args[0].downcast().ok_or_else(|| args.wrong(0, "a misère quotient"))
}

/// A quotient that was found in full. The figures of one that stopped would pass for those of the whole.
fn quotient<'a>(args: &'a Arguments) -> Result<&'a Quotient> {
    let quotient = any_quotient(args)?;
    if let Extent::Stopped(last_heap) = quotient.extent() {
        let error = Error::limit(format!("this quotient is {}", quotient.scope()));
        return Err(
            error.with_hint(format!("for the part that is solved, ask for misere_quotient(rules, {last_heap})"))
        );
    }
    Ok(quotient)
}
