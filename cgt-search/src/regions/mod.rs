//! Every connected region of Domineering or Cram.
//!
//! A move leaves pieces that are at least two cells smaller. So of the regions of up to `n` cells, only those of up to
//! `n - 2` come up again, and the rest are solved without being stored.

mod growth;
mod key;

use cgt_games::internal::Regions;

use self::growth::{Branch, MOST_CELLS};
use self::key::Key;
use crate::sweep::{Known, Part, Sweep};
use crate::{Error, Result};

pub(crate) fn sweep(ruleset: &str, cells: u32) -> Result<Box<dyn Sweep>> {
    let (regions, is_partizan) = match (ruleset, cells as usize) {
        (_, 0) => return Err(Error::NoCells),
        (_, cells) if cells > MOST_CELLS => return Err(Error::TooManyCells(MOST_CELLS)),
        ("domineering", _) => (Regions::domineering(cells.saturating_sub(2)), true),
        ("cram", _) => (Regions::cram(cells.saturating_sub(2)), false),
        _ => return Err(Error::NoRegions(ruleset.to_owned())),
    };
    let branches = (1..=cells as usize).flat_map(growth::branches).collect();
    Ok(Box::new(Polyominoes { branches, regions, is_partizan }))
}

struct Polyominoes {
    /// One for each part, the smallest sizes first.
    branches: Vec<Branch>,
    regions: Regions,
    is_partizan: bool,
}

impl Sweep for Polyominoes {
    fn parts(&self) -> u32 {
        self.branches.len() as u32
    }

    fn is_up_to_sign(&self) -> bool {
        self.is_partizan
    }

    fn keys(&self, part: u32) -> Result<(u32, Vec<u128>)> {
        let (branch, mut keys) = (&self.branches[part as usize], Vec::new());
        branch.for_each_region(|key, _| keys.push(key.0));
        Ok((branch.size as u32, keys))
    }

    fn solve(&self, part: u32, _: Known) -> Result<Part> {
        let (branch, mut value, mut positions) = (&self.branches[part as usize], self.regions.valuer(), Vec::new());
        branch.for_each_region(|key, rows| positions.push((key.0, value(rows))));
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
    fn in_the_largest_boxes_the_image_with_the_least_key_is_taken_and_valued_rightly() {
        let solvers =
            [(Regions::domineering(18), cgt_games::domineering as fn(&str) -> _), (Regions::cram(18), cgt_games::cram)];
        for (height, width) in
            (1..=10).flat_map(|height| (height..=MOST_CELLS + 1 - height).map(move |it| (height, it)))
        {
            // A cross whose arms are unequal.
            let cell = |row, column| if row == height / 3 || column == width / 4 { '.' } else { '#' };
            let line = |row| (0..width).map(|column| cell(row, column)).collect();
            let text = (0..height).map(line).collect::<Vec<String>>().join("|");
            let bits = |row: &Vec<u8>| row.iter().rev().fold(0, |bits, &c| bits << 1 | u32::from(c == b'.'));
            let flat = images(&text).into_iter().filter(|image| image.len() == height);
            let flat = Vec::from_iter(flat.map(|image| Vec::from_iter(image.iter().map(bits))));
            let least = flat.iter().map(|rows| Key::of_rows(rows, width as u32)).min().unwrap();
            for rows in &flat {
                let key = Key::of_rows(rows, width as u32);
                assert_eq!(Regions::is_least(rows), key == least, "{text}");
                for (regions, read) in solvers.iter().filter(|_| key == least) {
                    assert_eq!(read(&key.text(false)).unwrap().value(), Ok(regions.valuer()(rows)), "{text}");
                }
            }
        }
    }

    #[test]
    fn values_agree_with_plain_search() {
        for (name, read) in [("domineering", cgt_games::domineering as fn(&str) -> _), ("cram", cgt_games::cram)] {
            let sweep = sweep(name, 11).unwrap();
            for Part { size, positions } in (0..sweep.parts()).map(|part| sweep.solve(part, &|_| None).unwrap()) {
                for &(key, value) in positions.iter().step_by(if size < 8 { 1 } else { 97 }) {
                    let [upright, turned] = [false, true].map(|is_turned| sweep.text(size, key, is_turned));
                    assert_eq!(read(&upright).unwrap().by_search(), Ok(value), "{name} {upright}");
                    assert_eq!(read(&turned).unwrap().value(), Ok(-value), "{name} {turned}");
                }
            }
        }
    }
}
