//! The table of jobs: what we run, what it is timed against, how its answer is checked, and its goals.

use num_bigint::BigInt;

use Check::{AgreesWithRival, Holds, Lines, SelfChecking};
use Goal::{Faster, Gigabytes, HalfTheMemory, Seconds, Units};

/// The peer's time for this job is "the unit", which makes goals independent of the machine.
pub const UNIT: &str = "domineering-4x7";
/// The jobs of this group have a goal for the geometric mean of their speed-ups, too.
pub const MEAN_GOAL: (&str, f64) = ("rulesets", 60.0);
/// Jobs in these groups run only when they or their group are named.
pub const ON_REQUEST: [&str; 2] = ["slow", "trial"];

const TOADS: &str = r#"["T. -> .T", "TF. -> .FT"], [".F -> F.", ".TF -> FT."]"#;
/// Domineering as a function, with the helpers for boards.
const TILES: &str = r#"ruleset mine(b) = let parts = regions(b) in if parts != [b] then sum(map(parts, mine)) else
    let least = least_reflection(b) in if b != least then mine(least) else
    {map(rewrites(b, ".|. -> #|#"), mine) | map(rewrites(b, ".. -> ##"), mine)}"#;

pub struct Job {
    pub name: &'static str,
    pub group: &'static str,
    /// The arguments of our binary.
    pub arguments: Vec<String>,
    pub rival: Option<Rival>,
    pub check: Check,
    pub goals: Vec<Goal>,
}

/// What a job is timed against.
pub enum Rival {
    Peer {
        ruleset: &'static str,
        position: String,
    },
    /// Our own binary, on one thread.
    OneThread,
    /// The plain loop for 0.007, up to this heap.
    QuadraticLoop(u32),
}

pub enum Check {
    /// Our binary finds the two outputs equal as values.
    AgreesWithRival,
    /// This condition is true when `g` is the output.
    Holds(String),
    /// The output is this many different lines.
    Lines(usize),
    /// The command compares several methods itself, and fails if they differ.
    SelfChecking,
}

#[derive(Clone, Copy)]
pub enum Goal {
    /// At least this many times as fast as the rival.
    Faster(f64),
    /// Under half of the rival's peak memory.
    HalfTheMemory,
    Seconds(f64),
    /// Under this fraction of the unit.
    Units(u32, u32),
    Gigabytes(f64),
}

pub fn all() -> Vec<Job> {
    let ahead = [Faster(15.0)];
    let big_board = [Units(1, 40), Gigabytes(1.0)];
    let (stalk, stalk_value) = stalk(100_000);
    let day_3 = ["census", "--day", "3", "--list"];
    let all_small = ["census", "--day", "4", "--class", "all-small", "--count"];
    let sums = "count([g for [g, h] in pairs(day(3)) if canonical(g + h) == 0])";
    let geese = format!("fox_and_geese(\".x.x.x.x|{}|....o...\")", board(6, 8));
    let strips = "count(distinct([backsliding_toads_and_frogs(w) for w in words(\"TF.\", 8)]))";
    vec![
        alone("start-up", "prompt", &["<1|-1>+*"], holds("g == {1*|-1*}"), &[Seconds(0.005)]),
        alone("day-3", "prompt", &day_3, Lines(1474), &[Seconds(0.1)]),
        alone("day-4-all-small", "prompt", &all_small, holds("g == 534483"), &[Seconds(2.0)]),
        alone("stalk-value", "prompt", &[&format!("hackenbush({stalk:?})")], Holds(stalk_value), &[Seconds(1.0)]),
        alone("stalk-routes", "prompt", &["stalk", &stalk], SelfChecking, &[Seconds(1.0)]),
        peer(UNIT, "engine", "domineering", &board(4, 7), &[Faster(1000.0), HalfTheMemory]),
        // Clobber's values come from the exhaustive solver, and Domineering's by asking.
        threads("threads-exhaustive", "engine", &chequered(2, 9), &[Faster(1.5)]),
        threads("threads-asking", "engine", "domineering(6, 7)", &[Faster(1.5)]),
        // Left's best move in a heated nimber is to the number 1.
        alone("heat", "theory", &["left_stop(heat(*14, 1))"], holds("g == 1"), &[Units(1, 300)]),
        // Of the 1,474 values 30 are their own negatives, so (1,474 + 30) / 2 of the 1,087,075 sums are zero.
        alone("day-3-sums", "theory", &[sums], holds("g == 752"), &[Units(1, 3)]),
        peer("domineering-5x5", "rulesets", "domineering", &board(5, 5), &[Faster(50.0), HalfTheMemory]),
        peer("domineering-3x10", "rulesets", "domineering", &board(3, 10), &ahead),
        peer("domineering-2x16", "rulesets", "domineering", &board(2, 16), &ahead),
        peer("amazons-2x6", "rulesets", "amazons", "x.....|o.....", &ahead),
        peer("amazons-3x4", "rulesets", "amazons", "x...|....|...o", &ahead),
        peer("toads-and-frogs", "rulesets", "toads_and_frogs", "TTTTT.....FFFFF", &[Faster(50.0)]),
        peer("snort-grid", "rulesets", "snort", &grid(3, 5), &ahead),
        // These values are too slow for the peer, so only their outcome class or their symmetry is checked.
        large("domineering-6x6", "domineering(6, 6)", "g == -g and outcome(g) == \"N\"", &big_board),
        large("domineering-5x7", "domineering(5, 7)", "outcome(g) == \"R\"", &big_board),
        large("domineering-6x7", "domineering(6, 7)", "g == {5/2|1/2}", &[Units(1, 15)]),
        large("domineering-5x8", "domineering(5, 8)", "outcome(g) == \"R\"", &[Units(1, 15)]),
        large(
            "domineering-7x7",
            "domineering(7, 7)",
            "g == -g and outcome(g) == \"N\"",
            &[Units(1, 3), Gigabytes(2.0)],
        ),
        large("clobber-4x4", "clobber(\"xoxo|oxox|xoxo|oxox\")", "g == -g and is_all_small(g)", &[Units(1, 50)]),
        large("amazons-2x7", "amazons(\"x......|o......\")", "g == -g", &[Units(1, 50)]),
        large("fission-5x5", "fission(\".....|.....|..x..|.....|.....\")", "g == 0", &[Units(1, 200)]),
        // Other solvers confirm Clobber 4x5 and NoGo 4x4. The other winners are those that this search first found.
        wins("wins-domineering-8x8", "domineering(8, 8)", true, Units(1, 20)),
        wins("wins-clobber-4x5", &chequered(4, 5), true, Units(1, 300)),
        wins("wins-clobber-4x6", &chequered(4, 6), false, Units(1, 4)),
        wins("wins-clobber-5x5", &chequered(5, 5), false, Units(1, 4)),
        wins("wins-clobber-2x15", &chequered(2, 15), false, Units(1, 2)),
        wins("wins-clobber-1x60", &chequered(1, 60), true, Units(1, 15)),
        wins("wins-nogo-4x4", "nogo(4, 4)", false, Units(1, 30)),
        wins("wins-nogo-1x27", "nogo(1, 27)", true, Units(1, 3)),
        // Whoever starts takes the hottest switch, and ends ahead.
        asked("outcome-30-switches", &format!("outcome({}) == \"N\"", switches(30)), Units(1, 100)),
        // The means add up to 0, and so the stops lie on either side of it.
        asked("outcome-24-hot-games", &format!("outcome({}) == \"N\"", hot_games(24)), Units(1, 10)),
        alone("large-nimber", "theory", &["birthday(*200 + tiny(1))"], holds("g > 200"), &[Units(1, 100)]),
        patterns("patterns-domineering", r#"".|. -> #|#", ".. -> ##""#, "domineering", &board(4, 7)),
        patterns("patterns-clobber", r#"turns("xo -> .x"), turns("ox -> .o")"#, "clobber", "xoxo|oxox|xoxo|oxox"),
        patterns("patterns-toads", TOADS, "toads_and_frogs", "TTTTT.....FFFFF"),
        own("ruleset-domineering", TILES, "domineering", &board(4, 7), Units(1, 10)),
        octal("octal-0.007", "impartial", 100_000, &[Faster(1.5)]),
        alone("period-0.16", "impartial", &["period(\"0.16\")"], holds("g[0] == 149459"), &[Units(1, 3)]),
        alone("period-0.56", "impartial", &["period(\"0.56\")"], holds("g[0] == 144"), &[Units(1, 3)]),
        misere("misere-kayles", "count(followers(misere(kayles(56))))", 30_077, 100),
        misere("misere-dawson", "count(followers(misere(dawsons_kayles(96))))", 35_956, 100),
        misere("misere-day-5", "count(misere_day(5))", 4_171_780, 10),
        misere("quotient-dawson", "quotient_order(misere_quotient(dawsons_kayles, 33))", 638, 20),
        misere("quotient-0.644", "quotient_order(misere_quotient(\"0.644\"))", 172, 15),
        alone("cram-5x7", "impartial", &["cram(5, 7)"], holds("g == *"), &[Units(1, 3)]),
        alone("cram-6x7", "slow", &["cram(6, 7)"], holds("g == *5"), &[Units(40, 1), Gigabytes(8.0)]),
        alone("fox-and-geese", "loopy", &[&geese], holds("g == 2over"), &[Units(1, 10)]),
        alone("upon-128", "loopy", &["count(followers(128 * upon))"], holds("g == 129"), &[Units(1, 100)]),
        alone("backsliding-8", "loopy", &[strips], holds("g == 68"), &[Units(1, 100)]),
        // Tiny jobs without goals, to try the harness itself.
        peer("trial-domineering", "trial", "domineering", &board(3, 4), &[]),
        peer("trial-amazons", "trial", "amazons", "x...|..o.", &[]),
        peer("trial-toads-and-frogs", "trial", "toads_and_frogs", "TTT...FF", &[]),
        peer("trial-snort", "trial", "snort", &grid(2, 4), &[]),
        threads("trial-threads", "trial", "domineering(4, 4)", &[]),
        octal("trial-octal", "trial", 1000, &[]),
    ]
}

/// A published count, to be found in one of so many parts of a unit.
fn misere(name: &'static str, expression: &str, count: u32, parts: u32) -> Job {
    alone(name, "misere", &[expression], Holds(format!("g == {count}")), &[Units(1, parts)])
}

fn holds(condition: &str) -> Check {
    Holds(condition.to_owned())
}

fn alone(name: &'static str, group: &'static str, arguments: &[&str], check: Check, goals: &[Goal]) -> Job {
    let arguments = arguments.iter().map(|&argument| argument.to_owned()).collect();
    Job { name, group, arguments, rival: None, check, goals: goals.to_vec() }
}

/// A value whose plain text may be too long to print.
fn large(name: &'static str, input: &str, condition: &str, goals: &[Goal]) -> Job {
    alone(name, "large", &["--style", "shared", input], holds(condition), goals)
}

/// A position of the ruleset `mine`, which must equal that of a built-in one.
fn own(name: &'static str, definition: &str, built_in: &str, board: &str, goal: Goal) -> Job {
    let arguments = ["--style", "shared", &format!("{definition}; mine({board:?})")];
    alone(name, "own", &arguments, Holds(format!("g == {built_in}({board:?})")), &[goal])
}

fn patterns(name: &'static str, rules: &str, built_in: &str, board: &str) -> Job {
    own(name, &format!("ruleset mine = patterns({rules})"), built_in, board, Units(1, 50))
}

/// A condition that is true.
fn asked(name: &'static str, condition: &str, goal: Goal) -> Job {
    alone(name, "asking", &[condition], holds("g"), &[goal])
}

/// Whether Left wins by moving first.
fn wins(name: &'static str, position: &str, answer: bool, goal: Goal) -> Job {
    asked(name, &format!("wins({position}, left) == {answer}"), goal)
}

fn peer(name: &'static str, group: &'static str, ruleset: &'static str, position: &str, goals: &[Goal]) -> Job {
    let rival = Some(Rival::Peer { ruleset, position: position.to_owned() });
    Job { rival, ..alone(name, group, &[&format!("{ruleset}({position:?})")], AgreesWithRival, goals) }
}

fn threads(name: &'static str, group: &'static str, input: &str, goals: &[Goal]) -> Job {
    let arguments = ["--threads", "2", &format!("birthday({input})")];
    Job { rival: Some(Rival::OneThread), ..alone(name, group, &arguments, AgreesWithRival, goals) }
}

fn octal(name: &'static str, group: &'static str, last_heap: u32, goals: &[Goal]) -> Job {
    let input = format!("nim_sequence(\"0.007\", {last_heap})");
    Job { rival: Some(Rival::QuadraticLoop(last_heap)), ..alone(name, group, &[&input], AgreesWithRival, goals) }
}

fn board(rows: usize, columns: usize) -> String {
    vec![".".repeat(columns); rows].join("|")
}

/// A full Clobber board with Left's stone in the corner.
fn chequered(rows: usize, columns: usize) -> String {
    let row = |row: usize| (0..columns).map(|column| ['x', 'o'][(row + column) % 2]).collect::<String>();
    format!("clobber({:?})", (0..rows).map(row).collect::<Vec<_>>().join("|"))
}

/// Numbers below `bound` that follow no simple pattern, and are the same in every run.
fn scattered(bound: u64) -> impl Iterator<Item = i64> {
    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    std::iter::successors(Some(1), next).skip(1).map(move |state| ((state >> 33) % bound) as i64)
}

/// A sum of switches of up to ±300.
fn switches(count: usize) -> String {
    scattered(300).take(count).map(|size| format!("{{{0}|-{0}}}", size + 1)).collect::<Vec<_>>().join(" + ")
}

/// A sum of games `{a|{b|c}}` with stops from -12 to 12, less the sum of their means.
fn hot_games(count: usize) -> String {
    let stops: Vec<_> = scattered(25).map(|stop| stop - 12).take(9 * count).collect();
    let sorted = stops.chunks(3).map(|three| {
        let mut three = [three[0], three[1], three[2]];
        three.sort_unstable();
        three
    });
    let games: Vec<_> = sorted.filter(|[c, b, a]| c < b && b < a).take(count).collect();
    // Right's move is a threat that Left answers, unless the first move is the larger one.
    let quarters: i64 = games.iter().map(|[c, b, a]| (2 * a + b + c).max(4 * b)).sum();
    let terms: Vec<_> = games.iter().map(|[c, b, a]| format!("{{{a}|{{{b}|{c}}}}}")).collect();
    format!("{} - ({quarters}/4)", terms.join(" + "))
}

/// The edges of a grid graph.
fn grid(rows: usize, columns: usize) -> String {
    let cells = rows * columns;
    let across = (0..cells).filter(|cell| (cell + 1) % columns != 0).map(|cell| (cell, cell + 1));
    let down = (0..cells - columns).map(|cell| (cell, cell + columns));
    across.chain(down).map(|(a, b)| format!("{a}-{b}")).collect::<Vec<_>>().join(" ")
}

/// A stalk that starts blue, red and goes on irregularly, and the condition that `g` is its value.
/// Edge `i` of such a stalk is worth 1/2^i, for Blue or for Red.
fn stalk(edges: u32) -> (String, String) {
    let is_blue = |edge: u32| edge == 0 || edge > 1 && edge.wrapping_mul(0x9E37_79B9).count_ones().is_multiple_of(2);
    let word = (0..edges).map(|edge| if is_blue(edge) { 'B' } else { 'R' }).collect();
    let numerator = (0..edges).fold(BigInt::ZERO, |sum, edge| (sum << 1) + if is_blue(edge) { 1 } else { -1 });
    (word, format!("g == {numerator}/{}", BigInt::from(1) << (edges - 1)))
}
