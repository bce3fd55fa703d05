//! The key under which a region is stored. It is a piece of the stored format.

const WIDTH_SHIFT: u32 = 120;

/// A connected shape. One that fits 8 by 8 is a byte a row; any other is its rows end to end, with its width on top.
///
/// The key of a region is the least among its images that are no taller than they are wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(pub u128);

impl Key {
    /// The shape with these rows, as it stands.
    #[inline]
    pub fn of_rows(rows: &[u32], width: u32) -> Key {
        let (stride, mark) = if width <= 8 { (8, 0) } else { (width, u128::from(width) << WIDTH_SHIFT) };
        Key(rows.iter().rev().fold(0, |cells: u128, &row| cells << stride | u128::from(row)) | mark)
    }

    /// Rows of `.` and `#`, joined by `|`.
    pub fn text(self, is_turned: bool) -> String {
        let (stride, cells) = (((self.0 >> WIDTH_SHIFT) as u32).max(8), self.0 % (1 << WIDTH_SHIFT));
        let cells = (0..WIDTH_SHIFT).filter(|bit| cells >> bit & 1 == 1).map(|bit| [bit / stride, bit % stride]);
        let cells: Vec<_> = cells.map(|[row, column]| if is_turned { [column, row] } else { [row, column] }).collect();
        let [height, width] = [0, 1].map(|axis| cells.iter().map(|cell| cell[axis] + 1).max().unwrap_or(0));
        let line = |row| (0..width).map(|column| if cells.contains(&[row, column]) { '.' } else { '#' }).collect();
        (0..height).map(line).collect::<Vec<String>>().join("|")
    }
}
