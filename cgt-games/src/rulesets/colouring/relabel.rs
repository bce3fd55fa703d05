//! Numbering a component's vertices so that isomorphic components, colours swapped or not, usually become equal.
//!
//! Each vertex gets a signature of its surroundings, and a breadth-first search takes them in order of signature. The
//! result is always the same game. A tie can only cost a second entry in the table.

use std::num::Wrapping;

use cgt_core::Normal;
use smallvec::{SmallVec, smallvec};

use super::set::Set;
use super::solve::Tinted;

/// How many edges away a signature sees.
const ROUNDS: usize = 2;

#[derive(Clone, Copy, Default)]
struct Signature {
    /// Swapping the colours leaves this alone.
    shape: Wrapping<i32>,
    /// Swapping the colours negates this.
    tint: Wrapping<i32>,
}

#[inline(always)]
fn scrambled(number: Wrapping<i32>) -> Wrapping<i32> {
    let product = number * Wrapping(0x2C1B_3C6D);
    (product ^ (product >> 15)) | Wrapping(1)
}

/// `component` must be connected, with no edge that leaves it.
#[inline]
pub(super) fn relabelled<S: Set>(component: &Tinted<S>) -> Normal<Tinted<S>> {
    let (vertices, neighbours) = (component.vertices(), &component.neighbours[..]);
    let size = neighbours.len();
    let mut scratch: SmallVec<[Signature; 64]> = smallvec![Signature::default(); 2 * size];
    let (mut signatures, mut next) = scratch.split_at_mut(size);
    for vertex in vertices.members() {
        let [left, right] = component.open.map(|set| i32::from(set.has(vertex)));
        let degree = neighbours[vertex].len() as i32;
        let shape = scrambled(Wrapping(4 * degree + left + right));
        signatures[vertex] = Signature { shape, tint: shape * Wrapping(left - right) };
    }
    for _ in 0..ROUNDS {
        for vertex in vertices.members() {
            let Signature { mut shape, mut tint } = signatures[vertex];
            (shape, tint) = (shape * Wrapping(31), tint * Wrapping(37));
            for neighbour in neighbours[vertex].members() {
                shape += signatures[neighbour].shape;
                tint += signatures[neighbour].tint;
            }
            shape = scrambled(shape);
            next[vertex] = Signature { shape, tint: tint * shape };
        }
        std::mem::swap(&mut signatures, &mut next);
    }
    let is_negated = vertices.members().map(|vertex| signatures[vertex].tint).sum::<Wrapping<i32>>().0 < 0;
    let rank = |vertex: usize| {
        let Signature { shape, tint } = signatures[vertex];
        if is_negated { shape - tint } else { shape + tint }
    };

    // Starting from the fewest neighbours takes a long path from its end, where signatures cannot place the middle.
    let start = vertices.members().min_by_key(|&vertex| (neighbours[vertex].len(), rank(vertex)));
    let mut scratch: SmallVec<[u16; 64]> = smallvec![0; 2 * size];
    let (order, labels) = scratch.split_at_mut(size);
    order[0] = start.expect("a component has a vertex") as u16;
    let (mut found, mut seen) = (1, S::only(order[0].into()));
    let mut result = Tinted { open: [S::EMPTY; 2], neighbours: smallvec![S::EMPTY; vertices.len()] };
    for (label, row) in result.neighbours.iter_mut().enumerate() {
        let (vertex, first_new) = (usize::from(order[label]), found);
        for new in neighbours[vertex].without(seen).members() {
            let mut place = found;
            while place > first_new && rank(order[place - 1].into()) > rank(new) {
                order[place] = order[place - 1];
                place -= 1;
            }
            order[place] = new as u16;
            found += 1;
        }
        seen = seen.or(neighbours[vertex]);
        (first_new..found).for_each(|label| labels[usize::from(order[label])] = label as u16);
        *row = neighbours[vertex].members().fold(S::EMPTY, |row, end| row.or(S::only(labels[end].into())));
        for (old, new) in component.open.iter().zip(&mut result.open) {
            *new = new.or(if old.has(vertex) { S::only(label) } else { S::EMPTY });
        }
    }
    if is_negated {
        result.open.reverse();
        Normal::Negated(result)
    } else {
        Normal::Same(result)
    }
}
