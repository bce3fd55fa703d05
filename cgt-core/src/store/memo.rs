//! Remembered answers of a function, which [`clear_caches`](crate::clear_caches) frees.

use std::any::type_name;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, Once};

use rustc_hash::FxBuildHasher;

use super::{lock, lock_with_room};
use crate::{Form, Room, recurse};

/// The remembered answers of one function, for a `static`. [`clear_caches`](crate::clear_caches) empties it.
///
/// ```
/// use cgt_core::{Game, Memo, Player};
///
/// fn left_depth(game: Game) -> u32 {
///     static DEPTHS: Memo<Game, u32> = Memo::new();
///     DEPTHS.get_or(game, || game.options(Player::Left).map(|option| left_depth(option) + 1).max().unwrap_or(0))
/// }
/// assert_eq!(left_depth(Game::from(100_000)), 100_000);
/// ```
pub struct Memo<K, V> {
    answers: Mutex<HashMap<K, V, FxBuildHasher>>,
    registered: Once,
}

trait Clear: Sync {
    fn clear(&self);
    fn is_about_forms(&self) -> bool;
}

static MEMOS: Mutex<Vec<&'static dyn Clear>> = Mutex::new(Vec::new());

pub(super) fn clear_all() {
    let memos = lock(&MEMOS).clone();
    memos.into_iter().for_each(Clear::clear);
}

/// Forms have been freed, and nobody can ask about them again.
pub(crate) fn forget_answers_about_forms() {
    let memos = lock(&MEMOS).clone();
    memos.into_iter().filter(|memo| memo.is_about_forms()).for_each(Clear::clear);
}

impl<K: Send, V: Send> Clear for Memo<K, V> {
    /// A guess, which can cost time or memory but never changes an answer.
    fn is_about_forms(&self) -> bool {
        type_name::<K>().contains(type_name::<Form>())
    }

    fn clear(&self) {
        let answers = std::mem::take(&mut *lock(&self.answers));
        drop(answers);
    }
}

impl<K: Eq + Hash + Send, V: Clone + Send> Memo<K, V> {
    /// A memo with no answers.
    #[allow(clippy::new_without_default, reason = "it is only of use as a static")]
    pub const fn new() -> Memo<K, V> {
        Memo { answers: Mutex::new(HashMap::with_hasher(FxBuildHasher)), registered: Once::new() }
    }

    /// The answer for `key`, computed if need be. `compute` may use this memo again, to any depth.
    pub fn get_or(&'static self, key: K, compute: impl FnOnce() -> V) -> V {
        let Ok(answer) = self.try_get_or(key, || Ok::<V, std::convert::Infallible>(compute()));
        answer
    }

    /// [`Memo::get_or`] for a function that can fail. Failures are not remembered.
    pub fn try_get_or<E>(&'static self, key: K, compute: impl FnOnce() -> Result<V, E>) -> Result<V, E> {
        if let Some(answer) = lock(&self.answers).get(&key) {
            return Ok(answer.clone());
        }
        let answer = recurse(compute)?;
        self.registered.call_once(|| lock(&MEMOS).push(self));
        let mut answers = lock_with_room(&self.answers, Room::growth);
        Ok(answers.entry(key).or_insert(answer).clone())
    }
}
