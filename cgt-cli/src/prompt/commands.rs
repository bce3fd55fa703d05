//! What only the prompt can do. Each command starts with a colon, as no statement does, so it takes no name from a user.

use std::path::Path;

use cgt_core::Style;
use cgt_eval::{Session, TEXT_LIMIT, TableFormat, Value};
use clap::{Parser, ValueEnum};

use crate::commands::{draw, play};
use crate::context::Context;
use crate::failure::Failure;
use crate::output::{self, Format, counted};

pub const NAMES: [&str; 6] = [":format", ":help", ":names", ":play", ":style", ":write"];

const HELP: &str = "\
:names               list your variables and functions
:style NAME          write values as plain, compact, unicode, latex or shared
:format NAME         lay out results as text, json, csv, plain-csv, latex or markdown
:play EXPR [FLAGS]   play a game, with the flags of `cgt play`
:write FILE [EXPR]   write a picture (.svg, .png, .tikz), a table (.csv, .md), either (.tex) or text (.txt);
                     by default, of the last result";

/// The longest value, in bytes, that the list of names spells out.
const LONGEST_VALUE: usize = 60;

pub fn run(line: &str, session: &mut Session, context: &mut Context) -> Result<(), Failure> {
    let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    match (name, rest.trim()) {
        (":help" | ":", _) => output::line(HELP),
        (":names", "") => output::line(&context.work(|| Ok(names(session, context.style)))?),
        (":style", "") => output::line(context.style.name()),
        (":style", style) => {
            context.style = style.parse().map_err(|_| usage(":style"))?;
            session.set_style(context.style);
        }
        (":format", format) => context.format = Format::from_str(format, false).map_err(|_| usage(":format"))?,
        (":play", rest) if !rest.is_empty() => play::run_in(session, &play_arguments(rest)?, context)?,
        (":write", rest) if !rest.is_empty() => write(rest, session, context)?,
        _ if NAMES.contains(&name) => return Err(usage(name)),
        _ => return Err(Failure::new(format!("there is no command {name}; the commands are {}", NAMES.join(", ")))),
    }
    Ok(())
}

fn usage(command: &str) -> Failure {
    let line = HELP.lines().find(|line| line.starts_with(command)).unwrap_or_default();
    let (form, purpose) = line.split_once("  ").unwrap_or_default();
    Failure::new(format!("expected `{form}`, to {}", purpose.trim().trim_end_matches(';')))
}

/// Nothing is solved for this.
fn names(session: &Session, style: Style) -> String {
    let fresh = Session::new();
    let own =
        |name: String| session.get(&name).filter(|value| fresh.get(&name).as_ref() != Some(value)).zip(Some(name));
    let entries: Vec<_> = session.names().into_iter().filter_map(own).collect();
    let width = entries.iter().map(|(_, name)| name.chars().count()).max().unwrap_or(0);
    let style = if style == Style::Shared { Style::Plain } else { style };
    let line = |(value, name): &(Value, String)| {
        let text = match value {
            Value::Game(form) => form.text(style, LONGEST_VALUE).unwrap_or_else(|_| "a game with a long name".into()),
            Value::List(list) => format!("a list of {}", counted(list.len() as u64, "item")),
            Value::String(text) if text.len() <= LONGEST_VALUE => format!("{text:?}"),
            Value::Function(_) => "a function".into(),
            Value::Object(_) => format!("({})", value.type_name()),
            _ => value.text(style, LONGEST_VALUE).unwrap_or_else(|_| format!("a long {}", value.type_name())),
        };
        format!("{name:width$}  {text}")
    };
    if entries.is_empty() { "no names yet".into() } else { Vec::from_iter(entries.iter().map(line)).join("\n") }
}

/// The expression needs no quotes, so it ends where the first flag starts.
fn play_arguments(text: &str) -> Result<play::Arguments, Failure> {
    #[derive(Parser)]
    #[command(name = ":play", no_binary_name = true, disable_help_flag = true)]
    struct Play {
        #[command(flatten)]
        arguments: play::Arguments,
    }
    let is_flag = |&(at, _): &(usize, &str)| {
        text[at + 3..].starts_with(|c: char| c.is_ascii_alphabetic())
            && text[..at].matches('"').count().is_multiple_of(2)
    };
    let (expression, flags) = text.split_at(text.match_indices(" --").find(is_flag).map_or(text.len(), |(at, _)| at));
    let parsed = Play::try_parse_from(flags.split_whitespace().chain(["--", expression]));
    parsed.map(|play| play.arguments).map_err(|error| {
        let text = error.to_string();
        Failure::new(text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default())
    })
}

fn write(text: &str, session: &mut Session, context: &Context) -> Result<(), Failure> {
    let (name, expression) = match text.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"').ok_or_else(|| Failure::new("the file's name has no closing quote"))?,
        None => text.split_once(char::is_whitespace).unwrap_or((text, "")),
    };
    let extension = Path::new(name).extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let (encoding, table) = (draw::Encoding::of(Path::new(name)), table_format(&extension, context));
    if encoding.is_none() && table.is_none() && extension != "txt" {
        return Err(Failure::new("expected a name that ends in .svg, .png, .tikz, .tex, .csv, .md or .txt"));
    }
    let value = match expression.trim() {
        "" => session
            .get("ans")
            .ok_or_else(|| Failure::new("there is no result yet; put an expression after the name"))?,
        expression => context.evaluate(session, expression)?,
    };
    let (what, bytes) = context.work(|| {
        // In a `.tex` file a list is a table, unless it shows as a picture.
        let is_table = encoding.is_none() || matches!(value, Value::List(_)) && value.picture()?.is_none();
        let line = |text: String| (text + "\n").into_bytes();
        Ok(match (table.filter(|_| is_table), encoding) {
            (Some(format), _) => ("a table".to_owned(), line(value.tabulate(format, context.style, TEXT_LIMIT)?)),
            (_, Some(encoding)) => {
                let picture = value.draw(None)?;
                (picture.description().to_owned(), encoding.bytes(&picture)?)
            }
            _ => ("the text".to_owned(), line(value.text(context.style, TEXT_LIMIT)?)),
        })
    })?;
    draw::write_file(Path::new(name), &bytes)?;
    output::note(&format!("wrote {what} to {name}"));
    Ok(())
}

fn table_format(extension: &str, context: &Context) -> Option<TableFormat> {
    match (extension, context.format) {
        ("csv", Format::Csv(kind)) => Some(kind),
        ("csv", _) => Some(TableFormat::Csv),
        ("md", _) => Some(TableFormat::Markdown),
        ("tex", _) => Some(TableFormat::Latex),
        _ => None,
    }
}
