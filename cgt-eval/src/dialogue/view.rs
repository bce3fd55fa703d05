//! A game in progress, in words and characters.

use cgt_core::{Form, Player, Position, Style};
use cgt_games::{Columns, Diagram, Match, Term};

use crate::Result;
use crate::limits::with_commas;

/// The longest text of a form or a value that is shown.
const LONGEST_TEXT: usize = 2000;
const MOST_MOVES: usize = 200;

/// Each part of the sum as it stands.
pub fn position(game: &Match, style: Style, with_columns: bool) -> Result<String> {
    let is_sum = game.terms().len() > 1;
    let part = |(term, number): (&Term, usize)| {
        let diagram = term.position().map(|position| position.diagram()).filter(|diagram| *diagram != Diagram::Text);
        let Some(diagram) = diagram else {
            let text = written(term.form(), style);
            return if is_sum { format!("Part {number}: {text}") } else { text };
        };
        let diagram = match (term.position().and_then(|position| position.goban()), diagram) {
            (Some(goban), Diagram::Board(rows)) => goban.text(&rows),
            (_, diagram) => diagram.to_string(),
        };
        let swapped = "negated, so each player has the other's moves";
        match (is_sum, term.role_of(Player::Left) == Player::Right) {
            (false, false) => diagram,
            (false, true) => format!("({swapped})\n{diagram}"),
            (true, false) => format!("Part {number}:\n{diagram}"),
            (true, true) => format!("Part {number} ({swapped}):\n{diagram}"),
        }
    };
    let mut parts: Vec<String> = game.terms().iter().zip(1..).map(part).collect();
    if with_columns {
        parts.push(columns(game)?);
    }
    Ok(parts.join("\n\n"))
}

fn columns(game: &Match) -> Result<String> {
    // A game can be played on without its columns.
    let columns = match Columns::of(game.form()) {
        Ok(columns) => columns,
        Err(error) => return Ok(format!("There are no columns: {error}.")),
    };
    let caution = "\nThe columns are for normal play. In misère Nim, follow them until that would leave no heap of \
        more than 1; then leave an odd number of 1s.";
    Ok(format!("{columns}\n{}{}", columns.summary(), if game.is_misere() { caution } else { "" }))
}

fn written(form: Form, style: Style) -> String {
    form.text(style, LONGEST_TEXT).unwrap_or_else(|_| "(too long to show)".to_owned())
}

/// What `player` may do, and an example of what to type.
pub fn rules(game: &Match, player: Player) -> Result<String> {
    let mut rules: Vec<String> = Vec::new();
    for term in game.terms() {
        let rule = match term.position() {
            Some(position) => position.rule(term.role_of(player)),
            None => format!("In a value or a form, type one of {player}'s options."),
        };
        if !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    if game.terms().len() > 1 {
        rules.push("A move is made in one part, so start with its number and a colon.".to_owned());
    }
    if game.turn() == player
        && let Some(example) = game.some_move()?
    {
        rules.push(format!("For example, type {} for: {}.", example.code(), example.words()));
    }
    Ok(rules.join("\n"))
}

pub fn hint(game: &Match) -> Result<String> {
    let Some(advice) = game.advice_within(Match::PATIENCE)? else { return Ok("There is no move.".to_owned()) };
    let verdict = match advice.wins {
        Some(true) => "You can win",
        Some(false) if game.is_drawn()? => "You can hold a draw",
        Some(false) => "Every move loses against perfect play, but try",
        None => "This is too large to solve in a few seconds, so here is a guess",
    };
    Ok(format!("{verdict}: {}. Type {}", advice.chosen.words(), advice.chosen.code()))
}

pub fn moves(game: &Match) -> Result<String> {
    let moves = game.moves()?;
    let shown: Vec<_> = moves.iter().take(MOST_MOVES).map(|chosen| (chosen.code(), chosen.words())).collect();
    let width = shown.iter().map(|(code, _)| code.chars().count()).max().unwrap_or(0);
    let mut lines: Vec<_> = shown.iter().map(|(code, words)| format!("{code:width$}   {words}")).collect();
    if moves.len() > shown.len() {
        lines.push(format!("and {} more", with_commas(moves.len() - shown.len())));
    }
    Ok(lines.join("\n"))
}

/// The value of the whole, and of each component if there are several.
pub fn value(game: &Match, style: Style) -> Result<String> {
    let winner = if game.is_won()? { game.turn() } else { game.turn().opponent() };
    let result = if game.is_drawn()? { "it is a draw".to_owned() } else { format!("{winner} can win") };
    let verdict = format!("With {} to move, {result}.", game.turn());
    if game.is_misere() {
        let genus = cgt_games::genus(game.form()).map(|genus| format!("The genus is {genus}. "));
        return Ok(genus.unwrap_or_default() + &verdict);
    }
    let text = |form: Form| Ok(written(cgt_loopy::value(form)?.into(), style));
    let components = cgt_games::components(game.form())?.into_iter().map(text).collect::<Result<Vec<_>>>()?;
    let sum = if components.len() > 1 { format!("{} = ", components.join(" + ")) } else { String::new() };
    Ok(format!("The value is {sum}{}. {verdict}", text(game.form())?))
}
