//! The `cgt` command: arguments, the prompt, files and progress. The mathematics is in the libraries.

mod arguments;
mod batch;
mod commands;
mod context;
mod failure;
mod limits;
mod output;
mod prompt;
mod statements;

use std::io::IsTerminal;

use arguments::Arguments;
use context::Context;

fn main() {
    let Arguments { expressions, command, options } = Arguments::from_command_line();
    let context = Context::new(&options);
    let result = match command {
        Some(command) => command.run(&context),
        None if !expressions.is_empty() => batch::run_arguments(&expressions, &context),
        None if std::io::stdin().is_terminal() => prompt::run(&context),
        None => batch::run_stdin(&context),
    };
    if let Err(failure) = result {
        context.report(&failure, &context::Origin::typed(&command_line()));
    }
    output::flush();
    failure::exit()
}

fn command_line() -> String {
    std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect::<Vec<_>>().join(" ")
}
