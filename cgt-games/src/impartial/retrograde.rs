//! Retrograde analysis: who wins a game in which play may go round in circles, found by working back from the end.

use std::hash::Hash;

use cgt_core::{Error, Form, Player, checkpoint};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::tables::{before_insert, with_table};
use crate::rulesets::poker;

const MOST_STATES: usize = 1 << 24;

/// Who wins when `first` starts, or `None` for a draw, in which neither player can force the game to end in a win.
///
/// It uses nothing but the moves, and it is the one search that allows play to return to an earlier position.
pub fn winner_by_retrograde(form: Form, first: Player) -> Result<Option<Player>, Error> {
    let next = |&(form, mover): &(Form, Player)| {
        Ok(form.options(mover)?.into_iter().map(|option| (option, mover.opponent())).collect())
    };
    let verdict = poker::alone(form).map_or_else(|| solve((form, first), next), |game| game.verdict(0, first))?;
    Ok(match verdict {
        Verdict::Won => Some(first),
        Verdict::Lost => Some(first.opponent()),
        Verdict::Drawn => None,
    })
}

/// How a state ends for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Won,
    Lost,
    Drawn,
}

/// Solves `start` and every state that it reaches. `next` must be the same whenever `S` is, for the table is shared.
pub(crate) fn solve<S: Clone + Eq + Hash + Send + 'static>(
    start: S,
    next: impl Fn(&S) -> Result<Vec<S>, Error>,
) -> Result<Verdict, Error> {
    with_table(|known: &mut FxHashMap<S, Verdict>| {
        if let Some(&verdict) = known.get(&start) {
            return Ok(verdict);
        }
        let mut states = IndexSet::<S, FxBuildHasher>::from_iter([start]);
        let mut graph = Graph { verdicts: Vec::new(), escapes: Vec::new(), sources: vec![Vec::new()] };
        while let Some(state) = states.get_index(graph.verdicts.len()) {
            let (mut verdict, mut escapes) = (Verdict::Drawn, 0);
            for option in next(state)? {
                checkpoint();
                match known.get(&option) {
                    Some(Verdict::Won) => {}
                    Some(Verdict::Lost) => verdict = Verdict::Won,
                    Some(Verdict::Drawn) => escapes += 1,
                    None => {
                        before_insert::<(S, [usize; 6])>(states.len(), states.capacity());
                        let index = states.insert_full(option).0;
                        graph.sources.resize(states.len(), Vec::new());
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
        let verdicts = graph.work_back();
        cgt_core::reserve(2 * states.len() * size_of::<(S, Verdict)>());
        known.extend(states.into_iter().zip(verdicts.iter().copied()));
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
    fn work_back(self) -> Vec<Verdict> {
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
        let verdicts = [1, 0, 2, 3, 5, 4, 7, 6].map(|state| solve(state, |&at: &u8| Ok(edges[at as usize].to_vec())));
        assert_eq!(verdicts, [Won, Lost, Lost, Drawn, Drawn, Drawn, Lost, Won].map(Ok));
    }
}
