use cgt_core::{Error, Form, Outcome, Style, Takes};
use cgt_misere::{Extent, Quotient, misere_outcome};

use crate::plain::{impartial, impartial_games, nimber, outcome, pick, random};

fn sizes(quotient: &Quotient) -> (usize, usize) {
    (quotient.order(), quotient.p_portion(Style::Plain).len())
}

#[test]
fn the_quotient_of_a_game_gives_the_outcome_of_each_sum_of_subpositions() {
    let random = &mut random();
    for game in impartial_games(random, 1, 25) {
        let (quotient, followers) = (Quotient::of(game).unwrap(), cgt_solve::positions(game).unwrap());
        let stored: Quotient = serde_json::from_str(&serde_json::to_string(&quotient).unwrap()).unwrap();
        assert_eq!(stored.text(Style::Plain), quotient.text(Style::Plain));
        for _ in 0..20 {
            let terms: Vec<Form> = (0..random.usize(..5)).map(|_| pick(random, &followers)).collect();
            let image = quotient.image(terms.iter().copied().sum(), Style::Plain).unwrap();
            assert_eq!(quotient.p_portion(Style::Plain).contains(&image), outcome(&terms) == Outcome::Previous);
        }
    }
}

#[test]
fn many_copies_of_wild_games_are_answered_as_the_search_would() {
    let wild = impartial(&[nimber(1), nimber(2), nimber(3), nimber(2) + nimber(2)]);
    for (copies, heap) in (0..12).flat_map(|copies| (0..6).map(move |heap| (copies, heap))) {
        let sum = |copies: u64| wild.times(&copies.into()) + nimber(heap);
        let searched = cgt_misere::genus(sum(copies + 2)).unwrap().misere_nim_value().bits() == 0;
        assert_eq!(misere_outcome(sum(copies + 1_000_000_000)).unwrap() == Outcome::Previous, searched);
    }
}

#[test]
fn nim_has_the_tame_quotients() {
    let found = [0, 1, 2, 3, 4, 7, 8].map(|size| sizes(&Quotient::of(nimber(size)).unwrap()));
    assert_eq!(found, [(1, 0), (2, 1), (6, 2), (6, 2), (10, 2), (10, 2), (18, 2)]);
    let heaps = Quotient::of_heaps(&[1, 2, 3].map(nimber)).unwrap();
    assert_eq!(
        heaps.text(Style::Plain),
        "heaps up to 3\norder 6, with 2 in P\nQ = <a, b | a^2 = 1, b^3 = b>\nP = {a, b^2}\nPhi: a b ab"
    );
    assert!(heaps.image(nimber(4), Style::Plain).is_err());
}

#[test]
fn a_stored_quotient_is_solved_anew() {
    let stored = r#"{"version":1,"of":{"heaps":{"leaving":[[1,2],[1],[1,2]],"must_differ":false,"last_heap":21,"is_stopped":false}}}"#;
    let quotient =
        Quotient::of_heap_game(&Takes::new([vec![1, 2], vec![1], vec![1, 2]], false).unwrap(), None).unwrap();
    assert_eq!(serde_json::to_string(&quotient).unwrap(), stored);
    let read: Quotient = serde_json::from_str(stored).unwrap();
    assert!(matches!(read.extent(), Extent::Periodic(proof) if (proof.period, proof.first_heap) == (2, 8)));
    assert_eq!(sizes(&read), (8, 2));
    let unordered = r#"{"version":1,"of":{"games":{"pieces":[[[0]]],"games":[[0]],"labels":null}}}"#;
    assert!(serde_json::from_str::<Quotient>(unordered).is_err());
}

#[test]
fn a_quotient_that_seems_infinite_says_how_far_it_is_solved() {
    // The octal game 0.31011.
    let takes = Takes::new([vec![1, 2, 4, 5], vec![1], vec![]], false).unwrap();
    let [stopped, partial] = [None, Some(4)].map(|last_heap| Quotient::of_heap_game(&takes, last_heap).unwrap());
    assert_eq!([stopped.extent(), partial.extent()], [Extent::Stopped(4), Extent::UpTo(4)]);
    assert_eq!(stopped.pretending(Style::Plain), partial.pretending(Style::Plain));
    assert!(stopped.text(Style::Plain).starts_with("solved up to heap 4 only"));
    let stored: Quotient = serde_json::from_str(&serde_json::to_string(&stopped).unwrap()).unwrap();
    assert_eq!(stored.extent(), Extent::Stopped(4));
    let refusal = Quotient::of_heap_game(&takes, Some(5));
    assert!(matches!(refusal, Err(Error::Limit(why)) if why.contains("solved up to heap 4")));

    let game = impartial(&[nimber(0), impartial(&[nimber(0), impartial(&[nimber(2)])])]);
    assert!(matches!(Quotient::of(game), Err(Error::Limit(why)) if why.contains("solved for 4 of the 5 parts")));
}
