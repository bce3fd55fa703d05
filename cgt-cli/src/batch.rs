//! Statements given as arguments or piped to stdin.

use std::path::Path;

use cgt_eval::Source;

use crate::context::{Context, Origin};
use crate::failure::{Failure, Status};
use crate::output;
use crate::statements::Statements;

/// Runs the arguments in order, and stops at the first error, since a later one may depend on it.
pub fn run_arguments(arguments: &[String], context: &Context) -> Result<(), Failure> {
    let mut session = context.session();
    for argument in arguments {
        for line in Source::typed(argument.as_str()).lines() {
            let origin = Origin::typed(line.text());
            if let Err(failure) = context.run_line(&mut session, &line, &origin) {
                context.report(&failure, &origin);
                if argument.ends_with(".cgt") && Path::new(argument).is_file() {
                    output::note(&format!("hint: to run a script, type `cgt run {argument}`"));
                }
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Runs each line of stdin, carrying on after every error but Ctrl-C.
pub fn run_stdin(context: &Context) -> Result<(), Failure> {
    let mut session = context.session();
    let mut statements = Statements::from_stdin();
    while let Some(line) = statements.next()? {
        let origin = Origin::typed(line.text());
        if let Err(failure) = context.run_line(&mut session, &line, &origin) {
            context.report(&failure, &origin);
            if failure.status() == Status::Interrupted {
                break;
            }
        }
    }
    Ok(())
}
