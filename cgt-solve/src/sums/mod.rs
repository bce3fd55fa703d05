//! Questions about a sum of values, answered without adding them where the sum would be large.
//!
//! The canonical form of two dozen small hot games is far beyond any memory, yet who wins it is a short search.
//!
//! ```
//! use cgt_core::{Dyadic, Game, Outcome, Player};
//! use cgt_solve::sums;
//!
//! let switches: Vec<Game> = (1..=40).map(|n| Game::new([Game::from(n * n)], [Game::from(-n * n)])).collect();
//! assert_eq!(sums::outcome(&switches), Outcome::Next);
//! assert_eq!(sums::stop(&switches, Player::Left), Dyadic::from(820));
//! ```

mod pieces;
mod search;
#[cfg(test)]
mod tests;

use std::cmp::{Ordering, Reverse};

use cgt_core::{Dyadic, Error, Game, Outcome, Player, checkpoint};

use self::pieces::{Pieces, mean_of, size_of_tree};
use self::search::Search;

/// A sum with no more lines of play than this is quicker to add than to search.
const MOST_LINES_TO_ADD: u64 = 1 << 12;

/// Whether `player` wins the sum by moving first.
pub fn wins(terms: &[Game], player: Player) -> bool {
    Asker::new(MOST_LINES_TO_ADD).wins(terms, player)
}

/// Whether the sum is at least `bound`.
pub fn at_least(terms: &[Game], bound: Game) -> bool {
    !wins(&[terms, &[-bound]].concat(), Player::Right)
}

/// Who wins the sum.
pub fn outcome(terms: &[Game]) -> Outcome {
    let mut asker = Asker::new(MOST_LINES_TO_ADD);
    match Player::BOTH.map(|player| asker.wins(terms, player)) {
        [true, true] => Outcome::Next,
        [true, false] => Outcome::Left,
        [false, true] => Outcome::Right,
        [false, false] => Outcome::Previous,
    }
}

/// How the sum compares with `other`. `None` means that they are confused.
pub fn compare(terms: &[Game], other: Game) -> Option<Ordering> {
    match outcome(&[terms, &[-other]].concat()) {
        Outcome::Left => Some(Ordering::Greater),
        Outcome::Right => Some(Ordering::Less),
        Outcome::Previous => Some(Ordering::Equal),
        Outcome::Next => None,
    }
}

/// A move with which `player` wins the sum, if there is one: the place of a term, and its canonical option.
///
/// It is an error if that takes the options of a nimber that has too many to list.
pub fn winning_move(terms: &[Game], player: Player) -> Result<Option<(usize, Game)>, Error> {
    Asker::new(MOST_LINES_TO_ADD).winning_move(terms, player)
}

/// The player's stop in the sum.
pub fn stop(terms: &[Game], player: Player) -> Dyadic {
    Asker::new(MOST_LINES_TO_ADD).stop(terms, player)
}

/// The mean of the sum, which is the sum of the means.
pub fn mean(terms: &[Game]) -> Dyadic {
    terms.iter().inspect(|_| checkpoint()).fold(Dyadic::ZERO, |total, &term| total + mean_of(term))
}

/// Takes each question by the cheaper route, and keeps its search for the next one.
struct Asker {
    most_lines_to_add: u64,
    search: Option<Search>,
}

impl Asker {
    fn new(most_lines_to_add: u64) -> Asker {
        Asker { most_lines_to_add, search: None }
    }

    fn wins(&mut self, terms: &[Game], player: Player) -> bool {
        let (closed, mut terms) = closed_total_and_rest(terms);
        let is_one_comparison = terms.len() + usize::from(!closed.is_number()) <= 2;
        terms.push(closed);
        let search = if is_one_comparison { None } else { self.search_for(&terms) };
        search.map_or_else(|| wins_by_adding(&terms, player), |search| search.wins(&terms, player))
    }

    fn stop(&mut self, terms: &[Game], player: Player) -> Dyadic {
        // A game that is not hot is a number plus an infinitesimal, which moves no stop.
        let (hot, cold): (Vec<Game>, Vec<Game>) = terms.iter().partition(|term| term.is_hot());
        let search = if hot.len() > 1 { self.search_for(&hot) } else { None };
        mean(&cold) + search.map_or_else(|| hot.iter().copied().sum::<Game>().stop(player), |it| it.stop(&hot, player))
    }

    fn winning_move(&mut self, terms: &[Game], player: Player) -> Result<Option<(usize, Game)>, Error> {
        if !self.wins(terms, player) {
            return Ok(None);
        }
        let mut places: Vec<usize> = (0..terms.len()).collect();
        places.sort_by_cached_key(|&place| Reverse(terms[place].temperature()));
        let mut after = terms.to_vec();
        for place in places {
            for option in terms[place].listed_options(player)? {
                after[place] = option;
                if !self.wins(&after, player.opponent()) {
                    return Ok(Some((place, option)));
                }
            }
            after[place] = terms[place];
        }
        unreachable!("a player who wins by moving first has a winning move")
    }

    /// A search that knows every term, unless adding is the better route.
    fn search_for(&mut self, terms: &[Game]) -> Option<&mut Search> {
        if terms.iter().fold(1, |lines, &term| size_of_tree(term).saturating_mul(lines)) <= self.most_lines_to_add {
            return None;
        }
        if !self.search.as_ref().is_some_and(|search| search.knows(terms)) {
            self.search = Pieces::of(terms).map(Search::new);
        }
        self.search.as_mut()
    }
}

/// The sum of the closed forms, which costs nothing, and the other terms.
fn closed_total_and_rest(terms: &[Game]) -> (Game, Vec<Game>) {
    let (closed, rest): (Vec<Game>, Vec<Game>) =
        terms.iter().inspect(|_| checkpoint()).partition(|term| term.closed_form().is_some());
    (closed.into_iter().sum(), rest)
}

/// Compares one half of the terms with the negative of the other, so that the largest sum is never made.
fn wins_by_adding(terms: &[Game], player: Player) -> bool {
    let (closed, mut rest) = closed_total_and_rest(terms);
    // A large closed form is compared at once, but is added move by move.
    let mut halves = [closed, Game::ZERO];
    let mut lines = [if pieces::is_listable(closed) { size_of_tree(closed) } else { u64::MAX }, 0];
    rest.sort_by_cached_key(|&term| Reverse(size_of_tree(term)));
    for term in rest {
        let lighter = usize::from(lines[1] <= lines[0]);
        halves[lighter] += term;
        lines[lighter] = lines[lighter].max(1).saturating_mul(size_of_tree(term));
    }
    !player.opponent().likes(halves[0], -halves[1])
}
