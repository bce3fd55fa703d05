//! Orders of values that depend on their structure alone, never on when they were interned.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::sync::Arc;

use indexmap::IndexMap;

use super::big::Unpacked;
use crate::{ClosedForm, Game, Memo, Player, checkpoint};

/// The player's options of a game that is not a closed form, in structural order.
pub(super) fn sorted_options(game: Game, player: Player) -> Arc<[Game]> {
    static SORTED: Memo<(Game, Player), Arc<[Game]>> = Memo::new();
    let mut options: Vec<Game> = game.stored_options(player).into_iter().flatten().collect();
    if options.len() < 2 {
        return options.into();
    }
    SORTED.get_or((game, player), || {
        options.sort_by(|a, b| a.structural_cmp(*b));
        options.into()
    })
}

impl Game {
    /// A total order that is the same in every run: closed forms first, then by stops, then by options.
    #[doc(hidden)]
    pub fn structural_cmp(self, other: Game) -> Ordering {
        let (mut g, mut h) = (self, other);
        while g != h {
            checkpoint();
            let by_name = match (g.closed_form(), h.closed_form()) {
                (Some(g), Some(h)) => {
                    let key = |ClosedForm { number, ups, nimber }| (number, ups.magnitude().clone(), -ups, nimber);
                    key(g).cmp(&key(h))
                }
                (None, None) => Unpacked::of(h).stops.cmp(&Unpacked::of(g).stops),
                (closed, _) => closed.map_or(Ordering::Greater, |_| Ordering::Less),
            };
            if by_name.is_ne() {
                return by_name;
            }
            for player in Player::BOTH {
                let (g_options, h_options) = (sorted_options(g, player), sorted_options(h, player));
                if g_options.len() != h_options.len() {
                    return g_options.len().cmp(&h_options.len());
                }
                if let Some(pair) = g_options.iter().zip(h_options.iter()).find(|(g, h)| g != h) {
                    (g, h) = (*pair.0, *pair.1);
                    break;
                }
            }
        }
        Ordering::Equal
    }
}

/// Sorts values so that `g` comes before `h` whenever `g < h`.
///
/// The result depends only on which values there are: not on their order, the run or the number of threads.
pub fn sort(games: &mut [Game]) {
    let mut counts = IndexMap::<Game, usize>::new();
    for &game in games.iter() {
        *counts.entry(game).or_default() += 1;
    }
    // Both stops grow with the game, so only games with the same stops need comparing.
    let mut distinct: Vec<_> = counts.keys().map(|&game| (Unpacked::of(game).stops, game)).collect();
    distinct.sort_by(|(g_stops, g), (h_stops, h)| g_stops.cmp(h_stops).then_with(|| g.structural_cmp(*h)));
    let sorted = distinct.chunk_by(|(g_stops, _), (h_stops, _)| g_stops == h_stops).flat_map(|run| {
        let run: Vec<Game> = run.iter().map(|&(_, game)| game).collect();
        least_first(run)
    });
    let repeated = sorted.flat_map(|game| std::iter::repeat_n(game, counts[&game]));
    games.iter_mut().zip(repeated).for_each(|(place, game)| *place = game);
}

/// Takes, again and again, the first of `games` that has none of the rest below it.
fn least_first(mut games: Vec<Game>) -> Vec<Game> {
    if games.iter().all(|game| game.stored_shape().is_none()) {
        games.sort_by_cached_key(|game| game.closed_form().map(|closed| closed.ups));
        return games;
    }
    // Each game waits on one game below it, and looks further only when that one is taken.
    let mut waiting_on: Vec<Vec<(usize, usize)>> = vec![Vec::new(); games.len()];
    let mut is_taken = vec![false; games.len()];
    let mut woken: BinaryHeap<_> = (0..games.len()).map(|index| Reverse((index, 0))).collect();
    let mut sorted = Vec::with_capacity(games.len());
    while let Some(Reverse((index, from))) = woken.pop() {
        let is_below = |&other: &usize| {
            checkpoint();
            !is_taken[other] && games[other] < games[index]
        };
        match (from..games.len()).find(is_below) {
            Some(below) => waiting_on[below].push((index, below + 1)),
            None => {
                is_taken[index] = true;
                sorted.push(games[index]);
                woken.extend(std::mem::take(&mut waiting_on[index]).into_iter().map(Reverse));
            }
        }
    }
    sorted
}
