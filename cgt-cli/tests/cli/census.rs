use std::path::Path;

use crate::cgt;

fn census(arguments: &str) -> String {
    let run = cgt(&[&["census"], &arguments.split(' ').collect::<Vec<_>>()[..]].concat());
    assert_eq!(run.status, 0, "{}", run.stderr);
    run.stdout
}

#[test]
fn the_lists_in_the_corpus_are_those_of_a_fresh_run() {
    for (day, count) in [1, 4, 22, 1474].into_iter().enumerate() {
        let list = census(&format!("--day {day} --list"));
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../corpus/census/day-{day}.txt"));
        assert!(list.lines().eq(std::fs::read_to_string(file).unwrap().lines()), "day {day} differs");
        assert_eq!((list.lines().count(), census(&format!("--day {day} --count"))), (count, format!("{count}\n")));
    }
}

#[test]
fn days_two_and_three() {
    for day in [2, 3] {
        insta::assert_snapshot!(format!("day_{day}_list"), census(&format!("--day {day} --list --style compact")));
        insta::assert_snapshot!(format!("day_{day}_summary"), census(&format!("--day {day}")));
    }
}

#[test]
fn one_thread_lists_what_several_do() {
    assert_eq!(census("--day 3 --list --threads 1"), census("--day 3 --list --threads 4"));
}

#[test]
#[ignore = "slow"]
fn a_class_narrows_it() {
    assert_eq!(census("--day 2 --class self-negative --list"), "0\n*\n*2\n{1|-1}\n");
    let counts = |class| (0..=4).map(|day| census(&format!("--day {day} --class {class} --count"))).collect::<String>();
    assert_eq!(counts("all-small"), "1\n2\n7\n67\n534483\n");
    assert_eq!(counts("reduced"), "1\n3\n10\n61\n15845\n");
    assert_eq!(counts("numbers"), "1\n3\n7\n15\n31\n");
}

#[test]
fn json_and_csv_hold_the_same_figures() {
    let object: serde_json::Value = serde_json::from_str(&census("--day 2 --format json")).unwrap();
    let figures = &object["figures"];
    assert_eq!([&figures["values"], &figures["all_small"], &figures["temperature"]["1/2"]], [22, 7, 6]);
    let table = census("--day 2 --format csv");
    assert!(table.starts_with("values,,22\nbirthday,0,1\n") && table.contains("\ntemperature,'1/2,6\n"), "{table}");
    assert_eq!(census("--day 2 --class number --list --format csv").lines().nth(2), Some("'-1/2"));
}

#[test]
fn what_cannot_be_listed_is_refused_with_the_reason() {
    cgt(&["census", "--day", "4"]).gives("", 3).says("more than 2^86 values");
    cgt(&["census", "--day", "4", "--class", "self-negative", "--list"]).gives("", 3).says("can only be counted");
    cgt(&["census", "--day", "5", "--class", "all-small", "--count"]).gives("", 3).says("the limit is day 4");
    cgt(&["census", "--day", "2", "--class", "warm"]).gives("", 2).says("the classes are all, number");
}
