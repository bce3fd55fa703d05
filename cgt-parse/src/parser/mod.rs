//! The parser. Each quoted symbol stands for all of its spellings, which are in [`token`].
//!
//! ```text
//! source      = { [statement] (";" | line break) }
//! statement   = "help" [topic] | ("load" | "save") string | "assert" expression
//!             | "ruleset" name ["(" patterns ")"] ("=" | ":=") bare
//!             | (pattern | name "(" patterns ")") ("=" | ":=") bare | bare
//! pattern     = name | "[" patterns "]"
//! bare        = expression | sides                       in an argument, a side has no commas
//! sides       = side bars side { bars side }             the longest run of bars splits first
//! side        = ["∅" | range { "," range }]
//!
//! expression  = conjunction { "or" conjunction }
//! conjunction = negation { "and" negation }
//! negation    = "not" negation | range { relation range }
//! range       = sum [(".." | "&") sum]
//! sum         = ordinal { ("+" | "-" | "±") ordinal }
//! ordinal     = product { ":" product }
//! product     = operand { ("·" | " * " | "/") operand }
//! operand     = literal | "*(" expression ")" | ("+" | "-" | "±") operand | "±(" side ")" | "±{" side "}"
//!             | ["*"] omega | "\frac" exponent exponent
//!             | [name] "{" sides "}" | "<" sides ">" | "on" | "off" | "dud" | "pass"
//!             | "if" expression "then" expression "else" expression
//!             | "let" pattern "=" bare { "," pattern "=" bare } "in" expression
//!             | (pattern | "(" patterns ")") "->" expression
//!             | primary { "[" sum "]" | "[" [sum] ".." [sum] "]" }
//! primary     = name ["(" [bare { "," bare }] ")"] | string | "true" | "false" | "(" bare ")"
//!             | "[" [expression { "," expression }] "]"
//!             | "[" expression "for" pattern "in" expression { "for" pattern "in" expression | "if" expression } "]"
//! omega       = "ω" ["^" exponent]
//! exponent    = ["-"] digits | omega | name | "(" bare ")" | "{" bare "}"
//! literal     = [["-"] number] [ups | power] [star] [tiny]         at least one, run together
//!             | [["-"] number] ("over" | "under" | arrow ("[on]" | "<on>")) [star]
//! ```
//!
//! `ruleset` and `save` are names anywhere else. Where an operand is due, a line break is a blank.
//! Nothing that nests is ever read twice, so the time is linear.

pub(crate) mod conway;
mod doubt;
mod form;
mod go;
mod hint;
mod lambda;
mod literal;
mod loopy;
mod number;
mod omega;
mod operand;
mod operator;
mod slip;
mod statement;
mod superscript;
pub(crate) mod token;

use std::cell::{Cell, OnceCell, RefCell};

use cgt_core::internal::grow_slowly;
use cgt_core::{checkpoint, recurse};
use nom::{IResult, Parser};
use rustc_hash::FxHashMap;

use crate::internal::Names;
use crate::{Error, ErrorKind, Node, NodeId, Program, Span};
pub use token::{KEYWORDS, is_name};

/// How deep brackets may nest. Signs, `not`, `if`, `let` and indices may nest as deep again.
pub const MAX_DEPTH: usize = 110_000;

const MAX_SOURCE_BYTES: usize = 1 << 30;

/// Reads a source of one or many lines.
///
/// # Errors
///
/// The first fault in the source, or a limit: brackets nested deeper than [`MAX_DEPTH`], a number of millions of
/// digits, or a source of over 1 GiB.
pub fn parse(source: &str) -> Result<Program, Error> {
    struct Unknown;
    impl Names for Unknown {}
    parse_with(source, &Unknown)
}

/// As [`parse`], for a source that follows others.
///
/// # Errors
///
/// As for [`parse`].
pub fn parse_with(source: &str, names: &dyn Names) -> Result<Program, Error> {
    if source.len() > MAX_SOURCE_BYTES {
        return Err(Error::new(ErrorKind::Limit, Span::default(), "the input is longer than the limit of 1 GiB"));
    }
    let reader = Reader { source, names: Some(names), ..Reader::default() };
    match reader.statements(source) {
        Ok(_) => reader.finish(),
        Err(nom::Err::Failure(Fault(Some(error)))) => Err(*error),
        Err(_) => Err(Error::syntax(Span::new(0..source.len()), "expected a statement")),
    }
}

/// Nothing, when a parser merely does not match and another may; else the error that ends the parse.
#[derive(Debug)]
pub(crate) struct Fault(Option<Box<Error>>);

impl nom::error::ParseError<&str> for Fault {
    fn from_error_kind(_: &str, _: nom::error::ErrorKind) -> Fault {
        Fault(None)
    }

    fn append(_: &str, _: nom::error::ErrorKind, other: Fault) -> Fault {
        other
    }
}

impl From<Error> for nom::Err<Fault> {
    fn from(error: Error) -> Self {
        nom::Err::Failure(Fault(Some(Box::new(error))))
    }
}

pub(crate) type Parsed<'s, T> = IResult<&'s str, T, Fault>;

fn no_match<'s, T>() -> Parsed<'s, T> {
    Err(nom::Err::Error(Fault(None)))
}

/// Where an expression stands, which decides the symbols that end it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Free,
    /// The value in a `let`, which `in` ends.
    Binding,
    /// An option of a form, which is never a comparison.
    Option,
}

/// The state that the parsing functions share. Their input is always a tail of `source`.
#[derive(Default)]
struct Reader<'s> {
    source: &'s str,
    names: Option<&'s dyn Names>,
    /// Whether the script has taken each of the Go players' words that it has used.
    taken: RefCell<FxHashMap<&'s str, bool>>,
    program: RefCell<Program>,
    /// One copy of each name and literal, by its spelling.
    leaves: RefCell<FxHashMap<&'s str, Node>>,
    loops: RefCell<loopy::Loops<'s>>,
    has_omega: OnceCell<bool>,
    open_brackets: Cell<usize>,
    open_prefixes: Cell<usize>,
    /// Whether this line is LaTeX, in which spaces mean nothing and `^` is a superscript.
    latex: Cell<bool>,
    /// The latest operand, for hints about what follows it.
    last_operand: Cell<Span>,
    /// The latest blank. Every level of a deep expression looks past the same one for an operator.
    last_blank: Cell<Span>,
}

impl<'s> Reader<'s> {
    fn offset(&self, input: &'s str) -> usize {
        self.source.len() - input.len()
    }

    fn span(&self, start: &'s str, rest: &'s str) -> Span {
        Span::new(self.offset(start)..self.offset(rest))
    }

    fn span_of(&self, id: NodeId) -> Span {
        self.program.borrow().span(id)
    }

    fn text(&self, span: Span) -> &'s str {
        &self.source[span.range()]
    }

    fn push(&self, node: Node, span: Span) -> NodeId {
        let mut program = self.program.borrow_mut();
        checkpoint();
        grow_slowly(&mut program.nodes);
        grow_slowly(&mut program.spans);
        program.nodes.push(node);
        program.spans.push(span);
        NodeId(program.nodes.len() as u32 - 1)
    }

    /// Adds the node that was written from `start` to `rest`.
    fn node(&self, start: &'s str, rest: &'s str, node: Node) -> Parsed<'s, NodeId> {
        Ok((rest, self.push(node, self.span(start, rest))))
    }

    /// Adds a node without children, sharing its contents with those that are spelt the same.
    fn leaf(&self, start: &'s str, rest: &'s str, make: impl FnOnce() -> Node) -> Parsed<'s, NodeId> {
        let spelling = self.text(self.span(start, rest));
        if !self.is_shareable(spelling) {
            return self.node(start, rest, make());
        }
        let node = self.leaves.borrow_mut().entry(spelling).or_insert_with(make).clone();
        self.node(start, rest, node)
    }

    /// Whether a spelling means the same here as on any other line.
    fn is_shareable(&self, spelling: &str) -> bool {
        !(self.latex.get() && spelling.contains(['^', 'ˆ']))
    }

    /// Skips spaces and comments, and line breaks while a bracket is open.
    fn skip(&self, input: &'s str) -> &'s str {
        if !token::may_start_blank(input) {
            return input;
        }
        let known = self.last_blank.get().range();
        if known.start == self.offset(input) && !known.is_empty() {
            return &self.source[known.end..];
        }
        let rest = token::skip_blank(input, self.open_brackets.get() > 0);
        self.last_blank.set(self.span(input, rest));
        rest
    }

    /// Skips to an operand that must come, which may be on a later line.
    fn skip_to_operand(&self, input: &'s str) -> &'s str {
        let next = self.skip(input);
        if next.starts_with(token::is_line_break) { token::skip_blank(next, true) } else { next }
    }

    /// `parser`, after any blank.
    fn spaced<T>(
        &self,
        mut parser: impl Parser<&'s str, Output = T, Error = Fault>,
    ) -> impl FnMut(&'s str) -> Parsed<'s, T> {
        move |input| parser.parse(self.skip(input))
    }

    /// `parser`, after any blank; if it does not match, an error saying that `what` was expected.
    fn expect<T>(
        &self,
        input: &'s str,
        what: &str,
        parser: impl Parser<&'s str, Output = T, Error = Fault>,
    ) -> Parsed<'s, T> {
        match self.spaced(parser)(input) {
            Err(nom::Err::Error(_)) => Err(self.expected(input, what).into()),
            result => result,
        }
    }

    /// Reads what follows an opening bracket, up to and including the closing one.
    fn bracketed<T>(&self, opening: &'s str, inside: impl FnOnce() -> Parsed<'s, T>) -> Parsed<'s, T> {
        self.deeper(&self.open_brackets, opening, inside)
    }

    /// Reads what follows a sign or a keyword.
    fn prefixed<T>(&self, prefix: &'s str, inside: impl FnOnce() -> Parsed<'s, T>) -> Parsed<'s, T> {
        self.deeper(&self.open_prefixes, prefix, inside)
    }

    fn deeper<T>(&self, depth: &Cell<usize>, at: &'s str, inside: impl FnOnce() -> Parsed<'s, T>) -> Parsed<'s, T> {
        if depth.get() == MAX_DEPTH {
            return Err(self.too_deep(at).into());
        }
        depth.set(depth.get() + 1);
        let result = recurse(inside);
        depth.set(depth.get() - 1);
        result
    }

    #[cold]
    fn too_deep(&self, at: &'s str) -> Error {
        let message = format!("this is nested deeper than the limit of {MAX_DEPTH} levels");
        Error::new(ErrorKind::Limit, self.next_token(at), message)
            .with_hint("give the inner parts names, as in `g = {1|0}; {g|0}`")
    }
}
