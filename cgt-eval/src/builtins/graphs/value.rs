//! A graph as a value of the language. A vertex is a number if its name is one, and otherwise a string.

use std::any::Any;
use std::hash::BuildHasher;

use cgt_core::{Diagram, Error, Player, Style, checkpoint};
use cgt_games::graph::{Colour, Edge, Format, Graph};
use rustc_hash::FxBuildHasher;
use serde_json::{Map, Value as Json};

use super::super::Arguments;
use super::reading;
use crate::limits::reserve_items;
use crate::{Object, Result, Value};

impl Object for Graph {
    fn type_name(&self) -> &'static str {
        "graph"
    }

    fn forms(&self) -> Option<Vec<cgt_core::Form>> {
        Some(Vec::new())
    }

    fn text(&self, _style: Style, _limit: usize) -> Result<String> {
        Ok(format!("{self:?}"))
    }

    fn json(&self, _style: Style, _limit: usize) -> Result<Map<String, Json>> {
        let name = |vertex| self.name(vertex).parse::<i64>().ok().filter(|_| is_number(self, vertex));
        let name = |vertex| name(vertex).map_or_else(|| self.name(vertex).into(), Json::from);
        let edges = self.edges().iter().map(|edge| Json::from_iter(edge.ends.map(name))).collect();
        Ok(Map::from_iter([("vertices".into(), self.vertices().map(name).collect()), ("edges".into(), edges)]))
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(Graph::diagram(self))
    }

    fn expression(&self) -> Option<String> {
        Some(format!("{self:?}"))
    }

    fn content_hash(&self) -> Option<u64> {
        Some(FxBuildHasher.hash_one(self))
    }

    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

fn is_number(graph: &Graph, vertex: usize) -> bool {
    let name = graph.name(vertex);
    let digits = name.strip_prefix('-').unwrap_or(name);
    name == "0" || (digits.starts_with(|c| ('1'..='9').contains(&c)) && name.parse::<i64>().is_ok())
}

fn vertex_value(graph: &Graph, vertex: usize) -> Value {
    checkpoint();
    let name = graph.name(vertex);
    name.parse::<i64>().ok().filter(|_| is_number(graph, vertex)).map_or_else(|| name.into(), Value::from)
}

pub(super) fn to_name(vertex: &Value) -> Result<String> {
    match vertex {
        Value::String(name) => Ok(name.to_string()),
        _ if vertex.is_numeric() => Ok(vertex.to_integer::<i64>()?.to_string()),
        _ => Err(vertex.is_not("a vertex, which is an integer or a string")),
    }
}

fn to_vertex(graph: &Graph, vertex: &Value) -> Result<usize> {
    Ok(graph
        .find(&to_name(vertex)?)
        .ok_or_else(|| Error::Invalid(format!("the graph has no vertex {}", vertex.brief())))?)
}

pub(super) fn to_colour(colour: &Value) -> Result<Colour> {
    match colour {
        Value::Player(Player::Left) => Ok(Colour::Blue),
        Value::Player(Player::Right) => Ok(Colour::Red),
        Value::String(word) if let Ok(colour) = word.parse() => Ok(colour),
        _ => Err(colour.is_not("`left`, `right`, or a colour such as \"green\"")),
    }
}

/// Whether a thing of this colour is wanted: a player has the green ones too.
fn filter(args: &Arguments, place: usize) -> Result<impl Fn(Colour) -> bool + use<>> {
    let wanted = args.optional(place, to_colour)?;
    let is_player = matches!(args.get(place), Some(Value::Player(_)));
    Ok(move |colour| wanted.is_none_or(|wanted| colour == wanted || (is_player && colour == Colour::Green)))
}

/// The two ends of `[a, b]`, and the colour of `[a, b, "red"]`.
fn edge_parts(edge: &Value) -> Result<([&Value; 2], Option<Colour>)> {
    match edge.to_list().map(|parts| &parts[..]) {
        Ok([a, b]) => Ok(([a, b], None)),
        Ok([a, b, colour]) => Ok(([a, b], Some(to_colour(colour)?))),
        _ => Err(edge.is_not("an edge `[a, b]` or `[a, b, colour]`")),
    }
}

/// The edges at a place, which holds one or a list of them.
fn edges_at(args: &Arguments, place: usize, graph: &Graph) -> Result<Vec<Edge>> {
    let edge = |edge| {
        let ([a, b], colour) = edge_parts(edge)?;
        let [a, b] = [to_vertex(graph, a)?, to_vertex(graph, b)?];
        Ok(Edge { ends: [a.min(b), a.max(b)], colour })
    };
    let is_several = args.list(place)?.first().is_none_or(|first| matches!(first, Value::List(_)));
    if is_several { args.each(place, edge) } else { Ok(vec![args.read(place, edge)?]) }
}

/// The graph that the first argument is, or spells, or lists the edges of.
pub(super) fn first(args: &mut Arguments) -> Result<Graph> {
    match &args[0] {
        graph if let Some(graph) = graph.downcast::<Graph>() => Ok(graph.clone()),
        Value::String(_) => reading(args, str::parse),
        Value::List(_) => from_lists(args, Vec::new()),
        _ => Err(args.wrong(0, "a graph")),
    }
}

fn from_lists(args: &Arguments, vertices: Vec<String>) -> Result<Graph> {
    let edges = args.each(0, |edge| {
        let ([a, b], colour) = edge_parts(edge)?;
        Ok(([to_name(a)?, to_name(b)?], colour))
    })?;
    let names = vertices.iter().chain(edges.iter().flat_map(|(ends, _)| ends));
    let graph = args.blame(0, Graph::with_names(names.map(String::as_str)))?;
    let vertex = |name: &String| graph.find(name).expect("each end is a vertex");
    let edges: Vec<_> =
        edges.iter().map(|(ends, colour)| Edge { ends: ends.each_ref().map(vertex), colour: *colour }).collect();
    args.blame(0, graph.with_edges(&edges))
}

pub(super) fn graph(args: &mut Arguments) -> Result<Value> {
    let graph = match &args[..] {
        [_] => first(args)?,
        [Value::List(_), _] => from_lists(args, args.each(1, to_name)?)?,
        _ => {
            let format: Format = args.blame(1, args.string(1)?.parse())?;
            reading(args, |text| Graph::read(text, Some(format)))?
        }
    };
    Ok(Value::object(graph))
}

pub(super) fn family(args: &Arguments, make: fn(usize) -> Result<Graph, Error>) -> Result<Value> {
    Ok(Value::object(args.blame(0, make(args.integer(0)?))?))
}

pub(super) fn vertices(args: &mut Arguments) -> Result<Value> {
    let (graph, is_wanted) = (first(args)?, filter(args, 1)?);
    Ok(graph.vertices().filter(|&vertex| is_wanted(graph.mark(vertex))).map(|it| vertex_value(&graph, it)).collect())
}

pub(super) fn edges(args: &mut Arguments) -> Result<Value> {
    let (graph, is_wanted) = (first(args)?, filter(args, 1)?);
    reserve_items(graph.edges().len().checked_mul(3))?;
    let edges = graph.edges().iter().filter(|edge| is_wanted(edge.colour.unwrap_or(Colour::Green)));
    Ok(edges.map(|edge| Value::from(edge.ends.map(|end| vertex_value(&graph, end)))).collect())
}

pub(super) fn neighbours(args: &mut Arguments) -> Result<Value> {
    let graph = first(args)?;
    let vertex = args.read(1, |vertex| to_vertex(&graph, vertex))?;
    Ok(graph.neighbours(vertex).iter().map(|&neighbour| vertex_value(&graph, neighbour)).collect())
}

pub(super) fn degree(args: &mut Arguments) -> Result<Value> {
    let graph = first(args)?;
    let vertex = args.read(1, |vertex| to_vertex(&graph, vertex))?;
    Ok(graph.edges().iter().flat_map(|edge| edge.ends).filter(|&end| end == vertex).count().into())
}

pub(super) fn delete_vertices(args: &mut Arguments) -> Result<Value> {
    let graph = first(args)?;
    Ok(Value::object(graph.without_vertices(&args.several(1, |vertex| to_vertex(&graph, vertex))?)))
}

pub(super) fn delete_edges(args: &mut Arguments) -> Result<Value> {
    let graph = first(args)?;
    let (edges, mut is_gone) = (graph.edges(), vec![false; graph.edges().len()]);
    let mut gone = Vec::new();
    for Edge { ends, colour } in edges_at(args, 1, &graph)? {
        checkpoint();
        let parallel =
            (edges.partition_point(|edge| edge.ends < ends)..edges.len()).take_while(|&at| edges[at].ends == ends);
        let mut fitting = parallel.filter(|&at| !is_gone[at] && (colour.is_none() || edges[at].colour == colour));
        let name = || format!("{}-{}", graph.name(ends[0]), graph.name(ends[1]));
        let found = match fitting.next() {
            Some(at) if fitting.all(|other| edges[other] == edges[at]) => Ok(at),
            Some(_) => Err(format!("edges of several colours join {}; say which, as in [0, 1, \"red\"]", name())),
            None => Err(format!("the graph has no such edge as {}", name())),
        };
        let at = args.blame(1, found.map_err(Error::Invalid))?;
        is_gone[at] = true;
        gone.push(at);
    }
    Ok(Value::object(graph.without_edges(&gone)))
}

pub(super) fn add_edges(args: &mut Arguments) -> Result<Value> {
    let graph = first(args)?;
    Ok(Value::object(args.blame(1, graph.with_edges(&edges_at(args, 1, &graph)?))?))
}

pub(super) fn mark_vertices(args: &mut Arguments) -> Result<Value> {
    let graph = first(args)?;
    let vertex = |vertex| to_vertex(&graph, vertex);
    let marked = if matches!(args[1], Value::List(_)) { args.each(1, vertex)? } else { vec![args.read(1, vertex)?] };
    Ok(Value::object(graph.with_mark(&marked, args.read(2, to_colour)?)))
}
