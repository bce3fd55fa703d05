//! The syntax tree: a flat arena of nodes that name their children by index, so that a tree of any depth is dropped
//! without recursion. A child always comes before its parent. Parentheses leave no node.

use std::fmt;
use std::ops::{Index, Range};
use std::sync::Arc;

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;

/// A range of bytes in the source, on character boundaries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Span {
    /// The span of these bytes. Offsets past 4 GiB, which no parsed source has, are clamped.
    pub fn new(range: Range<usize>) -> Span {
        let clamp = |offset| u32::try_from(offset).unwrap_or(u32::MAX);
        Span { start: clamp(range.start), end: clamp(range.end) }
    }

    /// The bytes, for slicing the source.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The least span that covers both.
    pub fn to(self, other: Span) -> Span {
        Span { start: self.start.min(other.start), end: self.end.max(other.end) }
    }
}

/// A parsed source. `program[id]` is the [`Node`] with that id.
#[derive(Clone, Debug, Default)]
pub struct Program {
    pub(crate) nodes: Vec<Node>,
    pub(crate) spans: Vec<Span>,
    pub(crate) statements: Vec<Statement>,
    pub(crate) notes: Vec<Note>,
    /// The nodes in parentheses of their own, in increasing order.
    pub(crate) parenthesised: Vec<u32>,
}

impl Program {
    /// The statements in order. Blank lines and comments leave none.
    pub fn statements(&self) -> &[Statement] {
        &self.statements
    }

    /// Remarks on spellings that may not mean what their author thought, such as `3*5`: one for each place, up
    /// to the first twenty.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Where a node was written.
    pub fn span(&self, id: NodeId) -> Span {
        self.spans[id.index()]
    }

    /// Whether a node stands in parentheses of its own, as the sum does in `f((1 + 2))` but not in `f(1 + 2)`.
    #[doc(hidden)]
    pub fn is_in_parentheses(&self, id: NodeId) -> bool {
        self.parenthesised.binary_search(&id.0).is_ok()
    }

    /// Every node, children first; the node at place `i` has [`NodeId::index`] `i`.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }
}

impl Index<NodeId> for Program {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }
}

/// A remark for the person who typed the source. It never changes the meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// The spelling in question.
    pub span: Span,
    /// How it was read, and how to write the other reading.
    pub message: String,
}

/// One statement.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Statement {
    /// What it says.
    pub kind: StatementKind,
    /// Where it was written.
    pub span: Span,
    /// Whether it is the last on its line, and so the one that the line shows.
    pub ends_line: bool,
}

/// What a statement says. A *pattern* is a [`Node::Name`], or a [`Node::List`] of patterns, with no name twice but `_`.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's spelling names its fields")]
pub enum StatementKind {
    /// An expression to evaluate.
    Expression(NodeId),
    /// `pattern = value` or `pattern := value`.
    Assign { pattern: NodeId, value: NodeId },
    /// `name(parameters) = body`. The name is a [`Node::Name`] and each parameter is a pattern.
    Define { name: NodeId, parameters: Box<[NodeId]>, body: NodeId },
    /// `ruleset name(parameters) = body`, or `ruleset name = rules` with no parameters of its own.
    Ruleset { name: NodeId, parameters: Option<Box<[NodeId]>>, body: NodeId },
    /// `assert condition`.
    Assert(NodeId),
    /// `load "file"`.
    Load(Arc<str>),
    /// `save "file"`.
    Save(Arc<str>),
    /// `help`, or `help TOPIC` for any word or symbol.
    Help(Option<Arc<str>>),
}

/// The place of a [`Node`] in its [`Program`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub(crate) u32);

impl NodeId {
    /// The place in [`Program::nodes`], for tables kept beside the tree.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// An expression. A run of operators of one precedence is one node, however long.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's spelling names its fields")]
pub enum Node {
    /// A number that is a small integer.
    Integer(i64),
    /// Any other number, in lowest terms. It need not be dyadic.
    Number(Arc<BigRational>),
    /// A literal that is more than a number, such as `*`, `1/2^*3` or `1Miny(2)`.
    Literal(Arc<Literal>),
    /// `*(size)`.
    Nimber(NodeId),
    /// `"text"`, with its escapes resolved.
    String(Arc<str>),
    /// `true` or `false`.
    Boolean(bool),
    /// `*[2#]`, a misère value in Conway's notation. It holds what stands between the outer brackets.
    Misere(Arc<str>),
    /// A variable, or a function passed by name.
    Name(Arc<str>),
    /// `{left | right}` in any spelling; slashes become nested forms. An option that is a list is spliced in.
    Form { left: Box<[NodeId]>, right: Box<[NodeId]> },
    /// A name such as `on` or `2over`, a form with `pass` or a label in it, or `S & T`.
    #[doc(hidden)]
    Loopy(Arc<crate::internal::LoopyNode>),
    /// `±a` or `±(a, b)`, which is `{a, b | -a, -b}`; lists are spliced in. `x ± a` is the sum of `x` and `±a`.
    Switch(Box<[NodeId]>),
    /// `-operand`. The sign of a number is part of the number instead.
    Negate(NodeId),
    /// `a + b - c`: two or more terms, the first of them [`Sign::Plus`].
    Sum(Box<[(Sign, NodeId)]>),
    /// `a * b / c`, from the left: two or more factors, the first of them [`Factor::Times`].
    Product(Box<[(Factor, NodeId)]>),
    /// `a:b:c`: two or more operands, the base first. The operation is associative.
    OrdinalSum(Box<[NodeId]>),
    /// `from..to`, with both ends.
    Range { from: NodeId, to: NodeId },
    /// `first < b <= c`, which holds if each link does. There is at least one link.
    Compare { first: NodeId, links: Box<[(Relation, NodeId)]> },
    /// `not operand`.
    Not(NodeId),
    /// `a and b and c`.
    And(Box<[NodeId]>),
    /// `a or b or c`.
    Or(Box<[NodeId]>),
    /// `if condition then then else otherwise`.
    If { condition: NodeId, then: NodeId, otherwise: NodeId },
    /// `let pattern = value in body`. `let a = 1, b = 2 in body` is two of these.
    Let { pattern: NodeId, value: NodeId, body: NodeId },
    /// `x -> body` or `(a, b) -> body`, with one or more patterns. Every node of the body comes after them.
    Lambda { parameters: Box<[NodeId]>, body: NodeId },
    /// `[a, b]`.
    List(Box<[NodeId]>),
    /// `[element for x in xs if p]`. The first clause is a [`Clause::For`].
    Comprehension { element: NodeId, clauses: Box<[Clause]> },
    /// `list[index]`.
    Index { list: NodeId, index: NodeId },
    /// `list[from..to]`, with both ends; either may be left out.
    Slice { list: NodeId, from: Option<NodeId>, to: Option<NodeId> },
    /// `function(arguments)`, where the function is a [`Node::Name`]. Lower-case `tiny(G)` and `miny(G)` are calls.
    Call { function: NodeId, arguments: Box<[NodeId]> },
}

/// A number, ups, a star and a tiny run together. It means the canonical value of their sum.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Literal {
    /// The number, which is dyadic.
    pub number: BigRational,
    /// How many ups; downs count as negative.
    pub ups: BigInt,
    /// A power of up (`Plus`) or of down (`Minus`).
    pub power: Option<(Sign, Power)>,
    /// The size of the nimber.
    pub nimber: BigUint,
    /// A tiny (`Plus`) or a miny (`Minus`), with its subscript.
    pub tiny: Option<(Sign, NodeId)>,
}

/// A power of up. The exponent is at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    /// `^<n>`: up-nth.
    Single(u64),
    /// `^[n]`: the sum of the first n powers.
    Sum(u64),
}

/// Whether something is added or subtracted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Added.
    Plus,
    /// Subtracted.
    Minus,
}

/// How an operand enters a product.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Factor {
    /// What stands before it must be a number, and an integer if this operand is not a number.
    Times,
    /// It divides what stands before it.
    Over,
    /// It is the exponent of the one operand before it, as in `omega^2`.
    Power,
}

/// A link in a chain of comparisons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Relation {
    /// `==`
    Equal,
    /// `!=`
    NotEqual,
    /// `<`
    Less,
    /// `<=`
    LessOrEqual,
    /// `>`
    Greater,
    /// `>=`
    GreaterOrEqual,
    /// `<>`
    Confused,
    /// `<|`
    LessOrConfused,
    /// `|>`
    GreaterOrConfused,
    /// `in`
    In,
    /// `not in`
    NotIn,
}

impl fmt::Display for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Relation::Equal => "==",
            Relation::NotEqual => "!=",
            Relation::Less => "<",
            Relation::LessOrEqual => "<=",
            Relation::Greater => ">",
            Relation::GreaterOrEqual => ">=",
            Relation::Confused => "<>",
            Relation::LessOrConfused => "<|",
            Relation::GreaterOrConfused => "|>",
            Relation::In => "in",
            Relation::NotIn => "not in",
        })
    }
}

/// A clause of a comprehension.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each variant's spelling names its fields")]
#[non_exhaustive]
pub enum Clause {
    /// `for pattern in list`.
    For { pattern: NodeId, list: NodeId },
    /// `if condition`.
    If(NodeId),
}
