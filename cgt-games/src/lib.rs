//! Rulesets for combinatorial games. Each function here gives a [`Position`].
//!
//! ```
//! let board = cgt_games::domineering("..|..")?;
//! assert_eq!(board.value()?.to_string(), "{1|-1}");
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod amazons;
mod board;
mod clobber;
mod colour;
mod colouring;
mod cram;
mod cutcake;
mod domineering;
mod end_nim;
mod game_graph;
mod graph;
mod hackenbush;
mod impartial;
mod konane;
mod listing;
mod moves;
mod partizan_subtraction;
mod pawns;
mod play;
mod position;
#[cfg(test)]
mod testing;
mod toads_and_frogs;
mod toppling_dominoes;

pub use amazons::{amazons, amazons_burn_origin};
pub use clobber::clobber;
pub use colouring::{col, snort};
pub use cram::{cram, cram_rectangle};
pub use cutcake::cutcake;
pub use domineering::{domineering, domineering_rectangle};
pub use end_nim::end_nim;
pub use game_graph::game_graph;
pub use graph::graph6;
pub use hackenbush::{Route, Stalk, StalkCheck, StalkRoutes, check_stalks, hackenbush};
pub use impartial::{
    Chart, ChartRow, CoinGame, ColumnRow, Columns, Genus, HeapGame, Lesson, Periodicity, Taken, WinningMove, daisy,
    genus, genus_by_search, grundy, king_walk, lesson, mex, misere_outcome, misere_winning_moves, moore_nim, nim,
    poker_nim, winner_by_retrograde, wythoff,
};
pub use konane::konane;
pub use moves::{
    Move, Term, alternating_states, best_moves, by_search, components, count_positions, is_impartial, moves, outcome,
    positions, winning_moves,
};
pub use partizan_subtraction::partizan_subtraction;
pub use pawns::{Capture, dawsons_pawns, dawsons_pawns_in_rows};
pub use play::Match;
pub use position::{Diagram, Position, Square};
pub use toads_and_frogs::toads_and_frogs;
pub use toppling_dominoes::toppling_dominoes;
