//! Compiled code: a flat list of instructions for a stack machine, with every name already resolved.
//!
//! An instruction pops its operands, the last on top, and pushes its result. A *local* is a place in the frame of the
//! running function, where its arguments come first. A *global* is a place in the session's environment.

use std::ops::Range;
use std::sync::Arc;

use cgt_parse::{Factor, Literal, Relation, Sign, Span};

use crate::builtins::LibraryFile;
use crate::environment::Environment;
use crate::{Line, Value};

/// The body of a function, or a statement. It is aligned so that threads read it and count references to it in
/// different cache lines.
#[repr(align(64))]
pub(crate) struct Code {
    pub kind: Kind,
    /// The text of a lambda serves as its name.
    pub name: Arc<str>,
    pub parameters: usize,
    /// The locals that a lambda takes from the code around it, which come after its parameters.
    pub captured_names: Vec<Box<str>>,
    pub locals: usize,
    /// The names of its locals, to suggest for a name that is unknown.
    pub local_names: Vec<Box<str>>,
    pub instructions: Vec<Instruction>,
    /// Where each instruction was written.
    pub sites: Vec<Site>,
    /// Where the operands of the instructions were written.
    pub operand_spans: Vec<Span>,
    /// The globals that it reads, each once.
    pub globals: Vec<usize>,
    /// The line that the spans refer to, and the whole statement on it.
    pub line: Line,
    pub span: Span,
    /// The environment whose globals and memos these are.
    pub environment: usize,
    /// Where its callers are recorded and, for a function, its results.
    pub memo: Option<usize>,
    /// The file of the library that it is from. Such code runs in any session, and sees only that file's globals.
    pub library: Option<&'static LibraryFile>,
}

impl Code {
    #[inline]
    pub fn can_run_in(&self, environment: &Environment) -> bool {
        self.environment == environment.id() || self.library.is_some()
    }

    /// The environment that has its globals, when it runs in this one.
    #[inline]
    pub fn globals_in<'a>(&self, environment: &'a Environment) -> &'a Environment {
        match self.library {
            Some(file) if self.environment != environment.id() => file.environment(),
            _ => environment,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Statement,
    Function,
    Lambda,
    /// A call gives a position, and the body runs when that is looked into.
    Ruleset,
}

pub(crate) struct Site {
    pub span: Span,
    /// A range of [`Code::operand_spans`].
    pub operands: Range<u32>,
}

/// The names of a comprehension's variables and their locals, so that a failed `assert` can show them.
pub(crate) type Witnesses = Box<Vec<(Arc<str>, usize)>>;

/// The `usize` of a jump is the place of the next instruction to run.
pub(crate) enum Instruction {
    Constant(Value),
    Local(usize),
    Global(usize),
    /// Pops into a local.
    Store(usize),
    /// Replaces a list of so many items with its items, the first on top.
    Unpack(usize),
    Pop,

    /// A literal with a tiny or a miny, whose subscript is the operand.
    Literal(Arc<Literal>),
    Loopy(Arc<cgt_parse::internal::LoopyNode>, usize),
    Nimber,
    Form {
        lefts: usize,
        options: usize,
    },
    Switch(usize),
    Negate,
    Sum(Box<[Sign]>),
    /// A sum that keeps its terms even if they are all numbers.
    SumOfGames(Box<[Sign]>),
    Product(Factor),
    OrdinalSum(usize),
    Range,
    List(usize),
    Index,
    Slice,

    Compare(Relation),
    /// A link of a chain that is not the last: leaves its right side if it holds, or else leaves `false` and jumps.
    Link(Relation, usize),
    Not,
    Jump(usize),
    /// Pops a boolean, and jumps if it is the one given.
    JumpIf(bool, usize),
    /// Fails unless the relation holds, and leaves its right side.
    AssertLink(Relation, Witnesses),
    /// Pops a boolean, and fails unless it is true.
    Assert(Witnesses),

    /// Records which case of an `assert all(...)` has been reached, in case it is stopped.
    Case(Witnesses),
    /// Counts a case that has held.
    Held,

    /// Starts to gather the items of a comprehension.
    OpenList,
    Append,
    CloseList,
    /// Starts a loop over a list or a string.
    LoopOver,
    /// Starts a loop over the integers between two operands, without making the list.
    LoopBetween,
    /// Pushes the next item of the innermost loop, or ends that loop and jumps.
    Next(usize),

    /// Calls the function with a name: the local, if there is one and it holds a function, or else the global.
    Call {
        local: Option<u32>,
        global: usize,
        arguments: usize,
    },
    /// Makes a function of the code and the values that it captures, which are the operands.
    Lambda(Arc<Code>),
    Return,
}
