//! `cgt search RULESET FAMILY --out DIR` runs or resumes one shard of a search.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use cgt_search::{Family, Search, Shard, Status};
use clap::ArgGroup;

use crate::context::Context;
use crate::failure::Failure;
use crate::output::{self, counted, grouped};
use crate::statements::{read_file, read_stdin};

/// How often a log, which has no line of progress, gets a note.
const NOTE_PERIOD: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
#[command(group = ArgGroup::new("family").required(true).multiple(true))]
#[command(
    after_help = "Example:\n  cgt search domineering --cells 12 --where 'temperature(g) >= 3/2' --out hot\n  cgt merge hot"
)]
pub struct Arguments {
    /// A ruleset's name, or an expression in the position `p` such as 'dawsons_pawns(p, "optional")'
    ruleset: String,
    /// Every connected Domineering or Cram region of up to N cells
    #[arg(long, value_name = "N", group = "family", conflicts_with_all = ["board", "length", "heap", "file", "alphabet"])]
    cells: Option<u32>,
    /// Every position on a board of R rows and C columns
    #[arg(long, value_name = "RxC", value_parser = board, group = "family", conflicts_with_all = ["length", "heap", "file"])]
    board: Option<[u32; 2]>,
    /// Every row of up to N letters, or with --heap of up to N heaps
    #[arg(long, value_name = "N", group = "family", conflicts_with = "file")]
    length: Option<u32>,
    /// Every heap of up to N counters
    #[arg(long, value_name = "N", group = "family", conflicts_with_all = ["file", "alphabet"])]
    heap: Option<u32>,
    /// The position or graph6 graph on each line of a file; - is stdin
    #[arg(long, group = "family", conflicts_with = "alphabet")]
    file: Option<PathBuf>,
    /// What a square of a board or a place in a row may hold [default: the ruleset's letters]
    #[arg(long, value_name = "LETTERS")]
    alphabet: Option<String>,
    /// What a match is: a condition on the value `g`. `false` keeps only the tallies
    #[arg(long = "where", value_name = "EXPR", default_value = "true")]
    condition: String,
    /// Where the results are kept. The same command resumes from there
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Do only share I of N, counting from 0
    #[arg(long, value_name = "I/N", default_value = "0/1")]
    shard: Shard,
}

fn board(text: &str) -> Result<[u32; 2], &'static str> {
    match text.split_once(['x', 'X', '×']).map(|(rows, columns)| (rows.trim().parse(), columns.trim().parse())) {
        Some((Ok(rows), Ok(columns))) => Ok([rows, columns]),
        _ => Err("expected rows and columns, such as 3x4"),
    }
}

pub fn run(arguments: Arguments, context: &Context) -> Result<(), Failure> {
    let Arguments { ruleset, cells, board, length, heap, file, alphabet, condition, out, shard } = arguments;
    let family = match (cells, board, heap, length) {
        (Some(cells), ..) => Family::Regions { cells },
        (_, Some([rows, columns]), ..) => Family::Board { rows, columns, alphabet },
        (_, _, Some(heap), length) => Family::Heaps { heap, length },
        (.., Some(length)) => Family::Rows { length, alphabet },
        _ => Family::Listed { positions: lines(&file.unwrap_or_default())? },
    };
    let mut log = Log { last: None, first_save: None, noted: Instant::now() };
    let search = Search::new(&ruleset, family, &condition);
    let result = context.with_budget(|budget| search.run(shard, &out, budget, &mut |status| log.hear(status)));
    if let (Err(_), Some(Status { done: done @ 1.., parts, .. })) = (&result, log.last) {
        output::note(&format!("{} of {} are saved; the same command resumes", grouped(done), counted(parts, "part")));
    }
    let Status { positions, matches, .. } = result?;
    let whose = if shard == Shard::WHOLE { String::new() } else { format!("shard {shard}: ") };
    let (positions, matches, out) = (counted(positions, "position"), grouped(matches), out.display());
    output::note(&format!("{whose}{positions} searched, {matches} matching; `cgt merge {out}` shows the results"));
    Ok(())
}

fn lines(path: &Path) -> Result<Vec<String>, Failure> {
    let bytes = if path == "-" { read_stdin()? } else { read_file(path) };
    let bytes = bytes.map_err(|error| Failure::new(format!("cannot read {}: {error}", path.display())))?;
    let text = cgt_eval::decode(&bytes).map_err(|error| Failure::new(format!("{}: {error}", path.display())))?;
    Ok(text.lines().map(String::from).collect())
}

struct Log {
    last: Option<Status>,
    /// The estimate starts here, after any tables are built.
    first_save: Option<(Instant, u64)>,
    noted: Instant,
}

impl Log {
    fn hear(&mut self, status: &Status) {
        let so_far = || format!("{} of {} done", grouped(status.done), counted(status.parts, "part"));
        if self.last.replace(*status).is_none() {
            if status.was_repaired {
                output::note("note: the journal was damaged; the work after the damage is done again");
            }
            if status.done > 0 {
                output::note(&format!("resuming with {}", so_far()));
            }
            return;
        }
        let (since, before) = *self.first_save.get_or_insert((Instant::now(), status.done));
        if self.noted.elapsed() > NOTE_PERIOD && status.done > before && !io::stderr().is_terminal() {
            self.noted = Instant::now();
            let left = output::time_left(since.elapsed(), status.done - before, status.parts - status.done);
            output::note(&format!("{}, {} matching, {left}", so_far(), grouped(status.matches)));
        }
    }
}
