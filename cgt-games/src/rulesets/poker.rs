//! Poker Nim: make a move of Nim, or put counters from your own reserve on one heap.
//!
//! Whatever is put on a heap can be taken straight off again, so it equals Nim on the same heaps. Where play can loop
//! that is its loopy value too, as the winner never puts anything back and so ends the game.

use std::fmt;

use cgt_core::{Error, Game, MoveName, Player, Position as _, Teaching, checkpoint};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use smallvec::SmallVec;

use crate::equipment::listing::{joined, make_room};
use crate::equipment::taking::{Take, how_to_type, read_numbers};
use crate::{Diagram, Position};
use cgt_solve::internal::{Verdict, work_back};

/// What becomes of the counters that a player takes in Poker Nim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Taken {
    /// They leave the game, so play always ends.
    Discarded,
    /// They join the taker's reserve, so play can return to an earlier position.
    Kept,
}

/// Poker Nim, with Left's reserve and Right's.
pub fn poker_nim(heaps: &[u64], reserves: [u64; 2], taken: Taken) -> Result<Position, Error> {
    if heaps.iter().chain(&reserves).try_fold(0u64, |total, &more| total.checked_add(more)).is_none() {
        return Err(Error::Limit("Poker Nim is played with at most 2^64 - 1 counters in all".into()));
    }
    Ok(Position::new(Poker { heaps: heaps.into(), reserves, taken }))
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Poker {
    heaps: SmallVec<[u64; 3]>,
    reserves: [u64; 2],
    taken: Taken,
}

impl Poker {
    /// The position after `player` has made a heap hold so many.
    fn leaving(&self, index: usize, counters: u64, player: Player) -> Poker {
        let (mut heaps, mut reserves) = (SmallVec::from_slice(&self.heaps), self.reserves);
        if counters > heaps[index] || self.taken == Taken::Kept {
            reserves[player] = reserves[player] + heaps[index] - counters;
        }
        heaps[index] = counters;
        Poker { heaps, reserves, taken: self.taken }
    }

    fn nim_sum(&self) -> u64 {
        self.heaps.iter().fold(0, |sum, heap| sum ^ heap)
    }

    /// The moves that make the nim-sum `target`.
    fn moves_to(&self, target: Game, player: Player) -> impl Iterator<Item = Poker> {
        let change = target.as_nimber().and_then(|target| target.to_u64()).map_or(0, |target| target ^ self.nim_sum());
        let is_legal = move |&(_, heap): &(usize, &u64)| change != 0 && heap ^ change <= heap + self.reserves[player];
        let (takes, puts): (Vec<_>, Vec<_>) =
            self.heaps.iter().enumerate().filter(is_legal).partition(|&(_, &heap)| heap ^ change < heap);
        takes.into_iter().chain(puts).map(move |(index, heap)| self.leaving(index, heap ^ change, player))
    }

    /// How it ends for `mover` beside a Nim heap, by retrograde analysis.
    fn verdict(&self, beside: u64, mover: Player) -> Result<Verdict, Error> {
        // The rules do not look at the order of the heaps, or at the players' names: the mover is always Left here.
        let state = |mut game: Poker, beside: u64, mover: Player| {
            game.heaps.sort_unstable();
            game.reserves = [game.reserves[mover], game.reserves[mover.opponent()]];
            (game, beside)
        };
        work_back(state(self.clone(), beside, mover), |(game, beside)| {
            let here = game.options(Player::Left)?.into_iter().map(|option| state(option, *beside, Player::Right));
            Ok(here.chain((0..*beside).map(|left| state(game.clone(), left, Player::Right))).collect())
        })
    }
}

impl cgt_core::Position for Poker {
    fn options(&self, player: Player) -> Result<Vec<Self>, Error> {
        let (reserve, heaps) = (self.reserves[player], self.heaps.iter().copied().enumerate());
        let count = reserve.saturating_mul(self.heaps.len() as u64).saturating_add(self.heaps.iter().sum());
        make_room(count, size_of::<Poker>() + size_of_val(&self.heaps[..]))?;
        let takes = heaps.clone().flat_map(|(index, heap)| (0..heap).map(move |left| (index, left)));
        let puts = heaps.flat_map(|(index, heap)| (1..=reserve).map(move |more| (index, heap + more)));
        Ok(takes.chain(puts).inspect(|_| checkpoint()).map(|(index, size)| self.leaving(index, size, player)).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        Ok(Game::nimber(self.nim_sum()))
    }

    /// It equals the Nim heap beside which whoever starts loses.
    fn by_search(&self) -> Result<Game, Error> {
        for beside in 0..=self.heaps.iter().sum() {
            if self.verdict(beside, Player::Left)? == Verdict::Lost
                && self.verdict(beside, Player::Right)? == Verdict::Lost
            {
                return Ok(Game::nimber(beside));
            }
        }
        Err(Error::Undefined("search finds no Nim heap that equals this position".into()))
    }

    fn name_move(&self, option: &Self, _: Player) -> MoveName {
        let mut pairs = self.heaps.iter().copied().zip(option.heaps.iter().copied()).enumerate();
        let (index, (before, after)) = pairs.find(|(_, (before, after))| before != after).unwrap_or_default();
        let (amount, number) = (before.abs_diff(after), index + 1);
        if after < before {
            return Take { amount: amount.into(), index, after: BigUint::ZERO }.name(self.heaps.len());
        }
        MoveName { words: format!("put {amount} on heap {number}"), code: format!("put {amount} on {number}") }
    }

    fn rule(&self, _: Player) -> String {
        let fate = if self.taken == Taken::Kept { "they join your reserve" } else { "they leave the game" };
        format!(
            "Take as many counters as you like from one heap; {fate}. {} Or put counters from your reserve on one \
             heap, such as put 2 on 1.",
            how_to_type(self.heaps.len())
        )
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let (typed, unreadable) = (typed.trim().to_lowercase(), || Error::Invalid(self.rule(player)));
        let (amount, index, after) = read_numbers(&typed, self.heaps.len(), unreadable)?;
        let (amount, reserve) = (amount.to_u64(), self.reserves[player]);
        if !after.is_zero() {
            Err(unreadable())
        } else if !["put", "add", "+"].iter().any(|word| typed.contains(word)) {
            let heaps: Vec<BigUint> = self.heaps.iter().map(|&heap| heap.into()).collect();
            Take::read(&typed, &heaps, || self.rule(player))?;
            Ok(self.leaving(index, self.heaps[index] - amount.ok_or_else(unreadable)?, player))
        } else if amount == Some(0) {
            Err(Error::Invalid("You must put at least one.".into()))
        } else if let Some(amount) = amount.filter(|&amount| amount <= reserve) {
            Ok(self.leaving(index, self.heaps[index] + amount, player))
        } else {
            Err(Error::Invalid(format!("Your reserve holds only {reserve}.")))
        }
    }

    fn moves_to_value(&self, target: Game, player: Player) -> Option<Result<Vec<Self>, Error>> {
        let room = make_room(self.heaps.len() as u64, size_of_val(&self.heaps[..]));
        Some(room.map(|()| self.moves_to(target, player).collect()))
    }

    fn a_move_to_value(&self, target: Game, player: Player) -> Option<Result<Option<Self>, Error>> {
        Some(Ok(self.moves_to(target, player).next()))
    }

    fn small_move(&self, player: Player) -> Option<Option<Self>> {
        Some(match self.heaps.iter().enumerate().rev().max_by_key(|&(_, heap)| heap) {
            Some((index, 0)) => (self.reserves[player] > 0).then(|| self.leaving(index, 1, player)),
            largest => largest.map(|(index, heap)| self.leaving(index, heap - 1, player)),
        })
    }

    fn may_loop(&self) -> bool {
        self.taken == Taken::Kept
    }

    /// Counters that are put back can be taken straight off again.
    fn is_stalling(&self, option: &Self) -> bool {
        self.heaps.iter().sum::<u64>() < option.heaps.iter().sum()
    }

    fn tidied(&self) -> Option<Self> {
        (!self.heaps.is_sorted()).then(|| {
            let mut sorted = self.clone();
            sorted.heaps.sort_unstable();
            sorted
        })
    }

    fn teaching(&self) -> Option<Teaching> {
        let why_nim = "This is Nim, but instead of taking counters you may put some of your own on a heap. That does \
            not help: the other player can take them straight off again, and you will run out. So play it as Nim.";
        let heaps = self.heaps.iter().map(|&heap| heap.into()).collect();
        Some(Teaching::Binary { rules: vec![why_nim.into(), super::nim::opening(1)], heaps, reach: 1 })
    }

    fn diagram(&self) -> Diagram {
        let heaps = self.heaps.iter().map(|&heap| heap.into()).collect();
        Diagram::HeapsAndReserves { heaps, reserves: self.reserves.map(BigUint::from) }
    }

    fn is_impartial(&self) -> bool {
        false
    }
}

impl fmt::Display for Poker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, [left, right]) =
            (if self.taken == Taken::Kept { "loopy_poker_nim" } else { "poker_nim" }, self.reserves);
        write!(f, "{name}([{}], {left}, {right})", joined(&self.heaps, ", "))
    }
}

#[cfg(test)]
mod tests {
    use cgt_core::Form;

    use super::*;
    use crate::{by_search, winner_by_retrograde};

    #[test]
    fn sums_that_need_play_to_end_refuse_a_loop() {
        let (loopy, star) = (Form::from(poker_nim(&[1], [1, 1], Taken::Kept).unwrap()), Form::from(Game::STAR));
        for form in [loopy.selective(star), star.selective(loopy + star), loopy.conjunctive(-loopy)] {
            assert!(matches!(form.value(), Err(Error::Undefined(why)) if why.contains("earlier position")));
        }
        assert_eq!(loopy.selective(Game::from(1).into()).value(), Ok(Game::from(1) + Game::STAR));
    }

    #[test]
    fn both_versions_are_nim() {
        let mut random = fastrand::Rng::with_seed(1);
        for taken in [Taken::Discarded, Taken::Kept].repeat(20) {
            let position = poker_nim(&[random.u64(..4), random.u64(..3)], [random.u64(..3), 1], taken).unwrap();
            assert_eq!(position.by_search(), position.value(), "{position}");
            let sum = Form::from(position.clone()) + Game::STAR.into();
            assert_eq!(by_search(sum).ok(), sum.value().ok().filter(|_| taken == Taken::Discarded));
            for player in Player::BOTH {
                assert_eq!(winner_by_retrograde(sum, player), Ok(Some(sum.value().unwrap().outcome().winner(player))));
                let options = position.moves(player).unwrap();
                for option in &options {
                    assert_eq!(position.play(&position.name_move(option, player).code, player).as_ref(), Ok(option));
                }
                let stars = options.into_iter().filter(|option| option.value() == Ok(Game::STAR)).collect();
                assert_eq!(position.moves_to_value(Game::STAR, player), Some(Ok(stars)));
            }
        }
    }
}
