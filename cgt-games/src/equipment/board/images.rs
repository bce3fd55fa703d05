//! Turning and reflecting a board.

use super::grid::Text;
use super::{Cell, Grid};

/// One of the eight ways to turn and reflect a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Image(pub(crate) usize);

impl Image {
    /// As it is, mirrored, upside down and turned half round; and then those four with rows and columns exchanged first.
    pub(crate) const ALL: [Image; 8] = [Image(0), Image(1), Image(2), Image(3), Image(4), Image(5), Image(6), Image(7)];
    pub(crate) const TRANSPOSED: Image = Image(4);

    pub(crate) fn exchanges_axes(self) -> bool {
        self.0 >= 4
    }

    /// Where a cell of a rectangle of so many rows and columns goes.
    pub(crate) fn of(self, Cell { row, column }: Cell, [rows, columns]: [usize; 2]) -> Cell {
        let [row, column, rows, columns] =
            if self.exchanges_axes() { [column, row, columns, rows] } else { [row, column, rows, columns] };
        Cell {
            row: if self.0 & 2 == 0 { row } else { rows - 1 - row },
            column: if self.0 & 1 == 0 { column } else { columns - 1 - column },
        }
    }
}

impl Grid {
    pub(crate) fn image(&self, image: Image) -> Grid {
        let size = [self.rows(), self.columns()];
        let columns = size[usize::from(!image.exchanges_axes())];
        let mut letters = vec![Grid::EMPTY; size[0] * size[1]];
        for (cell, letter) in self.squares() {
            let Cell { row, column } = image.of(cell, size);
            letters[row * columns + column] = letter;
        }
        Grid::of_letters(columns, letters)
    }

    /// The board as it is, mirrored left to right, upside down, and turned half round.
    pub fn reflections(&self) -> [Grid; 4] {
        [0, 1, 2, 3].map(|index| self.image(Image(index)))
    }

    /// The least of its [reflections](Grid::reflections).
    pub fn least_reflection(&self) -> Grid {
        let mut mirrored = Text::from_slice(self.bytes());
        mirrored.chunks_mut(self.stride()).for_each(|row| row[..self.columns()].reverse());
        // To reverse the text is to turn the board half round.
        let [mut turned, mut upside_down] = [self.bytes(), &mirrored].map(Text::from_slice);
        turned.reverse();
        upside_down.reverse();
        let least = mirrored.as_slice().min(turned.as_slice()).min(upside_down.as_slice());
        if self.bytes() <= least { self.clone() } else { Grid::of_text([self.rows(), self.columns()], least) }
    }

    /// The board with its rows as columns.
    pub fn transposed(&self) -> Grid {
        self.image(Image::TRANSPOSED)
    }
}
