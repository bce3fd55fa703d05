//! The prompt on a terminal.

mod editor;

use cgt_eval::Source;

use crate::context::{Context, Origin};
use crate::failure::Failure;
use crate::limits::interrupt;
use crate::output::{self, Colour};
use editor::Editor;

const GREETING: &str = concat!("cgt ", env!("CARGO_PKG_VERSION"), ". Try {1|-1} + *, or type help. Ctrl-D leaves.");

pub fn run(context: &Context) -> Result<(), Failure> {
    let mut editor = Editor::new(context.session())?;
    output::note(&Colour::of_stderr().quiet(GREETING));
    while let Some(text) = editor.read_statement()? {
        let word = text.trim().trim_end_matches("()");
        if matches!(word, "quit" | "exit") && editor.session().get(word).is_none() {
            break;
        }
        interrupt::clear();
        // A paste may hold several lines. As in a script, those after an error are not run.
        for line in Source::typed(text).lines() {
            let origin = Origin { at_prompt: true, ..Origin::typed(line.text()) };
            if let Err(failure) = context.run_line(editor.session(), &line, &origin) {
                context.report(&failure, &origin);
                break;
            }
        }
        interrupt::clear();
        output::flush();
    }
    Ok(())
}
