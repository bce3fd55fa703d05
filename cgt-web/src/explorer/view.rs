//! The position as it stands, with its legal moves and the moves so far. Nothing is solved.

use cgt_core::{Error, Player, Style};
use cgt_games::{Diagram, Match, Move, Square, Term};
use serde::Serialize;

use super::edit::{self, Tool};
use super::gesture::Gesture;
use super::line::{Line, Step};
use super::scene::{self, Past, Scene};
use super::{Place, Spot};

/// Enough for the opening position of Amazons.
pub const MOST_MOVES: usize = 2500;
const MOST_PARTS: usize = 64;
const LONGEST_TEXT: usize = 400;

#[derive(Serialize)]
pub struct View {
    parts: Vec<Part>,
    moves: Vec<Choice>,
    /// Whether there are more moves than are listed.
    has_more: bool,
    /// Who has won, if the player to move has no move.
    winner: Option<Player>,
    /// Each move so far, in words.
    log: Vec<String>,
    rules: Vec<String>,
}

#[derive(Serialize)]
struct Part {
    is_negated: bool,
    scene: Scene,
    /// What a click does in editing, and the buttons that edit it.
    guide: &'static str,
    tools: Vec<Tool>,
}

#[derive(Serialize)]
struct Choice {
    step: Step,
    words: String,
    routes: Vec<Vec<Spot>>,
    changes: Vec<Spot>,
}

pub fn of(line: &Line, is_editing: bool) -> Result<View, Error> {
    let (history, game) = line.replay()?;
    if game.terms().len() > MOST_PARTS {
        return Err(Error::Limit(format!("the explorer shows sums of at most {MOST_PARTS} parts")));
    }
    let pasts = if is_editing { Vec::new() } else { pasts(&history) };
    let part = |(index, &term): (usize, &Term)| {
        let text = || term.position().map_or(term.form(), Into::into).text(Style::Unicode, LONGEST_TEXT);
        let written = || Scene::Text { text: text().unwrap_or_else(|_| "(too long to show)".into()) };
        let scene = Scene::of(term, index, pasts.get(index), is_editing).unwrap_or_else(written);
        let (guide, tools) = if is_editing { edit::tools(term) } else { ("", Vec::new()) };
        Part {
            is_negated: term.position().is_some() && term.role_of(Player::Left) == Player::Right,
            scene,
            guide,
            tools,
        }
    };
    let (moves, has_more) = match (!is_editing).then(|| game.moves()) {
        None => (Vec::new(), false),
        Some(Err(Error::Limit(_))) => (Vec::new(), true),
        Some(moves) => moves.map(|moves| (choices(&game, &moves), moves.len() > MOST_MOVES))?,
    };
    let mut rules: Vec<String> =
        game.terms().iter().filter_map(|term| Some(term.position()?.rule(term.role_of(game.turn())))).collect();
    rules.dedup();
    if game.terms().len() > 1 {
        rules.push("A move is made in one part, so start with its number and a colon.".into());
    }
    Ok(View {
        parts: game.terms().iter().enumerate().map(part).collect(),
        moves,
        has_more,
        winner: if is_editing { None } else { game.winner()? },
        log: history.iter().map(|(_, chosen)| chosen.words()).collect(),
        rules,
    })
}

/// The term that a move is made in, and where it is clicked there.
fn gesture(game: &Match, chosen: &Move) -> (usize, Gesture) {
    let code = chosen.code();
    let numbered = code.split_once(": ").filter(|_| game.terms().len() > 1);
    let (index, code) =
        numbered.and_then(|(part, code)| Some((part.parse::<usize>().ok()? - 1, code))).unwrap_or((0, &code));
    let term = game.terms()[index];
    // A term that falls apart has no one diagram to compare with.
    let after = Match::new(chosen.result(), game.turn()).ok().filter(|next| next.terms().len() == game.terms().len());
    let after = after.map_or(Diagram::Text, |next| scene::diagram(next.terms()[index]));
    (index, Gesture::of(term, &after, code, game.turn()))
}

fn choices(game: &Match, moves: &[Move]) -> Vec<Choice> {
    let mut choices: Vec<Choice> = Vec::new();
    let moves = &moves[..moves.len().min(MOST_MOVES)];
    for (_, chosen) in moves.iter().enumerate().filter(|&(at, chosen)| !moves[..at].contains(chosen)) {
        let (index, Gesture { routes, changes }) = gesture(game, chosen);
        let spots = |places: Vec<Place>| Vec::from_iter(places.into_iter().map(|[a, b]| [index, a, b]));
        let routes = routes.into_iter().map(spots).collect();
        choices.push(Choice { step: Step::of(chosen), words: chosen.words(), routes, changes: spots(changes) });
    }
    add_second_routes(game, &mut choices);
    choices
}

/// An empty square at which no move starts stands for the move that covers it, if there is only one.
fn add_second_routes(game: &Match, choices: &mut [Choice]) {
    let diagrams: Vec<Diagram> = game.terms().iter().map(|&term| scene::diagram(term)).collect();
    let is_empty = |[part, row, column]: Spot| matches!(&diagrams[part], Diagram::Board(rows) if rows[row].get(column) == Some(&Square::Empty));
    for index in 0..choices.len() {
        if matches!(&choices[index].routes[..], [route] if route.len() == 1) {
            let is_claimed = |spot: &Spot| {
                let mut claims = choices.iter().enumerate();
                claims.any(|(at, it)| {
                    it.routes.iter().flatten().any(|own| own == spot) || at != index && it.changes.contains(spot)
                })
            };
            let free = choices[index].changes.iter().filter(|&spot| is_empty(*spot) && !is_claimed(spot));
            let routes: Vec<_> = free.map(|&spot| vec![spot]).collect();
            choices[index].routes.extend(routes);
        }
    }
}

/// What has happened in each term since the sum last had another number of them.
fn pasts(history: &[(Match, Move)]) -> Vec<Past> {
    let mut pasts: Vec<Past> = Vec::new();
    for (number, (game, chosen)) in history.iter().enumerate() {
        if pasts.len() != game.terms().len() {
            pasts = game.terms().iter().map(|_| Past::new()).collect();
        }
        let (index, gesture) = gesture(game, chosen);
        let (before, is_last) = (scene::diagram(game.terms()[index]), number + 1 == history.len());
        pasts[index].push(scene::Trace { before, gesture, player: chosen.player(), is_last });
        if Match::new(chosen.result(), game.turn()).is_ok_and(|next| next.terms().len() != pasts.len()) {
            pasts.clear();
        }
    }
    pasts
}
