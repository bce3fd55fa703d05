//! Take-and-break codes and turning codes, against their definitions.

use cgt_core::{Game, Player, Position as _};
use cgt_games::{CoinCode, HeapCode, Position, Repetition, mex};

use crate::check;

/// Every partition of `total` into ascending parts of at least `least`.
fn partitions(total: usize, least: usize) -> Vec<Vec<usize>> {
    let starting = |first| partitions(total - first, first).into_iter().map(move |rest| [vec![first], rest].concat());
    if total == 0 { vec![vec![]] } else { (least..=total).flat_map(starting).collect() }
}

type Allows = fn(&[usize]) -> bool;

const DIGITS: [(&str, Allows); 12] = [
    ("0", |_| false),
    ("8", |heaps| heaps.len() == 3),
    ("K!", |heaps| matches!(heaps.len(), 2 | 4) && heaps.is_sorted_by(|a, b| a < b)),
    ("{2+}=", |heaps| heaps.len() >= 2 && heaps.iter().all(|&heap| heap == heaps[0])),
    ("{3+}", |heaps| heaps.len() >= 3),
    ("F?", |heaps| heaps.len() <= 3 && heaps.iter().any(|&heap| heap != heaps[0])),
    ("3", |heaps| heaps.len() <= 1),
    ("B", |heaps| matches!(heaps.len(), 0 | 1 | 3)),
    ("{0+}!", |heaps| heaps.is_sorted_by(|a, b| a < b)),
    ("{0,2-3,5+}", |heaps| !matches!(heaps.len(), 1 | 4)),
    ("7=", |heaps| heaps.len() <= 2 && heaps.iter().all(|&heap| heap == heaps[0])),
    ("6", |heaps| matches!(heaps.len(), 1 | 2)),
];

/// Its value is that of a search, and each move can be typed.
fn check_position(position: &Position) {
    assert_eq!(position.value(), position.by_search(), "{position}");
    for option in position.options(Player::Left).unwrap() {
        let code = position.name_move(&option, Player::Left).code;
        assert_eq!(position.play(&code, Player::Left), Ok(option), "{code} in {position}");
    }
}

#[test]
fn heap_codes_follow_their_definition() {
    let mut random = fastrand::Rng::with_seed(1);
    let partitions: Vec<_> = (0..15).map(|total| partitions(total, 1)).collect();
    for round in 0..60 {
        let digits = [6, 12, 12, 12].map(|choices| DIGITS[random.usize(..choices)]);
        let ([a, b, c, d], repeats) = (digits.map(|digit| digit.0), round % 2 == 0);
        let text = if repeats { format!("{a}.{b}[{c}{d}]") } else { format!("{a}.{b}{c}{d}") };
        let (code, mut values) = (text.parse::<HeapCode>().unwrap(), Vec::new());
        for heap in 0..partitions.len() {
            let mut moves = Vec::new();
            for amount in (0..=heap).filter(|&amount| repeats || amount < 4) {
                let allows = digits[if amount < 4 { amount } else { 2 + amount % 2 }].1;
                moves.extend(partitions[heap - amount].iter().filter(|heaps| allows(heaps)).cloned());
            }
            let sum = |heaps: &Vec<usize>| heaps.iter().fold(0, |sum, &heap| sum ^ values[heap]);
            values.push(mex(&Vec::from_iter(moves.iter().map(sum))));
            let mut listed = code.moves(heap).unwrap();
            listed.sort();
            moves.sort();
            assert_eq!(listed, moves, "{text} from {heap}");
        }
        assert_eq!(code.nim_sequence(14).unwrap(), Vec::from_iter(values.iter().map(|&value| value as u32)), "{text}");
        check_position(&code.position([3u8, 0, 5]));
    }
}

#[test]
fn a_proved_period_goes_on_holding() {
    let (mut random, mut proved) = (fastrand::Rng::with_seed(2), [0, 0]);
    for round in 0..120 {
        let choices: &[u8] = if round % 3 == 0 { b"012379B" } else { b"0123" };
        let mut digits = |count| String::from_iter((0..count).map(|_| char::from(*random.choice(choices).unwrap())));
        let (once, repeating) = (digits(round % 4), digits(1 + round % 5));
        let text = if round % 6 == 0 { format!("0.{once}{repeating}B") } else { format!("0.{once}[{repeating}]") };
        let code: HeapCode = text.parse().unwrap();
        let proof = (4..50).map(|last| code.period(Some(last)).unwrap()).find_map(|found| match found {
            Repetition::Proved { period, first_heap, saltus } => Some((period, first_heap, saltus as usize)),
            _ => None,
        });
        let Some((period, first_heap, saltus)) = proof else { continue };
        proved[usize::from(saltus > 0)] += 1;
        let (last, mut values) = (if round % 3 == 0 { 56 } else { 200 }, Vec::new());
        for heap in 0..last {
            let sum = |heaps: Vec<usize>| heaps.iter().fold(0, |sum, &heap| sum ^ values[heap]);
            values.push(mex(&Vec::from_iter(code.moves(heap).unwrap().into_iter().map(sum))));
        }
        assert!((first_heap + period..last).all(|heap| values[heap] == values[heap - period] + saltus), "{text}");
        assert_eq!(code.position([last - 1]).value(), Ok(Game::nimber(values[last - 1])), "{text}");
    }
    assert!(proved.iter().all(|&count| count >= 10), "{proved:?}");
}

const TURNS: [&str; 14] =
    ["1-2", "2", "1-3", "1+C", "1+", "3+", "2-4E", "4FS", "1+S", "3SC(5)", "2-3F", "1-3C(4)", "2,2-3C", "1+EF"];

#[test]
fn the_sets_that_are_listed_are_those_that_may_be_played() {
    for text in TURNS {
        let code: CoinCode = text.parse().unwrap();
        for last in 0..8 {
            let position = code.position(&format!("{}H", "T".repeat(last))).unwrap();
            let typed = |set: usize| {
                let places = (0..=last).filter(|place| (set >> place) & 1 == 1);
                places.map(|place| (place + 1).to_string()).collect::<Vec<_>>().join(" ")
            };
            let played = (1 << last..2 << last).filter_map(|set| position.play(&typed(set), Player::Left).ok());
            assert_eq!(played.count(), position.options(Player::Left).unwrap().len(), "{position}");
            check_position(&position);
        }
    }
}

#[test]
fn products_of_coin_games_agree_with_a_search() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..20 {
        let [down, across] = [0; 2].map(|_| random.choice(TURNS).unwrap().parse::<CoinCode>().unwrap());
        check_position(&down.tartan(&across, "THT|HTT|THH").unwrap());
        check_position(&down.acrostic(&across, "THT|HTT|THH").unwrap());
    }
}

#[test]
fn codes_in_the_language() {
    check(
        r#"
        period("0.[3]")                                    ==> [1, 0, 1]
        period("4.[3]", 100)                               ==> period 4 with saltus 4 from heap 1 is observed up to 100, but not proved
        period("Dawson's chess")                           ==> [34, 52]
        take_and_break("0.77", pow(10, 30))                ==> *
        nim_sequence("4!.0", 40) == nim_sequence("4?.0", 40) ==> true
        grundy(turning("motley", concat(repeat("T", 99), "H"))) == pow(2, 99) ==> true
        moves(acrostic("2", "1", 2, 1))                    ==> [acrostic("2", "1", "H|T"), acrostic("2", "1", "T|T")]
        [ugly_product(11, n) for n in 0..8]                ==> [0, 11, 10, 1, 11, 0, 1, 10, 5]
        nim_product(nim_quotient(1000, 77), 77)            ==> 1000
        nim_quotient(1, 0)                                 ==> Input
        take_and_break("", 3)                              ==> Input
        take_and_break("2.3", 3)                           ==> Input
        take_and_break("44.3", 3)                          ==> Input
        take_and_break("0.[3]7", 3)                        ==> Input
        take_and_break("0.{2", 3)                          ==> Input
        take_and_break("0.7!!", 3)                         ==> Input
        take_and_break("0.{99}", 3)                        ==> Limit
        take_and_break("8!.0", pow(10, 9))                 ==> Limit
        take_and_break_moves("0.8", pow(10, 9))            ==> Limit
        turning("0-2", "H")                                ==> Input
        turning("3X", "H")                                 ==> Input
        turning("3C(0)", "H")                              ==> Input
        turning("", "H")                                   ==> Input
        count(moves(turning("1+", repeat("H", 90))))       ==> Limit
        acrostic("1", "1", 0, 1)                           ==> Input
        acrostic("1", "1", 99999, 99999)                   ==> Limit
        "#,
    );
}
