//! The values of the positions of a ruleset that may loop.
//!
//! All the positions are listed first. Then each strongly connected component is solved once all that it leads to
//! has been, and the components that are ready at the same time are shared among the threads.

use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

use cgt_core::{Error, Game, Player, Room, Ruleset, Table, checkpoint, parallel_map, report};

use crate::graph::{self, Components, Edge, Node};
use crate::limits::{MOST_POSITIONS, check_component, too_many_positions};
use crate::{Loopy, offsets, value};

/// Fewer components than this are not worth starting threads for.
const WORTH_SHARING: usize = 32;

/// The values of the positions of one ruleset. It remembers all that it has solved.
///
/// ```
/// use cgt_core::{Player, Ruleset};
///
/// /// Left takes a counter. Right may pass while there are any.
/// struct Dither;
///
/// impl Ruleset for Dither {
///     type Position = u32;
///
///     fn moves(&self, &heap: &u32, player: Player, moves: &mut Vec<u32>) {
///         moves.extend(heap.checked_sub(1).map(|less| [less, heap][player]));
///     }
/// }
///
/// assert_eq!(cgt_loopy::Solver::new(Dither).value(&1)?.to_string(), "over");
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub struct Solver<R: Ruleset> {
    ruleset: R,
    solved: Mutex<Solved<R::Position>>,
}

impl<R: Ruleset> Solver<R> {
    /// A solver that knows nothing yet.
    pub fn new(ruleset: R) -> Solver<R> {
        Solver { ruleset, solved: Mutex::default() }
    }

    /// The value of `position`. Only the ruleset's [moves](Ruleset::try_moves) are used.
    pub fn value(&self, position: &R::Position) -> Result<Loopy, Error> {
        // The table is taken out meanwhile, so that work that is stopped leaves nothing half done.
        let slot = || self.solved.lock().unwrap_or_else(PoisonError::into_inner);
        let mut solved = std::mem::take(&mut *slot());
        let value = solved.value(position.clone(), |position, [left, right]| {
            self.ruleset.try_moves(position, Player::Left, left)?;
            self.ruleset.try_moves(position, Player::Right, right)?;
            Ok(Shape::Moves)
        })?;
        *slot() = solved;
        Ok(value)
    }
}

/// The value of a position, by a [`Solver`] that is shared with all other calls for an equal ruleset.
pub fn ruleset_value<R>(ruleset: &R, position: &R::Position) -> Result<Loopy, Error>
where
    R: Ruleset + Clone + Eq + Hash + Send + 'static,
{
    cgt_core::internal::shared(ruleset, || Solver::new(ruleset.clone())).value(position)
}

/// What the two lists that describe a position mean.
#[derive(PartialEq, Eq)]
pub(crate) enum Shape {
    /// Left's options and Right's.
    Moves,
    /// It is the sum of them all.
    Sum,
    /// They are empty, and it has this value.
    Value(Box<Loopy>),
}

pub(crate) struct Solved<P> {
    positions: Table<P>,
    values: Vec<Option<Loopy>>,
}

impl<P> Default for Solved<P> {
    fn default() -> Solved<P> {
        Solved { positions: Table::new(), values: Vec::new() }
    }
}

/// The positions that are new to a table, and where each leads.
struct Listing {
    /// How many positions the table had before.
    known: u32,
    targets: Vec<u32>,
    /// Where each list starts in `targets`, and where the last ends.
    starts: Vec<u32>,
    shapes: Vec<Shape>,
}

impl Listing {
    fn list(&self, node: u32, player: Player) -> &[u32] {
        let at = 2 * node as usize + player as usize;
        &self.targets[self.starts[at] as usize..self.starts[at + 1] as usize]
    }

    fn successors(&self, node: u32) -> impl Iterator<Item = u32> {
        let both = self.list(node, Player::Left).iter().chain(self.list(node, Player::Right));
        both.filter_map(|target| target.checked_sub(self.known))
    }
}

impl<P: Eq + Hash> Solved<P> {
    /// After an error the table must not be used again.
    pub(crate) fn value(
        &mut self,
        root: P,
        describe: impl Fn(&P, &mut [Vec<P>; 2]) -> Result<Shape, Error>,
    ) -> Result<Loopy, Error> {
        if self.values.len() > MOST_POSITIONS / 2 {
            *self = Solved::default();
        }
        let root = self.positions.insert(root, ());
        if root >= self.values.len() {
            let listing = self.list(describe)?;
            self.values.make_room().resize(self.positions.len(), None);
            solve(&listing, &mut self.values)?;
        }
        Ok(self.values[root].clone().expect("every listed position has been solved"))
    }

    fn list(&mut self, describe: impl Fn(&P, &mut [Vec<P>; 2]) -> Result<Shape, Error>) -> Result<Listing, Error> {
        let known = self.values.len();
        let mut listing = Listing { known: known as u32, targets: Vec::new(), starts: vec![0], shapes: Vec::new() };
        let mut lists = [Vec::new(), Vec::new()];
        while let Some(position) = self.positions.key_at(known + listing.shapes.len()) {
            checkpoint();
            listing.shapes.push(describe(position, &mut lists)?);
            for list in &mut lists {
                for target in list.drain(..) {
                    listing.targets.make_room().push(self.positions.insert(target, ()) as u32);
                }
                listing.starts.push(listing.targets.len() as u32);
            }
            if self.positions.len() - known > MOST_POSITIONS || listing.targets.len() > 16 * MOST_POSITIONS {
                return Err(too_many_positions());
            }
        }
        Ok(listing)
    }
}

fn solve(listing: &Listing, values: &mut [Option<Loopy>]) -> Result<(), Error> {
    let count = listing.shapes.len();
    let components = Components::of(count, |node| listing.successors(node));
    let mut heights = vec![0usize; components.len()];
    let mut levels: Vec<Vec<usize>> = Vec::new();
    for component in 0..components.len() {
        checkpoint();
        let members = components.members(component);
        check_component(members.len(), true)?;
        let below = members
            .iter()
            .flat_map(|&node| listing.successors(node))
            .map(|to| components.places[to as usize].0 as usize);
        let height = below.filter(|&other| other != component).map(|other| heights[other] + 1).max().unwrap_or(0);
        heights[component] = height;
        levels.resize(levels.len().max(height + 1), Vec::new());
        levels[height].push(component);
    }
    let mut done = 0;
    for level in levels {
        let solve = |&component: &usize| solve_component(listing, components.members(component), &components, values);
        let answers =
            if level.len() < WORTH_SHARING { level.iter().map(solve).collect() } else { parallel_map(&level, solve) };
        for (component, answer) in level.into_iter().zip(answers) {
            for (&node, value) in components.members(component).iter().zip(answer?) {
                values[(listing.known + node) as usize] = Some(value);
                done += 1;
            }
        }
        report("positions solved", done, Some(count as u64));
    }
    Ok(())
}

fn solve_component(
    listing: &Listing,
    members: &[u32],
    components: &Components,
    values: &[Option<Loopy>],
) -> Result<Vec<Loopy>, Error> {
    // A target with no value yet is in this component.
    let edge = |&target: &u32| match &values[target as usize] {
        Some(value) => Edge::Out(value),
        None => Edge::In(components.places[(target - listing.known) as usize].1),
    };
    let node = |&member: &u32| Player::BOTH.map(|player| listing.list(member, player).iter().map(edge).collect());
    let nodes: Vec<Node<&Loopy>> = members.iter().map(node).collect();
    if members.iter().all(|&member| listing.shapes[member as usize] == Shape::Moves) {
        return value::of_connected(&nodes);
    }
    if let Shape::Value(value) = &listing.shapes[members[0] as usize] {
        return Ok(vec![Loopy::clone(value)]);
    }
    if graph::edges(&nodes[0]).any(|edge| edge.inner().is_some()) {
        return offsets::of_connected(&nodes, |node| listing.shapes[members[node as usize] as usize] == Shape::Sum);
    }
    Ok(vec![graph::exits(&nodes).try_fold(Loopy::from(Game::ZERO), |sum, term| sum.plus(term))?])
}
