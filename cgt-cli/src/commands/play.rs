//! `cgt play EXPR` plays a position, a form or a sum against the user.

use cgt_core::Player;
use cgt_eval::{Dialogue, Session};
use cgt_games::hot::Strategy;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use serde_json::Map;

use crate::context::{Context, Origin};
use crate::failure::{Failure, Status};
use crate::limits::interrupt;
use crate::output::{self, Format};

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
    /// Play for the score, against hotstrat, sentestrat, thermostrat or perfect play
    #[arg(long, value_name = "NAME", conflicts_with = "misere")]
    strategy: Option<Strategy>,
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
    run_in(&mut context.session(), &arguments, context)
}

pub fn run_in(session: &mut Session, arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let form = context.evaluate(session, &arguments.expression)?.to_form()?;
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
    let game = context.work(|| match arguments.strategy {
        Some(strategy) => Ok(Dialogue::for_score(form, first, computer, strategy)?),
        None => Ok(Dialogue::new(form, first, computer, arguments.misere)?),
    })?;
    let mut game = game.showing(context.style, arguments.columns);
    let mut editor = DefaultEditor::new()?;
    context.work(|| Ok(game.open(&mut speaker(context.format, &arguments.expression))?))?;
    while let Some(prompt) = game.prompt() {
        output::flush();
        let typed = match editor.readline(&prompt) {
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
        match context.work(|| Ok(game.answer(&typed, &mut speaker(context.format, typed.trim()))?)) {
            Ok(()) => {}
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

/// Writes what is said in answer to `input`.
fn speaker(format: Format, input: &str) -> impl FnMut(&str, &str) {
    move |kind, text| {
        output::line(&match format {
            Format::Text | Format::Markup(_) if kind == "position" => format!("\n{text}\n"),
            Format::Text | Format::Markup(_) => text.to_owned(),
            Format::Csv(csv) => format!("{kind},{}", csv.cell(text, false)),
            Format::Json => {
                let fields = [("type".to_owned(), kind.into()), ("text".to_owned(), text.into())];
                Origin::typed(input).json(Map::from_iter(fields))
            }
        });
    }
}
