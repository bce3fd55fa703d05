//! Canonical forms by asking. Most options of a large position never reach its canonical form, so they are not valued.
//!
//! Let `H` be the value of the form that has only some of the options. If no other Left option is `>= H` and no other
//! Right option is `<= H`, then they are all gift horses, and the position equals `H`.

use std::cmp::Reverse;

use cgt_core::{Game, Player, recurse};

use super::crew::Halt;
use super::facts::Claim;
use super::options::{Sum, signed};
use super::search::Search;
use super::stops::find_stop;

impl<P: Clone + Eq> Search<'_, P> {
    /// The value of the term at `index`, with its sign.
    pub(super) fn value(&mut self, index: usize) -> Result<Game, Halt> {
        let term = &self.stacks.terms[index];
        if let Some(value) = self.facts.value(term) {
            return Ok(value);
        }
        let (sum, first_question) = (self.stacks.sum_of(index..index + 1, Game::ZERO, 0), self.questions);
        let value = if term.size <= self.sizes.exhaustive {
            signed(self.rules.value(&term.position)?, term.is_negated)
        } else {
            self.count_question()?;
            let heights = self.stacks.heights();
            let value = recurse(|| self.value_by_asking(&sum));
            self.stacks.truncate(heights);
            value?
        };
        self.facts.learn(&self.stacks.terms, &sum, Claim::Equals, value, 16 * (self.questions - first_question));
        Ok(value)
    }

    /// The value of a sum whose terms may be the largest of the search.
    pub(super) fn first_value(&mut self, sum: &Sum) -> Result<Game, Halt> {
        sum.terms.clone().try_fold(sum.known, |total, index| {
            let term = &self.stacks.terms[index];
            let is_worth_a_guess = term.size / 3 > self.sizes.exhaustive && self.facts.value(term).is_none();
            let guess = if is_worth_a_guess { self.simple_value(index)? } else { None };
            Ok(total + guess.map_or_else(|| self.value(index), Ok)?)
        })
    }

    /// The value of a term, if it is a number or a switch, give or take stars.
    ///
    /// Such a value can have complicated options that all reverse out.
    fn simple_value(&mut self, index: usize) -> Result<Option<Game>, Halt> {
        let (sum, first_question) = (self.stacks.sum_of(index..index + 1, Game::ZERO, 0), self.questions);
        let mut options = [Game::ZERO; 2];
        for player in Player::BOTH {
            let mut wins = |rest: Game| Ok::<_, Halt>(!self.holds(&sum, player.opponent(), -rest)?);
            let Some(stop) = find_stop(player, Game::ZERO, &mut wins)? else { return Ok(None) };
            options[player] = if wins(-stop)? { stop } else { stop + Game::STAR };
        }
        let guess = Game::new([options[Player::Left]], [options[Player::Right]]);
        if !(self.holds(&sum, Player::Left, guess)? && self.holds(&sum, Player::Right, guess)?) {
            return Ok(None);
        }
        self.facts.learn(&self.stacks.terms, &sum, Claim::Equals, guess, self.questions - first_question);
        Ok(Some(guess))
    }

    fn value_of_sum(&mut self, sum: &Sum) -> Result<Game, Halt> {
        sum.terms.clone().try_fold(sum.known, |total, index| Ok(total + self.value(index)?))
    }

    fn value_by_asking(&mut self, sum: &Sum) -> Result<Game, Halt> {
        let (mut valued, mut others) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
        for player in Player::BOTH {
            let first = self.stacks.sums.len();
            self.stacks.push_options(self.rules, sum, player)?;
            let mut options = self.stacks.sums.split_off(first);
            options.sort_by_key(|option| (Reverse(option.score), option.hash));
            if !options.is_empty() {
                valued[player].push(self.value_of_sum(&options.remove(0))?);
            }
            others[player] = options;
        }
        let (mut player, mut sides_cleared) = (Player::Left, 0);
        loop {
            let value = Game::new(valued[0].iter().copied(), valued[1].iter().copied());
            while sides_cleared < 2 {
                player = player.opponent();
                match self.first_as_good(&others[player], player, value)? {
                    None => sides_cleared += 1,
                    Some(place) => {
                        valued[player].push(self.value_of_sum(&others[player].remove(place))?);
                        break;
                    }
                }
            }
            if sides_cleared == 2 {
                return Ok(value);
            }
            sides_cleared = 0;
        }
    }

    /// The place of the first option that is at least as good for `player` as `target`.
    ///
    /// Threads share the questions, but all come to the same place, so that they go on to value the same option.
    fn first_as_good(&mut self, options: &[Sum], player: Player, target: Game) -> Result<Option<usize>, Halt> {
        let (mut put_off, mut found) = (Vec::new(), None);
        for (place, option) in options.iter().enumerate() {
            let is_as_good = match self.on_sight(option, player, target) {
                Some(answer) => answer,
                None => {
                    let question = self.question(option, player, target, 0)?;
                    if self.crew.is_busy(question.mark()) {
                        put_off.push((place, question));
                        continue;
                    }
                    self.answer(&question)?
                }
            };
            if is_as_good {
                found = Some(place);
                break;
            }
        }
        for (place, question) in put_off {
            if self.answer(&question)? {
                return Ok(Some(place));
            }
        }
        Ok(found)
    }
}
