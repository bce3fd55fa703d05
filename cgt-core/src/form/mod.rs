//! Forms: games as they were written, not simplified.

mod loops;
mod options;
mod text;
mod value;

use std::iter::Sum;
use std::ops::{Add, Neg, Sub};
use std::sync::{Arc, Mutex};

use indexmap::IndexMap;
use num_bigint::BigInt;
use rustc_hash::FxBuildHasher;

use crate::store::{Mark, lock, lock_with_room};
use crate::{AnyPosition, Game, Position, checkpoint};

/// A game as it was written: braces, sums and positions, none of them simplified or solved.
///
/// Like a [`Game`] it is a handle that lives until the process ends, but `==` means "written the same way".
///
/// ```
/// use cgt_core::{Form, Game};
///
/// let star = Form::from(Game::STAR);
/// let zero = Form::new([star], [star]);
/// assert_eq!(zero.value()?, Game::ZERO);
/// assert_eq!(zero.ordinal_sum(Game::from(1).into()).value()?, Game::UP);
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Form(Handle);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Handle {
    Canonical(Game),
    Stored(usize),
}

/// The outermost level of how a [`Form`] was written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FormView {
    /// The canonical form of a value.
    Canonical(Game),
    /// Left's options and Right's.
    Braces([Arc<[Form]>; 2]),
    /// A move is made in one of two or more terms.
    Sum(Arc<[Form]>),
    /// The players change places.
    Negative(Form),
    /// A sum of two or more copies.
    Multiple(Arc<BigInt>, Form),
    /// A move in the first part wipes out the second.
    Ordinal(Form, Form),
    /// A move is made in both parts.
    Conjunctive(Form, Form),
    /// A move is made in either part or both.
    Selective(Form, Form),
    /// A position of some ruleset.
    Position(AnyPosition),
}

/// Every stored form, once, with its value if that has been needed. It is flat, so depth costs no stack.
static FORMS: Mutex<IndexMap<FormView, Option<Game>, FxBuildHasher>> = Mutex::new(IndexMap::with_hasher(FxBuildHasher));

pub(crate) fn count() -> usize {
    lock(&FORMS).len()
}

/// Forgets all but the first `count` forms, and the values of those that were solved after `mark`.
pub(crate) fn truncate(count: usize, mark: &Mark) {
    let mut forms = lock(&FORMS);
    forms.truncate(count);
    forms.shrink_to_fit();
    forms.values_mut().for_each(|value| *value = value.filter(|game| game.is_older_than(mark)));
}

impl Form {
    fn store(view: FormView) -> Form {
        checkpoint();
        let mut forms = lock_with_room(&FORMS, |forms| {
            if forms.len() == forms.capacity() {
                2 * forms.len() * (size_of::<(FormView, Option<Game>)>() + 24)
            } else {
                0
            }
        });
        let entry = forms.entry(view);
        let index = entry.index();
        entry.or_default();
        Form(Handle::Stored(index))
    }

    /// `{left | right}`, with the options in this order.
    pub fn new(left: impl IntoIterator<Item = Form>, right: impl IntoIterator<Item = Form>) -> Form {
        Form::store(FormView::Braces([left.into_iter().collect(), right.into_iter().collect()]))
    }

    /// The game played from `position`.
    pub fn from_position(position: impl Position) -> Form {
        Form::store(FormView::Position(AnyPosition::new(position)))
    }

    /// The sum of `count` copies, or of that many negatives if `count` is negative.
    pub fn times(self, count: &BigInt) -> Form {
        match i8::try_from(count) {
            Ok(0) => Form::from(Game::ZERO),
            Ok(1) => self,
            _ if *count < BigInt::ZERO => (-self).times(&-count),
            _ => Form::store(FormView::Multiple(Arc::new(count.clone()), self)),
        }
    }

    /// `self:branch`, in which a move in `self` wipes out `branch`.
    pub fn ordinal_sum(self, branch: Form) -> Form {
        Form::store(FormView::Ordinal(self, branch))
    }

    /// The game in which a move must be made in both parts.
    pub fn conjunctive(self, other: Form) -> Form {
        Form::store(FormView::Conjunctive(self, other))
    }

    /// The game in which a move is made in either part or in both.
    pub fn selective(self, other: Form) -> Form {
        Form::store(FormView::Selective(self, other))
    }

    /// Its value, if it was written as a canonical form and nothing more.
    pub fn as_game(self) -> Option<Game> {
        match self.0 {
            Handle::Canonical(game) => Some(game),
            Handle::Stored(_) => None,
        }
    }

    /// How it was written.
    pub fn view(self) -> FormView {
        match self.0 {
            Handle::Canonical(game) => FormView::Canonical(game),
            Handle::Stored(index) => lock(&FORMS).keys()[index].clone(),
        }
    }
}

impl From<Game> for Form {
    fn from(game: Game) -> Form {
        Form(Handle::Canonical(game))
    }
}

impl Neg for Form {
    type Output = Form;

    fn neg(self) -> Form {
        match self.view() {
            FormView::Canonical(game) => Form::from(-game),
            FormView::Negative(form) => form,
            _ => Form::store(FormView::Negative(self)),
        }
    }
}

impl Add for Form {
    type Output = Form;

    fn add(self, other: Form) -> Form {
        Form::store(FormView::Sum(Arc::new([self, other])))
    }
}

impl Sub for Form {
    type Output = Form;

    fn sub(self, other: Form) -> Form {
        self + -other
    }
}

impl Sum for Form {
    fn sum<I: Iterator<Item = Form>>(terms: I) -> Form {
        let terms: Arc<[Form]> = terms.collect();
        match *terms {
            [] => Form::from(Game::ZERO),
            [only] => only,
            _ => Form::store(FormView::Sum(terms)),
        }
    }
}
