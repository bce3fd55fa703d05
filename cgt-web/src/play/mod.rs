//! A game against the computer, in which the visitor is Left.
//!
//! Nothing is kept between requests: each names the starting position and the moves so far.

mod pieces;
mod setup;

use cgt_core::{Error, Form, Player, Style};
use cgt_games::{Columns, Match};
use serde::{Deserialize, Serialize};

use self::pieces::{Piece, Table};
use self::setup::Setup;

const VISITOR: Player = Player::Left;
const LONGEST_VALUE: usize = 200;

#[derive(Deserialize)]
pub struct Request {
    setup: Setup,
    computer_starts: bool,
    /// The code of each move so far, by both players.
    moves: Vec<String>,
    action: Action,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    Look,
    /// The computer makes its move.
    Reply,
    Hint,
}

#[derive(Serialize)]
pub struct View {
    moves: Vec<String>,
    /// Each move in words.
    log: Vec<String>,
    rows: Vec<Vec<Piece>>,
    state: State,
    value: String,
    columns: Option<BinaryColumns>,
    hint: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum State {
    VisitorMoves,
    ComputerMoves,
    VisitorWon,
    ComputerWon,
}

#[derive(Serialize)]
struct BinaryColumns {
    #[serde(flatten)]
    columns: Columns,
    unbalanced: Vec<usize>,
    summary: String,
}

pub fn view(Request { setup, computer_starts, mut moves, action }: Request) -> Result<View, Error> {
    let first = if computer_starts { VISITOR.opponent() } else { VISITOR };
    let mut table = Table::new(Match::new(setup.form()?, first)?);
    let mut log = Vec::new();
    for code in &moves {
        log.push(make_move(&mut table, code)?);
    }
    if action == Action::Reply
        && table.game().turn() != VISITOR
        && let Some(reply) = table.game().advice()?
    {
        log.push(make_move(&mut table, &reply.code())?);
        moves.push(reply.code());
    }
    let game = table.game();
    let state = match (game.is_over()?, game.turn() == VISITOR) {
        (false, true) => State::VisitorMoves,
        (false, false) => State::ComputerMoves,
        (true, true) => State::ComputerWon,
        (true, false) => State::VisitorWon,
    };
    let advice = if action == Action::Hint && state == State::VisitorMoves { game.advice()? } else { None };
    let hint = match &advice {
        Some(advice) if game.is_won()? => Some(format!("You can win: {}.", advice.words())),
        Some(advice) => Some(format!("Every move loses against best play. You could try this: {}.", advice.words())),
        None => None,
    };
    let offered = if state == State::VisitorMoves { game.moves()? } else { Vec::new() };
    let columns = matches!(setup, Setup::Nim { .. }).then(|| Columns::of(game.form())).transpose()?;
    let columns = columns.map(|columns| BinaryColumns {
        unbalanced: columns.unbalanced().collect(),
        summary: columns.summary(),
        columns,
    });
    Ok(View { moves, log, rows: table.pieces(&offered, advice.as_ref())?, state, value: value(game)?, columns, hint })
}

fn make_move(table: &mut Table, code: &str) -> Result<String, Error> {
    let chosen = table.game().read_move(code, |_| None)?;
    table.play(&chosen)?;
    Ok(format!("{}: {}", if chosen.player() == VISITOR { "You" } else { "Computer" }, chosen.words()))
}

/// The value of the game, after that of each term if there are several.
fn value(game: &Match) -> Result<String, Error> {
    let text = |form: Form| {
        let value = form.value()?;
        // Few fonts have the signs for tiny and miny.
        let has_rare_signs = value.text_prefix(Style::Unicode, LONGEST_VALUE).contains(['⧾', '⧿']);
        let style = if has_rare_signs { Style::Compact } else { Style::Unicode };
        Ok(value.text(style, LONGEST_VALUE).unwrap_or_else(|_| value.text_prefix(style, 60) + "…"))
    };
    let terms = game.terms().iter().map(|term| text(term.form())).collect::<Result<Vec<_>, Error>>()?;
    Ok(if terms.len() > 1 { format!("{} = {}", terms.join(" + "), text(game.form())?) } else { terms.concat() })
}
