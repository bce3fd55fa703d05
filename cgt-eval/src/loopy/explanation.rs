//! A loopy value at a glance, and the strategy behind an outcome or a comparison.

use cgt_core::Player::{Left, Right};
use cgt_core::{Error as Failure, Form, Player, Style};
use cgt_games::{Match, Move};
use cgt_loopy::{Loopy, Reply};
use serde_json::{Map, Value as Json};

use super::thermograph::LoopyThermograph;
use super::who_wins;
use crate::builtins::Arguments;
use crate::explanation::relation_named;
use crate::members::Members;
use crate::{Object, Result, Value, arithmetic};

/// A longer game than this, in bytes, is not written out.
const LONGEST_GAME: usize = 200;

/// The most lines of one strategy that are shown.
const MOST_LINES: usize = 24;

/// Text, with the same facts as data.
struct Account {
    kind: &'static str,
    text: String,
    fields: Map<String, Json>,
}

impl Object for Account {
    fn type_name(&self) -> &'static str {
        self.kind
    }

    fn text(&self, _style: Style, _limit: usize) -> Result<String> {
        Ok(self.text.clone())
    }

    fn json(&self, _style: Style, _limit: usize) -> Result<Map<String, Json>> {
        Ok(self.fields.clone())
    }
}

fn name(value: &Loopy) -> String {
    value.text(Style::Plain, LONGEST_GAME).unwrap_or_else(|_| "{...}".into())
}

fn written(form: Form) -> String {
    form.text(Style::Plain, LONGEST_GAME).unwrap_or_else(|_| "{...}".into())
}

pub(super) fn info(value: &Loopy) -> Result<Value> {
    let mut rows = vec![("value", name(value))];
    for style in [Style::Compact, Style::Unicode, Style::Latex] {
        let text = value.text(style, LONGEST_GAME).ok().filter(|text| rows.iter().all(|(_, earlier)| earlier != text));
        rows.extend(text.map(|text| (style.name(), text)));
    }
    let outcome = value.outcome()?;
    rows.push(("outcome", format!("{outcome}: {}", who_wins(outcome))));
    // A fact that this game lacks is left out.
    let facts: Vec<(&str, Result<Loopy, Failure>)> = match value.is_stopper() {
        true => vec![("left stop", value.stop(Left)), ("right stop", value.stop(Right)), ("degree", value.degree())],
        false => vec![("onside", value.side(Left)), ("offside", value.side(Right))],
    };
    rows.extend(facts.into_iter().filter_map(|(heading, fact)| Some((heading, name(&fact.ok()?)))));
    if let Ok(graph) = LoopyThermograph::of(value) {
        rows.extend([("mean", graph.mean.to_string()), ("temperature", graph.temperature.to_string())]);
    }
    let classes = [
        ("loopy", true),
        ("stopper-sided", value.is_stopper_sided()),
        ("stopper", value.is_stopper()),
        ("plumtree", value.is_plumtree()),
        ("pseudonumber", value.is_pseudonumber()),
        ("infinitesimal", value.nearby_number() == Ok(Some(cgt_core::Game::ZERO))),
    ];
    rows.push(("classes", Vec::from_iter(classes.into_iter().filter(|class| class.1).map(|class| class.0)).join(", ")));
    let text = Vec::from_iter(rows.iter().map(|(heading, text)| format!("{heading:15}{text}"))).join("\n");
    let mut fields: Map<_, _> =
        rows.into_iter().map(|(heading, text)| (heading.replace(' ', "_"), text.into())).collect();
    fields.insert("outcome".into(), outcome.to_string().into());
    Ok(Value::object(Account { kind: "info", text, fields }))
}

/// Who wins a game as it was written, and how.
pub(super) fn of_outcome(form: Form) -> Result<Value> {
    let value = cgt_loopy::value(form)?;
    let outcome = value.outcome()?;
    let mut parts = vec![format!(
        "G = {}\nIts value is {}. A player with no move loses, and endless play is a draw.\nThe outcome is {outcome}: {}.",
        written(form),
        name(&value),
        who_wins(outcome)
    )];
    let mut fields =
        Map::from_iter([("value".into(), name(&value).into()), ("outcome".into(), outcome.to_string().into())]);
    for first in Player::BOTH {
        let (hero, verb) = outcome.winner(first).map_or((first, "holds the draw"), |winner| (winner, "wins"));
        let lines = match strategy(form, first, hero) {
            Err(Failure::Undefined(why)) => vec![format!("There is no play to show: {why}.")],
            lines => lines?,
        };
        parts.push(format!("If {first} starts, {hero} {verb}.{}", indented(&lines)));
        fields.insert(["left_starts", "right_starts"][first].into(), lines.into());
    }
    Ok(Value::object(Account { kind: "explanation", text: parts.join("\n\n"), fields }))
}

/// What `hero` plays in each position that can arise.
fn strategy(form: Form, first: Player, hero: Player) -> Result<Vec<String>, Failure> {
    let mut states = cgt_core::Table::new();
    states.extend([(form, first)]);
    let mut lines = Vec::new();
    for index in 0.. {
        let Some(&(form, mover)) = states.key_at(index).filter(|_| lines.len() <= MOST_LINES) else { break };
        let game = Match::new(form, mover)?;
        let moves = if mover == hero { Vec::from_iter(game.advice()?) } else { game.moves()? };
        match moves.first().map(Move::result) {
            None => lines.push(format!("In {}, {mover} has no move.", written(form))),
            Some(to) if mover == hero && to == form => lines.push(format!("In {}, {mover} passes.", written(form))),
            Some(to) if mover == hero => lines.push(format!("In {}, {mover} moves to {}.", written(form), written(to))),
            Some(_) => {}
        }
        states.extend(moves.iter().map(|chosen| (chosen.result(), mover.opponent())));
    }
    Ok(lines)
}

fn indented(lines: &[String]) -> String {
    let more = (lines.len() > MOST_LINES).then_some("and so on.");
    lines.iter().take(MOST_LINES).map(String::as_str).chain(more).flat_map(|line| ["\n   ", line]).collect()
}

/// `explain(G, relation, H)`.
pub(super) fn of_comparison(args: &Arguments) -> Result<Value> {
    let relation = args[1].to_str().ok().and_then(relation_named);
    let relation = relation.ok_or_else(|| args.wrong(1, "a relation such as \"<=\" between two games"))?;
    let (g, h) = (args.read(0, Value::to_loopy)?, args.read(2, Value::to_loopy)?);
    let holds = arithmetic::holds(&args[0], relation, &args[2], &mut Members::default())?;
    let mut parts = Vec::new();
    let sides: &[Player] = if g.is_stopper() && h.is_stopper() {
        parts.push("Between stoppers, G >= H just when Left, going second in G - H, can keep from losing.".to_owned());
        &[Left]
    } else {
        parts.push(
            "G >= H just when that holds of their onsides and of their offsides. Between stoppers it holds\n\
             just when Left, going second in the difference, can keep from losing."
                .to_owned(),
        );
        &Player::BOTH
    };
    for (greater, lesser) in [(&g, &h), (&h, &g)] {
        for &favoured in sides {
            let heading = if sides.len() == 1 { "" } else { ["Onsides: ", "Offsides: "][favoured] };
            let why = match (greater.side(favoured), lesser.side(favoured)) {
                (Ok(greater), Ok(lesser)) => difference(&greater, &lesser)?,
                _ => tangled_difference(greater, lesser, favoured)?,
            };
            parts.push(heading.to_owned() + &why);
        }
    }
    let order = g.compare(&h)?.map_or("<>", |order| ["<", "=", ">"][(order as i8 + 1) as usize]);
    let (g, h) = (name(&g), name(&h));
    parts.push(format!("So {g} {order} {h}, and {g} {relation} {h} is {holds}."));
    let fields = Map::from_iter([("holds".into(), holds.into()), ("relation".into(), relation.to_string().into())]);
    Ok(Value::object(Account { kind: "explanation", text: parts.join("\n\n"), fields }))
}

fn pair([g, h]: &[Loopy; 2]) -> String {
    let subtracted = name(h);
    let is_word = subtracted.starts_with('{') || subtracted.chars().all(char::is_alphanumeric);
    if is_word { format!("{} - {subtracted}", name(g)) } else { format!("{} - ({subtracted})", name(g)) }
}

fn lines_of(replies: &[Reply]) -> Vec<String> {
    let line = |Reply { from, to, .. }: &Reply| match from == to {
        true => format!("In {}, Left passes.", pair(from)),
        false => format!("In {}, Left moves to {}.", pair(from), pair(to)),
    };
    replies.iter().take(MOST_LINES + 1).map(line).collect()
}

/// Why `g >= h` holds or fails on a side where one of them equals no stopper.
fn tangled_difference(g: &Loopy, h: &Loopy, favoured: Player) -> Result<String> {
    let (claim, part) = (format!("{} >= {}", name(g), name(h)), ["first", "second"][favoured]);
    let goal = format!("leave Right stuck, or keep play going in the {part} part");
    Ok(match g.strategy_against(h, favoured, Right)? {
        Some(replies) => format!("{claim} holds. Left, going second, can {goal}.{}", indented(&lines_of(&replies))),
        None => format!("{claim} fails. Left, going second, cannot {goal}."),
    })
}

/// Why `g >= h` holds or fails, for stoppers.
fn difference(g: &Loopy, h: &Loopy) -> Result<String> {
    let (claim, start) = (format!("{} >= {}", name(g), name(h)), pair(&[g.clone(), h.clone()]));
    if let Some(replies) = g.strategy_against(h, Left, Right)? {
        let mut lines = lines_of(&replies);
        lines.extend((g == h).then(|| "Left copies each move in the other part.".to_owned()));
        lines.extend(
            lines.is_empty().then(|| "Right has no move, or none that a short game does not settle.".to_owned()),
        );
        return Ok(format!("{claim} holds. Left survives {start}.{}", indented(&lines)));
    }
    // Right wins `g - h` by starting, so some opening leaves Left no way to survive.
    let in_g = g.options(Right)?.into_iter().map(|option| [option, h.clone()]);
    for opening in in_g.chain(h.options(Left)?.into_iter().map(|option| [g.clone(), option])) {
        if opening[0].strategy_against(&opening[1], Left, Left)?.is_none() {
            let how = if opening == [g.clone(), h.clone()] {
                "passing".into()
            } else {
                format!("moving to {}", pair(&opening))
            };
            return Ok(format!("{claim} fails. Right wins {start}, starting by {how}."));
        }
    }
    Ok(format!("{claim} fails."))
}
