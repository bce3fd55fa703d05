use cgt_core::{Error, Form, Game, Player};
use fastrand::Rng;

use super::Patterns;
use crate::equipment::board::testing::{board, check, pick};
use crate::equipment::board::{Image, Rule};
use crate::{clobber, domineering, toads_and_frogs};

fn rules(texts: &[&str]) -> Vec<Rule> {
    texts.iter().map(|text| text.parse().unwrap()).collect()
}

fn game(left: &[&str], right: &[&str]) -> Patterns {
    Patterns::new(rules(left), rules(right)).unwrap()
}

fn classics() -> [Patterns; 3] {
    let turns = |text: &str| text.parse::<Rule>().unwrap().turns();
    [
        game(&[".|. -> #|#"], &[".. -> ##"]),
        Patterns::new(turns("xo -> .x"), turns("ox -> .o")).unwrap(),
        game(&["T. -> .T", "TF. -> .FT"], &[".F -> F.", ".TF -> FT."]),
    ]
}

#[test]
fn patterns_give_the_built_in_games_in_every_frame() {
    let mut random = Rng::with_seed(1);
    let built_in: [(fn(&str) -> _, _); 3] = [(domineering, "...#"), (clobber, "xxoo."), (toads_and_frogs, "TF..")];
    for (patterns, (read, letters)) in classics().iter().zip(built_in) {
        for (rows, columns) in [(3, 4), (4, 3), (2, 9), (9, 2), (1, 17), (5, 9), (9, 9)] {
            // A large board is open only along two sides, so that one part spans it.
            let is_open = |row, column| rows * columns < 20 || row == 0 || column == 0;
            let letters = if rows * columns > 20 && letters == "...#" { "." } else { letters };
            let text =
                board(rows, columns, |row, column| if is_open(row, column) { pick(&mut random, letters) } else { '#' });
            assert_eq!(patterns.position(&text).unwrap().value(), read(&text).unwrap().value(), "{text}");
        }
    }
}

#[test]
fn who_wins_a_sum_is_found_by_asking() {
    let mut random = Rng::with_seed(4);
    for (patterns, letters) in classics().iter().zip([".....#", "xxxooo.", "TF.."]) {
        for _ in 0..6 {
            let mut term = |rows, columns| {
                Form::from(patterns.position(&board(rows, columns, |_, _| pick(&mut random, letters))).unwrap())
            };
            let sum = term(2, 6) - term(4, 2) + Game::STAR.into();
            let asked = crate::outcome(sum);
            assert_eq!(asked, sum.value().map(Game::outcome));
        }
    }
}

#[test]
fn play_is_proved_to_end_only_if_it_must() {
    assert!(classics().iter().all(|patterns| patterns.0.coded[0].is_proved_to_end));
    for patterns in [
        game(&["x. -> .x"], &[".x -> x."]),
        game(&["x -> o"], &["o -> x"]),
        game(&["? -> x"], &[]),
        game(&["x -> x"], &[]),
    ] {
        assert!(!patterns.0.coded[0].is_proved_to_end, "{patterns}");
    }
}

#[test]
fn symmetries_are_found() {
    let counts = classics().map(|patterns| {
        let symmetries = &patterns.0.coded[0].symmetries;
        [symmetries.len(), symmetries.iter().filter(|symmetry| symmetry.swaps_players).count()]
    });
    assert_eq!(counts, [[8, 4], [16, 8], [4, 2]]);
}

/// A rule after which the letters, read as numbers in order, add up to more. So play ends.
fn rising_rule(random: &mut Rng, letters: &str) -> Rule {
    let (rows, columns) = [(1, 1), (1, 2), (2, 1), (1, 3), (2, 2)][random.usize(..5)];
    let rank = |letter| letters.find(letter).map(|rank| rank as i32);
    loop {
        let [before, after] = [(); 2]
            .map(|()| board(rows, columns, |_, _| if random.u8(..7) == 0 { '?' } else { pick(random, letters) }));
        let highest = letters.len() as i32 - 1;
        let rise = |(old, new)| rank(new).map_or(0, |new| new - rank(old).unwrap_or(highest));
        if before.chars().zip(after.chars()).map(rise).sum::<i32>() > 0 {
            return format!("{before} -> {after}").parse().unwrap();
        }
    }
}

#[test]
fn random_rules_agree_with_plain_search() {
    let mut random = Rng::with_seed(2);
    let mut lively = 0;
    for round in 0..600 {
        let letters = [".#", "#.", ".x#", ".xo", "xo.#", "abcd.", "abcdefg."][round % 7];
        let side = |random: &mut Rng| Vec::from_iter((0..random.usize(1..4)).map(|_| rising_rule(random, letters)));
        let mut left = side(&mut random);
        if round % 3 == 0 {
            left = left.iter().flat_map(Rule::turns).collect();
        }
        let image = Image(random.usize(..8));
        let right = if random.bool() { side(&mut random) } else { left.iter().map(|rule| rule.image(image)).collect() };
        let patterns = Patterns::new(left, right).unwrap();
        let sizes = if letters.len() > 3 { [(2, 2), (1, 4), (3, 1)] } else { [(2, 3), (3, 2), (1, 6)] };
        let (rows, columns) = sizes[random.usize(..3)];
        let known = String::from_utf8(patterns.letters().into_iter().collect()).unwrap()
            + &letters[..1].repeat(usize::from(letters.starts_with(['.', '#'])) * 3);
        let position = patterns.position(&board(rows, columns, |_, _| pick(&mut random, &known))).unwrap();
        check(&position);
        lively += usize::from(position.count_positions().unwrap() > 3);
    }
    assert!(lively > 150, "{lively}");
}

#[test]
fn colours_that_swap_are_a_symmetry_only_if_the_rules_say_so() {
    let mut random = Rng::with_seed(3);
    for patterns in
        [game(&["x. -> xx", "xo -> #x"], &[".o -> oo", "xo -> o#"]), game(&["x. -> xx"], &["o. -> oo", "ox -> o#"])]
    {
        for _ in 0..30 {
            check(&patterns.position(&board(1, 7, |_, _| pick(&mut random, "xo.."))).unwrap());
        }
    }
}

#[test]
fn a_question_mark_needs_a_square_and_a_wall_is_one() {
    let patterns = game(&[".? -> #?"], &[]);
    assert_eq!(
        [".", ".#", "#."].map(|text| patterns.position(text).unwrap().value().unwrap().to_string()),
        ["0", "1", "0"]
    );
}

#[test]
fn moves_are_named_by_their_squares() {
    let position = classics()[1].named("clob").position("XO|.x").unwrap();
    assert_eq!(position.rule(Player::Left), "Left's moves: a1-b1, b2-b1.");
    assert_eq!(position.play("b2 b1", Player::Left).unwrap().to_string(), r#"clob("xx|..")"#);
}

#[test]
fn faults_are_named() {
    for (rule, message) in [
        (".. -> #", "BEFORE is 1 by 2, but AFTER is 1 by 1"),
        ("..", "one arrow"),
        (". -> # -> .", "one arrow"),
        (" -> ", "no squares"),
        ("é -> .", "row 1, column 1"),
    ] {
        let error = rule.parse::<Rule>().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    assert!(classics()[1].position("xoz").unwrap_err().to_string().contains("column 3: 'z' is not a square"));
    let sliding = game(&["x. -> .x"], &[".x -> x."]).position("x.").unwrap();
    assert!(matches!(sliding.value(), Err(Error::Undefined(_))));
}
