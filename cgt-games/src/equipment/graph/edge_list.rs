//! Edge lists. Either dashes join the ends (`0-1 1-2-3:B 4 0:L`, or Graphviz's `graph { 0 -- 1 }`), or each row of a
//! table is an edge (`0 1` on a line, `0,1,B`, `[(0, 1), (1, 2)]`, or DIMACS).

use cgt_core::{Error, checkpoint};

use super::spreadsheet::{SOURCES, TARGETS, read_spreadsheet};
use super::tokens::{Kind, Token, Word, tokens};

const MOST_DECLARED_VERTICES: usize = 1 << 22;

/// An edge or a vertex, and the label that follows it.
#[derive(Clone, Debug)]
pub(crate) enum Item<'a> {
    Edge([Word<'a>; 2], Option<Word<'a>>),
    Vertex(Word<'a>, Option<Word<'a>>),
}

pub(crate) fn read_edge_list(text: &str) -> Result<Vec<Item<'_>>, Error> {
    if text.lines().any(|line| line.starts_with("p edge") || line.starts_with("p col")) {
        return dimacs(text);
    }
    if let Some(items) = read_spreadsheet(text) {
        return items;
    }
    let tokens = tokens(text)?;
    let has = |kind| tokens.iter().any(|token| token.0 == kind);
    if let Some(body) = graphviz_body(&tokens) {
        dashed(body)
    } else if has(Kind::Dash) || !(has(Kind::Break) || has(Kind::Comma)) {
        dashed(&tokens)
    } else {
        table(&tokens)
    }
}

/// What follows `graph NAME {`.
fn graphviz_body<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    let (_, first) = tokens.iter().find(|(kind, _)| *kind == Kind::Name)?;
    let brace = tokens.iter().position(|(_, word)| word.text == "{")?;
    first.is_one_of(&["graph", "strict"]).then(|| &tokens[brace..])
}

fn dashed<'a>(mut tokens: &[Token<'a>]) -> Result<Vec<Item<'a>>, Error> {
    let mut items = Vec::new();
    while let [(kind, first), rest @ ..] = tokens {
        checkpoint();
        tokens = rest;
        match kind {
            Kind::Comma | Kind::Break => continue,
            Kind::Dash | Kind::Colon => return Err(first.error(format_args!("expected a vertex before {first}"))),
            Kind::Name => {}
        }
        let mut name_after = |wanted: Kind, what: &str| match tokens {
            [(kind, _), (Kind::Name, name), rest @ ..] if *kind == wanted => {
                tokens = rest;
                Ok(Some(name.clone()))
            }
            [(kind, sign), ..] if *kind == wanted => Err(sign.error(format_args!("expected {what} after {sign}"))),
            _ => Ok(None),
        };
        let mut path = vec![first.clone()];
        while let Some(next) = name_after(Kind::Dash, "a vertex")? {
            path.push(next);
        }
        let label = name_after(Kind::Colon, "a letter")?;
        items.extend(path.windows(2).map(|ends| Item::Edge([ends[0].clone(), ends[1].clone()], label.clone())));
        if path.len() == 1 {
            items.push(Item::Vertex(first.clone(), label));
        }
    }
    Ok(items)
}

fn table<'a>(tokens: &[Token<'a>]) -> Result<Vec<Item<'a>>, Error> {
    // A spreadsheet in many countries parts its columns with semicolons, but in `0 1; 1 2` they part the edges.
    let has_pair =
        tokens.windows(2).any(|pair| pair[0].0 == Kind::Name && matches!(pair[1].0, Kind::Name | Kind::Comma));
    let ends_row = |(kind, word): &Token| *kind == Kind::Break && (has_pair || word.text != ";");
    let rows: Vec<_> = tokens.split(ends_row).filter(|row| row.iter().any(|token| token.0 != Kind::Comma)).collect();
    let (mut items, mut has_weights) = (Vec::new(), false);
    for (index, row) in rows.iter().enumerate() {
        checkpoint();
        if row.iter().any(|token| token.0 == Kind::Colon) {
            let marks = dashed(row)?;
            if let Some(Item::Vertex(bare, _)) = marks.iter().find(|item| matches!(item, Item::Vertex(_, None))) {
                return Err(bare.error("a row with a colon holds only marks such as 0:L; put each edge on its own row"));
            }
            items.extend(marks);
            continue;
        }
        let fields = names(row);
        if index == 0 && is_heading(&fields, &rows[1..]) {
            has_weights = fields.get(2).is_some_and(|field| field.is_one_of(&["weight"]));
            continue;
        }
        let is_weight = |word: &Word| {
            has_weights || word.text == "None" || (word.text.contains('.') && word.text.parse::<f64>().is_ok())
        };
        items.extend(match fields[..] {
            [] => None,
            [vertex] => Some(Item::Vertex(vertex.clone(), None)),
            [a, b] => Some(Item::Edge([a.clone(), b.clone()], None)),
            [a, b, label] => Some(Item::Edge([a.clone(), b.clone()], (!is_weight(label)).then(|| label.clone()))),
            [_, _, _, extra, ..] => {
                return Err(extra.error(format_args!("a row holds one edge, so {extra} is one column too many")));
            }
        });
    }
    Ok(items)
}

fn names<'t, 'a>(row: &'t [Token<'a>]) -> Vec<&'t Word<'a>> {
    row.iter().filter(|token| token.0 == Kind::Name).map(|token| &token.1).collect()
}

/// Whether the first row names the columns: it has the usual words, or only words above only numbers.
fn is_heading(fields: &[&Word], later_rows: &[&[Token]]) -> bool {
    let [a, b, ..] = fields else { return false };
    let starts_with_number = |row: &&[Token]| names(row).first().is_none_or(|word| word.is_number());
    let is_usual = a.is_one_of(&SOURCES) && b.is_one_of(&TARGETS);
    is_usual
        || (!a.is_number() && !b.is_number() && !later_rows.is_empty() && later_rows.iter().all(starts_with_number))
}

/// `p edge VERTICES EDGES`, then `e A B` for each edge. Vertices count from 1, and `c` opens a comment.
fn dimacs(text: &str) -> Result<Vec<Item<'_>>, Error> {
    let mut items = Vec::new();
    for (line, row) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        checkpoint();
        let word = |text| Word { text, line, column: 1 };
        let unreadable = || word("".into()).error("a line of a DIMACS file is `c ...`, `p edge N M` or `e A B`");
        match row.split_whitespace().collect::<Vec<_>>()[..] {
            [] | ["c", ..] => {}
            ["e", a, b] if a.parse::<u64>().and(b.parse::<u64>()).is_ok() => {
                items.push(Item::Edge([word(a.into()), word(b.into())], None));
            }
            ["p", _, vertices, _] => {
                let vertices: usize = vertices.parse().map_err(|_| unreadable())?;
                if vertices.saturating_add(items.len()) > MOST_DECLARED_VERTICES {
                    return Err(Error::Limit(format!("a DIMACS file may have {MOST_DECLARED_VERTICES} vertices")));
                }
                items.extend((1..=vertices).map(|vertex| Item::Vertex(word(vertex.to_string().into()), None)));
            }
            _ => return Err(unreadable()),
        }
    }
    Ok(items)
}
