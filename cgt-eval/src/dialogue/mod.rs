//! The conversation round a game: what the user types, and the computer's replies.

mod scoring;
mod view;

use cgt_core::{Dyadic, Error, Form, Player, Style};
use cgt_games::hot::Strategy;
use cgt_games::{Match, Move};

use crate::Result;

const COMMANDS: &str = "\
hint      a good move, and whether you can win
moves     every legal move, and what to type for it
value     the value of the position
columns   show or hide the binary columns
show      draw the position again
undo      take back your last move
strategy  play for the score: add hotstrat, sentestrat, thermostrat or perfect
swap      change sides with the computer
quit      leave";

/// Hears each thing that is said: its kind, such as `position`, `move` or `refusal`, and its text.
type Say<'a> = &'a mut dyn FnMut(&str, &str);

/// A game against the computer, or between two people, in lines of text.
///
/// Run its methods under a [`cgt_core::Budget`]. After an error or a stop, the game can go on.
///
/// ```
/// use cgt_core::{Game, Player};
/// use cgt_eval::Dialogue;
///
/// let mut game = Dialogue::new(Game::STAR.into(), Player::Left, Some(Player::Right), false)?;
/// let mut last = String::new();
/// game.open(&mut |_, _| ())?;
/// game.answer("0", &mut |_, text| last = text.into())?;
/// assert_eq!((&*last, game.prompt()), ("The computer has no move. You win!", None));
/// # Ok::<(), cgt_eval::Error>(())
/// ```
pub struct Dialogue {
    game: Match,
    /// Its side, unless two people are playing.
    computer: Option<Player>,
    /// How the computer chooses, if the game is played for the score.
    strategy: Option<Strategy>,
    style: Style,
    shows_columns: bool,
    is_over: bool,
    has_left: bool,
}

impl Dialogue {
    /// A game in which `first` starts, and the computer takes one side or neither. Go is played for the score.
    ///
    /// # Errors
    ///
    /// If the computer is to play a game that no search can take. That is found now, not after the user has started.
    pub fn new(form: Form, first: Player, computer: Option<Player>, is_misere: bool) -> Result<Dialogue> {
        let game = if is_misere { Match::misere(form, first)? } else { Match::new(form, first)? };
        if game.is_scored() {
            return Dialogue::for_score(form, first, computer, Strategy::Perfect);
        } else if computer.is_some() {
            game.is_won_within(Match::PATIENCE)?;
        }
        Ok(Dialogue::of(game, computer, None))
    }

    /// A game that ends when every part is a number, in which the computer and its hints follow `strategy`.
    ///
    /// # Errors
    ///
    /// If a part cannot be valued.
    pub fn for_score(form: Form, first: Player, computer: Option<Player>, strategy: Strategy) -> Result<Dialogue> {
        let game = Match::new(form, first)?;
        game.ambient()?;
        Ok(Dialogue::of(game, computer, Some(strategy)))
    }

    fn of(game: Match, computer: Option<Player>, strategy: Option<Strategy>) -> Dialogue {
        Dialogue {
            game,
            computer,
            strategy,
            style: Style::Plain,
            shows_columns: false,
            is_over: false,
            has_left: false,
        }
    }

    /// Chooses how values are written, and whether the binary columns are shown at first.
    #[must_use]
    pub fn showing(self, style: Style, shows_columns: bool) -> Dialogue {
        Dialogue { style, shows_columns, ..self }
    }

    /// Gives the rules, and plays until the user is to move.
    ///
    /// # Errors
    ///
    /// If the moves cannot be found.
    pub fn open(&mut self, say: Say) -> Result<()> {
        let sides = self.computer.map_or(String::new(), |computer| format!("You are {}. ", computer.opponent()));
        let goal = match self.strategy {
            Some(strategy) => scoring::goal(strategy),
            None if self.game.is_misere() => "Whoever makes the last move loses.".to_owned(),
            None => "Whoever has no move loses.".to_owned(),
        };
        say("message", &format!("{sides}{goal} Type a move, or hint, undo, help or quit."));
        say("message", &view::rules(&self.game, self.user())?);
        self.advance(say)
    }

    /// What to ask the user next, unless the game has been left.
    pub fn prompt(&self) -> Option<String> {
        let prompt =
            if self.is_over { "undo, or Enter to leave> ".to_owned() } else { format!("{}> ", self.game.turn()) };
        (!self.has_left).then_some(prompt)
    }

    /// Takes a move or a command, and plays until the user is to move again.
    ///
    /// # Errors
    ///
    /// If the answer cannot be found. An illegal move is no error: it gets a `refusal`.
    pub fn answer(&mut self, typed: &str, say: Say) -> Result<()> {
        let typed = typed.trim();
        match typed.to_lowercase().as_str() {
            "undo" | "back" => return self.undo(say),
            "quit" | "exit" => self.has_left = true,
            _ if self.is_over => self.has_left = true,
            "swap" => return self.swap(say),
            "help" | "?" => {
                say("message", &view::rules(&self.game, self.user())?);
                say("message", COMMANDS);
            }
            "hint" if let Some(strategy) = self.strategy => say("hint", &scoring::hint(&self.game, strategy)?),
            "value" if self.strategy.is_some() => say("value", &scoring::value(&self.game)?),
            command if let Some(name) = command.strip_prefix("strategy") => return self.adopt(name, say),
            "hint" => say("hint", &view::hint(&self.game)?),
            "moves" => say("moves", &view::moves(&self.game)?),
            "value" => say("value", &view::value(&self.game, self.style)?),
            "columns" => {
                self.shows_columns = !self.shows_columns;
                self.draw(say)?;
            }
            "show" | "" => self.draw(say)?,
            // The computer was stopped while it thought, so it tries again.
            _ if self.is_computers_turn() => return self.advance(say),
            _ => return self.try_move(typed, say),
        }
        Ok(())
    }

    fn adopt(&mut self, name: &str, say: Say) -> Result<()> {
        match name.parse::<Strategy>() {
            _ if self.game.is_misere() => say("refusal", "Misère play has no score."),
            Err(why) => say("refusal", &format!("Add its name: {why}.")),
            Ok(strategy) => {
                self.game.ambient()?;
                self.strategy = Some(strategy);
                say("message", &scoring::goal(strategy));
                return self.advance(say);
            }
        }
        Ok(())
    }

    fn try_move(&mut self, typed: &str, say: Say) -> Result<()> {
        match self.game.read_move(typed, |option| cgt_parse::game(option).ok()) {
            Ok(chosen) => {
                self.make(&chosen, say)?;
                self.advance(say)
            }
            Err(Error::Invalid(rule)) => {
                say("refusal", &format!("That is not a legal move. {rule}"));
                Ok(())
            }
            Err(error) => Err(error.into()),
        }
    }

    fn make(&mut self, chosen: &Move, say: Say) -> Result<()> {
        let words = chosen.words();
        self.game.play(chosen)?;
        say("move", &format!("{}: {words}.", self.name_of(chosen.player())));
        Ok(())
    }

    /// Draws the position, and plays on until the user is to move or the game is over.
    fn advance(&mut self, say: Say) -> Result<()> {
        self.draw(say)?;
        if self.is_computers_turn()
            && self.final_score()?.is_none()
            && let Some((reply, is_guess)) = self.reply()?
        {
            self.make(&reply, say)?;
            if is_guess {
                say("message", "That was a guess: the position is too large to solve in a few seconds.");
            }
            self.draw(say)?;
        }
        self.is_over = false;
        let stuck = self.game.turn();
        let (ending, winner) = match (self.final_score()?, self.game.winner()?, self.computer) {
            (Some(score), ..) => (format!("Only numbers are left, and the score is {score}."), scoring::leader(&score)),
            (None, None, _) => return Ok(()),
            (None, winner, None) => (format!("{stuck} has no move."), winner),
            (None, winner, Some(computer)) if computer == stuck => ("The computer has no move.".to_owned(), winner),
            (None, winner, Some(_)) => ("You have no move.".to_owned(), winner),
        };
        let verdict = match (winner, self.computer) {
            (None, _) => "It is a tie.".to_owned(),
            (Some(winner), None) => format!("{winner} wins."),
            _ if winner == self.computer => "The computer wins.".to_owned(),
            _ => "You win!".to_owned(),
        };
        say("result", &format!("{ending} {verdict}"));
        self.is_over = true;
        self.has_left = winner.is_none() || self.computer != winner || self.moves_to_undo().is_none();
        Ok(())
    }

    fn final_score(&self) -> Result<Option<Dyadic>> {
        Ok(if self.strategy.is_some() { self.game.final_score()? } else { None })
    }

    /// The computer's move, and whether it is a guess.
    fn reply(&self) -> Result<Option<(Move, bool)>> {
        Ok(match self.strategy {
            Some(wanted) => {
                self.game.plan_within(wanted, Match::PATIENCE)?.map(|(used, plan)| (plan.chosen, used != wanted))
            }
            None => self.game.advice_within(Match::PATIENCE)?.map(|advice| (advice.chosen, advice.wins.is_none())),
        })
    }

    /// How many moves go back to the user's last turn, if there was one.
    fn moves_to_undo(&self) -> Option<usize> {
        let count = if self.computer.is_none() || self.is_computers_turn() { 1 } else { 2 };
        (count <= self.game.moves_made()).then_some(count)
    }

    fn undo(&mut self, say: Say) -> Result<()> {
        let Some(count) = self.moves_to_undo() else {
            say("refusal", "You have no move to take back.");
            return Ok(());
        };
        (0..count).for_each(|_| self.game.undo());
        self.advance(say)
    }

    fn swap(&mut self, say: Say) -> Result<()> {
        let user = self.user();
        self.computer = Some(user);
        say("message", &format!("You are {} now.", user.opponent()));
        self.advance(say)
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

    fn draw(&self, say: Say) -> Result<()> {
        say("position", &view::position(&self.game, self.style, self.shows_columns)?);
        Ok(())
    }
}
