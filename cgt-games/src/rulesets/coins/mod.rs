//! Coin-turning games. A move turns over a permitted set of coins, the last of which must go from heads to tails.

mod code;
mod position;
mod sets;
mod values;

use cgt_core::Error;
use num_bigint::BigUint;

pub use self::code::CoinCode;
pub use self::values::ugly_product;
use crate::Position;

/// Which sets of coins in a row may be turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CoinGame {
    /// One coin or two.
    TurningTurtles,
    /// Exactly two.
    Twins,
    /// One, two or three.
    MockTurtles,
    /// Any run of neighbours.
    Ruler,
}

impl CoinGame {
    const ALL: [CoinGame; 4] = [CoinGame::TurningTurtles, CoinGame::Twins, CoinGame::MockTurtles, CoinGame::Ruler];

    /// The game called `turning_turtles` (or `turtles`), `twins`, `mock_turtles` or `ruler`, in any case or spacing.
    pub fn named(name: &str) -> Result<CoinGame, Error> {
        match name.to_lowercase().replace([' ', '_', '-'], "").as_str() {
            "turningturtles" | "turtles" => Ok(CoinGame::TurningTurtles),
            "twins" => Ok(CoinGame::Twins),
            "mockturtles" => Ok(CoinGame::MockTurtles),
            "ruler" => Ok(CoinGame::Ruler),
            _ => Err(Error::Invalid("the coin games are turning_turtles, twins, mock_turtles and ruler".into())),
        }
    }

    /// A row of coins such as `"THHT"`. Heads are `H` or `1`, and tails `T`, `0` or `.`.
    pub fn position(self, coins: &str) -> Result<Position, Error> {
        CoinCode::from(self).position(coins)
    }

    /// The tartan product, on a grid such as `"TH|HH"`. A move turns the coins where a set of rows that this game
    /// permits crosses a set of columns that the other permits. The bottom right one goes from heads to tails.
    pub fn tartan(self, columns: CoinGame, coins: &str) -> Result<Position, Error> {
        CoinCode::from(self).tartan(&columns.into(), coins)
    }

    /// The nim-value of a lone head with so many coins before it, by the formulas of Winning Ways.
    ///
    /// Turning Turtles and Twins are Nim. Mock Turtles takes the numbers with an odd count of 1 bits in turn, and
    /// Ruler the largest power of two that divides the coin's number.
    fn nim_value(self, place: usize) -> BigUint {
        BigUint::from(match self {
            CoinGame::TurningTurtles => place + 1,
            CoinGame::Twins => place,
            CoinGame::MockTurtles => 2 * place + usize::from(place.count_ones().is_multiple_of(2)),
            CoinGame::Ruler => 1 << (place + 1).trailing_zeros(),
        })
    }

    /// How many sets [`CoinGame::each_set`] gives.
    fn count_sets(self, last: usize) -> u64 {
        let before = last as u64;
        match self {
            CoinGame::TurningTurtles | CoinGame::Ruler => before + 1,
            CoinGame::Twins => before,
            CoinGame::MockTurtles => (before.saturating_mul(before + 1) / 2).saturating_add(1),
        }
    }

    /// Visits each permitted set that ends at `last`. Its places come in ascending order.
    fn each_set(self, last: usize, mut visit: impl FnMut(&[usize])) {
        if self == CoinGame::Ruler {
            let run: smallvec::SmallVec<[usize; 16]> = (0..=last).collect();
            return (0..=last).rev().for_each(|first| visit(&run[first..]));
        }
        if self != CoinGame::Twins {
            visit(&[last]);
        }
        (0..last).for_each(|first| visit(&[first, last]));
        if self == CoinGame::MockTurtles {
            (0..last).for_each(|second| (0..second).for_each(|first| visit(&[first, second, last])));
        }
    }

    fn code(self) -> &'static str {
        match self {
            CoinGame::TurningTurtles => "1-2",
            CoinGame::Twins => "2",
            CoinGame::MockTurtles => "1-3",
            CoinGame::Ruler => "1+C",
        }
    }

    fn name(self) -> &'static str {
        match self {
            CoinGame::TurningTurtles => "turning_turtles",
            CoinGame::Twins => "twins",
            CoinGame::MockTurtles => "mock_turtles",
            CoinGame::Ruler => "ruler",
        }
    }

    /// How many of the `things` a move turns.
    fn choice_of(self, things: &str) -> String {
        match self {
            CoinGame::TurningTurtles => format!("one or two {things}"),
            CoinGame::Twins => format!("two {things}"),
            CoinGame::MockTurtles => format!("one, two or three {things}"),
            CoinGame::Ruler => format!("one or more {things} in an unbroken run"),
        }
    }
}

#[cfg(test)]
mod tests {
    use cgt_core::Player;

    use super::CoinGame::{self, MockTurtles, Ruler, TurningTurtles, Twins};
    use crate::testing::impartial::check_impartial;
    use crate::testing::refusal;

    const GAMES: [CoinGame; 4] = [TurningTurtles, Twins, MockTurtles, Ruler];

    #[test]
    fn rows_and_tartans_agree_with_the_definition() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut row = |length| (0..length).map(|_| if random.bool() { 'H' } else { 'T' }).collect::<String>();
        for game in GAMES {
            (0..9).for_each(|length| check_impartial(&game.position(&row(length)).unwrap()));
            for other in GAMES {
                check_impartial(&game.tartan(other, &[row(3), row(3), "THH".into()].join("|")).unwrap());
                check_impartial(&game.tartan(other, &[row(4), row(4)].join("|")).unwrap());
            }
        }
    }

    #[test]
    fn counts_need_commas_between_them() {
        assert!("1 2".parse::<crate::CoinCode>().is_err() && "1, 2 E".parse::<crate::CoinCode>().is_ok());
        assert!("0.{1 2}".parse::<crate::HeapCode>().is_err() && "0.{1, 2} 3 7".parse::<crate::HeapCode>().is_ok());
    }

    #[test]
    fn an_illegal_turn_is_refused() {
        assert_eq!(
            refusal(Twins.position("HHT"), "a c", Player::Left),
            "The coin at c1 must show heads, as it is the last one."
        );
        assert!(refusal(Ruler.position("HHH"), "a c", Player::Left).contains("unbroken run"));
        assert_eq!(refusal(Ruler.position("HHH"), "d", Player::Left), "There is no coin at d1.");
        assert!(
            Ruler.position("HX").is_err() && Ruler.position("H|H").is_err() && Ruler.tartan(Twins, "H|HH").is_err()
        );
    }
}
