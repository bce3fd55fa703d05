//! Seeded laws against a naive solver. `CGT_SEED` picks other games, and `CGT_EFFORT` multiplies their number.

mod naive;

use cgt_core::Player::{self, Left, Right};
use cgt_core::{Budget, Form, Game, Stop};
use cgt_loopy::internal::quickest_win;
use cgt_loopy::{Graph, Loopy, NimValue, Target, nim_value, remoteness, value};
use fastrand::Rng;
use naive::Naive;

fn for_random(count: u64, mut check: impl FnMut(&mut Rng)) {
    let setting = |name| std::env::var(name).map_or(1, |text| text.parse::<u64>().unwrap());
    let mut random = Rng::with_seed(setting("CGT_SEED"));
    (0..count * setting("CGT_EFFORT")).for_each(|_| check(&mut random));
}

fn random_stopper(random: &mut Rng) -> Naive {
    std::iter::repeat_with(|| Naive::random(random))
        .find(|graph| graph.is_stopper() && graph.value().as_short().is_none())
        .unwrap()
}

fn winners(value: &Loopy) -> [Option<Player>; 2] {
    Player::BOTH.map(|first| value.winner(first).unwrap())
}

/// Bach's carousel, `a{0,{1|1,{*,{1*|1*,a}|*}}|0}`.
fn carousel() -> Naive {
    let [zero, one, star, both] =
        [Game::ZERO, Game::from(1), Game::STAR, Game::from(1) + Game::STAR].map(|game| Target::Game(game.into()));
    let node = Target::Node;
    let nodes = [
        [vec![zero, node(1)], vec![zero]],
        [vec![one], vec![one, node(2)]],
        [vec![star, node(3)], vec![star]],
        [vec![both], vec![both, node(0)]],
    ];
    Naive::of_form(Graph::new(&nodes).unwrap().form(0))
}

#[test]
fn each_side_equals_that_side_of_the_graph() {
    let mut sided = 0;
    for_random(2000, |random| {
        let graph = Naive::random(random);
        let value = graph.value();
        assert_eq!(winners(&value), graph.winners(), "{graph:?}");
        assert!(value.is_stopper() || !graph.is_stopper(), "{graph:?}");
        sided += usize::from(!value.is_stopper());
        for favoured in Player::BOTH {
            let Ok(side) = value.side(favoured) else { continue };
            let plain = Naive::of_stopper(&side);
            assert!(plain.is_stopper(), "{graph:?}");
            assert!(plain.side_is_at_least(&graph, favoured) && graph.side_is_at_least(&plain, favoured), "{graph:?}");
            assert_eq!(plain.value(), side, "{graph:?}");
        }
    });
    assert!(sided > 100);
}

#[test]
fn simplifying_keeps_the_outcome_of_every_sum() {
    for_random(1500, |random| {
        let (g, h) = (Naive::random(random), Naive::random(random));
        let (plain, sum) = (g.plus(&h), g.value().plus(&h.value()).unwrap());
        assert_eq!(winners(&sum), plain.winners(), "{g:?} {h:?}");
        assert!(sum.equals(&plain.value()).unwrap(), "{g:?} {h:?}");
        assert_eq!(-g.value(), g.negative().value());
    });
}

#[test]
fn the_order_is_that_of_the_definition_and_equal_stoppers_get_one_form() {
    let mut equal = 0;
    for_random(3000, |random| {
        let (g, h) = (Naive::random(random), Naive::random(random));
        let (forwards, backwards) = (g.is_at_least(&h), h.is_at_least(&g));
        assert_eq!(g.value().is_at_least(&h.value()), Ok(forwards), "{g:?} {h:?}");
        assert_eq!(g.value().equals(&h.value()), Ok(forwards && backwards), "{g:?} {h:?}");
        equal += usize::from(forwards && backwards);
    });
    assert!(equal > 10);
}

#[test]
fn a_stopper_has_one_form_however_it_is_reached() {
    for_random(500, |random| {
        let g = random_stopper(random).value();
        let short = Loopy::from([Game::UP, Game::nimber(2u8), Game::from(3).tiny(), Game::from(-2)][random.usize(..4)]);
        assert_eq!(g.plus(&short).unwrap().plus(&-&short).unwrap(), g);
        assert_eq!(Naive::of_stopper(&g).plus(&Naive::of_stopper(&short)).value(), g.plus(&short).unwrap());
        assert_eq!(Loopy::new(&g.options(Left).unwrap(), &g.options(Right).unwrap()).unwrap(), g);
    });
}

#[test]
fn a_game_with_no_stopper_sides_stays_exact() {
    let plain = carousel();
    let exact = plain.value();
    assert!(!exact.is_stopper_sided() && exact.side(Left).is_err());
    for_random(60, |random| {
        let other = Naive::random(random);
        let sum = exact.plus(&other.value()).unwrap();
        assert_eq!(winners(&sum), plain.plus(&other).winners(), "{other:?}");
        assert_eq!(exact.is_at_least(&other.value()), Ok(plain.is_at_least(&other)), "{other:?}");
        assert_eq!(other.value().is_at_least(&exact), Ok(other.is_at_least(&plain)), "{other:?}");
        let stored: Loopy = serde_json::from_str(&serde_json::to_string(&sum).unwrap()).unwrap();
        assert!(stored.equals(&sum).unwrap());
    });
}

#[test]
fn stored_values_read_back_and_short_ones_keep_their_format() {
    for_random(500, |random| {
        let value = Naive::random(random).value();
        let json = serde_json::to_string(&value).unwrap();
        assert_eq!(serde_json::from_str::<Loopy>(&json).unwrap(), value);
        assert_eq!(serde_json::from_str::<Game>(&json).ok(), value.as_short());
    });
    let over = r#"{"version":2,"short":[{"version":1,"nodes":[],"value":{"closed":["0","0","0"]}}],"nodes":[{"left":[{"short":0}],"right":[{"node":0}]}],"onside":{"node":0},"offside":{"node":0}}"#;
    assert_eq!(serde_json::to_string(&Loopy::over()).unwrap(), over);
    for (from, to, message) in
        [("\"right\":[{\"node\":0", "\"right\":[{\"node\":7", "node 7"), ("\"version\":2", "\"version\":3", "format 3")]
    {
        let error = serde_json::from_str::<Loopy>(&over.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn smiths_rule_gives_the_outcome_beside_every_heap() {
    for_random(500, |random| {
        let count = random.usize(2..9);
        let mut node = |_| (0..random.usize(..4)).map(|_| random.usize(..count)).collect::<Vec<_>>();
        let graph = Naive((0..count).map(&mut node).map(|options| [options.clone(), options]).collect());
        let found = nim_value(graph.form()).unwrap();
        for heap in 0..5u8 {
            let expected = match &found {
                NimValue::Finite(own) => Some(if *own == heap.into() { Right } else { Left }),
                NimValue::Infinite(exits) => exits.contains(&heap.into()).then_some(Left),
            };
            assert_eq!(graph.plus(&Naive::of_form(Game::nimber(heap).into())).winners()[Left], expected, "{graph:?}");
        }
    });
}

#[test]
fn the_winner_gets_to_the_end_whatever_the_loser_does() {
    for_random(400, |random| {
        let graph = Naive::random(random);
        assert_eq!(remoteness(graph.form(), Left), Ok(graph.ending(Left).map(|(_, moves)| moves)));
        let mut terms = [graph.form(), Naive::random(random).form(), Game::nimber(random.u8(..3)).into()];
        let is_won = value(terms.into_iter().sum()).unwrap().winner(Left) == Ok(Some(Left));
        assert_eq!(quickest_win(&terms, Left).unwrap().is_some(), is_won);
        let has_ended = (0..200).any(|_| {
            let Some((place, option)) = quickest_win(&terms, Left).unwrap() else { return false };
            terms[place] = option;
            let replies = |place: usize| terms[place].options(Right).unwrap().into_iter().map(move |to| (place, to));
            let reply = random.choice((0..3).flat_map(replies).collect::<Vec<(usize, Form)>>());
            reply.map(|(place, option)| terms[place] = option).is_none()
        });
        assert_eq!(has_ended, is_won);
    });
}

#[test]
fn a_strategy_exists_just_when_the_comparison_holds() {
    for_random(300, |random| {
        let (g, h) = (random_stopper(random).value(), random_stopper(random).value());
        let strategy = g.strategy_against(&h, Left, Right).unwrap();
        assert_eq!(Ok(strategy.is_some()), g.is_at_least(&h));
        assert!(strategy.into_iter().flatten().all(|reply| reply.to[0].is_at_least(&reply.to[1]).unwrap()));
    });
}

/// The twin is infinitely close to the stopper, so their sums with a short game have the same stops.
#[test]
fn a_stopper_has_the_stops_of_its_thermal_twin() {
    let mut hot = 0;
    for_random(300, |random| {
        let g = random_stopper(random).value();
        let Ok(twin) = g.thermal_twin() else {
            let is_infinite = |follower: &Loopy| [Loopy::on(), -Loopy::on()].contains(follower);
            return assert!(g.followers().unwrap().iter().any(is_infinite), "{g}");
        };
        hot += usize::from(twin.is_hot());
        for player in Player::BOTH {
            assert_eq!(g.strong_stop(player).unwrap(), Game::from(twin.stop(player)).into(), "{g}");
            let switch = Game::new([Game::from(1)], [Game::ZERO]);
            let stop = g.plus(&switch.into()).unwrap().strong_stop(player).unwrap().as_short();
            if let Some(stop) = stop {
                assert_eq!(stop.stop(player), (twin + switch).stop(player), "{g}");
            }
        }
    });
    assert!(hot > 10);
}

#[test]
fn large_numbers_cost_nothing_and_large_games_are_refused() {
    let huge = Game::from(1).times(&(num_bigint::BigInt::from(1) << 100));
    let graph = Graph::new(&[[vec![Target::Game(huge.into())], vec![Target::Node(0)]]]).unwrap();
    assert_eq!(value(graph.form(0)), Loopy::over().plus(&huge.into()));
    assert_eq!(Loopy::over().times(&(num_bigint::BigInt::from(1) << 100)), Ok(Loopy::over()));
    let ring = Naive(
        (0..2000)
            .map(|node| [0, 1].map(|mover| Vec::from_iter((node % 2 == mover).then_some((node + 1) % 2000))))
            .collect(),
    );
    assert!(matches!(value(ring.form()), Err(cgt_core::Error::Limit(_))));
    assert!(matches!(Loopy::over().plus(&Game::nimber(1u32 << 20).into()), Err(cgt_core::Error::Limit(_))));
    assert_eq!(Budget::new().interrupt(|| true).run(|| Loopy::upon().times(&500.into())), Err(Stop::Interrupted));
    assert_eq!(Loopy::upon().times(&128.into()).unwrap().followers().unwrap().len(), 129);
}
