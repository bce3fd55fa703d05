//! The steps to a canonical form, in words.

use cgt_core::{FormView, Game, Player, Simplification, Step, Style};
use serde_json::{Map, Value as Json, json};

use super::{Pen, listed, player_name};
use crate::{Object, Result};

/// Those of the inner forms, and last that of the whole.
pub(crate) struct Simplifications(pub Vec<Simplification>);

impl Object for Simplifications {
    fn type_name(&self) -> &'static str {
        "explanation"
    }

    fn text(&self, style: Style, _limit: usize) -> Result<String> {
        let mut paragraphs = Vec::new();
        for (place, simplification) in self.0.iter().enumerate() {
            let (name, lead) = match self.0.len() {
                1 => ("G", ""),
                count if place + 1 == count => ("G", "Now the whole game. "),
                _ if place == 0 => ("H", "First, a form inside it. "),
                _ => ("H", "Another form inside it. "),
            };
            paragraphs.extend(Account { simplification, name, pen: Pen::new(style) }.paragraphs(lead)?);
        }
        Ok(paragraphs.join("\n\n"))
    }

    fn json(&self, style: Style, _limit: usize) -> Result<Map<String, Json>> {
        let forms = self.0.iter().map(|simplification| as_json(simplification, Pen::new(style)));
        Ok(Map::from_iter([("simplifications".to_owned(), forms.collect::<Result<_>>()?)]))
    }
}

struct Account<'a> {
    simplification: &'a Simplification,
    /// What the text calls the form.
    name: &'a str,
    pen: Pen,
}

impl Account<'_> {
    fn paragraphs(&self, lead: &str) -> Result<Vec<String>> {
        let Account { simplification: Simplification { form, options, steps, .. }, name, pen } = *self;
        let start = options.each_ref().map(|side| side.iter().map(|&(_, value)| value).collect::<Vec<_>>());
        let (written, braces) = (pen.form(*form)?, pen.braces(&start)?);
        let mut paragraphs = vec![format!("{lead}{name} = {written}")];
        if written != braces {
            paragraphs.push(format!("{}\n   {name} = {braces}", self.options()?));
        }
        let mut before = &start;
        for (number, (step, after)) in (1..).zip(steps) {
            let indent = " ".repeat(format!("{number}. ").len());
            let words = self.step(step, before)?.replace('\n', &format!("\n{indent}"));
            paragraphs.push(format!("{number}. {words}\n{indent}{name} = {}", pen.braces(after)?));
            before = after;
        }
        paragraphs.push(self.conclusion(before)?);
        Ok(paragraphs)
    }

    /// Where the options come from, when they were not written as values.
    fn options(&self) -> Result<String> {
        let Account { simplification: Simplification { form, options, .. }, pen, .. } = *self;
        let rule = match form.view() {
            FormView::Canonical(_) => return Ok("That is the name of these options:".into()),
            FormView::Braces(_) => "Each option may be replaced by its value.",
            FormView::Sum(_) | FormView::Multiple(..) => {
                "A move in a sum is made in one part, and leaves the rest alone."
            }
            FormView::Negative(_) => "In a negative the players change places.",
            FormView::Ordinal(..) => "In an ordinal sum, a move in the first part wipes out the second.",
            FormView::Conjunctive(..) => "In a conjunctive sum a move is made in both parts.",
            FormView::Selective(..) => "In a selective sum a move is made in either part or in both.",
            _ => "Each move leads to a position with a value of its own.",
        };
        let mut lines = vec![rule.to_owned()];
        for player in Player::BOTH {
            lines
                .push(format!("{player} {}", if options[player].is_empty() { "has no move." } else { "can move to:" }));
            for &(option, value) in &options[player] {
                let (option, value) = (pen.form(option)?, pen.game(value)?);
                lines.push(if option == value { format!("   {option}") } else { format!("   {option} = {value}") });
            }
        }
        Ok(lines.join("\n") + "\nSo")
    }

    fn step(&self, step: &Step, before: &[Vec<Game>; 2]) -> Result<String> {
        let Account { simplification: Simplification { value, .. }, name, pen } = *self;
        Ok(match *step {
            Step::Dominated { player, option, by } if option == by => {
                format!("{player} has the option {} twice. Once is enough.", pen.game(option)?)
            }
            Step::Dominated { player, option, by } => {
                let (relation, option, by) = (pen.relation(option, by), pen.game(option)?, pen.game(by)?);
                format!(
                    "{player}'s option {option} is dominated by {by}, since {option} {relation} {by}. {player} never \
                     needs it, so delete it."
                )
            }
            Step::Reversible { player, option, reply, ref replacements } => {
                let (opponent, relation) = (player.opponent(), ["<=", ">="][player]);
                let why = why_reversing(reply, *value, player, name, pen)?;
                let (option, reply) = (pen.game(option)?, pen.game(reply)?);
                let outcome = match replacements[..] {
                    [] => format!("{player} has no move in {reply}, so delete {option}."),
                    _ => format!(
                        "So replace {option} with {player}'s option{} in {reply}: {}.",
                        if replacements.len() == 1 { "" } else { "s" },
                        listed(&pen.games(replacements)?)
                    ),
                };
                format!(
                    "{player}'s option {option} is reversible: {opponent} can answer it by moving to {reply}, and {reply} \
                     {relation} {name}.\n{why}\n{outcome}"
                )
            }
            Step::Simplest { number } => simplicity_rule(before, number, pen)?,
            _ => "This step keeps the value.".into(),
        })
    }

    fn conclusion(&self, sides: &[Vec<Game>; 2]) -> Result<String> {
        let Account { simplification: Simplification { steps, value, .. }, pen, .. } = *self;
        let (braces, named) = (pen.braces(sides)?, pen.game(*value)?);
        let sentence = if steps.is_empty() {
            format!("No option is dominated or reversible, so {braces} is already canonical.")
        } else {
            format!("No option is now dominated or reversible, so the canonical form is {braces}.")
        };
        let has_met_rule = matches!(steps.last(), Some((Step::Simplest { .. }, _)));
        Ok(if value.is_number() && !has_met_rule && *value != Game::ZERO {
            format!("{sentence}\n{}", simplicity_rule(sides, *value, pen)?)
        } else if value.closed_form().is_some() || pen.0 != Style::Plain && named != braces {
            format!("{sentence} Its name is {named}.")
        } else {
            sentence
        })
    }
}

/// What the comparison behind a reversal means in play.
fn why_reversing(reply: Game, value: Game, player: Player, name: &str, pen: Pen) -> Result<String> {
    let opponent = player.opponent();
    let written = pen.game(reply)?;
    let difference = match reply {
        Game::ZERO => name.to_owned(),
        _ if written.starts_with('-') => format!("{name} - ({written})"),
        _ => format!("{name} - {written}"),
    };
    let gain = if reply == value { "lost nothing" } else { "gained" };
    Ok(format!("(In {difference}, {opponent} loses by starting. So after the two moves {opponent} has {gain}.)"))
}

/// Each side has at most one option, which is a number.
fn simplicity_rule(sides: &[Vec<Game>; 2], number: Game, pen: Pen) -> Result<String> {
    let range = match [&pen.games(&sides[0])?[..], &pen.games(&sides[1])?[..]] {
        [[low], [high]] => format!("between {low} and {high}"),
        [[low], _] => format!("above {low}"),
        [_, [high]] => format!("below {high}"),
        _ => "of all".into(),
    };
    let reason = match number {
        Game::ZERO => "no number is simpler",
        _ if number.is_integer() => "the integer there that is nearest to 0",
        _ => "no integer fits, and it has the least power of 2 as its denominator",
    };
    Ok(format!(
        "By the simplicity rule, the value is the simplest number {range}.\nThat is {}: {reason}.",
        pen.game(number)?
    ))
}

fn as_json(simplification: &Simplification, pen: Pen) -> Result<Json> {
    let options = |player: Player| -> Result<Vec<Json>> {
        let option = |&(form, value)| Ok(json!({"form": pen.form(form)?, "value": pen.game(value)?}));
        simplification.options[player].iter().map(option).collect()
    };
    let step = |(step, after): &(Step, [Vec<Game>; 2])| {
        let mut fields = match *step {
            Step::Dominated { player, option, by } => json!({
                "rule": "dominated", "player": player_name(player), "option": pen.game(option)?, "by": pen.game(by)?,
            }),
            Step::Reversible { player, option, reply, ref replacements } => json!({
                "rule": "reversible", "player": player_name(player), "option": pen.game(option)?,
                "reply": pen.game(reply)?, "replacements": pen.games(replacements)?,
            }),
            Step::Simplest { number } => json!({"rule": "simplicity", "number": pen.game(number)?}),
            _ => json!({}),
        };
        fields["leaves"] = pen.braces(after)?.into();
        Ok(fields)
    };
    Ok(json!({
        "form": pen.form(simplification.form)?,
        "left": options(Player::Left)?,
        "right": options(Player::Right)?,
        "steps": simplification.steps.iter().map(step).collect::<Result<Vec<_>>>()?,
        "value": pen.game(simplification.value)?,
    }))
}
