//! `cgt stalk` values a Hackenbush stalk by three routes, finds the stalk of a number, or checks all short stalks.

use cgt_core::{Error, Game};
use cgt_eval::{TEXT_LIMIT, TableFormat, Value};
use cgt_games::{EndlessStalk, Route, Stalk, StalkCheck, check_stalks};
use serde_json::{Value as Json, json};

use crate::context::{Context, Origin};
use crate::failure::Failure;
use crate::output::{self, Format, counted};

/// How many of the stalks that fail a check are named in the error.
const FAILURES_NAMED: usize = 10;

#[derive(clap::Args)]
#[group(id = "stalk", required = true, multiple = false)]
pub struct Arguments {
    /// A stalk from the ground up, such as BRRG or B(RB), or a number, such as 3/8. Digits alone are a number
    #[arg(value_name = "STALK|NUMBER")]
    words: Vec<String>,
    /// A stalk with 1 for blue and 0 for red, such as 1001
    #[arg(long)]
    bits: Option<String>,
    /// Compare the routes on every blue-red stalk of up to N edges, and on those with green of up to 8
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    check: Option<u32>,
}

pub fn run(arguments: Arguments, context: &Context) -> Result<(), Failure> {
    let input = arguments.words.join(" ");
    let is_word = input.chars().all(|c| c.is_alphanumeric() || c.is_whitespace() || c == ',')
        && (input.contains(char::is_alphabetic) || input.trim().is_empty());
    // Anything else with parentheses is an expression, such as `(1)` or `pow(2, 3)`.
    let below_top = input.split_once('(').map_or("", |(base, top)| if base.trim().is_empty() { top } else { base });
    let is_endless =
        EndlessStalk::is_meant_by(&input) && below_top.chars().all(|c| "BRGLE) ".contains(c.to_ascii_uppercase()));
    match (arguments.check, arguments.bits) {
        (Some(height), _) => check(height, context),
        (_, Some(bits)) if bits.contains('(') && bits.chars().all(|c| "01()".contains(c)) => {
            show_endless(&bits.parse()?, &bits, context)
        }
        (_, Some(bits)) => show_routes(&Stalk::from_bits(&bits)?, &bits, context),
        _ if matches!(input.trim(), "omega" | "ω") => show_stalk(&input, context),
        _ if is_endless => show_endless(&input.parse()?, &input, context),
        _ if is_word => show_routes(&input.parse()?, &input, context),
        _ => show_stalk(&input, context),
    }
}

fn show_routes(stalk: &Stalk, input: &str, context: &Context) -> Result<(), Failure> {
    let (text, agreed) = context.work(|| {
        let routes = stalk.routes();
        let agreed = routes.agreed()?;
        let agreed_text = agreed.map(|value| written(value, context)).transpose()?;
        let (mut lines, mut rows, mut objects) = (Vec::new(), Vec::new(), Vec::new());
        for (route, answer) in routes.answers() {
            let (value, reason) = match answer {
                Ok(value) => (Some(agreed_text.clone().map_or_else(|| written(*value, context), Ok)?), None),
                Err(Error::Limit(reason)) => (None, Some(format!("too long: {reason}"))),
                Err(reason) => (None, Some(format!("does not apply: {reason}"))),
            };
            objects.push(json!({"route": route.to_string(), "value": value, "reason": reason}));
            let [value, reason] = [value, reason].map(Option::unwrap_or_default);
            lines.push(format!("{route:14}  {value}{reason}"));
            rows.push([route.to_string(), value, reason]);
        }
        let text = match context.format {
            Format::Text | Format::Markup(_) => lines.join("\n"),
            Format::Csv(csv) => {
                Vec::from_iter(rows.into_iter().map(|row| row.map(|cell| csv_cell(csv, &cell)).join(","))).join("\n")
            }
            Format::Json => json_line(
                input,
                json!({"type": "stalk_value", "text": agreed_text, "stalk": stalk.to_string(), "routes": objects}),
            ),
        };
        Ok((text, agreed))
    })?;
    output::line(&text);
    agreed.map(drop).ok_or_else(|| Failure::new("the routes disagree, which is a fault in this program"))
}

/// An endless stalk has only the one route.
fn show_endless(stalk: &EndlessStalk, input: &str, context: &Context) -> Result<(), Failure> {
    let value = context.work(|| Ok(Value::from(stalk.value()?).text(context.style, TEXT_LIMIT)?))?;
    let route = if stalk.to_string().contains('G') { Route::OrdinalSums } else { Route::BinaryReading }.to_string();
    output::line(&match context.format {
        Format::Text | Format::Markup(_) => format!("{route:14}  {value}"),
        Format::Csv(csv) => [&route[..], &value[..], ""].map(|cell| csv_cell(csv, cell)).join(","),
        Format::Json => {
            let routes = [json!({"route": route, "value": value, "reason": null})];
            json_line(
                input,
                json!({"type": "stalk_value", "text": value, "stalk": stalk.to_string(), "routes": routes}),
            )
        }
    });
    Ok(())
}

fn show_stalk(input: &str, context: &Context) -> Result<(), Failure> {
    let value = context.evaluate(&mut context.session(), input)?;
    let (stalk, number) = context.work(|| {
        let Some(game) = value.to_transfinite()?.as_short() else {
            let stalk = EndlessStalk::of_value(&value.to_transfinite()?)?;
            return Ok((stalk.to_string(), value.text(context.style, TEXT_LIMIT)?));
        };
        let number = game.as_number().ok_or_else(|| {
            Failure::new(format!("only a number has a blue-red stalk, and `{}` is not one", input.trim()))
        })?;
        Ok((Stalk::of_number(&number)?.to_string(), written(game, context)?))
    })?;
    if stalk.is_empty() {
        output::note("note: the stalk of 0 has no edges");
    } else if input.len() > 1 && input.bytes().all(|digit| matches!(digit, b'0' | b'1')) {
        output::note(&format!("note: {input} was read as a number; for blue and red edges, use --bits {input}"));
    }
    output::line(&match context.format {
        Format::Text | Format::Markup(_) => stalk,
        Format::Csv(csv) => csv_cell(csv, &stalk),
        Format::Json => json_line(input, json!({"type": "stalk", "text": stalk, "number": number})),
    });
    Ok(())
}

fn check(height: u32, context: &Context) -> Result<(), Failure> {
    let checks = context.work(|| Ok(check_stalks(height as usize)?))?;
    let kind = |check: &StalkCheck| if check.has_green { "with green" } else { "blue-red" };
    let sentence = |check: &StalkCheck| {
        let verdict = match check.failures.len() {
            0 => "the routes agree on all".to_owned(),
            failures => format!("the routes disagree on {failures}"),
        };
        let (stalks, edges) = (counted(check.stalks, "stalk"), counted(check.height as u64, "edge"));
        format!("{}: {stalks} of up to {edges}; {verdict}", kind(check))
    };
    let row =
        |check: &StalkCheck| format!("{},{},{},{}", kind(check), check.height, check.stalks, check.failures.len());
    let object = |check: &StalkCheck| {
        let failures: Vec<_> = check.failures.iter().map(Stalk::to_string).collect();
        json!({"kind": kind(check), "height": check.height, "stalks": check.stalks, "failures": failures})
    };
    let text = checks.each_ref().map(sentence).join("\n");
    output::line(&match context.format {
        Format::Text | Format::Markup(_) => text,
        Format::Csv(_) => checks.each_ref().map(row).join("\n"),
        Format::Json => json_line(
            &format!("--check {height}"),
            json!({"type": "stalk_check", "text": text, "checks": checks.each_ref().map(object)}),
        ),
    });
    let failures = checks.iter().flat_map(|check| &check.failures);
    match &failures.take(FAILURES_NAMED).map(Stalk::to_string).collect::<Vec<_>>()[..] {
        [] => Ok(()),
        named => Err(Failure::new(format!("the routes disagree, first on {}", named.join(", ")))),
    }
}

fn written(value: Game, context: &Context) -> Result<String, Failure> {
    Ok(Value::from(value).text(context.style, TEXT_LIMIT)?)
}

fn csv_cell(csv: TableFormat, text: &str) -> String {
    csv.cell(text, text.parse::<i64>().is_ok())
}

fn json_line(input: &str, object: Json) -> String {
    let Json::Object(fields) = object else { unreachable!("each caller writes an object") };
    Origin::typed(input).json(fields)
}
