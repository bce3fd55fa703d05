//! Periods: those that a theorem proves, and those that are only seen in a list.

use cgt_core::{FormView, checkpoint};
use cgt_games::{Position, Repetition};
use cgt_parse::Sign;

use super::{Arguments, heaps, impartial};
use crate::limits::counted;
use crate::{Result, Value, arithmetic};

/// How many heaps of a partizan subtraction game are tried, unless the user says.
const PARTIZAN_HEAPS: usize = 4096;

pub(super) fn period(args: &mut Arguments) -> Result<Value> {
    let (partizan, used) = partizan_subtraction(args)?;
    if args.len() > used + 1 {
        return Err(args.wrong(used + 1, "nothing after the last heap"));
    }
    let last_heap = args.optional(used, Value::to_integer)?;
    let found =
        partizan.and_then(|game| cgt_games::partizan_subtraction_period(&game, last_heap.unwrap_or(PARTIZAN_HEAPS)));
    let repetition = match found {
        Some(periodicity) => periodicity.into(),
        None if matches!(args[0], Value::String(_)) => heaps::heap_code(args)?.period(last_heap)?,
        None => impartial::rules(args)?.period(last_heap)?.into(),
    };
    Ok(match repetition {
        Repetition::Proved { period, first_heap, saltus: 0 } => [period, first_heap].into(),
        Repetition::Proved { period, first_heap, saltus } => [period, first_heap, saltus as usize].into(),
        Repetition::Observed { period, first_heap, saltus, last_heap } => {
            let saltus = if saltus == 0 { String::new() } else { format!(" with saltus {saltus}") };
            format!("period {period}{saltus} from heap {first_heap} is observed up to {last_heap}, but not proved")
                .into()
        }
        Repetition::NotFoundUpTo(last_heap) => format!("no period found up to {last_heap}").into(),
        _ => "no period found".into(),
    })
}

/// A position with the rules that are asked about, if they may be partizan, and how many arguments give the rules.
fn partizan_subtraction(args: &Arguments) -> Result<(Option<Position>, usize)> {
    let (sets, used) = match &args[..] {
        [Value::Function(rules), left, right, ..] if rules.name() == "partizan_subtraction" => {
            ([(1, left), (2, right)], 3)
        }
        [left @ Value::List(_), right @ Value::List(_), ..] => ([(0, left), (1, right)], 2),
        [Value::List(sets), ..] if let [left @ Value::List(_), right] = &sets[..] => ([(0, left), (0, right)], 1),
        [Value::Game(form), ..] if let FormView::Position(position) = form.view() => return Ok((Some(position), 1)),
        _ => return Ok((None, 1)),
    };
    let amounts = |set: &Value| set.to_list()?.iter().map(Value::to_integer).collect::<Result<Vec<u64>>>();
    let [left, right] = sets.map(|(place, set)| args.blame(place, amounts(set)));
    Ok((Some(cgt_games::partizan_subtraction(&left?, &right?, [0u8])?), used))
}

pub(super) fn find_period(args: &mut Arguments) -> Result<Value> {
    let items = args.items(0)?;
    // A loopy game has no inverse, so no step leads from it.
    let is_loopy =
        |item: &Value| !matches!(item, Value::Number(_)) && item.to_game().is_err_and(|error| error.is_loopy());
    let has_saltus = items.iter().all(|item| item.is_transfinite() || item.is_numeric() && !is_loopy(item));
    let difference = |later: &Value, earlier: &Value| {
        arithmetic::sum(&[later.key()?, earlier.key()?], |place| [Sign::Plus, Sign::Minus][place])?.key()
    };
    // Values repeat with a saltus exactly where the steps between them repeat.
    let steps: Result<Vec<Value>> = match has_saltus {
        true => items.windows(2).rev().inspect(|_| checkpoint()).map(|pair| difference(&pair[1], &pair[0])).collect(),
        false => items.iter().rev().map(Value::key).collect(),
    };
    let steps = args.blame(0, steps)?;
    let repeats = repeated_starts(&steps);
    let start = |period: usize| steps.len() - period - repeats.get(period).unwrap_or(&0);
    let fits = |&period: &usize| 2 * start(period) < items.len() && start(period) + 3 * period <= items.len();
    let Some(period) = (1..=items.len() / 3).find(fits) else {
        return Ok(format!("no period found in {}", counted(items.len(), "item")).into());
    };
    let start = start(period);
    let saltus = if has_saltus { difference(&items[start + period], &items[start])? } else { 0.into() };
    Ok([period.into(), start.into(), saltus].into())
}

/// For each place after the first, how far the items from there on repeat those from the start. It takes linear time,
/// since a place inside the furthest repeat so far begins as its copy near the start does.
fn repeated_starts(items: &[Value]) -> Vec<usize> {
    let mut lengths = vec![0; items.len()];
    let mut furthest = 0..0;
    for place in 1..items.len() {
        checkpoint();
        let known =
            if furthest.contains(&place) { lengths[place - furthest.start].min(furthest.end - place) } else { 0 };
        lengths[place] = known + items[place + known..].iter().zip(&items[known..]).take_while(|(a, b)| a == b).count();
        if place + lengths[place] > furthest.end {
            furthest = place..place + lengths[place];
        }
    }
    lengths
}
