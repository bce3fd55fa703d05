use std::cmp::Ordering;

use cgt_core::{Form, Game, Outcome, Player, Style};
use cgt_misere::{SimplestForm, Universe};
use fastrand::Rng;

use crate::plain::{outcome, pick, random, wins};

fn games_of(universe: Universe, random: &mut Rng, days: usize) -> Vec<Form> {
    let mut games = vec![Form::from(Game::ZERO)];
    for _ in 0..days {
        let below = games.clone();
        for _ in 0..60 {
            let [left, right] = [(); 2].map(|()| Vec::from_iter((0..random.usize(..3)).map(|_| pick(random, &below))));
            let game = Form::new(left, right);
            games.extend((universe.contains(game).unwrap() && !games.contains(&game)).then_some(game));
        }
    }
    games
}

fn is_as_good(g: Form, h: Form, x: Form) -> bool {
    wins(&[g, x], Player::Left) >= wins(&[h, x], Player::Left)
        && wins(&[g, x], Player::Right) <= wins(&[h, x], Player::Right)
}

#[test]
fn a_comparison_survives_random_games_or_has_a_witness_that_plays_out() {
    let random = &mut random();
    for universe in Universe::EVERY {
        let games = games_of(universe, random, 4);
        for _ in 0..400 {
            let g = pick(random, &games);
            // A game that differs by one option is often comparable.
            let mut sides = Player::BOTH.map(|player| g.options(player).unwrap());
            sides[random.usize(..2)].push(pick(random, &games));
            let near =
                Some(Form::new(sides[0].clone(), sides[1].clone())).filter(|&near| universe.contains(near).unwrap());
            let h = near.filter(|_| random.u8(..4) > 0).unwrap_or_else(|| pick(random, &games));
            let [high, low] = [g, h].map(|form| SimplestForm::of(form, universe).unwrap());
            let order = high.compare(&low).unwrap();
            assert_eq!(order == Some(Ordering::Equal), high == low, "simplest forms are unique");
            let Some(witness) = high.witness(&low).unwrap() else {
                assert!(order.is_some_and(Ordering::is_ge));
                assert!((0..25).all(|_| is_as_good(g, h, pick(random, &games))));
                continue;
            };
            assert!(universe.contains(witness.game).unwrap());
            assert_eq!([g, h].map(|game| outcome(&[game, witness.game])), witness.outcomes);
            assert_eq!(witness.outcomes.map(|outcome| outcome.winner(witness.first)), [Player::Right, Player::Left]);
        }
    }
}

#[test]
fn simplest_forms_add_and_read_back_as_their_games_do() {
    fn spelt_out(form: Form) -> Form {
        let [left, right] = Player::BOTH.map(|player| form.options(player).unwrap().into_iter().map(spelt_out));
        Form::new(left, right)
    }
    let random = &mut random();
    for universe in Universe::EVERY {
        let (games, of) = (games_of(universe, random, 3), |form| SimplestForm::of(form, universe).unwrap());
        for _ in 0..100 {
            let [g, h] = [(); 2].map(|()| pick(random, &games));
            let sum = of(g).plus(&of(h)).unwrap();
            assert_eq!(sum, of(spelt_out(g + h)));
            assert_eq!(sum.outcome(), outcome(&[g, h]));
            assert_eq!(of(g).conjugate(), of(-g));
            assert_eq!(of(sum.form().unwrap()), sum);
            assert_eq!(serde_json::from_str::<SimplestForm>(&serde_json::to_string(&sum).unwrap()).unwrap(), sum);
        }
    }
}

#[test]
fn day_2_is_as_published() {
    let figures = Universe::EVERY.map(|universe| {
        let day = SimplestForm::born_by(2, universe).unwrap();
        let count = |test: fn(&SimplestForm) -> bool| day.iter().filter(|game| test(game)).count();
        let pairs = SimplestForm::count_ordered_pairs(&day, universe).unwrap() as usize;
        [day.len(), count(|game| game.outcome() == Outcome::Next), count(SimplestForm::is_invertible), pairs]
    });
    assert_eq!(figures, [[9, 4, 8, 16], [196, 109, 46, 3104], [220, 133, 52, 4079], [256, 169, 1, 4235]]);
    assert_eq!([0, 1, 2, 3, 4].map(|day| SimplestForm::dead_ends(day).unwrap().len()), [1, 2, 4, 10, 52]);
}

#[test]
fn a_tombstone_is_written_and_stored() {
    let [zero, star] = [Game::ZERO, Game::STAR].map(Form::from);
    let form = SimplestForm::of(Form::new([star], [zero, star]), Universe::DeadEnding).unwrap();
    assert_eq!(form.text(Style::Plain, 100).unwrap(), r#"misere({*|0,tombstone()}, "dead-ending")"#);
    let stored = r#"{"version":1,"universe":"dead-ending","nodes":[{"left":[],"right":[],"tombstones":[]},{"left":[0],"right":[0],"tombstones":[]},{"left":[1],"right":[0],"tombstones":["right"]}]}"#;
    assert_eq!(serde_json::to_string(&form).unwrap(), stored);
}

#[test]
fn a_game_from_outside_is_refused_with_the_subposition_at_fault() {
    let [zero, star] = [Game::ZERO, Game::STAR].map(Form::from);
    let blocked = Form::new([], [star]);
    let open = Form::new([], [Form::new([star], [star])]);
    let belongs = |form| Universe::EVERY.map(|universe| universe.contains(form).unwrap());
    assert_eq!([belongs(blocked), belongs(open)], [[false, false, true, true], [false, false, false, true]]);
    let error = SimplestForm::of(Form::new([blocked], [zero]), Universe::DeadEnding).unwrap_err();
    assert!(error.to_string().contains("in {|*}, Left has no move"), "{error}");
}
