//! Forms in which play can go round in circles.

use std::cell::RefCell;

use rustc_hash::FxHashSet;

use crate::{Error, Form, FormView, Memo, Position};

impl Form {
    /// Whether it holds a position that [may loop](Position::may_loop).
    pub fn may_loop(self) -> bool {
        static ANSWERS: Memo<Form, bool> = Memo::new();
        let by_parts = || match self.view() {
            FormView::Position(position) => position.may_loop(),
            view => view.parts().any(Form::may_loop),
        };
        self.as_game().is_none() && ANSWERS.get_or(self, by_parts)
    }

    /// Refuses a form that [may loop](Form::may_loop), for a search that needs play to end.
    #[doc(hidden)]
    pub fn check_ends(self) -> Result<(), Error> {
        if self.may_loop() { Err(Error::loopy()) } else { Ok(()) }
    }

    /// Does `work` for this form, unless this thread is doing so already: then play can return to it.
    pub(super) fn unless_within<T>(self, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        thread_local!(static IN_HAND: RefCell<FxHashSet<Form>> = RefCell::default());
        struct Finish(Form);
        impl Drop for Finish {
            fn drop(&mut self) {
                IN_HAND.with_borrow_mut(|forms| forms.remove(&self.0));
            }
        }
        if !IN_HAND.with_borrow_mut(|forms| forms.insert(self)) {
            return Err(Error::loopy());
        }
        let _finish = Finish(self);
        work()
    }
}
