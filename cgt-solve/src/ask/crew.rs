//! How threads share one search.
//!
//! They all ask the same first question. Each tries the likeliest move, and then leaves for last the moves that another
//! is trying. One that finds a question on its path answered by another gives up what it was doing beneath it.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use cgt_core::internal::threads;
use cgt_core::{Error, parallel_map, report};

/// A search shorter than this is not worth starting threads for.
const QUESTIONS_ALONE: u64 = 256;
const MARKS: usize = 4096;

/// Why a thread leaves a question unanswered.
pub(super) enum Halt {
    /// Another thread has answered the question at this place on the path.
    Overtaken(usize, bool),
    /// The search is over, or is to start again on more threads.
    Dismissed,
    Failed(Box<Error>),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Halt {
        Halt::Failed(Box::new(error))
    }
}

/// What the threads of one search share, besides the table.
pub(super) struct Crew {
    /// The hashes of some questions that a thread is working on. They only change the order of the search.
    marks: Vec<AtomicU64>,
    questions: AtomicU64,
    most_questions: u64,
    is_over: AtomicBool,
}

impl Crew {
    /// A thread reports, and looks at what the others have done, after this many questions.
    pub(super) const ROUND: u64 = 64;

    fn new(marks: usize, most_questions: u64) -> Crew {
        let marks = (0..marks).map(|_| AtomicU64::new(0)).collect();
        Crew { marks, questions: 0.into(), most_questions, is_over: false.into() }
    }

    /// Does `search` on this thread, and then on all of the budget's if it is long. Gives the first answer.
    pub(super) fn run<T: Send + Sync>(search: &(dyn Fn(&Crew) -> Result<T, Halt> + Sync)) -> Result<T, Error> {
        let attempt = |crew: &Crew| match search(crew) {
            Ok(answer) => Some(Ok(answer)),
            Err(Halt::Failed(error)) => Some(Err(*error)),
            Err(Halt::Dismissed | Halt::Overtaken(..)) => None,
        };
        let threads = threads();
        if let Some(answer) = attempt(&Crew::new(0, if threads > 1 { QUESTIONS_ALONE } else { u64::MAX })) {
            return answer;
        }
        /// Dismisses the other threads, however this one ends.
        struct Finish<'a>(&'a AtomicBool);
        impl Drop for Finish<'_> {
            fn drop(&mut self) {
                self.0.store(true, Relaxed);
            }
        }
        let (crew, first_answer) = (Crew::new(MARKS, u64::MAX), OnceLock::new());
        parallel_map(&vec![(); threads], |()| {
            let _finish = Finish(&crew.is_over);
            attempt(&crew).map(|answer| first_answer.set(answer).is_ok())
        });
        first_answer.into_inner().expect("a thread is dismissed only when another has finished")
    }

    pub(super) fn has_company(&self) -> bool {
        !self.marks.is_empty()
    }

    /// Counts a round of questions.
    pub(super) fn end_round(&self) -> Result<(), Halt> {
        let questions = self.questions.fetch_add(Crew::ROUND, Relaxed) + Crew::ROUND;
        if questions.is_multiple_of(16 * Crew::ROUND) {
            report("questions", questions, None);
        }
        if questions >= self.most_questions || self.is_over.load(Relaxed) { Err(Halt::Dismissed) } else { Ok(()) }
    }

    #[inline]
    pub(super) fn is_busy(&self, mark: u64) -> bool {
        self.marks.get(mark as usize % MARKS).is_some_and(|found| found.load(Relaxed) == mark)
    }

    #[inline]
    pub(super) fn set_busy(&self, mark: u64, is_busy: bool) {
        if let Some(found) = self.marks.get(mark as usize % MARKS) {
            found.store(if is_busy { mark } else { 0 }, Relaxed);
        }
    }
}

/// The place on a path of this length to compare a new position with. As in Brent's test, a circle soon repeats it.
pub(super) fn watched_place(length: usize) -> Option<usize> {
    Some((1 << length.checked_ilog2()?) - 1)
}

pub(super) fn circle() -> Halt {
    Error::loopy().into()
}
