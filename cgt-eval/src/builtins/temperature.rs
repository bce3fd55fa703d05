//! Temperature theory.

use cgt_core::{Breakpoint, Game, Player, Style, Thermograph};
use serde_json::{Map, Value as Json, json};

use super::{Group, row};
use crate::{Object, Result, Value};

pub(super) static GROUP: Group = Group {
    name: "Temperature",
    about: "These see the canonical value of a game: `GL` and `GR` range over its canonical options.",
    rows: &[
        row("mean(G)", "What each of many copies of `G` is worth on average.", ("mean({4|{1|-1}})", "2"), |args| {
            Ok(args.blame(0, cgt_solve::mean(args.form(0)?))?.into())
        }),
        row(
            "temperature(G)",
            "How urgent it is to move: the tax on each move at which `G` freezes. An integer has -1, `m/2^n` has \
             `-1/2^n`, and any other game that is not hot has 0.",
            ("[temperature(g) for g in [{3|0}, ^, 3/4, 2]]", "[3/2, 0, -1/4, -1]"),
            |args| Ok(args.game(0)?.temperature().into()),
        ),
        row(
            "thermograph(G)",
            "The two stops of `cool(G, t)` as `t` rises from -1. Each wall is straight between the points shown, and \
             the two go on from the last as a mast at the mean.",
            (
                "thermograph({3|1})",
                "mean 2, temperature 1; left wall 4 at t=-1, 2 at t=1; right wall 0 at t=-1, 2 at t=1",
            ),
            |args| {
                let game = args.game(0)?;
                Ok(Value::object(ThermographOf { game, graph: game.thermograph()? }))
            },
        ),
        row(
            "wall(G, player)",
            "The corners of the player's wall of the thermograph, each as `[t, stop]`.",
            ("wall({4|{2|0}}, right)", "[[-1, 2], [1, 2], [3/2, 5/2]]"),
            |args| {
                let wall = args.game(0)?.thermograph()?.wall(args.player(1)?);
                Ok(wall.into_iter().map(|Breakpoint { temperature, value }| [temperature, value]).collect())
            },
        ),
        row(
            "cool(G, t)",
            "`G` when each move is taxed by `t`, a number above -1. It is `G` for an integer, the mean if `t` is \
             above the temperature, and else `{cool(GL, t) - t | cool(GR, t) + t}`. So at exactly the temperature an \
             infinitesimal survives.",
            ("[cool({1|-1}, t) for t in [1/2, 1, 2]]", "[{1/2|-1/2}, *, 0]"),
            |args| Ok(args.blame(1, args.game(0)?.cool(&args.dyadic(1)?))?.into()),
        ),
        row(
            "freeze(G)",
            "`G` cooled by exactly its temperature: its mean plus an infinitesimal. A number stays as it is.",
            ("freeze({3|0})", "3/2*"),
            |args| Ok(args.game(0)?.freeze().into()),
        ),
        row(
            "heat(G, t)",
            "`G` if it is a number, and else `{heat(GL, t) + t | heat(GR, t) - t}`. `t` is any game.",
            ("heat(^, 1)", "{1|{0|-2}}"),
            |args| Ok(args.game(0)?.heat(args.game(1)?)?.into()),
        ),
        row(
            "overheat(G, s, t)",
            "`n` copies of `s` if `G` is the integer `n`, and else `{overheat(GL, s, t) + t | overheat(GR, s, t) - t}`.",
            ("overheat(1/2, 1*, 1)", "{1|*}"),
            |args| Ok(args.game(0)?.overheat(args.game(1)?, args.game(2)?)?.into()),
        ),
        row(
            "incentives(G, player?)",
            "What a move gains for the one who makes it, `GL - G` or `G - GR`. With no player, those of both that no \
             other exceeds.",
            ("[incentives(^), incentives(^, left)]", "[[^*], [v]]"),
            |args| {
                let (game, player) = (args.game(0)?, args.optional(1, Value::to_player)?);
                Ok(player.map_or_else(|| game.incentives(), |player| game.incentives_of(player))?.into())
            },
        ),
        row(
            "reduced(G)",
            "The reduced canonical form: the simplest game that differs from `G` by an infinitesimal.",
            ("reduced({2*,{2|1}|^})", "{2|0}"),
            |args| Ok(args.game(0)?.reduced().into()),
        ),
        row(
            "confusion_interval(G)",
            "The numbers that `G` is confused with, as a string. A square bracket includes its end.",
            ("[confusion_interval(g) for g in [{1|*}, *, ^]]", "[(0, 1], [0, 0], empty]"),
            |args| Ok(args.game(0)?.confusion_interval().to_string().into()),
        ),
    ],
};

/// A thermograph, with the game that a picture names it by.
pub(crate) struct ThermographOf {
    pub game: Game,
    graph: Thermograph,
}

impl Object for ThermographOf {
    fn type_name(&self) -> &'static str {
        "thermograph"
    }

    fn forms(&self) -> Option<Vec<cgt_core::Form>> {
        Some(Vec::new())
    }

    fn text(&self, _style: Style, _limit: usize) -> Result<String> {
        Ok(self.graph.to_string())
    }

    fn expression(&self) -> Option<String> {
        Some(format!("thermograph(parse(\"{}\"))", self.game.text(Style::Shared, crate::TEXT_LIMIT).ok()?))
    }

    fn terminal_text(&self, _style: Style, _limit: usize) -> Result<Option<String>> {
        let caption = format!("mean {}, temperature {}", self.graph.mean(), self.graph.temperature());
        Ok(cgt_draw::thermograph_sketch(&self.graph).map(|sketch| format!("{sketch}\n{caption}")))
    }

    fn json(&self, _style: Style, _limit: usize) -> Result<Map<String, Json>> {
        let point = |point: Breakpoint| json!({ "temperature": point.temperature.to_string(), "value": point.value.to_string() });
        let [left, right] = Player::BOTH.map(|player| self.graph.wall(player).into_iter().map(point).collect::<Json>());
        let fields = [
            ("mean", self.graph.mean().to_string().into()),
            ("temperature", self.graph.temperature().to_string().into()),
            ("left_wall", left),
            ("right_wall", right),
        ];
        Ok(fields.into_iter().map(|(name, field)| (name.to_owned(), field)).collect())
    }
}
