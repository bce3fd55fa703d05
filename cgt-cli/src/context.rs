//! What every way of running shares: the chosen style and format, the limits, and how results and errors are shown.

use std::io;
use std::mem::ManuallyDrop;
use std::path::Path;

use cgt_core::internal::Holding;
use cgt_core::{Budget, Style};
use cgt_eval::{Diagnostic, Host, Line, Session, Source, TEXT_LIMIT, Value};
use serde_json::{Map, Value as Json};

use crate::Alone;
use crate::arguments::Options;
use crate::failure::{Failure, Status};
use crate::limits::Limits;
use crate::output::{self, Colour, Format, Screen};

pub struct Context {
    pub style: Style,
    pub format: Format,
    /// Present if stdout is a terminal.
    pub screen: Option<Screen>,
    limits: Limits,
    alone: Option<Alone>,
}

/// The input that a result or an error answers.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub input: &'a str,
    pub file: Option<&'a Path>,
    pub at_prompt: bool,
}

impl<'a> Origin<'a> {
    pub fn typed(input: &'a str) -> Origin<'a> {
        Origin { input, file: None, at_prompt: false }
    }

    /// A line of JSON output: `input`, `file` if there is one, then the fields.
    pub fn json(&self, fields: Map<String, Json>) -> String {
        let mut object = Map::from_iter([("input".to_owned(), self.input.into())]);
        object.extend(self.file.map(|file| ("file".to_owned(), file.to_string_lossy().into())));
        object.extend(fields);
        Json::Object(object).to_string()
    }
}

impl Context {
    pub fn new(options: &Options, alone: Option<Alone>) -> Context {
        Context {
            style: options.style,
            format: options.format,
            screen: Screen::of_stdout(),
            limits: Limits::new(options),
            alone,
        }
    }

    /// Fresh variables. They are not dropped unless the caller asks, so that leaving takes no time.
    pub fn session(&self) -> ManuallyDrop<Session> {
        let mut session = Session::new();
        session.set_style(self.style);
        if self.alone.is_some() {
            // SAFETY: only the command uses games. It runs one statement at a time, and its host keeps no value that a
            // statement makes.
            unsafe { session.own_every_handle() };
        }
        ManuallyDrop::new(session)
    }

    /// Runs one calculation under the limits, with a fresh `--timeout` and with progress on a terminal.
    pub fn work<T>(&self, work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
        self.limits.calculate(|budget| budget.run(work)).inspect_err(|_| cgt_core::clear_caches())?
    }

    /// [`Context::work`] for a calculation that puts itself under the budget.
    pub fn with_budget<T>(&self, calculation: impl FnOnce(&Budget) -> T) -> T {
        self.limits.calculate(calculation)
    }

    /// Runs a line and prints what it shows.
    pub fn run_line(&self, session: &mut Session, line: &Line, origin: &Origin) -> Result<(), Failure> {
        let mut host = Console { format: self.format, origin };
        // What has been shown can be freed, unless the session still has a use for it.
        Holding::default().lend(|| match self.limits.calculate(|budget| session.run_line(line, budget, &mut host))? {
            Some(value) => self.show(&value, origin),
            None => Ok(()),
        })
    }

    /// The value of an expression given to a subcommand. A game in it is not solved yet.
    pub fn evaluate(&self, session: &mut Session, input: &str) -> Result<Value, Failure> {
        let mut host = Console { format: self.format, origin: &Origin::typed(input) };
        let value = self.limits.calculate(|budget| session.run_as_written(&Source::typed(input), budget, &mut host))?;
        value.ok_or_else(|| Failure::new("expected an expression that has a value"))
    }

    /// The explanation of an expression given to a subcommand.
    pub fn explain(&self, session: &mut Session, input: &str) -> Result<Value, Failure> {
        let mut host = Console { format: self.format, origin: &Origin::typed(input) };
        let value = self.limits.calculate(|budget| session.explain(&Source::typed(input), budget, &mut host))?;
        value.ok_or_else(|| Failure::new("expected a game or a comparison to explain"))
    }

    /// Prints a result in the chosen style and format.
    pub fn show(&self, value: &Value, origin: &Origin) -> Result<(), Failure> {
        let text = self.work(|| {
            Ok(match (self.format, &self.screen) {
                (Format::Text, Some(screen)) => screen.show(value, self.style, origin)?,
                (Format::Json, _) => origin.json(value.json(self.style, TEXT_LIMIT)?),
                (Format::Csv(format), _) => value.tabulate(format, self.style, TEXT_LIMIT)?,
                (Format::Markup(format), _) if matches!(value, Value::List(_) | Value::Number(_) | Value::Game(_)) => {
                    // Two tables with no blank line between them would run together.
                    value.tabulate(format, self.style, TEXT_LIMIT)?
                        + if matches!(value, Value::List(_)) { "\n" } else { "" }
                }
                (Format::Text | Format::Markup(_), _) => value.text(self.style, TEXT_LIMIT)?,
            })
        })?;
        if !(text.is_empty() && matches!(self.format, Format::Csv(_))) {
            output::line(&text);
        }
        Ok(())
    }

    /// Tells the user of a failure, and counts it in the exit status unless it was at the prompt.
    pub fn report(&self, failure: &Failure, origin: &Origin) {
        if !origin.at_prompt {
            failure.status().record();
        }
        if self.format == Format::Json {
            output::line(&origin.json(failure.json()));
        }
        if failure.status() == Status::Interrupted {
            output::erase_echo();
        }
        output::note(&failure.render(Colour::of_stderr()));
    }
}

/// The evaluator's way to files and to the user.
struct Console<'a> {
    format: Format,
    origin: &'a Origin<'a>,
}

impl Host for Console<'_> {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        crate::statements::read_file(path)
    }

    fn write(&mut self, path: &Path, text: &str) -> io::Result<()> {
        cgt_eval::internal::replace_file(path, text)
    }

    fn print(&mut self, text: &str) {
        match self.format {
            Format::Text | Format::Markup(_) => output::line(text),
            Format::Csv(csv) => output::line(&csv.cell(text, false)),
            Format::Json => {
                let fields = [("type".to_owned(), "print".into()), ("text".to_owned(), text.into())];
                output::line(&self.origin.json(Map::from_iter(fields)));
            }
        }
    }

    fn note(&mut self, note: &Diagnostic) {
        output::note(&note.render(Colour::of_stderr().is_on()));
    }
}
