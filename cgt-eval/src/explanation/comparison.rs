//! The play of a difference game, in words.

use cgt_core::{Form, FormView, Game, Outcome, Player, Style};
use cgt_parse::Relation;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde_json::{Map, Value as Json, json};

use super::difference::{Opening, Play};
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

/// Whether these arguments are those of `explain(G, "outcome")`.
pub(crate) fn asks_outcome(arguments: &[Value]) -> bool {
    matches!(arguments, [_, name] if name.to_str().is_ok_and(|name| name == "outcome"))
}

/// A side with more terms than this is played as its value.
const MOST_TERMS: usize = 8;

pub(crate) struct Comparison {
    sides: [Side; 2],
    relation: Relation,
    holds: bool,
    /// The terms of the first side, and the negatives of those of the second.
    parts: Vec<Game>,
    openings: [Opening; 2],
}

struct Side {
    form: Form,
    value: Game,
    /// The terms of a short sum, or else the whole, each as it was written and as its value.
    terms: Vec<(Form, Game)>,
}

impl Side {
    fn of(form: Form) -> Result<Side> {
        let terms = match form.view() {
            FormView::Sum(terms) if terms.len() <= MOST_TERMS => terms.to_vec(),
            _ => vec![form],
        };
        let terms = terms.into_iter().map(|term| Ok((term, term.value()?))).collect::<Result<_>>()?;
        Ok(Side { form, value: form.value()?, terms })
    }

    /// The side as it is played.
    fn text(&self, pen: Pen) -> Result<String> {
        pen.form(self.terms.iter().map(|&(_, value)| Form::from(value)).sum())
    }
}

impl Comparison {
    pub fn new(first: Form, relation: Relation, second: Form) -> Result<Comparison> {
        let [g, h] = [Side::of(first)?, Side::of(second)?];
        let holds = arithmetic::holds(&g.value.into(), relation, &h.value.into(), &mut Members::default())?;
        let parts: Vec<Game> = g.terms.iter().map(|term| term.1).chain(h.terms.iter().map(|term| -term.1)).collect();
        let openings = [Opening::of(&parts, Player::Left)?, Opening::of(&parts, Player::Right)?];
        Ok(Comparison { sides: [g, h], relation, holds, parts, openings })
    }

    /// The comparison with 0 that holds, which says who wins.
    pub fn with_zero(form: Form) -> Result<Comparison> {
        let relation = match form.value()?.outcome() {
            Outcome::Left => Relation::Greater,
            Outcome::Right => Relation::Less,
            Outcome::Previous => Relation::Equal,
            Outcome::Next => Relation::Confused,
        };
        Comparison::new(form, relation, Game::ZERO.into())
    }

    fn setting(&self, pen: Pen) -> Result<String> {
        let mut lines = Vec::new();
        for &(form, value) in self.sides.iter().flat_map(|side| &side.terms) {
            let (form, value) = (pen.form(form)?, pen.game(value)?);
            lines.extend((form != value).then(|| format!("{form} has the value {value}.")));
        }
        let [g, h] = [self.sides[0].text(pen)?, self.sides[1].text(pen)?];
        const IN_ONE_PART: &str = "A move is made in one part, and whoever has no move loses.";
        lines.push(match (&*h, self.sides[0].terms.len()) {
            ("0", 1) => format!("To compare {g} with 0, play it with each player starting. Whoever has no move loses."),
            ("0", _) => format!("To compare {g} with 0, play it with each player starting.\n{IN_ONE_PART}"),
            _ => format!(
                "To compare {g} with {h}, play their difference {} with each player starting.\n{IN_ONE_PART}",
                position(&self.parts, pen)?
            ),
        });
        for &part in self.parts.iter().filter(|&&part| part != Game::ZERO) {
            let (named, braces) =
                (pen.game(part)?, pen.braces(&Player::BOTH.map(|player| part.options(player).collect()))?);
            lines.extend((part.closed_form().is_some()).then(|| format!("   {named} is {braces}")));
        }
        Ok(Vec::from_iter(IndexSet::<String, FxBuildHasher>::from_iter(lines)).join("\n"))
    }

    fn opening(&self, first: Player, pen: Pen) -> Result<String> {
        let Opening { winning_move, refutations } = &self.openings[first];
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
            let (g, h) = answer.sides();
            let is_over = answer.leaves.iter().all(|part| part.options(loser).next().is_none());
            let result = match g == h {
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
        let [g, h] = [self.sides[0].value, self.sides[1].value];
        let (found, outcome) = (pen.relation(g, h), (g - h).outcome());
        let [g, h] = [self.sides[0].text(pen)?, self.sides[1].text(pen)?];
        let fact = if found == "<>" { format!("{g} is confused with {h}") } else { format!("{g} {found} {h}") };
        Ok(format!("So {}, which means that {fact}.\n{} is {}.", who_wins(outcome), self.question(pen)?, self.holds))
    }

    fn question(&self, pen: Pen) -> Result<String> {
        Ok(format!("{} {} {}", pen.form(self.sides[0].form)?, self.relation, pen.form(self.sides[1].form)?))
    }
}

/// A sum, without the parts that are 0.
fn position(parts: &[Game], pen: Pen) -> Result<String> {
    pen.form(parts.iter().filter(|&&part| part != Game::ZERO).map(|&part| Form::from(part)).sum())
}

fn words(play: &Play, pen: Pen) -> Result<String> {
    let (from, to, leaves) = (pen.game(play.from)?, pen.game(play.to)?, position(&play.leaves, pen)?);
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
            let Opening { winning_move, refutations } = &self.openings[first];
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
            ("difference", pen.games(&self.parts)?.into()),
            ("openings", Player::BOTH.into_iter().map(opening).collect::<Result<_>>()?),
        ];
        Ok(fields.into_iter().map(|(name, field)| (name.to_owned(), field)).collect())
    }
}
