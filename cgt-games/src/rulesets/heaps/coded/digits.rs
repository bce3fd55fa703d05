//! The digits of a take-and-break code, and the moves that they allow.

use std::iter::Peekable;
use std::str::Chars;

use cgt_core::{Error, Takes, checkpoint, recurse};

use crate::equipment::listing::{count_range, make_room};

pub(super) const POINTS: [char; 3] = ['.', '·', '•'];

/// The bit of [`Digit::counts`] that stands for so many heaps or more.
const MANY: usize = 63;

/// What the sizes of the heaps that are left must satisfy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Sizes {
    #[default]
    Any,
    AllDiffer,
    AllEqual,
    NotAllEqual,
}

/// What a move that takes one amount may leave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Digit {
    /// A bit for each number of heaps.
    pub(super) counts: u64,
    pub(super) sizes: Sizes,
}

impl Digit {
    pub(super) fn allows(self, count: usize) -> bool {
        (self.counts >> count.min(MANY)) & 1 == 1
    }

    /// Whether it allows every number of heaps from some point on.
    pub(super) fn is_open(self) -> bool {
        self.allows(MANY)
    }

    /// The most heaps that it allows or, if it is open, the count from which it allows all.
    pub(super) fn last_count(self) -> usize {
        let bits = if self.is_open() { 64 - self.counts.leading_ones() } else { self.counts.max(1).ilog2() };
        bits as usize
    }
}

/// A digit for each amount that is taken, from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Digits {
    pub(super) first: Vec<Digit>,
    /// Those that follow, over and over. It is empty if they allow no move.
    pub(super) repeating: Vec<Digit>,
}

fn invalid(fault: &str) -> Error {
    Error::Invalid(format!("{fault}; a code is written like \"0.77\", \"0.3F\", \"4!.0\", \"0.{{2,3}}\" or \"0.[3]\""))
}

impl Digits {
    /// Reads a code that has no spaces.
    pub(super) fn read(code: &str) -> Result<Digits, Error> {
        let (whole, fraction) = code.split_once(POINTS).unwrap_or((code, ""));
        let (once, repeating) = match fraction.split_once('[').map(|(once, rest)| (once, rest.strip_suffix(']'))) {
            None => (fraction, ""),
            Some((_, Some(""))) => return Err(invalid("the brackets hold no digit")),
            Some((once, Some(repeating))) => (once, repeating),
            Some((_, None)) => return Err(invalid("the digits that repeat must end the code, with a `]`")),
        };
        let mut first = read_all(whole)?;
        match first[..] {
            [] if fraction.is_empty() => return Err(invalid("the code has no digit")),
            [] => first.push(Digit::default()),
            [digit] if !digit.allows(0) && !digit.allows(1) => {}
            _ if !code.contains(POINTS) => return Err(invalid("the code has no point")),
            [_] => return Err(invalid("a move that takes nothing must leave two heaps or more")),
            _ => return Err(invalid("only one digit can stand before the point")),
        }
        first.extend(read_all(once)?);
        let mut repeating = read_all(repeating)?;
        if repeating.iter().all(|digit| digit.counts == 0) {
            repeating.clear();
        }
        Ok(Digits { first, repeating })
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Digit> + Clone {
        self.first.iter().chain(&self.repeating).copied()
    }

    /// Each amount up to `heap` that some move may take, with its digit.
    pub(super) fn up_to(&self, heap: usize) -> impl Iterator<Item = (usize, Digit)> {
        let digits = self.first.iter().chain(self.repeating.iter().cycle()).copied();
        (0..=heap).zip(digits).filter(|(_, digit)| digit.counts != 0)
    }

    /// The same rules, if they are those of an octal game or of Grundy's game.
    pub(super) fn as_takes(&self) -> Option<Takes> {
        let is_octal = |digit: &Digit| digit.counts < 8 && digit.sizes == Sizes::Any;
        let is_grundys = self.first[0] == Digit { counts: 4, sizes: Sizes::AllDiffer }
            && self.first[1..].iter().all(|digit| digit.counts == 0);
        if !self.repeating.is_empty() || !(is_grundys || self.first.iter().all(is_octal)) {
            return None;
        }
        let amounts = |count| (0..self.first.len()).filter(|&amount| self.first[amount].allows(count)).collect();
        Takes::new([0, 1, 2].map(amounts), is_grundys).ok()
    }

    pub(super) fn moves(&self, heap: usize) -> Result<Vec<Vec<usize>>, Error> {
        // They are counted first, so that too many are refused before they take up memory.
        let (mut count, mut bytes) = (0, 0);
        self.each_move(heap, &mut |heaps| {
            (count, bytes) = (count + 1, bytes + 128 + 32 * heaps.len());
            make_room(count, 0).and_then(|()| if bytes > 1 << 30 { make_room(1, bytes) } else { Ok(()) })
        })?;
        make_room(1, bytes)?;
        let mut moves = Vec::with_capacity(count as usize);
        self.each_move(heap, &mut |heaps| {
            moves.push(heaps.to_vec());
            Ok(())
        })?;
        Ok(moves)
    }

    fn each_move(&self, heap: usize, visit: &mut Visit) -> Result<(), Error> {
        // Either limit keeps the loops below from running long between one move and the next.
        let is_endless = !self.repeating.is_empty() || self.all().any(|digit| digit.counts > 3);
        if is_endless && heap > 1 << 22 {
            return Err(Error::Limit(format!("the moves are listed only for heaps up to {}", 1 << 22)));
        }
        for (amount, digit) in self.up_to(heap) {
            let rest = heap - amount;
            let most = if digit.is_open() { rest } else { digit.last_count().min(rest) };
            for count in (usize::from(rest > 0)..=most).filter(|&count| digit.allows(count)) {
                checkpoint();
                match digit.sizes {
                    _ if count == 0 => visit(&[])?,
                    Sizes::AllEqual if rest.is_multiple_of(count) => visit(&vec![rest / count; count])?,
                    Sizes::AllEqual => {}
                    Sizes::NotAllEqual => {
                        let mut unless_equal =
                            |heaps: &[usize]| if heaps[0] == heaps[count - 1] { Ok(()) } else { visit(heaps) };
                        partitions(rest, count, 0, &mut Vec::new(), &mut unless_equal)?;
                    }
                    sizes => partitions(rest, count, usize::from(sizes == Sizes::AllDiffer), &mut Vec::new(), visit)?,
                }
            }
        }
        Ok(())
    }
}

type Visit<'a> = dyn FnMut(&[usize]) -> Result<(), Error> + 'a;

/// Visits each way to follow `heaps` with `count` more that hold `rest`, each larger by `step` or more than the last.
fn partitions(rest: usize, count: usize, step: usize, heaps: &mut Vec<usize>, visit: &mut Visit) -> Result<(), Error> {
    checkpoint();
    let least = if count == 1 { rest } else { heaps.last().map_or(1, |last| last + step) };
    let steps = (step * count).saturating_mul(count - 1) / 2;
    for size in least..=rest.saturating_sub(steps) / count {
        heaps.push(size);
        if count == 1 {
            visit(heaps)?
        } else {
            recurse(|| partitions(rest - size, count - 1, step, heaps, visit))?
        }
        heaps.pop();
    }
    Ok(())
}

fn read_all(text: &str) -> Result<Vec<Digit>, Error> {
    let (mut characters, mut digits) = (text.chars().peekable(), Vec::new());
    while let Some(first) = characters.next() {
        let mut counts = match first {
            '{' => read_set(&mut characters)?,
            _ => first.to_digit(36).ok_or_else(|| invalid(&format!("{first:?} is not a digit")))?.into(),
        };
        let sizes = match characters.next_if(|mark| matches!(mark, '!' | '=' | '?')) {
            Some('?') => Sizes::NotAllEqual,
            // One heap meets either of the other conditions.
            Some('!') if counts > 3 => Sizes::AllDiffer,
            Some('=') if counts > 3 => Sizes::AllEqual,
            _ => Sizes::Any,
        };
        if sizes == Sizes::NotAllEqual {
            counts &= !3;
        }
        digits.push(if counts == 0 { Digit::default() } else { Digit { counts, sizes } });
    }
    Ok(digits)
}

/// The counts in `{0,2-4,7+}`, after its `{`.
fn read_set(characters: &mut Peekable<Chars>) -> Result<u64, Error> {
    let inside: String = std::iter::from_fn(|| characters.next_if(|&next| next != '}')).collect();
    characters.next().ok_or_else(|| invalid("a `{` is not closed"))?;
    inside.split(',').filter(|_| !inside.is_empty()).try_fold(0, |counts, item| {
        let range = count_range(item).ok_or_else(|| invalid(&format!("{item:?} is not a count of heaps")))?;
        let (least, most) = (*range.start(), *range.end());
        if least >= MANY || (MANY..usize::MAX).contains(&most) {
            return Err(Error::Limit(format!("a count of heaps in a code is at most {}", MANY - 1)));
        }
        Ok((least..=most.min(MANY)).fold(counts, |counts, count| counts | (1 << count)))
    })
}
