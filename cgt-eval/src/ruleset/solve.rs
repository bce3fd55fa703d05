//! Running bodies, and finding values by the shared [`Solver`].

use std::cell::RefCell;
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use cgt_core::internal::{Unfolded, shared};
use cgt_core::{Error, Game, Normal, Parts, Player, Ruleset, Solver, Style, recurse};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::draft::Shape;
use super::{Call, Draft, Snapshot, effort};
use crate::environment::Environment;
use crate::limits::{MAX_CALLS, with_commas};
use crate::machine::{Machine, Stacks};
use crate::{Host, Value};

/// The results of the functions that bodies call are forgotten when a thread has this many.
const MOST_REMEMBERED: usize = 1 << 19;

const NO_EFFECTS: &str =
    "a ruleset cannot print or read a file, since its positions are worked out when they are needed";

/// The rules of all the rulesets that share a snapshot.
pub(super) struct Bodies {
    snapshot: Arc<Snapshot>,
    /// Idle environments. Threads use different shelves as far as they can, and so seldom wait.
    workshops: [Shelf; 32],
}

#[derive(Default)]
#[repr(align(128))]
#[allow(clippy::vec_box, reason = "one is taken out and put back for every position")]
struct Shelf(Mutex<Vec<Box<Workshop>>>);

struct Workshop {
    environment: Environment,
    stacks: Stacks,
    runs: usize,
}

struct Sealed;

impl Host for Sealed {
    fn read(&mut self, _: &Path) -> io::Result<Vec<u8>> {
        Err(io::Error::other(NO_EFFECTS))
    }
}

impl Call {
    /// The solver for its snapshot. It holds the workshops too, so that all they have found is freed with the caches.
    pub(super) fn solver(&self) -> Arc<Solver<Bodies>> {
        let snapshot = &self.rules.snapshot;
        shared(&snapshot.number, || Solver::new(Bodies { snapshot: snapshot.clone(), workshops: Default::default() }))
    }

    pub(super) fn value(&self) -> Result<Game, Error> {
        self.within(Task::Value, || self.solver().value(&Draft::call(self.clone())))
    }

    /// What its body gives.
    pub(super) fn body(&self) -> Result<Draft, Error> {
        self.within(Task::Body, || effort::in_body(|| self.solver().ruleset().run(self)))
    }

    /// Does work that may ask about other positions, unless that comes back to the same work and so would never end.
    pub(super) fn within<T>(&self, task: Task, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        thread_local! {
            static IN_HAND: RefCell<IndexSet<(Task, Call), FxBuildHasher>> = RefCell::default();
        }
        struct Finish;
        impl Drop for Finish {
            fn drop(&mut self) {
                drop(IN_HAND.with_borrow_mut(IndexSet::pop));
            }
        }
        if IN_HAND.with_borrow(IndexSet::len) > MAX_CALLS {
            return Err(Error::Limit(format!("positions are nested past the limit of {}", with_commas(MAX_CALLS))));
        } else if !IN_HAND.with_borrow_mut(|tasks| tasks.insert((task, self.clone()))) {
            // A value that needs itself may be that of a loopy game, whose moves can still be listed.
            let circular = || Error::Undefined(format!("{self} is defined in terms of itself"));
            return Err(if task == Task::Value { Error::loopy() } else { circular() });
        }
        let _finish = Finish;
        recurse(work)
    }
}

/// What is being found out about a position.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Task {
    Value,
    Body,
    Moves,
    Impartiality,
}

impl Bodies {
    fn run(&self, call: &Call) -> Result<Draft, Error> {
        static THREADS: AtomicUsize = AtomicUsize::new(0);
        thread_local! {
            static THREAD: usize = THREADS.fetch_add(1, Ordering::Relaxed);
        }
        let shelf = &self.workshops[THREAD.with(|thread| thread % self.workshops.len())].0;
        let idle = || shelf.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let mut workshop = spare.unwrap_or_else(|| {
            Box::new(Workshop { environment: self.snapshot.workshop(), stacks: Stacks::default(), runs: 0 })
        });
        let body = workshop.run(call);
        idle().push(workshop);
        body.map_err(crate::Error::flattened)
    }

    /// The options of a position, or what else it is.
    pub(super) fn look_into(&self, position: &Draft) -> Result<Unfolded<Draft>, Error> {
        effort::counted(|| {
            let body = match *position.shape() {
                Shape::Call(ref call) => self.run(call)?,
                Shape::Form(form) => {
                    self.opened(form).map_or_else(|| form.value().map(|game| Draft::of_form(game.into())), Ok)?
                }
                _ => position.clone(),
            };
            Ok(body.into_sides().map_or_else(Unfolded::Equal, Unfolded::Options))
        })
    }

    /// A form's outermost level, if that lets this solver go on with it and not start another search.
    fn opened(&self, form: cgt_core::Form) -> Option<Draft> {
        let is_foreign =
            |shape: &Shape| matches!(shape, Shape::Call(call) if !Arc::ptr_eq(&call.rules.snapshot, &self.snapshot));
        Draft::opened(form).filter(|draft| !is_foreign(draft.shape()))
    }
}

impl Workshop {
    fn run(&mut self, call: &Call) -> crate::Result<Draft> {
        self.runs += 1;
        if self.runs.is_multiple_of(256) && self.environment.remembered() > MOST_REMEMBERED {
            self.environment.drop_memos();
        }
        let (code, mut host) = (&call.rules.code, Sealed);
        let mut machine = Machine::new(&mut self.environment, &mut host, Style::Plain);
        let body = machine.run_body(code, &call.arguments, &mut self.stacks)?;
        let draft = if machine.effects > 0 { Err(crate::Error::input(NO_EFFECTS)) } else { Draft::of_value(&body) };
        draft.map_err(|error| {
            let hint =
                "a ruleset gives `{lefts | rights}`, `impartial(options)`, a sum of calls, another call or a game";
            let error = if let Value::List(_) = body { error.with_hint(hint) } else { error };
            let error = if code.library.is_some() { error } else { error.at(&code.line, code.span) };
            error.with_context(format!("in the call {:.80}", call.to_string()))
        })
    }
}

impl Ruleset for Bodies {
    type Position = Draft;

    fn moves(&self, position: &Draft, player: Player, moves: &mut Vec<Draft>) {
        moves.extend(position.shape().form().options(player).into_iter().flatten().map(Draft::of_form));
    }

    fn unfold(&self, position: &Draft) -> Result<Option<Unfolded<Draft>>, Error> {
        self.look_into(position).map(Some)
    }

    fn split(&self, position: Draft, parts: &mut Parts<Draft>) {
        match position.shape() {
            Shape::Sum(terms) => terms.iter().for_each(|term| self.split(term.clone(), parts)),
            Shape::Negative(part) if let Shape::Sum(terms) = part.shape() => {
                terms.iter().for_each(|term| self.split(term.negated(), parts));
            }
            Shape::Form(form) if let Some(game) = form.as_game() => parts.add(game),
            _ => parts.push(position),
        }
    }

    fn normalize(&self, part: Draft) -> Normal<Draft> {
        if let Shape::Negative(inner) = part.shape() { Normal::Negated(inner.clone()) } else { Normal::Same(part) }
    }
}
