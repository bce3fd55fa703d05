//! The values born by a day, and the order among a list of values.

use cgt_core::{Class, Poset};

use super::{Arguments, Group, row};
use crate::limits::reserve_items;
use crate::{Result, Value};

pub(super) static GROUP: Group = Group {
    name: "Days and order",
    about: "The functions of a list use the game order among its items, of which there may be 32,768. Of two equal \
            items the earlier counts as the lesser.",
    rows: &[
        row(
            "day(n, class?)",
            "The values born by day `n`, up to day 3, each after all that are less than it. The class is `\"number\"`, \
             `\"nimber\"`, `\"all-small\"`, `\"infinitesimal\"`, `\"self-negative\"`, `\"hot\"`, `\"tepid\"` or \
             `\"reduced\"`. The all-small and the reduced values go on to day 4, and numbers and nimbers further.",
            ("[day(1), day(2, \"self-negative\")]", "[[-1, 0, *, 1], [0, *, *2, {1|-1}]]"),
            |args| {
                let class = args.optional(1, |name| Ok(name.to_str()?.parse()?))?.unwrap_or(Class::All);
                Ok(args.blame(0, class.born_by(args.integer(0)?))?.into())
            },
        ),
        row(
            "antichains(xs)",
            "The sets of items that are all confused with each other, smallest first, starting with the empty set.",
            ("antichains([0, *, ^])", "[[], [0], [*], [^], [0, *], [*, ^]]"),
            |args| chosen(args, order(args)?.antichains()?),
        ),
        row(
            "count_antichains(xs)",
            "The length of `antichains(xs)`, found without making the list.",
            ("count_antichains(day(3, \"all-small\"))", "10448"),
            |args| Ok(order(args)?.count_antichains()?.into()),
        ),
        row(
            "covers(xs)",
            "The edges of the Hasse diagram: each pair `[G, H]` with `G < H` and no item between them.",
            ("covers(day(1))", "[[-1, 0], [-1, *], [0, 1], [*, 1]]"),
            |args| chosen(args, order(args)?.covers()),
        ),
        row(
            "ranks(xs)",
            "For each item, the length of the longest chain of items below it.",
            ("ranks(day(1))", "[0, 1, 1, 2]"),
            |args| Ok(order(args)?.ranks().into()),
        ),
        row("width(xs)", "The size of the largest antichain.", ("width(day(2))", "4"), |args| {
            Ok(order(args)?.width().into())
        }),
    ],
};

fn order(args: &Arguments) -> Result<Poset> {
    args.blame(0, Poset::of(&args.each(0, Value::to_game)?))
}

/// The items of the first argument at each list of places.
fn chosen(args: &Arguments, choices: Vec<impl AsRef<[usize]>>) -> Result<Value> {
    reserve_items(Some(choices.iter().map(|places| places.as_ref().len() + 1).sum()))?;
    let items = args.list(0)?;
    Ok(choices
        .iter()
        .map(|places| places.as_ref().iter().map(|&place| items[place].clone()).collect::<Value>())
        .collect())
}
