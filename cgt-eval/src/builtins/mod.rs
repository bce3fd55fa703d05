//! The table of built-in functions. Help, completion and `docs/functions.md` are all made from it.
//!
//! A new function is one row in the file of its group, and a new group is one file and its place in [`GROUPS`].
//! A rare one is better written in the language, as a file in the [`library`].
//! The tests run each row's example. `UPDATE_DOCS=1 cargo test -p cgt-eval` then rewrites `docs/functions.md`.

mod arguments;
mod boards;
mod checks;
mod collections;
mod days;
mod dominoes;
mod explain;
mod go;
mod graphs;
mod heaps;
mod impartial;
mod infinitesimals;
mod library;
mod lists;
mod loopy;
mod misere;
mod moves;
mod numbers;
mod patterns;
mod periods;
mod pictures;
mod rows;
mod strategy;
mod strings;
mod sums;
mod temperature;
mod transfinite;
mod values;

pub(crate) use arguments::Arguments;
pub(crate) use library::{LibraryFile, source as library_source};
pub(crate) use moves::list as list_moves;
pub(crate) use strategy::{CompoundOf, reason};
pub(crate) use temperature::ThermographOf;
pub(crate) use values::comparison;

use crate::complete::opposite_call;
use crate::limits::counted;
use crate::machine::Machine;
use crate::{Error, Result, Value};

/// The groups, in the order of the manual.
pub(crate) static GROUPS: &[&Group] = &[
    // Games.
    &values::GROUP,
    &explain::GROUP,
    &days::GROUP,
    &temperature::GROUP,
    &strategy::GROUP,
    &infinitesimals::GROUP,
    &sums::GROUP,
    &moves::GROUP,
    &impartial::GROUP,
    &loopy::GROUP,
    &transfinite::GROUP,
    &pictures::GROUP,
    &misere::impartial::GROUP,
    &misere::quotients::GROUP,
    &misere::partizan::GROUP,
    // Rulesets.
    &heaps::GROUP,
    &dominoes::GROUP,
    &graphs::GROUP,
    &rows::GROUP,
    &boards::GROUP,
    &go::GROUP,
    &patterns::GROUP,
    &library::OWN_HEAPS,
    // The calculator.
    &lists::GROUP,
    &collections::GROUP,
    &strings::GROUP,
    &numbers::GROUP,
    &checks::GROUP,
];

/// The groups that `help` puts a gap before: the first of the rulesets, and the first of the calculator.
pub(crate) static SECTIONS: [&Group; 2] = [&heaps::GROUP, &lists::GROUP];

/// Functions that belong together.
pub(crate) struct Group {
    pub name: &'static str,
    /// The conventions that they share. It may be empty.
    pub about: &'static str,
    /// Those of its functions that are written in Rust.
    rows: &'static [Builtin],
}

impl Group {
    /// Its functions, with those of the library last.
    pub fn functions(&self) -> impl Iterator<Item = &'static Builtin> + use<> {
        self.rows.iter().chain(library::rows_in(self))
    }
}

/// A built-in function.
pub struct Builtin {
    name: &'static str,
    signature: &'static str,
    help: &'static str,
    example: (&'static str, &'static str),
    /// The fewest and the most arguments.
    arity: (usize, usize),
    run: fn(&mut Arguments) -> Result<Value>,
}

/// A row of the table.
///
/// The signature gives the name and the number of arguments: `cool(G, t)`, `moves(P, player?)` with one that may be
/// left out, `nim(heaps...)` with any number, or `cram(rows, columns) or cram(board)`. The help is plain sentences
/// with code in backquotes. The example is one line of input and its exact plain output.
const fn row(
    signature: &'static str,
    help: &'static str,
    example: (&'static str, &'static str),
    run: fn(&mut Arguments) -> Result<Value>,
) -> Builtin {
    let bytes = signature.as_bytes();
    let (mut name, mut arity) = ("", (usize::MAX, 0));
    let (mut parameters, mut optional, mut is_open_ended) = (0, 0, false);
    let mut place = 1;
    while place < bytes.len() {
        match bytes[place] {
            b'(' if name.is_empty() => name = signature.split_at(place).0,
            b',' => parameters += 1,
            b'?' => optional += 1,
            b'.' if bytes[place - 1] != b'.' => (optional, is_open_ended) = (optional + 1, true),
            b')' => {
                parameters += (bytes[place - 1] != b'(') as usize;
                let (fewest, most) = (parameters - optional, if is_open_ended { usize::MAX } else { parameters });
                arity = (if fewest < arity.0 { fewest } else { arity.0 }, if most > arity.1 { most } else { arity.1 });
                (parameters, optional, is_open_ended) = (0, 0, false);
            }
            _ => {}
        }
        place += 1;
    }
    assert!(!name.is_empty() && arity.0 <= arity.1, "a signature is `name(parameters)`");
    Builtin { name, signature, help, example, arity, run }
}

impl Builtin {
    /// Its name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The heading that it stands under in the manual.
    pub fn group(&self) -> &'static str {
        let group = GROUPS.iter().find(|group| group.functions().any(|row| row.name == self.name));
        group.map_or("", |group| group.name)
    }

    /// How it is called. `x?` may be left out, `xs...` is any number of arguments, and ` or ` parts alternatives.
    pub fn signature(&self) -> &'static str {
        self.signature
    }

    /// What it does.
    pub fn help(&self) -> &'static str {
        self.help
    }

    /// A line of input, and its output in the plain style.
    pub fn example(&self) -> (&'static str, &'static str) {
        self.example
    }

    /// Whether it sees how a game was written, so that `1/2 + 1/2` must reach it as a sum of two games. A signature
    /// says so by calling its first parameter `P`.
    pub(crate) fn sees_forms(&self) -> bool {
        const OTHERS: [&str; 6] = ["conjunctive", "selective", "explain", "draw", "tikz", "winning_move"];
        self.signature.contains("(P") || OTHERS.contains(&self.name)
    }

    pub(crate) fn call(&'static self, values: &[Value], machine: &mut Machine) -> Result<Value> {
        let (fewest, most) = self.arity;
        if !(fewest..=most).contains(&values.len()) {
            let expected = match most {
                usize::MAX => format!("at least {}", counted(fewest, "argument")),
                _ if most == fewest => counted(most, "argument"),
                _ => format!("{fewest} {} {most} arguments", if most == fewest + 1 { "or" } else { "to" }),
            };
            let error = Error::input(format!("`{}` takes {expected}, not {}", self.name, values.len()));
            return Err(error.with_hint(self.usage()));
        } else if let Some(result) = misere::overloaded(self, &mut Arguments::new(self, values, machine)) {
            return result;
        }
        let mut args = Arguments::new(self, values, machine);
        (self.run)(&mut args)
            .or_else(|error| crate::loopy::instead(self.name, &mut args, error))
            .map_err(|error| opposite_call(self.name, values).into_iter().fold(error, Error::with_hint))
    }

    fn usage(&self) -> String {
        format!("it is called as {}, as in {}", self.signature, self.example.0)
    }
}

/// Every built-in function, in the order of the manual.
pub fn builtins() -> impl Iterator<Item = &'static Builtin> {
    GROUPS.iter().flat_map(|group| group.functions())
}

pub(crate) fn find(name: &str) -> Option<&'static Builtin> {
    builtins().find(|builtin| builtin.name == name)
}
