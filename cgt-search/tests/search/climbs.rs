//! Climbs.

use cgt_core::Dyadic;
use cgt_eval::Session;
use cgt_search::{Climb, Family, Found, Search, Shard};
use tempfile::tempdir;

use crate::{results, run, searched};

fn hottest(steps: u64, starts: &[&str]) -> Climb {
    let mut climb = Climb::new("temperature(g)");
    (climb.steps, climb.climbers, climb.starts) = (steps, 3, starts.iter().map(|&start| start.into()).collect());
    climb
}

fn best(ruleset: &str, family: Family, climb: Climb) -> Vec<Found> {
    results(&searched(&Search::new(ruleset, family, "true").with_climb(climb))).matches().to_vec()
}

#[test]
fn a_climb_reaches_what_a_sweep_finds() {
    let families = [
        ("domineering", Family::Regions { cells: 8 }),
        ("toads_and_frogs", Family::Rows { length: 6, alphabet: None }),
        ("end_nim", Family::Heaps { heap: 3, length: Some(3) }),
    ];
    for (ruleset, family) in families {
        let swept = results(&searched(&Search::new(ruleset, family.clone(), "false"))).summaries();
        let heights = |found: &Found| (found.size, found.temperature.clone());
        let swept: Vec<(_, Dyadic)> = swept.iter().map(|size| heights(&size.hottest[0])).collect();
        assert_eq!(Vec::from_iter(best(ruleset, family, hottest(800, &[])).iter().map(heights)), swept, "{ruleset}");
    }
}

#[test]
fn every_best_position_has_its_value_and_score_in_every_space() {
    let listed = |start: &str| Family::Listed { positions: vec![start.into()] };
    let spaces = [
        ("amazons", Family::Regions { cells: 5 }, vec![], 5),
        ("clobber", Family::Board { rows: 2, columns: 3, alphabet: None }, vec!["XO"], 6),
        ("col", Family::Graphs { vertices: 5 }, vec!["a-b b-c a:L"], 5),
        ("hackenbush", Family::Graphs { vertices: 4 }, vec!["BR"], 4),
        ("hackenbush", listed("0-5:B 5-7:R 0-7:G"), vec![], 3),
        ("hackenbush", listed("BRRB"), vec![], 4),
        ("snort", listed("Bg"), vec![], 3),
        ("domineering", listed("..#|..."), vec![], 6),
    ];
    for (ruleset, family, starts, largest) in spaces {
        let best = best(ruleset, family, hottest(150, &starts));
        assert!(best.len() > 1 && best.last().unwrap().size == Some(largest), "{ruleset}: {best:?}");
        for Found { position, value, score, .. } in best {
            let (game, score) = (format!("{ruleset}(\"{position}\")"), score.unwrap());
            Session::new().eval(&format!("assert {game} == {value} and temperature({game}) == {score}")).unwrap();
        }
    }
}

#[test]
fn the_result_depends_on_the_seed_but_not_on_stops_or_shards() {
    let search = |steps, seed| {
        let mut climb = hottest(steps, &[]);
        climb.seed = seed;
        Search::new("domineering", Family::Regions { cells: 10 }, "true").with_climb(climb)
    };
    let (whole, pieces) = (results(&searched(&search(60, 1))), tempdir().unwrap());
    for (steps, shard) in [(7, 0), (60, 1), (31, 0), (60, 0)] {
        run(&search(steps, 1), Shard::new(shard, 2).unwrap(), &pieces);
    }
    assert_eq!((results(&pieces).matches(), results(&pieces).steps()), (whole.matches(), Some(180)));
    assert_ne!(results(&searched(&search(60, 2))).matches(), whole.matches());
}

#[test]
fn only_what_meets_the_condition_is_scored() {
    let mut climb = Climb::new("grundy(g)");
    climb.steps = 100;
    let search = Search::new("domineering", Family::Regions { cells: 4 }, "is_nimber(g)").with_climb(climb);
    let best = results(&searched(&search));
    let scores = best.matches().iter().map(|found| format!("{}: {}", found.size.unwrap(), found.value));
    assert_eq!(Vec::from_iter(scores), ["1: 0", "3: *", "4: *"]);
}

#[test]
fn a_start_of_digits_is_a_heap_only_if_the_ruleset_refuses_it_as_text() {
    let positions = |ruleset, start: &str| {
        let best = best(ruleset, Family::Listed { positions: vec![start.into()] }, hottest(30, &[]));
        Vec::from_iter(best.into_iter().map(|found| found.position))
    };
    let rows = positions("turning(\"1-2\", p)", "0010");
    assert!(rows.iter().any(|row| row.len() == 4) && rows.concat().chars().all(|coin| "01".contains(coin)), "{rows:?}");
    assert!(positions("end_nim", "10")[0].starts_with('['));
}
