//! Builds the programs, runs a job on each side and checks its answer.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::jobs::{Check, Job, Rival};
use crate::measure::{Measurement, measure};

/// Our own binary is stopped too if a job goes badly wrong.
const OUR_CAP_SECONDS: u32 = 3600;

pub struct Runner {
    ours: PathBuf,
    /// Holds the rival programs and the output of the last run.
    rivals: PathBuf,
    threads: Option<usize>,
    cap_seconds: u32,
    /// Each rival is measured once a run, though the unit is asked for twice.
    measured: HashMap<&'static str, Measurement>,
}

/// Both sides of one job.
pub struct Trial {
    pub ours: Measurement,
    pub rival: Option<Measurement>,
    /// How the answer was found to be right.
    pub answer: &'static str,
}

impl Runner {
    /// Builds the rivals in release mode, and our binary unless one is given.
    pub fn build(ours: Option<PathBuf>, threads: Option<usize>, cap_seconds: u32) -> io::Result<Runner> {
        let bench = Path::new(env!("CARGO_MANIFEST_DIR"));
        let ours = match ours {
            Some(path) => path,
            None => build_release(&bench.join(".."), &["-p", "cgt-cli"])?.join("cgt"),
        };
        let rivals = build_release(bench, &["--workspace", "--bin", "peer", "--bin", "quadratic"])?;
        Ok(Runner { ours, rivals, threads, cap_seconds, measured: HashMap::new() })
    }

    pub fn run(&mut self, job: &Job) -> io::Result<Trial> {
        let mut arguments = job.arguments.clone();
        if let Some(threads) = self.threads.filter(|_| !matches!(job.rival, Some(Rival::OneThread))) {
            arguments.extend(["--threads".to_owned(), threads.to_string()]);
        }
        let ours = measure(&self.ours, &arguments, OUR_CAP_SECONDS, &self.rivals)?;
        let output = ours.output.as_deref().ok_or(io::Error::other(format!("no answer in {OUR_CAP_SECONDS} s")))?;
        let rival = self.rival(job)?;
        let (right, answer) = match (&job.check, rival.as_ref().and_then(|rival| rival.output.as_ref())) {
            (Check::AgreesWithRival, Some(theirs)) => (self.holds(output, &format!("h = {theirs}; g == h"))?, "agrees"),
            (Check::AgreesWithRival, None) => (true, "not checked"),
            (Check::Holds(condition), _) => (self.holds(output, condition)?, "as expected"),
            (&Check::Lines(lines), _) => (
                output.lines().count() == lines && output.lines().collect::<HashSet<_>>().len() == lines,
                "as expected",
            ),
            (Check::SelfChecking, _) => (true, "routes agree"),
        };
        if !right {
            return Err(io::Error::other("WRONG ANSWER"));
        }
        Ok(Trial { ours, rival, answer })
    }

    pub fn rival(&mut self, job: &Job) -> io::Result<Option<Measurement>> {
        let (program, arguments) = match &job.rival {
            None => return Ok(None),
            Some(Rival::Peer { ruleset, position }) => {
                (self.rivals.join("peer"), vec![ruleset.to_string(), position.clone()])
            }
            Some(Rival::QuadraticLoop(last_heap)) => (self.rivals.join("quadratic"), vec![last_heap.to_string()]),
            Some(Rival::OneThread) => {
                let input = job.arguments.last().expect("a job has an input");
                (self.ours.clone(), vec!["--threads=1".to_owned(), input.clone()])
            }
        };
        if !self.measured.contains_key(job.name) {
            self.measured.insert(job.name, measure(&program, &arguments, self.cap_seconds, &self.rivals)?);
        }
        Ok(self.measured.get(job.name).cloned())
    }

    /// Asks our binary whether a condition is true when `g` is the value that `output` spells.
    fn holds(&self, output: &str, condition: &str) -> io::Result<bool> {
        let question = self.rivals.join("question.cgt");
        std::fs::write(&question, format!("{output}\ng = ans\n{condition}\n"))?;
        let reply = Command::new(&self.ours).args(["--style", "shared"]).stdin(File::open(&question)?).output()?;
        if !reply.status.success() {
            return Err(io::Error::other(format!("the answer could not be checked: see {}", question.display())));
        }
        Ok(reply.stdout.ends_with(b"\ntrue\n"))
    }
}

/// Builds in `root`, and returns the folder that holds the programs.
fn build_release(root: &Path, targets: &[&str]) -> io::Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root).args(["build", "--release", "--target-dir", "target"]).args(targets);
    if cargo.status()?.success() { Ok(root.join("target/release")) } else { Err(io::Error::other("the build failed")) }
}
