//! The Conway product: its options are `G'·H + G·H' - G'·H'`, Left's if `G'` and `H'` are the same player's.
//!
//! On numbers it is their product, and on nimbers the nim product. Elsewhere it depends on the forms.

use crate::{Error, Game, Memo, Player, nim_product};

const MOST_DIGITS: u64 = 1 << 26;

impl Game {
    /// The Conway product of the two canonical forms.
    pub fn conway_product(self, other: Game) -> Result<Game, Error> {
        static PRODUCTS: Memo<(Game, Game), Game> = Memo::new();
        if let (Some(a), Some(b)) = (self.as_number(), other.as_number()) {
            if (a.numerator().bits() + b.numerator().bits()).max(a.exponent() + b.exponent()) > MOST_DIGITS {
                return Err(Error::Limit(format!("this product has more than {MOST_DIGITS} binary digits")));
            }
            return Ok(Game::from(a * b));
        }
        // The product distributes over sums, and an integer is a sum of ones.
        if let Some(multiple) = self.copies_of(other).or_else(|| other.copies_of(self)) {
            return Ok(multiple);
        }
        if let (Some(a), Some(b)) = (self.as_nimber(), other.as_nimber()) {
            return Ok(Game::nimber(nim_product(&a, &b)));
        }
        PRODUCTS.try_get_or((self, other), || {
            [self, other].into_iter().try_for_each(|factor| factor.check_playable("a Conway product"))?;
            let mut sides = [Vec::new(), Vec::new()];
            for (mover, other_mover) in Player::BOTH.into_iter().flat_map(|a| Player::BOTH.map(|b| (a, b))) {
                for g in self.options(mover) {
                    for h in other.options(other_mover) {
                        let option = g.conway_product(other)? + (self.conway_product(h)? - g.conway_product(h)?);
                        sides[usize::from(mover != other_mover)].push(option);
                    }
                }
            }
            let [left, right] = sides;
            Ok(Game::new(left, right))
        })
    }
}
