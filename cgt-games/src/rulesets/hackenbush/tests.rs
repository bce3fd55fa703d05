use cgt_core::{Dyadic, Game};
use num_bigint::BigInt;

use super::*;
use crate::testing::{check_position, refusal};

fn value(text: &str) -> Game {
    hackenbush(text).unwrap().value().unwrap()
}

fn graph(edges: impl IntoIterator<Item = (usize, usize, char)>) -> String {
    edges.into_iter().map(|(a, b, colour)| format!("{a}-{b}:{colour} ")).collect()
}

#[test]
fn the_three_routes_agree_on_short_stalks() {
    let checks = check_stalks(7).unwrap();
    assert_eq!(checks.map(|check| (check.stalks, check.failures)), [(254, vec![]), (3025, vec![])]);
    assert_eq!(
        ["RBBR", "BG", "GB", "", "l r e", "1001"].map(|text| value(text).to_string()),
        ["-3/8", "1*", "^*", "0", "1/2*", "3/8"]
    );
}

#[test]
fn a_tall_stalk_is_a_numeral_as_a_word_and_as_a_graph() {
    let mut random = fastrand::Rng::with_seed(1);
    let letters: String = (0..100_000).map(|_| if random.bool() { 'B' } else { 'R' }).collect();
    let stalk: Stalk = letters.parse().unwrap();
    let number = stalk.binary_reading().unwrap();
    assert!(Stalk::of_number(&number).unwrap() == stalk);
    assert!(stalk.routes().agreed() == Ok(Some(number.clone().into())));
    assert!(matches!(stalk.routes().answers()[2], (Route::GameTree, Err(Error::Limit(_)))));
    assert!(value(&graph(letters.chars().enumerate().map(|(at, colour)| (at, at + 1, colour)))) == number.into());
    assert!(matches!(Stalk::of_number(&Dyadic::from(BigInt::from(1) << 70)), Err(Error::Limit(_))));
}

#[test]
fn shortcuts_agree_with_plain_search() {
    let mut random = fastrand::Rng::with_seed(2);
    for palette in ["BRG", "BR", "G", "GGGGB", "BBBBR", "RRRRG"] {
        for _ in 0..120 {
            let mut vertices = 1;
            let edges = (0..random.usize(..=8)).map(|_| {
                let (a, b) = (random.usize(vertices / 3..vertices), random.usize(..2 * vertices).min(vertices));
                vertices = vertices.max(b + 1);
                (7 * b % 11, 7 * a % 11, random.choice(palette.chars().collect::<Vec<_>>()).unwrap())
            });
            check_position(&hackenbush(&graph(edges)).unwrap(), hackenbush);
        }
    }
    check_position(&hackenbush("BRGGRB").unwrap(), hackenbush);
}

#[test]
fn a_stalk_of_many_stretches_agrees_with_plain_search_under_any_load() {
    let mut random = fastrand::Rng::with_seed(4);
    for top in ["", "14-15:B 14-16:R", "14-15:G 14-16:B 15-16:R"].repeat(10) {
        let stalk = graph((0..14).map(|at| (at, at + 1, ['B', 'R', 'G'][random.usize(..3)])));
        let position = hackenbush(&(stalk + top)).unwrap();
        assert_eq!(position.value(), position.by_search(), "{position}");
    }
}

#[test]
fn a_large_forest_cancels_its_negative() {
    let mut random = fastrand::Rng::with_seed(3);
    let tree: Vec<_> =
        (1..=5000usize).map(|top| (random.usize(top.saturating_sub(9)..top), top, random.bool())).collect();
    let copy = |shift: usize, letters: [char; 2]| {
        let moved = |vertex| if vertex == 0 { 0 } else { vertex + shift };
        graph(tree.iter().map(|&(a, b, colour)| (moved(a), moved(b), letters[usize::from(colour)])))
    };
    assert_ne!(value(&copy(0, ['B', 'R'])), Game::ZERO);
    assert_eq!(value(&(copy(0, ['B', 'R']) + &copy(5000, ['R', 'B']))), Game::ZERO);
}

#[test]
fn green_grids_fuse() {
    let grid = |side: usize| {
        let across = (0..side * side).filter(|at| at % side > 0).map(|at| (at - 1, at, 'G'));
        graph(across.chain((side..side * side).map(|at| (at - side, at, 'G'))))
    };
    let small = hackenbush(&grid(3)).unwrap();
    assert_eq!((small.count_positions(), small.by_search()), (Ok(1283), Ok(Game::ZERO)));
    assert_eq!(value(&(grid(60) + "7-7:G")), Game::STAR);
}

#[test]
fn errors_and_refusals_say_why() {
    let message = |text| hackenbush(text).unwrap_err().to_string();
    assert!(message("BRXB").starts_with("edge 3: 'X' is not a colour"));
    assert!(message("0-1:B 1-2").starts_with("line 1, column 7: edge 1-2 needs a colour, as in 1-2:B"));
    assert_eq!(message("0 1 B\n2 3 R"), "line 2, column 1: edge 2-3 does not reach the ground, which is vertex 0");
    assert_eq!(hackenbush("from,to,colour\r\n0,1,blue\r\n1,2,Red\r\n"), hackenbush("0-1:B 1-2:R"));
    let wrong_colour = "Edge 2 is red, and Left cuts only blue or green edges.";
    assert_eq!(refusal(hackenbush("BR"), "2", Player::Left), wrong_colour);
    assert_eq!(refusal(hackenbush("0-1:B"), "1-2", Player::Left), "No edge 1-2 is standing.");
    assert!(refusal(hackenbush("0-1:B 1-0:G"), "0-1", Player::Left).ends_with("Name 0-1:B or 0-1:G."));
}
