//! Bounds on the value of one region, which are equal unless it depends on a ko.
//!
//! A stone that becomes safe stays for ever, so play can only repeat if both players capture with stones that stay
//! loose. Allow one player only so many of those captures: the game is then short, and no better for that player.

use cgt_core::{Error, Game, Parts, Player, Ruleset, Solver};

use super::board::{Board, LOOSE, OPEN, is_anchor, is_liberty};
use crate::equipment::board::Cell;

/// The most captures that the restricted player is allowed, before a region is given up as a ko.
const MOST_CAPTURES: u8 = 3;
/// Even a corridor that is any longer has too many positions.
const MOST_EMPTY_POINTS: u32 = 24;
/// Most regions fit rows of this length, and then share their positions with their options.
const USUAL_STRIDE: usize = 8;

/// One bit for each point, row by row. Each row ends in a bit that is never set, so that no chain wraps round.
type Points = u128;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Region {
    /// The empty points and the loose stones.
    points: Points,
    stones: [Points; 2],
    /// Where a stone of each player's would be safe.
    anchored: [Points; 2],
    stride: u8,
    /// Who is short of captures by loose stones, and how many that player has left.
    restricted: Player,
    captures: u8,
    /// What the move to here took, in Black's favour. Splitting sets it aside.
    prisoners: i8,
}

/// The least that a region is worth, and the most.
pub(super) fn bounds(board: &Board, cells: &[Cell]) -> Result<[Game; 2], Error> {
    if let Some(points) = territory(board, cells) {
        return Ok([points; 2]);
    }
    let fits = |region: &Region| region.empty().count_ones() <= MOST_EMPTY_POINTS;
    let region = Region::of(board, cells).filter(fits).ok_or_else(|| {
        Error::Limit(format!(
            "the region at {} is too large to search: the limit is {MOST_EMPTY_POINTS} empty points, within a rectangle of \
             about 110",
            board.name(cells[0])
        ))
    })?;
    let solver = Solver::shared(Rules);
    let bounds_with = |captures: u8| {
        let [least, most] = Player::BOTH.map(|restricted| solver.value(&Region { restricted, captures, ..region }));
        Ok::<_, Error>([least?, most?])
    };
    let mut bounds = bounds_with(1)?;
    for captures in 2..=MOST_CAPTURES {
        if bounds[0] == bounds[1] {
            break;
        }
        let closer = bounds_with(captures)?;
        if std::mem::replace(&mut bounds, closer) == closer {
            break;
        }
    }
    Ok(bounds)
}

fn is_anchored(board: &Board, cell: Cell, player: Player) -> bool {
    board.at(cell) == OPEN || board.touches(&[cell], |letter| is_anchor(letter, player))
}

/// [`Region::territory`] for a region of any size.
fn territory(board: &Board, cells: &[Cell]) -> Option<Game> {
    let owns = |&player: &Player| {
        cells.iter().all(|&cell| is_anchored(board, cell, player) && !is_anchored(board, cell, player.opponent()))
    };
    let owner = Player::BOTH.into_iter().find(owns)?;
    Some(Game::from(
        owner.favour(cells.iter().map(|&cell| if is_liberty(board.at(cell)) { 1 } else { 2 }).sum::<i64>()),
    ))
}

impl Region {
    /// The region on bits, if it fits in one direction or the other.
    fn of(board: &Board, cells: &[Cell]) -> Option<Region> {
        let top = cells.iter().map(|cell| cell.row).min()?;
        let left = cells.iter().map(|cell| cell.column).min()?;
        let height = cells.iter().map(|cell| cell.row - top + 1).max()?;
        let width = cells.iter().map(|cell| cell.column - left + 1).max()?;
        let layouts = [(USUAL_STRIDE, false), (USUAL_STRIDE, true), (width + 1, false), (height + 1, true)];
        let (stride, is_turned) = layouts.into_iter().find(|&(stride, is_turned)| {
            let (rows, columns) = if is_turned { (width, height) } else { (height, width) };
            columns < stride && rows * stride <= Points::BITS as usize
        })?;
        let bits = |test: &dyn Fn(Cell) -> bool| {
            cells.iter().filter(|&&cell| test(cell)).fold(0, |bits: Points, cell| {
                let (row, column) = (cell.row - top, cell.column - left);
                bits | (1 << if is_turned { column * stride + row } else { row * stride + column })
            })
        };
        Some(Region {
            points: bits(&|_| true),
            stones: Player::BOTH.map(|player| bits(&|cell| board.at(cell) == LOOSE[player])),
            anchored: Player::BOTH.map(|player| bits(&|cell| is_anchored(board, cell, player))),
            stride: stride as u8,
            restricted: Player::Left,
            captures: 0,
            prisoners: 0,
        })
    }

    fn empty(&self) -> Points {
        self.points & !(self.stones[0] | self.stones[1])
    }

    fn around(&self, set: Points) -> Points {
        let stride = self.stride.into();
        (set << 1) | (set >> 1) | set.unbounded_shl(stride) | set.unbounded_shr(stride)
    }

    /// All of `within` that is joined to `seed`.
    fn flood(&self, mut seed: Points, within: Points) -> Points {
        loop {
            let grown = seed | (self.around(seed) & within);
            if grown == seed {
                return seed;
            }
            seed = grown;
        }
    }

    fn after(mut self, point: Points, player: Player) -> Option<Region> {
        let enemy = player.opponent();
        self.stones[player] |= point;
        let breathing = self.flood(self.around(self.empty()) & self.stones[enemy], self.stones[enemy]);
        let captured = (self.stones[enemy] & !breathing).count_ones() as i8;
        (self.stones[enemy], self.prisoners) = (breathing, player.favour(captured));
        let chain = self.flood(point, self.stones[player]);
        if point & self.anchored[player] != 0 {
            self.points &= !chain;
            self.stones[player] &= !chain;
            self.anchored[player] |= self.around(chain);
        } else if self.around(chain) & self.empty() == 0 {
            return None;
        } else if captured > 0 && player == self.restricted {
            self.captures = self.captures.checked_sub(1)?;
        }
        Some(self)
    }

    /// These points alone, moved as far to the start as they go.
    fn part(&self, points: Points) -> Region {
        let cut = |set: Points| (set & points) >> points.trailing_zeros();
        let mut part = Region {
            points: cut(points),
            stones: self.stones.map(cut),
            anchored: self.anchored.map(cut),
            prisoners: 0,
            ..*self
        };
        // If all of one player's stones will be safe, the other captures nothing, and that player only with safe stones.
        if part.anchored.contains(&part.points) {
            (part.restricted, part.captures) = (Player::Left, 0);
        }
        part
    }

    /// Its value, if the owner is safe on every point and the other player on none.
    ///
    /// That is one for each empty point and two for each stone, by induction: every move of the owner's takes one off
    /// that number, and every move of the other player's adds one.
    fn territory(&self) -> Option<Game> {
        let owns = |&player: &Player| self.anchored[player] == self.points && self.anchored[player.opponent()] == 0;
        let owner = Player::BOTH.into_iter().find(owns)?;
        Some(Game::from(owner.favour(i64::from(self.points.count_ones() + self.stones[owner.opponent()].count_ones()))))
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Rules;

impl Ruleset for Rules {
    type Position = Region;

    fn moves(&self, region: &Region, player: Player, moves: &mut Vec<Region>) {
        let mut empty = region.empty();
        while empty != 0 {
            moves.extend(region.after(1 << empty.trailing_zeros(), player));
            empty &= empty - 1;
        }
    }

    fn split(&self, region: Region, parts: &mut Parts<Region>) {
        parts.add(Game::from(i64::from(region.prisoners)));
        let mut rest = region.points;
        while rest != 0 {
            let points = region.flood(1 << rest.trailing_zeros(), rest);
            let part = region.part(points);
            match part.territory() {
                Some(value) => parts.add(value),
                None => parts.push(part),
            }
            rest &= !points;
        }
    }
}
