//! Notes from readers. A body may run on any thread, so its notes wait until the session can pass them on.

use std::sync::{Arc, Mutex, PoisonError};

use cgt_parse::Span;

use crate::environment::Environment;
use crate::{Diagnostic, Host, Line};

/// What a reader has to say about one place in a source.
pub(crate) struct Note {
    pub place: Option<(Line, Span)>,
    pub messages: Vec<String>,
}

/// The notes that the bodies of one session's rulesets have left for it.
#[derive(Clone, Default)]
pub(super) struct Waiting(Arc<Mutex<Vec<Note>>>);

impl Note {
    /// Gives it to the user, unless its place has had its say.
    pub fn give(self, environment: &mut Environment, host: &mut dyn Host) {
        let place = self.place.as_ref().map(|(line, span)| (line, *span));
        if place.is_some_and(|(line, span)| !environment.noted.is_new(line, span)) {
            return;
        }
        if !environment.snapshots.is_in_body() {
            self.messages.iter().for_each(|message| host.note(&Diagnostic::note(message, place)));
        } else if place.is_some() {
            environment.snapshots.notes.0.lock().unwrap_or_else(PoisonError::into_inner).push(self);
        }
    }
}

/// Gives the notes that bodies have left, in the order of their places, whichever thread came first.
pub(crate) fn pass_on_notes(environment: &mut Environment, host: &mut dyn Host) {
    let mut notes = std::mem::take(&mut *environment.snapshots.notes.0.lock().unwrap_or_else(PoisonError::into_inner));
    notes.sort_by_key(|note| note.place.as_ref().map(|(line, span)| (line.number(), span.range().start)));
    notes.into_iter().for_each(|note| note.give(environment, host));
}
