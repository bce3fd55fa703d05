//! What is stored: it is used again, and what was stored by earlier releases still opens.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use cgt_core::{Budget, Form};
use cgt_search::{Family, Merge, Results, Search, Shard};
use tempfile::tempdir;

use crate::{results, run, searched};

/// A search in End-Nim on the digits of each text, and how many positions it has read.
fn counting(family: Family, condition: &str) -> (Search, Arc<AtomicUsize>) {
    let count = Arc::new(AtomicUsize::new(0));
    let shared = Arc::clone(&count);
    let read = move |text: &str| {
        shared.fetch_add(1, Relaxed);
        Ok(Form::from(cgt_games::end_nim(text.chars().filter_map(|letter| letter.to_digit(10)))))
    };
    (Search::new("digits", family, condition).with_reader(read), count)
}

fn rows(length: u32, alphabet: &str) -> Family {
    Family::Rows { length, alphabet: Some(alphabet.into()) }
}

fn listed(lines: &str) -> Family {
    Family::Listed { positions: lines.split(',').map(String::from).collect() }
}

#[test]
fn only_new_positions_are_solved() {
    let heaps = |heap, length| Family::Heaps { heap, length };
    let steps = [
        (rows(3, "12"), rows(4, "12"), 16),
        (rows(4, "12"), rows(3, "12"), 0),
        (rows(2, "12"), rows(2, "321"), 12 - 6),
        (heaps(2, Some(2)), heaps(2, Some(3)), 8),
        (heaps(2, Some(2)), heaps(3, Some(2)), 12 - 6),
        (heaps(3, None), heaps(3, Some(1)), 3),
        (heaps(3, None), heaps(5, None), 2),
        (heaps(2, None), rows(1, "12"), 2),
        // Every line is checked, and then the new one is solved.
        (listed("12,,21"), listed("21,33,12"), 3 + 1),
    ];
    for (old, new, read) in steps {
        let earlier = searched(&counting(old, "false").0);
        let (search, count) = counting(new.clone(), "not is_nimber(g)");
        let reused = results(&searched(&search.clone().reusing(earlier.path())));
        assert_eq!(count.load(Relaxed), read, "{new:?}");
        let fresh = results(&searched(&search));
        assert_eq!((reused.matches(), reused.summaries()), (fresh.matches(), fresh.summaries()), "{new:?}");
    }
}

#[test]
fn a_filter_needs_only_the_directory() {
    for family in [rows(3, "123"), listed("12,,21,3")] {
        let earlier = searched(&counting(family.clone(), "false").0);
        let filter = |condition| Merge::new(&[earlier.path()]).filtered(condition, &Budget::new());
        let fresh = results(&searched(&counting(family, "not is_nimber(g)").0));
        assert!(!fresh.matches().is_empty());
        assert_eq!(filter("not is_nimber(g)").unwrap().matches(), fresh.matches());
        assert!(filter("is_impartial(g)").err().unwrap().message().contains("not in the language"));
    }
}

#[test]
fn a_position_is_read_again_only_if_its_value_passes_and_is_not_enough() {
    let passing = results(&searched(&counting(rows(3, "12"), "g == *2").0)).matches().len();
    assert!((1..14).contains(&passing));
    for (condition, again) in
        [("g == *2", 0), ("g == *2 and count(p) == 1", 0), ("g == *2 and is_impartial(g)", passing)]
    {
        let (search, count) = counting(rows(3, "12"), condition);
        searched(&search);
        assert_eq!(count.load(Relaxed), 14 + again, "{condition}");
    }
}

/// Never regenerate the fixtures: they stand for the directories that users already have.
#[test]
fn a_search_that_began_by_testing_values_goes_on_so() {
    let (directory, journal) = (tempdir().unwrap(), "shard-0-of-2.journal");
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1-values");
    std::fs::copy(fixture.join(journal), directory.path().join(journal)).unwrap();
    let notes = Arc::new(Mutex::new(String::new()));
    let heard = Arc::clone(&notes);
    let search = Search::new("kayles", Family::Heaps { heap: 12, length: None }, "not is_tame(g)");
    run(&search.with_notes(move |note| heard.lock().unwrap().push_str(note)), Shard::new(1, 2).unwrap(), &directory);
    assert!(notes.lock().unwrap().contains("sees only values"));
    assert_eq!(results(&directory).matches(), []);
    let filtered = Merge::new(&[directory.path()]).filtered("not is_tame(g)", &Budget::new()).unwrap();
    let heaps = |results: &Results| Vec::from_iter(results.matches().iter().map(|found| found.position.clone()));
    assert_eq!(heaps(&filtered), ["5", "9", "11", "12"]);
}
