//! Positions and sums of them, each term by its ruleset's diagram.

use cgt_core::{AnyPosition, Error, Form, Player, Position};
use cgt_games::{Diagram, Match, Term};

use super::{at_least_one, at_most, board, goban, graph, hackenbush, heaps};
use crate::Options;
use crate::figure::Figure;
use crate::label::Label;
use crate::layout::flow;
use crate::palette::INK;

const MOST_TERMS: usize = 200;
const MOST_SHAPES: usize = 50_000;
const LONGEST_LABEL: usize = 120;
const LINE_WIDTH: f64 = 760.0;

fn terms(form: Form) -> Result<Vec<Term>, Error> {
    Ok(Match::new(form, Player::Left)?.terms().to_vec())
}

pub(crate) fn has_position(form: Form) -> bool {
    let has_diagram = |term: &Term| term.position().is_some_and(|position| position.diagram() != Diagram::Text);
    terms(form).is_ok_and(|terms| terms.iter().any(has_diagram))
}

pub(crate) fn positions(forms: &[Form], options: &Options) -> Result<Figure, Error> {
    at_least_one(forms.len())?;
    at_most(MOST_TERMS, forms.len(), "positions")?;
    let mut names = options.key_for(&[forms.len()], "a name for each position")?.into_iter().flatten();
    let sums = forms.iter().map(|&form| terms(form)).collect::<Result<Vec<_>, _>>()?;
    at_most(MOST_TERMS, sums.iter().map(Vec::len).sum(), "positions")?;
    let (mut figures, mut shapes) = (Vec::new(), 0);
    for terms in sums {
        let mut parts = Vec::new();
        for (place, term) in terms.into_iter().enumerate() {
            let drawn = term.position().map(|position| diagram(&position, options.is_bare)).transpose()?.flatten();
            let is_negated = drawn.is_some() && term.role_of(Player::Left) == Player::Right;
            let sign = if is_negated { Some("−") } else { (place > 0).then_some("+") };
            parts.extend(sign.map(|sign| Figure::of_label(Label { size: 18.0, ..Label::words(sign) }, INK)));
            let figure = drawn.map_or_else(|| name(term.form()), Ok)?;
            shapes += figure.shapes.len();
            at_most(MOST_SHAPES, shapes, "shapes")?;
            parts.push(figure);
        }
        let mut figure = flow(parts, 14.0, LINE_WIDTH);
        if let Some(name) = names.next() {
            figure.add_caption(name);
        }
        figures.push(figure);
    }
    Ok(flow(figures, 44.0, LINE_WIDTH))
}

fn diagram(position: &AnyPosition, is_bare: bool) -> Result<Option<Figure>, Error> {
    let mut diagram = position.diagram();
    if is_bare && let Diagram::Graph { vertices, .. } = &mut diagram {
        vertices.iter_mut().for_each(|(name, _)| name.clear());
    }
    let figure = match &diagram {
        Diagram::Board(rows) if let Some(lines) = position.goban() => goban::goban(rows, &lines, is_bare)?,
        Diagram::Board(rows) => board::board(rows, is_bare)?,
        Diagram::Heaps(sizes) => heaps::heaps(sizes)?,
        Diagram::HeapsAndReserves { heaps, reserves } => heaps::heaps_and_reserves(heaps, reserves)?,
        Diagram::Graph { vertices, edges } => graph::graph(vertices, edges)?,
        Diagram::Hackenbush(edges) => hackenbush::hackenbush(edges, is_bare)?,
        _ => Figure::default(),
    };
    Ok(Some(figure).filter(|figure| !figure.shapes.is_empty()))
}

fn name(form: Form) -> Result<Figure, Error> {
    let too_long = || Error::Limit(format!("a term with no diagram is drawn as at most {LONGEST_LABEL} characters"));
    Ok(Figure::of_label(Label { size: 16.0, ..Label::game(form, LONGEST_LABEL).ok_or_else(too_long)? }, INK))
}
