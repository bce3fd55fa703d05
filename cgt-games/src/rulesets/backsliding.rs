//! Backsliding Toads and Frogs: a piece may also step one square backwards. Jumps go forwards only.

use std::fmt;

use cgt_core::{Error, Game, Player, Ruleset, Square};
use cgt_loopy::{Loopy, ruleset_value};

use crate::equipment::board::Grid;
use crate::{Diagram, Position};

const LETTERS: [u8; 2] = *b"TF";
const ALPHABET: &[(&str, &str)] = &[("TL", "is a toad"), ("FR", "is a frog"), ("._□", "is empty"), ("#", "is blocked")];

/// A strip of backsliding Toads and Frogs, such as `"TT..FF"`. Toads are Left, and face right.
pub fn backsliding_toads_and_frogs(strip: &str) -> Result<Position, Error> {
    let grid = Grid::parse(strip, ALPHABET)?;
    if grid.rows() > 1 {
        return Err(Error::Invalid("a strip of backsliding Toads and Frogs has one row; add strips with `+`".into()));
    }
    if grid.columns() > u64::BITS as usize {
        return Err(Error::Limit(format!("a strip of backsliding Toads and Frogs may have {} squares", u64::BITS)));
    }
    let bits = |letter| grid.cells_with(letter).fold(0, |bits, cell| bits | 1 << cell.column);
    Ok(Position::new(Strip { pieces: LETTERS.map(bits), gaps: bits(Grid::EMPTY), length: grid.columns() as u32 }))
}

/// One bit for each square, from the left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Strip {
    pieces: [u64; 2],
    gaps: u64,
    length: u32,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Backsliding;

impl Ruleset for Backsliding {
    type Position = Strip;

    fn moves(&self, strip: &Strip, player: Player, moves: &mut Vec<Strip>) {
        let ahead = |square: u64, mover: Player| if mover == Player::Left { square << 1 } else { square >> 1 };
        for from in (0..strip.length).map(|place| 1 << place).filter(|from| strip.pieces[player] & from != 0) {
            let next = ahead(from, player);
            let forwards = if strip.pieces[player.opponent()] & next != 0 { ahead(next, player) } else { next };
            for to in [forwards, ahead(from, player.opponent())].into_iter().filter(|to| strip.gaps & to != 0) {
                let mut after = Strip { gaps: strip.gaps ^ from ^ to, ..*strip };
                after.pieces[player] ^= from ^ to;
                moves.push(after);
            }
        }
    }
}

impl Strip {
    fn squares(&self) -> impl Iterator<Item = Square> {
        (0..self.length).map(|place| {
            match Player::BOTH.into_iter().find(|&player| self.pieces[player] >> place & 1 == 1) {
                Some(player) => Square::Piece(LETTERS[player].into(), Some(player)),
                None if self.gaps >> place & 1 == 1 => Square::Empty,
                None => Square::Blocked,
            }
        })
    }

    fn solved(&self) -> Result<Loopy, Error> {
        ruleset_value(&Backsliding, self)
    }
}

impl cgt_core::Position for Strip {
    fn options(&self, player: Player) -> Result<Vec<Strip>, Error> {
        let mut options = Vec::new();
        Backsliding.moves(self, player, &mut options);
        Ok(options)
    }

    fn value(&self) -> Result<Game, Error> {
        self.solved()?.to_short()
    }

    fn loopy_value(&self) -> Option<Result<Position, Error>> {
        Some(self.solved().map(Position::from))
    }

    fn may_loop(&self) -> bool {
        true
    }

    fn is_impartial(&self) -> bool {
        false
    }

    fn diagram(&self) -> Diagram {
        Diagram::Board(vec![self.squares().collect()])
    }

    fn rule(&self, player: Player) -> String {
        let [own, other, direction] = [["toad", "frog", "right"], ["frog", "toad", "left"]][player];
        format!(
            "{player} moves a {own} into an empty square, by one step either way or by a jump to the {direction} over \
             one {other}. Name both squares, such as b1-c1."
        )
    }
}

impl fmt::Display for Strip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "backsliding_toads_and_frogs(\"{}\")", String::from_iter(self.squares().map(Square::letter)))
    }
}
