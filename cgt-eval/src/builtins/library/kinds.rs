//! The kinds of argument that a file of the library names after `Takes:`.
//!
//! Each is checked at the call, though a position's body runs later, and is put in the one form that the file expects.

use cgt_games::board::Grid;
use cgt_games::with_notes;
use num_bigint::{BigInt, BigUint};
use num_traits::Zero;

use crate::builtins::{Arguments, Builtin, find, patterns};
use crate::{Error, Number, Result, Value};

type Alphabet = [(&'static str, &'static str)];

const STONES: &Alphabet = &[("xL", "is Left"), ("oR", "is Right"), (".", "is empty"), ("#", "is blocked")];
const TOADS: &Alphabet = &[("TL", "is a toad"), ("FR", "is a frog"), ("._□", "is empty"), ("#", "is blocked")];
const CROSSES: &Alphabet = &[("x", "is a cross"), (".", "is empty")];

/// The argument at a place in a call of `function`.
pub(super) fn read(kind: &str, function: &str, args: &mut Arguments, place: usize) -> Result<Value> {
    let given = args[place].clone();
    Ok(match kind {
        "any" => given,
        "game" => args.game(place)?.into(),
        "form" => Value::Game(args.form(place)?),
        "integer" => args.integer::<BigInt>(place)?.into(),
        "count" => args.integer::<BigUint>(place)?.into(),
        "positive" => args.read(place, positive)?.into(),
        "ratio" => match args.number(place)? {
            ratio if ratio < Number::ZERO => return Err(args.wrong(place, "a number that is 0 or more")),
            ratio => ratio.into(),
        },
        "truth" => args.read(place, Value::to_bool)?.into(),
        "player" => args.player(place)?.into(),
        "function" => args.function(place).map(|_| given)?,
        "list" => args.list(place).map(|_| given)?,
        "counts" => args.each(place, Value::to_integer::<BigUint>)?.into(),
        "amounts" => sorted(args.each(place, positive)?),
        "distances" if matches!(given, Value::List(_)) => {
            sorted(args.each(place, Value::to_integer::<i32>)?.into_iter().filter(|&it| it != 0).collect())
        }
        "distances" => args.integer::<BigUint>(place)?.into(),
        "grid of integers" => grid_of_integers(args, place)?,
        "steps" => Value::from_iter(args.each(place, patterns::to_step)?.into_iter().map(|it| it.map(|n| n as i64))),
        "letters" => args.read(place, patterns::letters).map(|_| given)?,
        "letter" if args.read(place, patterns::letters)?.len() == 1 => given,
        "letter" => return Err(args.wrong(place, "one letter")),
        "board" => args.read(place, patterns::grid)?.into_text().into(),
        "stones" => board(args, place, STONES)?.into_text().into(),
        "crosses" => board(args, place, CROSSES)?.into_text().into(),
        "row of stones" => strip(args, place, &STONES[..3])?,
        "toads" => strip(args, place, TOADS)?,
        // The reader of graphs looks only at the first argument.
        "graph" => (builtin("graph").run)(&mut Arguments::new(builtin(function), &[given], args.machine))?,
        "code" => args.string(place).and_then(|_| heap_rule(&given, args, place))?,
        "heap rule" => heap_rule(&given, args, place)?,
        "pair rule" => args.read(place, pair_rule).map(|()| given)?,
        _ => unreachable!("`{kind}` is not a kind of argument"),
    })
}

fn builtin(name: &str) -> &'static Builtin {
    find(name).expect("it is in the table")
}

fn positive(value: &Value) -> Result<BigUint> {
    let integer = value.as_number()?.and_then(|number| number.to_integer()?.to_biguint());
    integer.filter(|integer| !integer.is_zero()).ok_or_else(|| value.is_not("a positive integer"))
}

fn sorted<T: Ord + Into<Value>>(mut items: Vec<T>) -> Value {
    items.sort();
    items.dedup();
    items.into()
}

fn grid_of_integers(args: &Arguments, place: usize) -> Result<Value> {
    let rows = args.each(place, |row| row.to_list()?.iter().map(Value::to_integer).collect::<Result<Vec<i64>>>())?;
    match rows.iter().position(|row| row.len() != rows[0].len()) {
        Some(row) => {
            let fault =
                format!("row {} has length {}, but the first has length {}", row + 1, rows[row].len(), rows[0].len());
            Err(Error::input(fault).at_operand(place))
        }
        None => Ok(rows.into()),
    }
}

fn board(args: &mut Arguments, place: usize, alphabet: &Alphabet) -> Result<Grid> {
    let text = args.string(place)?;
    let (board, notes) = with_notes(|| Grid::parse(text, alphabet));
    let board = args.blame(place, board)?;
    args.note(place, notes);
    Ok(board)
}

fn strip(args: &mut Arguments, place: usize, alphabet: &Alphabet) -> Result<Value> {
    match board(args, place, alphabet)? {
        strip if strip.rows() <= 1 => Ok(strip.into_text().into()),
        _ => Err(Error::input("a strip has one row").with_hint("several strips are a sum").at_operand(place)),
    }
}

fn heap_rule(rule: &Value, args: &mut Arguments, place: usize) -> Result<Value> {
    match rule {
        Value::Function(_) => Ok(rule.clone()),
        Value::List(rules) => cgt_core::recurse(|| rules.iter().map(|rule| heap_rule(rule, args, place)).collect()),
        Value::String(_) => {
            let moves = builtin("take_and_break_moves").call(&[rule.clone(), 0.into()], args.machine);
            moves.map(|_| rule.clone()).map_err(|error| error.at_operand(place))
        }
        _ => {
            let wrong =
                |_| rule.is_not("a heap rule: a positive number to take, a code, a function, or a list of rules");
            args.blame(place, positive(rule).map(Value::from).map_err(wrong))
        }
    }
}

fn pair_rule(rule: &Value) -> Result<()> {
    match rule {
        Value::Function(_) => Ok(()),
        Value::List(rules) => cgt_core::recurse(|| rules.iter().try_for_each(pair_rule)),
        _ => Err(rule.is_not("a function of two numbers, or a list of them")),
    }
}
