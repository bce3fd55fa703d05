//! `cgt play EXPR` plays a position, a form or a sum against the user.

mod table;
mod view;

use cgt_core::Player;
use cgt_games::Match;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::context::{Context, Origin};
use crate::failure::{Failure, Status};
use crate::limits::interrupt;
use crate::output;
use table::{Next, Table};

#[derive(clap::Args)]
pub struct Arguments {
    /// A position, a form or a sum of them, such as 'nim(3, 5, 7)' or 'domineering(4, 4) + ^'
    #[arg(value_name = "EXPR")]
    expression: String,
    /// The side that you take; `both` is for two people
    #[arg(long = "as", value_name = "SIDE", default_value = "left")]
    side: Side,
    /// Who starts
    #[arg(long, value_name = "WHO", default_value = "me")]
    first: Starter,
    /// Show the binary columns of the heaps after each move
    #[arg(long)]
    columns: bool,
    /// Play so that whoever makes the last move loses
    #[arg(long, alias = "misère")]
    misere: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    Left,
    Right,
    Both,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Starter {
    Me,
    Computer,
    Left,
    Right,
}

pub fn run(arguments: Arguments, context: &Context) -> Result<(), Failure> {
    let form = context.evaluate(&mut context.session(), &arguments.expression)?.to_form()?;
    let (user, computer) = match arguments.side {
        Side::Left => (Player::Left, Some(Player::Right)),
        Side::Right => (Player::Right, Some(Player::Left)),
        Side::Both => (Player::Left, None),
    };
    let first = match arguments.first {
        Starter::Me => user,
        Starter::Computer => user.opponent(),
        Starter::Left => Player::Left,
        Starter::Right => Player::Right,
    };
    let game = context.work(|| {
        let game = if arguments.misere { Match::misere(form, first)? } else { Match::new(form, first)? };
        // A game too large to solve fails now, not after the user has started to play it.
        if computer.is_some() {
            game.is_won()?;
        }
        Ok(game)
    })?;

    let mut table = Table::new(game, computer, arguments.columns, context, &arguments.expression);
    let mut editor = DefaultEditor::new()?;
    let mut next = table.open()?;
    while next != Next::Leave {
        output::flush();
        let typed = match editor.readline(&table.prompt()) {
            Ok(typed) => typed,
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => break,
            Err(error) => return Err(error.into()),
        };
        editor.add_history_entry(&typed)?;
        // Off a terminal there is no one to go on with the game after Ctrl-C.
        if context.screen.is_some() {
            interrupt::clear()
        } else {
            interrupt::check()?
        }
        match table.answer(typed.trim()) {
            Ok(after) => next = after,
            Err(failure) if failure.status() == Status::Interrupted && context.screen.is_none() => return Err(failure),
            Err(failure) => {
                context.report(&failure, &Origin { at_prompt: context.screen.is_some(), ..Origin::typed(&typed) });
            }
        }
        if context.screen.is_some() {
            interrupt::clear();
        }
    }
    Ok(())
}
