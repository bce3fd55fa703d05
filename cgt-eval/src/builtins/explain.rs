//! Functions that say why.

use super::{Arguments, Group, row};
use crate::explanation::{
    Calculation, Comparison, Endgame, Info, Quantity, Simplifications, asks_outcome, outline, relation_named,
};
use crate::{Result, Value};

pub(super) static GROUP: Group = Group {
    name: "Explanations",
    about: "Each shows as text, and JSON adds the same facts as data.",
    rows: &[
        row(
            "explain(G) or explain(G, relation, H) or explain(G, calculation)",
            "How `G` simplifies, as it was written: its options, each one that is dominated or reversible, and the \
             simplicity rule. Given a comparison, as in `explain(^* > 0)` or `explain(^*, \">\", 0)`, it plays the \
             difference game. An impartial position gets a lesson for beginners: its binary columns, or a table \
             worked back from the end. `explain(temperature(G))`, which is `explain(G, \"temperature\")`, shows that \
             calculation, and so do `mean`, `atomic_weight` and `outcome`.",
            (
                "explain({0,1|*})",
                "G = {0,1|*}\n\n\
                 1. Left's option 0 is dominated by 1, since 0 < 1. Left never needs it, so delete it.\n   \
                    G = {1|*}\n\n\
                 No option is now dominated or reversible, so the canonical form is {1|*}.",
            ),
            explain,
        ),
        row(
            "info(G)",
            "The value at a glance: its names, who wins, its birthday, stops, mean, temperature and atomic weight. Of a Go \
             endgame, each region's count, the size of its move and whether that is sente, and the best moves.",
            (
                "info({0|^*})",
                "value          ^^\n\
                 braces         {0|^*}\n\
                 unicode        ⇑\n\
                 latex          {\\Uparrow}\n\
                 outcome        L: Left wins, whoever starts\n\
                 birthday       3\n\
                 left stop      0\n\
                 right stop     0\n\
                 confused with  no number\n\
                 mean           0\n\
                 temperature    0\n\
                 atomic weight  2\n\
                 classes        all-small, infinitesimal, tepid",
            ),
            |args| match args.form(0)? {
                form if cgt_games::hot::is_scored(form) => Ok(Value::object(Endgame::of(form)?)),
                _ => Ok(Value::object(Info::of(args.game(0)?)?)),
            },
        ),
        row(
            "outline(G, depth?)",
            "A value as an indented outline, in a string: a line for each of Left's options and Right's, with its stops \
             and temperature. One that is too long for its line is opened in turn, down to `depth` moves, by default 2.",
            (
                "outline({4|{2|0}})",
                "{4|{2|0}}  stops 4, 2; temperature 3/2\n  L 4\n  R {2|0}  stops 2, 0; temperature 1",
            ),
            |args| {
                Ok(outline(args.game(0)?, args.machine.style, args.optional(1, Value::to_integer)?.unwrap_or(2))?
                    .into())
            },
        ),
    ],
};

fn explain(args: &mut Arguments) -> Result<Value> {
    if args.len() == 1 {
        // A game that is given by its two sides has no moves to look into.
        if args.form(0)?.may_loop() {
            args.game(0)?;
        }
        if let Some(lesson) = cgt_games::lesson(args.form(0)?)? {
            return Ok(Value::object(lesson));
        }
        return Ok(Value::object(Simplifications(args.form(0)?.explain()?)));
    }
    if asks_outcome(args) {
        args.game(0)?;
        return Ok(Value::object(Comparison::with_zero(args.form(0)?)?));
    }
    if let (2, Some(quantity)) = (args.len(), args[1].to_str().ok().and_then(Quantity::named)) {
        let only_short = || crate::Error::input("this calculation is explained only for a short game").at_operand(0);
        let not_short = |error: crate::Error| if error.is_loopy() { only_short() } else { error };
        return Ok(Value::object(args.blame(0, Calculation::new(quantity, args.game(0).map_err(not_short)?))?));
    }
    let relation = args[1].to_str().ok().and_then(relation_named).filter(|_| args.len() == 3);
    let relation = relation.ok_or_else(|| args.wrong(1, "a relation such as \"<=\" between two games"))?;
    Ok(Value::object(Comparison::new(args.form(0)?, relation, args.form(2)?)?))
}
