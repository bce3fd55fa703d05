//! Wythoff's game: take any number from one of two heaps, or the same number from both.

use std::fmt;

use cgt_core::{Error, Game, MoveName, Player, Teaching, checkpoint, reserve};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use crate::equipment::listing::make_room;
use crate::equipment::taking::Take;
use crate::lessons::GOAL;
use crate::{Diagram, Position};
use cgt_solve::internal::{by_mex, with_table};

/// The largest heap in the table of nim-values.
const LARGEST_HEAP: usize = 10_000;

/// Two heaps in Wythoff's game. Who wins, and how, is known at any size; other nim-values come from a table.
pub fn wythoff(a: impl Into<BigUint>, b: impl Into<BigUint>) -> Position {
    Position::new(Wythoff([a.into(), b.into()]))
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Wythoff([BigUint; 2]);

/// `n` times the golden ratio, rounded down. By Wythoff's theorem the lost positions are `golden(n)` beside
/// `golden(n) + n`.
fn golden(n: &BigUint) -> BigUint {
    reserve(0);
    (n + square_root(&(n * n * 5u8))) / 2u8
}

/// Rounded down. `BigUint::sqrt` takes minutes on millions of bits, and cannot be stopped. Here the root of the upper
/// half is right to half the bits, so one step of Newton's method from above overshoots by at most 1.
fn square_root(n: &BigUint) -> BigUint {
    if n.bits() <= 128 {
        return n.sqrt();
    }
    let shift = n.bits() / 4 - 1;
    let above = (square_root(&(n >> (2 * shift))) + 1u8) << shift;
    reserve(0);
    let root = (n / &above + above) >> 1u8;
    reserve(0);
    if &root * &root > *n { root - 1u8 } else { root }
}

/// The heap that makes a lost position with this one. By Beatty's theorem there is just one.
fn partner(heap: &BigUint) -> BigUint {
    let below = golden(heap) - heap;
    let next = &below + 1u8;
    if golden(&next) == *heap { heap + next } else { below }
}

impl Wythoff {
    fn sorted(&self) -> [&BigUint; 2] {
        let [a, b] = &self.0;
        [a.min(b), a.max(b)]
    }

    fn without(&self, amount: &BigUint) -> Wythoff {
        Wythoff(self.0.each_ref().map(|heap| heap - amount))
    }

    fn winning_moves(&self) -> Vec<Wythoff> {
        let ([a, b], [small, large]) = (&self.0, self.sorted());
        let (first, second, both) = (partner(b), partner(a), golden(&(large - small)));
        let first = (first < *a).then(|| Wythoff([first, b.clone()]));
        let second = (second < *b).then(|| Wythoff([a.clone(), second]));
        [first, second, (both < *small).then(|| self.without(&(small - both)))].into_iter().flatten().collect()
    }
}

impl cgt_core::Position for Wythoff {
    fn options(&self, _: Player) -> Result<Vec<Self>, Error> {
        let [a, b] = self.0.each_ref().map(|heap| heap.to_u64().unwrap_or(u64::MAX));
        make_room(a.saturating_add(b).saturating_add(a.min(b)), 128)?;
        let both = (1..=a.min(b)).rev().map(|taken| [a - taken, b - taken]);
        let options = (0..a).map(|left| [left, b]).chain((0..b).map(|left| [a, left])).chain(both);
        Ok(options.inspect(|_| checkpoint()).map(|heaps| Wythoff(heaps.map(BigUint::from))).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        let [small, large] = self.sorted();
        match [small, large].map(BigUint::to_usize) {
            [Some(0), _] => Ok(Game::nimber(large.clone())),
            _ if self.is_lost() == Some(true) => Ok(Game::ZERO),
            [Some(row), Some(column @ ..=LARGEST_HEAP)] => {
                Ok(Game::nimber(with_table(|table: &mut Table| table.value(row, column))))
            }
            _ => Err(Error::Limit(format!(
                "nim-values in Wythoff's game are found for heaps of at most {LARGEST_HEAP}; \
                 its outcome and winning moves are known at any size"
            ))),
        }
    }

    fn by_search(&self) -> Result<Game, Error> {
        by_mex(self)
    }

    fn name_move(&self, option: &Self, _: Player) -> MoveName {
        let [first, second] = [0, 1].map(|index| &self.0[index] - (&option.0[index]).min(&self.0[index]));
        match (first.is_zero(), second.is_zero()) {
            (false, false) => {
                MoveName { words: format!("take {first} from both heaps"), code: format!("{first} from both") }
            }
            (skips_first, _) => {
                Take { amount: first + second, index: skips_first.into(), after: BigUint::ZERO }.name(2)
            }
        }
    }

    fn rule(&self, _: Player) -> String {
        "Take as many counters as you like from one heap, or the same number from both, such as 2 from 1 or \
         2 from both."
            .into()
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let typed = typed.to_lowercase().replace("heaps", "");
        let numbers: &[&str] = if typed.contains("both") { &["1", "2"] } else { &[""] };
        let mut option = self.clone();
        for number in numbers {
            let take = Take::read(&typed.replace("both", number), &option.0, || self.rule(player))?;
            if !take.after.is_zero() || !number.is_empty() && *number != (take.index + 1).to_string() {
                return Err(Error::Invalid(self.rule(player)));
            }
            option.0[take.index] -= take.amount;
        }
        Ok(option)
    }

    fn moves_to_value(&self, target: Game, _: Player) -> Option<Result<Vec<Self>, Error>> {
        (target == Game::ZERO).then(|| Ok(self.winning_moves()))
    }

    fn is_lost(&self) -> Option<bool> {
        let [small, large] = self.sorted();
        Some(golden(&(large - small)) == *small)
    }

    fn small_move(&self, _: Player) -> Option<Option<Self>> {
        let (mut option, index) = (self.clone(), usize::from(self.0[0] < self.0[1]));
        Some((!option.0[index].is_zero()).then(|| {
            option.0[index] -= 1u8;
            option
        }))
    }

    fn diagram(&self) -> Diagram {
        Diagram::Heaps(self.0.to_vec())
    }

    fn teaching(&self) -> Option<Teaching> {
        Some(Teaching::Grid {
            rules: vec![format!("Take any number from one heap, or the same number from both. {GOAL}")],
            here: self.0.clone(),
            axes: "heap 1 at the side and heap 2 along the top",
            at: |first, second| wythoff(first, second).into(),
            pattern: "The losing pairs go 1 and 2, 3 and 5, 4 and 7, 6 and 10, and so on. Each pair starts with the \
                smallest number not used yet, and the gap grows by 1 each time.",
        })
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

impl fmt::Display for Wythoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "wythoff({}, {})", self.0[0], self.0[1])
    }
}

/// The nim-values of a rectangle of positions, row by row.
#[derive(Default)]
struct Table {
    rows: usize,
    columns: usize,
    values: Vec<u16>,
}

impl Table {
    fn value(&mut self, row: usize, column: usize) -> u16 {
        if row >= self.rows || column >= self.columns {
            let grown = |size: usize, index: usize| if index < size { size } else { (index + 8).max(size + size / 4) };
            *self = Table::new(grown(self.rows, row), grown(self.columns, column));
        }
        self.values[row * self.columns + column]
    }

    /// Keeps the values met in each row, column and diagonal as bits, so that a mex takes 64 values at a step.
    fn new(rows: usize, columns: usize) -> Table {
        let words = (rows + columns) / 64 + 1;
        reserve(2 * rows * columns + 8 * words * (rows + 2 * columns));
        let (mut in_columns, mut in_diagonals) = (vec![0u64; words * columns], vec![0u64; words * (rows + columns)]);
        let mut values = Vec::with_capacity(rows * columns);
        for row in 0..rows {
            let mut in_row = vec![0u64; words];
            for (in_column, in_diagonal) in
                in_columns.chunks_mut(words).zip(in_diagonals[words * (rows - row)..].chunks_mut(words))
            {
                checkpoint();
                let met = |word: usize| in_row[word] | in_column[word] | in_diagonal[word];
                let word = (0..words).find(|&word| met(word) != u64::MAX).expect("a value is at most the counters");
                let bit = met(word).trailing_ones();
                for line in [&mut in_row[..], in_column, in_diagonal] {
                    line[word] |= 1 << bit;
                }
                values.push(64 * word as u16 + bit as u16);
            }
        }
        Table { rows, columns, values }
    }
}

#[cfg(test)]
mod tests {
    use cgt_core::Position as _;

    use super::*;
    use crate::testing::impartial::check_impartial;

    #[test]
    fn shortcuts_agree_with_the_definition() {
        (0..225u8).for_each(|square| check_impartial(&wythoff(square / 15, square % 15)));
        check_impartial(&wythoff(70u8, 9u8));
    }

    #[test]
    fn square_roots_agree_with_the_librarys_on_each_side_of_a_square() {
        for root in (30..700).flat_map(|power| [2u8, 3].map(|base| BigUint::from(base).pow(power))) {
            let square = &root * &root;
            for n in [&square - 1u8, &square + &root, &square + 2u8 * &root, square] {
                assert_eq!(square_root(&n), n.sqrt());
            }
        }
    }

    #[test]
    fn huge_heaps_can_be_stopped_part_of_the_way() {
        let asked = std::sync::atomic::AtomicUsize::new(0);
        let budget =
            cgt_core::Budget::new().timeout(move || asked.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > 9);
        let heap = BigUint::from(3u8).pow(20_000);
        assert_eq!(budget.run(|| golden(&heap)), Err(cgt_core::Stop::Timeout));
    }

    #[test]
    fn fibonacci_pairs_are_lost_at_any_size() {
        let pair = (0..100).fold([1u8, 2].map(BigUint::from), |[a, b], _| [&a + &b, a + b * 2u8]);
        assert_eq!(Wythoff([&pair[0] + 1u8, &pair[1] + 1u8]).winning_moves().last().map(|to| &to.0), Some(&pair));
        assert_eq!(Wythoff(pair).value(), Ok(Game::ZERO));
    }
}
