//! Moves in a position, a form or a sum of them.

use cgt_core::{Form, Player, Style};
use cgt_games::Move;
use serde_json::{Map, Value as Json};

use super::{Arguments, Group, row};
use crate::loopy::or_loopy;
use crate::{Error, Object, Result, Value};

pub(super) static GROUP: Group = Group {
    name: "Moves",
    about: "These see a game as it was written. A move shows as the position that it reaches, and stands for that \
            game in any calculation; a terminal and JSON add the move in words and the value that it leaves. The \
            player is `left` or `right`, or `\"black\"` or `\"white\"`, and may be left out in an impartial game.",
    rows: &[
        row(
            "moves(P, player?)",
            "Every move of the player, term by term.",
            ("moves({2,*|0} + 1, left)", "[2 + 1, * + 1, {2,*|0} + 0]"),
            |args| list(args, cgt_games::moves),
        ),
        row(
            "winning_moves(P, player?)",
            "The moves after which the player wins. There are none if the player loses by starting.",
            ("winning_moves(domineering(\"..|.#\") + 1/2, left)", "[domineering(\"#.|##\") + 1/2]"),
            |args| list(args, cgt_games::winning_moves),
        ),
        row(
            "winning_move(P, player?)",
            "One move after which the player wins, without finding them all. It is an error if there is none.",
            ("winning_move(domineering(\"..|.#\") + 1/2, left)", "domineering(\"#.|##\") + 1/2"),
            winning_move,
        ),
        row(
            "best_moves(P, player?)",
            "The moves that no other move dominates, so that one of them is best whatever else is being played. \
             Moves of equal value are all listed.",
            ("best_moves({3,2,{4|1}|0}, left)", "[3, {4|1}]"),
            |args| list(args, cgt_games::best_moves),
        ),
        row(
            "components(P)",
            "The parts that do not affect each other: the terms of a sum, and the separate regions of each position. \
             Of a graph, its connected components.",
            ("components(domineering(\"..#.|###.\"))", "[domineering(\"..\"), domineering(\".|.\")]"),
            |args| match args[0].downcast::<cgt_games::graph::Graph>() {
                Some(graph) => Ok(graph.components().into_iter().map(Value::object).collect()),
                None => Ok(written(cgt_games::components(args.form(0)?)?)),
            },
        ),
        row(
            "positions(P)",
            "Every position that can be reached with the players moving in any order, `P` first. Mirror images count \
             as different.",
            ("positions(domineering(1, 3))", "[domineering(\"...\"), domineering(\"##.\"), domineering(\".##\")]"),
            |args| Ok(written(cgt_games::positions(args.form(0)?)?)),
        ),
        row(
            "count_positions(P)",
            "The length of `positions(P)`, without making the list.",
            ("count_positions(cram(3, 3))", "98"),
            |args| Ok(cgt_games::count_positions(args.form(0)?)?.into()),
        ),
        row(
            "alternating_states(P, first)",
            "Every `[position, player to move]` that can be reached when the players strictly take turns and `first` \
             starts, the nearest first.",
            ("alternating_states({1|*}, right)", "[[{1|*}, right], [*, left], [0, right]]"),
            |args| {
                let states = cgt_games::alternating_states(args.form(0)?, args.player(1)?)?.into_iter();
                Ok(states.map(|(form, mover)| Value::from([Value::object(Written(form)), mover.into()])).collect())
            },
        ),
        row(
            "count_moves(P, first?)",
            "How many moves both players have, added up over `positions(P)`. With `first`, how many the player to move \
             has, added up over `alternating_states(P, first)`.",
            ("[count_moves(domineering(2, 2)), count_moves(domineering(2, 2), left)]", "[8, 2]"),
            count_moves,
        ),
        row(
            "by_search(P)",
            "The value found by playing out every move, with no theorem about the ruleset, no symmetry and no \
             splitting into components. It is slow, and is for checking a rule against.",
            ("by_search(cram(2, 3))", "*"),
            |args| Ok(cgt_games::by_search(args.form(0)?)?.into()),
        ),
        row(
            "is_impartial(P)",
            "Whether `P` is written so that both players have the same moves throughout.",
            ("[is_impartial(cram(2, 2) + *), is_impartial({*|*,1})]", "[true, false]"),
            |args| Ok(cgt_games::is_impartial(args.form(0)?).into()),
        ),
        row(
            "as_written(P)",
            "The same game, shown as it was written and not as its value.",
            ("as_written({0,*|*} - domineering(1, 2))", "{0,*|*} - domineering(\"..\")"),
            |args| Ok(Value::object(Written(args.form(0)?))),
        ),
        row(
            "move_words(move)",
            "A move in the game's own words.",
            ("move_words(moves(domineering(2, 2), left)[1])", "vertical domino at b1"),
            |args| {
                let words = match &args[0] {
                    Value::Object(object) if object.type_name() == "move" => match args[0].downcast::<ListedMove>() {
                        Some(listed) => Some(listed.chosen.words().into()),
                        // A move that was stored has only its fields.
                        None => object.json(Style::Plain, crate::TEXT_LIMIT)?.remove("words"),
                    },
                    _ => None,
                };
                Ok(words.as_ref().and_then(Json::as_str).ok_or_else(|| args.wrong(0, "a move"))?.into())
            },
        ),
    ],
};

pub(crate) fn list(args: &Arguments, find: fn(Form, Player) -> Result<Vec<Move>, cgt_core::Error>) -> Result<Value> {
    let (form, player) = (args.form(0)?, mover(args)?);
    let is_valued = !cgt_games::hot::is_scored(form);
    let listed = |chosen: Move| Value::object(ListedMove { result: chosen.result(), chosen, is_valued });
    Ok(find(form, player)?.into_iter().map(listed).collect())
}

fn mover(args: &Arguments) -> Result<Player> {
    match args.optional(1, Value::to_player)? {
        Some(player) => Ok(player),
        None if cgt_games::is_impartial(args.form(0)?) => Ok(Player::Left),
        None => {
            let error = Error::input("this game is not impartial, so its moves depend on the player");
            Err(error.with_hint("add `left` or `right` as a second argument"))
        }
    }
}

fn winning_move(args: &mut Arguments) -> Result<Value> {
    let (form, player) = (args.form(0)?, mover(args)?);
    let Some(chosen) = cgt_games::winning_move(form, player)? else {
        let error = Error::input(format!("{player} has no winning move in this game"));
        return Err(error.with_hint("`wins(G, player)` says whether there is one"));
    };
    let is_valued = !cgt_games::hot::is_scored(form) && !cgt_solve::is_worth_asking(form)?;
    Ok(Value::object(ListedMove { result: chosen.result(), chosen, is_valued }))
}

fn count_moves(args: &mut Arguments) -> Result<Value> {
    let form = args.form(0)?;
    let states = match args.optional(1, Value::to_player)? {
        Some(first) => cgt_games::alternating_states(form, first)?,
        None => cgt_games::positions(form)?.into_iter().flat_map(|to| Player::BOTH.map(|mover| (to, mover))).collect(),
    };
    let counts = states.into_iter().map(|(position, mover)| Ok(cgt_games::moves(position, mover)?.len() as u64));
    Ok(counts.sum::<Result<u64>>()?.into())
}

fn written(forms: Vec<Form>) -> Value {
    forms.into_iter().map(|form| Value::object(Written(form))).collect()
}

/// A game that shows as it was written.
struct Written(Form);

impl Object for Written {
    fn type_name(&self) -> &'static str {
        "position"
    }

    fn text(&self, style: Style, limit: usize) -> Result<String> {
        Ok(self.0.text(style, limit)?)
    }

    fn form(&self) -> Option<Form> {
        Some(self.0)
    }

    fn forms(&self) -> Option<Vec<Form>> {
        Some(vec![self.0])
    }
}

struct ListedMove {
    chosen: Move,
    result: Form,
    /// Whether its fields give the value that it leaves. They do not if that would solve a game that was only asked about,
    /// or add up a Go board, where a move may also start a ko.
    is_valued: bool,
}

impl ListedMove {
    /// The value that the move leaves, and the value of each component.
    fn values(&self, style: Style, limit: usize) -> Result<(String, Vec<String>)> {
        let text = |form: Form| Ok(cgt_loopy::value(form)?.text(style, limit)?);
        Ok((text(self.result)?, cgt_games::components(self.result)?.into_iter().map(text).collect::<Result<_>>()?))
    }
}

impl Object for ListedMove {
    fn type_name(&self) -> &'static str {
        "move"
    }

    fn text(&self, style: Style, limit: usize) -> Result<String> {
        Ok(self.result.text(style, limit)?)
    }

    fn terminal_text(&self, style: Style, limit: usize) -> Result<Option<String>> {
        let is_unsolved = || or_loopy(cgt_solve::is_worth_asking(self.result).map_err(Error::from), || Ok(false));
        if !self.is_valued || is_unsolved()? {
            return Ok(Some(format!("{}: leaves {}", self.chosen.words(), self.text(style, limit)?)));
        }
        let (value, components) = self.values(style, limit)?;
        let sum = if components.len() > 1 { format!(" = {}", components.join(" + ")) } else { String::new() };
        Ok(Some(format!("{}: leaves {}, worth {value}{sum}", self.chosen.words(), self.text(style, limit)?)))
    }

    fn json(&self, style: Style, limit: usize) -> Result<Map<String, Json>> {
        if !self.is_valued {
            return Ok(Map::from_iter([("words".to_owned(), self.chosen.words().into())]));
        }
        let (value, components) = self.values(style, limit)?;
        let fields =
            [("words", self.chosen.words().into()), ("leaves", value.into()), ("components", components.into())];
        Ok(fields.into_iter().map(|(name, field)| (name.to_owned(), field)).collect())
    }

    fn form(&self) -> Option<Form> {
        Some(self.result)
    }

    fn forms(&self) -> Option<Vec<Form>> {
        Some(vec![self.result, self.chosen.moved_term()])
    }
}
