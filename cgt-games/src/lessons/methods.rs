//! The way to think about each kind of position.

use cgt_core::{Diagram, Error, Form, FormView, Position, Teaching};
use cgt_solve::{Term, grundy};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::chart::MOST_ROWS;
use super::{Chart, ChartRow, Columns, GOAL, Lesson};
use crate::equipment::taking::listed;

/// What a winning move does, by each of the two methods.
const EVEN: &str = "make every column even";
const LOSING: &str = "leave a losing position";

const BINARY: &str = "Break each number into 1, 2, 4, 8 and so on, using each of those at most once. Write a 1 under \
    the ones that you use. Then count the 1s in each column.";

const WHY_EVEN: &str = "Here is the secret. If every column is even, any move makes some column odd. If some column is \
    odd, there is always a move that makes them all even. At the end every column is 0, which is even. So if you \
    leave even columns every time, you will make the last move.";

const BACKWARDS: &str = "Work back from the end. A position is winning if you can move to a losing one, because then \
    the other player is stuck with it. It is losing if you cannot.";

const NIM_VALUES: &str = "To find what something counts as, look at what each of its moves leaves, and what that \
    counts as. The smallest number missing from that list is the answer. With no move, it is 0.";

/// Writes the lesson up to its conclusion, and returns what a winning move does.
pub(super) fn teach(lesson: &mut Lesson, form: Form, terms: &[Term]) -> Result<&'static str, Error> {
    let lone = if let [term] = terms { term.position() } else { None };
    let Some(position) = &lone else { return sum(lesson, form) };
    if let Some(teaching) = position.teaching() {
        follow(lesson, form, teaching)
    } else if let Some(chart) = Chart::of_all_positions(form)? {
        lesson.say(format!("{GOAL} {BACKWARDS}"));
        lesson.show_chart(chart);
        Ok(LOSING)
    } else if position.components().len() > 1 {
        sum(lesson, form)
    } else {
        lesson.say(format!(
            "{GOAL} {BACKWARDS} There are too many positions to show them all, so here is the last step: where your \
             moves lead, and whether that is winning or losing for the other player. At most {MOST_ROWS} are shown."
        ));
        lesson.show_chart(Chart::of_options(form)?);
        Ok(LOSING)
    }
}

/// Teaches a position in the way that its ruleset asks for.
fn follow(lesson: &mut Lesson, form: Form, teaching: Teaching) -> Result<&'static str, Error> {
    let mut open = |rules: Vec<String>| rules.into_iter().for_each(|paragraph| lesson.say(paragraph));
    match teaching {
        Teaching::Binary { rules, reach, .. } => {
            open(rules);
            binary(lesson, form, reach)
        }
        Teaching::Heaps { rules, heaps, can_split, heap, period } => {
            open(rules);
            let largest = heaps.iter().max().unwrap_or(&BigUint::ZERO);
            let singles = Vec::from_iter(
                (0..=largest.to_usize().unwrap_or(usize::MAX).min(MOST_ROWS - 1)).map(|size| heap(size.into())),
            );
            let is_one_heap = heaps.len() == 1 && !can_split;
            if is_one_heap {
                one_heap(lesson, &singles)?
            } else {
                several_heaps(lesson, &singles, can_split)?
            }
            if *largest >= MOST_ROWS.into() {
                carry_on(lesson, period(largest), largest);
            }
            if is_one_heap { Ok(LOSING) } else { as_nim(lesson, form) }
        }
        Teaching::Grid { rules, here, axes, at, pattern } => {
            open(rules);
            grid(lesson, &here, axes, at)?;
            lesson.say(pattern);
            Ok(LOSING)
        }
        Teaching::Argument { rules, aim } => {
            open(rules);
            Ok(aim)
        }
        _ => sum(lesson, form),
    }
}

fn binary(lesson: &mut Lesson, form: Form, reach: usize) -> Result<&'static str, Error> {
    lesson.say(BINARY);
    let columns = Columns::of(form)?;
    let modulus = columns.modulus;
    lesson.show_columns(columns);
    if reach == 1 {
        lesson.say(WHY_EVEN);
        return Ok(EVEN);
    }
    lesson.say(format!(
        "Here is the secret. Call the heaps balanced if the count of every column is a multiple of {modulus}. Any \
         move upsets the balance, and there is always a move that brings it back. At the end every count is 0, which \
         is balanced. So if you leave balanced heaps every time, you will make the last move."
    ));
    Ok("balance the heaps")
}

fn sum(lesson: &mut Lesson, form: Form) -> Result<&'static str, Error> {
    lesson.say(format!("This game falls into separate parts, and a move is made in one of them. {GOAL}"));
    lesson.say(format!("Each part counts as a heap in the game of Nim. {NIM_VALUES}"));
    as_nim(lesson, form)
}

fn as_nim(lesson: &mut Lesson, form: Form) -> Result<&'static str, Error> {
    lesson.say(format!("Now play Nim with those numbers. {BINARY}"));
    lesson.show_columns(Columns::of(form)?);
    lesson.say(WHY_EVEN);
    Ok(EVEN)
}

/// `singles` are the games on one heap, from size 0 up.
fn one_heap(lesson: &mut Lesson, singles: &[Form]) -> Result<(), Error> {
    let size = |form: Form| match form.view() {
        FormView::Position(position) if let Diagram::Heaps(heaps) = position.diagram() => listed(heaps, "and"),
        _ => super::chart::written(form),
    };
    let rows: Vec<ChartRow> = singles.iter().map(|&single| ChartRow::new(single, size)).collect::<Result<_, _>>()?;
    let losing: Vec<_> = rows.iter().filter(|row| row.is_losing).map(|row| row.position.clone()).collect();
    lesson.say(BACKWARDS);
    lesson.show_chart(Chart::Table(rows));
    lesson.say(match losing.len() {
        1 => "The only losing heap so far is 0.".to_owned(),
        _ => format!("The losing heaps so far are {}.", listed(losing, "and")),
    });
    Ok(())
}

fn several_heaps(lesson: &mut Lesson, singles: &[Form], can_split: bool) -> Result<(), Error> {
    lesson.say(format!(
        "Each heap counts as a heap in the game of Nim. Work that out from the smallest up. {NIM_VALUES}"
    ));
    if can_split {
        lesson.say(
            "If a move leaves two heaps, take the two numbers that they count as. Break both into 1, 2, 4, 8 and so \
             on, cross out any that appear twice, and add up the rest.",
        );
    }
    let values = singles.iter().map(|&single| Ok(grundy(single)?.to_u32().unwrap_or(u32::MAX)));
    lesson.show_chart(Chart::NimValues(values.collect::<Result<_, Error>>()?));
    Ok(())
}

/// Says how a table goes on, since it stops short of this heap.
fn carry_on(lesson: &mut Lesson, period: Option<[usize; 2]>, heap: &BigUint) {
    lesson.say(match period {
        Some([first_heap, period]) if period > 0 && *heap >= (first_heap + period).into() => {
            let like = (heap - first_heap) % period + first_heap;
            format!("From {first_heap} on, the pattern repeats every {period} heaps. So a heap of {heap} is just like a heap of {like}.")
        }
        _ => format!("Carry on in the same way as far as {heap}."),
    });
}

fn grid(
    lesson: &mut Lesson,
    here: &[BigUint; 2],
    numbers: &str,
    position: fn(usize, usize) -> Form,
) -> Result<(), Error> {
    let place = here.each_ref().map(|number| number.to_usize().unwrap_or(usize::MAX));
    let chart = Chart::grid(place, position)?;
    let you = match chart {
        Chart::Grid { here: Some(_), .. } => "You are at the square in brackets.".to_owned(),
        _ => format!("You are at {} and {}, off the edge of this picture.", here[0], here[1]),
    };
    lesson.say(format!(
        "{BACKWARDS} The end is at the top right, and L marks a losing square. The numbers are {numbers}. {you}"
    ));
    lesson.show_chart(chart);
    Ok(())
}
