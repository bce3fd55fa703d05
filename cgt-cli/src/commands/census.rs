//! `cgt census --day N` computes the values born by a day, and describes, lists or counts them.

use cgt_core::{Census, Class, Game, count_self_negatives, parallel_map};
use cgt_eval::{NoHost, TEXT_LIMIT, TableFormat, Value};
use serde_json::{Map, Value as Json};

use crate::context::{Context, Origin};
use crate::failure::Failure;
use crate::output::{self, Format};

/// A list is written this many values at a time.
const BATCH: usize = 1 << 14;

#[derive(clap::Args)]
pub struct Arguments {
    /// Take the values born by this day. Day 3 is the last that can be taken whole
    #[arg(long, value_name = "N")]
    day: u64,
    /// Only these: number, nimber, all-small, infinitesimal, self-negative, hot, tepid or reduced
    #[arg(long, value_name = "NAME", default_value = "all")]
    class: Class,
    /// Take misère values instead: impartial, or those of the universe all, dicot, dead-ending or blocking
    #[arg(long, value_name = "UNIVERSE", num_args = 0..=1, default_missing_value = "impartial", conflicts_with = "class")]
    misere: Option<String>,
    /// Print one value a line, each after all that are less than it
    #[arg(long, conflicts_with = "count")]
    list: bool,
    /// Print the bare number of values
    #[arg(long)]
    count: bool,
}

/// One line of a summary.
enum Figure {
    Count(String),
    /// How many there are of each kind.
    Tally(Vec<(String, String)>),
}

type Figures = Vec<(&'static str, Figure)>;

pub fn run(Arguments { day, class, misere, list, count }: Arguments, context: &Context) -> Result<(), Failure> {
    if let Some(universe) = misere {
        return misere_census(day, &universe, list, count, context);
    }
    let input = format!("--day {day} --class {class}");
    let origin = Origin::typed(&input);
    if count {
        return context.show(&context.work(|| Ok(class.count_born_by(day)?.into()))?, &origin);
    }
    if list {
        let values = context.work(|| Ok(class.born_by(day)?))?;
        if let Format::Markup(_) = context.format {
            return context.show(&values.iter().copied().collect(), &origin);
        }
        return values.chunks(BATCH).try_for_each(|batch| write_values(batch, &origin, context));
    }
    let figures = context.work(|| match (class, day) {
        (Class::SelfNegative, 4) => mirror_figures(day, context),
        _ => Ok(figures(Census::of(&class.born_by(day)?))),
    })?;
    output::line(&match context.format {
        Format::Text => as_text(&figures),
        Format::Csv(csv) => as_csv(&figures, csv),
        Format::Markup(_) => return context.show(&as_table(&figures), &origin),
        Format::Json => origin.json(as_json(&figures)),
    });
    Ok(())
}

fn misere_census(day: u64, universe: &str, list: bool, count: bool, context: &Context) -> Result<(), Failure> {
    let input = format!("--day {day} --misere {universe}");
    let origin = Origin::typed(&input);
    let mut arguments = vec![Value::from(day)];
    arguments.extend((universe != "impartial").then(|| universe.into()));
    let name = if list || count { "misere_day" } else { "misere_census" };
    let found = context.with_budget(|budget| context.session().call(name, &arguments, budget, &mut NoHost))?;
    match &found {
        Value::List(values) if count => context.show(&values.len().into(), &origin),
        Value::List(values) if list && !matches!(context.format, Format::Markup(_)) => {
            values.iter().try_for_each(|value| context.show(value, &origin))
        }
        _ if context.format == Format::Text => {
            output::line(&context.work(|| Ok(found.display(context.style, TEXT_LIMIT)?.text))?);
            Ok(())
        }
        _ => context.show(&found, &origin),
    }
}

fn write_values(values: &[Game], origin: &Origin, context: &Context) -> Result<(), Failure> {
    let (style, format) = (context.style, context.format);
    let line = |&game: &Game| {
        Ok(match format {
            Format::Text => game.text(style, TEXT_LIMIT)?,
            Format::Csv(table) | Format::Markup(table) => Value::from(game).tabulate(table, style, TEXT_LIMIT)?,
            Format::Json => origin.json(Value::from(game).json(style, TEXT_LIMIT)?),
        })
    };
    let lines: Vec<String> = context.work(|| parallel_map(values, line).into_iter().collect())?;
    lines.iter().for_each(|line| output::line(line));
    Ok(())
}

fn figures(census: Census) -> Figures {
    let count = |count: usize| Figure::Count(count.to_string());
    let mut figures = vec![
        ("values", count(census.values)),
        ("birthday", tally(census.birthdays)),
        ("outcome", tally(census.outcomes)),
    ];
    figures.extend(census.classes.into_iter().map(|(class, members)| (class.name(), count(members))));
    figures.extend([("temperature", tally(census.temperatures)), ("mean", tally(census.means))]);
    match census.order {
        Some(order) => figures.extend([
            ("covers", count(order.covers)),
            ("comparable pairs", count(order.comparable_pairs)),
            ("join-irreducibles", count(order.join_irreducibles)),
            ("rank levels", count(order.rank_levels.len())),
            ("rank", tally(order.rank_levels.into_iter().enumerate().collect())),
            ("width", count(order.width)),
        ]),
        None => output::note("note: there are too many values to work out the order among them"),
    }
    figures
}

/// The self-negative values cannot be listed, so all that is known of them is how many have each type.
fn mirror_figures(day: u64, context: &Context) -> Result<Figures, Failure> {
    let types = count_self_negatives(day)?;
    let total = types.iter().map(|kind| kind.count.clone()).reduce(|a, b| a + b).unwrap_or_default();
    let named =
        |kind: cgt_core::MirrorType| Ok((Value::from(kind.maximal).text(context.style, TEXT_LIMIT)?, kind.count));
    let types = types.into_iter().map(named).collect::<Result<_, Failure>>()?;
    Ok(vec![("values", Figure::Count(total.to_string())), ("type", tally(types))])
}

fn tally(counts: Vec<(impl ToString, impl ToString)>) -> Figure {
    Figure::Tally(counts.into_iter().map(|(kind, count)| (kind.to_string(), count.to_string())).collect())
}

/// A heading, then its count or as many `kind: count` as fit on each line.
fn as_text(figures: &Figures) -> String {
    const HEADING_WIDTH: usize = 19;
    const LINE_WIDTH: usize = 100;
    let mut lines = Vec::new();
    for (heading, figure) in figures {
        let mut line = format!("{heading:HEADING_WIDTH$}");
        let entries = match figure {
            Figure::Count(count) => vec![count.clone()],
            Figure::Tally(counts) => counts.iter().map(|(kind, count)| format!("{kind}: {count}")).collect(),
        };
        for entry in entries {
            if line.len() > HEADING_WIDTH && (line.len() + entry.len() > LINE_WIDTH || *heading == "type") {
                lines.push(std::mem::replace(&mut line, " ".repeat(HEADING_WIDTH)));
            }
            line += &(entry + "   ");
        }
        lines.push(line);
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// Rows of heading, kind and count.
fn as_csv(figures: &Figures, csv: TableFormat) -> String {
    let cell = |text: &str| csv.cell(text, text.parse::<i64>().is_ok());
    let rows = figures.iter().flat_map(|(heading, figure)| match figure {
        Figure::Count(count) => vec![format!("{heading},,{}", cell(count))],
        Figure::Tally(counts) => {
            counts.iter().map(|(kind, count)| format!("{heading},{},{}", cell(kind), cell(count))).collect()
        }
    });
    rows.collect::<Vec<_>>().join("\n")
}

fn as_table(figures: &Figures) -> Value {
    let row = |heading: &str, kind: &str, count: &str| {
        Value::from([heading.into(), kind.into(), count.parse::<u64>().map_or_else(|_| count.into(), Value::from)])
    };
    let rows = figures.iter().flat_map(|(heading, figure)| match figure {
        Figure::Count(count) => vec![row(heading, "", count)],
        Figure::Tally(counts) => counts.iter().map(|(kind, count)| row(heading, kind, count)).collect(),
    });
    [row("figure", "kind", "count")].into_iter().chain(rows).collect()
}

fn as_json(figures: &Figures) -> Map<String, Json> {
    // A count that a double would round stays a string.
    let number = |count: &String| count.parse::<u32>().map_or_else(|_| Json::from(count.as_str()), Json::from);
    let field = |(heading, figure): &(&str, Figure)| {
        let field = match figure {
            Figure::Count(count) => number(count),
            Figure::Tally(counts) => counts.iter().map(|(kind, count)| (kind.clone(), number(count))).collect(),
        };
        (heading.replace([' ', '-'], "_"), field)
    };
    let figures_by_name = Json::Object(figures.iter().map(field).collect());
    let fields = [("type", "census".into()), ("text", as_text(figures).into()), ("figures", figures_by_name)];
    fields.into_iter().map(|(name, field)| (name.to_owned(), field)).collect()
}
