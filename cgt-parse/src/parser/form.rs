//! Forms: options on either side of a bar, in brackets or bare. Among several runs of bars the longest splits first.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::{not, opt, peek, value};
use nom::multi::fold_many0;
use nom::sequence::preceded;

use super::operator::Level;
use super::token::{self, Bracket};
use super::{Parsed, Place, Reader};
use crate::error::excerpt;
use crate::{Error, Node, NodeId, Relation, Span};

/// The options between two runs of bars.
struct Side {
    options: Vec<NodeId>,
    span: Span,
}

#[derive(Clone, Copy)]
struct Bars {
    length: usize,
    span: Span,
}

/// A first side, and each run of bars with the side after it.
struct Sides {
    first: Side,
    others: Vec<(Bars, Side)>,
}

/// Whether a comma parts options, or ends the form as it does in a list of arguments.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Commas {
    PartOptions,
    EndForm,
}

impl<'s> Reader<'s> {
    /// A form in braces or angle brackets. After `±` it may lack a bar, and is then the options of the switch.
    pub(super) fn form(
        &self,
        start: &'s str,
        inside: &'s str,
        bracket: Bracket,
        switch: bool,
    ) -> Parsed<'s, Vec<NodeId>> {
        let (rest, sides) = self.bracketed(start, || {
            let (rest, first) = self.side(inside, Commas::PartOptions)?;
            let (rest, sides) = self.sides(rest, first, Commas::PartOptions)?;
            let what = if sides.others.is_empty() && !switch { "`,`, `|`" } else { "`,`" };
            Ok((self.close(rest, bracket, what)?.0, sides))
        })?;
        let span = self.span(start, rest);
        if !sides.others.is_empty() {
            return Ok((rest, vec![self.split(sides, span)?]));
        }
        let is_latex_group = self.latex.get() && start.starts_with('{') && sides.first.options.len() == 1;
        if is_latex_group || (switch && !sides.first.options.is_empty()) {
            return Ok((rest, sides.first.options));
        }
        Err(self.missing_bar(span, &sides.first).into())
    }

    /// An expression or a bare form, in brackets that only group it.
    pub(super) fn group(&self, start: &'s str, inside: &'s str, bracket: Bracket) -> Parsed<'s, NodeId> {
        self.bracketed(start, || {
            let (rest, id) = self.bare(inside, Commas::PartOptions, Place::Free)?;
            self.program.borrow_mut().parenthesised.push(id.0);
            Ok((self.close(rest, bracket, "")?.0, id))
        })
    }

    /// An expression, or a form without its braces.
    pub(super) fn bare(&self, input: &'s str, commas: Commas, place: Place) -> Parsed<'s, NodeId> {
        let input = self.skip_to_operand(input);
        if token::bar(input).is_ok() || token::empty_set(input).is_ok() {
            return self.bare_form(input, input, None, commas);
        }
        let (rest, id) = self.expression(input, Level::Or, place)?;
        let next = self.skip(rest);
        if token::bar(next).is_ok() || (commas == Commas::PartOptions && token::comma(next).is_ok()) {
            return self.bare_form(input, rest, Some(id), commas);
        }
        Ok((rest, id))
    }

    /// The rest of a bare form, whose first option may have been read as an expression.
    #[inline(never)]
    fn bare_form(&self, start: &'s str, input: &'s str, first: Option<NodeId>, commas: Commas) -> Parsed<'s, NodeId> {
        let (rest, sides) = match first {
            None => {
                let (rest, first) = self.side(input, commas)?;
                self.sides(rest, first, commas)?
            }
            Some(id) => {
                let mut sides = self.as_sides(id, self.span(start, input))?;
                let last = sides.others.last_mut().map_or(&mut sides.first, |(_, side)| side);
                let (rest, ()) = self.more_options(input, last, commas)?;
                let (rest, more) = self.sides(rest, sides.first, commas)?;
                sides.others.extend(more.others);
                (rest, Sides { first: more.first, others: sides.others })
            }
        };
        let span = self.span(start, rest);
        let Some((bars, right)) = sides.others.first() else {
            let options = excerpt(self.text(span));
            let hint =
                format!("write `[{options}]` for a list, or `{{{options}|}}` for a game with these Left options");
            return Err(Error::syntax(span, "expected a `|` among these options").with_hint(hint).into());
        };
        if sides.others.iter().all(|(bars, _)| bars.length > 1) {
            let (left, right) = (excerpt(self.text(sides.first.span)), excerpt(self.text(right.span)));
            let hint =
                format!("write `{left} <> {right}` for \"confused with\", `{{{left}|{right}}}` for a game, or `or`");
            return Err(Error::syntax(bars.span, "a double bar with no single bar is ambiguous")
                .with_hint(hint)
                .into());
        }
        if token::relation(self.skip(rest)).is_ok() {
            return Err(self.needs_braces(self.next_token(self.skip(rest))).into());
        }
        Ok((rest, self.split(sides, span)?))
    }

    /// Takes an expression as the start of a bare form. In `3‖2|1`, what looked like a comparison is a double bar.
    fn as_sides(&self, id: NodeId, written: Span) -> Result<Sides, Error> {
        let program = self.program.borrow();
        let side = |id| Side { options: vec![id], span: program.span(id) };
        let alone = Sides { first: Side { options: vec![id], span: written }, others: Vec::new() };
        if program.span(id) != written {
            return Ok(alone);
        }
        match &program[id] {
            Node::Compare { first, links } => {
                let mut sides = Sides { first: side(*first), others: Vec::new() };
                let mut previous = *first;
                for &(relation, next) in links {
                    let span = Span { start: program.span(previous).end, end: program.span(next).start };
                    if relation != Relation::Confused || self.text(span).contains("<>") {
                        return Err(self.needs_braces(written));
                    }
                    sides.others.push((Bars { length: 2, span }, side(next)));
                    previous = next;
                }
                Ok(sides)
            }
            Node::Not(_) | Node::And(_) | Node::Or(_) | Node::If { .. } | Node::Let { .. } | Node::Lambda { .. } => {
                Err(self.needs_braces(written))
            }
            _ => Ok(alone),
        }
    }

    fn side(&self, input: &'s str, commas: Commas) -> Parsed<'s, Side> {
        let start = self.skip(input);
        let end = alt((value((), token::bar), value((), token::closing), value((), char(';')), token::line_end));
        let ending_comma =
            |input| if commas == Commas::EndForm { value((), token::comma).parse(input) } else { super::no_match() };
        if let Ok((rest, ())) = alt((token::empty_set, peek(end), peek(ending_comma))).parse(start) {
            let rest = if rest.len() == start.len() { input } else { rest };
            return Ok((rest, Side { options: Vec::new(), span: self.span(input, rest) }));
        }
        let (rest, id) = self.expression(start, Level::Range, Place::Option)?;
        let mut side = Side { options: vec![id], span: self.span(start, rest) };
        let (rest, ()) = self.more_options(rest, &mut side, commas)?;
        Ok((rest, side))
    }

    fn more_options(&self, input: &'s str, side: &mut Side, commas: Commas) -> Parsed<'s, ()> {
        if commas == Commas::EndForm {
            return Ok((input, ()));
        }
        let option = preceded(self.spaced(token::comma), |input| self.expression(input, Level::Range, Place::Option));
        let (rest, ()) = fold_many0(option, || (), |(), id| side.options.push(id)).parse(input)?;
        side.span = side.span.to(self.span(input, rest));
        Ok((rest, ()))
    }

    fn sides(&self, mut input: &'s str, first: Side, commas: Commas) -> Parsed<'s, Sides> {
        let mut others = Vec::new();
        while let (rest, Some(bars)) = opt(self.spaced(|input| self.bars(input))).parse(input)? {
            let (rest, side) = self.side(rest, commas)?;
            others.push((bars, side));
            input = rest;
        }
        Ok((input, Sides { first, others }))
    }

    #[inline(never)]
    fn bars(&self, input: &'s str) -> Parsed<'s, Bars> {
        let (rest, first) = token::bar(input)?;
        let next = |input| token::bar(self.latex_gap(input));
        let (rest, length) = fold_many0(next, || first, |length, more| length + more).parse(rest)?;
        Ok((rest, Bars { length, span: self.span(input, rest) }))
    }

    /// Nests the sides by the lengths of their bars, with a stack of the bars that still wait for a longer one.
    #[inline(never)]
    fn split(&self, Sides { first, others }: Sides, whole: Span) -> Result<NodeId, Error> {
        let join = |left: Side, right: Side, span| {
            self.push(Node::Form { left: left.options.into(), right: right.options.into() }, span)
        };
        let nest = |left: Side, right: Side| {
            let span = left.span.to(right.span);
            Side { options: vec![join(left, right, span)], span }
        };
        let mut waiting: Vec<(Side, Bars)> = Vec::new();
        let mut current = first;
        let mut others = others.into_iter();
        while let Some((bars, next)) = others.next() {
            while let Some((left, earlier)) = waiting.pop_if(|(_, earlier)| earlier.length <= bars.length) {
                if earlier.length == bars.length {
                    let shorter = others.take_while(|(later, _)| later.length < bars.length);
                    let right = shorter.fold(next.span, |span, (_, side)| span.to(side.span));
                    return Err(self.tie(bars, [left.span, current.span, right]));
                }
                current = nest(left, current);
            }
            waiting.push((current, bars));
            current = next;
        }
        loop {
            match waiting.pop() {
                Some((left, _)) if waiting.is_empty() => return Ok(join(left, current, whole)),
                Some((left, _)) => current = nest(left, current),
                None => return Err(self.missing_bar(whole, &current)),
            }
        }
    }

    #[cold]
    fn tie(&self, bars: Bars, sides: [Span; 3]) -> Error {
        let [a, b, c] = sides.map(|span| excerpt(self.text(span)));
        let bar = if bars.length <= 8 { "|".repeat(bars.length) } else { "|...|".to_owned() };
        Error::syntax(bars.span, "two runs of bars have the same length, so neither splits first")
            .with_hint(format!("write `{{{{{a}{bar}{b}}}{bar}{c}}}` or `{{{a}{bar}{{{b}{bar}{c}}}}}`"))
    }

    #[cold]
    fn missing_bar(&self, span: Span, side: &Side) -> Error {
        let options = excerpt(self.text(side.span));
        Error::syntax(span, "expected a `|` between Left's options and Right's")
            .with_hint(format!("write `{{{options}|}}` for a game, or `[{options}]` for a list"))
    }

    #[cold]
    fn needs_braces(&self, span: Span) -> Error {
        Error::syntax(span, "the options of a game are sums, so a game in a comparison or a condition needs braces")
            .with_hint("write it as in `{1|0} > 0`")
    }

    /// The options of a switch, after its `±`.
    pub(super) fn switch_options(&self, input: &'s str, place: Place) -> Parsed<'s, Vec<NodeId>> {
        let input = self.skip_to_operand(input);
        let is_glyph =
            self.latex.get() && token::grouped(alt((token::star, value((), token::arrow)))).parse(input).is_ok();
        match (token::opening, not(self.spaced(token::close(Bracket::Round)))).parse(input) {
            Ok((inside, (Bracket::Curly, ()))) if !is_glyph => self.form(input, inside, Bracket::Curly, true),
            Ok((inside, (Bracket::Round, ()))) => self.form(input, inside, Bracket::Round, true),
            _ => {
                let (rest, id) = self.operand(input, place, true)?;
                self.note_switched(input, id);
                Ok((rest, vec![id]))
            }
        }
    }
}
