//! The conversation round a game: what the user types, and the computer's replies.

use cgt_core::{Error, Player};
use cgt_games::{Match, Move};
use serde_json::Map;

use super::view;
use crate::context::{Context, Origin};
use crate::failure::Failure;
use crate::output::{self, Format};

const COMMANDS: &str = "\
hint      a good move, and whether you can win
moves     every legal move, and what to type for it
value     the value of the position
columns   show or hide the binary columns
show      draw the position again
undo      take back your last move
swap      change sides with the computer
quit      leave";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Ask,
    Leave,
}

pub struct Table<'a> {
    game: Match,
    /// Its side, unless two people are playing.
    computer: Option<Player>,
    shows_columns: bool,
    is_over: bool,
    context: &'a Context,
    /// What the user typed last.
    input: String,
}

impl<'a> Table<'a> {
    pub fn new(game: Match, computer: Option<Player>, shows_columns: bool, context: &'a Context, input: &str) -> Self {
        Table { game, computer, shows_columns, is_over: false, context, input: input.to_owned() }
    }

    pub fn open(&mut self) -> Result<Next, Failure> {
        let sides = self.computer.map_or(String::new(), |computer| format!("You are {}. ", computer.opponent()));
        let goal =
            if self.game.is_misere() { "Whoever makes the last move loses." } else { "Whoever has no move loses." };
        self.say("message", &format!("{sides}{goal} Type a move, or hint, undo, help or quit."));
        self.say("message", &self.context.work(|| view::rules(&self.game, self.user()))?);
        self.advance()
    }

    pub fn prompt(&self) -> String {
        if self.is_over { "undo, or Enter to leave> ".to_owned() } else { format!("{}> ", self.game.turn()) }
    }

    pub fn answer(&mut self, typed: &str) -> Result<Next, Failure> {
        typed.clone_into(&mut self.input);
        match typed.to_lowercase().as_str() {
            "undo" | "back" => return self.undo(),
            "quit" | "exit" => return Ok(Next::Leave),
            _ if self.is_over => return Ok(Next::Leave),
            "swap" => return self.swap(),
            "help" | "?" => {
                self.say("message", &self.context.work(|| view::rules(&self.game, self.user()))?);
                self.say("message", COMMANDS);
            }
            "hint" => self.say("hint", &self.context.work(|| view::hint(&self.game))?),
            "moves" => self.say("moves", &self.context.work(|| view::moves(&self.game))?),
            "value" => self.say("value", &self.context.work(|| view::value(&self.game, self.context.style))?),
            "columns" => {
                self.shows_columns = !self.shows_columns;
                self.draw()?;
            }
            "show" | "" => self.draw()?,
            // The computer was stopped while it thought, so it tries again.
            _ if self.is_computers_turn() => return self.advance(),
            _ => return self.try_move(typed),
        }
        Ok(Next::Ask)
    }

    fn try_move(&mut self, typed: &str) -> Result<Next, Failure> {
        match self.context.work(|| Ok(self.game.read_move(typed, |option| cgt_parse::game(option).ok())))? {
            Ok(chosen) => {
                self.make(&chosen)?;
                self.advance()
            }
            Err(Error::Invalid(rule)) => {
                self.say("refusal", &format!("That is not a legal move. {rule}"));
                Ok(Next::Ask)
            }
            Err(error) => Err(error.into()),
        }
    }

    fn make(&mut self, chosen: &Move) -> Result<(), Failure> {
        let words = self.context.work(|| Ok(chosen.words()))?;
        self.game.play(chosen)?;
        self.say("move", &format!("{}: {words}.", self.name_of(chosen.player())));
        Ok(())
    }

    /// Draws the position, and plays on until the user is to move or the game is over.
    fn advance(&mut self) -> Result<Next, Failure> {
        self.draw()?;
        if self.is_computers_turn()
            && let Some(reply) = self.context.work(|| Ok(self.game.advice()?))?
        {
            self.make(&reply)?;
            self.draw()?;
        }
        let winner = self.context.work(|| Ok(self.game.winner()?))?;
        self.is_over = winner.is_some();
        let Some(winner) = winner else { return Ok(Next::Ask) };
        let stuck = self.game.turn();
        let ending = match self.computer {
            None => format!("{stuck} has no move."),
            Some(computer) if computer == stuck => "The computer has no move.".to_owned(),
            Some(_) => "You have no move.".to_owned(),
        };
        let verdict = match self.computer {
            None => format!("{winner} wins."),
            Some(computer) if computer == winner => "The computer wins.".to_owned(),
            Some(_) => "You win!".to_owned(),
        };
        self.say("result", &format!("{ending} {verdict}"));
        Ok(if self.computer == Some(winner) && self.moves_to_undo().is_some() { Next::Ask } else { Next::Leave })
    }

    /// How many moves go back to the user's last turn, if there was one.
    fn moves_to_undo(&self) -> Option<usize> {
        let count = if self.computer.is_none() || self.is_computers_turn() { 1 } else { 2 };
        (count <= self.game.moves_made()).then_some(count)
    }

    fn undo(&mut self) -> Result<Next, Failure> {
        let Some(count) = self.moves_to_undo() else {
            self.say("refusal", "You have no move to take back.");
            return Ok(Next::Ask);
        };
        (0..count).for_each(|_| self.game.undo());
        self.advance()
    }

    fn swap(&mut self) -> Result<Next, Failure> {
        let user = self.user();
        self.computer = Some(user);
        self.say("message", &format!("You are {} now.", user.opponent()));
        self.advance()
    }

    fn user(&self) -> Player {
        self.computer.map_or(self.game.turn(), Player::opponent)
    }

    fn is_computers_turn(&self) -> bool {
        self.computer == Some(self.game.turn())
    }

    fn name_of(&self, player: Player) -> String {
        match self.computer {
            None => player.to_string(),
            Some(computer) if computer == player => "Computer".to_owned(),
            Some(_) => "You".to_owned(),
        }
    }

    fn draw(&self) -> Result<(), Failure> {
        let picture = self.context.work(|| view::position(&self.game, self.context.style, self.shows_columns))?;
        let is_text = self.context.format == Format::Text;
        self.say("position", &if is_text { format!("\n{picture}\n") } else { picture });
        Ok(())
    }

    fn say(&self, kind: &str, text: &str) {
        output::line(&match self.context.format {
            Format::Text => text.to_owned(),
            Format::Csv => format!("{kind},{}", output::csv_cell(text, false)),
            Format::Json => {
                let fields = [("type".to_owned(), kind.into()), ("text".to_owned(), text.into())];
                Origin::typed(&self.input).json(Map::from_iter(fields))
            }
        });
    }
}
