//! Misère quotients, after Plambeck and Siegel.
//!
//! Take a set of positions that is closed under options and sums. Two are *alike* if adding any member of the set
//! gives them the same misère outcome. The classes form a commutative monoid, the quotient.

mod candidate;
mod pieces;
mod presentation;
mod recalibrate;
mod serial;
mod solver;
mod text;
mod verify;

use cgt_core::{Error, Form, FormView, Game, PeriodProof, Position, Style, Takes, recurse};
use cgt_solve::{Term, terms};
use num_bigint::BigUint;

use self::candidate::Candidate;
pub(crate) use self::candidate::Element;
pub(crate) use self::pieces::Pieces;
use self::pieces::in_pieces;
use self::presentation::{Presentation, write_word};
pub(crate) use self::solver::Solver;
use self::solver::folded;
use crate::parts::{Parts, Sum};

/// No test tells whether a quotient is infinite, so the search has limits. A step is about one multiplication.
const MOST_ELEMENTS: usize = 4096;
const MOST_HEAPS: usize = 1 << 22;
const MOST_STEPS_A_PIECE: u64 = 1 << 30;
/// For a search with no last heap.
pub(crate) const MOST_STEPS: u64 = 1 << 31;

/// The subpositions of a larger heap are not listed one by one.
const LARGEST_LISTED_HEAP: usize = 4096;
const LONGEST_LABEL: usize = 200;

/// Which positions a [`Quotient`] covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Extent {
    /// Heaps of every size, since the pretending function is proved to repeat.
    Periodic(PeriodProof),
    /// The heaps up to this one, as was asked.
    UpTo(usize),
    /// The heaps up to this one, after which the search reached a limit. The whole quotient may be infinite.
    Stopped(usize),
    /// All sums of subpositions of a game.
    Subpositions,
}

/// A misère quotient that has passed its verification.
///
/// Its *pretending function* sends a position to an element, and a sum to the product. Whoever starts loses exactly
/// when that element is in the *P-portion*. Elements are named by words in the generators `a`, `b`, ...
///
/// ```
/// use cgt_core::{Style, Takes};
/// use cgt_misere::Quotient;
///
/// let kayles = Takes::new([vec![1, 2], vec![1, 2], vec![1, 2]], false)?;
/// let quotient = Quotient::of_heap_game(&kayles, None)?;
/// assert_eq!((quotient.order(), quotient.p_portion(Style::Plain).len()), (40, 9));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Quotient {
    pieces: Pieces,
    solved: Candidate,
    presentation: Presentation,
    extent: Extent,
    /// The images that the pretending function shows: those of the heaps from 0, or else of `games`.
    shown: Vec<Element>,
    /// The games that were asked about, as sums of listed pieces, and their names unless they are heaps.
    games: Vec<Sum>,
    labels: Vec<String>,
}

impl Quotient {
    /// The quotient of the heaps up to `last_heap`, or of all heaps if those prove a period.
    ///
    /// With no last heap it goes on until a period is proved or a limit is reached, and its [`Extent`] says which.
    pub fn of_heap_game(takes: &Takes, last_heap: Option<usize>) -> Result<Quotient, Error> {
        let mut solver = Solver::new(Pieces { takes: vec![takes.clone()], ..Pieces::default() });
        let is_done = solver.reach(last_heap.unwrap_or(usize::MAX), last_heap.map_or(MOST_STEPS, |_| u64::MAX));
        let reached = solver.sizes() - 1;
        let (extent, count) = match solver.period(0) {
            Some(proof) => (Extent::Periodic(proof), proof.first_heap + proof.period),
            None if is_done => (Extent::UpTo(reached), reached + 1),
            None if last_heap.is_none() => (Extent::Stopped(reached), reached + 1),
            None => return Err(stopped_at(reached)),
        };
        let shown = solver.heaps(0)[..count].to_vec();
        Ok(Quotient::new(solver, extent, shown, Vec::new(), Vec::new()))
    }

    /// The quotient of any ruleset with one size: `heaps[0]` is its heap of 1, `heaps[1]` its heap of 2, and so on.
    pub fn of_heaps(heaps: &[Form]) -> Result<Quotient, Error> {
        let (mut parts, mut pieces) = (Parts::default(), Pieces::default());
        let sums = heaps.iter().map(|&heap| read(&mut parts, heap)).collect::<Result<Vec<_>, _>>()?;
        let numbers = pieces.list(&parts);
        let games = [Sum::new()].into_iter().chain(sums).flat_map(|sum| in_pieces(&[sum], &numbers)).collect();
        Quotient::of_pieces(pieces, games, None)
    }

    /// The quotient of all sums of subpositions of an impartial game, as it is written.
    pub fn of(form: Form) -> Result<Quotient, Error> {
        let (mut parts, mut pieces) = (Parts::default(), Pieces::default());
        read(&mut parts, form)?;
        let (mut games, mut labels) = (Vec::new(), Vec::new());
        for (part, piece) in parts.options.keys().zip(pieces.list(&parts)) {
            if piece == Some(games.len() as u32) {
                games.push(Sum::from_iter(piece));
                labels.push(part.text(Style::Plain, LONGEST_LABEL).unwrap_or_else(|_| format!("part {}", games.len())));
            }
        }
        if games.is_empty() {
            (games, labels) = (vec![Sum::new()], vec!["0".into()]);
        }
        Quotient::of_pieces(pieces, games, Some(labels))
    }

    fn of_pieces(pieces: Pieces, games: Vec<Sum>, labels: Option<Vec<String>>) -> Result<Quotient, Error> {
        let mut solver = Solver::new(pieces);
        if !solver.reach(0, u64::MAX) {
            let is_solved = |game: &&Sum| game.iter().all(|&piece| (piece as usize) < solver.solved.images.len());
            let count = games.iter().take_while(is_solved).count();
            return Err(match labels.as_ref().and_then(|labels| labels.get(count)) {
                Some(label) => Error::Limit(format!(
                    "the quotient is solved for {count} of the {} parts, and passes its limit at {label}; it may be infinite",
                    games.len()
                )),
                None => stopped_at(count.saturating_sub(1)),
            });
        }
        let shown = games.iter().map(|game| solver.solved.image(game)).collect();
        let extent = if labels.is_some() { Extent::Subpositions } else { Extent::UpTo(games.len() - 1) };
        Ok(Quotient::new(solver, extent, shown, games, labels.unwrap_or_default()))
    }

    fn new(solver: Solver, extent: Extent, shown: Vec<Element>, games: Vec<Sum>, labels: Vec<String>) -> Quotient {
        let Solver { pieces, solved, .. } = solver;
        Quotient { presentation: Presentation::of(&solved), pieces, solved, extent, shown, games, labels }
    }

    /// Which positions it covers.
    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// Its number of elements.
    pub fn order(&self) -> usize {
        self.solved.order()
    }

    /// The names of its elements, the shortest first.
    pub fn elements(&self, style: Style) -> Vec<String> {
        self.presentation.names.values().map(|word| write_word(word, style)).collect()
    }

    /// The names of the elements that whoever starts loses.
    pub fn p_portion(&self, style: Style) -> Vec<String> {
        let lost = self.presentation.names.keys().filter(|&&element| self.solved.is_lost[usize::from(element)]);
        lost.map(|&element| self.name(element, style)).collect()
    }

    /// The names of its generators. None is a product of the others.
    pub fn generators(&self, style: Style) -> Vec<String> {
        (0..self.presentation.generators.len()).map(|letter| write_word(&[letter], style)).collect()
    }

    /// Pairs of equal words that define it. Replacing the first of a pair by the second leads any word to a name.
    pub fn relations(&self, style: Style) -> Vec<(String, String)> {
        let relations = self.presentation.relations.iter();
        relations.map(|(word, element)| (write_word(word, style), self.name(*element, style))).collect()
    }

    /// The images of the heaps from 0, to the end of the first period if there is one. Or those of its
    /// [`parts`](Quotient::parts).
    pub fn pretending(&self, style: Style) -> Vec<String> {
        self.shown.iter().map(|&element| self.name(element, style)).collect()
    }

    /// The distinct components of the subpositions, if it is the quotient of a game and not of heaps.
    pub fn parts(&self) -> &[String] {
        &self.labels
    }

    /// The name of the image of a position that it covers.
    pub fn image(&self, form: Form, style: Style) -> Result<String, Error> {
        Ok(self.name(self.element(form)?, style))
    }

    /// The image of a sum is the product of the images, so a large multiple is a power.
    fn element(&self, form: Form) -> Result<Element, Error> {
        let times = |x, y| self.solved.times(x, y);
        terms(form)?.into_iter().try_fold(0, |product, term| {
            let factor = match term.form().view() {
                FormView::Canonical(game) if game == Game::ZERO => 0,
                FormView::Multiple(count, part) => {
                    let (base, count) = (recurse(|| self.element(part))?, count.magnitude());
                    let square_and_multiply =
                        |power, place| times(times(power, power), if count.bit(place) { base } else { 0 });
                    (0..count.bits()).rev().fold(0, square_and_multiply)
                }
                _ => self.element_of_term(term)?,
            };
            Ok(times(product, factor))
        })
    }

    fn element_of_term(&self, term: Term) -> Result<Element, Error> {
        let outside =
            || Error::Undefined(format!("this position is outside the quotient, which covers {}", self.scope()));
        let images: Option<Vec<Element>> = match self.pieces.takes.first() {
            Some(takes) => {
                let period = if let Extent::Periodic(proof) = self.extent { Some(proof) } else { None };
                let mut sizes = Vec::new();
                for part in term.components() {
                    sizes.extend(heaps_of(part).filter(|(own, _)| own == takes).ok_or_else(outside)?.1);
                }
                sizes.iter().map(|size| Some(self.shown[folded(size, self.shown.len(), period)?])).collect()
            }
            None => {
                let (mut parts, mut pieces) = (Parts::default(), self.pieces.clone());
                let sum = read(&mut parts, term.form())?;
                let sum = in_pieces(&[sum], &pieces.list(&parts)).remove(0);
                sum.iter().map(|&piece| self.solved.images.get(piece as usize).copied()).collect()
            }
        };
        Ok(images.ok_or_else(outside)?.into_iter().fold(0, |x, y| self.solved.times(x, y)))
    }

    fn name(&self, element: Element, style: Style) -> String {
        write_word(&self.presentation.names[&element], style)
    }
}

/// The rules and the heaps, if the term is a take-and-break game.
pub(crate) fn heaps_of(term: Term) -> Option<(Takes, Vec<BigUint>)> {
    term.position()?.as_heaps()
}

fn read(parts: &mut Parts, form: Form) -> Result<Sum, Error> {
    let mut sizes = terms(form)?.into_iter().flat_map(Term::components).flat_map(|part| match heaps_of(part) {
        Some((_, sizes)) => sizes,
        None => Vec::from_iter(part.as_nim_heap()),
    });
    if sizes.any(|size| size > LARGEST_LISTED_HEAP.into()) {
        return Err(Error::Limit(format!(
            "the subpositions of a heap over {LARGEST_LISTED_HEAP} are too many to list; ask for the quotient of its rules"
        )));
    }
    parts.read(form, "no misère quotient")
}

pub(crate) fn stopped_at(last_heap: usize) -> Error {
    Error::Limit(format!(
        "the misère quotient is solved up to heap {last_heap}, and the next passes its limit; it may be infinite"
    ))
}
