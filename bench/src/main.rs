//! Times our binary beside its rivals, checks the answers and prints a Markdown table of the goals.

mod jobs;
mod measure;
mod report;
mod runner;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use jobs::{Goal, Job};
use runner::Runner;

/// Times cgt beside the crates.io crate `cgt` 0.11. Fails if an answer is wrong, not if a goal is missed.
#[derive(Parser)]
struct Arguments {
    /// Jobs or groups to run [default: all but the groups `slow` and `trial`]
    names: Vec<String>,
    /// List the groups and their jobs
    #[arg(long)]
    list: bool,
    /// Stop a rival after this long, and report a lower bound
    #[arg(long, value_name = "SECONDS", default_value_t = 180, value_parser = clap::value_parser!(u32).range(1..))]
    cap: u32,
    /// Give our binary this many threads [default: its own, every core]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
    /// Time this binary instead of building one
    #[arg(long, value_name = "PATH")]
    cgt: Option<PathBuf>,
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> io::Result<()> {
    let all = jobs::all();
    if arguments.list {
        all.iter().for_each(|job| println!("{:10} {}", job.group, job.name));
        return Ok(());
    }
    let chosen = choose(&all, &arguments.names)?;
    let mut runner = Runner::build(arguments.cgt, arguments.threads, arguments.cap)?;

    let cores = std::thread::available_parallelism()?.get();
    println!("Cores: {cores}. Our threads: {}. The peer has one.\n", arguments.threads.unwrap_or(cores));
    let needs_unit = chosen.iter().flat_map(|job| &job.goals).any(|goal| matches!(goal, Goal::Units(..)));
    let unit = match all.iter().find(|job| needs_unit && job.name == jobs::UNIT) {
        Some(job) => runner.rival(job)?,
        None => None,
    };
    if let Some(unit) = &unit {
        println!("The unit, the peer's {}: {}.\n", jobs::UNIT, report::cost(unit));
    }

    println!("{}", report::HEADER);
    let (mean_group, mean_goal) = jobs::MEAN_GOAL;
    let (mut in_mean, mut failures) = (Vec::new(), 0);
    for job in chosen {
        match runner.run(job) {
            Ok(trial) => {
                println!("{}", report::row(job, &trial, unit.as_ref()));
                in_mean.extend((job.group == mean_group).then_some(trial));
            }
            Err(error) => {
                println!("{}", report::failed_row(job, &error.to_string()));
                failures += 1;
            }
        }
    }
    if in_mean.len() == all.iter().filter(|job| job.group == mean_group).count() {
        println!("{}", report::mean_row(mean_group, mean_goal, &in_mean));
    }
    if failures == 0 { Ok(()) } else { Err(io::Error::other(format!("jobs without a right answer: {failures}"))) }
}

fn choose<'a>(all: &'a [Job], names: &[String]) -> io::Result<Vec<&'a Job>> {
    let is_called = |job: &Job, name: &String| job.name == name || job.group == name;
    if let Some(unknown) = names.iter().find(|name| !all.iter().any(|job| is_called(job, name))) {
        return Err(io::Error::other(format!("no job or group is called {unknown}; --list shows them")));
    }
    let wanted = |job: &&Job| match names {
        [] => !jobs::ON_REQUEST.contains(&job.group),
        _ => names.iter().any(|name| is_called(job, name)),
    };
    Ok(all.iter().filter(wanted).collect())
}
