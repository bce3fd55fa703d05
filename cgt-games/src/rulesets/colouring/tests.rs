use cgt_core::Position as _;

use super::*;
use crate::equipment::inquiry::Value;
use crate::equipment::inquiry_tests::check_asking;
use crate::equipment::listing::joined;
use crate::testing::{check_position, refusal};

fn random_graph(random: &mut fastrand::Rng, vertices: usize) -> String {
    let (density, tinted) = (random.usize(2..=6), random.usize(..6));
    let pairs = (0..vertices).flat_map(|b| (0..b).map(move |a| format!("{a}-{b} ")));
    let edges: String = pairs.filter(|_| random.usize(..10) < density).collect();
    let mark =
        |vertex| format!("{vertex}{} ", if random.usize(..8) < tinted { [":L", ":R"][random.usize(..2)] } else { "" });
    edges + &(0..vertices).map(mark).collect::<String>()
}

#[test]
fn shortcuts_agree_with_plain_search() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..300 {
        let graph = random_graph(&mut random, round % 9);
        check_position(&col(&graph).unwrap(), col);
        check_position(&snort(&graph).unwrap(), snort);
    }
    check_position(&snort("Ann-Bo Cy").unwrap(), snort);
}

#[test]
fn every_width_of_set_agrees() {
    let mut random = fastrand::Rng::with_seed(2);
    for kind in [Kind::Col, Kind::Snort].repeat(10) {
        let position = Colouring::parse(kind, &random_graph(&mut random, 10)).unwrap();
        let wider = [solve::on_sets::<u32, Value>, solve::on_sets::<u64, Value>, solve::on_sets::<[u64; 4], Value>];
        assert_eq!(
            wider.map(|put| put(kind, &[Normal::Same(&position)], Value)),
            [(); 3].map(|()| position.value()),
            "{position}"
        );
    }
}

#[test]
fn large_graphs_have_their_known_values() {
    // Left takes the centre of a star and keeps every leaf.
    for leaves in [15, 16, 31, 32, 63, 64, 255, 256] {
        let star: String = (0..leaves).map(|leaf| format!("{leaf}-{leaves} ")).collect();
        assert_eq!(snort(&star).unwrap().value(), Ok(Game::new([leaves.into()], [(-leaves).into()])));
    }
    // A path in Col is worth 1/2 for each end that is Left's alone.
    assert_eq!(col(&(joined(0..70, "-") + " 0:L 69:L")).unwrap().value(), Ok(Game::from(1)));
    assert_eq!(col(&joined(0..20_001, " ")).unwrap().value(), Ok(Game::STAR));
    assert!(matches!(snort(&joined(0..2000, "-")).unwrap().value(), Err(Error::Limit(_))));
}

#[test]
fn errors_and_refusals_say_why() {
    let message = |text| col(text).unwrap_err().to_string();
    assert_eq!(message("0-1 01-1"), "line 1, column 5: vertex '1' cannot be its own neighbour");
    assert_eq!(message("0:L 0:R"), "line 1, column 5: vertex '0' already has a different mark");
    assert!(message("0 1 B\n").starts_with("line 1, column 5: an edge has two ends"));
    let after = snort("0-1 1-2").unwrap().play("0", Player::Left);
    assert_eq!(after.as_ref().unwrap().to_string(), "snort(\"1-2 1:L\")");
    let rule = "Only Left may play at vertex 1: Right may not play next to a blue vertex.";
    assert_eq!(refusal(after, "1", Player::Right), rule);
}

#[test]
fn asking_agrees_with_the_exhaustive_solver() {
    let mut random = fastrand::Rng::with_seed(3);
    for kind in [Kind::Col, Kind::Snort].repeat(100) {
        let position = Colouring::parse(kind, &random_graph(&mut random, 10)).unwrap();
        check_asking::<Colouring>(&Position::new(position), &mut random);
    }
}
