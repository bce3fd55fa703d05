//! The values of Go positions.

use std::collections::HashMap;
use std::time::Duration;

use cgt_core::Player::{Left, Right};
use cgt_core::{Dyadic, Form, Game, Player};
use cgt_games::hot::{HotSum, Strategy, bounds, warm};
use cgt_games::{Match, go};
use fastrand::Rng;

use crate::{cases, seeded};

/// A board as its rows, and the rules with nothing shared with the library.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Plain(Vec<Vec<u8>>);

impl Plain {
    fn new(text: &str) -> Plain {
        Plain(text.split('|').map(Vec::from).collect())
    }

    fn around(&self, [row, column]: [usize; 2]) -> Vec<[usize; 2]> {
        let steps =
            [[row.wrapping_sub(1), column], [row + 1, column], [row, column.wrapping_sub(1)], [row, column + 1]];
        steps.into_iter().filter(|&[row, column]| row < self.0.len() && column < self.0[0].len()).collect()
    }

    /// The stones of one colour that are joined to `start`, if none of them is safe and they have no liberty.
    fn smothered(&self, start: [usize; 2]) -> Vec<[usize; 2]> {
        let (stone, mut chain, mut index) = (self.0[start[0]][start[1]], vec![start], 0);
        while let Some(&point) = chain.get(index) {
            for next in self.around(point) {
                match self.0[next[0]][next[1]] {
                    found if found == b'.' || found == stone.to_ascii_uppercase() => return Vec::new(),
                    found if found == stone && !chain.contains(&next) => chain.push(next),
                    _ => {}
                }
            }
            index += 1;
        }
        chain
    }

    /// Each board that a move leaves, and how many stones it takes.
    fn moves(&self, player: Player) -> Vec<(Plain, i64)> {
        let points = (0..self.0.len()).flat_map(|row| (0..self.0[0].len()).map(move |column| [row, column]));
        let play = |point: [usize; 2]| {
            let (mut after, mut taken) = (self.clone(), 0);
            after.0[point[0]][point[1]] = b"xo"[player];
            for next in self.around(point) {
                if after.0[next[0]][next[1]] == b"ox"[player] {
                    for [row, column] in after.smothered(next) {
                        (after.0[row][column], taken) = (b'.', taken + 1);
                    }
                }
            }
            after.smothered(point).is_empty().then_some((after, taken))
        };
        points.filter(|&[row, column]| self.0[row][column] == b'.').filter_map(play).collect()
    }
}

/// Strictly alternating play with no pass, in which a player who is ahead in prisoners may give one back.
#[derive(Default)]
struct Search(HashMap<(Plain, i64, Player, [u8; 2]), bool>);

impl Search {
    /// `halves` is Black's lead in half points. Each player has only so many `captures` left, so that play ends.
    fn wins(&mut self, board: &Plain, halves: i64, mover: Player, captures: [u8; 2]) -> bool {
        let key = (board.clone(), halves, mover, captures);
        if let Some(&wins) = self.0.get(&key) {
            return wins;
        }
        let mut moves = Vec::new();
        for (after, taken) in board.moves(mover).into_iter().filter(|&(_, taken)| taken == 0 || captures[mover] > 0) {
            let mut captures = captures;
            captures[mover] -= u8::from(taken > 0);
            moves.push((after, halves + mover.favour(2 * taken), captures));
        }
        if halves % 2 != 0 || mover.favour(halves) > 0 {
            moves.push((board.clone(), halves - mover.favour(2 - halves.rem_euclid(2)), captures));
        }
        let wins =
            moves.into_iter().any(|(after, halves, captures)| !self.wins(&after, halves, mover.opponent(), captures));
        self.0.insert(key, wins);
        wins
    }

    /// Whether `first` wins with a komi of half a point less than `score`, and loses with half a point more.
    fn confirms(&mut self, board: &Plain, first: Player, score: i64) -> bool {
        [1, -1].map(|half| self.wins(board, first.favour(half) - 2 * score, first, [4, 4])) == [true, false]
    }
}

/// A legal board with so many points in play.
fn random_board(random: &mut Rng, in_play: std::ops::RangeInclusive<usize>) -> String {
    loop {
        let (rows, columns) = [(2, 4), (3, 3), (2, 5), (3, 4), (4, 3)][random.usize(..5)];
        let mut row = || (0..columns).map(|_| char::from(*random.choice(b"XXXOO....xo#").unwrap())).collect::<String>();
        let text = Vec::from_iter((0..rows).map(|_| row())).join("|");
        if in_play.contains(&text.matches(['.', 'x', 'o']).count()) && go(&text).is_ok() {
            return text;
        }
    }
}

#[test]
fn a_region_scores_what_a_plain_search_finds() {
    let (mut random, mut hot) = (seeded(), 0);
    for _ in cases(120) {
        let text = random_board(&mut random, 3..=5);
        let Ok(value) = go(&text).unwrap().value() else { continue };
        let mut search = Search::default();
        for first in Player::BOTH {
            let Some(score) = value.stop(first).to_i64() else { continue };
            assert!(search.confirms(&Plain::new(&text), first, score), "{text} is not {value} with {first} first");
        }
        hot += usize::from(value.is_hot());
    }
    assert!(hot > 20);
}

#[test]
fn bitboards_and_components_agree_with_the_rules() {
    let (mut random, mut searched) = (seeded(), 0);
    for _ in cases(100) {
        let position = go(&random_board(&mut random, 2..=5)).unwrap();
        let (Ok(plain), value) = (position.by_search(), position.value()) else { continue };
        assert_eq!(value, Ok(plain), "{position}");
        assert_eq!(position.components().iter().map(|part| part.value().unwrap()).sum::<Game>(), plain, "{position}");
        searched += 1;
    }
    assert!(searched > 40);
}

/// A corridor between Black's walls, in a row or in a column.
fn corridor(inside: &str) -> Game {
    let wall = "X".repeat(inside.len());
    let value = go(&format!("{wall}|{inside}|{wall}")).unwrap().value().unwrap();
    let column = Vec::from_iter(inside.chars().map(|point| format!("X{point}X"))).join("|");
    assert_eq!(go(&column).unwrap().value(), Ok(value));
    let chilled = value.cool(&Dyadic::ONE).unwrap();
    assert!([value, value + Game::STAR].contains(&warm(chilled).unwrap()), "{inside}");
    chilled
}

#[test]
fn corridors_have_the_values_of_the_formulas() {
    for n in 1..=9i64 {
        let (points, fraction) = (".".repeat(n as usize), Dyadic::new(1, n as u64 - 1));
        let closed = Game::from(Dyadic::from(n - 2) + fraction);
        assert_eq!(corridor(&format!("X{points}O")), closed);
        assert_eq!(corridor(&format!("O.{points}.O")), closed);
        assert_eq!(corridor(&format!("X{points}X")), Game::from(n));
        let star = Game::nimber((n % 2) as u8);
        assert_eq!(corridor(&format!("Xo{points}O")), Game::from(n) + Game::ups(n - 1) + star);
        for stones in (2..=4).filter(|_| n >= 2) {
            let wrapped = (2..n).fold(Game::from(2 * stones - 2).tiny(), |inner, _| Game::new([Game::ZERO], [inner]));
            let inside = format!("X{}{points}O", "o".repeat(stones as usize));
            assert_eq!(corridor(&inside), Game::from(n + 2 * stones - 2) + wrapped);
        }
    }
}

#[test]
fn a_ko_is_refused_with_its_bounds() {
    for board in ["XXOO|Xo.O|XXOO", "XXXOO|X...O|X...X|XXXXX"] {
        let position = go(board).unwrap();
        let [least, most] = bounds(position.clone().into()).unwrap();
        let refusal = position.value().unwrap_err().to_string();
        assert!(least < most);
        assert!(
            ["a ko".to_owned(), format!("least {least}"), format!("most {most}")]
                .iter()
                .all(|part| refusal.contains(part))
        );
    }
}

#[test]
fn a_ko_may_not_be_retaken_at_once() {
    let mut game = Match::new(go("XXOOX.O|Xo.OX.O|XXOOXXO").unwrap().into(), Left).unwrap();
    let mut play =
        |typed| game.read_move(typed, |_| None).and_then(|chosen| game.play(&chosen).map(|()| chosen.words()));
    assert_eq!(play("c2").unwrap(), "Black C2, capturing 1 stone");
    assert_eq!(play("B2").unwrap_err().to_string(), "That retakes the ko at once. Play elsewhere first.");
    assert_eq!(play("A1").unwrap_err().to_string(), "A1 is not empty.");
    assert_eq!([play("F2").unwrap(), play("return").unwrap()], ["White F2", "Black returns a prisoner"]);
    assert_eq!(play("B2").unwrap(), "White B2, capturing 1 stone");
}

#[test]
fn a_guess_does_not_retake_the_ko() {
    let mut game = Match::new(go("XXOOX.O|Xo.OX.O|XXOOXXO").unwrap().into(), Left).unwrap();
    game.play(&game.read_move("c2", |_| None).unwrap()).unwrap();
    let hurried = game.advice_within(Duration::ZERO).unwrap().map(|advice| advice.chosen);
    for chosen in [game.guess().unwrap(), game.some_move().unwrap(), hurried] {
        assert!(game.moves().unwrap().contains(&chosen.unwrap()));
    }
}

/// Corridors of both colours, one under another.
fn corridors(random: &mut Rng, count: usize) -> Form {
    let mut rows = Vec::new();
    for _ in 0..count {
        let inside = format!("{:X>9}O", "o".repeat(random.usize(..4)) + &".".repeat(random.usize(1..5)));
        let swapped = |c| char::from(b"OXx."["XOo.".find(c).unwrap()]);
        let corridor = ["X".repeat(10), inside, "X".repeat(10)];
        let is_swapped = random.bool();
        rows.extend(corridor.map(|row| if is_swapped { row.chars().map(swapped).collect() } else { row }));
    }
    go(&rows.join("|")).unwrap().into()
}

#[test]
fn the_best_move_keeps_the_stop_of_the_whole_board() {
    let mut random = seeded();
    for case in cases(60) {
        let board = match case % 2 {
            0 => corridors(&mut random, 4),
            _ => (0..2).map(|_| Form::from(go(&random_board(&mut random, 3..=5)).unwrap())).sum(),
        };
        let Ok(sum) = HotSum::new(board) else { continue };
        let value = board.value().unwrap();
        assert_eq!(sum.chilled(), value.cool(&Dyadic::ONE));
        for player in Player::BOTH {
            assert_eq!(sum.best_score(player), value.stop(player));
            let Some(plan) = sum.plan(Strategy::Perfect, player).unwrap() else { continue };
            let after: Game =
                HotSum::at_worst_for(plan.chosen.result(), player).unwrap().values().iter().copied().sum();
            assert_eq!(after.stop(player.opponent()), value.stop(player), "{}", plan.chosen.words());
            let wins = |chosen: &cgt_games::Move| chosen.result().value().map(|value| player.likes(value, Game::ZERO));
            let mut moves = cgt_games::moves(board, player).unwrap();
            if moves.iter().all(|chosen| wins(chosen).is_ok()) {
                moves.retain(|chosen| wins(chosen) == Ok(true));
                assert_eq!(cgt_games::winning_moves(board, player).unwrap(), moves);
                assert_eq!(
                    cgt_games::winning_move(board, player).unwrap().map(|chosen| moves.contains(&chosen)),
                    moves.first().map(|_| true)
                );
            }
        }
    }
}

#[test]
fn a_board_too_large_to_add_is_played_to_its_best_score() {
    let board = corridors(&mut seeded(), 16);
    let (mut game, score) = (Match::new(board, Right).unwrap(), HotSum::new(board).unwrap().best_score(Right));
    while game.final_score().unwrap().is_none() {
        game.play(&game.plan(Strategy::Perfect).unwrap().unwrap().chosen).unwrap();
    }
    assert!(game.moves_made() >= 16);
    assert_eq!(game.final_score(), Ok(Some(score)));
}
