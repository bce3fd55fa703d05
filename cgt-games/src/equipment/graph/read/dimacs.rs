//! DIMACS: `p edge VERTICES EDGES`, then `e A B` for each edge. Vertices count from 1, and `c` opens a comment.

use super::draft::{Draft, SEVERAL_GRAPHS};
use super::text::{Result, Text, Word};
use crate::notes::note;

fn statements(text: Text) -> impl Iterator<Item = Vec<Word>> {
    text.lines().filter(|line| !line.rest.starts_with('c') && !line.is_comment()).map(|line| line.words().collect())
}

/// Whether it has the `p` line, or has lost it and holds only `e` lines.
pub(super) fn is_shown_by(text: Text) -> bool {
    let is_problem = |words: Vec<Word>| match &words[..] {
        [p, kind, order, ..] => p.text == "p" && kind.is_wordy() && order.is_numeral() && words.len() > 3,
        _ => false,
    };
    let is_edge =
        |words: Vec<Word>| matches!(&words[..], [e, a, b] if e.text == "e" && a.is_numeral() && b.is_numeral());
    statements(text).any(is_problem) || (statements(text).nth(1).is_some() && statements(text).all(is_edge))
}

pub(super) fn read(draft: &mut Draft, text: Text) -> Result<()> {
    let count =
        |word: &Word| word.text.parse::<usize>().map_err(|_| word.fault(format_args!("{word} is not a number")));
    let mut statements = statements(text);
    let problem = statements.next().unwrap_or_default();
    let (order, size) = match &problem[..] {
        [p, kind, order, size] if p.text == "p" && kind.is_one_of(&["edge", "edges", "col", "tw", "td"]) => {
            (count(order)?, count(size)?)
        }
        _ => return Err(problem.first().unwrap_or(&text.word()).fault("a DIMACS graph starts with `p edge N M`")),
    };
    let (mut edges, mut zero) = (Vec::new(), None);
    for words in statements {
        let ends = match &words[..] {
            [p, ..] if p.text == "p" => return Err(p.fault(SEVERAL_GRAPHS)),
            // The weight of a vertex.
            [n, _, _] if n.text == "n" => continue,
            [e, a, b] | [e, a, b, _] if e.text == "e" => [a, b],
            [a, b] if a.is_numeral() && problem[1].text.starts_with('t') => [a, b],
            _ => return Err(words[0].fault("a line of a DIMACS file is `c ...`, `p edge N M` or `e A B`")),
        };
        for end in ends {
            match count(end)? {
                0 => zero = Some(end.clone()),
                vertex if vertex > order => {
                    return Err(end.fault(format_args!("the `p` line gives {order} vertices, so there is no {end}")));
                }
                _ => {}
            }
        }
        edges.push(([count(ends[0])?, count(ends[1])?], ends[0].at));
    }
    let first = usize::from(zero.is_none());
    if let Some(zero) = zero {
        if edges.iter().any(|(ends, _)| ends.contains(&order)) {
            return Err(
                zero.fault(format_args!("the `p` line gives {order} vertices, but both 0 and {order} are used"))
            );
        }
        note("this DIMACS file has a vertex 0, so its vertices were counted from 0 and not from 1");
    }
    draft.number_vertices(first, order)?;
    edges.iter().try_for_each(|&(ends, at)| draft.edge(ends.map(|end| end - first), at, None))?;
    // Many published files list each edge from both ends, and count it either once or twice.
    draft.pair_off();
    let listed = edges.len();
    if listed < size {
        let fault =
            format_args!("the `p` line gives {size} edges, but the file has {listed}; it may have been cut short");
        return Err(problem[3].fault(fault));
    } else if listed != size && draft.edges.len() != size {
        note(format_args!("the `p` line gives {size} edges, but the file has {listed}, and all were read"));
    }
    Ok(())
}
