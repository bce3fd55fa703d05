//! Retrograde analysis: who wins a game in which play may go round in circles, found by working back from the end.

use std::hash::Hash;

use cgt_core::{AnyPosition, Error, Form, Player, Position, Room, Table, checkpoint};

use crate::internal::with_table;
use crate::survey::{as_position, next_states};

const MOST_STATES: usize = 1 << 24;

/// Who wins when `first` starts, or `None` for a draw, in which neither player can force the game to end in a win.
///
/// It uses nothing but the moves, and it is the one search that allows play to return to an earlier position.
pub fn winner_by_retrograde(form: Form, first: Player) -> Result<Option<Player>, Error> {
    let state = |position: AnyPosition, mover| (position.tidied().unwrap_or(position), mover);
    let verdict = match as_position(form) {
        Some(position) => work_back(state(position, first), |(position, mover)| {
            Ok(position.moves(*mover)?.into_iter().map(|option| state(option, mover.opponent())).collect())
        })?,
        None => work_back((form, first), |&state| next_states(state))?,
    };
    Ok(match verdict {
        Verdict::Won => Some(first),
        Verdict::Lost => Some(first.opponent()),
        Verdict::Drawn => None,
    })
}

/// How a state ends for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// That player can force a win.
    Won,
    /// The other player can.
    Lost,
    /// Neither can.
    Drawn,
}

/// Solves `start` and every state that it reaches. `next` must be the same whenever `S` is, for the table is shared.
pub fn work_back<S: Clone + Eq + Hash + Send + 'static>(
    start: S,
    next: impl Fn(&S) -> Result<Vec<S>, Error>,
) -> Result<Verdict, Error> {
    with_table(|known: &mut Table<S, Verdict>| {
        if let Some(&verdict) = known.get(&start) {
            return Ok(verdict);
        }
        let mut states = Table::new();
        states.extend([start]);
        let mut graph = Graph { verdicts: Vec::new(), escapes: Vec::new(), sources: vec![Vec::new()] };
        while let Some(state) = states.key_at(graph.verdicts.len()) {
            let (mut verdict, mut escapes) = (Verdict::Drawn, 0);
            for option in next(state)? {
                checkpoint();
                match known.get(&option) {
                    Some(Verdict::Won) => {}
                    Some(Verdict::Lost) => verdict = Verdict::Won,
                    Some(Verdict::Drawn) => escapes += 1,
                    None => {
                        let index = states.insert(option, ());
                        graph.sources.make_room().resize(states.len(), Vec::new());
                        graph.sources[index].push(graph.verdicts.len() as u32);
                        escapes += 1;
                    }
                }
            }
            graph.verdicts.push(if verdict == Verdict::Drawn && escapes == 0 { Verdict::Lost } else { verdict });
            graph.escapes.push(escapes);
            if states.len() > MOST_STATES {
                return Err(Error::Limit(format!("more than {MOST_STATES} states can be reached")));
            }
        }
        let verdicts = graph.settle();
        for (state, &verdict) in states.into_keys().into_iter().zip(&verdicts) {
            known.insert(state, verdict);
        }
        Ok(verdicts[0])
    })
}

struct Graph {
    /// A state counts as drawn until it is shown not to be.
    verdicts: Vec<Verdict>,
    /// How many moves from each state are not yet known to lose.
    escapes: Vec<u32>,
    /// The states that have a move to each.
    sources: Vec<Vec<u32>>,
}

impl Graph {
    fn settle(self) -> Vec<Verdict> {
        let Graph { mut verdicts, mut escapes, sources } = self;
        let mut settled: Vec<usize> = (0..verdicts.len()).filter(|&state| verdicts[state] != Verdict::Drawn).collect();
        while let Some(state) = settled.pop() {
            checkpoint();
            for source in sources[state].iter().map(|&source| source as usize) {
                escapes[source] -= 1;
                if verdicts[source] == Verdict::Drawn && (verdicts[state] == Verdict::Lost || escapes[source] == 0) {
                    verdicts[source] = if verdicts[state] == Verdict::Lost { Verdict::Won } else { Verdict::Lost };
                    settled.push(source);
                }
            }
        }
        verdicts
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict::{Drawn, Lost, Won};
    use super::*;

    #[test]
    fn a_circle_is_a_draw_unless_somebody_gains_by_leaving_it() {
        let edges: [&[u8]; 8] = [&[], &[0, 2], &[1], &[4, 1], &[3], &[4, 1], &[5, 2], &[6, 1]];
        let verdicts =
            [1, 0, 2, 3, 5, 4, 7, 6].map(|state| work_back(state, |&at: &u8| Ok(edges[at as usize].to_vec())));
        assert_eq!(verdicts, [Won, Lost, Lost, Drawn, Drawn, Drawn, Lost, Won].map(Ok));
    }
}
