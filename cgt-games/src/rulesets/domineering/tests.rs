use cgt_core::{Budget, Position as _};

use super::*;

fn board(rows: usize, columns: usize, mut is_empty: impl FnMut(usize, usize) -> bool) -> Position {
    let row = |row| (0..columns).map(|column| if is_empty(row, column) { '.' } else { '#' }).collect::<String>();
    domineering(&(0..rows).map(row).collect::<Vec<_>>().join("|")).unwrap()
}

#[test]
fn shortcuts_agree_with_plain_search() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..400 {
        let (rows, columns) = (random.usize(1..=5), random.usize(1..=5));
        let position = board(rows, columns, |_, _| random.usize(..rows * columns) < 15);
        assert_eq!(position.value(), position.by_search(), "{position}");
        assert_eq!(position.value(), position.components().iter().map(Position::value).sum(), "{position}");
    }
}

/// Plain search, but splitting into components, which the test above covers.
fn by_components(position: &Position) -> Game {
    static VALUES: cgt_core::Memo<Position, Game> = cgt_core::Memo::new();
    let solve = |part: &Position| {
        let [left, right] = Player::BOTH.map(|player| part.moves(player).unwrap());
        Game::new(left.iter().map(by_components), right.iter().map(by_components))
    };
    position.components().iter().map(|part| VALUES.get_or(part.clone(), || solve(part))).sum()
}

#[test]
fn every_frame_agrees_with_search_by_components() {
    let mut random = fastrand::Rng::with_seed(2);
    for (rows, columns) in [(8, 8), (4, 16), (2, 32), (8, 16), (4, 32), (2, 64), (2, 70), (9, 9), (20, 5)] {
        // A thin snake that touches all four sides, with a few random cells beside it.
        let corner = random.usize(..columns);
        let on_snake =
            |row, column| column == corner || (row == 0 && column < corner) || (row == rows - 1 && column > corner);
        let position = board(rows, columns, |row, column| on_snake(row, column) || random.usize(..rows * columns) < 4);
        assert_eq!(position.value().unwrap(), by_components(&position), "{position}");
    }
}

#[test]
fn one_thread_and_many_agree() {
    let solve = |threads| {
        cgt_core::clear_caches();
        Budget::new().threads(threads).run(|| domineering_rectangle(4, 5).unwrap().value()).unwrap()
    };
    assert_eq!((solve(1), solve(4)), (Ok(Game::from(1)), Ok(Game::from(1))));
}

#[test]
fn a_long_line_is_a_count_of_moves() {
    assert_eq!(domineering_rectangle(10_001, 1).unwrap().value(), Ok(Game::from(5000)));
    assert_eq!(domineering_rectangle(0, 7).unwrap().value(), Ok(Game::ZERO));
}

#[test]
fn boards_are_read_as_people_save_them() {
    assert_eq!(domineering("\u{feff}. . #\r\n\r\n…\r\n"), domineering("..#|..."));
    let message = |text| domineering(text).unwrap_err().to_string();
    assert_eq!(message("..|."), "row 2, column 2: this row has length 1, but the first has length 2");
    assert_eq!(message("../.x"), "row 2, column 2: 'x' is not a square (. is empty, # is filled)");
}

#[test]
fn moves_are_named_and_refused_in_words() {
    let position = domineering("..|.#").unwrap();
    let option = position.play("A1", Player::Left).unwrap();
    assert_eq!(option.to_string(), "domineering(\"#.|##\")");
    assert_eq!(position.name_move(&option, Player::Left).words, "vertical domino at a1");
    let refusal = position.play("b1", Player::Left).unwrap_err().to_string();
    assert_eq!(refusal, "A vertical domino at b1 needs two empty squares, but b2 is filled.");
}
