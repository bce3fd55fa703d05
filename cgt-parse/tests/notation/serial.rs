//! Values through serde.

use cgt_core::Game;
use cgt_parse::game;

use crate::styles::{day_3, doubling, random_values};

/// Files in this format exist, so it must be read, and written, like this for ever.
const VERSION_1: &str = include_str!("value-v1.json");

fn read(json: &str) -> Result<Game, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}

#[test]
fn version_1_is_read_and_written() {
    let value = game("{{5|3}|{1|-1}||-36893488147419103233/2v3*2}").unwrap();
    assert_eq!(read(VERSION_1), Ok(value));
    assert_eq!(serde_json::to_string(&value).unwrap(), VERSION_1.split_whitespace().collect::<String>());
}

#[test]
fn values_come_back_the_same() {
    let large = [doubling(50, true), Game::up_power_sum(100_000).unwrap()];
    for value in day_3().into_iter().chain(random_values()).chain(large) {
        assert_eq!(read(&serde_json::to_string(&value).unwrap()), Ok(value));
    }
}

#[test]
fn a_stored_form_is_made_canonical() {
    let json = r#"{"version": 1, "value": {"node": [1, "2/4"]}, "nodes": [
        {"left": [], "right": []},
        {"left": [{"node": [0, "0"]}, {"closed": ["0", "0", "1"]}], "right": [{"closed": ["0", "0", "1"]}]}]}"#;
    assert_eq!(read(json), Ok(game("1/2^").unwrap()));
}

#[test]
fn damage_is_reported() {
    for (good, bad, complaint) in [
        (r#""version": 1"#, r#""version": 2, "new": 0"#, "format 2"),
        (r#"[2, "1"]"#, r#"[9, "1"]"#, "node 9"),
        (r#"[0, "2"]"#, r#"[1, "2"]"#, "node 1"),
        (r#""-2""#, r#""1/3""#, "power of 2"),
        (r#""-2""#, r#""1/0""#, "power of 2"),
        (r#""-2""#, r#""1/-2""#, "power of 2"),
        (r#""-2""#, r#""1_0""#, "power of 2"),
        (r#""-2""#, r#""""#, "power of 2"),
        (r#""-3", "2""#, r#""-3", "-2""#, "no sign"),
        (r#""left""#, r#""lift""#, "unknown field"),
    ] {
        let json = VERSION_1.replacen(good, bad, 1);
        assert!(read(&json).is_err_and(|error| error.contains(complaint)), "{bad}");
    }
}
