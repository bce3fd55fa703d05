//! Forms in which play can go round in circles.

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
    pub fn check_ends(self) -> Result<(), Error> {
        if self.may_loop() {
            return Err(Error::Undefined(
                "play can return to an earlier position, so only `retrograde` searches it".into(),
            ));
        }
        Ok(())
    }
}
