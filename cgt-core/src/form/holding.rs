//! How an interpreter frees the forms that it makes on the way, though a [`Form`] is `Copy`.
//!
//! A form is held by the [`Holding`] that is lent to the thread that makes it. With none it is held for ever, so a
//! program that never lends one sees no form freed. Code that knows nothing of holdings is called through [`for_ever`].
//! Looking into a freed form panics: its name is never given to another.

use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Form;
use super::store::{self, LEAST_CROWD, Slot, Store};

/// Some forms, which stay until it is dropped or [sifts](sift) them out.
pub struct Holding {
    id: u64,
    forms: Vec<Form>,
    weight: usize,
    fence: Fence,
    /// Whether it was lent by code that had a holding itself.
    is_within_another: bool,
}

#[derive(Clone, Copy)]
struct Fence {
    /// The forms before this place are not sifted.
    place: usize,
    /// The weight from which sifting pays.
    crowd: usize,
}

thread_local! {
    /// The holdings that are lent to this thread, the innermost last.
    static LENT: RefCell<Vec<Holding>> = const { RefCell::new(Vec::new()) };
    /// Whether new forms go to the innermost.
    static IS_HOLDING: Cell<bool> = const { Cell::new(false) };
    static IS_CROWDED: Cell<bool> = const { Cell::new(false) };
}

/// Runs a closure when it is dropped, so also when a stop unwinds.
struct Finally<F: FnMut()>(F);

impl<F: FnMut()> Drop for Finally<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}

fn with_current<T>(work: impl FnOnce(&mut Holding) -> T) -> Option<T> {
    let on_innermost = |lent: &mut Vec<Holding>| {
        let holding = lent.last_mut()?;
        let result = work(holding);
        IS_CROWDED.set(holding.weight > holding.fence.crowd);
        Some(result)
    };
    if IS_HOLDING.get() { LENT.with_borrow_mut(on_innermost) } else { None }
}

impl Default for Holding {
    fn default() -> Holding {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        let (id, fence) = (NEXT_ID.fetch_add(1, Relaxed), Fence { place: 0, crowd: LEAST_CROWD });
        Holding { id, forms: Vec::new(), weight: 0, fence, is_within_another: false }
    }
}

impl Holding {
    /// A holding of just these forms.
    pub fn of(forms: &[Form]) -> Holding {
        let mut holding = Holding::default();
        if forms.iter().any(|form| form.as_game().is_none()) {
            holding.add_all(forms, &mut store::locked());
        }
        holding
    }

    /// Does `work`, and holds the forms that it makes or [keeps](keep) on this thread.
    pub fn lend<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let was_holding = IS_HOLDING.replace(true);
        self.is_within_another = was_holding;
        let stand_in = Holding { id: 0, forms: Vec::new(), ..*self };
        LENT.with_borrow_mut(|lent| lent.push(std::mem::replace(self, stand_in)));
        with_current(|_| ());
        let _give_back = Finally(|| {
            *self = LENT.with_borrow_mut(Vec::pop).expect("it was lent");
            IS_HOLDING.set(was_holding);
            with_current(|_| ());
        });
        work()
    }

    fn add(&mut self, slot: &mut Slot) {
        if slot.holders != Slot::FOR_EVER && slot.last_holder != self.id {
            (slot.holders, slot.last_holder) = (slot.holders + 1, self.id);
            self.forms.push(slot.form());
            self.weight += slot.weight as usize;
        }
    }

    fn add_all(&mut self, forms: &[Form], store: &mut Store) {
        for &form in forms {
            store.slot(form).into_iter().for_each(|slot| self.add(slot));
        }
    }

    fn release_from(&mut self, place: usize, store: &mut Store) {
        for form in self.forms.drain(place..) {
            let Some(slot) = store.slot(form) else { continue };
            self.weight -= slot.weight as usize;
            slot.last_holder = 0;
            if slot.holders != Slot::FOR_EVER {
                slot.holders -= 1;
                store.has_garbage |= slot.holders == 0;
            }
        }
        if self.forms.is_empty() {
            // Forms that were rolled back could not be weighed.
            self.weight = 0;
            self.forms.shrink_to(64);
        }
    }
}

impl Drop for Holding {
    fn drop(&mut self) {
        if !self.forms.is_empty() {
            self.release_from(0, &mut store::locked());
        }
    }
}

pub(super) fn hold(slot: &mut Slot) {
    if with_current(|holding| holding.add(slot)).is_none() {
        slot.holders = Slot::FOR_EVER;
    }
}

/// Holds forms that are still valid, as if they had just been made.
pub fn keep(forms: &[Form]) {
    if forms.iter().any(|form| form.as_game().is_none()) {
        let mut store = store::locked();
        forms.iter().for_each(|&form| store.slot(form).into_iter().for_each(hold));
    }
}

/// Keeps for ever all that the current holding has, for something that may have any of those forms hidden in it.
pub fn keep_all() {
    if with_current(|holding| holding.forms.is_empty()) == Some(false) {
        let mut store = store::locked();
        with_current(|holding| {
            for form in holding.forms.drain(..) {
                store.slot(form).into_iter().for_each(|slot| slot.holders = Slot::FOR_EVER);
            }
            holding.weight = 0;
        });
    }
}

/// Does `work` as if no holding were lent, so that its forms stay for ever.
#[inline]
pub fn for_ever<T>(work: impl FnOnce() -> T) -> T {
    let was_holding = IS_HOLDING.replace(false);
    let _restore = Finally(|| IS_HOLDING.set(was_holding));
    work()
}

/// Calls back into the code that lent the current holding. Its forms stay for ever, unless it has a holding too.
pub fn as_lender<T>(work: impl FnOnce() -> T) -> T {
    if with_current(|holding| holding.is_within_another) == Some(true) { work() } else { for_ever(work) }
}

/// Whether the current holding has grown enough to be worth [sifting](sift).
#[inline]
pub fn is_crowded() -> bool {
    IS_CROWDED.get() && IS_HOLDING.get()
}

/// Does `work`, in which no [`sift`] lets go of a form that is held now.
pub fn fenced<T>(work: impl FnOnce() -> T) -> T {
    let outer = with_current(|holding| {
        let crowd = holding.fence.crowd.max(holding.weight + LEAST_CROWD);
        std::mem::replace(&mut holding.fence, Fence { place: holding.forms.len(), crowd })
    });
    let _restore = Finally(|| _ = outer.map(|outer| with_current(|holding| holding.fence = outer)));
    work()
}

/// Lets the current holding go of all but the forms `in_use`. Finding them took so many `steps`, and the next
/// sifting waits until it is worth as many.
pub fn sift(in_use: &[Form], steps: usize) {
    const BYTES_FOR_A_STEP: usize = 8;
    with_current(|holding| {
        let mut store = store::locked();
        holding.release_from(holding.fence.place.min(holding.forms.len()), &mut store);
        holding.add_all(in_use, &mut store);
        holding.fence.crowd = holding.weight + LEAST_CROWD.max(holding.weight).max(steps * BYTES_FOR_A_STEP);
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Error, FormView, Game, Player, Position};

    /// A form that no other test makes.
    fn sum(name: u32) -> Form {
        Form::from(Game::nimber(90_000 + name)) + Form::from(Game::UP)
    }

    fn survivors<const N: usize>(forms: [Form; N]) -> [bool; N] {
        store::sweep();
        forms.map(|form| store::locked().slot(form).is_some())
    }

    #[test]
    fn a_form_goes_with_its_last_holder_and_its_name_is_never_used_again() {
        let mut holding = Holding::default();
        let [passing, shared, lasting, remade] = holding.lend(|| [sum(0), sum(1), for_ever(|| sum(2)), sum(3)]);
        let (whole, again) = (Holding::of(&[holding.lend(|| -shared)]), sum(3));
        assert_eq!((again, survivors([passing])), (remade, [true]));
        drop(holding);
        assert_eq!(survivors([passing, shared, lasting, remade]), [false, true, true, true]);
        assert_eq!(shared.view(), FormView::Sum([Game::nimber(90_001u32).into(), Game::UP.into()].into()));
        drop(whole);
        assert_eq!(survivors([shared]), [false]);
        assert_ne!(sum(0), passing);
    }

    #[test]
    fn a_position_of_an_unknown_type_keeps_the_forms_that_it_may_hide() {
        #[derive(PartialEq, Eq, Hash)]
        struct Hiding(Form);
        impl std::fmt::Display for Hiding {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("hiding")
            }
        }
        impl Position for Hiding {
            fn options(&self, _: Player) -> Result<Vec<Hiding>, Error> {
                Ok(vec![Hiding(-self.0)])
            }

            fn value(&self) -> Result<Game, Error> {
                self.0.value()
            }
        }
        let [hidden, option] = Holding::default().lend(|| {
            let option = Form::from_position(Hiding(sum(20))).options(Player::Left).unwrap()[0];
            let FormView::Position(option) = option.view() else { unreachable!("an option of a position is one") };
            [sum(20), option.downcast::<Hiding>().unwrap().0]
        });
        assert_eq!(survivors([hidden, option]), [true, true]);
    }

    #[test]
    fn sifting_stops_at_a_fence() {
        Holding::default().lend(|| {
            let outer = sum(10);
            let (used, unused) = fenced(|| {
                let made = (sum(11), sum(12));
                sift(&[made.0, sum(10)], 0);
                sift(&[made.0], 0);
                made
            });
            assert_eq!(survivors([outer, used, unused]), [true, true, false]);
            sift(&[used], 0);
            assert_eq!(survivors([outer, used]), [false, true]);
        });
    }
}
