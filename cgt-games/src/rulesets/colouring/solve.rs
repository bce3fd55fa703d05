//! Col and Snort on bit sets. Each component carries its own small graph, so all graphs share one table.

use std::marker::PhantomData;

use cgt_core::{Error, Estimate, Game, Normal, Parts, Player, Ruleset, Sizes, reserve};
use smallvec::SmallVec;

use super::set::Set;
use super::{Colouring, Kind, bounds};
use crate::equipment::board::HAS_EVERY_FRAME;
use crate::equipment::inquiry::{Inquiry, Searched, Value, map_terms};

pub(super) const MOST_VERTICES: usize = 1024;

/// The value of one component.
pub(super) fn value(component: &Colouring) -> Result<Game, Error> {
    let vertex = |place: usize| {
        let [left, right] = Player::BOTH.map(|player| i64::from(component.open[place].1.is_open_to(player)));
        (component.neighbours(place).filter(|&next| component.interact(place, next)).count(), left - right)
    };
    if let Some(value) = chain_value(component.kind, (0..component.open.len()).map(vertex)) {
        return Ok(value);
    }
    match component.open.len() {
        ..=MOST_VERTICES => Colouring::inquire(&[Normal::Same(component)], Value),
        vertices => Err(Error::Limit(format!(
            "a connected part of this graph has {vertices} vertices, and at most {MOST_VERTICES} can be searched"
        ))),
    }
}

impl Searched for Colouring {
    /// No term may have more than [`MOST_VERTICES`].
    fn inquire<I: Inquiry>(terms: &[Normal<&Colouring>], inquiry: I) -> I::Answer {
        let graphs = terms.iter().map(|&(Normal::Same(graph) | Normal::Negated(graph))| graph);
        let Some(largest) = graphs.max_by_key(|graph| graph.open.len()) else { return inquiry.of_value(Game::ZERO) };
        let put = match largest.open.len() {
            ..=16 if HAS_EVERY_FRAME => on_sets::<u16, I>,
            ..=32 if HAS_EVERY_FRAME => on_sets::<u32, I>,
            ..=64 => on_sets::<u64, I>,
            65..=256 => on_sets::<[u64; 4], I>,
            _ => on_sets::<[u64; MOST_VERTICES / 64], I>,
        };
        put(largest.kind, terms, inquiry)
    }

    fn has_rules_of(&self, other: &Colouring) -> bool {
        self.kind == other.kind
    }
}

/// The value of a Col path or cycle that is tinted only at its ends: 1/2 to a player for each end that is his alone.
///
/// By induction, a move inside leaves two ends to the opponent and loses 1, and a move at an end loses at least 1/2,
/// so that is the simplest number between the options. Each vertex of the component is given as its
/// degree and its tint: 1 for Left's, -1 for Right's.
#[inline]
fn chain_value(kind: Kind, mut vertices: impl Iterator<Item = (usize, i64)>) -> Option<Game> {
    let add = |halves, (degree, tint)| {
        (kind == Kind::Col && matches!((degree, tint), (1, _) | (2, 0))).then_some(halves + tint)
    };
    let halves: i64 = vertices.try_fold(0, add)?;
    Some(if halves % 2 == 0 {
        Game::from(halves / 2)
    } else {
        Game::new([(halves >> 1).into()], [((halves >> 1) + 1).into()])
    })
}

pub(super) fn on_sets<S: Set, I: Inquiry>(kind: Kind, terms: &[Normal<&Colouring>], inquiry: I) -> I::Answer {
    inquiry.put(OnSets::<S>(kind, PhantomData), &map_terms(terms, |graph| Tinted::of(graph)))
}

/// A graph, and where each player may play. Any other vertex is gone, whatever `neighbours` says.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Tinted<S> {
    pub(super) open: [S; 2],
    pub(super) neighbours: SmallVec<[S; 16]>,
}

impl<S: Set> Tinted<S> {
    fn of(position: &Colouring) -> Tinted<S> {
        let add = |set: S, vertex| set.or(S::only(vertex));
        Tinted {
            open: Player::BOTH.map(|player| position.playable(player).fold(S::EMPTY, add)),
            neighbours: (0..position.open.len()).map(|place| position.neighbours(place).fold(S::EMPTY, add)).collect(),
        }
    }

    #[inline(always)]
    pub(super) fn vertices(&self) -> S {
        self.open[0].or(self.open[1])
    }

    #[inline(always)]
    fn with(&self, open: [S; 2]) -> Tinted<S> {
        if size_of::<S>() > 8 {
            reserve(size_of_val(&self.neighbours[..]));
        }
        Tinted { open, neighbours: SmallVec::from_slice(&self.neighbours) }
    }
}

impl<S: Set> Clone for Tinted<S> {
    fn clone(&self) -> Self {
        self.with(self.open)
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct OnSets<S>(Kind, PhantomData<S>);

impl<S: Set> OnSets<S> {
    /// Where each player may play after a move.
    #[inline(always)]
    fn after(&self, graph: &Tinted<S>, vertex: usize, player: Player) -> [S; 2] {
        let (mut open, shut_out) = (graph.open.map(|set| set.without(S::only(vertex))), self.0.shut_out_by(player));
        open[shut_out] = open[shut_out].without(graph.neighbours[vertex]);
        open
    }
}

impl<S: Set> Ruleset for OnSets<S> {
    type Position = Tinted<S>;

    fn moves(&self, graph: &Tinted<S>, player: Player, moves: &mut Vec<Tinted<S>>) {
        moves.extend(graph.open[player].members().map(|vertex| graph.with(self.after(graph, vertex, player))));
    }

    /// It never hurts to have more open vertices, or for the opponent to have fewer. So one move is as good as another
    /// if it leaves the opponent no more and the mover no less. In Snort the first is enough: the vertex of the other
    /// move is then a spare move, which makes up for the one that was used.
    #[inline]
    fn sensible_moves(&self, graph: &Tinted<S>, player: Player, moves: &mut Vec<Tinted<S>>) {
        let is_as_good = |a: &[S; 2], b: &[S; 2]| {
            a[player.opponent()].is_within(b[player.opponent()])
                && (self.0 == Kind::Snort || b[player].is_within(a[player]))
        };
        let mut best = SmallVec::<[[S; 2]; 16]>::new();
        for vertex in graph.open[player].members() {
            let open = self.after(graph, vertex, player);
            if !best.iter().any(|kept| is_as_good(kept, &open)) {
                best.retain(|kept| !is_as_good(&open, kept));
                best.push(open);
            }
        }
        moves.extend(best.into_iter().map(|open| graph.with(open)));
    }

    /// An edge is dropped if no move at one end can close the other.
    #[inline]
    fn split(&self, mut graph: Tinted<S>, parts: &mut Parts<Tinted<S>>) {
        let (open, mut rest) = (graph.open, graph.vertices());
        let targets = Player::BOTH.map(|player| open[self.0.shut_out_by(player)]);
        let (mut spare_moves, mut has_star) = (0, false);
        while let Some(start) = rest.pop() {
            let (mut component, mut frontier) = (S::only(start), S::only(start));
            while let Some(vertex) = frontier.pop() {
                let reach = |side: usize| if open[side].has(vertex) { targets[side] } else { S::EMPTY };
                let neighbours = &mut graph.neighbours[vertex];
                *neighbours = neighbours.and(reach(0).or(reach(1)));
                frontier = frontier.or(neighbours.without(component));
                component = component.or(*neighbours);
            }
            if component == S::only(start) {
                let [left, right] = open.map(|set| set.has(start));
                spare_moves += i64::from(left) - i64::from(right);
                has_star ^= left && right;
            } else {
                rest = rest.without(component);
                let tint = |vertex| i64::from(open[0].has(vertex)) - i64::from(open[1].has(vertex));
                match chain_value(self.0, component.members().map(|at| (graph.neighbours[at].len(), tint(at)))) {
                    Some(value) => parts.add(value),
                    None => parts.push(graph.with(open.map(|set| set.and(component)))),
                }
            }
        }
        if spare_moves != 0 {
            parts.add(Game::from(spare_moves));
        }
        if has_star {
            parts.add(Game::STAR);
        }
    }

    #[inline]
    fn normalize(&self, component: Tinted<S>) -> Normal<Tinted<S>> {
        super::relabel::relabelled(&component)
    }

    #[inline]
    fn size(&self, component: &Tinted<S>) -> Option<u32> {
        Some(component.vertices().len() as u32)
    }

    #[inline]
    fn sizes(&self) -> Sizes {
        Sizes { small: 8, apart: 16, quick: 16, exhaustive: u32::MAX, glanced: 0 }
    }

    #[inline]
    fn estimate(&self, component: &Tinted<S>, mover: Player) -> Option<Estimate> {
        Some(bounds::estimate(self.0, component, mover))
    }
}

#[cfg(test)]
mod tests {
    use cgt_core::Game;

    use crate::col;

    fn path(vertices: usize) -> String {
        (1..vertices).map(|vertex| format!("{}-{vertex} ", vertex - 1)).collect()
    }

    #[test]
    fn paths_and_cycles_agree_with_plain_search() {
        for last in 1..8 {
            let cycle = if last > 1 { format!("0-{last}") } else { String::new() };
            for (start, end) in ["", ":L", ":R"].into_iter().flat_map(|start| ["", ":L", ":R"].map(|end| (start, end)))
            {
                for closing in ["", &cycle] {
                    let position = col(&format!("{} {closing} 0{start} {last}{end}", path(last + 1))).unwrap();
                    assert_eq!(position.value(), position.by_search(), "{position}");
                }
            }
        }
    }

    #[test]
    fn a_long_path_takes_no_search() {
        let budget = cgt_core::Budget::new().memory(4 << 20, || 0);
        assert_eq!(budget.run(|| col(&(path(5000) + "0:R 4999:R")).unwrap().value()), Ok(Ok(Game::from(-1))));
    }
}
