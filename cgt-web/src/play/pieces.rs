//! A game as rows of things to click: counters, edges or squares.
//!
//! No rule is written here. A move belongs to the first of the things that it changes.

use std::collections::BTreeMap;

use cgt_core::{Error, Player};
use cgt_games::{Diagram, Match, Move, Square};
use serde::Serialize;

/// A row, and a place in it.
type Spot = [usize; 2];

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Look {
    Counter,
    Blue,
    Red,
    Green,
    Empty,
    /// The halves of an upright domino, and of a level one.
    Top,
    Bottom,
    Start,
    End,
}

#[derive(Serialize)]
pub struct Piece {
    look: Look,
    /// What a click on it does.
    choice: Option<Choice>,
    is_advised: bool,
}

#[derive(Clone, Serialize)]
struct Choice {
    code: String,
    words: String,
    changes: Vec<Spot>,
}

/// A match, and where its dominoes lie, which the position alone does not say.
pub struct Table {
    game: Match,
    halves: BTreeMap<Spot, Look>,
}

impl Table {
    pub fn new(game: Match) -> Table {
        Table { game, halves: BTreeMap::new() }
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn play(&mut self, chosen: &Move) -> Result<(), Error> {
        if let [first, second] = self.changes(chosen)?[..] {
            let looks = if first[0] == second[0] { [Look::Start, Look::End] } else { [Look::Top, Look::Bottom] };
            self.halves.extend([first, second].into_iter().zip(looks));
        }
        self.game.play(chosen)
    }

    pub fn pieces(&self, offered: &[Move], advice: Option<&Move>) -> Result<Vec<Vec<Piece>>, Error> {
        let choice = |m: &Move| Ok(Choice { code: m.code(), words: m.words(), changes: self.changes(m)? });
        let choices = offered.iter().map(choice).collect::<Result<Vec<_>, Error>>()?;
        let advised = advice.map(|advice| self.changes(advice)).transpose()?.unwrap_or_default();
        let piece = |spot: Spot, look: Option<Look>| {
            let own = choices.iter().find(|choice| choice.changes.first() == Some(&spot));
            // A square at which no domino starts stands for the one that would end there.
            let covering = || choices.iter().find(|choice| look == Some(Look::Empty) && choice.changes.contains(&spot));
            let look = look.or_else(|| self.halves.get(&spot).copied()).unwrap_or(Look::Empty);
            Piece { look, choice: own.or_else(covering).cloned(), is_advised: advised.contains(&spot) }
        };
        let row = |(row, looks): (usize, Vec<_>)| (0..).zip(looks).map(|(at, look)| piece([row, at], look)).collect();
        Ok(looks(&self.game).into_iter().enumerate().map(row).collect())
    }

    /// The things that a move takes away or covers, in reading order.
    fn changes(&self, chosen: &Move) -> Result<Vec<Spot>, Error> {
        let mut next = self.game.clone();
        next.play(chosen)?;
        let (before, after) = (looks(&self.game), looks(&next));
        let spots = before.iter().enumerate().flat_map(|(row, looks)| (0..looks.len()).map(move |at| [row, at]));
        Ok(spots
            .filter(|&[row, at]| after.get(row).and_then(|looks| looks.get(at)) != Some(&before[row][at]))
            .collect())
    }
}

/// One row for each heap, stalk or row of squares. A covered square has no look of its own.
fn looks(game: &Match) -> Vec<Vec<Option<Look>>> {
    let edge =
        |&(_, owner): &(_, Option<Player>)| Some(owner.map_or(Look::Green, |owner| [Look::Blue, Look::Red][owner]));
    let square = |square: &Square| (*square == Square::Empty).then_some(Look::Empty);
    let rows = |diagram| match diagram {
        Diagram::Heaps(heaps) => {
            heaps.iter().map(|heap| vec![Some(Look::Counter); heap.try_into().unwrap_or(0)]).collect()
        }
        Diagram::Hackenbush(edges) => vec![edges.iter().map(edge).collect()],
        Diagram::Board(rows) => rows.iter().map(|row| row.iter().map(square).collect()).collect(),
        _ => Vec::new(),
    };
    game.terms().iter().filter_map(|term| term.position()).flat_map(|position| rows(position.diagram())).collect()
}
