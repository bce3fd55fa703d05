//! The built-in rulesets, one in each file or folder.

pub(crate) mod amazons;
pub(crate) mod backsliding;
pub(crate) mod clobber;
pub(crate) mod coins;
pub(crate) mod colouring;
pub(crate) mod cram;
pub(crate) mod cutcake;
pub(crate) mod domineering;
pub(crate) mod elephants_and_rhinos;
pub(crate) mod end_nim;
pub(crate) mod fission;
pub(crate) mod fox_and_geese;
pub(crate) mod game_graph;
pub(crate) mod go;
pub(crate) mod hackenbush;
pub(crate) mod heaps;
pub(crate) mod king_walk;
pub(crate) mod konane;
pub(crate) mod nim;
pub(crate) mod nogo;
pub(crate) mod partizan_subtraction;
pub(crate) mod pawns;
pub(crate) mod poker;
pub(crate) mod regions;
pub(crate) mod toads_and_frogs;
pub(crate) mod toppling_dominoes;
pub(crate) mod wythoff;

#[cfg(test)]
mod asking_tests;
pub(crate) mod patterns;
