//! Editing heaps.

use cgt_core::{Error, Form};

use super::spelling::{Spelling, UNEDITABLE};
use super::{Action, refuse};
use crate::explorer::scene::heap_sizes;

pub const GUIDE: &str = "Click a counter to remove it and those after it, or + to add one.";
pub const TOOLS: &[(&str, Action)] = &[("Add heap", Action::AddHeap), ("Remove heap", Action::RemoveHeap)];

pub fn edit(spelling: &Spelling, action: Action) -> Result<Form, Error> {
    let Some(old) = heap_sizes(&spelling.diagram) else { return refuse(UNEDITABLE) };
    let mut new = old.clone();
    match action {
        Action::Click([heap, counter]) if heap < old.len() => {
            new[heap] = if counter < old[heap] { counter } else { old[heap].saturating_add(1) };
        }
        Action::AddHeap => new.push(1),
        Action::RemoveHeap if old.len() > 1 => new.truncate(old.len() - 1),
        Action::RemoveHeap => return refuse("This is the only heap."),
        _ => return refuse(UNEDITABLE),
    }
    spelling.with_heaps(&old, &new)
}
