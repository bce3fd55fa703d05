//! Col and Snort on bit sets. Each component carries its own small graph, so all graphs share one table.

use std::marker::PhantomData;

use cgt_core::{Error, Game, Normal, Parts, Player, Ruleset, Solver, reserve};
use smallvec::SmallVec;

use super::set::Set;
use super::{Colouring, Kind};

const MOST_VERTICES: usize = 1024;

/// The value of one component.
pub(super) fn value(component: &Colouring) -> Result<Game, Error> {
    match component.open.len() {
        ..=16 => value_in::<u16>(component),
        17..=32 => value_in::<u32>(component),
        33..=64 => value_in::<u64>(component),
        65..=256 => value_in::<[u64; 4]>(component),
        257..=MOST_VERTICES => value_in::<[u64; MOST_VERTICES / 64]>(component),
        vertices => Err(Error::Limit(format!(
            "a connected part of this graph has {vertices} vertices, and at most {MOST_VERTICES} can be searched"
        ))),
    }
}

pub(super) fn value_in<S: Set>(component: &Colouring) -> Result<Game, Error> {
    Solver::shared(OnSets::<S>(component.kind, PhantomData)).value(&Tinted::of(component))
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
                parts.push(graph.with(open.map(|set| set.and(component))));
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
}
