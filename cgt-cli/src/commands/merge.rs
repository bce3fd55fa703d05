//! `cgt merge DIR ...` prints what a search found.

use std::path::PathBuf;

use cgt_core::{Style, checkpoint};
use cgt_eval::{TEXT_LIMIT, TableFormat, Value};
use cgt_search::{Found, Results, Summary};
use serde_json::{Map, Value as Json};

use crate::context::Context;
use crate::failure::Failure;
use crate::output::{self, Format};

#[derive(clap::Args)]
pub struct Arguments {
    /// The directories that between them hold every shard of one search
    #[arg(required = true, value_name = "DIR")]
    directories: Vec<PathBuf>,
    /// For each size: the numbers of positions and values, the highest temperature and the largest nimber
    #[arg(long, group = "table")]
    tally: bool,
    /// Each value, and how many positions have it
    #[arg(long, group = "table")]
    values: bool,
    /// Each temperature, and how many positions have it
    #[arg(long, group = "table")]
    temperatures: bool,
    /// The script that the search loaded
    #[arg(long, group = "table", conflicts_with = "condition")]
    script: bool,
    /// Match by this condition, in the place of the search's own. Nothing is solved again
    #[arg(long = "where", value_name = "EXPR")]
    condition: Option<String>,
    /// Show the work so far, though shards are missing, unfinished or still running
    #[arg(long)]
    unfinished: bool,
}

const SUMMARY: [&str; 9] = [
    "size",
    "positions",
    "values",
    "matches",
    "highest_temperature",
    "hottest_count",
    "largest_nimber",
    "nimber_position",
    "hottest",
];

pub fn run(arguments: Arguments, context: &Context) -> Result<(), Failure> {
    let results = std::mem::ManuallyDrop::new(read(&arguments, context)?);
    context.work(|| {
        if arguments.script {
            print_script(&results)
        } else if results.steps().is_some() {
            if arguments.tally || arguments.values || arguments.temperatures {
                return Err(Failure::new("a climb has no tallies, but only the best position of each size"));
            }
            print(
                context,
                ["size", "score", "position", "value", "temperature"],
                true,
                results.matches().iter().map(best),
            )
        } else if arguments.tally {
            print(context, SUMMARY, true, results.summaries().iter().map(summary))
        } else if arguments.values {
            let row = |(value, count)| [Field::Value(Value::from(value)), Field::Count(count)];
            print(context, ["value", "count"], false, results.values()?.into_iter().map(row))
        } else if arguments.temperatures {
            let row = |(temperature, count)| [Field::Value(Value::from(temperature)), Field::Count(count)];
            print(context, ["temperature", "count"], false, results.temperatures().into_iter().map(row))
        } else {
            let row = |Found { position, value, temperature, .. }: &Found| {
                [position.as_str().into(), Value::from(*value), temperature.clone().into()].map(Field::Value)
            };
            print(context, ["position", "value", "temperature"], false, results.matches().iter().map(row))
        }
    })
}

fn read(arguments: &Arguments, context: &Context) -> Result<Results, Failure> {
    let merge = cgt_search::Merge::new(&arguments.directories).unfinished(arguments.unfinished || arguments.script);
    let results = match &arguments.condition {
        Some(condition) => context.with_budget(|budget| merge.filtered(condition, budget))?,
        None => context.work(|| Ok(merge.results()?))?,
    };
    match (results.steps(), results.parts()) {
        _ if arguments.script => {}
        (Some(steps), _) => output::note(&format!("the best in {}", output::counted(steps, "step"))),
        (None, (done, parts)) if done < parts => {
            let (done, parts) = (output::grouped(done), output::counted(parts, "part"));
            output::note(&format!("note: the search is unfinished, and this is what {done} of {parts} hold"));
        }
        _ => {}
    }
    Ok(results)
}

fn print_script(results: &Results) -> Result<(), Failure> {
    let files = results.script().ok_or_else(|| Failure::new("this search loaded no script"))?.files();
    for (name, text) in files {
        if files.len() > 1 {
            output::line(&format!("# {name}"));
        }
        output::line(text.strip_suffix('\n').unwrap_or(text));
    }
    Ok(())
}

fn best(Found { size, score, position, value, temperature, .. }: &Found) -> [Field; 5] {
    [
        size.map_or(Field::Absent, |size| Field::Count(size.into())),
        score.clone().map_or(Field::Absent, |score| Field::Value(Value::Number(score))),
        Field::Value(position.as_str().into()),
        Field::Value(Value::from(*value)),
        Field::Value(temperature.clone().into()),
    ]
}

enum Field {
    Count(u64),
    Value(Value),
    Positions(Vec<String>),
    Absent,
}

fn summary(summary: &Summary) -> [Field; 9] {
    let of_first =
        |list: &[Found], read: fn(&Found) -> Value| list.first().map(read).map_or(Field::Absent, Field::Value);
    [
        summary.size.map_or(Field::Absent, |size| Field::Count(size.into())),
        Field::Count(summary.positions),
        Field::Count(summary.values),
        Field::Count(summary.matches),
        of_first(&summary.hottest, |found| found.temperature.clone().into()),
        Field::Count(summary.hottest_count),
        of_first(&summary.largest_nimber, |found| found.value.into()),
        of_first(&summary.largest_nimber, |found| found.position.as_str().into()),
        Field::Positions(summary.hottest.iter().map(|found| found.position.clone()).collect()),
    ]
}

impl Field {
    fn text(&self, style: Style) -> Result<String, Failure> {
        Ok(match self {
            Field::Count(count) => count.to_string(),
            Field::Value(value) => value.text(style, TEXT_LIMIT)?,
            Field::Positions(positions) => positions.join("; "),
            Field::Absent => String::new(),
        })
    }

    fn json(&self, style: Style) -> Result<Json, Failure> {
        Ok(match self {
            Field::Count(count) => (*count).into(),
            Field::Value(_) => self.text(style)?.into(),
            Field::Positions(positions) => positions.clone().into(),
            Field::Absent => Json::Null,
        })
    }

    fn csv(&self, csv: TableFormat, style: Style) -> Result<String, Failure> {
        let is_integer = match self {
            Field::Count(_) => true,
            Field::Value(Value::Number(number)) => number.is_integer() && style == Style::Plain,
            _ => false,
        };
        Ok(csv.cell(&self.text(style)?, is_integer))
    }
}

/// Prints a line for each row. CSV always has a heading, and text has one if the table is a short one.
fn print<const N: usize>(
    context: &Context,
    names: [&str; N],
    is_short: bool,
    rows: impl Iterator<Item = [Field; N]>,
) -> Result<(), Failure> {
    let style = context.style;
    match context.format {
        Format::Text if is_short && context.screen.is_some() => {
            output::line(&for_reading(names, rows, style)?.display(style, TEXT_LIMIT)?.text);
            return Ok(());
        }
        Format::Markup(format) => {
            output::line(&for_reading(names, rows, style)?.tabulate(format, style, TEXT_LIMIT)?);
            return Ok(());
        }
        Format::Text if is_short => output::line(&names.join("\t")),
        Format::Csv(_) => output::line(&names.join(",")),
        _ => {}
    }
    for row in rows {
        checkpoint();
        let joined = |write: &dyn Fn(&Field, Style) -> Result<String, Failure>, separator| {
            row.iter()
                .map(|field| write(field, style))
                .collect::<Result<Vec<_>, _>>()
                .map(|cells| cells.join(separator))
        };
        output::line(&match context.format {
            Format::Text | Format::Markup(_) => {
                joined(&|field, style| Ok(field.text(style)?.replace(char::is_control, " ")), "\t")?
            }
            Format::Csv(csv) => joined(&|field, style| field.csv(csv, style), ",")?,
            Format::Json => {
                let fields = names.iter().zip(&row).map(|(&name, field)| Ok((name.to_owned(), field.json(style)?)));
                Json::Object(fields.collect::<Result<Map<_, _>, Failure>>()?).to_string()
            }
        });
    }
    Ok(())
}

/// The table under a heading, with only the first of a list of positions.
fn for_reading<const N: usize>(
    names: [&str; N],
    rows: impl Iterator<Item = [Field; N]>,
    style: Style,
) -> Result<Value, Failure> {
    let cell = |field| {
        Ok(match field {
            Field::Count(count) => count.into(),
            Field::Value(value) => value,
            Field::Positions(all) if all.len() > 1 => format!("{} and others", all[0]).into(),
            field => field.text(style)?.into(),
        })
    };
    let mut table = vec![Value::from(names.map(|name| name.replace('_', " ")))];
    for row in rows {
        table.push(row.into_iter().map(cell).collect::<Result<Vec<Value>, Failure>>()?.into());
    }
    Ok(table.into())
}
