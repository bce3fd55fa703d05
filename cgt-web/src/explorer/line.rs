//! A line of play: where it starts, and the moves so far.

use std::cell::RefCell;

use cgt_core::{Budget, Error, Form, Player};
use cgt_eval::{NoHost, Session, Source};
use cgt_games::{Match, Move};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub struct Line {
    /// The definitions that the expression needs.
    script: String,
    expression: String,
    /// The players need not take turns, as in a game tree.
    moves: Vec<Step>,
    turn: Player,
    pub is_misere: bool,
}

#[derive(Deserialize, Serialize)]
pub struct Step {
    player: Player,
    code: String,
}

impl Step {
    pub fn of(chosen: &Move) -> Step {
        Step { player: chosen.player(), code: chosen.code() }
    }
}

thread_local! {
    /// The last script that was run, and its session. A user's ruleset keeps its values for as long as this does.
    static DEFINITIONS: RefCell<Option<(String, Session)>> = const { RefCell::new(None) };
}

impl Line {
    /// The moves, each with the position that it was made in, and where they lead.
    pub fn replay(&self) -> Result<(Vec<(Match, Move)>, Match), Error> {
        let (mut history, mut game) = (Vec::new(), self.start(self.evaluate(&self.expression)?, Player::Left)?);
        for Step { player, code } in &self.moves {
            game = self.with_turn(game, *player)?;
            let illegal = |reason| Error::Invalid(format!("{code} is not a legal move. {reason}"));
            let chosen = game.read_move(code, |option| cgt_parse::game(option).ok()).map_err(illegal)?;
            let before = game.clone();
            game.play(&chosen)?;
            history.push((before, chosen));
        }
        Ok((history, self.with_turn(game, self.turn)?))
    }

    /// The game with `player` to move, and with a part for each term of an option that is a sum. Where it is so
    /// already it keeps its past, which a ko rule needs.
    pub fn with_turn(&self, game: Match, player: Player) -> Result<Match, Error> {
        let fresh = self.start(game.form(), player)?;
        Ok(if game.turn() == player && game.terms() == fresh.terms() { game } else { fresh })
    }

    pub fn game(&self) -> Result<Match, Error> {
        Ok(self.replay()?.1)
    }

    /// A game under this line's convention.
    fn start(&self, form: Form, first: Player) -> Result<Match, Error> {
        if self.is_misere { Match::misere(form, first) } else { Match::new(form, first) }
    }

    pub fn script(&self) -> &str {
        &self.script
    }

    /// The game that an expression makes, unsolved. It changes no variable.
    pub fn evaluate(&self, expression: &str) -> Result<Form, Error> {
        let mut session = match DEFINITIONS.take() {
            Some((script, session)) if script == self.script => session,
            _ => session_after(&self.script).map_err(|error| refusal("In the definitions: ", &error))?,
        };
        let form = form_of(&mut session, expression).map_err(|error| refusal("", &error));
        DEFINITIONS.set(Some((self.script.clone(), session)));
        form
    }
}

fn session_after(script: &str) -> Result<Session, cgt_eval::Error> {
    let mut session = Session::new();
    session.run_unsolved(&Source::typed(script), &Budget::new(), &mut NoHost)?;
    Ok(session)
}

fn form_of(session: &mut Session, expression: &str) -> Result<Form, cgt_eval::Error> {
    let source = Source::typed(expression);
    // An edit rewrites the expression, so a definition in it would be lost.
    session.compile(&source, &[]).map_err(|error| match error.message() {
        "expected one expression" => error.with_hint("variables and rulesets go under Definitions"),
        _ => error,
    })?;
    let answer = session.get("ans");
    let value = session.run_as_written(&source, &Budget::new(), &mut NoHost)?;
    answer.map_or(Ok(()), |answer| session.set("ans", answer))?;
    value.ok_or_else(|| cgt_eval::Error::input("expected a game"))?.to_form()
}

pub fn refusal(opening: &str, error: &cgt_eval::Error) -> Error {
    let hint = error.hint().map_or(String::new(), |hint| format!(" ({hint})"));
    Error::Invalid(format!("{opening}{}{hint}", error.message()))
}
