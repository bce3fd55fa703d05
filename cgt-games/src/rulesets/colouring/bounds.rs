//! What a player is sure of in Col and Snort.

use cgt_core::{Dyadic, Estimate, Game, Player};
use smallvec::SmallVec;

use super::Kind;
use super::set::Set;
use super::solve::Tinted;

pub(super) fn estimate<S: Set>(kind: Kind, graph: &Tinted<S>, mover: Player) -> Estimate {
    let leads = Player::BOTH.map(|player| match kind {
        Kind::Col => lead_in_col(graph, player),
        Kind::Snort => lead_in_snort(graph, player),
    });
    let worth = |player: Player| 32 * leads[player].0 + 64 * graph.open[player].len() as i32;
    let bound = |player: Player| {
        let (halves, has_star) = leads[player];
        Some(player.favour(Game::from(Dyadic::new(halves, 1))) + if has_star { Game::STAR } else { Game::ZERO })
    };
    Estimate { score: worth(mover) - worth(mover.opponent()), bounds: Player::BOTH.map(bound) }
}

/// A number of halves, and whether a star is added.
///
/// Let the player keep to vertices of which no two are neighbours, and let the opponent ignore all edges but some
/// that share no vertex. That can only help the opponent, and leaves a sum of lone vertices and lone edges.
fn lead_in_col<S: Set>(graph: &Tinted<S>, player: Player) -> (i32, bool) {
    let (own, other) = (graph.open[player], graph.open[player.opponent()]);
    let mut kept = S::EMPTY;
    for vertex in own.without(other).members().chain(own.and(other).members()) {
        if graph.neighbours[vertex].and(kept) == S::EMPTY {
            kept = kept.or(S::only(vertex));
        }
    }
    let (mut halves, mut has_star, mut rest) = (2 * kept.without(other).len() as i32, false, other.without(kept));
    let take_neighbour = |vertex: usize, rest: &mut S| {
        let neighbour = graph.neighbours[vertex].and(*rest).pop();
        neighbour.map(|neighbour| *rest = rest.without(S::only(neighbour))).is_some()
    };
    for vertex in kept.and(other).members() {
        if take_neighbour(vertex, &mut rest) { halves -= 1 } else { has_star ^= true }
    }
    while let Some(vertex) = rest.pop() {
        take_neighbour(vertex, &mut rest);
        halves -= 2;
    }
    (halves, has_star)
}

/// As for Col.
///
/// The opponent has at most a move for each vertex that is open to him. Let the player keep to vertices that close
/// separate sets of those. One that closes `m` is then the switch `{m | 1}`, and a sum of switches is greater than any
/// number below its right stop.
fn lead_in_snort<S: Set>(graph: &Tinted<S>, player: Player) -> (i32, bool) {
    let other = graph.open[player.opponent()];
    let (mut taken, mut gains) = (S::EMPTY, SmallVec::<[i32; 16]>::new());
    for vertex in graph.open[player].members() {
        let closed = graph.neighbours[vertex].or(S::only(vertex)).and(other);
        if closed != S::EMPTY && closed.and(taken) == S::EMPTY {
            taken = taken.or(closed);
            gains.push(closed.len() as i32);
        }
    }
    gains.sort_unstable();
    let stop: i32 = gains.iter().rev().enumerate().map(|(turn, &gain)| if turn % 2 == 0 { 1 } else { gain }).sum();
    (2 * (stop - other.len() as i32) - 1, false)
}
