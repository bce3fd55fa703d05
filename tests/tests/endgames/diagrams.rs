//! Go diagrams as people paste them.

use cgt_games::{go, with_notes};

use crate::{cases, seeded};

/// The board that is read or the error, and the notes.
fn read(diagram: &str) -> (String, String) {
    let (position, notes) = with_notes(|| go(diagram));
    (position.map_or_else(|error| error.to_string(), |position| position.to_string()), notes.join("\n"))
}

#[test]
fn headings_marks_and_links_change_nothing() {
    for diagram in [
        "$$ X X X X X\n$$ X O . . O\n$$ X X X X X",
        "$$\r\n$$ X X X X X\r\n$$ X W . , O\r\n$$ X X X X X\r\n",
        "$$B Black to play\n$$ X B # Y Z\n$$ X @ a b O\n$$ X X X X X\n$$ [a|Some page]\n$$ {AR 1 2}",
        "$$ Title\n$$ X X X X X\n\n$$ X Q C S P\n\n$$ X X X X X",
        "$$ Where now\n$$XXXXX\n$$XOTMO\n$$XXXXX",
        "See:\n[go]$$Wcm11\n$$ X X X X X\n$$ X O . . O\n$$ X X X X X[/go]\nWhat is it worth?",
        "> $$c19 a | b\n> $$ X X X X X\n> $$ X O . . O\n> $$ X X X X X",
        "[quote][GO]$$B\n$$ X X X X X\n$$ X O . . O\n$$ X X X X X[/GO][/quote] What is it worth?",
        "Oh...\nOK.\n$$ So...\n$$ X X X X X\n$$ X O . . O\n$$ X X X X X\n...\n-----\n+1",
        "$$ Black\n$$XXXXX\n$$XO..O\n$$XXXXX",
        "$$Wcm11\n$$XXXXX\n$$XO..O\n$$XXXXX",
        "$$ X X X X X $$ X O . . O $$ X X X X X",
    ] {
        assert_eq!(read(diagram), (r#"go("XXXXX|Xo..O|XXXXX")"#.into(), String::new()), "{diagram}");
    }
}

#[test]
fn a_heading_that_starts_with_w_gives_white_the_first_stone() {
    for heading in ["W", "White to play", "W: a or b?", "Wc19x19", "w"] {
        let (board, notes) = read(&format!("$${heading}\n$$ X X X X\n$$ X . 1 O\n$$ X X X X"));
        assert_eq!(board, r#"go("XXXX|X.OO|XXXX")"#, "{heading}");
        assert!(notes.contains("the odd ones White's"), "{notes}");
    }
}

#[test]
fn the_edges_place_a_diagram_on_the_board() {
    for (diagram, board) in [
        ("$$ +------\n$$ | . . O\n$$ | X X O", "A18: ..O|XXO"),
        ("$$c13\n$$ ------+\n$$ O . . |\n$$ O X X |", "L12: O..|OXX"),
        ("$$c9\n$$ O X X |\n$$ O . . |\n$$ -------", "G1: OXX|O.."),
        ("$$ | X X O\n$$ | . . O\n$$ - - - -", "XXO|..O"),
    ] {
        assert_eq!(read(diagram), (format!("go(\"{board}\")"), String::new()));
        assert_eq!(go(diagram), go(board));
    }
}

#[test]
fn a_chain_with_two_eyes_is_safe_and_one_with_a_false_eye_is_not() {
    let corner = |row| format!("$$ | X X X X X\n$$ | {row}\n$$ | . O . O X\n$$ ----------");
    assert_eq!(read(&corner("O O O O X")).0, r#"go("XXXXX|OOOOX|.O.OX")"#);
    assert_eq!(read(&corner("O O O X X")).0, r#"go("XXXXX|oooXX|.o.oX")"#);
}

#[test]
fn a_chain_with_room_for_two_eyes_is_safe() {
    let corner = |rows: &str| format!("$$ |{}\n$$ -------", rows.replace('|', "\n$$ |"));
    let four = corner("XXXXXX|OOOOOX|....OX");
    assert_eq!(go(&four).unwrap().value().unwrap().to_string(), "-4");
    assert!(read(&four).1.contains("room for two eyes"));
    // Three in a line, a square, and four round the corner.
    for rows in ["XXXXX|OOOOX|...OX", "XXXX|OOOX|..OX|..OX", "XXXXX|OOXXX|.OOOX|...OX"] {
        let (board, notes) = read(&corner(rows));
        assert_eq!(board, format!("go(\"{}\")", rows.replace('O', "o")));
        assert!(notes.contains("no points for its two eyes"), "{notes}");
    }
}

#[test]
fn a_group_with_eye_space_is_not_dead_in_a_territory() {
    let moat = |rows: &str| {
        let rows = format!("XXXXXXXXXX|.........X|.........X|XXXXXX...X|{rows}");
        read(&format!("$$ |{}\n$$ -------", rows.replace('|', "\n$$ |")))
    };
    let (board, notes) = moat("OOOOOX...X|....OX...X|....OX...X");
    assert!(board.ends_with("|OOOOOX%%%X|....OX%%%X|....OX%%%X\")") && !notes.contains("dead"), "{board}\n{notes}");
    assert!(moat("OOOXXX...X|..OXXX...X|..OXXX...X").1.contains("with dead stones"));
}

#[test]
fn a_large_group_with_room_for_one_eye_is_dead() {
    let corner = |last: &str| read(&format!("$$ +-------\n$$ |OOOO.XX\n$$ |OOOOOXX\n$$ |{last}XX\n$$ |XXXXXXX"));
    for (last, prisoners) in [(".OOOO", 13), ("..OOO", 12), ("OO.O.", 12)] {
        let (board, notes) = corner(last);
        let is_dead = board == format!(r#"go("A16: %%%%%XX|%%%%%XX|%%%%%XX|XXXXXXX", {prisoners}, 0)"#);
        assert!(is_dead && notes.contains("with dead stones"), "{board}\n{notes}");
    }
    // Whoever starts decides whether three points in a line give two eyes.
    let (board, _) = read("$$ +-------\n$$ |...OOXX\n$$ |OOOOOXX\n$$ |OOOO.XX\n$$ |XXXXXXX");
    assert_eq!(board, r#"go("A16: ...ooXX|oooooXX|oooo.XX|XXXXXXX")"#);
}

#[test]
fn every_guess_has_a_note() {
    let room = format!("$$ X X X X X X\n$$ X . O . . X\n{}$$ X X X X X X", "$$ X . . . . X\n".repeat(2));
    let whole = format!("$$ -------\n{}$$ -------", "$$ | . . X . O . |\n".repeat(5));
    for (diagram, board, note) in [
        ("$$W\n$$ X X X X X\n$$ X O 2 1 O\n$$ X X X X X", r#""XXXXX|X.XOO|XXXXX", 1, 0"#, "played in order;"),
        ("$$ X X X X\n$$ X . 3 O\n$$ X X X X", r#""XXXX|X.XO|XXXX""#, "some numbers are missing"),
        ("$$ x x x x\n$$ x . . o\n$$ x x x x", r#""XXXX|X..O|XXXX""#, "read as a stone"),
        ("$$ X X X X\n$$ X x . O\n$$ X X X X", r#""XXXX|X..O|XXXX""#, "label of an empty point"),
        ("$$ X X X\n$$ X . .\n$$ O O O", r#""XXX|X.?|OOO""#, "either colour was taken as safe"),
        (
            "$$ . . . . .\n$$ . X X O .\n$$ . X . O .\n$$ ---------",
            r######""#####|#XXO#|#X.O#""######,
            "chains at B2 and D2 taken as safe",
        ),
        (&room, r#""XXXXXX|X%%%%X|X%%%%X|X%%%%X|XXXXXX", 1, 0"#, "Black's at B4, with dead stones at C4"),
        (&whole, r#""%%X.O.|%%X.O.|%%X.O.|%%X.O.|%%X.O.""#, "largest chains were taken as safe, at C5 and E5"),
    ] {
        let (found, notes) = read(diagram);
        assert_eq!(found, format!("go({board})"));
        assert!(notes.contains(note), "{diagram}\n{notes}");
    }
}

#[test]
fn a_fault_is_named() {
    for (diagram, fault) in [
        ("$$", "no row of points"),
        ("$$B", "no row of points"),
        ("$$B Black to play", "no row of points"),
        ("$$B\n X X X X\n X . . O", "`X X X X` looks like a line of the diagram, but does not start with `$$`"),
        ("XXXX\n$$X..O\n$$XXXX", "`XXXX` looks like a line"),
        ("$$ X X X X\n . . . .\n$$ X . . O", "`. . . .` looks like a line"),
        ("$$ X X X X\n$$ X . . O\n$ X X a X", "`$ X X a X` looks like a line"),
        ("$$ | X X O\n$$ | . . O\n+------", "`+------` looks like a line"),
        ("$$ | X . A O\n$$ | X X X O\n$$ | X . . O", "row 1, column 3: 'A' is not a point"),
        ("$$ X X a O\n$$ X X X X O\n$$ X . . . O", "row 2 has 5 points, but the first has 4"),
        ("$$ X X X X\n$$ X . O", "row 2 has 3 points, but the first has 4"),
        ("$$\n$$ X X X\n$$ X K O", "row 2, column 2: 'K' is not a point"),
        ("$$\n$$ X X X\n$$ X O X\n$$ X X X", "White's chain at B2 has no liberty"),
        ("$$\n$$ X X X\n$$ X 2 X\n$$ X X X", "the stone numbered 2, at B2, would leave its own chain with no liberty"),
        ("$$\n$$ X X X\n$$ 0 . 0", "two stones are numbered 0"),
        ("$$\n$$ X . O\n\nOr this:\n$$\n$$ X . O", "more than one diagram"),
        ("$$\n$$ . . . . . .\n$$ . . X O . .\n$$ . . . . . .", "nothing to count"),
        ("XX|Xk", "row 2, column 2: 'k' is not a square"),
    ] {
        assert!(read(diagram).0.contains(fault), "{diagram}\n{}", read(diagram).0);
    }
}

#[test]
fn whatever_is_read_is_written_so_that_it_reads_back() {
    let (mut random, mut boards) = (seeded(), 0);
    for _ in cases(1500) {
        let mut text = Vec::from_iter("$$Wc9 A\n$$ ------\n$$ | . O X .\n$$ | O 1 X X\n$$ | X X O _".chars());
        for _ in 0..random.usize(1..5) {
            let place = random.usize(..text.len());
            text[place] = random.choice(Vec::from_iter("XO.,|-+_$ \n0129xoa#[é".chars())).unwrap();
        }
        let Ok(position) = go(&String::from_iter(text)) else { continue };
        let written = position.to_string();
        let board = written.split('"').nth(1).unwrap();
        assert_eq!(go(board).unwrap().to_string(), format!("go(\"{board}\")"));
        boards += 1;
    }
    assert!(boards > 100);
}
