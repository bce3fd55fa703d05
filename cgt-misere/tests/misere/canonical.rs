use std::sync::{Arc, Mutex};

use cgt_core::{Budget, Form, Outcome, Stop, Style};
use cgt_misere::Misere;

use crate::plain::{impartial, impartial_games, nimber, outcome, pick, random};

fn value(form: Form) -> Misere {
    Misere::of(form).unwrap()
}

fn read(text: &str) -> Misere {
    text.parse().unwrap()
}

#[test]
fn a_value_plays_as_its_game_does_and_a_discriminator_tells_two_apart() {
    let random = &mut random();
    let games = impartial_games(random, 3, 25);
    for _ in 0..300 {
        let [g, h, x] = [(); 3].map(|()| pick(random, &games));
        assert_eq!(outcome(&[g, x]), outcome(&[value(g).into(), x]));
        assert_eq!((value(g) + value(h)).outcome(), outcome(&[g, h]));
        assert_eq!(outcome(&[g, value(g).mate().into()]), Outcome::Previous);
        let beside = |witness: Misere| [g, h].map(|game| outcome(&[game, witness.into()]));
        match value(g).discriminator(value(h)) {
            Some(witness) => assert_eq!(beside(witness), [Outcome::Previous, Outcome::Next]),
            None => assert_eq!(outcome(&[g, x]), outcome(&[h, x])),
        }
        let linked = value(g).link(value(h)).map_or_else(|| beside(value(x)), beside) == [Outcome::Previous; 2];
        assert_eq!(linked, value(g).is_linked(value(h)));
    }
}

#[test]
fn a_sum_is_the_game_of_its_moves_and_a_difference_undoes_it() {
    let random = &mut random();
    let games: Vec<Misere> = impartial_games(random, 2, 20).into_iter().map(value).collect();
    for _ in 0..200 {
        let [g, h, k] = [(); 3].map(|()| pick(random, &games));
        let moves = g.options().into_iter().map(|to| to + h).chain(h.options().into_iter().map(|to| g + to));
        assert_eq!(g + h, Misere::new(moves));
        assert_eq!((g + h) + k, g + (h + k));
        assert_eq!((g + h).minus(h), Some(g));
        assert_eq!(g.is_even(), g.birthday() < (g + Misere::STAR).birthday());
        let even = if h.is_even() { h } else { h + Misere::STAR };
        let is_proper = ![g, h].iter().any(|term| term.birthday() <= 1);
        assert_eq!((g + h).parts().contains(&even), is_proper);
        for primes in (g + h).prime_partitions() {
            assert!(primes.iter().all(|prime| prime.is_prime()));
            assert!([g + h, g + h + Misere::STAR].contains(&primes.into_iter().sum()));
        }
    }
    assert_eq!(read("*[4[2#]]").prime_partitions().len(), 2);
    assert_eq!(read("*[4]").minus(read("*[2]")), None);
}

#[test]
fn the_days_are_as_published_and_in_order() {
    let days = [0, 1, 2, 3, 4].map(|day| Misere::born_by(day).unwrap());
    assert_eq!(days.each_ref().map(Vec::len), [1, 2, 3, 5, 22]);
    assert_eq!(days.each_ref().map(|day| day.iter().filter(|game| game.is_even()).count()), [1, 1, 2, 3, 19]);
    assert!(days[4].is_sorted_by(|a, b| a < b));
    assert_eq!(days[4].iter().filter(|game| game.is_introverted()).count(), 2);
    assert!(Misere::born_by(6).is_err());
}

#[test]
fn the_notation_is_that_of_the_books() {
    let [one, two, three] = [1, 2, 3].map(nimber);
    let above = |form| impartial(&[form]);
    let cases = [
        (above(two), "*[2#]"),
        (two + two, "*[2[2]]"),
        (above(above(two) + two), "*[2[#2#]]"),
        (impartial(&[one, two, three, two + two]), "*[2[2]321]"),
        (impartial(&[nimber(12), two]), "*[<12>2]"),
        (above(two) + one, "*[2[#1]]"),
    ];
    for (form, text) in cases {
        assert_eq!((value(form).to_string().as_str(), read(text)), (text, value(form)));
    }
    assert_eq!(read("*[2#]").minus(read("*[2]")).unwrap().to_string(), "*[2[#-2]]");
    assert_eq!([read("*[2+]"), read("*[2_+]"), read("*[2_2 3 2 1]")], ["*[2#]", "*[2#]", "*[2[2]321]"].map(read));
    for wrong in ["*[]", "*[2_23]", "*[(2)]", "*[2[]]", "*[4[-2]]", "*[g1]", "*[(32]", "*[<99999>]", "*[2]x", "2"] {
        assert!(wrong.parse::<Misere>().is_err(), "{wrong}");
    }
}

#[test]
fn digits_that_may_be_one_number_are_refused() {
    let spellings = ["N", "N#", "N,2", "4,N", "(N)3", "2[N]", "2_{N}", "2[-N]", "g1=N; g1#"];
    for (spelling, number) in spellings.into_iter().flat_map(|spelling| [(spelling, "10"), (spelling, "12")]) {
        let text = format!("*[{}]", spelling.replace('N', number));
        let error = text.parse::<Misere>().unwrap_err().to_string();
        assert!(error.contains(&format!("write <{number}> for a heap")), "{text}: {error}");
    }
    assert_eq!([read("*[2##10]"), read("*[2[22]]")], [read("*[2##,1,0]"), read("*[2[2][2]]")]);
}

#[test]
fn what_is_written_or_stored_reads_back() {
    let random = &mut random();
    let mut games: Vec<Misere> = impartial_games(random, 3, 20).into_iter().map(value).collect();
    games.extend(Vec::from_iter((0..30).map(|_| pick(random, &games[..30]) + pick(random, &games[..30]))));
    // Each level doubles the notation, until subgames are named.
    let doubled = (0..40)
        .fold([read("*[2#]"), read("*[4]")], |[a, b], _| [Misere::new([a, b]), Misere::new([a, b, read("*[5]")])]);
    assert!(doubled[0].to_string().starts_with("*[g1="));
    for game in games.into_iter().chain(doubled) {
        assert_eq!([Style::Plain, Style::Latex].map(|style| read(&game.text(style))), [game; 2]);
        assert_eq!(serde_json::from_str::<Misere>(&serde_json::to_string(&game).unwrap()).unwrap(), game);
    }
    let stored = r#"{"version":1,"nodes":[[],[0],[0,1],[2]]}"#;
    assert_eq!(serde_json::to_string(&read("*[2#]")).unwrap(), stored);
    for wrong in [stored.replace(":1", ":2"), stored.replace("[2]", "[3]")] {
        assert!(serde_json::from_str::<Misere>(&wrong).is_err());
    }
}

#[test]
fn a_stop_leaves_the_values_usable() {
    let before = read("*[(62)#5]");
    let many = || std::iter::repeat_n(before, 1000).sum::<Misere>();
    let asked = std::sync::atomic::AtomicU32::new(0);
    let budget = Budget::new().interrupt(move || asked.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > 200);
    assert_eq!(budget.run(many), Err(Stop::Interrupted));
    assert_eq!((before + before + Misere::STAR).minus(before + Misere::STAR), Some(before));
}

#[test]
fn day_5_has_the_published_count_and_its_values_are_like_any_others() {
    let (early, day) = (Misere::born_by(4).unwrap(), Misere::born_by(5).unwrap());
    assert_eq!((day.len(), &day[..22]), (4_171_780, &early[..]));
    let odd = Vec::from_iter(early.iter().map(|&game| game + Misere::STAR).filter(|game| !game.is_even()));
    assert_eq!(odd.len(), 19);
    let random = &mut random();
    for place in (0..100).map(|_| random.usize(23..day.len())) {
        let (game, options) = (day[place], day[place].options());
        let played = impartial(&Vec::from_iter(options.iter().map(|&option| option.into())));
        assert_eq!((game.birthday(), game.outcome(), value(played)), (5, outcome(&[played]), game));
        assert_eq!((game + Misere::STAR + Misere::STAR, game.is_even()), (game, !odd.contains(&game)));
        assert!(day[place - 1] < game);
    }
}

#[test]
fn a_budget_may_make_values_of_its_own_and_keeps_them_when_it_cancels() {
    let made = Arc::new(Mutex::new(vec![read("*[(73)#4]")]));
    let chain = Arc::clone(&made);
    let budget = Budget::new().interrupt(move || {
        let mut chain = chain.lock().unwrap();
        let next = Misere::new([chain[chain.len() - 1]]);
        chain.push(next);
        chain.len() > 50
    });
    let term = read("*[(72)#5]");
    assert_eq!(budget.run(|| std::iter::repeat_n(term, 1000).sum::<Misere>()), Err(Stop::Interrupted));
    assert!(made.lock().unwrap().windows(2).all(|pair| pair[1].options() == [pair[0]]));
}
