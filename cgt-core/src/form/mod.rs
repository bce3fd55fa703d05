//! Forms: games as they were written, not simplified.

pub(crate) mod holding;
mod loops;
mod options;
pub(crate) mod store;
mod text;
pub(crate) mod value;

use std::iter::Sum;
use std::ops::{Add, Neg, Sub};
use std::sync::Arc;

use num_bigint::BigInt;

use self::store::{Serial, intern};
use crate::{AnyPosition, Game, Position};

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
    /// The number is where it was first put, and where it still is unless older forms have been freed.
    Stored(Serial, u32),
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

impl FormView {
    /// The forms that it is written with.
    fn parts(&self) -> impl Iterator<Item = Form> {
        let (lists, pair): ([&[Form]; 2], _) = match self {
            FormView::Canonical(_) | FormView::Position(_) => ([&[], &[]], [None, None]),
            FormView::Braces([left, right]) => ([left, right], [None, None]),
            FormView::Sum(terms) => ([terms, &[]], [None, None]),
            &FormView::Negative(part) | &FormView::Multiple(_, part) => ([&[], &[]], [Some(part), None]),
            &FormView::Ordinal(a, b) | &FormView::Conjunctive(a, b) | &FormView::Selective(a, b) => {
                ([&[], &[]], [Some(a), Some(b)])
            }
        };
        lists.into_iter().flatten().copied().chain(pair.into_iter().flatten())
    }
}

impl Form {
    /// `{left | right}`, with the options in this order.
    pub fn new(left: impl IntoIterator<Item = Form>, right: impl IntoIterator<Item = Form>) -> Form {
        intern(FormView::Braces([left.into_iter().collect(), right.into_iter().collect()]))
    }

    /// The game played from `position`.
    pub fn from_position(position: impl Position) -> Form {
        // A position may have forms in it, where no holding can see them.
        holding::keep_all();
        Form::from(AnyPosition::new(position))
    }

    /// The sum of `count` copies, or of that many negatives if `count` is negative.
    pub fn times(self, count: &BigInt) -> Form {
        match i8::try_from(count) {
            Ok(0) => Form::from(Game::ZERO),
            Ok(1) => self,
            _ if *count < BigInt::ZERO => (-self).times(&-count),
            _ => intern(FormView::Multiple(Arc::new(count.clone()), self)),
        }
    }

    /// `self:branch`, in which a move in `self` wipes out `branch`.
    pub fn ordinal_sum(self, branch: Form) -> Form {
        intern(FormView::Ordinal(self, branch))
    }

    /// The game in which a move must be made in both parts.
    pub fn conjunctive(self, other: Form) -> Form {
        intern(FormView::Conjunctive(self, other))
    }

    /// The game in which a move is made in either part or in both.
    pub fn selective(self, other: Form) -> Form {
        intern(FormView::Selective(self, other))
    }

    /// Its value, if it was written as a canonical form and nothing more.
    pub fn as_game(self) -> Option<Game> {
        match self.0 {
            Handle::Canonical(game) => Some(game),
            Handle::Stored(..) => None,
        }
    }

    /// How it was written.
    pub fn view(self) -> FormView {
        match self.0 {
            Handle::Canonical(game) => FormView::Canonical(game),
            Handle::Stored(..) => store::locked().view(self),
        }
    }
}

impl From<Game> for Form {
    fn from(game: Game) -> Form {
        Form(Handle::Canonical(game))
    }
}

impl From<AnyPosition> for Form {
    fn from(position: AnyPosition) -> Form {
        position.as_form().unwrap_or_else(|| intern(FormView::Position(position)))
    }
}

impl Neg for Form {
    type Output = Form;

    fn neg(self) -> Form {
        match self.view() {
            FormView::Canonical(game) => Form::from(-game),
            FormView::Negative(form) => form,
            _ => intern(FormView::Negative(self)),
        }
    }
}

impl Add for Form {
    type Output = Form;

    fn add(self, other: Form) -> Form {
        intern(FormView::Sum(Arc::new([self, other])))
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
            _ => intern(FormView::Sum(terms)),
        }
    }
}
