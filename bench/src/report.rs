//! The Markdown table of results: each measured ratio beside its goal, and whether the goal is met.

use crate::jobs::{Goal, Job, Rival};
use crate::measure::Measurement;
use crate::runner::Trial;

pub const HEADER: &str =
    "| Job | Ours | Against | Theirs | Measured | Goal | Met | Answer |\n|---|---|---|---|---|---|---|---|";

#[derive(Clone, Copy)]
enum Verdict {
    Missed,
    /// The rival was stopped at the cap before it had taken long enough to settle the goal.
    Unknown,
    Met,
}

impl Verdict {
    /// A rival that was stopped would only have taken more, so a goal that is already met stays met.
    fn new(met: bool, exact: bool) -> Verdict {
        match (met, exact) {
            (true, _) => Verdict::Met,
            (false, true) => Verdict::Missed,
            (false, false) => Verdict::Unknown,
        }
    }

    fn word(self) -> &'static str {
        match self {
            Verdict::Missed => "**no**",
            Verdict::Unknown => "unknown",
            Verdict::Met => "yes",
        }
    }
}

pub fn row(job: &Job, trial: &Trial, unit: Option<&Measurement>) -> String {
    let against = match job.rival {
        Some(Rival::Peer { .. }) => "peer",
        Some(Rival::OneThread) => "one thread",
        Some(Rival::QuadraticLoop(_)) => "plain loop",
        None => "",
    };
    let (mut measured, mut goals, mut verdicts) = (Vec::new(), Vec::new(), Vec::new());
    for &goal in &job.goals {
        let (figure, wanted, verdict) = judge(goal, trial, unit);
        measured.push(figure);
        goals.push(wanted);
        verdicts.push(verdict.word());
    }
    let theirs = trial.rival.as_ref().map(cost).unwrap_or_default();
    let (measured, goals, verdicts) = (measured.join("; "), goals.join("; "), verdicts.join("; "));
    let (name, ours, answer) = (job.name, cost(&trial.ours), trial.answer);
    format!("| {name} | {ours} | {against} | {theirs} | {measured} | {goals} | {verdicts} | {answer} |")
}

pub fn failed_row(job: &Job, reason: &str) -> String {
    format!("| {} | | | | | | **no** | **{}** |", job.name, reason.replace('|', "\\|"))
}

/// The geometric mean of the speed-ups over the rival.
pub fn mean_row(group: &str, goal: f64, trials: &[Trial]) -> String {
    let pairs: Vec<_> = trials.iter().filter_map(|trial| Some((&trial.ours, trial.rival.as_ref()?))).collect();
    let logarithms: f64 = pairs.iter().map(|(ours, theirs)| (theirs.seconds / ours.seconds).ln()).sum();
    let mean = (logarithms / pairs.len() as f64).exp();
    let exact = pairs.iter().all(|(_, theirs)| theirs.output.is_some());
    let (bound, verdict) = (if exact { "" } else { "over " }, Verdict::new(mean >= goal, exact).word());
    format!("| {group}, geometric mean | | peer | | {bound}{mean:.1}x | {goal}x | {verdict} | |")
}

/// The measured figure, the goal in the same terms, and the verdict.
fn judge(goal: Goal, trial: &Trial, unit: Option<&Measurement>) -> (String, String, Verdict) {
    let ours = &trial.ours;
    let rival = || trial.rival.as_ref().expect("a job with a goal against a rival has one");
    let bound = |theirs: &Measurement, word| if theirs.output.is_some() { "" } else { word };
    match goal {
        Goal::Faster(times) => {
            let ratio = rival().seconds / ours.seconds;
            let verdict = Verdict::new(ratio >= times, rival().output.is_some());
            (format!("{}{ratio:.2}x", bound(rival(), "over ")), format!("{times}x"), verdict)
        }
        Goal::HalfTheMemory => {
            let share = ours.bytes as f64 / rival().bytes as f64;
            let verdict = Verdict::new(share < 0.5, rival().output.is_some());
            (format!("{}{share:.2} of the memory", bound(rival(), "under ")), "0.5".to_owned(), verdict)
        }
        Goal::Seconds(most) => (time(ours.seconds), time(most), Verdict::new(ours.seconds <= most, true)),
        Goal::Gigabytes(most) => {
            let used = ours.bytes as f64 / 1e9;
            (format!("{used:.2} GB"), format!("{most} GB"), Verdict::new(used < most, true))
        }
        Goal::Units(numerator, denominator) => {
            let unit = unit.expect("the unit is measured if a goal needs it");
            let units = ours.seconds / unit.seconds;
            let figure = if units < 0.1 { format!("1/{:.0}", 1.0 / units) } else { format!("{units:.2}") };
            let wanted = if denominator == 1 { numerator.to_string() } else { format!("{numerator}/{denominator}") };
            let verdict = Verdict::new(units * f64::from(denominator) < f64::from(numerator), unit.output.is_some());
            (format!("{}{figure} unit", bound(unit, "under ")), format!("{wanted} unit"), verdict)
        }
    }
}

pub fn cost(measured: &Measurement) -> String {
    let bound = if measured.output.is_some() { "" } else { "over " };
    let runs = if measured.runs > 1 { format!(" ({} runs)", measured.runs) } else { String::new() };
    format!("{bound}{}, {:.0} MB{runs}", time(measured.seconds), measured.bytes as f64 / 1e6)
}

fn time(seconds: f64) -> String {
    if seconds < 0.1 { format!("{:.1} ms", seconds * 1e3) } else { format!("{seconds:.2} s") }
}
