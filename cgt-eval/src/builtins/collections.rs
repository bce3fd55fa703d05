//! Functions that list all the ways to choose or arrange items.

use cgt_core::checkpoint;

use super::{Arguments, Group, row};
use crate::limits::reserve_items;
use crate::{Result, Value};

pub(super) static GROUP: Group = Group {
    name: "Choices",
    about: "Items are told apart by their places, not their values, and choices come in dictionary order of those \
            places. A result of more than 50,000,000 items, counting those in its inner lists, is refused at once.",
    rows: &[
        row(
            "pairs(xs)",
            "The unordered pairs of items, repeats allowed. For ordered pairs use `tuples(xs, 2)`.",
            ("pairs([0, *])", "[[0, 0], [0, *], [*, *]]"),
            |args| chosen(&args.items(0)?, 2, Rule::Rising),
        ),
        row(
            "tuples(xs, k)",
            "The sequences of `k` items, repeats allowed.",
            ("tuples(0..1, 2)", "[[0, 0], [0, 1], [1, 0], [1, 1]]"),
            |args| chosen(&args.items(0)?, args.integer(1)?, Rule::Free),
        ),
        row(
            "multisets(xs, k)",
            "The unordered choices of `k` items, repeats allowed.",
            ("multisets(1..2, 3)", "[[1, 1, 1], [1, 1, 2], [1, 2, 2], [2, 2, 2]]"),
            |args| chosen(&args.items(0)?, args.integer(1)?, Rule::Rising),
        ),
        row(
            "subsets(xs, k?)",
            "The subsets, smallest first, or only those of `k` items.",
            ("subsets([0, *])", "[[], [0], [*], [0, *]]"),
            subsets,
        ),
        row(
            "permutations(xs)",
            "The items in every order.",
            ("permutations(1..3)[..2]", "[[1, 2, 3], [1, 3, 2], [2, 1, 3]]"),
            permutations,
        ),
        row(
            "words(letters, k)",
            "The strings of `k` of the given letters, repeats allowed.",
            ("words(\"BR\", 2)", "[BB, BR, RB, RR]"),
            |args| {
                let (letters, length): (Vec<char>, usize) = (args.string(0)?.chars().collect(), args.integer(1)?);
                // An item takes as much room as several letters.
                reserve_items(
                    Rule::Free.count(letters.len(), length).and_then(|count| count.checked_mul(2 + length / 6)),
                )?;
                Ok(choices(letters.len(), length, Rule::Free, |places| {
                    places.iter().map(|&place| letters[place]).collect::<String>().into()
                })
                .into())
            },
        ),
        row(
            "partitions(n)",
            "The ways to write `n` as a sum of positive integers, each with its parts from least to greatest.",
            ("partitions(4)", "[[1, 1, 1, 1], [1, 1, 2], [1, 3], [2, 2], [4]]"),
            partitions,
        ),
    ],
};

/// How each place in a choice must stand to the one before it.
#[derive(Clone, Copy, PartialEq)]
enum Rule {
    Free,
    Rising,
    StrictlyRising,
}

impl Rule {
    /// How many choices there are of `k` from `n`, unless that overflows.
    fn count(self, n: usize, k: usize) -> Option<usize> {
        match self {
            _ if k == 0 => Some(1),
            Rule::Free | Rule::Rising if n <= 1 => Some(n),
            Rule::Free => n.checked_pow(k.try_into().ok()?),
            Rule::Rising => Rule::StrictlyRising.count(k.checked_add(n - 1)?, k),
            Rule::StrictlyRising if k > n => Some(0),
            Rule::StrictlyRising => {
                (0..k.min(n - k)).try_fold(1, |ways: usize, i| Some(ways.checked_mul(n - i)? / (i + 1)))
            }
        }
    }
}

/// What `make` makes of each choice of `k` places below `n`. The caller has checked how many there are.
fn choices(n: usize, k: usize, rule: Rule, make: impl Fn(&[usize]) -> Value) -> Vec<Value> {
    let count = rule.count(n, k).unwrap_or(0);
    if count == 0 {
        return Vec::new();
    }
    let gap = usize::from(rule == Rule::StrictlyRising);
    let mut places: Vec<usize> = (0..k).map(|index| index * gap).collect();
    let mut made = Vec::with_capacity(count);
    loop {
        checkpoint();
        made.push(make(&places));
        let Some(moved) = (0..k).rfind(|&index| places[index] + (k - 1 - index) * gap + 1 < n) else { return made };
        places[moved] += 1;
        for index in moved + 1..k {
            places[index] = if rule == Rule::Free { 0 } else { places[index - 1] + gap };
        }
    }
}

fn picked(items: &[Value], places: &[usize]) -> Value {
    places.iter().map(|&place| items[place].clone()).collect()
}

fn chosen(items: &[Value], k: usize, rule: Rule) -> Result<Value> {
    reserve_items(rule.count(items.len(), k).and_then(|count| count.checked_mul(k.saturating_add(1))))?;
    Ok(Value::List(choices(items.len(), k, rule, |places| picked(items, places)).into()))
}

fn subsets(args: &mut Arguments) -> Result<Value> {
    let items = args.items(0)?;
    if let Some(size) = args.optional(1, Value::to_integer)? {
        return chosen(&items, size, Rule::StrictlyRising);
    }
    let n = items.len();
    reserve_items(Rule::Free.count(2, n).and_then(|count| count.checked_mul(n / 2 + 1)))?;
    Ok((0..=n).flat_map(|k| choices(n, k, Rule::StrictlyRising, |places| picked(&items, places))).collect())
}

fn permutations(args: &mut Arguments) -> Result<Value> {
    let items = args.items(0)?;
    reserve_items((1..=items.len() + 1).try_fold(1, usize::checked_mul))?;
    let mut places: Vec<usize> = (0..items.len()).collect();
    let mut made = vec![picked(&items, &places)];
    // The next order raises the last place that can rise by as little as it can, and puts the rest back to rising.
    while let Some(raised) = places.windows(2).rposition(|pair| pair[0] < pair[1]) {
        places[raised + 1..].reverse();
        let next = raised + 1 + places[raised + 1..].partition_point(|&place| place < places[raised]);
        places.swap(raised, next);
        made.push(picked(&items, &places));
    }
    Ok(made.into())
}

/// How many partitions `n` has, plus how many parts they have in all, unless that is plainly past the limit.
fn partition_items(n: usize) -> Option<usize> {
    if n > 100 {
        return None;
    }
    // The partitions of each total, and their parts, using only the sizes met so far.
    let mut counts = vec![(0_u64, 0_u64); n + 1];
    counts[0].0 = 1;
    for size in 1..=n {
        for total in size..=n {
            let (ways, parts) = counts[total - size];
            counts[total] = (counts[total].0 + ways, counts[total].1 + parts + ways);
        }
    }
    (counts[n].0 + counts[n].1).try_into().ok()
}

fn partitions(args: &mut Arguments) -> Result<Value> {
    let n: usize = args.integer(0)?;
    reserve_items(partition_items(n))?;
    let mut parts = vec![1; n];
    let mut made = vec![Value::from(parts.clone())];
    // The next partition raises the last part but one, and spreads what is left into parts as small as may follow it.
    while let [.., raised, last] = parts[..] {
        parts.truncate(parts.len() - 2);
        let (part, mut rest) = (raised + 1, raised + last);
        while rest >= 2 * part {
            parts.push(part);
            rest -= part;
        }
        parts.push(rest);
        made.push(parts.iter().copied().collect());
    }
    Ok(made.into())
}
