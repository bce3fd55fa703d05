//! The prompt on a terminal.

mod commands;
mod completion;
mod editor;

use cgt_eval::{Session, Source};

use crate::context::{Context, Origin};
use crate::failure::Failure;
use crate::limits::interrupt;
use crate::output::{self, Colour};
use editor::Editor;

const GREETING: &str =
    concat!("cgt ", env!("CARGO_PKG_VERSION"), ". Try {1|-1} + *, or type help or :help. Ctrl-D leaves.");

pub fn run(context: &mut Context) -> Result<(), Failure> {
    let mut editor = Editor::new(context.session())?;
    output::note(&Colour::of_stderr().quiet(GREETING));
    while let Some(text) = editor.read_statement()? {
        let word = text.trim().trim_end_matches("()");
        if matches!(word, "quit" | "exit") && editor.session().get(word).is_none() {
            break;
        }
        interrupt::clear();
        run_text(&text, editor.session(), context);
        interrupt::clear();
        output::flush();
    }
    Ok(())
}

/// A paste may hold several lines. As in a script, those after an error are not run.
fn run_text(text: &str, session: &mut Session, context: &mut Context) {
    for line in Source::typed(text).lines() {
        let origin = Origin { at_prompt: true, ..Origin::typed(line.text()) };
        let result = match line.text().starts_with(':') {
            true => commands::run(line.text(), session, context),
            false => context.run_line(session, &line, &origin),
        };
        if let Err(failure) = result {
            return context.report(&failure, &origin);
        }
    }
}
