//! Our own syntax: `0-1 1-2-3:B 4 0:L` has edges, a path of blue edges, a lone vertex and a mark. A name that is not
//! made of letters, digits, `_` and `.` stands in quotes.

use super::draft::{Draft, Label, Role};
use super::text::{Fault, Result, Text, Word, is_blank, is_line_end};
use crate::notes::note;

pub(crate) fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '.')
}

pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '–' | '—' | '−' | '‐' | '‑')
}

fn is_separator(c: char) -> bool {
    is_blank(c) || ",;()[]{}".contains(c)
}

/// Whether a dash outside quotes and comments joins two names, and is not the sign of a number or of its exponent.
pub(super) fn joins_names(mut text: Text) -> bool {
    let mut before = [' '; 2];
    while let Some(c) = text.peek() {
        if text.is_comment() {
            text.take_line();
        } else if matches!(c, '"' | '\'') {
            text.take(1);
            let mut is_escaped = false;
            let end = text.rest.find(|next| {
                !std::mem::replace(&mut is_escaped, false) && {
                    is_escaped = next == '\\';
                    next == c
                }
            });
            text.take(end.map_or(text.rest.len(), |end| end + 1));
        } else {
            text.take(c.len_utf8());
            let is_exponent = matches!(before, ['0'..='9' | '.', 'e' | 'E']);
            let follows_name = (is_name_part(before[1]) || matches!(before[1], '"' | '\'')) && !is_exponent;
            let starts_number = text.rest.starts_with(|c: char| c.is_ascii_digit() || c == '.');
            if is_dash(c) && (follows_name || !starts_number) && !text.rest.starts_with("inf") {
                return true;
            }
        }
        before = [before[1], c];
    }
    false
}

/// A vertex or a path, and the letter after its colon.
struct Item<'a> {
    path: Vec<Word<'a>>,
    label: Option<Word<'a>>,
}

pub(super) fn read(draft: &mut Draft, text: Text) -> Result<()> {
    let mut items = Vec::new();
    parse(text, true, &mut items)?;
    let mut lone = Vec::new();
    for Item { path, label } in &items {
        let vertex = |name: &Word| if name.is_quoted { draft.vertex(name) } else { draft.numbered_vertex(name) };
        let vertices = path.iter().map(vertex).collect::<Result<Vec<_>>>()?;
        match (&path[..], label) {
            ([name], Some(mark)) => draft.mark(vertices[0], name, mark)?,
            ([name], None) => {
                draft.stands_alone(name);
                lone.push((vertices[0], name));
            }
            _ => {
                let label = label.as_ref().map(|word| Label::new(Role::Colour, word));
                let mut edges = vertices.windows(2).zip(path);
                edges.try_for_each(|(ends, start)| draft.edge([ends[0], ends[1]], start.at, label.clone()))?;
            }
        }
    }
    if draft.is_named {
        return Ok(());
    } else if lone.len() == items.len() {
        return doubt_vertices_alone(draft.order(), &lone);
    }
    if let Some(last) =
        items.last().and_then(|item| item.path.last()).filter(|it| !it.is_quoted && it.text.ends_with('.'))
    {
        note(format_args!("the full stop was read as part of the name {last}; if it ends a sentence, take it out"));
    }
    let mut is_joined = vec![false; draft.order()];
    draft.edges.iter().flat_map(|edge| edge.ends).for_each(|end| is_joined[end] = true);
    let mut words = lone.iter().filter(|(vertex, name)| !is_joined[*vertex] && name.is_wordy() && !name.is_quoted);
    let Some(&(_, word)) = words.next() else { return Ok(()) };
    let are_ends_wordy =
        items.iter().filter(|item| item.path.len() > 1).flat_map(|item| &item.path).any(Word::is_wordy);
    let first_edge = draft.edges.first().map_or(0, |edge| edge.at);
    let between = text.rest.get(word.at - text.at..first_edge.saturating_sub(text.at));
    let advice = format!("put # before a title, and write a vertex alone as {}:E", word.shortened().text);
    if !are_ends_wordy && between.is_some_and(|between| between.contains(is_line_end)) {
        return Err(word.fault(format_args!("{word} stands above the edges like a title; {advice}")));
    } else if !are_ends_wordy || words.next().is_some() || text.trimmed().rest.contains([',', '\n', '\r']) {
        note(format_args!("{word} was read as a vertex with no edge, and each dash as an edge; {advice}"));
    }
    Ok(())
}

/// Words with no edge and no mark among them are seldom meant as a graph.
fn doubt_vertices_alone(order: usize, lone: &[(usize, &Word)]) -> Result<()> {
    let names = || lone.iter().map(|&(_, name)| name);
    if let Some(word) = names().find(|name| name.is_wordy() && !name.text.contains(|c: char| c.is_ascii_digit())) {
        return Err(word.fault(format_args!(
            "this is in no format of graphs: it has no edge such as 0-1, and a vertex alone is written {}:E",
            word.shortened().text
        )));
    } else if let Some(word) = names().find(|name| name.text.len() > 1 && !name.is_numeral()) {
        note(format_args!(
            "{word} was read as the name of one vertex, with no edge; a family of graphs is written as in path_graph(4)"
        ));
    } else if lone.len() == 2 || lone.len() > order || (order > 1 && names().all(|name| name.text.len() == 2)) {
        note(format_args!("this was read as {order} vertices with no edge; an edge is written 0-1"));
    }
    Ok(())
}

/// Reads marks such as `0:L` after a graph in another format, and more vertices if it `may_grow`.
pub(super) fn read_marks(draft: &mut Draft, text: Text, may_grow: bool) -> Result<()> {
    let mut items = Vec::new();
    parse(text, false, &mut items)?;
    items.iter().try_for_each(|Item { path, label }| match (&path[..], label) {
        ([name], _) if !may_grow && draft.find(&name.text).is_none() => {
            Err(name.fault(format_args!("the graph has no vertex {name}")))
        }
        ([name], Some(mark)) => draft.vertex(name).and_then(|vertex| draft.mark(vertex, name, mark)),
        ([name], None) if !name.is_wordy() || draft.find(&name.text).is_some() => {
            draft.stands_alone(name);
            draft.vertex(name).map(drop)
        }
        _ => {
            Err(path[0]
                .fault(format_args!("only vertices and marks such as 0:L may follow the graph, not {}", path[0])))
        }
    })
}

/// Edges that stand alone in quotes, as in `["0-1", "1-2"]`, are read as edges if `may_unquote`.
fn parse<'a>(mut text: Text<'a>, may_unquote: bool, items: &mut Vec<Item<'a>>) -> Result<()> {
    loop {
        while !text.take_while(is_separator).rest.is_empty() || text.is_comment() || text.rest.starts_with("/*") {
            text.skip()?;
        }
        let Some(first) = text.peek() else { return Ok(()) };
        let start = text;
        let mut path = vec![name(&mut text)?.ok_or_else(|| stray(text, first))?];
        let end = text.at;
        while let Some(next) = after_sign(&mut text, dash, "a vertex")? {
            path.push(next);
        }
        let label = after_sign(&mut text, |text| text.eat(":"), "a letter")?;
        let is_alone = path.len() == 1 && label.is_none();
        if may_unquote && is_alone && path[0].is_quoted && path[0].text.contains(|c| is_dash(c) || c == ':') {
            parse(start.part(&start.rest[1..end - start.at - 1]), false, items)?;
        } else {
            items.push(Item { path, label });
        }
    }
}

fn stray(text: Text, c: char) -> Fault {
    let word = text.part(&text.rest[..c.len_utf8()]).word();
    if is_dash(c) || c == ':' {
        word.fault(format_args!("expected a vertex before {word}"))
    } else {
        word.fault(format_args!("{word} has no place in a list of edges such as 0-1 1-2"))
    }
}

fn dash(text: &mut Text) -> bool {
    text.eat("<->") || !text.take_while(is_dash).rest.is_empty()
}

fn name<'a>(text: &mut Text<'a>) -> Result<Option<Word<'a>>> {
    Ok(match text.peek() {
        Some('"' | '\'') => Some(text.take_doubled_string()?),
        Some(c) if is_name_part(c) => {
            let name = text.take_while(|c| is_name_part(c) || c == '\'').word();
            if !name.text.contains(char::is_alphanumeric) {
                return Err(name
                    .fault(format_args!("{name} is not a vertex; a path with marked ends is written 0-1-2 0:L 2:R")));
            }
            Some(name)
        }
        _ => None,
    })
}

/// The name that follows a sign, if the sign comes next.
fn after_sign<'a>(text: &mut Text<'a>, sign: fn(&mut Text) -> bool, wanted: &str) -> Result<Option<Word<'a>>> {
    let is_space = |c| is_blank(c) && !is_line_end(c) && c != '\t';
    text.take_while(is_space);
    let start = *text;
    if !sign(text) {
        return Ok(None);
    }
    let sign = start.part(&start.rest[..text.at - start.at]).word();
    text.take_while(is_space);
    match (name(text)?, text.peek()) {
        (Some(name), _) => Ok(Some(name)),
        (None, Some(c)) if !is_separator(c) && !is_dash(c) && c != ':' => Err(stray(*text, c)),
        _ => Err(sign.fault(format_args!("expected {wanted} after {sign}"))),
    }
}
