//! Loopy games as positions, so that they can stand in a form: graphs as they were written, and values.

use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use cgt_core::{AnyPosition, Error, Form, Game, Memo, MoveName, Player, Position, Style, internal};
use rustc_hash::FxBuildHasher;

use crate::graph::{self, Edge, Node};
use crate::write::{LONGEST_DISPLAYED, layout};
use crate::{Loopy, value};

/// Where a move in a [`Graph`] leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// The node with this number.
    Node(usize),
    /// Any other game.
    Game(Form),
}

/// A finite graph of moves, as it was written. It is cheap to clone.
///
/// ```
/// use cgt_core::Game;
/// use cgt_loopy::{Graph, Target};
///
/// let graph = Graph::new(&[[vec![Target::Game(Game::from(2).into())], vec![Target::Node(0)]]])?;
/// assert_eq!(cgt_loopy::value(graph.form(0))?.to_string(), "2over");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Eq)]
pub struct Graph {
    /// Worked out once, for every position holds the graph.
    hash: u64,
    nodes: Arc<[Node<Form>]>,
}

impl Graph {
    /// The graph whose nodes have these options for Left and for Right.
    pub fn new(nodes: &[[Vec<Target>; 2]]) -> Result<Graph, Error> {
        let edge = |target: &Target| match *target {
            Target::Node(index) if index < nodes.len() => Ok(Edge::In(index as u32)),
            Target::Node(index) => Err(Error::Invalid(format!("there is no node {index} among {}", nodes.len()))),
            Target::Game(form) => Ok(Edge::Out(form)),
        };
        let side = |targets: &Vec<Target>| targets.iter().map(edge).collect::<Result<_, Error>>();
        let node = |[left, right]: &[Vec<Target>; 2]| Ok([side(left)?, side(right)?]);
        let nodes: Arc<[Node<Form>]> = nodes.iter().map(node).collect::<Result<_, Error>>()?;
        // Nothing can see the forms in a graph to keep them, so they are kept for good.
        internal::for_ever(|| internal::keep(&Vec::from_iter(graph::exits(&nodes).copied())));
        Ok(Graph { hash: FxBuildHasher.hash_one(&nodes), nodes })
    }

    /// The game that starts at a node.
    ///
    /// # Panics
    ///
    /// If there is no such node.
    pub fn form(&self, start: usize) -> Form {
        assert!(start < self.nodes.len(), "there is no node {start}");
        Form::from_position(Place::Node(self.clone(), start as u32))
    }

    fn values(&self) -> Result<Arc<[Loopy]>, Error> {
        static VALUES: Memo<Graph, Arc<[Loopy]>> = Memo::new();
        VALUES.try_get_or(self.clone(), || {
            let values: Vec<Loopy> =
                graph::exits(&self.nodes).map(|&form| crate::value(form)).collect::<Result<_, _>>()?;
            Ok(value::of_graph(&graph::with_exits(&self.nodes, values))?.into())
        })
    }
}

impl PartialEq for Graph {
    fn eq(&self, other: &Graph) -> bool {
        Arc::ptr_eq(&self.nodes, &other.nodes) || (self.hash == other.hash && self.nodes == other.nodes)
    }
}

impl Hash for Graph {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    Value(Loopy),
    Node(Graph, u32),
    /// Where play has left a graph.
    Form(Form),
}

impl From<Loopy> for AnyPosition {
    fn from(value: Loopy) -> AnyPosition {
        AnyPosition::new(Place::Value(value))
    }
}

/// A stopper is played in its canonical form, and `dud` as `{pass|pass}`. Other values have no moves of their own.
impl From<Loopy> for Form {
    fn from(value: Loopy) -> Form {
        value.as_short().map_or_else(|| AnyPosition::from(value).into(), Form::from)
    }
}

impl Place {
    fn solved(&self) -> Result<Loopy, Error> {
        match self {
            Place::Value(value) => Ok(value.clone()),
            Place::Node(graph, index) => Ok(graph.values()?[*index as usize].clone()),
            Place::Form(form) => crate::value(*form),
        }
    }

    fn text(&self) -> Result<String, Error> {
        match self {
            Place::Value(value) => value.text(Style::Plain, LONGEST_DISPLAYED),
            Place::Form(form) => form.text(Style::Plain, LONGEST_DISPLAYED),
            Place::Node(graph, index) => {
                let texts = graph::exits(&graph.nodes).map(|form| form.text(Style::Plain, LONGEST_DISPLAYED));
                let nodes = graph::with_exits(&graph.nodes, texts.collect::<Result<_, _>>()?);
                layout::text(&nodes, *index, Style::Plain, LONGEST_DISPLAYED)
            }
        }
    }
}

impl Position for Place {
    fn options(&self, player: Player) -> Result<Vec<Place>, Error> {
        match self {
            Place::Value(value) if *value == Loopy::dud() => Ok(vec![self.clone()]),
            Place::Value(value) if !value.is_stopper() => Err(Error::Undefined(format!(
                "`{}` is given by its two sides, and has no moves of its own",
                value.brief()
            ))),
            Place::Value(value) => Ok(value.options(player)?.into_iter().map(Place::Value).collect()),
            Place::Form(form) => {
                Ok(internal::for_ever(|| form.options(player))?.into_iter().map(Place::Form).collect())
            }
            Place::Node(graph, index) => {
                let place = |edge: &Edge<Form>| match *edge {
                    Edge::In(target) => Place::Node(graph.clone(), target),
                    Edge::Out(form) => Place::Form(form),
                };
                Ok(graph.nodes[*index as usize][player].iter().map(place).collect())
            }
        }
    }

    fn value(&self) -> Result<Game, Error> {
        self.solved()?.to_short()
    }

    fn may_loop(&self) -> bool {
        match self {
            Place::Value(value) => value.as_short().is_none(),
            Place::Node(..) => true,
            Place::Form(form) => form.may_loop(),
        }
    }

    fn loopy_value(&self) -> Option<Result<AnyPosition, Error>> {
        Some(self.solved().map(AnyPosition::from))
    }

    fn as_form(&self) -> Option<Form> {
        if let Place::Form(form) = self { Some(*form) } else { None }
    }

    fn name_move(&self, option: &Place, _: Player) -> MoveName {
        if option == self {
            return MoveName { words: "pass".into(), code: "pass".into() };
        }
        MoveName { words: format!("move to {option}"), code: option.to_string() }
    }
}

/// With parentheses where a sign before it, or a sum round it, would be read as part of it.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.text().unwrap_or_else(|_| "...".into());
        let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, '-' | '/'));
        let is_compound = !after_number.is_empty() && after_number.len() < text.len();
        let has_operator = match self {
            Place::Value(_) => text.contains('&'),
            Place::Node(..) => false,
            Place::Form(_) => text.contains([' ', ':']),
        };
        if is_compound || has_operator { write!(f, "({text})") } else { f.write_str(&text) }
    }
}
