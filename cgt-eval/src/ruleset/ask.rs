//! Who wins a position, by the shared [`Asker`] or from its value, whichever comes first.
//!
//! Nothing says for sure which will be quicker. So the two take turns, each with twice the effort of its last turn, and
//! both keep what they have found. A heap has few positions below it, and gives valuing the longer turns. A board has too
//! many, and gives them to asking.
//!
//! Play may go round in circles. A search that meets one fails, and the loopy route is taken. Any other answer is a
//! strategy that wins in finitely many moves, and so holds for a loopy game too, as long as no part is cancelled against
//! its negative. That is why a part keeps its sign here, where the asker cannot see it.

use std::hash::BuildHasher;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use cgt_core::internal::{Unfolded, rough_worth, shared};
use cgt_core::{Diagram, Error, Estimate, Game, Normal, Outlook, Parts, Player, Ruleset, Solver, recurse};
use cgt_solve::Asker;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::draft::Shape;
use super::solve::{Bodies, Task};
use super::{Call, Draft, effort, sketch};
use crate::Value;

/// A position that is valued with no more effort than this is not asked about.
const FIRST_EFFORT: u64 = 1 << 12;
/// How many times longer the turns of the likelier way are.
const FAVOUR: u64 = 4;
/// An option is looked through this many symmetries and sums at most. What is left after that is valued.
const MOST_STEPS: usize = 256;
/// The sights on a shelf are forgotten when there are this many.
const MOST_SIGHTS: usize = 1 << 14;

/// What a body shows, without its options.
#[derive(Clone)]
enum Sight {
    Equal(Draft),
    /// How many moves each player has.
    Moves([u32; 2]),
}

/// The rules of one snapshot as the asker needs them: each option is taken apart at once, and has its moves counted.
#[derive(Clone)]
struct Asked(Arc<Records>);

struct Records {
    solver: Arc<Solver<Bodies>>,
    sights: [Mutex<FxHashMap<Draft, Sight>>; 32],
    /// The effort that has been made on all threads, and the total at which they give up.
    effort: AtomicU64,
    limit: AtomicU64,
}

impl Call {
    fn asker(&self) -> Arc<(Asked, Asker<Asked>)> {
        shared(&self.rules.snapshot.number, || {
            let (sights, effort, limit) = Default::default();
            let asked = Asked(Arc::new(Records { solver: self.solver(), sights, effort, limit }));
            (asked.clone(), Asker::new(asked))
        })
    }

    /// Its value, if that is found with so much effort.
    fn value_within(&self, most: u64) -> Result<Option<Game>, Error> {
        let search = || self.within(Task::Value, || self.solver().value(&Draft::call(self.clone())));
        effort::finished(effort::limited(most, search).0)
    }

    /// Whether an argument is a board, a strip, a graph or a list of lists.
    fn has_board(&self) -> bool {
        let is_grid =
            |argument: &Value| matches!(argument.to_list().map(|rows| rows.first()), Ok(Some(Value::List(_))));
        self.arguments.iter().any(is_grid) || sketch::diagram(&self.arguments) != Diagram::Text
    }

    /// A body that asks about other positions gets their values, so that it never starts a race within a race.
    pub(super) fn outlook(&self, mover: Player) -> Option<Outlook> {
        if effort::is_in_body() {
            return None;
        }
        if let Some(value) = self.value_within(FIRST_EFFORT).ok()? {
            return Some(Outlook {
                size: 0,
                is_quick: true,
                score: mover.favour(rough_worth(value)),
                ..Outlook::default()
            });
        }
        let moves = self.asker().0.count_moves(&Draft::call(self.clone()));
        let size = (moves[0] + moves[1]).max(1);
        Some(Outlook { size, score: score(moves, mover), is_sure_to_end: false, ..Outlook::default() })
    }

    /// Whether `first` wins by moving first in the sum of this and `rest`.
    pub(super) fn wins(&self, rest: Game, first: Player) -> Result<bool, Error> {
        let (Asked(records), asker) = &*self.asker();
        let (terms, mut most) = ([Normal::Same(Draft::call(self.clone()))], FIRST_EFFORT);
        let [to_ask, to_value] = if self.has_board() { [FAVOUR, 1] } else { [1, FAVOUR] };
        loop {
            most = (2 * most).min(u64::MAX / (2 * FAVOUR));
            records.limit.fetch_max(records.effort.load(Relaxed).saturating_add(to_ask * most), Relaxed);
            if let Some(wins) = effort::finished(asker.wins(&terms, rest, first))? {
                return Ok(wins);
            } else if let Some(value) = self.value_within(to_value * most)? {
                return Ok(!first.likes(-rest, value));
            }
        }
    }
}

/// The mover's lead in moves. Of two equal leads, the one that leaves less to search is better.
fn score(moves: [u32; 2], mover: Player) -> i32 {
    let [own, other] = [mover, mover.opponent()].map(|player| moves[player] as i32);
    (own - other) * Estimate::MOVE / 2 - other
}

fn without_sign(part: &Draft) -> (&Draft, bool) {
    if let Shape::Negative(inner) = part.shape() { (inner, true) } else { (part, false) }
}

impl Asked {
    /// The effort that may still be made, if any.
    fn effort_left(&self) -> Result<u64, Error> {
        let left = self.0.limit.load(Relaxed).saturating_sub(self.0.effort.load(Relaxed));
        if left == 0 { Err(effort::given_up()) } else { Ok(left) }
    }

    fn look_into(&self, draft: &Draft) -> Result<Unfolded<Draft>, Error> {
        let unfolded = self.0.solver.ruleset().look_into(draft)?;
        self.0.effort.fetch_add(effort::of(&unfolded), Relaxed);
        Ok(unfolded)
    }

    /// Nothing is seen of a body that fails. It is then valued, which meets the fault again.
    fn sight(&self, draft: &Draft) -> Option<Sight> {
        let shelf = &self.0.sights[(FxBuildHasher.hash_one(draft) >> 20) as usize % self.0.sights.len()];
        let shelf = || shelf.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(sight) = shelf().get(draft) {
            return Some(sight.clone());
        }
        let sight = match self.look_into(draft).ok()? {
            Unfolded::Options(sides) => Sight::Moves(sides.map(|side| side.len().min(1 << 20) as u32)),
            Unfolded::Equal(other) => Sight::Equal(other),
        };
        let mut sights = shelf();
        if sights.len() == MOST_SIGHTS {
            sights.clear();
        }
        sights.insert(draft.clone(), sight.clone());
        Some(sight)
    }

    /// A part whose body is not braces counts as having none, and so is valued.
    fn count_moves(&self, part: &Draft) -> [u32; 2] {
        let (draft, is_negated) = without_sign(part);
        match self.sight(draft) {
            Some(Sight::Moves([left, right])) if is_negated => [right, left],
            Some(Sight::Moves(moves)) => moves,
            _ => [0; 2],
        }
    }

    fn add_parts(&self, draft: &Draft, is_negated: bool, steps_left: &mut usize, parts: &mut Parts<Draft>) {
        match draft.shape() {
            Shape::Sum(terms) => terms.iter().for_each(|term| self.add_parts(term, is_negated, steps_left, parts)),
            Shape::Negative(inner) => self.add_parts(inner, !is_negated, steps_left, parts),
            Shape::Form(form) if let Some(game) = form.as_game() => parts.add(if is_negated { -game } else { game }),
            _ => match self.sight(draft) {
                Some(Sight::Equal(other)) if *steps_left > 0 => {
                    *steps_left -= 1;
                    recurse(|| self.add_parts(&other, is_negated, steps_left, parts));
                }
                _ => parts.push(if is_negated { draft.negated() } else { draft.clone() }),
            },
        }
    }
}

impl Ruleset for Asked {
    type Position = Draft;

    fn moves(&self, part: &Draft, player: Player, moves: &mut Vec<Draft>) {
        self.0.solver.ruleset().moves(part, player, moves);
    }

    fn try_moves(&self, part: &Draft, player: Player, moves: &mut Vec<Draft>) -> Result<(), Error> {
        self.effort_left()?;
        match (without_sign(part), player.opponent()) {
            ((draft, false), _) if let Unfolded::Options(mut sides) = self.look_into(draft)? => {
                moves.append(&mut sides[player])
            }
            ((draft, true), role) if let Unfolded::Options(sides) = self.look_into(draft)? => {
                moves.extend(sides[role].iter().map(Draft::negated));
            }
            _ => self.moves(part, player, moves),
        }
        Ok(())
    }

    /// Values come from the ruleset's own solver.
    fn unfold(&self, part: &Draft) -> Result<Option<Unfolded<Draft>>, Error> {
        let (value, made) = effort::limited(self.effort_left()?, || self.0.solver.value(part));
        self.0.effort.fetch_add(made, Relaxed);
        Ok(Some(Unfolded::Equal(Draft::of_form(value?.into()))))
    }

    fn split(&self, position: Draft, parts: &mut Parts<Draft>) {
        self.add_parts(&position, false, &mut { MOST_STEPS }, parts);
    }

    fn size(&self, part: &Draft) -> Option<u32> {
        Some(self.count_moves(part).into_iter().sum())
    }

    fn estimate(&self, part: &Draft, mover: Player) -> Option<Estimate> {
        Some(Estimate::guess(score(self.count_moves(part), mover)))
    }
}
