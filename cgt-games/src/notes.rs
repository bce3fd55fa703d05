//! What a reader says when it has had to choose between two sensible readings.

use std::cell::RefCell;

/// More than this would bury the result.
const MOST_NOTES: usize = 4;

thread_local! {
    static NOTES: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

/// Runs a reader of graphs, boards or rows, and gives its notes too. Each says what was read, and how to ask for the
/// other reading.
///
/// ```
/// let (position, notes) = cgt_games::with_notes(|| cgt_games::snort("0 1"));
/// assert_eq!(position?.value()?.to_string(), "0");
/// assert!(notes[0].contains("an edge is written 0-1"));
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub fn with_notes<T>(read: impl FnOnce() -> T) -> (T, Vec<String>) {
    /// Puts back the caller's own list, even if a budget stops the reader.
    struct Outer(Option<Vec<String>>);
    impl Drop for Outer {
        fn drop(&mut self) {
            NOTES.set(self.0.take());
        }
    }
    let _outer = Outer(NOTES.replace(Some(Vec::new())));
    (read(), NOTES.take().unwrap_or_default())
}

pub(crate) fn note(message: impl ToString) {
    NOTES.with_borrow_mut(|notes| {
        if let Some(notes) = notes.as_mut().filter(|notes| notes.len() < MOST_NOTES) {
            let message = message.to_string();
            notes.extend((!notes.contains(&message)).then_some(message));
        }
    });
}
