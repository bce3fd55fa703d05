//! Functions that sum up, search and rearrange lists.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use cgt_core::checkpoint;
use cgt_parse::Sign;
use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use super::{Arguments, Group, row};
use crate::limits::{check_items, reserve_items, reserve_text};
use crate::value::sorted_places;
use crate::{Error, List, Number, Result, Value, arithmetic};

pub(super) static GROUP: Group = Group {
    name: "Lists",
    about: "Items are compared by canonical value, and keep the form that they were written in. Sorting uses a total \
            order that extends the game order; strings and lists go as in a dictionary. Where it makes sense, a \
            string serves as the list of its characters.",
    rows: &[
        row("count(xs)", "How many items a list has, or characters a string.", ("count([0, *, ^])", "3"), |args| {
            Ok(if let Value::String(text) = &args[0] { text.chars().count() } else { args.items(0)?.len() }.into())
        }),
        row("sum(xs)", "The sum of a list of games or numbers.", ("sum([^, ^, *, 1/2])", "1/2^^*"), |args| {
            let terms = args.each(0, |term| term.to_numeric().cloned())?;
            args.blame(0, arithmetic::sum(&terms, |_| Sign::Plus))
        }),
        row("product(xs)", "The product of a list of numbers.", ("product(1..5)", "120"), |args| {
            args.each(0, Value::to_number)?.iter().try_fold(Number::ONE, |a, b| a.times(b)).map(Value::from)
        }),
        row(
            "min(xs...)",
            "The item that is at most every other, of one list or of several arguments. It is an error if there is \
             none, as with `0` and `*`.",
            ("min(1, ^, 1/2)", "^"),
            |args| extreme(&args.several(0, Ok)?, Less).map(|(_, item)| item.clone()),
        ),
        row(
            "max(xs...)",
            "The item that is at least every other, of one list or of several arguments. It is an error if there is \
             none, as with `0` and `*`.",
            ("max([0, *, ^^])", "^^"),
            |args| extreme(&args.several(0, Ok)?, Greater).map(|(_, item)| item.clone()),
        ),
        row("min_by(xs, f)", "The first item for which `f` is least.", ("min_by([2, -1, 1], abs)", "-1"), |args| {
            extreme_by(args, Less)
        }),
        row(
            "max_by(xs, f)",
            "The first item for which `f` is greatest.",
            ("max_by([2, 3/4, *], birthday)", "3/4"),
            |args| extreme_by(args, Greater),
        ),
        row(
            "all(xs)",
            "Whether every item is true. `assert all([... for ...])` shows the first case that fails.",
            ("all([k * ^ > 0 for k in 1..9])", "true"),
            |args| Ok((!args.each(0, Value::to_bool)?.contains(&false)).into()),
        ),
        row("any(xs)", "Whether some item is true.", ("any([*(n) > 0 for n in 0..9])", "false"), |args| {
            Ok(args.each(0, Value::to_bool)?.contains(&true).into())
        }),
        row("sort(xs)", "The items from least to greatest.", ("sort([1, ^, -1/2, 0])", "[-1/2, 0, ^, 1]"), |args| {
            let items = args.items(0)?;
            Ok(arranged(&items, sorted_places(items.to_vec())?))
        }),
        row(
            "sort_by(xs, f)",
            "The items in the order of what `f` gives for them. Ties keep their order.",
            ("sort_by([1/2, *, 0, 1], birthday)", "[0, *, 1, 1/2]"),
            |args| {
                let items = args.items(0)?;
                Ok(arranged(&items, sorted_places(mapped(args, &items)?)?))
            },
        ),
        row("reverse(xs)", "A list or a string backwards.", ("reverse(1..3)", "[3, 2, 1]"), |args| match &args[0] {
            Value::String(text) => Ok(text.chars().rev().collect::<String>().into()),
            _ => Ok(args.items(0)?.iter().rev().cloned().collect()),
        }),
        row(
            "distinct(xs)",
            "The first item of each value, in their order.",
            ("distinct([*, 0, {0|0}, * + *])", "[*, 0]"),
            |args| {
                let items = args.items(0)?;
                Ok(arranged(&items, classes(&items)?.into_iter().map(|class| class.first)))
            },
        ),
        row(
            "tally(xs)",
            "A sorted table of `[value, count]` pairs.",
            ("tally([1, 0, 1, {0|}])", "[[0, 1], [1, 3]]"),
            |args| {
                let items = args.items(0)?;
                let classes = sorted_classes(&items)?.into_iter();
                Ok(classes.map(|class| [items[class.first].clone(), class.size.into()]).collect())
            },
        ),
        row(
            "group_by(xs, f)",
            "A sorted table that pairs each result of `f` with the items that give it.",
            ("group_by([1, *, ^, *2], outcome)", "[[L, [1, ^]], [N, [*, *2]]]"),
            group_by,
        ),
        row(
            "map(xs, f)",
            "What `f` gives for each item: `[f(x) for x in xs]`.",
            ("map([0, *, ^], birthday)", "[0, 1, 2]"),
            |args| Ok(mapped(args, &args.items(0)?)?.into()),
        ),
        row("last(xs)", "The last item. The first is `xs[0]`.", ("last(1..5)", "5"), |args| {
            args.items(0)?.last().cloned().ok_or_else(|| args.wrong(0, "at least one item"))
        }),
        row(
            "index_of(xs, x)",
            "The place of the first item that equals `x`, counting from 0, or of the first part of a string that does. \
             It is an error if there is none.",
            ("index_of([0, *, *2], * + *3)", "2"),
            |args| match place_of(args)? {
                Some(place) => Ok(place.into()),
                None => Err(Error::input(format!("no item equals {}", args[1].brief()))
                    .with_hint("test first with `x in xs`")
                    .at_operand(1)),
            },
        ),
        row(
            "concat(xs...)",
            "Lists end to end, or strings end to end.",
            ("concat([0], 1..2, [*])", "[0, 1, 2, *]"),
            |args| match args.first() {
                Some(Value::String(_)) => {
                    let texts: Vec<_> = (0..args.len()).map(|place| args.string(place)).collect::<Result<_>>()?;
                    reserve_text(texts.iter().try_fold(0, |total, text| text.len().checked_add(total)))?;
                    Ok(texts.concat().into())
                }
                _ => end_to_end(&(0..args.len()).map(|place| args.list(place)).collect::<Result<Vec<_>>>()?),
            },
        ),
        row("flatten(xss)", "The lists in a list, end to end.", ("flatten([[1, 2], [], [3]])", "[1, 2, 3]"), |args| {
            end_to_end(&args.each(0, Value::to_list)?)
        }),
        row(
            "zip(xs, ys, more...)",
            "The table whose columns are the given lists, which must be equally long.",
            ("zip(1..2, [*, ^])", "[[1, *], [2, ^]]"),
            zip,
        ),
        row(
            "repeat(xs, n)",
            "`n` copies of a list or of a string, end to end.",
            ("[repeat([0], 3), repeat(\"BR\", 2)]", "[[0, 0, 0], BRBR]"),
            |args| {
                let copies: usize = args.integer(1)?;
                if let Value::String(text) = &args[0] {
                    reserve_text(text.len().checked_mul(copies))?;
                    return Ok(text.repeat(copies).into());
                }
                let items = args.items(0)?;
                let length = reserve_items(items.len().checked_mul(copies))?;
                Ok((0..length).map(|place| items[place % items.len()].clone()).collect())
            },
        ),
        row(
            "replace_at(xs, i, x)",
            "The list with `x` in the place of item `i`.",
            ("replace_at([3, 5, 7], 1, 4)", "[3, 4, 7]"),
            |args| {
                let items = args.list(0)?;
                let place = args.read(1, |index| arithmetic::checked_place(index, items.len()))?;
                Ok(items[..place].iter().chain([&args[2]]).chain(&items[place + 1..]).cloned().collect())
            },
        ),
        row(
            "without(xs, ys)",
            "The items of `xs` that are not in `ys`. It is quick however long both are.",
            ("without(1..5, [2, 4])", "[1, 3, 5]"),
            |args| {
                let (items, unwanted) = (args.items(0)?, keys(&args.items(1)?)?);
                let unwanted: IndexSet<_, FxBuildHasher> = unwanted.iter().inspect(|_| checkpoint()).collect();
                let keys = keys(&items)?;
                Ok(arranged(&items, (0..items.len()).filter(|&place| !unwanted.contains(&keys[place]))))
            },
        ),
        row(
            "closure(xs, f)",
            "Everything that can be reached from the items of `xs`, where `f` lists what is one step from an item. \
             Each value comes once, the nearest first. The steps may go round in cycles.",
            ("double(n) = [mod(2 * n, 7)]; closure([1], double)", "[1, 2, 4]"),
            closure,
        ),
    ],
};

fn place_of(args: &Arguments) -> Result<Option<usize>> {
    match &args[..] {
        [Value::String(text), Value::String(part)] => Ok(text.find(&**part).map(|start| text[..start].chars().count())),
        _ => args.blame(1, args[1].place_in(&args.items(0)?)),
    }
}

fn arranged(items: &[Value], places: impl IntoIterator<Item = usize>) -> Value {
    places.into_iter().map(|place| items[place].clone()).collect()
}

/// What the function in the second argument gives for each item.
fn mapped(args: &mut Arguments, items: &[Value]) -> Result<Vec<Value>> {
    args.function(1)?;
    let mut results = Vec::with_capacity(items.len());
    items.iter().try_for_each(|item| args.apply(1, item).map(|result| results.push(result)))?;
    Ok(results)
}

fn keys(items: &List) -> Result<List> {
    Value::List(items.clone()).key()?.to_items()
}

/// The first item that is on the `wanted` side of every other or equal to it, and its place.
fn extreme<'a>(items: &[&'a Value], wanted: Ordering) -> Result<(usize, &'a Value)> {
    let name = if wanted == Less { "least" } else { "greatest" };
    let mut best = (0, *items.first().ok_or_else(|| Error::input(format!("an empty list has no {name} item")))?);
    for (place, &item) in items.iter().enumerate() {
        checkpoint();
        if item.compare(best.1)? == Some(wanted) {
            best = (place, item);
        }
    }
    for item in items {
        checkpoint();
        if ![Some(wanted), Some(Equal)].contains(&best.1.compare(item)?) {
            let error = format!("there is no {name} item: {} is confused with {}", best.1.brief(), item.brief());
            return Err(Error::input(error).with_hint("`sort` puts any games in an order that extends the game order"));
        }
    }
    Ok(best)
}

fn extreme_by(args: &mut Arguments, wanted: Ordering) -> Result<Value> {
    let items = args.items(0)?;
    let (place, _) = extreme(&mapped(args, &items)?.iter().collect::<Vec<_>>(), wanted)?;
    Ok(items[place].clone())
}

/// The items of a list that have one value.
#[derive(Clone, Copy)]
struct Class {
    /// The place of the first.
    first: usize,
    size: usize,
}

/// The classes of equal items, in the order of their first members.
fn classes(items: &[Value]) -> Result<Vec<Class>> {
    let mut classes = IndexMap::<Value, Class, FxBuildHasher>::default();
    for (first, item) in items.iter().enumerate() {
        checkpoint();
        classes.entry(item.key()?).or_insert(Class { first, size: 0 }).size += 1;
    }
    Ok(classes.into_values().collect())
}

fn sorted_classes(items: &[Value]) -> Result<Vec<Class>> {
    let classes = classes(items)?;
    let places = sorted_places(classes.iter().map(|class| items[class.first].clone()).collect())?;
    Ok(places.into_iter().map(|place| classes[place]).collect())
}

fn group_by(args: &mut Arguments) -> Result<Value> {
    let items = args.items(0)?;
    let results = mapped(args, &items)?;
    let mut groups = IndexMap::<Value, (Value, Vec<Value>), FxBuildHasher>::default();
    for class in sorted_classes(&results)? {
        let result = &results[class.first];
        groups.insert(result.key()?, (result.clone(), Vec::with_capacity(class.size)));
    }
    for (item, result) in items.iter().zip(&results) {
        checkpoint();
        groups[&result.key()?].1.push(item.clone());
    }
    Ok(groups.into_values().map(|(result, members)| [result, members.into()]).collect())
}

fn end_to_end(lists: &[&List]) -> Result<Value> {
    reserve_items(lists.iter().try_fold(0, |total, list| list.len().checked_add(total)))?;
    Ok(lists.iter().flat_map(|list| list.iter().cloned()).collect())
}

fn zip(args: &mut Arguments) -> Result<Value> {
    let columns: Vec<List> = (0..args.len()).map(|place| args.items(place)).collect::<Result<_>>()?;
    let length = columns[0].len();
    if let Some(place) = columns.iter().position(|column| column.len() != length) {
        return Err(args.wrong(place, &format!("as many items as in the first list, which has {length}")));
    }
    reserve_items(length.checked_mul(columns.len() + 1))?;
    Ok((0..length).map(|place| columns.iter().map(|column| column[place].clone()).collect::<Value>()).collect())
}

fn closure(args: &mut Arguments) -> Result<Value> {
    args.function(1)?;
    let mut found = IndexMap::<Value, Value, FxBuildHasher>::default();
    let mut arrivals = args.list(0)?.clone();
    for done in 0.. {
        for item in arrivals.iter() {
            checkpoint();
            found.entry(item.key()?).or_insert_with(|| item.clone());
        }
        check_items(Some(found.len()))?;
        let Some((_, item)) = found.get_index(done) else { break };
        arrivals = match args.apply(1, item)? {
            Value::List(list) => list,
            other => return args.blame(1, Err(other.is_not("the function to give a list"))),
        };
    }
    Ok(found.into_values().collect())
}
