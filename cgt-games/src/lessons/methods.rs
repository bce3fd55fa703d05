//! The way to think about each kind of position.

use cgt_core::{Error, Form};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::chart::MOST_ROWS;
use super::{Chart, ChartRow, Columns, Lesson};
use crate::equipment::taking::listed;
use crate::rulesets::heaps::Heaps;
use crate::rulesets::king_walk::King;
use crate::rulesets::nim::Nim;
use crate::rulesets::poker::Poker;
use crate::rulesets::wythoff::Wythoff;
use crate::{Periodicity, Position, Term, king_walk, wythoff};

/// What a winning move does, by each of the two methods.
const EVEN: &str = "make every column even";
const LOSING: &str = "leave a losing position";

const GOAL: &str = "If you have no move, you lose.";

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
    if let Some(Nim { reach, .. }) = position.downcast() {
        nim(lesson, form, *reach)
    } else if position.downcast::<Poker>().is_some() {
        lesson.say(
            "This is Nim, but instead of taking counters you may put some of your own on a heap. That does not help: \
             the other player can take them straight off again, and you will run out. So play it as Nim.",
        );
        nim(lesson, form, 1)
    } else if let Some(heaps @ Heaps { .. }) = position.downcast() {
        lesson.say(format!("{} {GOAL}", heaps.what_is_allowed()));
        match &heaps.heaps[..] {
            _ if heaps.is_ring => Ok(daisy(lesson)),
            [heap] if !heaps.can_split() => one_heap(lesson, heaps, heap),
            _ => several_heaps(lesson, form, heaps),
        }
    } else if let Some(King(distances)) = position.downcast() {
        lesson.say("The king steps up, right, or diagonally up and right. Whoever moves it into the corner wins.");
        grid(lesson, distances, "how many rows and columns are still to go", king_walk)?;
        lesson.say("A square is losing exactly when both of its numbers are even.");
        Ok(LOSING)
    } else if let Some(Wythoff(heaps)) = position.downcast() {
        lesson.say(format!("Take any number from one heap, or the same number from both. {GOAL}"));
        grid(lesson, heaps, "heap 1 at the side and heap 2 along the top", wythoff)?;
        lesson.say(
            "The losing pairs go 1 and 2, 3 and 5, 4 and 7, 6 and 10, and so on. Each pair starts with the smallest \
             number not used yet, and the gap grows by 1 each time.",
        );
        Ok(LOSING)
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

fn nim(lesson: &mut Lesson, form: Form, reach: usize) -> Result<&'static str, Error> {
    let heaps = if reach == 1 { "one heap".to_owned() } else { format!("up to {reach} heaps at once") };
    lesson.say(format!("Take as many counters as you like from {heaps}. Whoever takes the last counter wins."));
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

/// The last heap in a table that leads up to this one.
fn last_shown(heap: &BigUint) -> usize {
    heap.to_usize().unwrap_or(usize::MAX).min(MOST_ROWS - 1)
}

fn one_heap(lesson: &mut Lesson, position: &Heaps, heap: &BigUint) -> Result<&'static str, Error> {
    let size = |form: Form| {
        let position = Term { form }.position();
        position.as_ref().and_then(Position::downcast::<Heaps>).map_or(String::new(), |left| left.heaps[0].to_string())
    };
    let rows = (0..=last_shown(heap)).map(|heap| ChartRow::new(position.game.position([heap]).into(), size));
    let rows: Vec<ChartRow> = rows.collect::<Result<_, _>>()?;
    let losing: Vec<_> = rows.iter().filter(|row| row.is_losing).map(|row| row.position.clone()).collect();
    lesson.say(BACKWARDS);
    lesson.show_chart(Chart::Table(rows));
    lesson.say(match losing.len() {
        1 => "The only losing heap so far is 0.".to_owned(),
        _ => format!("The losing heaps so far are {}.", listed(losing, "and")),
    });
    carry_on(lesson, position, heap)?;
    Ok(LOSING)
}

fn several_heaps(lesson: &mut Lesson, form: Form, position: &Heaps) -> Result<&'static str, Error> {
    let largest = position.heaps.iter().max().unwrap_or(&BigUint::ZERO);
    lesson.say(format!(
        "Each heap counts as a heap in the game of Nim. Work that out from the smallest up. {NIM_VALUES}"
    ));
    if position.can_split() {
        lesson.say(
            "If a move leaves two heaps, take the two numbers that they count as. Break both into 1, 2, 4, 8 and so \
             on, cross out any that appear twice, and add up the rest.",
        );
    }
    lesson.show_chart(Chart::NimValues(position.game.nim_sequence(last_shown(largest))?));
    carry_on(lesson, position, largest)?;
    as_nim(lesson, form)
}

fn daisy(lesson: &mut Lesson) -> &'static str {
    lesson.say(
        "The first move opens the ring into one row. The next player can pluck the middle of that row: one petal if \
         its length is odd, and two if it is even. That leaves two equal rows.",
    );
    lesson.say(
        "From then on, that player copies every move in the other row. Someone who copies always has a move, and so \
         plucks the last petal. The only way to stop this is to pluck the whole ring at once.",
    );
    "pluck the whole ring"
}

/// Says how a table goes on, if it stops short of this heap.
fn carry_on(lesson: &mut Lesson, position: &Heaps, heap: &BigUint) -> Result<(), Error> {
    if *heap < MOST_ROWS.into() {
        return Ok(());
    }
    lesson.say(match position.game.period(heap.to_usize().filter(|&heap| heap < 1 << 20)) {
        Ok(Periodicity::Proved { period, first_heap }) if *heap >= (first_heap + period).into() => {
            let like = (heap - first_heap) % period + first_heap;
            format!("From {first_heap} on, the pattern repeats every {period} heaps. So a heap of {heap} is just like a heap of {like}.")
        }
        _ => format!("Carry on in the same way as far as {heap}."),
    });
    Ok(())
}

fn grid(
    lesson: &mut Lesson,
    here: &[BigUint; 2],
    numbers: &str,
    position: fn(usize, usize) -> Position,
) -> Result<(), Error> {
    let place = here.each_ref().map(|number| number.to_usize().unwrap_or(usize::MAX));
    let chart = Chart::grid(place, |row, column| position(row, column).into())?;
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
