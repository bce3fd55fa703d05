//! `cgt search RULESET FAMILY --out DIR` runs or resumes one shard of a search.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use cgt_eval::{Diagnostic, Host};
use cgt_search::{Climb, Family, Script, Search, Shard, Status};
use clap::ArgGroup;

use crate::context::Context;
use crate::failure::Failure;
use crate::output::{self, Colour, counted, grouped};
use crate::statements::{read_file, read_stdin};

/// How often a log, which has no line of progress, gets a note.
const NOTE_PERIOD: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
#[command(group = ArgGroup::new("family").required(true).multiple(true))]
#[command(after_help = "Examples:
  cgt search domineering --cells 12 --where 'temperature(g) >= 3/2' --out hot
  cgt merge hot
  cgt search snort --vertices 9 --maximise 'temperature(g)' --out best")]
pub struct Arguments {
    /// A ruleset's name, or an expression in the position `p` such as 'dawsons_pawns(p, "optional")'
    ruleset: String,
    /// Every connected Domineering or Cram region of up to N cells
    #[arg(long, value_name = "N", group = "family", conflicts_with_all = ["board", "length", "heap"])]
    cells: Option<u32>,
    /// Every position on a board of R rows and C columns
    #[arg(long, value_name = "RxC", value_parser = board, group = "family", conflicts_with_all = ["length", "heap"])]
    board: Option<[u32; 2]>,
    /// Every row of up to N letters, or with --heap of up to N heaps
    #[arg(long, value_name = "N", group = "family")]
    length: Option<u32>,
    /// Every heap of up to N counters
    #[arg(long, value_name = "N", group = "family", conflicts_with = "alphabet")]
    heap: Option<u32>,
    /// The position or graph6 graph on each line of a file; - is stdin. A climb starts from them
    #[arg(long, group = "family")]
    file: Option<PathBuf>,
    /// What a square of a board or a place in a row may hold [default: the ruleset's letters]
    #[arg(long, value_name = "LETTERS")]
    alphabet: Option<String>,
    /// What a match is: a condition on the game `g` and the position `p`. `false` keeps only the tallies
    #[arg(long = "where", value_name = "EXPR", default_value = "true")]
    condition: String,
    /// A script whose rulesets and functions the expressions may use. The directory records it
    #[arg(long, value_name = "FILE")]
    load: Vec<PathBuf>,
    /// Where the results are kept. The same command resumes from there
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Take the values that an earlier search in the same ruleset has found, such as one of a smaller size
    #[arg(long, value_name = "DIR", conflicts_with = "maximise")]
    reuse: Vec<PathBuf>,
    /// Do only share I of N, counting from 0
    #[arg(long, value_name = "I/N", default_value = "0/1")]
    shard: Shard,
    #[command(flatten)]
    climbing: Climbing,
}

#[derive(clap::Args)]
struct Climbing {
    /// Do not sweep the family, but climb to the position of each size where this number is highest
    #[arg(long, alias = "maximize", value_name = "EXPR")]
    maximise: Option<String>,
    /// Climb among the connected graphs of up to N vertices
    #[arg(long, value_name = "N", group = "family", conflicts_with_all = ["cells", "board", "length", "heap"])]
    vertices: Option<u32>,
    /// A position to climb from [default: random ones]
    #[arg(long, value_name = "POSITION", group = "family", requires = "maximise")]
    start: Vec<String>,
    /// What a climb's random choices come from [default: 0]
    #[arg(long, value_name = "N", requires = "maximise")]
    seed: Option<u64>,
    /// How many climb, each on its own [default: 8]
    #[arg(long, value_name = "N", requires = "maximise")]
    climbers: Option<u32>,
    /// How many positions each climber tries. Raise it to go on [default: 10000]
    #[arg(long, value_name = "N", requires = "maximise")]
    steps: Option<u64>,
}

fn board(text: &str) -> Result<[u32; 2], &'static str> {
    match text.split_once(['x', 'X', '×']).map(|(rows, columns)| (rows.trim().parse(), columns.trim().parse())) {
        Some((Ok(rows), Ok(columns))) => Ok([rows, columns]),
        _ => Err("expected rows and columns, such as 3x4"),
    }
}

pub fn run(arguments: Arguments, context: &Context) -> Result<(), Failure> {
    let (search, Arguments { out, shard, climbing, .. }) = (search(&arguments, context)?, arguments);
    let is_climb = climbing.maximise.is_some();
    let unit = if is_climb { "step" } else { "part" };
    let mut log = Log { is_climb, last: None, first_save: None, noted: Instant::now() };
    let result = context.with_budget(|budget| search.run(shard, &out, budget, &mut |status| log.hear(status, unit)));
    if let (Err(_), Some(Status { done: done @ 1.., parts, .. })) = (&result, log.last) {
        output::note(&format!("{} of {} are saved; the same command resumes", grouped(done), counted(parts, unit)));
    }
    let status = result?;
    let whose = if shard == Shard::WHOLE { String::new() } else { format!("shard {shard}: ") };
    let (positions, found, out) = (counted(status.positions, "position"), log.found(&status), out.display());
    output::note(&format!("{whose}{positions} searched, {found}; `cgt merge {out}` shows the results"));
    Ok(())
}

fn search(arguments: &Arguments, context: &Context) -> Result<Search, Failure> {
    let Arguments { cells, board, length, heap, file, alphabet, climbing, .. } = arguments;
    let family = match (*cells, *board, *heap, *length, climbing.vertices) {
        (Some(cells), ..) => Some(Family::Regions { cells }),
        (_, Some([rows, columns]), ..) => Some(Family::Board { rows, columns, alphabet: alphabet.clone() }),
        (_, _, Some(heap), length, _) => Some(Family::Heaps { heap, length }),
        (.., Some(length), _) => Some(Family::Rows { length, alphabet: alphabet.clone() }),
        (.., vertices) => vertices.map(|vertices| Family::Graphs { vertices }),
    };
    if climbing.maximise.is_none() && file.is_some() && family.is_some() {
        refuse("--file is a family of its own, unless it gives the starts of --maximise");
    }
    if climbing.maximise.is_none() && alphabet.is_some() && board.is_none() && length.is_none() {
        refuse("--alphabet goes with --board, --length or --maximise");
    }
    let mut positions = file.as_deref().map(lines).transpose()?.unwrap_or_default();
    positions.extend(climbing.start.iter().cloned());
    let family = family.unwrap_or_else(|| Family::Listed { positions: std::mem::take(&mut positions) });
    let mut search = Search::new(&arguments.ruleset, family, &arguments.condition)
        .with_notes(|note| output::note(&format!("note: {note}")));
    if let Some(score) = &climbing.maximise {
        let mut climb = Climb::new(score);
        climb.seed = climbing.seed.unwrap_or(climb.seed);
        climb.climbers = climbing.climbers.unwrap_or(climb.climbers);
        climb.steps = climbing.steps.unwrap_or(climb.steps);
        (climb.starts, climb.alphabet) = (positions, alphabet.clone());
        search = search.with_climb(climb);
    }
    if !arguments.load.is_empty() {
        search = search.with_script(context.with_budget(|budget| Script::load(&arguments.load, budget, &mut Files))?);
    }
    Ok(arguments.reuse.iter().fold(search, Search::reusing))
}

/// Bad usage that clap's own rules cannot state.
fn refuse(message: &str) -> ! {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")).exit()
}

/// A script's way to files and to the user.
struct Files;

impl Host for Files {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        read_file(path)
    }

    fn note(&mut self, note: &Diagnostic) {
        output::note(&note.render(Colour::of_stderr().is_on()));
    }
}

fn lines(path: &Path) -> Result<Vec<String>, Failure> {
    let bytes = if path == "-" { read_stdin()? } else { read_file(path) };
    let bytes = bytes.map_err(|error| Failure::new(format!("cannot read {}: {error}", path.display())))?;
    let text = cgt_eval::decode(&bytes).map_err(|error| Failure::new(format!("{}: {error}", path.display())))?;
    Ok(text.lines().map(String::from).collect())
}

struct Log {
    is_climb: bool,
    last: Option<Status>,
    /// The estimate starts here, after any tables are built.
    first_save: Option<(Instant, u64)>,
    noted: Instant,
}

impl Log {
    fn found(&self, status: &Status) -> String {
        match self.is_climb {
            true => format!("{} with a best one", counted(status.matches, "size")),
            false => format!("{} matching", grouped(status.matches)),
        }
    }

    fn hear(&mut self, status: &Status, unit: &str) {
        let so_far = || format!("{} of {} done", grouped(status.done), counted(status.parts, unit));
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
            output::note(&format!("{}, {}, {left}", so_far(), self.found(status)));
        }
    }
}
