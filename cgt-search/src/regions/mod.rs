//! Every connected region of Domineering or Cram, from the smallest up.
//!
//! A move leaves pieces that are at least two cells smaller. So once the regions of up to `n - 2` cells are in tables,
//! each one of up to `n` is solved on its own by looking up its options, and is not stored.

mod growth;
mod region;
mod table;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use cgt_core::{Game, parallel_map, report};

use self::growth::Branch;
use self::region::{Key, MOST_CELLS, Region, USUAL_STRIDE};
use self::table::Table;
use crate::sweep::{Known, Part, Sweep};
use crate::{Error, Result};

pub(crate) fn sweep(ruleset: &str, cells: u32) -> Result<Box<dyn Sweep>> {
    match (ruleset, cells as usize) {
        (_, 0) => Err(Error::NoCells),
        (_, cells) if cells > MOST_CELLS => Err(Error::TooManyCells(MOST_CELLS)),
        ("domineering", cells) => Ok(Box::new(Regions::<Game>::new(cells))),
        ("cram", cells) => Ok(Box::new(Regions::<Grundy>::new(cells))),
        _ => Err(Error::NoRegions(ruleset.to_owned())),
    }
}

/// The value of a region under one set of rules.
trait Worth: Copy + Send + Sync {
    const NOTHING: Self;
    const IS_PARTIZAN: bool;

    /// Adds a piece, whose value is known for the image that may have rows and columns exchanged.
    fn plus(self, piece: Self, is_turned: bool) -> Self;

    fn of_options(vertical: &[Self], horizontal: &[Self]) -> Self;

    fn game(self) -> Game;
}

/// Domineering.
impl Worth for Game {
    const NOTHING: Game = Game::ZERO;
    const IS_PARTIZAN: bool = true;

    #[inline(always)]
    fn plus(self, piece: Game, is_turned: bool) -> Game {
        self + std::hint::select_unpredictable(is_turned, -piece, piece)
    }

    #[inline(always)]
    fn of_options(vertical: &[Game], horizontal: &[Game]) -> Game {
        Game::new(vertical.iter().copied(), horizontal.iter().copied())
    }

    fn game(self) -> Game {
        self
    }
}

/// Cram. A game that ends within 10 moves is at most `*10`.
#[derive(Clone, Copy)]
struct Grundy(u8);

impl Worth for Grundy {
    const NOTHING: Grundy = Grundy(0);
    const IS_PARTIZAN: bool = false;

    #[inline(always)]
    fn plus(self, piece: Grundy, _: bool) -> Grundy {
        Grundy(self.0 ^ piece.0)
    }

    #[inline(always)]
    fn of_options(vertical: &[Grundy], horizontal: &[Grundy]) -> Grundy {
        Grundy(vertical.iter().chain(horizontal).fold(0u32, |seen, option| seen | 1 << option.0).trailing_ones() as u8)
    }

    fn game(self) -> Game {
        Game::nimber(self.0)
    }
}

struct Regions<V> {
    /// One for each part, the smallest sizes first.
    branches: Vec<Branch>,
    /// One for each size from 0, as far as they have been built.
    tables: Vec<Table<V>>,
}

/// A piece that a move leaves, on its way from its table.
struct Piece {
    key: Key,
    slot: usize,
    size: u8,
    option: u8,
    is_turned: bool,
}

impl<V: Worth> Regions<V> {
    fn new(cells: usize) -> Regions<V> {
        Regions { branches: (1..=cells).flat_map(growth::branches).collect(), tables: Vec::new() }
    }

    fn solve_branch(&self, branch: &Branch) -> Vec<(Key, V)> {
        let (mut solved, mut pieces) = (Vec::new(), Vec::new());
        branch.for_each_region(|key, region| {
            let value = match (self.tables.get(branch.size), region.stride) {
                (Some(table), _) => table.get(table.locate(key), key),
                // The same call, but compiled with constant shifts.
                (None, USUAL_STRIDE) => self.value(Region { stride: USUAL_STRIDE, ..region }, &mut pieces),
                (None, _) => self.value(region, &mut pieces),
            };
            solved.push((key, value));
        });
        solved
    }

    #[inline(always)]
    fn value(&self, region: Region, pieces: &mut Vec<Piece>) -> V {
        pieces.clear();
        let (mut option, mut ends) = (0, [0; 2]);
        for (end, step) in ends.iter_mut().zip([region.stride, 1]) {
            let mut starts = region.cells & region.cells >> step;
            while starts != 0 {
                let start = starts & starts.wrapping_neg();
                starts ^= start;
                let rest = Region { cells: region.cells ^ start ^ start << step, ..region };
                rest.for_each_piece(
                    #[inline(always)]
                    |piece| {
                        let ((key, is_turned), size) = (piece.key(), piece.cells.count_ones() as u8);
                        let slot = self.tables[usize::from(size)].locate(key);
                        pieces.push(Piece { key, slot, size, option, is_turned });
                    },
                );
                option += 1;
            }
            *end = usize::from(option);
        }
        let mut options = [V::NOTHING; 2 * MOST_CELLS];
        for piece in pieces {
            let value = self.tables[usize::from(piece.size)].get(piece.slot, piece.key);
            let option = &mut options[usize::from(piece.option)];
            *option = option.plus(value, piece.is_turned);
        }
        V::of_options(&options[..ends[0]], &options[ends[0]..ends[1]])
    }
}

impl<V: Worth> Sweep for Regions<V> {
    fn parts(&self) -> u32 {
        self.branches.len() as u32
    }

    fn is_up_to_sign(&self) -> bool {
        V::IS_PARTIZAN
    }

    fn prepare(&mut self, parts: &[u32]) -> Result<()> {
        let largest = parts.iter().map(|&part| self.branches[part as usize].size).max().unwrap_or(0);
        let below = |size| self.branches.partition_point(|branch| branch.size < size);
        let stored = &self.branches[..below(largest.saturating_sub(1))];
        let done = AtomicU64::new(0);
        for size in self.tables.len()..largest.saturating_sub(1) {
            let entries = parallel_map(&self.branches[below(size)..below(size + 1)], |branch| {
                report("parts put in tables", done.fetch_add(1, Relaxed), Some(stored.len() as u64));
                let mut solved = self.solve_branch(branch);
                solved.shrink_to_fit();
                solved
            });
            self.tables.push(Table::new(entries, V::NOTHING));
        }
        Ok(())
    }

    fn keys(&self, part: u32) -> Result<(u32, Vec<u128>)> {
        let (branch, mut keys) = (&self.branches[part as usize], Vec::new());
        branch.for_each_region(|key, _| keys.push(key.0));
        Ok((branch.size as u32, keys))
    }

    fn solve(&self, part: u32, _: Known) -> Result<Part> {
        let branch = &self.branches[part as usize];
        let positions = self.solve_branch(branch).into_iter().map(|(key, value)| (key.0, value.game())).collect();
        Ok(Part { size: branch.size as u32, positions })
    }

    fn text(&self, _: u32, key: u128, is_turned: bool) -> String {
        Key(key).text(is_turned)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// The rows of a board, in each of its eight images.
    fn images(text: &str) -> Vec<Vec<Vec<u8>>> {
        let mut rows: Vec<Vec<u8>> = text.split('|').map(Vec::from).collect();
        let mut step = |index| {
            match index % 2 {
                0 => rows.reverse(),
                _ => rows = (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column]).collect()).collect(),
            }
            rows.clone()
        };
        (0..8).map(&mut step).collect()
    }

    #[test]
    fn every_polyomino_comes_up_once() {
        // OEIS A000105.
        for (size, count) in (1..).zip([1, 1, 2, 5, 12, 35, 108, 369, 1285, 4655, 17073]) {
            let mut shapes = Vec::new();
            for branch in growth::branches(size) {
                branch.for_each_region(|key, _| shapes.push(images(&key.text(false)).into_iter().min()));
            }
            assert_eq!((shapes.len(), BTreeSet::from_iter(&shapes).len()), (count, count), "{size} cells");
        }
    }

    #[test]
    fn all_images_share_a_key_in_every_stride_up_to_the_largest_boxes() {
        for height in 1..=10 {
            for width in height..=MOST_CELLS + 1 - height {
                // A cross whose arms are unequal.
                let cell = |row, column| if row == height / 3 || column == width / 4 { '.' } else { '#' };
                let line = |row| (0..width).map(|column| cell(row, column)).collect();
                let text = (0..height).map(line).collect::<Vec<String>>().join("|");
                let mut keys = BTreeSet::new();
                for image in images(&text) {
                    let bits = |row: &Vec<u8>| row.iter().rev().fold(0, |bits, &c| bits << 1 | u32::from(c == b'.'));
                    let stride = image[0].len() as u32 + 1;
                    let cells = image.iter().rev().fold(0, |cells, row| cells << stride | u128::from(bits(row)));
                    for region in [Region { cells, stride }, Region::of_rows(image.iter().map(bits), stride - 1)] {
                        let (key, is_turned) = region.key();
                        let reflections = images(&key.text(is_turned));
                        assert!([0, 3, 4, 7].iter().any(|&index| reflections[index] == image), "{text}");
                        keys.insert(key);
                    }
                }
                assert_eq!(keys.len(), 1, "{text}");
            }
        }
    }

    #[test]
    fn values_agree_with_the_rulesets_own_solvers() {
        for (name, read) in [("domineering", cgt_games::domineering as fn(&str) -> _), ("cram", cgt_games::cram)] {
            let mut sweep = sweep(name, 11).unwrap();
            let parts = Vec::from_iter(0..sweep.parts());
            sweep.prepare(&parts).unwrap();
            for Part { size, positions } in parts.into_iter().map(|part| sweep.solve(part, &|_| None).unwrap()) {
                for &(key, value) in positions.iter().step_by(if size < 9 { 1 } else { 13 }) {
                    let [upright, turned] = [false, true].map(|is_turned| sweep.text(size, key, is_turned));
                    assert_eq!(read(&upright).unwrap().value(), Ok(value), "{name} {upright}");
                    assert_eq!(read(&turned).unwrap().value(), Ok(-value), "{name} {turned}");
                }
            }
        }
    }
}
