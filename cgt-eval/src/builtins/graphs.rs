//! Games on graphs: Hackenbush, Col, Snort, and any game that is given as its graph of positions.

mod value;

use cgt_core::Error;
use cgt_games::graph::{Colour, Graph};
use cgt_games::{EndlessStalk, Position, with_notes};

use super::strings::read_file;
use super::{Arguments, Group, row};
use crate::{Result, Value};

pub(super) static GROUP: Group = Group {
    name: "Graphs",
    about: "Wherever a graph is due, it may be a graph value, a list of edges, or text such as `\"0-1 1-2\"`, where \
            `0-1-2` is short for a path. The text may be that of a file, as in `snort(read(\"edges.csv\"))`: an edge \
            list, CSV, DOT, DIMACS, graph6, sparse6, GML, GraphML, JSON, or an adjacency list, dict or matrix. A vertex \
            is an integer or a string. Blue is Left's, red is Right's, and green is either's. `components` and \
            `canonical` take a graph value too.",
    rows: &[
        row(
            "hackenbush(stalk) or hackenbush(graph, ground?, colour?)",
            "Hackenbush. Left cuts a blue edge, Right a red one, and either a green one; whatever no longer reaches \
             the ground falls. A stalk is written from the ground up, as `\"BRRG\"` (also `l r e`, or `1 0`). A graph \
             is written as `\"0-1:B 1-2:R 0-2:G\"`; it may have loops and parallel edges. The ground is vertex 0, or \
             the vertex or list of vertices that is given. A last argument such as `\"green\"` colours the edges that \
             have no colour. Edges in parentheses at the top of a stalk, as in `\"B(RB)\"`, repeat for ever.",
            ("hackenbush(\"BRRB\")", "3/8"),
            hackenbush,
        ),
        row(
            "stalk(x)",
            "The letters of the one blue-red Hackenbush stalk that is worth the number `x`, from the ground up. \
             Edges in parentheses repeat for ever.",
            ("[stalk(3/8), stalk(1/3)]", "[BRRB, BR(RB)]"),
            super::transfinite::stalk,
        ),
        row(
            "col(graph, format?) or col(rows, columns)",
            "Col. Left colours a free vertex blue and Right red, and neighbours may not have the same colour. The \
             graph is written as `\"0-1 1-2 3 0:L\"`: edges, lone vertices, and `v:L` or `v:R` where only that player \
             may play. Two numbers give a grid, whose vertices count from 0 along the rows.",
            ("col(\"0-1 1-2 0:L\")", "1/2"),
            |args| colouring(args, cgt_games::col, Graph::col),
        ),
        row(
            "snort(graph, format?) or snort(rows, columns)",
            "Snort. Left colours a free vertex blue and Right red, and neighbours may not have different colours. \
             The graph is written as for `col`, so `v:L` is a vertex where only Left may play.",
            ("snort(\"0-1 1-2\")", "{2|-2}"),
            |args| colouring(args, cgt_games::snort, Graph::snort),
        ),
        row(
            "graph(text, format?) or graph(edges, vertices?)",
            "A graph value, from text in any format, or from a list of edges `[a, b]` or `[a, b, colour]` and a list \
             of more vertices. Where the format cannot be told, name it: `\"cgt\"`, `\"edges\"`, `\"csv\"`, \
             `\"adjacency\"`, `\"matrix\"`, `\"pairs\"`, `\"json\"`, `\"dot\"`, `\"dimacs\"`, `\"graph6\"`, `\"gml\"` \
             or `\"graphml\"`. Two graphs are equal if they have the same names, marks and edges.",
            ("graph(\"0 1 2\\n1 3\", \"adjacency\")", "graph(\"0-1 0-2 1-3\")"),
            value::graph,
        ),
        row(
            "path_graph(n)",
            "The path on the vertices 0 to `n - 1`.",
            ("path_graph(3)", "graph(\"0-1 1-2\")"),
            |args| value::family(args, Graph::path),
        ),
        row(
            "cycle_graph(n)",
            "The cycle on the vertices 0 to `n - 1`, of which there must be at least 3.",
            ("snort(cycle_graph(5))", "*"),
            |args| value::family(args, Graph::cycle),
        ),
        row(
            "complete_graph(n)",
            "The vertices 0 to `n - 1`, with an edge between each two.",
            ("complete_graph(3)", "graph(\"0-1 0-2 1-2\")"),
            |args| value::family(args, Graph::complete),
        ),
        row("star_graph(n)", "Vertex 0, joined to `n` leaves.", ("star_graph(3)", "graph(\"0-1 0-2 0-3\")"), |args| {
            value::family(args, Graph::star)
        }),
        row(
            "grid_graph(rows, columns)",
            "A grid, whose vertices count from 0 along the rows.",
            ("grid_graph(2, 2)", "graph(\"0-1 0-2 1-3 2-3\")"),
            |args| Ok(Value::object(Graph::grid(args.integer(0)?, args.integer(1)?)?)),
        ),
        row(
            "vertices(graph, whose?)",
            "Its vertices. With `left` or `right`, those that are not marked for the other player; with a colour, \
             those of that mark, where an unmarked vertex is green.",
            ("vertices(\"0-1-2 0:L\", right)", "[1, 2]"),
            value::vertices,
        ),
        row(
            "edges(graph, whose?)",
            "Its edges, each as a pair of vertices. With `left` or `right`, those that the player may cut; with a \
             colour, those of that colour, where an uncoloured edge is green.",
            ("edges(\"0-1:B 1-2:R 2-3\", left)", "[[0, 1], [2, 3]]"),
            value::edges,
        ),
        row(
            "neighbours(graph, vertex)",
            "The other vertices that share an edge with this one.",
            ("neighbours(cycle_graph(4), 0)", "[1, 3]"),
            value::neighbours,
        ),
        row(
            "vertex_degree(graph, vertex)",
            "How many ends of edges are at the vertex, so that a loop counts twice.",
            ("vertex_degree(star_graph(3), 0)", "3"),
            value::degree,
        ),
        row(
            "delete_vertices(graph, vertices...)",
            "What is left without these vertices and their edges. The others keep their names.",
            ("delete_vertices(path_graph(4), 1)", "graph(\"2-3 0\")"),
            value::delete_vertices,
        ),
        row(
            "delete_edges(graph, edges)",
            "What is left without one edge `[a, b]`, or a list of them. Of parallel edges one goes for each mention, \
             and `[a, b, colour]` says which.",
            ("delete_edges(cycle_graph(3), [0, 2])", "graph(\"0-1 1-2\")"),
            value::delete_edges,
        ),
        row(
            "add_edges(graph, edges)",
            "The graph with one more edge `[a, b]` or `[a, b, colour]` between its vertices, or a list of them.",
            ("add_edges(path_graph(3), [2, 0, \"red\"])", "graph(\"0-1 0-2:R 1-2\")"),
            value::add_edges,
        ),
        row(
            "mark_vertices(graph, vertices, whose)",
            "The graph with a vertex, or a list of them, kept for `left` or for `right`. `\"green\"` takes a mark \
             off.",
            ("mark_vertices(path_graph(3), [0, 2], left)", "graph(\"0-1 1-2 0:L 2:L\")"),
            value::mark_vertices,
        ),
        row(
            "graph6(s)",
            "The graphs in a text in nauty's graph6 or sparse6, one on each line, as a list of strings of edges.",
            ("graph6(\"Bw\\nBg\")", "[0-1 0-2 1-2, 0-1 1-2]"),
            |args| Ok(args.blame(0, cgt_games::graph6(args.string(0)?))?.into_iter().collect()),
        ),
        row(
            "game_graph(file, start?)",
            "Any finite game, from a JSON file (or the JSON itself) such as `{\"version\": 1, \"positions\": {\"a\": \
             {\"left\": [\"b\"], \"right\": []}, \"b\": {}}}`. A position lists where `left` may move, where `right` \
             may, and under `moves` where either may. Play begins at `start`, or else at the file's `\"start\"`, or \
             else at its first position. Play may go round in circles.",
            ("game_graph(\"up.json\")", "^"),
            game_graph,
        ),
    ],
};

type Reader = fn(&str) -> Result<Position, Error>;

fn colouring(args: &mut Arguments, read: Reader, on: fn(&Graph) -> Result<Position, Error>) -> Result<Value> {
    let graph = match &args[..] {
        [Value::String(_)] => return written(args, read),
        [_] => value::first(args)?,
        [Value::String(_), Value::String(format)] => {
            let format = args.blame(1, format.parse())?;
            reading(args, |text| Graph::read(text, Some(format)))?
        }
        _ => Graph::grid(args.integer(0)?, args.integer(1)?)?,
    };
    Ok(Value::Game(args.blame(0, on(&graph))?.into()))
}

fn hackenbush(args: &mut Arguments) -> Result<Value> {
    let is_colour = |name: &str| ["blue", "red", "green"].contains(&name);
    let (ground, uncoloured): (_, Option<Colour>) = match &args[..] {
        [Value::String(text)] if EndlessStalk::is_meant_by(text) => {
            return Ok(args.blame(0, text.parse::<EndlessStalk>().and_then(|stalk| stalk.value()))?.into());
        }
        [Value::String(_)] => return written(args, cgt_games::hackenbush),
        [_] => (Vec::new(), None),
        [_, Value::String(name)] if is_colour(name) => (Vec::new(), args.optional(1, value::to_colour)?),
        [_, Value::List(list), ..] if list.is_empty() => return Err(args.wrong(1, "at least one vertex as the ground")),
        [_, Value::List(_), ..] => (args.each(1, value::to_name)?, args.optional(2, value::to_colour)?),
        _ => (vec![args.read(1, value::to_name)?], args.optional(2, value::to_colour)?),
    };
    let ground: Vec<&str> = ground.iter().map(String::as_str).collect();
    let position = if let Value::String(_) = args[0] {
        reading(args, |text| cgt_games::hackenbush_on(text, &ground, uncoloured))?
    } else {
        let graph = value::first(args)?;
        noting(args, || graph.hackenbush(&ground, uncoloured))?
    };
    Ok(Value::Game(position.into()))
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

/// Runs a reader of the first argument, and passes on its notes.
pub(super) fn noting<T>(args: &mut Arguments, read: impl FnOnce() -> Result<T, Error>) -> Result<T> {
    let (result, notes) = with_notes(read);
    let result = args.blame(0, result)?;
    args.note(0, notes);
    Ok(result)
}

/// What the first argument spells.
pub(super) fn reading<T>(args: &mut Arguments, read: impl FnOnce(&str) -> Result<T, Error>) -> Result<T> {
    let text = args.string(0)?;
    noting(args, || read(text))
}

/// The position that the only argument spells.
pub(super) fn written(args: &mut Arguments, read: Reader) -> Result<Value> {
    Ok(Value::Game(reading(args, read)?.into()))
}

#[cfg(test)]
mod tests;
