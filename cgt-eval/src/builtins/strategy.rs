//! Playing a sum of hot games.

use cgt_core::{Breakpoint, Form, Game, Player, Style};
use cgt_games::hot::{CompoundThermograph, HotSum, Plan, Strategy};
use serde_json::{Map, Value as Json, json};

use super::{Arguments, Group, row};
use crate::{Error, Object, Result, TEXT_LIMIT, Value};

pub(super) static GROUP: Group = Group {
    name: "Strategy",
    about: "These take a sum, a position or a list of games, and value each part alone. Play ends when every part is a \
            number, and the score is their sum. The player is `left` or `right`, or `\"black\"` or `\"white\"`. A move \
            shows in words, and stands for the game that it leaves.",
    rows: &[
        row(
            "best_move(P, player)",
            "A move that gets the best score against perfect play, and that score. A ko on a Go board is no obstacle if \
             the score is the same whoever wins it.",
            ("best_move({2|-2} + {{9|1}|0}, left)", "in part 2, move to {9|1}: perfect play scores 3"),
            |args| {
                let player = args.player(1)?;
                let sum = sum_despite_ko(args, player)?;
                planned(&sum, sum.plan(Strategy::Perfect, player)?)
            },
        ),
        row(
            "best_score(P, first)",
            "The score when `first` starts and both play perfectly. It is that player's stop.",
            ("best_score([{n|-n} for n in 1..10], left)", "5"),
            |args| {
                let first = args.player(1)?;
                Ok(sum_despite_ko(args, first)?.best_score(first).into())
            },
        ),
        row(
            "orthodox_moves(P, player, t?)",
            "The moves that are best when every move is taxed by the ambient temperature `t`, by default the highest \
             temperature. They are in each part that is at least that hot, or else in the hottest.",
            ("[orthodox_moves({5,{9|4}|-5}, left, t) for t in [0, 3]]", "[[move to 5], [move to {9|4}]]"),
            orthodox_moves,
        ),
        row(
            "hotstrat(P, player)",
            "The orthodox move in the hottest part. No theorem says how well that does.",
            ("hotstrat({1|-1} + {4|0}, left)", "in part 2, move to 4: orthodox at t=2"),
            |args| first_move(args, Strategy::Hotstrat),
        ),
        row(
            "sentestrat(P, player, ambient?, part?)",
            "The ambient is the lowest that the highest temperature has been. If the opponent has just moved in the part \
             with the given number and left it hotter than that, answer there; otherwise play in the hottest part. Move \
             orthodox at the ambient. From the start of a game it is sure of the mean.",
            ("sentestrat({1|-1} + {4|0}, left)", "in part 2, move to 4: orthodox at t=2, and sure of at least 2"),
            sentestrat,
        ),
        row(
            "thermostrat(P, player)",
            "The move that the compound thermograph recommends: at the least temperature where the player's wall \
             reaches furthest, play orthodox in the widest part. It is sure of the value there.",
            ("thermostrat({1|-1} + {4|0}, left)", "in part 2, move to 4: orthodox at t=0, and sure of at least 3"),
            |args| first_move(args, Strategy::Thermostrat),
        ),
        row(
            "guarantee(P, strategy, player, first?)",
            "The score that the player is sure of with `\"hotstrat\"`, `\"sentestrat\"`, `\"thermostrat\"` or \
             `\"perfect\"`, when `first` starts: by default the player. A theorem gives it at once for sentestrat and \
             thermostrat. Hotstrat has none, so its guarantee is its `strategy_score`.",
            ("[guarantee({1|-1} + {4|0}, \"sentestrat\", left, first) for first in [left, right]]", "[2, 0]"),
            |args| {
                let (sum, strategy, player, first) = duel(args)?;
                let promised = sum.guarantee(strategy, player, first)?;
                Ok(promised.map_or_else(|| sum.score_of(strategy, player, first), Ok)?.into())
            },
        ),
        row(
            "strategy_score(P, strategy, player, first?)",
            "The score that the strategy gets against an opponent who knows it and plays perfectly. Every line is \
             searched, so this is for small sums.",
            ("[strategy_score({2|-2} + {{9|1}|0}, s, left) for s in [\"hotstrat\", \"perfect\"]]", "[2, 3]"),
            |args| {
                let (sum, strategy, player, first) = duel(args)?;
                Ok(sum.score_of(strategy, player, first)?.into())
            },
        ),
        row(
            "compound_thermograph(P, player?)",
            "For Left, who is the default, its right wall is the sum of the parts' right walls, and its left wall stands \
             off from that by the greatest width of any one part. `draw` makes its picture.",
            (
                "compound_thermograph({1|-1} + {4|0})",
                "Left is sure of 3, at t=0; mean 2; left wall 3 at t=0, 3 at t=1, 2 at t=2; \
                 right wall -1 at t=0, 1 at t=1, 2 at t=2",
            ),
            |args| {
                let (sum, player) = (sum(args)?, if args.len() > 1 { args.player(1)? } else { Player::Left });
                Ok(Value::object(CompoundOf { graph: sum.compound_thermograph(player)?, parts: sum.values().to_vec() }))
            },
        ),
        row(
            "dissociation(G)",
            "The thermal dissociation, as pairs `[t, e]` from the hottest down. Each `e` is infinitesimal, and `G` is its \
             mean plus the sum of all `heat(e, t)`.",
            ("dissociation({1|-1} + {4|0} + ^)", "[[2, *], [1, *], [0, ^]]"),
            |args| {
                let particles = sum(args)?.dissociation()?.into_iter();
                Ok(particles.map(|(temperature, particle)| [Value::from(temperature), particle.into()]).collect())
            },
        ),
    ],
};

fn form(args: &Arguments) -> Result<Form> {
    match args[0] {
        Value::List(_) => Ok(args.each(0, Value::to_form)?.into_iter().sum()),
        _ => args.form(0),
    }
}

fn sum(args: &Arguments) -> Result<HotSum> {
    args.blame(0, HotSum::new(form(args)?))
}

/// The sum at its worst for `first`, provided that the score would be no better at its best.
fn sum_despite_ko(args: &Arguments, first: Player) -> Result<HotSum> {
    let form = form(args)?;
    let [least, most] = Player::BOTH.map(|side| args.blame(0, HotSum::at_worst_for(form, side)));
    let sums = [least?, most?];
    if sums[0].values() != sums[1].values()
        && let [least, most] = sums.each_ref().map(|sum| sum.best_score(first))
        && least != most
    {
        let hint = format!("the score is between {least} and {most}, and `info` gives the safest move");
        return sum(args).map_err(|error| error.with_hint(hint));
    }
    Ok(sums[first].clone())
}

/// The sum, the strategy, who follows it and who starts.
fn duel(args: &Arguments) -> Result<(HotSum, Strategy, Player, Player)> {
    let (strategy, player) = (args.blame(1, args.string(1)?.parse::<Strategy>())?, args.player(2)?);
    Ok((sum(args)?, strategy, player, if args.len() > 3 { args.player(3)? } else { player }))
}

fn first_move(args: &Arguments, strategy: Strategy) -> Result<Value> {
    let (player, sum) = (args.player(1)?, sum(args)?);
    planned(&sum, sum.plan(strategy, player)?)
}

fn sentestrat(args: &mut Arguments) -> Result<Value> {
    let Some(ambient) = args.optional(2, Value::to_dyadic)? else { return first_move(args, Strategy::Sentestrat) };
    let answered = args.optional(3, Value::to_integer::<usize>)?.map(|number| number.wrapping_sub(1));
    let (player, sum) = (args.player(1)?, sum(args)?);
    planned(&sum, sum.sentestrat(player, &ambient, answered)?)
}

fn planned(sum: &HotSum, plan: Option<Plan>) -> Result<Value> {
    let over = || {
        Error::input(format!("nothing is left to play for: every part is a number, and the score is {}", sum.mean()))
    };
    let plan = plan.ok_or_else(over)?;
    Ok(Value::object(Planned {
        result: plan.chosen.result(),
        reason: reason(&plan),
        chosen: plan.chosen.clone(),
        plan: Some(plan),
    }))
}

fn orthodox_moves(args: &mut Arguments) -> Result<Value> {
    let (player, sum) = (args.player(1)?, sum(args)?);
    let tax = args.optional(2, Value::to_dyadic)?.map_or_else(|| sum.temperature(), Ok)?;
    let listed = |chosen: cgt_games::Move| {
        Value::object(Planned { result: chosen.result(), reason: String::new(), chosen, plan: None })
    };
    Ok(sum.orthodox_moves(player, &tax)?.into_iter().map(listed).collect())
}

/// What is known of a move, to follow its words.
pub(crate) fn reason(plan: &Plan) -> String {
    let bound = ["least", "most"][plan.chosen.player()];
    match (&plan.tax, &plan.score) {
        (Some(tax), Some(score)) => format!(": orthodox at t={tax}, and sure of at {bound} {score}"),
        (Some(tax), None) => format!(": orthodox at t={tax}"),
        (None, Some(score)) => format!(": perfect play scores {score}"),
        (None, None) => String::new(),
    }
}

/// A move that shows in words, since the sum that it leaves may be long, and is never valued.
struct Planned {
    chosen: cgt_games::Move,
    result: Form,
    reason: String,
    plan: Option<Plan>,
}

impl Object for Planned {
    fn type_name(&self) -> &'static str {
        "move"
    }

    fn text(&self, _style: Style, _limit: usize) -> Result<String> {
        Ok(self.chosen.words() + &self.reason)
    }

    fn json(&self, _style: Style, _limit: usize) -> Result<Map<String, Json>> {
        let mut fields = vec![("words", self.chosen.words().into()), ("code", self.chosen.code().into())];
        if let Some(Plan { tax, score, .. }) = &self.plan {
            let numbers = [("temperature", tax), ("score", score)];
            fields.extend(numbers.map(|(name, number)| (name, Json::from(number.as_ref().map(ToString::to_string)))));
        }
        Ok(fields.into_iter().map(|(name, field)| (name.to_owned(), field)).collect())
    }

    fn form(&self) -> Option<Form> {
        Some(self.result)
    }

    fn forms(&self) -> Option<Vec<Form>> {
        Some(vec![self.result, self.chosen.moved_term()])
    }
}

/// A compound thermograph, with the values that make it again.
pub(crate) struct CompoundOf {
    pub graph: CompoundThermograph,
    parts: Vec<Game>,
}

impl Object for CompoundOf {
    fn type_name(&self) -> &'static str {
        "compound thermograph"
    }

    fn forms(&self) -> Option<Vec<Form>> {
        Some(Vec::new())
    }

    fn text(&self, _style: Style, _limit: usize) -> Result<String> {
        Ok(self.graph.to_string())
    }

    fn expression(&self) -> Option<String> {
        let part = |part: &Game| Some(format!("parse(\"{}\")", part.text(Style::Shared, TEXT_LIMIT).ok()?));
        let parts = self.parts.iter().map(part).collect::<Option<Vec<_>>>()?;
        Some(format!("compound_thermograph([{}], {})", parts.join(", "), ["left", "right"][self.graph.player()]))
    }

    fn json(&self, _style: Style, _limit: usize) -> Result<Map<String, Json>> {
        let point =
            |point: Breakpoint| json!({"temperature": point.temperature.to_string(), "value": point.value.to_string()});
        let [left, right] = Player::BOTH.map(|side| self.graph.wall(side).into_iter().map(point).collect::<Json>());
        let (tax, score) = self.graph.peak();
        let fields = [
            ("player", ["left", "right"][self.graph.player()].into()),
            ("mean", self.graph.mean().to_string().into()),
            ("temperature", self.graph.temperature().to_string().into()),
            ("ambient", tax.to_string().into()),
            ("score", score.to_string().into()),
            ("left_wall", left),
            ("right_wall", right),
        ];
        Ok(fields.into_iter().map(|(name, field)| (name.to_owned(), field)).collect())
    }
}
