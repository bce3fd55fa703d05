//! A program written against release 1. It implements each open trait, and matches each enum that cannot grow.

use std::fmt;
use std::ops::Bound;
use std::path::Path;
use std::sync::Arc;

use cgt_core::{Budget, Error, Form, Game, Normal, Outcome, Parts, Player, Ruleset, Solver, Style, TextLen};
use cgt_eval::{Host, Object, Session, Source, Value};
use cgt_games::{Match, Periodicity};
use cgt_parse::{Power, Sign};
use cgt_search::Results;

#[allow(unused_imports, reason = "that each path is still there is what is checked")]
mod every_path {
    mod core {
        use cgt_core::{
            AnyPosition, Breakpoint, Budget, Census, Class, ClosedForm, ConfusionInterval, Difference, Dyadic, Error,
            Form, FormView, Game, Mark, Memo, MirrorType, Normal, Opening, OrderFigures, Outcome, Parts, Play, Player,
            Poset, Position, Progress, Ruleset, Simplification, Solver, Step, Stop, Style, TextLen, Thermograph,
            Uptimal, checkpoint, clear_caches, count_self_negatives, day, nim_inverse, nim_power, nim_product,
            nim_square_root, parallel_map, recurse, report, reserve, shared_text, sort,
        };
    }
    mod parse {
        use cgt_parse::{
            Clause, Continuation, Error, ErrorKind, Factor, KEYWORDS, Literal, MAX_DEPTH, Node, NodeId, Note, Power,
            Program, Relation, Sign, Span, Statement, StatementKind, game, is_name, parse,
        };
    }
    mod games {
        use cgt_games::{
            Capture, Chart, ChartRow, CoinGame, ColumnRow, Columns, Diagram, Genus, HeapGame, Lesson, Match, Move,
            Periodicity, Position, Route, Square, Stalk, StalkCheck, StalkRoutes, Taken, Term, WinningMove,
            alternating_states, amazons, amazons_burn_origin, best_moves, by_search, check_stalks, clobber, col,
            components, count_positions, cram, cram_rectangle, cutcake, daisy, dawsons_pawns, dawsons_pawns_in_rows,
            domineering, domineering_rectangle, end_nim, game_graph, genus, genus_by_search, graph6, grundy,
            hackenbush, is_impartial, king_walk, konane, lesson, mex, misere_outcome, misere_winning_moves, moore_nim,
            moves, nim, outcome, partizan_subtraction, poker_nim, positions, snort, toads_and_frogs, toppling_dominoes,
            winner_by_retrograde, winning_moves, wythoff,
        };
    }
    mod draw {
        use cgt_draw::{Picture, thermograph_sketch};
    }
    mod eval {
        use cgt_eval::{
            Builtin, Cell, Diagnostic, Display, Error, ErrorKind, Function, Host, Line, List, NoHost, Number, Object,
            PICTURE_KINDS, Session, Source, TEXT_LIMIT, Value, builtins, decode, help, is_incomplete,
        };
    }
    mod search {
        use cgt_search::{Family, Found, Results, Search, Shard, Status, Summary};
    }
}

/// Left takes one counter from a heap, and Right takes two.
#[derive(Clone, PartialEq, Eq, Hash)]
struct OneOrTwo(u32);

impl Ruleset for OneOrTwo {
    type Position = u32;

    fn moves(&self, heap: &u32, player: Player, moves: &mut Vec<u32>) {
        moves.extend(heap.checked_sub([1, 2][player]));
    }

    fn split(&self, heap: u32, parts: &mut Parts<u32>) {
        if heap == 1 { parts.add(Game::from(1)) } else { parts.push(heap) }
    }

    fn normalize(&self, heap: u32) -> Normal<u32> {
        Normal::Same(heap)
    }
}

impl cgt_core::Position for OneOrTwo {
    fn options(&self, player: Player) -> Result<Vec<Self>, Error> {
        Ok(Vec::from_iter(self.0.checked_sub([1, 2][player]).map(OneOrTwo)))
    }

    fn value(&self) -> Result<Game, Error> {
        Solver::shared(OneOrTwo(0)).value(&self.0)
    }
}

impl fmt::Display for OneOrTwo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "one_or_two({})", self.0)
    }
}

impl Object for OneOrTwo {
    fn type_name(&self) -> &'static str {
        "heap"
    }

    fn text(&self, _: Style, _: usize) -> Result<String, cgt_eval::Error> {
        Ok(self.to_string())
    }

    fn form(&self) -> Option<Form> {
        Some(Form::from_position(self.clone()))
    }
}

struct Printed(Vec<String>);

impl Host for Printed {
    fn print(&mut self, text: &str) {
        self.0.push(text.trim_end().to_string());
    }
}

#[allow(dead_code, reason = "that it needs no other arm is what is checked")]
fn closed_enums(
    outcome: Outcome,
    player: Player,
    normal: Normal<u8>,
    length: TextLen,
    period: Periodicity,
    sign: Sign,
    power: Power,
) {
    let (Outcome::Left | Outcome::Right | Outcome::Previous | Outcome::Next) = outcome;
    let (Player::Left | Player::Right) = player;
    let (Normal::Same(_) | Normal::Negated(_)) = normal;
    let (TextLen::Exactly(_) | TextLen::AtLeast(_)) = length;
    let (Periodicity::Proved { period: _, first_heap: _ } | Periodicity::NotFoundUpTo(_)) = period;
    let (Sign::Plus | Sign::Minus) = sign;
    let (Power::Single(_) | Power::Sum(_)) = power;
}

#[test]
fn values_and_forms() -> Result<(), Box<dyn std::error::Error>> {
    let hot = cgt_parse::game("<1|-1>")? + Game::STAR;
    assert_eq!((hot.to_string().as_str(), hot.outcome()), ("{1*|-1*}", Outcome::Next));
    assert!(matches!(hot.confusion_interval().end(Player::Left), Bound::Excluded(_)));
    let heap = Form::from_position(OneOrTwo(2));
    assert_eq!((heap + Game::from(1).into()).value()?.to_string(), "{2|1}");
    assert_eq!(Budget::new().threads(1).run(|| cgt_core::day(2))??.len(), 22);
    Ok(())
}

#[test]
fn rulesets_and_play() -> Result<(), Error> {
    let board: cgt_games::Position = cgt_games::domineering("..|..")?;
    let options: Vec<cgt_games::Position> = board.moves(Player::Left)?;
    assert_eq!((options.len(), board.components().len(), board.by_search()?), (2, 1, board.value()?));
    assert_eq!(board.play("a1", Player::Left)?, options[0]);
    let mut game = Match::new(cgt_games::nim([1u8, 3]).into(), Player::Left)?;
    let advice = game.advice()?.expect("there is a move");
    game.play(&advice)?;
    assert_eq!(cgt_games::outcome(game.form())?, Outcome::Previous);
    Ok(())
}

#[test]
fn the_evaluator_and_searches() -> Result<(), cgt_eval::Error> {
    let (mut session, mut host) = (Session::new(), Printed(Vec::new()));
    session.set("heap", Value::Object(Arc::new(OneOrTwo(2))))?;
    session.run(&Source::typed("print(temperature(heap))"), &Budget::new(), &mut host)?;
    assert_eq!(host.0, ["1/2"]);
    let results = Results::merge(&[Path::new(env!("CARGO_MANIFEST_DIR")).join("release-1/listed")])?;
    assert_eq!(results.matches().len(), 3);
    Ok(())
}
