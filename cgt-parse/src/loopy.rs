//! The syntax of loopy games.

use std::sync::Arc;

use crate::{Literal, NodeId, Sign};

/// An expression that may be loopy.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's spelling names its fields")]
pub enum LoopyNode {
    /// A named value or its negative, plus the number and the nimber that are run together with it: `2v[on]*3`.
    Named { name: LoopyName, sign: Sign, rest: Arc<Literal> },
    /// `on & off`: a game given by its two sides.
    Sides { on: NodeId, off: NodeId },
    /// A form that holds `pass` or a label: Left's options and Right's at each node. Play starts at node 0.
    Graph(Vec<[Vec<LoopyOption>; 2]>),
}

/// A loopy value that has a spelling of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoopyName {
    /// `on`, whose negative is `off`.
    On,
    /// `over`, whose negative is `under`.
    Over,
    /// `^[on]`.
    Upon,
    /// `^<on>`.
    UpOnth,
    /// `dud`.
    Dud,
}

/// An option in a [`LoopyNode::Graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoopyOption {
    /// The node of that graph with this number.
    Node(usize),
    /// Any other expression. One that is a list is spliced in.
    Expression(NodeId),
}

impl LoopyNode {
    /// The expressions in it, in order.
    pub fn operands(&self) -> Vec<NodeId> {
        let expression = |option: &LoopyOption| match *option {
            LoopyOption::Expression(id) => Some(id),
            LoopyOption::Node(_) => None,
        };
        match self {
            LoopyNode::Named { .. } => Vec::new(),
            LoopyNode::Sides { on, off } => vec![*on, *off],
            LoopyNode::Graph(nodes) => nodes.iter().flatten().flatten().filter_map(expression).collect(),
        }
    }
}
