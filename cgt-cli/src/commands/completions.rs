//! `cgt completions SHELL` prints the script that makes a shell complete this command.

use clap::CommandFactory;

use crate::context::Context;
use crate::failure::Failure;
use crate::output;

#[derive(clap::Args)]
pub struct Arguments {
    /// The shell that will read it
    shell: clap_complete::Shell,
}

pub fn run(arguments: Arguments, _: &Context) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut crate::Arguments::command(), "cgt", &mut script);
    output::line(String::from_utf8_lossy(&script).trim_end());
    Ok(())
}
