use std::collections::HashSet;

use cgt_core::{Form, Game, Player};

use crate::{
    HeapGame, Match, Move, Taken, best_moves, by_search, cram, daisy, domineering, king_walk, moore_nim, moves, nim,
    poker_nim, winning_moves, wythoff,
};

/// Small games of every kind of form, and sums across them.
fn small_games() -> Vec<Form> {
    let value = |game: Game| Form::from(game);
    let (one, star) = (value(Game::from(1)), value(Game::STAR));
    let terms = [
        Form::from(domineering("...|...").unwrap()),
        -Form::from(domineering("..#|...|.#.").unwrap()),
        Form::from(cram("...|..#").unwrap()),
        value(Game::nimber(3u8)),
        value(Game::DOWN),
        Form::new([one, star], [star, -one]),
        Form::new([star], [star]).ordinal_sum(one),
        Form::new([one], [-one]).times(&2.into()),
    ];
    let sums =
        terms.iter().enumerate().flat_map(|(index, &term)| terms[index..].iter().map(move |&other| term + other));
    terms.into_iter().chain(sums).collect()
}

/// Whether `player` wins by starting, by the definition.
fn wins(form: Form, player: Player) -> bool {
    static WINS: cgt_core::Memo<(Form, Player), bool> = cgt_core::Memo::new();
    WINS.get_or((form, player), || form.options(player).unwrap().into_iter().any(|to| !wins(to, player.opponent())))
}

#[test]
fn winning_and_best_moves_are_as_defined() {
    for (form, player) in small_games().into_iter().flat_map(|form| Player::BOTH.map(|player| (form, player))) {
        assert_eq!(by_search(form), form.value());
        let all = moves(form, player).unwrap();
        let value = |chosen: &Move| chosen.result().value().unwrap();
        let options: HashSet<_> = form.options(player).unwrap().iter().map(|option| option.value().unwrap()).collect();
        assert_eq!(all.iter().map(value).collect::<HashSet<_>>(), options);

        let those =
            |keep: &dyn Fn(&Move) -> bool| all.iter().filter(|chosen| keep(chosen)).cloned().collect::<Vec<_>>();
        assert_eq!(winning_moves(form, player).unwrap(), those(&|chosen| !wins(chosen.result(), player.opponent())));
        let beats = |a: Game, b: Game| a != b && player.likes(a, b);
        let is_best = |chosen: &Move| !options.iter().any(|&other| beats(other, value(chosen)));
        assert_eq!(best_moves(form, player).unwrap(), those(&is_best));
    }
}

/// Follows the advice for `computer` against every possible reply, each typed as its code.
fn check_every_line(game: &mut Match, computer: Player, seen: &mut HashSet<(Form, Player)>) {
    if !seen.insert((game.form(), game.turn())) {
        return;
    }
    let choices = if game.turn() == computer { Vec::from_iter(game.advice().unwrap()) } else { game.moves().unwrap() };
    assert_eq!(game.winner().unwrap(), choices.is_empty().then_some(computer));
    for chosen in choices {
        let before = game.form();
        assert!(game.turn() != computer || game.is_misere() || !chosen.is_stalling());
        assert_eq!(game.read_move(&chosen.code(), |_| None).unwrap(), chosen);
        game.play(&chosen).unwrap();
        check_every_line(game, computer, seen);
        game.undo();
        assert_eq!(game.form(), before);
    }
}

#[test]
fn the_computer_never_loses_a_won_game() {
    for (form, first) in small_games().into_iter().flat_map(|form| Player::BOTH.map(|player| (form, player))) {
        let winner = if wins(form, first) { first } else { first.opponent() };
        check_every_line(&mut Match::new(form, first).unwrap(), winner, &mut HashSet::new());
    }
}

#[test]
fn the_computer_wins_impartial_games_in_normal_and_misere_play() {
    let poker = |taken| Form::from(poker_nim(&[1, 2], [2, 1], taken).unwrap());
    let kayles = HeapGame::named("kayles").unwrap().position([5u8]);
    let positions = [nim([1u8, 3, 3]), moore_nim(2, [2u8, 3, 1]).unwrap(), wythoff(3u8, 5u8), king_walk(2u8, 3u8)];
    let games = positions.into_iter().chain([daisy(6u8), kayles]).map(Form::from);
    let games = games.chain([poker(Taken::Discarded), poker(Taken::Kept)]);
    let others = [Game::nimber(2u8), Game::UP].map(Form::from);
    for form in games.flat_map(|form| [form, form + others[0], form + others[1]]) {
        for mut game in [Match::new(form, Player::Left).unwrap(), Match::misere(form, Player::Right).unwrap()] {
            match game.is_won() {
                Ok(is_won) => {
                    let winner = if is_won { game.turn() } else { game.turn().opponent() };
                    check_every_line(&mut game, winner, &mut HashSet::new());
                }
                Err(error) => assert!(game.is_misere() && error.to_string().contains("earlier position")),
            }
        }
    }
}

#[test]
fn huge_impartial_positions_are_won() {
    let huge = 10u128.pow(30);
    let nim = Form::from(nim([huge, 1, 1]));
    let reply = |game: Result<Match, _>| game.unwrap().advice().unwrap().unwrap().result();
    assert_eq!(reply(Match::new(nim, Player::Left)), crate::nim([0u8, 1, 1]).into());
    assert_eq!(reply(Match::misere(nim, Player::Left)), crate::nim([1u8, 1, 1]).into());
    for position in [wythoff(huge, huge + 77), moore_nim(2, [huge, huge / 3, huge / 7, 5]).unwrap()] {
        let left = reply(Match::new(position.into(), Player::Left));
        assert_eq!(left.value(), Ok(Game::ZERO));
        assert!(Match::new(left, Player::Right).unwrap().advice().unwrap().is_some());
    }
}

#[test]
fn a_heap_too_large_to_list_is_still_played() {
    let heap = |size: u128| Form::from(Game::nimber(size));
    let huge = 10u128.pow(30);
    let advice = |form: Form| Match::new(form, Player::Left).unwrap().advice().unwrap().unwrap().result();
    assert_eq!(advice(heap(huge) + heap(5)), heap(5) + heap(5));
    assert_eq!(advice(heap(huge) + heap(huge)), heap(0) + heap(huge));
}

#[test]
fn an_illegal_move_is_refused_with_the_rule() {
    let game = Match::new(Form::from(domineering("..|..").unwrap()) + Game::UP.into(), Player::Right).unwrap();
    let refusal = |typed| game.read_move(typed, |_| None).unwrap_err().to_string();
    assert_eq!(refusal("a1"), "A move is made in one part. Start with its number, from 1 to 2, and a colon.");
    assert_eq!(
        refusal("1: b1"),
        "A horizontal domino at b1 needs two empty squares, but it would not be on the board."
    );
    assert_eq!(refusal("2: 0"), "Right must move to one of the options after the bar.");
}

#[test]
fn a_game_that_is_not_solved_in_time_gets_a_guess() {
    let advice = |side, patience| {
        let game = Match::new(crate::domineering_rectangle(side, side).unwrap().into(), Player::Left).unwrap();
        game.advice_within(patience).unwrap().unwrap()
    };
    assert_eq!(advice(11, std::time::Duration::ZERO).wins, None);
    let solved = advice(4, std::time::Duration::MAX);
    assert_eq!(solved.wins, Some(true));
    assert!(solved.chosen.result().value().unwrap() >= Game::ZERO);
}
