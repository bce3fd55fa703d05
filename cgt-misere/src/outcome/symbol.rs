//! The genus of a game from those of its options.

use cgt_solve::mex;
use smallvec::SmallVec;

use super::Genus;

/// A [`Genus`] in machine words.
#[derive(Clone, PartialEq)]
pub(super) struct Symbol {
    pub(super) nim_value: u32,
    pub(super) exponents: SmallVec<[u32; 4]>,
}

impl Symbol {
    pub(super) fn tame(nim_value: u32, is_fickle: bool) -> Symbol {
        let flips: &[u32] = if is_fickle { &[1, 2, 0] } else { &[0, 2] };
        Symbol { nim_value, exponents: flips.iter().map(|flip| nim_value ^ flip).collect() }
    }

    fn exponent(&self, twos: usize) -> u32 {
        let length = self.exponents.len();
        self.exponents[if twos < length { twos } else { length - 2 + (twos - length) % 2 }]
    }

    /// The genus of a game whose options have these.
    pub(super) fn of(options: &[Symbol]) -> Symbol {
        let least_missing =
            |values: &mut dyn Iterator<Item = u32>| mex(&values.map(|value| value as usize).collect::<Vec<_>>()) as u32;
        let settled = options.iter().map(|option| option.exponents.len()).max().unwrap_or(0);
        let mut exponents = SmallVec::<[u32; 4]>::new();
        let is_repeating = |exponents: &[u32]| matches!(exponents, [.., a, _, b] if a == b);
        while exponents.len() <= settled || !is_repeating(&exponents) {
            // A heap of 2 can become 0 or 1, and a heap of 1 flips the last bit of a misère nim-value.
            let in_a_two = exponents.last().map(|&last| [last, last ^ 1]).into_iter().flatten();
            let mut values = options.iter().map(|option| option.exponent(exponents.len())).chain(in_a_two);
            let exponent = if options.is_empty() && exponents.is_empty() { 1 } else { least_missing(&mut values) };
            exponents.push(exponent);
        }
        while is_repeating(&exponents) {
            exponents.pop();
        }
        Symbol { nim_value: least_missing(&mut options.iter().map(|option| option.nim_value)), exponents }
    }
}

impl From<Symbol> for Genus {
    fn from(Symbol { nim_value, exponents }: Symbol) -> Genus {
        Genus { nim_value: nim_value.into(), exponents: exponents.into_iter().map(Into::into).collect() }
    }
}
