//! Games on graphs: Hackenbush, Col, Snort, and any game that is given as its graph of positions.

use cgt_core::{Error, checkpoint};
use cgt_games::{Position, Stalk};

use super::strings::read_file;
use super::{Arguments, Group, row};
use crate::limits::reserve_items;
use crate::{Result, Value};

pub(super) static GROUP: Group = Group {
    name: "Graphs",
    about: "A graph is a string of edges such as `\"0-1 1-2\"`, where `0-1-2` is short for a path. It may also be \
            the text of a saved edge list, as in `snort(read(\"edges.csv\"))`, with one edge on each line. Blue is \
            Left's, red is Right's, and green is either's.",
    rows: &[
        row(
            "hackenbush(stalk) or hackenbush(graph)",
            "Hackenbush. Left cuts a blue edge, Right a red one, and either a green one; whatever no longer reaches \
             the ground falls. A stalk is written from the ground up, as `\"BRRG\"` (also `l r e`, or `1 0`). A graph \
             is written as `\"0-1:B 1-2:R 0-2:G\"`, where vertex 0 is the ground; it may have loops and parallel edges.",
            ("hackenbush(\"BRRB\")", "3/8"),
            |args| written(args, cgt_games::hackenbush),
        ),
        row(
            "stalk(x)",
            "The letters of the one blue-red Hackenbush stalk that is worth the number `x`, from the ground up.",
            ("stalk(3/8)", "BRRB"),
            |args| Ok(args.blame(0, Stalk::of_number(&args.dyadic(0)?))?.to_string().into()),
        ),
        row(
            "col(graph) or col(rows, columns)",
            "Col. Left colours a free vertex blue and Right red, and neighbours may not have the same colour. The \
             graph is written as `\"0-1 1-2 3 0:L\"`: edges, lone vertices, and `v:L` or `v:R` where only that player \
             may play. It may also be graph6. Two numbers give a grid, whose vertices count from 0 along the rows.",
            ("col(\"0-1 1-2 0:L\")", "1/2"),
            |args| colouring(args, cgt_games::col),
        ),
        row(
            "snort(graph) or snort(rows, columns)",
            "Snort. Left colours a free vertex blue and Right red, and neighbours may not have different colours. \
             The graph is written as for `col`, so `v:L` is a vertex where only Left may play.",
            ("snort(\"0-1 1-2\")", "{2|-2}"),
            |args| colouring(args, cgt_games::snort),
        ),
        row(
            "graph6(s)",
            "The graphs in a text in nauty's graph6 format, one on each line, as a list of strings of edges.",
            ("graph6(\"Bw\\nBg\")", "[0-1 0-2 1-2, 0-1 1-2]"),
            |args| Ok(args.blame(0, cgt_games::graph6(args.string(0)?))?.into_iter().collect()),
        ),
        row(
            "game_graph(file, start?)",
            "Any finite game, from a JSON file (or the JSON itself) such as `{\"version\": 1, \"positions\": {\"a\": \
             {\"left\": [\"b\"], \"right\": []}, \"b\": {}}}`. A position lists where `left` may move, where `right` \
             may, and under `moves` where either may. Play begins at `start`, or else at the file's `\"start\"`, or \
             else at its first position. It must not be able to go round in a circle.",
            ("game_graph(\"up.json\")", "^"),
            game_graph,
        ),
    ],
};

fn colouring(args: &Arguments, read: fn(&str) -> Result<Position, Error>) -> Result<Value> {
    if args.len() == 1 {
        return written(args, read);
    }
    let (rows, columns): (usize, usize) = (args.integer(0)?, args.integer(1)?);
    // Each vertex is written at most five times.
    reserve_items(rows.checked_mul(columns).and_then(|vertices| vertices.checked_mul(5)))?;
    let mut graph = String::new();
    for vertex in 0..rows * columns {
        checkpoint();
        graph += &format!("{vertex} ");
        for earlier in [(vertex % columns > 0).then(|| vertex - 1), vertex.checked_sub(columns)].into_iter().flatten() {
            graph += &format!("{earlier}-{vertex} ");
        }
    }
    Ok(Value::Game(read(&graph)?.into()))
}

fn game_graph(args: &mut Arguments) -> Result<Value> {
    let source = args.string(0)?;
    let start = args.optional(1, |start| match start {
        Value::Number(_) => start.to_integer::<i128>().map(|name| name.to_string()),
        _ => start.to_str().map(str::to_owned),
    })?;
    let position = if source.trim_start_matches('\u{feff}').trim_start().starts_with('{') {
        cgt_games::game_graph(source, start.as_deref(), None)
    } else {
        cgt_games::game_graph(&read_file(args)?, start.as_deref(), Some(source))
    };
    Ok(Value::Game(args.blame(0, position)?.into()))
}

/// The position that the only argument spells.
pub(super) fn written(args: &Arguments, read: fn(&str) -> Result<Position, Error>) -> Result<Value> {
    Ok(Value::Game(args.blame(0, read(args.string(0)?))?.into()))
}
