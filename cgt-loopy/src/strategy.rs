//! Strategies. In a loopy game a move that keeps a win may get no nearer to it, so values alone do not tell how to play.

use cgt_core::Player::{Left, Right};
use cgt_core::{Error, Form, Game, Player, Table};
use rustc_hash::FxHashMap;

use crate::arena::Arena;
use crate::side::Side;
use crate::{Loopy, value};

/// How many states [`quickest_win`] looks at.
const HORIZON: usize = 1 << 15;

/// How many moves the game lasts when `first` starts, the winner hurries and the loser delays. A draw has none.
pub fn remoteness(form: Form, first: Player) -> Result<Option<u32>, Error> {
    for winner in Player::BOTH {
        let mut arena = Arena::new((form, first));
        while let Some((form, mover)) = arena.next_state() {
            let moves = form.options(mover)?.into_iter().map(|option| ((option, mover.opponent()), false));
            arena.give_moves(if mover == winner { Left } else { Right }, moves)?;
        }
        if let Some((_, Some(moves))) = arena.solve().next() {
            return Ok(Some(moves));
        }
    }
    Ok(None)
}

/// A move by which `winner` wins the sum of `terms` and gets nearer to the end: the place of a term, and its option.
///
/// A move in a short term can be made only so often, so it is always a step forward. Among the others, it is the one
/// that soonest forces such a step or the end, as far as 2^15 states show.
pub fn quickest_win(terms: &[Form], winner: Player) -> Result<Option<(usize, Form)>, Error> {
    let loops: Vec<bool> = terms.iter().map(|term| term.may_loop() || term.value().is_err()).collect();
    let moves = |terms: &[Form], mover: Player, in_loops: bool| -> Result<Vec<(usize, Vec<Form>)>, Error> {
        let mut moves = Vec::new();
        for place in (0..terms.len()).filter(|&place| loops[place] == in_loops) {
            for option in terms[place].options(mover)? {
                let mut after = terms.to_vec();
                after[place] = option;
                if mover != winner || value(after.iter().copied().sum())?.winner(winner.opponent())? == Some(winner) {
                    moves.push((place, after));
                }
            }
        }
        Ok(moves)
    };
    let chosen = |(place, after): (usize, Vec<Form>)| (place, after[place]);
    if let Some(step) = moves(terms, winner, false)?.into_iter().next() {
        return Ok(Some(chosen(step)));
    }
    let candidates = moves(terms, winner, true)?;
    if candidates.len() < 2 {
        return Ok(candidates.into_iter().next().map(chosen));
    }
    let mut arena = Arena::new((terms.to_vec(), winner));
    while let Some((terms, mover)) = arena.next_state() {
        // Every state here is won, so one that is not followed further counts as an end.
        let is_end = arena.len() > HORIZON || (mover == winner && !moves(&terms, mover, false)?.is_empty());
        let next = if is_end { Vec::new() } else { moves(&terms, mover, true)? };
        let owner = if mover == winner && !is_end { Left } else { Right };
        arena.give_moves(owner, next.into_iter().map(|(_, after)| ((after, mover.opponent()), false)))?;
    }
    let distances: FxHashMap<_, _> = arena.solve().collect();
    let distance = |(_, after): &(usize, Vec<Form>)| distances[&(after.clone(), winner.opponent())].unwrap_or(u32::MAX);
    Ok(candidates.into_iter().min_by_key(distance).map(chosen))
}

/// One line of Left's strategy in `G - H`. Each pair is what is left of `G` and of `H`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// Where Left is to move.
    pub from: [Loopy; 2],
    /// Where she moves to.
    pub to: [Loopy; 2],
}

type State = (Side, Side, Player);

impl Loopy {
    /// How Left holds `self - other` when `first` starts, on the sides where `favoured` wins endless play.
    ///
    /// She must leave Right stuck, or keep play going in `self` for the onsides and in `other` for the offsides. The
    /// lines cover all that can arise until both parts are short or the two are the same. `None` says that she cannot.
    pub fn strategy_against(
        &self,
        other: &Loopy,
        favoured: Player,
        first: Player,
    ) -> Result<Option<Vec<Reply>>, Error> {
        let root = (self.0[favoured].clone(), other.0[favoured].clone(), first);
        let mut arena = Arena::new(root.clone());
        while let Some(state) = arena.next_state() {
            match on_sight(&state) {
                Some(survives) => arena.give_moves(if survives { Right } else { Left }, std::iter::empty())?,
                None => arena.give_moves(state.2, moves_from(&state, favoured)?.into_iter())?,
            }
        }
        let distances: FxHashMap<State, u32> =
            arena.solve().filter_map(|(state, distance)| Some((state, distance?))).collect();
        if !distances.contains_key(&root) {
            return Ok(None);
        }
        let pair = |(g, h, _): &State| [g, h].map(|side| side.clone().into());
        let (mut met, mut replies) = (Table::new(), Vec::new());
        met.extend([root]);
        for index in 0.. {
            let Some(state) = met.key_at(index).cloned() else { break };
            if state.2 == Right && on_sight(&state).is_some() {
                continue;
            }
            let moves = moves_from(&state, favoured)?.into_iter();
            if state.2 == Right {
                met.extend(moves.map(|(next, _)| next));
                continue;
            }
            let rank = |(next, counts): &(State, bool)| match on_sight(next) {
                Some(survives) => survives.then_some(0),
                None => distances.get(next).map(|&distance| if *counts { 1 } else { distance + 2 }),
            };
            let Some((_, next)) =
                moves.filter_map(|choice| Some((rank(&choice)?, choice.0))).min_by_key(|(rank, _)| *rank)
            else {
                continue;
            };
            replies.push(Reply { from: pair(&state), to: pair(&next) });
            met.extend([next]);
        }
        Ok(Some(replies))
    }
}

/// Whether Left survives, where both parts are short or she can copy Right's moves.
fn on_sight((g, h, mover): &State) -> Option<bool> {
    if g == h && *mover == Right {
        return Some(true);
    }
    let (g, h): (Game, Game) = (g.as_short()?, h.as_short()?);
    Some(if *mover == Right { g >= h } else { !Right.likes(g, h) })
}

/// Each move, and whether it is in the part where play must go on.
fn moves_from((g, h, mover): &State, favoured: Player) -> Result<Vec<(State, bool)>, Error> {
    let next = mover.opponent();
    let in_g = g.options(*mover)?.into_iter().map(|option| ((option, h.clone(), next), favoured == Left));
    Ok(in_g.chain(h.options(next)?.into_iter().map(|option| ((g.clone(), option, next), favoured == Right))).collect())
}
