use cgt_games::board::Grid;

use crate::check;

#[track_caller]
fn boards(cases: &[(&str, &str)]) {
    check(
        |text| Grid::parse(text, &[("x", "is Left"), ("o", "is Right"), ("._", "is empty"), ("#", "is blocked")]),
        cases,
    );
}

#[test]
fn two_letters_for_one_piece_get_a_note() {
    let notes = |board| cgt_games::with_notes(|| cgt_games::amazons(board).unwrap()).1;
    assert_eq!(notes("L.X|..R"), ["L and X were read as the same piece, which is Left"]);
    assert_eq!([notes("L.#|l.R"), notes("x.X|..R")].concat(), [""; 0]);
}

#[test]
fn a_blank_cell_is_an_empty_square() {
    boards(&[
        ("x\t\to", "x.o"),
        ("x\t\to\r\n\t\t\r\n\tX\t\r\n", "x.o|...|.x."),
        ("x,,o\n\"o\",.,x", "x.o|o.x"),
        ("x;o;\n;;x", "xo.|..x"),
        ("sep=;\r\nx;o;\r\n;;x", "xo.|..x"),
        ("\tx\t\n\to\t", ".x.|.o. ! blank cells around the board"),
        ("\t\t\t\n\tx\t.\t\n\t.\to\t", "x.|.o"),
        ("\txo\n\tox\t\n", "xo|ox"),
        ("x\to\t\no\tx\n", "xo|ox"),
        ("x\t\to\no", "? row 2, column 2: this row has length 1"),
    ]);
}

#[test]
fn bars_around_rows_are_a_frame() {
    boards(&[
        ("|x|o|o|\n|o|.|x|", "xoo|o.x"),
        ("| x |   |\n|---|:-:|\n|   | o |\n", "x.|.o"),
        ("+-+-+\n|x| |\n+-+-+\n| |o|\n+-+-+", "x.|.o"),
        ("┌─┬─┐\n│x│ │\n└─┴─┘\n│o│x│", "x.|ox"),
        ("| | |\n|-|-|\n|x|o|", "xo ! left out as a heading"),
        ("|xo|\n|o.|", "xo|o."),
        ("|x|o|", "xo ! parting the squares of a row"),
        ("x|o\no|.", "xo|o. ! parting the squares of a row"),
        ("x|o|.", "x|o|."),
        ("xo|ox|\nxx|oo", "xo|ox|xx|oo"),
        ("```\nxo\nox\n```", "xo|ox"),
    ]);
}

#[test]
fn a_space_that_could_be_a_square_gets_a_note() {
    boards(&[
        ("x . o\no . x\n", "x.o|o.x"),
        ("  x.\n  .o  \n\n", "x.|.o"),
        ("xo | ox", "xo|ox"),
        ("x o\no x", "xo|ox ! spaces in this board were skipped"),
        (" xo\nox ", "xo|ox ! spaces in this board were skipped"),
        ("xo .x", "xo.x ! spaces in this board were skipped"),
        ("x o|oxo", "x.o|oxo ! each space was read as an empty square"),
        ("|x o|\n|oxo|", "x.o|oxo ! each space was read as an empty square"),
        ("x o|oxoo", "? this row has length 4"),
    ]);
}
