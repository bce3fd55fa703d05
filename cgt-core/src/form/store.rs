//! Where forms live: each once, in the order of making, so that a form's parts come before it.
//!
//! A form stays while it has a [holder](super::holding), or is a part of one that stays. The rest are swept away
//! whenever the store has doubled, so a form that is soon made again usually still has its value.

use std::hash::{Hash, Hasher};
use std::sync::{Mutex, MutexGuard};

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHasher};

use super::{Form, FormView, Handle, holding};
use crate::store::{self, Mark, lock, lock_with_room};
use crate::{Game, Room, checkpoint};

/// Forms are not worth sifting or sweeping until they take this many bytes.
pub(super) const LEAST_CROWD: usize = 1 << 20;

/// The name of a stored form, which no other ever gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Serial(u64);

/// A view, hashed before the lock is taken.
#[derive(PartialEq, Eq)]
struct Key {
    hash: u64,
    view: FormView,
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.hash);
    }
}

/// A hasher that counts its bytes, which is all that can be known of the size of a position.
#[derive(Default)]
struct Weighing(FxHasher, usize);

impl Hasher for Weighing {
    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
        self.1 += bytes.len();
    }

    fn finish(&self) -> u64 {
        self.0.finish()
    }
}

pub(super) struct Slot {
    serial: Serial,
    /// Where it was first put.
    first_place: u32,
    /// About how many bytes it takes.
    pub(super) weight: u32,
    /// How many times it is held. [`Slot::FOR_EVER`] never goes down.
    pub(super) holders: u32,
    /// A holding that is known to hold it, or 0.
    pub(super) last_holder: u64,
    /// Its value, if that has been needed.
    pub(super) value: Option<Game>,
}

impl Slot {
    pub(super) const FOR_EVER: u32 = u32::MAX;

    pub(super) fn form(&self) -> Form {
        Form(Handle::Stored(self.serial, self.first_place))
    }
}

pub(super) struct Store {
    /// It is flat, so depth costs no stack.
    slots: IndexMap<Key, Slot, FxBuildHasher>,
    next_serial: u64,
    weight: usize,
    weight_after_sweep: usize,
    /// Whether any form has lost its last holder since the sweep.
    pub(super) has_garbage: bool,
}

static STORE: Mutex<Store> = Mutex::new(Store {
    slots: IndexMap::with_hasher(FxBuildHasher),
    next_serial: 0,
    weight: 0,
    weight_after_sweep: 0,
    has_garbage: false,
});

pub(super) fn locked() -> MutexGuard<'static, Store> {
    lock(&STORE)
}

impl Store {
    fn place(&self, form: Form) -> Option<usize> {
        let Handle::Stored(serial, first_place) = form.0 else { return None };
        match self.slots.get_index(first_place as usize) {
            Some((_, slot)) if slot.serial == serial => Some(first_place as usize),
            _ => self.slots.binary_search_by_key(&serial.0, |_, slot| slot.serial.0).ok(),
        }
    }

    /// The slot of a form, unless it is a canonical form or has been freed.
    pub(super) fn slot(&mut self, form: Form) -> Option<&mut Slot> {
        self.place(form).map(|place| &mut self.slots[place])
    }

    pub(super) fn view(&self, form: Form) -> FormView {
        self.slots.keys()[self.place(form).expect("a form is held for as long as it is used")].view.clone()
    }

    /// Takes out the forms that fail `stays`. They are to be dropped when the lock has been released.
    fn keep_only(&mut self, mut stays: impl FnMut(&Slot) -> bool) -> Vec<Key> {
        let gone = self.slots.extract_if(.., |_, slot| !stays(slot)).map(|(key, _)| key).collect();
        self.weight = self.slots.values().map(|slot| slot.weight as usize).sum();
        self.weight_after_sweep = self.weight;
        gone
    }

    fn take_garbage(&mut self) -> Vec<Key> {
        if !std::mem::take(&mut self.has_garbage) {
            return Vec::new();
        }
        let mut stays: Vec<bool> = self.slots.values().map(|slot| slot.holders > 0).collect();
        for (place, key) in self.slots.keys().enumerate().rev() {
            if stays[place] {
                key.view.parts().filter_map(|part| self.place(part)).for_each(|part| stays[part] = true);
            }
        }
        let mut stays = stays.into_iter();
        self.keep_only(|_| stays.next() == Some(true))
    }
}

pub(super) fn intern(view: FormView) -> Form {
    const SLOT_BYTES: usize = size_of::<(Key, Slot)>() + 24;
    checkpoint();
    let mut weighing = Weighing::default();
    view.hash(&mut weighing);
    let key = Key { hash: weighing.finish(), view };
    let mut store = lock_with_room(&STORE, |store| store.slots.growth());
    let place = match store.slots.get_index_of(&key) {
        Some(place) => place,
        None => {
            let (serial, first_place) = (Serial(store.next_serial), store.slots.len() as u32);
            let weight = u32::try_from(SLOT_BYTES + weighing.1).unwrap_or(u32::MAX);
            store.next_serial += 1;
            store.weight += weight as usize;
            let slot = Slot { serial, first_place, weight, holders: 0, last_holder: 0, value: None };
            store.slots.insert_full(key, slot).0
        }
    };
    holding::hold(&mut store.slots[place]);
    let form = store.slots[place].form();
    let is_crowded = store.weight / 2 > store.weight_after_sweep + LEAST_CROWD / 2;
    let garbage = if is_crowded { store.take_garbage() } else { Vec::new() };
    drop(store);
    if !garbage.is_empty() {
        store::forget_answers_about_forms();
    }
    form
}

/// Frees every form that nothing holds.
pub(crate) fn sweep() {
    let mut store = locked();
    let garbage = store.take_garbage();
    store.slots.shrink_to_fit();
    drop(store);
    drop(garbage);
}

/// How many forms have ever been made.
pub(crate) fn count() -> u64 {
    locked().next_serial
}

/// Forgets all but the first `count` forms, and the values of those that were solved after `mark`.
pub(crate) fn truncate(count: u64, mark: &Mark) {
    let mut store = locked();
    let gone = store.keep_only(|slot| slot.serial.0 < count);
    store.slots.shrink_to_fit();
    store.slots.values_mut().for_each(|slot| slot.value = slot.value.filter(|game| game.is_older_than(mark)));
    drop(store);
    drop(gone);
}
