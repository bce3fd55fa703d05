//! The command line. Flags may stand anywhere, and an expression may start with a minus sign.

use std::ffi::OsString;
use std::num::NonZeroU16;
use std::time::Duration;

use cgt_core::Style;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, CommandFactory, Parser, Subcommand};

use crate::commands::Command;
use crate::output::Format;

const EXAMPLES: &str = "\
Examples:
  cgt                        start a prompt, or read one statement a line from a pipe
  cgt '<1|-1>+*'             the canonical form: {1*|-1*}
  cgt 'g = {2|0}' 'g + g'    arguments share their variables
  cgt help                   the notation and the functions; `cgt help NAME` for one of them

Exit status: 0 success, 1 bad input or a failed assert, 2 bad usage, 3 a limit was reached, 130 interrupted.";

/// Exact values of combinatorial games
#[derive(Parser)]
#[command(name = "cgt", version, after_help = EXAMPLES, disable_help_subcommand = true)]
#[command(override_usage = "cgt [OPTIONS] [EXPR]...\n       cgt [OPTIONS] <COMMAND> ...")]
pub struct Arguments {
    /// Statements to evaluate, in order. Put each in single quotes
    #[arg(value_name = "EXPR")]
    pub expressions: Vec<String>,
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

// The flags that every subcommand shares.
#[derive(Args)]
#[command(next_help_heading = "Output and limits")]
pub struct Options {
    /// How to write values
    #[arg(long, global = true, default_value = "plain", value_parser = style_parser())]
    pub style: Style,
    /// How to lay out results
    #[arg(long, global = true, default_value = "text")]
    pub format: Format,
    /// Use at most N threads [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = threads)]
    pub threads: Option<usize>,
    /// Stop any calculation that takes longer than this
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Stop a calculation at this much memory, such as 500M or 2G [default: most of what there is]
    #[arg(long, global = true, value_name = "SIZE", value_parser = size)]
    pub max_memory: Option<usize>,
}

impl Arguments {
    /// Exits after `--help`, `--version` or bad usage.
    pub fn from_words(words: &[OsString]) -> Arguments {
        let mut arguments = Arguments::of_expressions(words).unwrap_or_else(|| Arguments::parsed(words));
        if let [help, topic] = &arguments.expressions[..]
            && help == "help"
        {
            if cgt_eval::help(Some(topic)).is_err() && Arguments::command().find_subcommand(topic).is_some() {
                return Arguments::parse_from(["cgt", topic, "--help"]);
            }
            arguments.expressions = vec![format!("help {topic}")];
        }
        arguments
    }

    fn parsed(words: &[OsString]) -> Arguments {
        Arguments::parse_from(flags_first(&Arguments::command(), words.iter().cloned()))
    }

    /// The same, if no word can be a flag or a command. Building the parser takes longer than a small calculation.
    fn of_expressions(words: &[OsString]) -> Option<Arguments> {
        let expression = |word: &OsString| word.to_str().filter(|text| !text.starts_with('-')).map(String::from);
        let expressions = words.iter().map(expression).collect::<Option<Vec<_>>>()?;
        let options =
            Options { style: Style::Plain, format: Format::Text, threads: None, timeout: None, max_memory: None };
        let is_command = expressions.first().is_some_and(|first| Command::has_subcommand(first));
        (!is_command).then_some(Arguments { expressions, command: None, options })
    }
}

/// Rewrites the words as `cgt COMMAND --flag=value ... -- OPERAND ...`, so that clap never takes `-1/2` for a flag.
fn flags_first(root: &clap::Command, words: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let (mut front, mut flags, mut operands) = (vec![OsString::from("cgt")], Vec::new(), Vec::new());
    let mut command = root;
    let mut words = words.peekable();
    while let Some(mut word) = words.next() {
        let text = word.to_string_lossy().into_owned();
        let known = command.get_arguments().chain(root.get_arguments()).find(|flag| is_spelt(flag, &text));
        if text == "--" {
            operands.extend(&mut words);
        } else if known.is_some() || is_long_flag(&text) || text == "-h" || text == "-V" {
            if known.is_some_and(|flag| flag.get_action().takes_values())
                && let Some(value) = words.next_if(|next| next != "--" && !is_long_flag(&next.to_string_lossy()))
            {
                word.push("=");
                word.push(value);
            }
            flags.push(word);
        } else if let Some(subcommand) = command.find_subcommand(&text).filter(|_| operands.is_empty()) {
            command = subcommand;
            front.push(word);
        } else {
            operands.push(word);
        }
    }
    front.extend(flags);
    front.push("--".into());
    front.extend(operands);
    front
}

fn is_spelt(flag: &Arg, word: &str) -> bool {
    match word.strip_prefix("--") {
        Some(long) => flag.get_long() == Some(long),
        None => flag.get_short().is_some_and(|short| word == format!("-{short}")),
    }
}

fn is_long_flag(word: &str) -> bool {
    word.strip_prefix("--").is_some_and(|name| name.starts_with(|first: char| first.is_ascii_alphabetic()))
}

fn style_parser() -> impl TypedValueParser<Value = Style> {
    let names = ["plain", "compact", "unicode", "latex", "shared"].map(PossibleValue::new);
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Style>())
}

fn threads(text: &str) -> Result<usize, &'static str> {
    let count = text.parse::<NonZeroU16>().ok().filter(|count| count.get() <= 1024);
    count.map(|count| count.get().into()).ok_or("expected a whole number from 1 to 1024")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    let seconds = seconds.ok_or("expected a positive number of seconds, such as 30 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// Reads a number of bytes, with an optional K, M, G or T (powers of 1024) and an optional B or iB.
fn size(text: &str) -> Result<usize, &'static str> {
    const EXPECTED: &str = "expected a size of at least 1M, such as 500M or 2G";
    let (number, unit) = text.split_at(text.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(text.len()));
    let power = match unit.to_ascii_lowercase().as_str() {
        "" | "b" => 0,
        "k" | "kb" | "kib" => 1,
        "m" | "mb" | "mib" => 2,
        "g" | "gb" | "gib" => 3,
        "t" | "tb" | "tib" => 4,
        _ => return Err(EXPECTED),
    };
    let bytes = (number.trim().parse::<f64>().map_err(|_| EXPECTED)? * 1024_f64.powi(power)) as usize;
    if bytes >= 1 << 20 { Ok(bytes) } else { Err(EXPECTED) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_expressions_are_read_as_the_parser_reads_them() {
        let read = |Arguments { expressions, command, options }| {
            let Options { style, format, threads, timeout, max_memory } = options;
            (expressions, command.is_none(), style, matches!(format, Format::Text), threads, timeout, max_memory)
        };
        for words in [&[][..], &["<1|-1>+*"], &["g = 1", "run", ""], &["help", "nim"]] {
            let words = Vec::from_iter(words.iter().map(OsString::from));
            assert_eq!(read(Arguments::of_expressions(&words).unwrap()), read(Arguments::parsed(&words)));
        }
        let root = Arguments::command();
        for word in root.get_subcommands().map(clap::Command::get_name).chain(["-h", "--", "--style"]) {
            assert!(Arguments::of_expressions(&[word.into()]).is_none(), "{word}");
        }
    }
}
