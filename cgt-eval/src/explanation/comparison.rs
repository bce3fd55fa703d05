//! The play of a difference game, in words.

use cgt_core::{Difference, Form, Game, Opening, Play, Player, Style};
use cgt_parse::Relation;
use serde_json::{Map, Value as Json, json};

use super::{Pen, player_name, who_wins};
use crate::members::Members;
use crate::{Object, Result, Value, arithmetic};

/// The relation between games that is written `name`.
pub(crate) fn relation_named(name: &str) -> Option<Relation> {
    use Relation::*;
    let relations =
        [Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual, Confused, LessOrConfused, GreaterOrConfused];
    relations.into_iter().find(|relation| relation.to_string() == name)
}

pub(crate) struct Comparison {
    sides: [(Form, Game); 2],
    relation: Relation,
    holds: bool,
    difference: Difference,
}

impl Comparison {
    pub fn new(first: Form, relation: Relation, second: Form) -> Result<Comparison> {
        let (g, h) = (first.value()?, second.value()?);
        let holds = arithmetic::holds(&Value::from(g), relation, &Value::from(h), &mut Members::default())?;
        Ok(Comparison { sides: [(first, g), (second, h)], relation, holds, difference: g.explain_comparison(h)? })
    }

    fn setting(&self, pen: Pen) -> Result<String> {
        let mut lines = Vec::new();
        for (form, value) in self.sides {
            let (form, value) = (pen.form(form)?, pen.game(value)?);
            lines.extend((form != value).then(|| format!("{form} has the value {value}.")));
        }
        let [g, h] = [pen.game(self.sides[0].1)?, pen.game(self.sides[1].1)?];
        lines.push(if self.sides[1].1 == Game::ZERO {
            format!("To compare {g} with 0, play it with each player starting. Whoever has no move loses.")
        } else {
            format!(
                "To compare {g} with {h}, play their difference {} with each player starting.\n\
                 A move is made in one part, and whoever has no move loses.",
                position(self.difference.parts, pen)?
            )
        });
        for part in self.difference.parts.into_iter().filter(|&part| part != Game::ZERO) {
            let (named, braces) =
                (pen.game(part)?, pen.braces(&Player::BOTH.map(|player| part.options(player).collect()))?);
            lines.extend((part.closed_form().is_some()).then(|| format!("   {named} is {braces}")));
        }
        lines.dedup();
        Ok(lines.join("\n"))
    }

    fn opening(&self, first: Player, pen: Pen) -> Result<String> {
        let Opening { winning_move, refutations, .. } = &self.difference.openings[first];
        let loser = if winning_move.is_some() { first.opponent() } else { first };
        let winner = loser.opponent();
        let mut lines = vec![match (winning_move, refutations.is_empty()) {
            (Some(play), true) => {
                format!("If {first} starts, {first} wins by moving {}. {loser} has no move.", words(play, pen)?)
            }
            (Some(play), false) => format!("If {first} starts, {first} wins by moving {}.", words(play, pen)?),
            (None, true) => format!("If {first} starts, {first} has no move, and loses."),
            (None, false) => format!("If {first} starts, {first} loses, for {winner} has an answer to every move."),
        }];
        for [attempt, answer] in refutations {
            let [g, h] = answer.leaves;
            let is_over = answer.leaves.iter().all(|part| part.options(loser).next().is_none());
            let result = match g == -h {
                _ if is_over => format!("{loser} has no move"),
                true => format!("That is worth 0, so {loser}, who is to move, loses"),
                false => format!("That is {} 0, so {winner} wins", [">", "<"][winner]),
            };
            let (attempt, answer) = (words(attempt, pen)?, words(answer, pen)?);
            lines.push(format!("   If {loser} moves {attempt}, then {winner} moves {answer}. {result}."));
        }
        Ok(lines.join("\n"))
    }

    fn verdict(&self, pen: Pen) -> Result<String> {
        let [(_, g), (_, h)] = self.sides;
        let (found, outcome) = (pen.relation(g, h), (g - h).outcome());
        let [g, h] = [pen.game(g)?, pen.game(h)?];
        let fact = if found == "<>" { format!("{g} is confused with {h}") } else { format!("{g} {found} {h}") };
        Ok(format!("So {}, which means that {fact}.\n{} is {}.", who_wins(outcome), self.question(pen)?, self.holds))
    }

    fn question(&self, pen: Pen) -> Result<String> {
        Ok(format!("{} {} {}", pen.form(self.sides[0].0)?, self.relation, pen.form(self.sides[1].0)?))
    }
}

/// A sum of two parts, without one that is 0.
fn position(parts: [Game; 2], pen: Pen) -> Result<String> {
    match parts {
        [only, Game::ZERO] | [Game::ZERO, only] => pen.game(only),
        [g, h] => pen.form(Form::from(g) + Form::from(h)),
    }
}

fn words(play: &Play, pen: Pen) -> Result<String> {
    let (from, to, leaves) = (pen.game(play.from)?, pen.game(play.to)?, position(play.leaves, pen)?);
    Ok(if to == leaves { format!("from {from} to {to}") } else { format!("from {from} to {to} (leaving {leaves})") })
}

impl Object for Comparison {
    fn type_name(&self) -> &'static str {
        "explanation"
    }

    fn text(&self, style: Style, _limit: usize) -> Result<String> {
        let pen = Pen::new(style);
        let [left, right] = Player::BOTH.map(|first| self.opening(first, pen));
        Ok([self.setting(pen)?, left?, right?, self.verdict(pen)?].join("\n\n"))
    }

    fn json(&self, style: Style, _limit: usize) -> Result<Map<String, Json>> {
        let pen = Pen::new(style);
        let play = |play: &Play| -> Result<Json> {
            Ok(json!({"from": pen.game(play.from)?, "to": pen.game(play.to)?, "leaves": pen.games(&play.leaves)?}))
        };
        let opening = |first: Player| -> Result<Json> {
            let Opening { winning_move, refutations, .. } = &self.difference.openings[first];
            let refutation =
                |[attempt, answer]: &[Play; 2]| Ok(json!({"move": play(attempt)?, "answer": play(answer)?}));
            Ok(json!({
                "first": player_name(first),
                "winning_move": winning_move.as_ref().map(play).transpose()?,
                "refutations": refutations.iter().map(refutation).collect::<Result<Vec<_>>>()?,
            }))
        };
        let fields = [
            ("holds", self.holds.into()),
            ("difference", pen.games(&self.difference.parts)?.into()),
            ("openings", Player::BOTH.into_iter().map(opening).collect::<Result<_>>()?),
        ];
        Ok(fields.into_iter().map(|(name, field)| (name.to_owned(), field)).collect())
    }
}
