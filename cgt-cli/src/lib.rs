//! The `cgt` command: arguments, the prompt, files and progress. The mathematics is in the libraries.
//!
//! This is a library only so that the Python package can carry the command. Linking it installs the global allocator
//! of [`cgt_limits`].

mod arguments;
mod batch;
mod commands;
mod context;
mod failure;
mod limits;
mod output;
mod prompt;
mod statements;

use std::ffi::OsString;
use std::io::IsTerminal;

use arguments::Arguments;
use context::Context;

/// Runs the command with the words that follow its name, and ends the process.
pub fn main(words: &[OsString]) -> ! {
    let Arguments { expressions, command, options } = Arguments::from_words(words);
    let context = Context::new(&options);
    let result = match command {
        Some(command) => command.run(&context),
        None if !expressions.is_empty() => batch::run_arguments(&expressions, &context),
        None if std::io::stdin().is_terminal() => prompt::run(&context),
        None => batch::run_stdin(&context),
    };
    if let Err(failure) = result {
        context.report(&failure, &context::Origin::typed(&command_line(words)));
    }
    output::flush();
    failure::exit()
}

fn command_line(words: &[OsString]) -> String {
    words.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}
