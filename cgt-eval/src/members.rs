//! `x in xs`, made quick for a long list that one statement searches again and again.

use cgt_core::checkpoint;
use rustc_hash::FxHashSet;

use crate::{List, Result, Value};

/// A list shorter than this is searched faster than it is looked up.
const SHORT: usize = 16;

/// How many lists are indexed at once.
const MOST_LISTS: usize = 8;

/// The long lists that were searched most lately, the latest last.
#[derive(Default)]
pub(crate) struct Members(Vec<Index>);

/// The keys of a list's first items. It grows only as far as a plain search would go, so it solves no game needlessly.
struct Index {
    list: List,
    keys: FxHashSet<Value>,
    indexed: usize,
}

impl Members {
    /// Whether an item of the list equals the value.
    pub fn contains(&mut self, list: &List, value: &Value) -> Result<bool> {
        if list.len() < SHORT {
            return Ok(value.place_in(list)?.is_some());
        }
        let Some(place) = self.0.iter().position(|index| index.list.address() == list.address()) else {
            if self.0.len() == MOST_LISTS {
                self.0.remove(0);
            }
            self.0.push(Index { list: list.clone(), keys: FxHashSet::default(), indexed: 0 });
            return Ok(value.place_in(list)?.is_some());
        };
        self.0[place..].rotate_left(1);
        let Index { keys, indexed, .. } = self.0.last_mut().expect("the list was found");
        let key = value.key()?;
        while !keys.contains(&key) {
            checkpoint();
            let Some(item) = list.get(*indexed) else { return value.check_type_among(list).map(|()| false) };
            keys.insert(item.key()?);
            *indexed += 1;
        }
        Ok(true)
    }
}
