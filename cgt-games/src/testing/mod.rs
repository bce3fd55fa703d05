//! What every ruleset must satisfy.

pub(crate) mod impartial;

use cgt_core::{Error, Player, Position as _};

use crate::Position;

/// The shortcuts and the components agree with plain search, and each move can be typed.
pub(crate) fn check_rules(position: &Position) {
    let value = position.by_search().unwrap();
    assert_eq!(position.value(), Ok(value), "{position}");
    assert_eq!(position.components().iter().map(Position::by_search).sum::<Result<_, _>>(), Ok(value), "{position}");
    for player in Player::BOTH {
        for option in position.moves(player).unwrap() {
            let code = position.name_move(&option, player).code;
            assert_eq!(position.play(&code, player).unwrap().value(), option.value(), "{code} in {position}");
        }
    }
}

/// [`check_rules`], and the string in each option's text reads back as the same text.
pub(crate) fn check_position(position: &Position, read: fn(&str) -> Result<Position, Error>) {
    check_rules(position);
    for option in Player::BOTH.into_iter().flat_map(|player| position.moves(player).unwrap()) {
        let text = option.to_string();
        let again = read(text.split('"').nth(1).unwrap()).unwrap();
        assert_eq!((again.to_string(), again.value()), (text, option.value()));
    }
}

pub(crate) fn refusal(position: Result<Position, Error>, typed: &str, player: Player) -> String {
    position.unwrap().play(typed, player).unwrap_err().to_string()
}
