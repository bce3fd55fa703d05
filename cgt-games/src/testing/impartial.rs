//! What every impartial ruleset must satisfy.

use cgt_core::{Game, Player, Position as _};

use crate::{Position, mex};

/// The nim-value from the listed moves and nothing else.
fn by_definition(position: &Position) -> usize {
    static VALUES: cgt_core::Memo<Position, usize> = cgt_core::Memo::new();
    VALUES.get_or(position.clone(), || {
        mex(&position.moves(Player::Left).unwrap().iter().map(by_definition).collect::<Vec<_>>())
    })
}

/// Every shortcut agrees with the definition, and each move can be typed.
pub(crate) fn check_impartial(position: &Position) {
    let value = by_definition(position);
    assert_eq!(position.value(), Ok(Game::nimber(value)), "{position}");
    assert_eq!(position.by_search(), position.value(), "{position}");
    assert_eq!(position.components().iter().fold(0, |sum, part| sum ^ by_definition(part)), value, "{position}");
    assert!(position.is_lost().is_none_or(|is_lost| is_lost == (value == 0)), "{position}");

    let options = position.moves(Player::Left).unwrap();
    for option in &options {
        let code = position.name_move(option, Player::Left).code;
        assert_eq!(position.play(&code, Player::Left).as_ref(), Ok(option), "{code} in {position}");
    }
    if let Some(small) = position.small_move(Player::Left) {
        assert!(small.map_or(options.is_empty(), |option| options.contains(&option)), "{position}");
    }
    for target in 0..value + 3 {
        let worth: Vec<_> = options.iter().filter(|option| by_definition(option) == target).cloned().collect();
        if let Some(found) = position.moves_to_value(Game::nimber(target), Player::Left) {
            assert_eq!(found.unwrap(), worth, "{position} to *{target}");
        }
        if let Some(found) = position.a_move_to_value(Game::nimber(target), Player::Left) {
            let is_right = found.unwrap().map_or(worth.is_empty(), |option| worth.contains(&option));
            assert!(is_right, "{position} to *{target}");
        }
    }
}
