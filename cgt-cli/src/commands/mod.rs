//! The subcommands. Each is one file with an `Arguments` struct and a `run` function, and one row of the table below.

use crate::context::Context;
use crate::failure::Failure;

macro_rules! commands {
    ($($(#[$help:meta])* $name:ident => $module:ident,)*) => {
        #[derive(clap::Subcommand)]
        pub enum Command {
            $($(#[$help])* $name($module::Arguments),)*
        }

        impl Command {
            pub fn run(self, context: &Context) -> Result<(), Failure> {
                match self {
                    $(Command::$name(arguments) => $module::run(arguments, context),)*
                }
            }
        }
    };
}

mod census;
mod completions;
pub mod draw;
mod explain;
mod man;
mod merge;
pub mod play;
mod run;
mod search;
mod stalk;

commands! {
    /// Run .cgt scripts, each with variables of its own
    Run => run,
    /// Count or list the values born by a day
    Census => census,
    /// Show why a game has its value, or why a comparison holds
    Explain => explain,
    /// Value a Hackenbush stalk by three routes, or find the stalk of a number
    Stalk => stalk,
    /// Play a position or a sum against the computer
    Play => play,
    /// Draw a position, a game tree, a thermograph, an order or a sequence as SVG, PNG or TikZ
    Draw => draw,
    /// Go through a family of positions, and keep those whose values meet a condition
    Search => search,
    /// Print the matches or the tallies of a finished search
    Merge => merge,
    /// Print the script that makes a shell complete this command
    Completions => completions,
    /// Print the man page
    Man => man,
}
