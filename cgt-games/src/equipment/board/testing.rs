//! What the tests of the games with pieces have in common.

use cgt_core::{Error, Game, Normal, Player, Position as _};
use fastrand::Rng;

use crate::Position;
use crate::equipment::inquiry::Value;

/// Rows and columns that reach each frame, and no frame.
pub(crate) const FRAMES: [(usize, usize); 9] =
    [(4, 8), (2, 16), (8, 8), (4, 16), (2, 32), (8, 16), (16, 3), (9, 9), (2, 40)];

pub(crate) fn board(rows: usize, columns: usize, mut letter: impl FnMut(usize, usize) -> char) -> String {
    (0..rows).map(|row| (0..columns).map(|column| letter(row, column)).collect()).collect::<Vec<String>>().join("|")
}

pub(crate) fn pick(random: &mut Rng, letters: &str) -> char {
    random.choice(letters.as_bytes()).map(|&letter| char::from(letter)).unwrap()
}

/// Checks the value and the components against plain search, and that each move can be typed.
pub(crate) fn check(position: &Position) {
    let value = position.by_search().unwrap();
    assert_eq!(position.value(), Ok(value), "{position}");
    assert_eq!(position.components().iter().map(Position::by_search).sum::<Result<Game, _>>(), Ok(value), "{position}");
    for player in Player::BOTH {
        for option in position.moves(player).unwrap() {
            assert_eq!(position.play(&position.name_move(&option, player).code, player), Ok(option), "{position}");
        }
    }
}

/// Checks the bitboards of every frame against plain search. Each board has a patch of `letters` in two corners, and is
/// otherwise blocked. It is given to the solver whole, so that the frame is the board's.
pub(crate) fn check_frames<G: super::PieceGame>(game: G, letters: &str, patch: [usize; 2], frames: &[(usize, usize)]) {
    let mut random = Rng::with_seed(7);
    for &(rows, columns) in frames.iter().cycle().take(4 * frames.len()) {
        let is_mirrored = random.bool();
        let text = board(rows, columns, |row, column| {
            let column = if is_mirrored { columns - 1 - column } else { column };
            let near_first = row < patch[0] && column < 2;
            let near_last = rows - row <= patch[0] && columns - column <= patch[1];
            if near_first || near_last { pick(&mut random, letters) } else { '#' }
        });
        let pieces = super::Pieces::parse(game, &text).unwrap();
        assert_eq!(game.ask(&[Normal::Same(&pieces.grid)], Value), Position::new(pieces).by_search(), "{text}");
    }
}

/// The words for a typed move, or why it is refused.
pub(crate) fn reply(position: &Result<Position, Error>, typed: &str, player: Player) -> String {
    let position = position.as_ref().unwrap();
    position.play(typed, player).map_or_else(|e| e.to_string(), |to| position.name_move(&to, player).words)
}
