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
///
/// Other threads may go on using games meanwhile, so the values that a stopped statement made stay in memory.
pub fn main(words: &[OsString]) -> ! {
    run(words, None)
}

/// As [`main`], but a stopped statement gives back all of its memory.
///
/// # Safety
///
/// From now on no other thread may use `cgt_core`, or anything that is built on it.
#[doc(hidden)]
pub unsafe fn main_alone(words: &[OsString]) -> ! {
    run(words, Some(Alone))
}

/// Stands for the promise that the caller of [`main_alone`] made.
struct Alone;

fn run(words: &[OsString], alone: Option<Alone>) -> ! {
    let Arguments { expressions, command, options } = Arguments::from_words(words);
    let mut context = Context::new(&options, alone);
    let result = match command {
        Some(command) => command.run(&context),
        None if !expressions.is_empty() => batch::run_arguments(&expressions, &context),
        None if std::io::stdin().is_terminal() => prompt::run(&mut context),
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
