//! The value of a loopy game: its two sides.

use std::cmp::Ordering;
use std::ops::Neg;

use cgt_core::Player::{Left, Right};
use cgt_core::{Error, Game, Player};
use num_bigint::BigInt;
use num_traits::Signed;

use crate::graph::{self, Edge, Node};
use crate::limits::DEEPEST_MULTIPLE;
use crate::order::{Endless, at_least};
use crate::side::Side;
use crate::{LoopyOutcome, simplify};

/// The value of a game in which play may go on for ever, which is a draw. It is cheap to clone.
///
/// It is held as its *onside*, in which Left wins endless play, and its *offside*, in which Right does. Each is a
/// canonical stopper if it equals any stopper, and is otherwise an exact graph. `==` and `Hash` see that structure, so
/// they are equality of values where [`is_stopper_sided`](Loopy::is_stopper_sided). [`compare`](Loopy::compare) always is.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Loopy(pub(crate) [Side; 2]);

impl From<Game> for Loopy {
    fn from(game: Game) -> Loopy {
        Side::Short(game).into()
    }
}

impl From<Side> for Loopy {
    fn from(stopper: Side) -> Loopy {
        Loopy([stopper.clone(), stopper])
    }
}

/// The value of each node of a strongly connected graph.
pub(crate) fn of_connected(nodes: &[Node<&Loopy>]) -> Result<Vec<Loopy>, Error> {
    let side = |favoured: Player| -> Vec<Node<Side>> {
        let edge = |edge: &Edge<&Loopy>| match edge {
            Edge::In(target) => Edge::In(*target),
            Edge::Out(value) => Edge::Out(value.0[favoured].clone()),
        };
        nodes.iter().map(|node| graph::map_edges(node, edge)).collect()
    };
    let onsides = side(Left);
    // Alternating play in a stopper ends, so its two sides are the same.
    if graph::exits(nodes).all(|value| value.is_stopper()) && simplify::is_stopper(&onsides) {
        return Ok(simplify::sides(onsides, Left)?.into_iter().map(Loopy::from).collect());
    }
    let sides = simplify::sides(onsides, Left)?.into_iter().zip(simplify::sides(side(Right), Right)?);
    Ok(sides.map(|sides| Loopy(sides.into())).collect())
}

/// The value of each node of any graph.
pub(crate) fn of_graph(nodes: &[Node<Loopy>]) -> Result<Vec<Loopy>, Error> {
    fn borrowed(node: &Node<Loopy>) -> Node<&Loopy> {
        node.each_ref().map(|edges| {
            let borrow = |edge| match edge {
                &Edge::In(target) => Edge::In(target),
                Edge::Out(value) => Edge::Out(value),
            };
            edges.iter().map(borrow).collect()
        })
    }
    graph::by_components(nodes, |part| of_connected(&part.iter().map(borrowed).collect::<Vec<_>>()))
}

impl Loopy {
    /// The value of `{left | right}`.
    pub fn new(left: &[Loopy], right: &[Loopy]) -> Result<Loopy, Error> {
        let node = [left, right].map(|options| options.iter().map(Edge::Out).collect());
        Ok(of_connected(&[node])?.swap_remove(0))
    }

    /// `on & off`: the game with the onside of the first and the offside of the second.
    pub fn from_sides(on: &Loopy, off: &Loopy) -> Result<Loopy, Error> {
        if !at_least(&on.0[Left], &off.0[Right], Endless::Any)? {
            return Err(Error::Invalid("in `S & T`, the onside `S` must be at least the offside `T`".into()));
        }
        Ok(Loopy([on.0[Left].clone(), off.0[Right].clone()]))
    }

    pub(crate) fn by_sides(mut side: impl FnMut(Player) -> Result<Side, Error>) -> Result<Loopy, Error> {
        Ok(Loopy([side(Left)?, side(Right)?]))
    }

    /// The short game that it equals, if any.
    pub fn as_short(&self) -> Option<Game> {
        self.0[Left].as_short().filter(|_| self.is_stopper())
    }

    /// Whether it equals a stopper: a game in which no subposition starts an endless alternating run.
    pub fn is_stopper(&self) -> bool {
        self.0[Left] == self.0[Right] && self.0[Left].is_stopper()
    }

    /// Whether both its sides equal stoppers.
    pub fn is_stopper_sided(&self) -> bool {
        self.0.iter().all(Side::is_stopper)
    }

    /// Whether it equals a stopper whose only cycles are passes.
    pub fn is_plumtree(&self) -> bool {
        self.is_stopper() && self.0[Left].component().is_none_or(|component| component.is_plumtree)
    }

    /// The stopper that it equals when `favoured` wins endless play: the onside for Left, and the offside for Right.
    pub fn side(&self, favoured: Player) -> Result<Loopy, Error> {
        if !self.0[favoured].is_stopper() {
            return Err(Error::Undefined(format!(
                "the {} of this game equals no stopper",
                ["onside", "offside"][favoured]
            )));
        }
        Ok(self.0[favoured].clone().into())
    }

    /// The sum. Note that `G - G` need not be 0.
    pub fn plus(&self, other: &Loopy) -> Result<Loopy, Error> {
        Loopy::by_sides(|favoured| self.0[favoured].plus(&other.0[favoured], favoured))
    }

    /// The sum of `count` copies, or of that many negatives if `count` is negative.
    pub fn times(&self, count: &BigInt) -> Result<Loopy, Error> {
        if let Some(game) = self.as_short() {
            return Ok(game.times(count).into());
        }
        let (term, count) = (if count.is_negative() { -self } else { self.clone() }, count.magnitude());
        let height = |value: &Loopy| {
            value.0.iter().filter_map(Side::component).map(|own| u64::from(own.height)).max().unwrap_or(0)
        };
        let mut sum = Loopy::from(Game::ZERO);
        for bit in (0..count.bits()).rev() {
            cgt_core::checkpoint();
            // Multiples that have kept growing are taken to go on doubling in depth.
            if height(&sum) > height(&term) + 16 && height(&sum) << (bit + 1).min(32) > DEEPEST_MULTIPLE {
                return Err(Error::Limit(format!("a multiple of a loopy game may be {DEEPEST_MULTIPLE} moves deep")));
            }
            sum = sum.plus(&sum)?;
            if count.bit(bit) {
                sum = sum.plus(&term)?;
            }
        }
        Ok(sum)
    }

    /// `G:branch`, where the options of `G` have these values. A move in `G` wipes out `branch`.
    pub fn ordinal_sum(base: [&[Loopy]; 2], branch: &Loopy) -> Result<Loopy, Error> {
        Loopy::by_sides(|favoured| {
            let base = base.map(|options| options.iter().map(|option| Edge::Out(option.0[favoured].clone())).collect());
            branch.0[favoured].above(&base, favoured)
        })
    }

    /// Whether it is at least as good for Left as `other` in every sum, a draw being better than a loss.
    pub fn is_at_least(&self, other: &Loopy) -> Result<bool, Error> {
        let holds = |favoured| at_least(&self.0[favoured], &other.0[favoured], Endless::Side(favoured));
        Ok(holds(Left)? && holds(Right)?)
    }

    /// The order of games, in which `None` means "confused with".
    pub fn compare(&self, other: &Loopy) -> Result<Option<Ordering>, Error> {
        Ok(match (self.is_at_least(other)?, other.is_at_least(self)?) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Greater),
            (false, true) => Some(Ordering::Less),
            (false, false) => None,
        })
    }

    /// Whether the two are equal as games.
    pub fn equals(&self, other: &Loopy) -> Result<bool, Error> {
        // A side that equals a stopper is held as the canonical one, which is unique.
        if self == other || self.is_stopper_sided() || other.is_stopper_sided() {
            return Ok(self == other);
        }
        Ok(self.compare(other)? == Some(Ordering::Equal))
    }

    /// Who wins, or whether it is a draw, when `first` moves first.
    pub fn winner(&self, first: Player) -> Result<Option<Player>, Error> {
        // A player wins by going second just when they like that side at least as much as 0.
        let second = first.opponent();
        let second_wins = |favoured: Player| {
            let (side, endless) = (&self.0[favoured], Endless::Side(favoured));
            if second == Left { at_least(side, &Side::ZERO, endless) } else { at_least(&Side::ZERO, side, endless) }
        };
        Ok(if second_wins(first)? { Some(second) } else { (!second_wins(second)?).then_some(first) })
    }

    /// Who wins, for each player who may start.
    pub fn outcome(&self) -> Result<LoopyOutcome, Error> {
        if let Some(game) = self.as_short() {
            return Ok(game.outcome().into());
        }
        Ok(LoopyOutcome([self.winner(Left)?, self.winner(Right)?]))
    }

    /// A total order that is the same in every run and sees structure alone. It is not the order of games.
    #[doc(hidden)]
    pub fn structural_cmp(&self, other: &Loopy) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl Neg for &Loopy {
    type Output = Loopy;

    fn neg(self) -> Loopy {
        Loopy([self.0[Right].negative(), self.0[Left].negative()])
    }
}

impl Neg for Loopy {
    type Output = Loopy;

    fn neg(self) -> Loopy {
        -&self
    }
}
