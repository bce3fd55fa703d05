//! Questions about any form, each by the cheapest route. A game stays unsolved unless its value is the quickest way.
//!
//! A sum is taken apart. Parts with a formula, and small ones, are valued. If large ones remain they are asked about,
//! and else the values are added or, if their sum may be huge, searched side by side.

use std::cmp::{Ordering, Reverse};

use cgt_core::internal::rough_worth;
use cgt_core::{AnyPosition, Dyadic, Error, Form, FormView, Game, Normal, Outcome, Outlook, Player, Position};
use cgt_core::{checkpoint, recurse};
use num_traits::ToPrimitive;

use crate::adapter::wins_by_options;
use crate::ask::stops::find_stop;
use crate::{Term, sums};

/// A sum with more terms than this is valued, which is remembered for each sum inside it.
const MOST_TERMS: usize = 4096;
/// A multiple of up to this many copies is taken apart.
const MOST_COPIES: usize = 64;
/// Up to this many values with no closed form are simply added.
const MOST_ADDED: usize = 2;
/// Each smaller heap is a move to try, so beside a larger nimber than this a position is valued.
const LARGEST_HEAP: u32 = 64;

/// A sum as the values of some parts, and the positions that are too large to value unless they must be.
#[derive(Clone, Default)]
struct Split {
    values: Vec<Game>,
    /// The largest comes first.
    large: Vec<(Normal<AnyPosition>, Outlook)>,
    /// Whether two large positions have cancelled, which valuing the whole sum would solve.
    has_cancelled: bool,
}

fn signed<P>(position: P, is_negated: bool) -> Normal<P> {
    if is_negated { Normal::Negated(position) } else { Normal::Same(position) }
}

fn value_of(term: &Normal<AnyPosition>) -> Result<Game, Error> {
    match term {
        Normal::Same(position) => position.value(),
        Normal::Negated(position) => Ok(-position.value()?),
    }
}

/// The terms of a form that are no sums or are solved already, unless there are too many.
fn leaves(form: Form) -> Option<Vec<(Form, bool)>> {
    let (mut leaves, mut waiting) = (Vec::new(), vec![(form, false)]);
    while let Some((form, is_negated)) = waiting.pop() {
        checkpoint();
        match form.known_value().map_or_else(|| form.view(), FormView::Canonical) {
            FormView::Negative(inner) => waiting.push((inner, !is_negated)),
            FormView::Sum(terms) => waiting.extend(terms.iter().rev().map(|&term| (term, is_negated))),
            FormView::Multiple(count, term) if let Some(count @ ..=MOST_COPIES) = count.to_usize() => {
                waiting.extend(std::iter::repeat_n((term, is_negated), count));
            }
            _ => leaves.push((form, is_negated)),
        }
        if leaves.len() + waiting.len() > MOST_TERMS {
            return None;
        }
    }
    Some(leaves)
}

impl Split {
    fn of(form: Form) -> Result<Split, Error> {
        let mut split = Split::default();
        for (leaf, is_negated) in leaves(form).unwrap_or_else(|| vec![(form, false)]) {
            split.add(leaf, is_negated)?;
        }
        split.large.sort_by_key(|(_, outlook)| (outlook.is_quick, Reverse(outlook.size)));
        if split.large.is_empty() && !split.has_cancelled && !split.may_be_huge() {
            split.values = vec![form.value()?];
        }
        Ok(split)
    }

    fn add(&mut self, leaf: Form, is_negated: bool) -> Result<(), Error> {
        let position = match leaf.view() {
            FormView::Position(position) if leaf.known_value().is_none() && !position.may_loop() => Some(position),
            _ => None,
        };
        let mut parts = Vec::new();
        for part in position.iter().flat_map(AnyPosition::components) {
            parts.push((part.outlook(Player::Left), part));
        }
        if parts.iter().all(|(outlook, _)| outlook.is_none_or(|outlook| outlook.size == 0))
            && (parts.len() <= MOST_ADDED || parts.iter().all(|(outlook, _)| outlook.is_none()))
        {
            let value = leaf.value()?;
            self.values.push(if is_negated { -value } else { value });
            return Ok(());
        }
        for (outlook, part) in parts {
            match outlook.filter(|outlook| outlook.size > 0) {
                Some(outlook) => self.add_large(signed(part, is_negated), outlook),
                None => self.values.push(value_of(&signed(part, is_negated))?),
            }
        }
        Ok(())
    }

    /// A position and its negative cancel, if play in it ends.
    fn add_large(&mut self, term: Normal<AnyPosition>, outlook: Outlook) {
        match self.large.iter().take(MOST_COPIES).position(|(other, _)| other.as_ref() == -term.as_ref()) {
            Some(place) if outlook.is_sure_to_end => {
                self.large.remove(place);
                self.has_cancelled = true;
            }
            _ => self.large.push((term, outlook)),
        }
    }

    fn may_be_huge(&self) -> bool {
        self.values.iter().filter(|value| value.closed_form().is_none()).nth(MOST_ADDED).is_some()
    }

    fn has_long_heap(&self) -> bool {
        self.values.iter().any(|value| value.closed_form().is_some_and(|closed| closed.nimber > LARGEST_HEAP.into()))
    }

    /// Values the large positions from this place on.
    fn value_from(&mut self, first: usize) -> Result<(), Error> {
        for (term, _) in self.large.split_off(first) {
            self.values.push(value_of(&term)?);
        }
        Ok(())
    }

    /// Values the positions that are not worth asking about beside the others.
    fn settled(mut self) -> Result<Split, Error> {
        let slow = self.large.iter().take_while(|(_, outlook)| !outlook.is_quick).count();
        self.value_from(slow.max(1).min(self.large.len()))?;
        let is_simple = |value: &Game| value.closed_form().is_some();
        if self.has_long_heap() || (slow == 0 && !self.values.iter().all(is_simple)) {
            self.value_from(0)?;
        }
        Ok(self)
    }

    fn for_asking(form: Form) -> Result<Split, Error> {
        Split::of(form)?.settled()
    }

    /// Whether `first` wins by moving first when `extra` is added.
    fn wins(&self, extra: Game, first: Player) -> Result<bool, Error> {
        let values = [&self.values[..], &[extra]].concat();
        let Some((largest, _)) = self.large.first() else { return Ok(sums::wins(&values, first)) };
        if self.large.iter().all(|(_, outlook)| outlook.is_all_small) {
            // Infinitesimals decide nothing unless the stop is 0.
            let stop = sums::stop(&values, first);
            if stop != Dyadic::ZERO {
                return Ok(first.likes(stop, Dyadic::ZERO));
            }
        }
        let (mut rest, mut first) = (values.into_iter().sum::<Game>(), first);
        let mut terms: Vec<_> = self.large.iter().map(|(term, _)| term.clone()).collect();
        let (Normal::Same(position) | Normal::Negated(position)) = largest;
        if matches!(largest, Normal::Negated(_)) {
            (terms, rest, first) = (terms.into_iter().map(|term| -term).collect(), -rest, first.opponent());
        }
        position.wins_beside(&terms[1..], rest, first).unwrap_or_else(|| wins_by_options(&terms, rest, first))
    }

    fn outcome(&self) -> Result<Outcome, Error> {
        if self.large.is_empty() {
            return Ok(sums::outcome(&self.values));
        }
        Ok(match (self.wins(Game::ZERO, Player::Left)?, self.wins(Game::ZERO, Player::Right)?) {
            (true, true) => Outcome::Next,
            (true, false) => Outcome::Left,
            (false, true) => Outcome::Right,
            (false, false) => Outcome::Previous,
        })
    }

    /// The parts of `g - h`, or the two values if each is quickly found.
    fn difference(g: Form, h: Form) -> Result<Result<Split, [Game; 2]>, Error> {
        if let (Some(g), Some(h)) = (g.known_value(), h.known_value()) {
            return Ok(Err([g, h]));
        }
        let (mut split, subtracted) = (Split::of(g)?, Split::of(h)?);
        if let (Some(g), Some(h)) = (g.known_value(), h.known_value()) {
            return Ok(Err([g, h]));
        }
        split.values.extend(subtracted.values.into_iter().map(|value| -value));
        subtracted.large.into_iter().for_each(|(term, outlook)| split.add_large(-term, outlook));
        split.large.sort_by_key(|(_, outlook)| (outlook.is_quick, Reverse(outlook.size)));
        split.settled().map(Ok)
    }
}

/// Whether whoever starts loses, where a theorem says so even if the value is out of reach.
fn is_lost(form: Form) -> Option<bool> {
    form.as_game().is_none().then(|| Term { form }.position()?.is_lost()).flatten()
}

/// Whether `first` wins by moving first.
pub fn wins(form: Form, first: Player) -> Result<bool, Error> {
    match (form.known_value(), is_lost(form)) {
        (Some(value), _) => Ok(!first.likes(Game::ZERO, value)),
        (None, Some(is_lost)) => Ok(!is_lost),
        (None, None) => Split::for_asking(form)?.wins(Game::ZERO, first),
    }
}

/// Who wins.
pub fn outcome(form: Form) -> Result<Outcome, Error> {
    match (form.known_value(), is_lost(form)) {
        (Some(value), _) => Ok(value.outcome()),
        (None, Some(is_lost)) => Ok(if is_lost { Outcome::Previous } else { Outcome::Next }),
        (None, None) => Split::for_asking(form)?.outcome(),
    }
}

/// Whether `g >= h`.
pub fn is_at_least(g: Form, h: Form) -> Result<bool, Error> {
    match Split::difference(g, h)? {
        Ok(split) => Ok(!split.wins(Game::ZERO, Player::Right)?),
        Err([g, h]) => Ok(g >= h),
    }
}

/// How `g` stands to `h` in the order of games, with `None` if they are confused.
pub fn compare(g: Form, h: Form) -> Result<Option<Ordering>, Error> {
    Ok(match Split::difference(g, h)? {
        Ok(split) => match split.outcome()? {
            Outcome::Left => Some(Ordering::Greater),
            Outcome::Right => Some(Ordering::Less),
            Outcome::Previous => Some(Ordering::Equal),
            Outcome::Next => None,
        },
        Err([g, h]) => g.partial_cmp(&h),
    })
}

/// The number at which play ends when `player` starts and both stop as soon as it is a number.
pub fn stop(form: Form, player: Player) -> Result<Dyadic, Error> {
    if let Some(value) = form.known_value() {
        return Ok(value.stop(player));
    }
    let mut split = Split::of(form)?;
    // An infinitesimal moves no stop.
    split.large.retain(|(_, outlook)| !outlook.is_all_small);
    // The stop of a loopy game may be no number, which asking would not show.
    for (term, _) in split.large.extract_if(.., |(_, outlook)| !outlook.is_sure_to_end) {
        split.values.push(value_of(&term)?);
    }
    if split.large.iter().all(|(_, outlook)| outlook.is_quick) {
        split.value_from(0)?;
    }
    let mut split = split.settled()?;
    if !split.large.is_empty() {
        let near = Game::from(Dyadic::from(sums::mean(&split.values).floor()));
        if let Some(stop) = find_stop(player, near, &mut |extra| split.wins(extra, player))? {
            return Ok(stop.stop(player));
        }
        split.value_from(0)?;
    }
    Ok(sums::stop(&split.values, player))
}

/// What each of many copies is worth on average. Means add, so no sum is made.
pub fn mean(form: Form) -> Result<Dyadic, Error> {
    static MEANS: cgt_core::Memo<Form, Dyadic> = cgt_core::Memo::new();
    if let Some(value) = form.known_value() {
        return Ok(sums::mean(&[value]));
    }
    MEANS.try_get_or(form, || match form.view() {
        FormView::Negative(inner) => Ok(-mean(inner)?),
        FormView::Sum(terms) => terms.iter().try_fold(Dyadic::ZERO, |total, &term| Ok(&total + &mean(term)?)),
        FormView::Multiple(count, term) => Ok(mean(term)? * Dyadic::from((*count).clone())),
        _ => {
            let mut split = Split::default();
            split.add(form, false)?;
            // An all-small game is infinitesimal, and so has mean 0.
            split.large.retain(|(_, outlook)| !outlook.is_all_small);
            split.value_from(0)?;
            Ok(sums::mean(&split.values))
        }
    })
}

/// Whether who wins this game and its options is better found by [`wins`] than from their values.
pub fn is_worth_asking(form: Form) -> Result<bool, Error> {
    if form.known_value().is_some() || is_lost(form).is_some() {
        return Ok(false);
    }
    let split = Split::of(form)?;
    let is_slow = split.large.iter().any(|(_, outlook)| !outlook.is_quick);
    let hot_parts = split.large.len() + split.values.iter().filter(|value| value.is_hot()).count();
    Ok((is_slow || hot_parts > 4 * MOST_ADDED) && !split.has_long_heap())
}

/// A guess at how good a game is for the player who has just moved to it. It solves nothing large.
///
/// Scores of terms add, and one spare move counts [`Estimate::MOVE`](cgt_core::Estimate::MOVE).
pub fn score(form: Form, mover: Player) -> i64 {
    let worth = |value: Game| i64::from(mover.favour(rough_worth(value)));
    match form.view() {
        FormView::Canonical(value) => worth(value),
        FormView::Negative(inner) => recurse(|| score(inner, mover.opponent())),
        FormView::Sum(terms) => terms.iter().map(|&term| recurse(|| score(term, mover))).sum(),
        FormView::Position(position) => {
            position.components().iter().filter_map(|part| part.outlook(mover)).map(|seen| i64::from(seen.score)).sum()
        }
        FormView::Braces(sides) if sides.iter().all(|side| side.iter().all(|option| option.as_game().is_some())) => {
            form.value().map_or(0, worth)
        }
        _ => 0,
    }
}
