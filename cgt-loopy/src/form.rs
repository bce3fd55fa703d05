//! The value of any form, whether or not play in it can go round in circles.

use std::cell::RefCell;

use cgt_core::{AnyPosition, Error, Form, FormView, Game, Memo, Player, Position};
use indexmap::IndexSet;

use crate::Loopy;
use crate::pool::Pool;
use crate::solver::{Shape, Solved};
use crate::written::Place;

/// The value of a form. Where play must end, it is found just as [`Form::value`] finds it.
pub fn value(form: Form) -> Result<Loopy, Error> {
    static VALUES: Memo<Form, Loopy> = Memo::new();
    if !form.may_loop() {
        // A ruleset need not know that it can loop.
        match form.value() {
            Err(error) if error.is_loopy() => {}
            short => return short.map(Loopy::from),
        }
    }
    VALUES.try_get_or(form, || match form.view() {
        FormView::Sum(terms) => {
            // Short terms are added first: that is quick, and they may cancel.
            let terms = terms.iter().map(|&term| value(term)).collect::<Result<Vec<_>, _>>()?;
            let short = Loopy::from(terms.iter().filter_map(Loopy::as_short).sum::<Game>());
            terms.iter().filter(|term| term.as_short().is_none()).try_fold(short, |sum, term| sum.plus(term))
        }
        FormView::Negative(part) => Ok(-value(part)?),
        FormView::Multiple(count, part) => unless_within(form, || value(part))?.times(&count),
        FormView::Braces(_) => option_values(form).and_then(|[left, right]| Loopy::new(&left, &right)),
        FormView::Ordinal(base, branch) => unless_within(form, || {
            let [left, right] = option_values(base)?;
            Loopy::ordinal_sum([&left, &right], &value(branch)?)
        }),
        FormView::Position(position) => of_position(&position),
        _ => value_by_search(form),
    })
}

/// The short game that a form equals, even if play in it can go round in circles, as in `{|on}`.
pub fn short_value(form: Form) -> Result<Game, Error> {
    match form.value() {
        Err(error) if error.is_loopy() => value(form)?.to_short(),
        short => short,
    }
}

fn option_values(form: Form) -> Result<[Vec<Loopy>; 2], Error> {
    let values = |player| form.options(player)?.into_iter().map(value).collect::<Result<_, _>>();
    Ok([values(Player::Left)?, values(Player::Right)?])
}

fn of_position(position: &AnyPosition) -> Result<Loopy, Error> {
    static SOLVED: Pool<Solved<AnyPosition>> = Pool::new();
    if let Some(solved) = position.loopy_value().transpose()?
        && let Some(Place::Value(value)) = solved.downcast()
    {
        return Ok(value.clone());
    }
    if position.may_loop() {
        match position.value() {
            Err(error) if error.is_loopy() => {}
            short => return short.map(Loopy::from),
        }
    }
    let tidy = |position: AnyPosition| position.tidied().unwrap_or(position);
    SOLVED.with(|solved| {
        solved.value(tidy(position.clone()), |position, lists| {
            if let Some(value) = known_value(position)? {
                return Ok(Shape::Value(Box::new(value)));
            }
            if let Some(parts) = Position::components(position).filter(|parts| parts.len() > 1) {
                lists[0].extend(parts.into_iter().map(tidy));
                return Ok(Shape::Sum);
            }
            for player in Player::BOTH {
                lists[player].extend(position.moves(player)?.into_iter().map(tidy));
            }
            Ok(Shape::Moves)
        })
    })
}

/// The value that a position only stands in for, where a move has led out of a ruleset. Braces, sums and graphs may
/// lead back into it, so they are listed with it.
fn known_value(position: &AnyPosition) -> Result<Option<Loopy>, Error> {
    let outside = position.as_form();
    match outside.map_or_else(|| FormView::Position(position.clone()), Form::view) {
        FormView::Canonical(game) => Ok(Some(game.into())),
        FormView::Position(inner) => match inner.downcast() {
            Some(Place::Value(value)) => Ok(Some(value.clone())),
            Some(_) => Ok(None),
            None => outside.map(value).transpose(),
        },
        FormView::Ordinal(..) | FormView::Multiple(..) => outside.map(value).transpose(),
        _ => Ok(None),
    }
}

/// Values an ordinal sum or a multiple, unless a ruleset's moves lead from it back to itself.
fn unless_within(form: Form, work: impl FnOnce() -> Result<Loopy, Error>) -> Result<Loopy, Error> {
    thread_local!(static IN_HAND: RefCell<IndexSet<Form>> = RefCell::default());
    struct Finish;
    impl Drop for Finish {
        fn drop(&mut self) {
            IN_HAND.with_borrow_mut(IndexSet::pop);
        }
    }
    if !IN_HAND.with_borrow_mut(|forms| forms.insert(form)) {
        return Err(Error::Limit(
            "a position leads to an ordinal sum or a multiple that holds it again, so there may be no end of \
             positions"
                .into(),
        ));
    }
    let _finish = Finish;
    work()
}

/// The value of a form from its moves alone, with no formula or split. It is what shortcuts are tested against.
pub fn value_by_search(form: Form) -> Result<Loopy, Error> {
    Solved::default().value(form, |form, lists| {
        *lists = [form.options(Player::Left)?, form.options(Player::Right)?];
        Ok(Shape::Moves)
    })
}

impl Loopy {
    /// The short game that it equals, or else an error for which [`Error::is_loopy`] holds.
    ///
    /// It is the end of [`Position::value`] for a game that may loop.
    pub fn to_short(&self) -> Result<Game, Error> {
        self.as_short().ok_or_else(Error::loopy)
    }
}
