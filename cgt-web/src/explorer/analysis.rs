//! What takes solving: who wins, values, advice and the best moves.

use cgt_core::{Error, Form, Player, Style};
use cgt_eval::Value;
use cgt_games::{Columns, Diagram, Match, Move, best_moves, loopy_winning_moves, misere_winning_moves, winning_moves};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::line::{Line, Step, refusal};
use super::view::MOST_MOVES;
use crate::worksheet::typeset::typeset;

/// The most bytes of a value that stands beside a move, and of one that is written out in full.
const LONGEST_BRIEF: usize = 120;
const LONGEST_WHOLE: usize = 50_000;
const LONGEST_SHARED: usize = 1 << 22;
const MOST_COLUMNS: usize = 12;

/// Who wins with best play. `None` is a draw.
fn winner(game: &Match) -> Result<Option<Player>, Error> {
    Ok(if game.is_won()? { Some(game.turn()) } else { (!game.is_drawn()?).then_some(game.turn().opponent()) })
}

pub fn verdict(line: &Line) -> Result<String, Error> {
    let game = line.game()?;
    if game.is_scored()
        && let Some(score) = game.final_score()?
    {
        return Ok(format!("Only numbers are left, and the score is {score}."));
    }
    let [left, right] = Player::BOTH.map(|first| winner(&line.with_turn(game.clone(), first)?));
    let ending = |winner: Option<Player>| winner.map_or("it is a draw".into(), |winner| format!("{winner} wins"));
    Ok(match (left?, right?) {
        (Some(Player::Left), Some(Player::Right)) => "Whoever moves first wins.".into(),
        (Some(Player::Right), Some(Player::Left)) => "Whoever moves second wins.".into(),
        (left, right) if left == right => format!("Whoever starts, {}.", ending(left)),
        (left, right) => format!("If Left starts, {}. If Right starts, {}.", ending(left), ending(right)),
    })
}

/// How it ends for the player who is not to move.
pub fn result(line: &Line) -> Result<&'static str, Error> {
    let game = line.game()?;
    Ok(winner(&game)?.map_or("draws", |winner| if winner == game.turn() { "loses" } else { "wins" }))
}

/// The value, or in misère play the genus. A partizan game has none.
pub fn brief_value(line: &Line) -> Result<String, Error> {
    let form = line.game()?.form();
    match line.is_misere {
        false => Ok(written(form, LONGEST_BRIEF)?.0),
        true if cgt_games::is_impartial(form) => Ok(cgt_games::genus(form)?.to_string()),
        true => Ok(String::new()),
    }
}

/// A value in the books' typography, and whether that is all of it.
fn written(form: Form, limit: usize) -> Result<(String, bool), Error> {
    let display = |style| Value::Game(form).display(style, limit).map_err(|error| refusal("", &error));
    let mut shown = display(Style::Unicode)?;
    // Few fonts have the signs for tiny and miny.
    if shown.text.contains(['⧾', '⧿']) {
        shown = display(Style::Compact)?;
    }
    Ok(if shown.omitted.is_some() { (shown.text + "…", false) } else { (shown.text, true) })
}

#[derive(Default, Serialize)]
pub struct Appraisal {
    /// The value, after that of each term if there are several.
    value: String,
    /// The value as the books print it, if that takes fractions or scripts.
    book: Option<Json>,
    /// All of a value that was cut short.
    whole: Option<String>,
    thermograph: Option<Thermograph>,
    columns: Option<BinaryColumns>,
    /// The columns before the last move.
    earlier_columns: Option<BinaryColumns>,
}

#[derive(Serialize)]
struct Thermograph {
    svg: String,
    description: String,
}

#[derive(Serialize)]
struct BinaryColumns {
    #[serde(flatten)]
    columns: Columns,
    unbalanced: Vec<usize>,
    summary: String,
}

pub fn appraisal(line: &Line) -> Result<Appraisal, Error> {
    if line.is_misere {
        return Ok(Appraisal { value: brief_value(line)?, ..Appraisal::default() });
    }
    let (history, game) = line.replay()?;
    let form = game.form();
    let (mut value, is_whole) = written(form, LONGEST_BRIEF)?;
    if game.terms().len() > 1 {
        let terms = game.terms().iter().map(|term| Ok(written(term.form(), LONGEST_BRIEF)?.0));
        value = format!("{} = {value}", terms.collect::<Result<Vec<_>, Error>>()?.join(" + "));
    }
    let picture = Value::Game(form).draw(Some("thermograph")).ok();
    Ok(Appraisal {
        value,
        book: typeset(&Value::Game(form))
            .filter(|pieces| is_whole && pieces.as_array().is_some_and(|all| all.iter().any(Json::is_object))),
        whole: (!is_whole).then(|| whole_value(form)).transpose()?,
        thermograph: picture.map(|it| Thermograph { svg: it.svg(), description: it.description().into() }),
        columns: columns(&game),
        earlier_columns: history.last().and_then(|(earlier, _)| columns(earlier)),
    })
}

/// A value that is too long to write out is written with each subgame once.
fn whole_value(form: Form) -> Result<String, Error> {
    let (text, is_whole) = written(form, LONGEST_WHOLE)?;
    Ok(if is_whole { text } else { Value::Game(form).text(Style::Shared, LONGEST_SHARED).unwrap_or(text) })
}

/// The binary columns of several heaps that each count as a heap of Nim.
fn columns(game: &Match) -> Option<BinaryColumns> {
    let is_heaps = game.terms().iter().all(|term| matches!(super::scene::diagram(*term), Diagram::Heaps(_)));
    let columns = is_heaps.then(|| Columns::of(game.form()).ok())??;
    let is_table = columns.rows.len() > 1 && columns.ones.len() <= MOST_COLUMNS;
    is_table.then(|| BinaryColumns { unbalanced: columns.unbalanced().collect(), summary: columns.summary(), columns })
}

#[derive(Serialize)]
pub struct Advice {
    step: Step,
    hint: String,
}

pub fn advice(line: &Line, is_guess: bool) -> Result<Option<Advice>, Error> {
    let game = line.game()?;
    let Some(chosen) = (if is_guess { game.guess() } else { game.advice() })? else { return Ok(None) };
    let opening = match (!is_guess && !game.is_scored()).then(|| winner(&game)).transpose()? {
        None if !is_guess => "Best for the score",
        None => "This is too large to solve in a few seconds, so here is a guess",
        Some(None) => "You can hold a draw",
        Some(Some(winner)) if winner == game.turn() => "You can win",
        Some(Some(_)) => "Every move loses against best play, but try",
    };
    Ok(Some(Advice { step: Step::of(&chosen), hint: format!("{opening}: {}.", chosen.words()) }))
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Among {
    All,
    /// Those that no other dominates. Misère play has no such order, so there they are the winning ones.
    Best,
    Winning,
}

#[derive(Serialize)]
pub struct Branches {
    moves: Vec<Branch>,
    unlisted: usize,
}

#[derive(Serialize)]
struct Branch {
    step: Step,
    words: String,
}

/// Left's moves and then Right's.
pub fn branches(line: &Line, among: Among) -> Result<Branches, Error> {
    let game = line.game()?;
    let form = game.form();
    let mut branches = Branches { moves: Vec::new(), unlisted: 0 };
    for player in Player::BOTH {
        let mut moves = match among {
            Among::All => cgt_games::moves(form, player),
            _ if line.is_misere => misere_winning_moves(form, player),
            Among::Best => best_moves(form, player),
            Among::Winning => match winning_moves(form, player) {
                Err(error) if error.is_loopy() => loopy_winning_moves(form, player),
                moves => moves,
            },
        }?;
        if game.is_scored() && player == game.turn() {
            // The last move may rule out one of the position's own.
            let legal = game.moves()?;
            moves.retain(|chosen| legal.contains(chosen));
        }
        let branch = |chosen: &Move| Branch { step: Step::of(chosen), words: chosen.words() };
        branches.moves.extend(moves.iter().take(MOST_MOVES).map(branch));
        branches.unlisted += moves.len().saturating_sub(MOST_MOVES);
    }
    Ok(branches)
}
