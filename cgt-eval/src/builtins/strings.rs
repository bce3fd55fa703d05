//! Functions of strings, and those that print and read them.

use cgt_core::{Style, checkpoint};

use super::{Arguments, Group, row};
use crate::host::read_text;
use crate::limits::{reserve_items, reserve_text};
use crate::value::{aligned, latex};
use crate::{Error, Result, TEXT_LIMIT, TableFormat, Value};

pub(super) static GROUP: Group = Group {
    name: "Strings",
    about: "A string is written in double quotes and shown without them. It is indexed and sliced like a list.",
    rows: &[
        row(
            "text(x, style?)",
            "How a value is written, as a string. The style is `\"plain\"`, which is the default, `\"compact\"`, \
             `\"unicode\"`, `\"latex\"` or `\"shared\"`.",
            ("text({2|{1|0}}, \"compact\")", "{2||1|0}"),
            |args| Ok(args[0].text(args.optional(1, to_style)?.unwrap_or(Style::Plain), TEXT_LIMIT)?.into()),
        ),
        row(
            "latex_lines(G, width?)",
            "LaTeX for a display, as an `array` whose lines are at most `width` points wide in a 10-point font. By \
             default that is 330, which suits `article`.",
            ("latex_lines({2|{1|0}}, 30)", "\\begin{array}{l}\n  \\{2 \\parallel \\\\\n  1 \\mid 0\\}\n\\end{array}"),
            |args| {
                let width: u16 = args.optional(1, Value::to_integer)?.unwrap_or(330);
                Ok(latex::in_lines(&args.game(0)?.text(Style::Latex, TEXT_LIMIT / 4)?, width.into()).into())
            },
        ),
        row(
            "parse(s)",
            "The value of a game that is written in a string, in any notation.",
            ("parse(\"<1|-1> + *\")", "{1*|-1*}"),
            |args| {
                let error = |error: Error| error.prefixed(&format!("in {}: ", args[0].brief()));
                let (value, notes) = args.blame(0, crate::notation::read(args.string(0)?).map_err(error))?;
                args.note(0, notes);
                Ok(value)
            },
        ),
        row(
            "join(xs, separator?)",
            "The plain texts of the items in one string, with the separator between them.",
            ("join([3, 5, 7], \"-\")", "3-5-7"),
            |args| {
                let separator = args.optional(1, Value::to_str)?.unwrap_or("");
                joined(&args.items(0)?, separator, Style::Plain).map(Value::from)
            },
        ),
        row(
            "split(s, separator?)",
            "The pieces of a string between its separators or, if none is given, between its runs of white space.",
            ("split(\"..#|...\", \"|\")", "[..#, ...]"),
            |args| match (args.string(0)?, args.optional(1, Value::to_str)?) {
                (text, None) => pieces(text.split_whitespace()),
                (_, Some("")) => args.items(0).map(Value::from),
                (text, Some(separator)) => pieces(text.split(separator)),
            },
        ),
        row(
            "lines(s)",
            "The lines of a string that are not blank, without the space around them.",
            ("lines(\"BR\\n\\n RB\\n\")", "[BR, RB]"),
            |args| pieces(args.string(0)?.lines().map(str::trim).filter(|line| !line.is_empty())),
        ),
        row(
            "replace(s, old, new)",
            "The string with every `old` in it replaced by `new`.",
            ("replace(\"BRRB\", \"RR\", \"G\")", "BGB"),
            |args| {
                let (text, old, new) = (args.string(0)?, args.string(1)?, args.string(2)?);
                let matches = text.matches(old).inspect(|_| checkpoint()).count();
                let kept = text.len() - matches * old.len();
                let length = reserve_text(matches.checked_mul(new.len()).and_then(|added| added.checked_add(kept)))?;
                // `str::replace` grows its result by doubling, past what was reserved.
                let mut replaced = String::with_capacity(length);
                for (place, piece) in text.split(old).enumerate() {
                    checkpoint();
                    replaced.extend([if place == 0 { "" } else { new }, piece]);
                }
                Ok(replaced.into())
            },
        ),
        row(
            "table(rows, format?)",
            "A list of equally long lists as a string of aligned columns, as a terminal shows it. Or in the format \
             `\"latex\"`, `\"markdown\"`, `\"csv\"` or `\"plain-csv\"`; in the first two, a first row of strings is a heading.",
            ("table([[\"G\", \"day\"], [1/2, 2], [*, 1]])", "G    day\n1/2    2\n*      1"),
            |args| match (args[0].table(), args.optional(1, to_format)?) {
                (Some(_), Some(format)) => Ok(args[0].tabulate(format, args.machine.style, TEXT_LIMIT)?.into()),
                (Some(rows), None) => Ok(aligned(&rows, args.machine.style, TEXT_LIMIT)?.into()),
                (None, _) if args.list(0)?.is_empty() => Ok("".into()),
                (None, _) => Err(args.wrong(0, "a list of equally long lists")),
            },
        ),
        row(
            "print(xs...)",
            "Shows its arguments on one line, with spaces between them. A call of a function that prints is not \
             memoised, so it prints every time.",
            ("print(\"up is born on day\", birthday(^))", "up is born on day 2"),
            |args| {
                let text = joined(args, " ", args.machine.style)?;
                args.machine.host.print(&text);
                args.machine.effects += 1;
                Ok(Value::Nothing)
            },
        ),
        row(
            "read(file)",
            "The text of a file, saved as UTF-8 or UTF-16 with any line endings. In a script the name is relative to \
             the script's folder.",
            ("map(lines(read(\"games.txt\")), parse)", "[^, {1|-1}]"),
            |args| {
                let text = read_file(args)?;
                args.note(0, text.trim().is_empty().then_some("this file is empty"));
                Ok(text.into())
            },
        ),
        row(
            "restored(G, value, seal)",
            "`G`, with the value that `save` found for it, so that it is not solved again. If the game, its rules or the \
             value have been changed since, the seal does not fit: a note says so, and `G` is solved when it is needed.",
            ("restored(domineering(2, 2), \"7\", \"a wrong seal\")", "{1|-1}"),
            |args| {
                let (form, value, seal) = (args.form(0)?, args.string(1)?, args.string(2)?);
                if !crate::save::restored(form, value, seal, args.machine.environment)? {
                    args.note(
                        0,
                        ["this game or its rules have changed since it was saved, so it will be solved again"],
                    );
                }
                Ok(form.into())
            },
        ),
    ],
};

fn to_style(value: &Value) -> Result<Style> {
    value.to_str()?.parse().map_err(|_| value.is_not(r#""plain", "compact", "unicode", "latex" or "shared""#))
}

fn to_format(value: &Value) -> Result<TableFormat> {
    value.to_str()?.parse().map_err(|_| value.is_not(r#""latex", "markdown", "csv" or "plain-csv""#))
}

fn joined(items: &[Value], separator: &str, style: Style) -> Result<String> {
    let mut text = String::new();
    for (place, item) in items.iter().enumerate() {
        let (separator, item) = (if place == 0 { "" } else { separator }, item.text(style, TEXT_LIMIT)?);
        let length = text.len() + separator.len() + item.len();
        if length > text.capacity().min(TEXT_LIMIT) {
            reserve_text(Some(length))?;
        }
        text.extend([separator, &item]);
    }
    Ok(text)
}

fn pieces<'a>(pieces: impl Iterator<Item = &'a str> + Clone) -> Result<Value> {
    reserve_items(Some(pieces.clone().count()))?;
    Ok(pieces.collect())
}

/// The text of the file that the first argument names.
pub(super) fn read_file(args: &mut Arguments) -> Result<String> {
    let file = args.string(0)?;
    let path = args.machine.source().map_or_else(|| file.into(), |source| source.resolve(file));
    args.machine.effects += 1;
    let text = read_text(args.machine.host, &path);
    args.blame(0, text)
}
