//! Any finite game, given as its positions and the moves between them.

mod file;

use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use cgt_core::{Error, Game, MoveName, Player, Ruleset, Solver, checkpoint};
use rustc_hash::{FxBuildHasher, FxHashSet};

use self::file::Graph;
use crate::{Diagram, Position};

/// A position of the game that `json` describes: the one named `start`, or else the game's own start.
///
/// Positions display with `file_name` if there is one, and otherwise with the whole of the JSON.
///
/// ```
/// let json = r#"{"version": 1, "start": "a", "positions": {
///     "a": {"left": ["end"], "right": ["b"]},
///     "b": {"moves": ["end"]},
///     "end": {}
/// }}"#;
/// assert_eq!(cgt_games::game_graph(json, None, None)?.value()?.to_string(), "^");
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub fn game_graph(json: &str, start: Option<&str>, file_name: Option<&str>) -> Result<Position, Error> {
    let (graph, at) = Graph::parse(json, start)?;
    let rules =
        GraphRules { hash: FxBuildHasher.hash_one(&graph), has_cycle: graph.has_cycle(), graph: Arc::new(graph) };
    Ok(Position::new(Token { rules, file_name: file_name.map(Arc::from), at }))
}

#[derive(Clone, PartialEq, Eq)]
struct GraphRules {
    /// Worked out once, for every position holds the graph.
    hash: u64,
    has_cycle: bool,
    graph: Arc<Graph>,
}

impl Hash for GraphRules {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

impl Ruleset for GraphRules {
    type Position = usize;

    fn moves(&self, &at: &usize, player: Player, moves: &mut Vec<usize>) {
        moves.extend(&self.graph.options[at][player]);
    }
}

/// Where play stands in a graph.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Token {
    rules: GraphRules,
    file_name: Option<Arc<str>>,
    at: usize,
}

impl Token {
    fn name(&self) -> &str {
        &self.rules.graph.names[self.at]
    }

    fn options(&self, player: Player) -> impl Iterator<Item = Token> {
        self.rules.graph.options[self.at][player].iter().map(|&at| Token { at, ..self.clone() })
    }
}

impl cgt_core::Position for Token {
    fn options(&self, player: Player) -> Result<Vec<Self>, Error> {
        Ok(self.options(player).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        if self.rules.has_cycle {
            return cgt_loopy::ruleset_value(&self.rules, &self.at)?.to_short();
        }
        Solver::shared(self.rules.clone()).value(&self.at)
    }

    fn may_loop(&self) -> bool {
        self.rules.has_cycle
    }

    fn loopy_value(&self) -> Option<Result<Position, Error>> {
        self.rules.has_cycle.then(|| cgt_loopy::ruleset_value(&self.rules, &self.at).map(Position::from))
    }

    fn name_move(&self, option: &Self, _: Player) -> MoveName {
        let code: String = option.name().chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
        MoveName { words: format!("move to {code}"), code }
    }

    fn rule(&self, player: Player) -> String {
        format!("{player} follows one of {player}'s moves from {:?}. Name the position that it leads to.", self.name())
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let is_typed = |option: &Token| self.name_move(option, player).code.trim() == typed.trim();
        let exact = self.options(player).find(|option| option.name() == typed);
        exact.or_else(|| self.options(player).find(is_typed)).ok_or_else(|| {
            Error::Invalid(format!("{player} has no move from {:?} to {:?}.", self.name(), typed.trim()))
        })
    }

    fn diagram(&self) -> Diagram {
        Diagram::Text
    }

    fn is_impartial(&self) -> bool {
        let (mut seen, mut unvisited) = (FxHashSet::from_iter([self.at]), vec![self.at]);
        while let Some(at) = unvisited.pop() {
            checkpoint();
            let [left, right] = self.rules.graph.options[at].each_ref().map(FxHashSet::from_iter);
            if left != right {
                return false;
            }
            unvisited.extend(left.into_iter().filter(|&&option| seen.insert(option)));
        }
        true
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |text: &str| text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
        let source = self.file_name.as_deref().map_or_else(|| self.rules.graph.json(), str::to_owned);
        write!(f, "game_graph(\"{}\", \"{}\")", quoted(&source), quoted(self.name()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::equipment::listing::joined;
    use crate::testing::{check_rules, refusal};

    fn read(positions: &str) -> Result<Position, Error> {
        game_graph(&format!(r#"{{"version": 1, "positions": {{{positions}}}}}"#), None, Some("g.json"))
    }

    #[test]
    fn a_graph_is_the_game_that_it_describes() {
        let heap = |n: u32| {
            format!(
                r#""{n}": {{"left": {:?}, "right": {:?}}}"#,
                Vec::from_iter(n.checked_sub(1)),
                Vec::from_iter(n.checked_sub(2))
            )
        };
        let position = read(&joined((0..10).rev().map(heap), ",")).unwrap();
        check_rules(&position);
        assert_eq!(position.value(), crate::partizan_subtraction(&[1], &[2], [9u8]).unwrap().value());
        assert_eq!(position.moves(Player::Right).unwrap()[0].to_string(), r#"game_graph("g.json", "7")"#);
        assert!(!position.is_impartial());
        assert_eq!(refusal(Ok(position), "7", Player::Left), r#"Left has no move from "9" to "7"."#);
        assert_eq!(read("").unwrap().value(), Ok(Game::ZERO));
    }

    #[test]
    fn a_long_chain_needs_no_stack() {
        let links = joined((0..100_001).map(|n| format!(r#""{n}": {{"moves": [{}]}}"#, n + 1)), ",");
        let position = read(&(links + r#", "100001": {}"#)).unwrap();
        assert_eq!((position.value(), position.is_impartial()), (Ok(Game::STAR), true));
    }

    #[test]
    fn a_graph_may_loop() {
        let tis = read(r#""a": {"left": ["b"]}, "b": {"right": ["a"]}"#).unwrap();
        assert_eq!(cgt_loopy::value(tis.into()).unwrap().to_string(), "1 & 0");
        assert_eq!(read(r#""a": {"right": ["b"]}, "b": {"left": ["b"]}"#).unwrap().value(), Ok(Game::ZERO));
    }

    #[test]
    fn faults_are_named() {
        for (positions, message) in [
            (r#""a": {"left": ["c"]}"#, r#"position "a" has a move to "c", which is not in "positions""#),
            (r#""a": {}, "a": {}"#, r#"position "a" is listed twice at line 1"#),
            (r#""a": {"lefts": []}"#, "unknown field `lefts`"),
        ] {
            let error = read(positions).unwrap_err().to_string();
            assert!(error.contains(message), "{error}");
        }
        let error = game_graph(r#"{"version": 2, "nodes": []}"#, None, None).unwrap_err();
        assert_eq!(error.to_string(), "this game graph has version 2, and only 1 is known");
    }
}
