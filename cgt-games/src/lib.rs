//! Rulesets for combinatorial games. Each function here gives a [`Position`].
//!
//! ```
//! let board = cgt_games::domineering("..|..")?;
//! assert_eq!(board.value()?.to_string(), "{1|-1}");
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod equipment;
mod lessons;
mod notes;
mod play;
mod rulesets;
#[cfg(test)]
mod testing;

/// Boards and strips, for rulesets of your own.
pub mod board {
    pub use cgt_core::Cell;

    pub use crate::equipment::board::grid::Grid;
    pub use crate::equipment::board::pieces::{KING_STEPS, ROOK_STEPS};
    pub use crate::equipment::board::rule::Rule;
}

/// Graphs, for rulesets of your own.
///
/// ```
/// use cgt_games::graph::Graph;
///
/// let path: Graph = "graph { a -- b -- c }".parse()?;
/// assert_eq!(path.to_string(), "a-b b-c");
/// assert_eq!(path.canonical()?, Graph::path(3)?.canonical()?);
/// assert_eq!(path.without_vertices(&[1]).components().len(), 2);
/// assert_eq!(path.snort()?.value()?.to_string(), "{2|-2}");
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub mod graph {
    pub use crate::equipment::graph::{Colour, Edge, Format, Graph};
}

pub use cgt_core::{AnyPosition as Position, Diagram, Square};
pub use cgt_misere::{Genus, genus, genus_by_search, misere_outcome};
pub use cgt_solve::{
    Term, alternating_states, by_search, components, count_positions, grundy, is_impartial, mex, outcome, positions,
    winner_by_retrograde,
};
pub use equipment::graph::graph6;
pub use lessons::{Chart, ChartRow, ColumnRow, Columns, Lesson, WinningMove, lesson};
pub use notes::with_notes;
pub use play::hot;
pub use play::loopy::{drawing_moves, loopy_winning_move, loopy_winning_moves};
pub use play::misere::misere_winning_moves;
pub use play::moves::{Move, best_moves, moves, winning_move, winning_moves};
pub use play::{Advice, Match};
pub use rulesets::amazons::{amazons, amazons_burn_origin};
pub use rulesets::backsliding::backsliding_toads_and_frogs;
pub use rulesets::clobber::clobber;
pub use rulesets::coins::{CoinCode, CoinGame, ugly_product};
pub use rulesets::colouring::{col, snort};
pub use rulesets::cram::{cram, cram_rectangle};
pub use rulesets::cutcake::cutcake;
pub use rulesets::domineering::{domineering, domineering_rectangle};
pub use rulesets::elephants_and_rhinos::elephants_and_rhinos;
pub use rulesets::end_nim::end_nim;
pub use rulesets::fission::fission;
pub use rulesets::fox_and_geese::{ceylonese_fox_and_geese, fox_and_geese};
pub use rulesets::game_graph::game_graph;
pub use rulesets::go::{go, go_with_prisoners};
pub use rulesets::hackenbush::{
    EndlessStalk, Route, Stalk, StalkCheck, StalkRoutes, check_stalks, hackenbush, hackenbush_on,
};
pub use rulesets::heaps::{HeapCode, HeapGame, Periodicity, Repetition, daisy};
pub use rulesets::king_walk::king_walk;
pub use rulesets::konane::konane;
pub use rulesets::nim::{moore_nim, nim};
pub use rulesets::nogo::{nogo, nogo_rectangle};
pub use rulesets::partizan_subtraction::{partizan_subtraction, partizan_subtraction_period};
pub use rulesets::patterns::Patterns;
pub use rulesets::pawns::{Capture, dawsons_pawns, dawsons_pawns_in_rows};
pub use rulesets::poker::{Taken, poker_nim};
pub use rulesets::toads_and_frogs::toads_and_frogs;
pub use rulesets::toppling_dominoes::toppling_dominoes;
pub use rulesets::wythoff::wythoff;

/// What the other crates of cgt need. It is no part of the API, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::rulesets::regions::Regions;
}
