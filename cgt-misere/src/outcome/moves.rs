//! The moves that win.

use cgt_core::{AnyPosition, Error, Form, Game, Player, Position, Room, Takes, checkpoint};
use cgt_solve::internal::with_table;
use cgt_solve::{Term, is_impartial};
use num_bigint::BigUint;
use num_traits::{CheckedSub, Zero};

use super::misere_wins;
use super::route::{Routes, is_large_nim_heap};
use super::split::{Split, copies};
use crate::quotient::{Element, Solver};

/// The most winning moves that are listed in one heap.
const MOST_MOVES: usize = 1 << 20;
/// Beside heaps with more moves than this, it is not worth asking whether a game is tame.
const FEW_MOVES: u64 = 1 << 12;

/// The first `most` moves after which `player` wins in misère play: the place of a term, and what it becomes.
pub fn winning_options(terms: &[Term], player: Player, most: usize) -> Result<Vec<(usize, Term)>, Error> {
    let (form, mut found) = (terms.iter().map(|term| term.form()).sum(), Vec::new());
    if !misere_wins(form, player)? {
        return Ok(found);
    }
    let mut shortlists = match is_impartial(form) {
        true => with_table(|routes: &mut Routes| routes.shortlists(form, terms, player, most))?,
        false => vec![Shortlist::Every; terms.len()],
    };
    for (place, &term) in terms.iter().enumerate() {
        let (options, are_winning) = match std::mem::replace(&mut shortlists[place], Shortlist::Every) {
            Shortlist::Every => (term.options(player)?, false),
            Shortlist::Among(options) => (options, false),
            Shortlist::Exactly(options) => (options, true),
        };
        for option in options {
            let after =
                terms.iter().enumerate().map(|(index, term)| if index == place { option } else { *term }.form());
            if are_winning || !misere_wins(after.sum(), player.opponent())? {
                found.make_room().push((place, option));
            }
            if found.len() == most {
                return Ok(found);
            }
        }
    }
    Ok(found)
}

/// What is known of the winning moves in one term.
#[derive(Clone)]
enum Shortlist {
    Every,
    Among(Vec<Term>),
    Exactly(Vec<Term>),
}

impl Routes {
    fn shortlists(&mut self, form: Form, terms: &[Term], player: Player, most: usize) -> Result<Vec<Shortlist>, Error> {
        let (split, mut shortlists) = (Split::of(form)?, vec![Shortlist::Every; terms.len()]);

        if (split.moves_in_heaps() <= FEW_MOVES || split.others.iter().any(|&(part, _)| is_large_nim_heap(part)))
            && let Some(whole) = self.tame(form)?
        {
            for (shortlist, &term) in shortlists.iter_mut().zip(terms) {
                *shortlist =
                    options_to_0_or_1(term, &whole.nim_value, player)?.map_or(Shortlist::Every, Shortlist::Among);
            }
        } else if !split.takes.is_empty() && self.solve(form, &split)?.is_by_quotient {
            let mut images = Vec::new();
            for term in terms {
                let image = self.image(&Split::under(split.takes.clone(), copies(term.form())?))?;
                images.push(image.expect("a quotient that covers a sum covers its terms"));
            }
            let solver = self.quotient(&split);
            for ((shortlist, &term), rest) in shortlists.iter_mut().zip(terms).zip(all_but_each(solver, &images)) {
                if let Some((game, sizes)) = split.heaps_in(term) {
                    let heaps = Heaps {
                        solver,
                        game,
                        takes: &split.takes[game],
                        sizes,
                        position: term.position().expect("it has heaps"),
                    };
                    let options = heaps.winning_options(rest, most)?;
                    *shortlist = Shortlist::Exactly(options.into_iter().map(|option| term.with(option)).collect());
                }
            }
        }
        Ok(shortlists)
    }
}

/// For each factor, the product of the others.
fn all_but_each(solver: &Solver, factors: &[Element]) -> Vec<Element> {
    let running =
        |product: &mut Element, &factor| Some(std::mem::replace(product, solver.solved.times(*product, factor)));
    let after: Vec<Element> = factors.iter().rev().scan(0, running).collect();
    factors.iter().scan(0, running).zip(after.into_iter().rev()).map(|(a, b)| solver.solved.times(a, b)).collect()
}

/// The moves in a term of Nim that leave a sum worth 0 or `*`. No other move wins a tame game.
fn options_to_0_or_1(term: Term, total: &BigUint, player: Player) -> Result<Option<Vec<Term>>, Error> {
    if !term.components().into_iter().all(|part| part.as_nim_heap().is_some()) {
        return Ok(None);
    }
    let rest = term.form().value()? + Game::nimber(total.clone());
    let [zero, star] = [rest, rest + Game::STAR].map(|target| term.options_worth(target, player).transpose());
    Ok(zero?.zip(star?).map(|(zero, star)| [zero, star].concat()))
}

/// A position of a take-and-break game, and a quotient that covers it.
struct Heaps<'a> {
    solver: &'a Solver,
    /// The place of its rules in the quotient.
    game: usize,
    takes: &'a Takes,
    sizes: Vec<BigUint>,
    position: AnyPosition,
}

impl Heaps<'_> {
    fn image(&self, size: &BigUint) -> Element {
        self.solver.heap_image(self.game, size).expect("the quotient covers every smaller heap")
    }

    /// Those that win beside the image `beside`: heap by heap, with the smallest remainder first.
    fn winning_options(&self, beside: Element, most: usize) -> Result<Vec<AnyPosition>, Error> {
        let images: Vec<Element> = self.sizes.iter().map(|size| self.image(size)).collect();
        let mut found = Vec::new();
        for (index, others) in all_but_each(self.solver, &images).into_iter().enumerate() {
            let others = self.solver.solved.times(others, beside);
            for amount in self.takes.amounts().into_iter().rev() {
                let Some(rest) = self.sizes[index].checked_sub(&amount.into()) else { continue };
                for first in self.winning_splits(others, amount, &rest, most - found.len())? {
                    checkpoint();
                    let mut sizes = self.sizes.clone();
                    sizes[index] = &rest - &first;
                    sizes.splice(index..index, (!first.is_zero()).then_some(first));
                    let refusal = || Error::Undefined("this ruleset gives its heaps, but no way to change them".into());
                    found.make_room().push(self.position.with_heaps(sizes).ok_or_else(refusal)?);
                }
            }
        }
        Ok(found)
    }

    /// The sizes of the first of two heaps that win when `rest` counters are left, with 0 for leaving them whole.
    fn winning_splits(
        &self,
        others: Element,
        amount: usize,
        rest: &BigUint,
        most: usize,
    ) -> Result<Vec<BigUint>, Error> {
        let quotient = &self.solver.solved;
        let allows = |heaps: usize| self.takes.leaving(heaps).binary_search(&amount).is_ok();
        let wins = |first: &BigUint| {
            let left = quotient.times(self.image(first), self.image(&(rest - first)));
            quotient.is_lost[usize::from(quotient.times(left, others))]
        };
        let gaps = rest.checked_sub(&1u8.into()).filter(|_| allows(2)).unwrap_or_default();
        let last = if self.takes.must_differ() { gaps / 2u8 } else { gaps };
        let mut first = BigUint::from(!allows(usize::from(!rest.is_zero())));

        // While both heaps are past the start of the period, the answers repeat with it.
        let middle = self.solver.period(self.game).map(|proof| (proof.first_heap.max(1), proof.period));
        let middle = middle.filter(|(start, period)| last > (2 * (start + period)).into());
        let winners =
            middle.map_or(0, |(start, period)| (start..start + period).filter(|&at| wins(&at.into())).count());
        if let Some((_, period)) = middle
            && most > MOST_MOVES
            && &last / period * winners > MOST_MOVES.into()
        {
            return Err(Error::Limit(format!("one heap has more than {MOST_MOVES} winning moves, too many to list")));
        }
        let mut found = Vec::new();
        while first <= last && found.len() < most {
            checkpoint();
            if let Some((start, _)) = middle.filter(|(start, _)| winners == 0 && first == (*start).into()) {
                first = rest - start;
            }
            found.extend(wins(&first).then(|| first.clone()));
            first += 1u8;
        }
        Ok(found)
    }
}
