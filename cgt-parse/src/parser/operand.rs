//! Operands: signs, brackets, names and calls, strings, lists and their indices, `if` and `let`.

use std::sync::Arc;

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::{not, opt};
use nom::multi::many0;
use nom::sequence::preceded;

use super::form::Commas;
use super::operator::Level;
use super::token::{self, Bracket, keyword};
use super::{MAX_DEPTH, Parsed, Place, Reader, omega};
use crate::{Clause, Error, Node, NodeId, Sign};

impl<'s> Reader<'s> {
    /// An operand, which must be there. `slashes` says whether it may be a fraction with a slash.
    pub(super) fn operand(&self, input: &'s str, place: Place, slashes: bool) -> Parsed<'s, NodeId> {
        let start = self.skip_to_operand(input);
        if let Some((rest, inside)) = super::conway::literal(start) {
            self.last_operand.set(self.span(start, rest));
            return self.node(start, rest, Node::Misere(inside.into()));
        }
        // Only in LaTeX can a literal start with a brace.
        let may_be_literal = self.latex.get() || !start.starts_with(['{', '(', '[', '<']);
        let literal = alt((|input| self.loopy_literal(input, slashes), |input| self.literal(input, slashes)));
        let literal = if may_be_literal { opt(literal).parse(start)? } else { (start, None) };
        let (rest, id) = match literal {
            (rest, Some(id)) => self.after_literal(start, rest, id)?,
            _ => match preceded(opt(token::font), token::opening).parse(start) {
                Ok((inside, bracket @ (Bracket::Curly | Bracket::Angle))) => {
                    let opening = token::font(start).map_or(start, |(rest, ())| rest);
                    self.form(opening, inside, bracket, false).map(|(rest, ids)| (rest, ids[0]))?
                }
                Ok((inside, Bracket::Round)) if self.holds_parameters(inside) => {
                    self.lambda_in_parentheses(start, inside, place)?
                }
                Ok((inside, Bracket::Round)) => self.indices(start, self.group(start, inside, Bracket::Round)?)?,
                Ok((inside, Bracket::Square)) => self.indices(start, self.list(start, inside)?)?,
                Err(_) => self.unbracketed(start, place)?,
            },
        };
        let may_be_pattern =
            || start.starts_with('[') || token::word(start).is_ok_and(|(end, _)| end.len() == rest.len());
        let next = self.skip(rest);
        if next.starts_with(['-', '↦', '\\']) && token::maps_to(next).is_ok() && may_be_pattern() {
            return self.lambda(start, rest, vec![id], place);
        }
        self.last_operand.set(self.span(start, rest));
        Ok((rest, id))
    }

    /// Makes `*(n)` or `*omega` of a lone star before a parenthesis or omega.
    #[inline(never)]
    fn after_literal(&self, start: &'s str, rest: &'s str, literal: NodeId) -> Parsed<'s, NodeId> {
        let next = self.latex_gap(rest);
        let inside = token::open(Bracket::Round)(next).ok();
        let is_lone_star =
            || self.glyph(token::star)(start).is_ok_and(|(after_star, ())| after_star.len() == rest.len());
        if !((inside.is_some() || omega::is_next(next)) && is_lone_star()) {
            return Ok((rest, literal));
        }
        let mut program = self.program.borrow_mut();
        program.nodes.pop();
        program.spans.pop();
        drop(program);
        let (rest, size) = match inside {
            Some((inside, bracket)) => self.group(next, inside, bracket)?,
            None => self.omega(next)?,
        };
        self.node(start, rest, Node::Nimber(size))
    }

    #[inline(never)]
    fn unbracketed(&self, start: &'s str, place: Place) -> Parsed<'s, NodeId> {
        if let Ok((rest, ())) = token::plus_minus(start) {
            let (rest, options) = self.prefixed(start, || self.switch_options(rest, place))?;
            return self.node(start, rest, Node::Switch(options.into()));
        }
        if let Ok((rest, sign)) = token::sign(start) {
            let (end, id) = self.prefixed(start, || self.operand(rest, place, true))?;
            if sign == Sign::Plus {
                return Ok((end, id));
            }
            self.note_signed_tiny("-", rest, id);
            return self.node(start, end, Node::Negate(id));
        }
        if let (rest, Some(text)) = opt(|input| self.string(input)).parse(start)? {
            return self.indices(start, self.node(start, rest, Node::String(text))?);
        }
        if start.starts_with(['o', 'ω', '\\'])
            && let (rest, Some(id)) = opt(|input| self.transfinite(input)).parse(start)?
        {
            return Ok((rest, id));
        }
        match token::word(start) {
            Ok((rest, "true")) => self.node(start, rest, Node::Boolean(true)),
            Ok((rest, "false")) => self.node(start, rest, Node::Boolean(false)),
            Ok((rest, "if")) => self.prefixed(start, || self.conditional(start, rest, place)),
            Ok((rest, "let")) => self.prefixed(start, || self.binding(start, rest, place)),
            Ok((rest, name)) if token::is_name(name) => {
                if let (rest, Some(form)) = opt(|rest| self.labelled(start, rest)).parse(rest)? {
                    return Ok((rest, form));
                }
                let (rest, name) = self.leaf(start, rest, || Node::Name(name.into()))?;
                self.indices(start, self.call(start, rest, name)?)
            }
            _ => Err(self.expected_value(start).into()),
        }
    }

    /// The call of `function`, or just its name if no parenthesis follows.
    fn call(&self, start: &'s str, input: &'s str, function: NodeId) -> Parsed<'s, NodeId> {
        let opening = token::skip_spaces(input);
        let Ok((inside, _)) = token::open(Bracket::Round)(opening) else { return Ok((input, function)) };
        let (rest, arguments) = self.bracketed(opening, || {
            if let Ok((rest, _)) = self.spaced(token::close(Bracket::Round))(inside) {
                return Ok((rest, Vec::new()));
            }
            let argument = |input| self.bare(input, Commas::EndForm, Place::Free);
            self.items(argument(inside)?, Bracket::Round, argument)
        })?;
        self.node(start, rest, Node::Call { function, arguments: arguments.into() })
    }

    /// The items after the first, each after a comma, and the closing bracket. A last comma is allowed.
    fn items(
        &self,
        (input, first): (&'s str, NodeId),
        bracket: Bracket,
        item: impl FnMut(&'s str) -> Parsed<'s, NodeId>,
    ) -> Parsed<'s, Vec<NodeId>> {
        let comma = (self.spaced(token::comma), not(self.spaced(token::closing)));
        let (rest, (mut items, _)) = (many0(preceded(comma, item)), opt(self.spaced(token::comma))).parse(input)?;
        items.insert(0, first);
        Ok((self.close(rest, bracket, "`,`")?.0, items))
    }

    #[inline(never)]
    fn list(&self, start: &'s str, inside: &'s str) -> Parsed<'s, NodeId> {
        let (rest, node) = self.bracketed(start, || {
            if let Ok((rest, _)) = self.spaced(token::close(Bracket::Square))(inside) {
                return Ok((rest, Node::List(Box::default())));
            }
            let item = |input| self.expression(input, Level::Or, Place::Free);
            let (rest, element) = item(inside)?;
            if keyword("for")(self.skip(rest)).is_err() {
                return self
                    .items((rest, element), Bracket::Square, item)
                    .map(|(rest, items)| (rest, Node::List(items.into())));
            }
            let (rest, clauses) = many0(self.spaced(|input| self.clause(input))).parse(rest)?;
            let (rest, ()) = self.close(rest, Bracket::Square, "`for`, `if`")?;
            Ok((rest, Node::Comprehension { element, clauses: clauses.into() }))
        })?;
        self.node(start, rest, node)
    }

    fn clause(&self, input: &'s str) -> Parsed<'s, Clause> {
        let expression = |input| self.expression(input, Level::Or, Place::Free);
        let pattern = |input| self.pattern(input);
        let each = (keyword("for"), pattern, |input| self.expect(input, "`in`", token::element_of), expression);
        alt((
            each.map(|((), pattern, (), list)| Clause::For { pattern, list }),
            preceded(keyword("if"), expression).map(Clause::If),
        ))
        .parse(input)
    }

    /// Any indices and slices after the operand at `start`.
    #[inline(never)]
    fn indices(&self, start: &'s str, (mut input, mut list): (&'s str, NodeId)) -> Parsed<'s, NodeId> {
        let mut count = 0;
        while let Ok((inside, _)) = char::<_, super::Fault>('[')(input) {
            count += 1;
            if count > MAX_DEPTH {
                return Err(self.too_deep(input).into());
            }
            let (rest, node) = self.bracketed(input, || self.index(inside, list))?;
            (input, list) = self.node(start, rest, node)?;
        }
        Ok((input, list))
    }

    fn index(&self, input: &'s str, list: NodeId) -> Parsed<'s, Node> {
        let end = |input| {
            let start = self.skip(input);
            let (rest, id) = self.expression(start, Level::Sum, Place::Free)?;
            let span = self.span(start, rest);
            if matches!(self.program.borrow()[id], Node::OrdinalSum(_)) && self.span_of(id) == span {
                let error = Error::syntax(span, "`:` is the ordinal sum, not a slice");
                return Err(error.with_hint("write a slice as `xs[1..3]`, which includes both ends").into());
            }
            Ok((rest, id))
        };
        let (rest, from) = opt(preceded(not(self.spaced(token::dots)), end)).parse(input)?;
        let to = opt(preceded(not(self.spaced(token::closing)), end));
        let (rest, node) = match (from, opt(preceded(self.spaced(token::dots), to)).parse(rest)?) {
            (Some(index), (rest, None)) => (rest, Node::Index { list, index }),
            (from, (rest, to)) => (rest, Node::Slice { list, from, to: to.flatten() }),
        };
        Ok((self.close(rest, Bracket::Square, "")?.0, node))
    }

    #[inline(never)]
    fn conditional(&self, start: &'s str, input: &'s str, place: Place) -> Parsed<'s, NodeId> {
        let (rest, condition) = self.expression(input, Level::Or, Place::Free)?;
        let (rest, ()) = self.expect(rest, "`then`", keyword("then"))?;
        let (rest, then) = self.expression(rest, Level::Or, Place::Free)?;
        let (rest, ()) = self.expect(rest, "`else`", keyword("else"))?;
        let (rest, otherwise) = self.expression(rest, Level::Or, place)?;
        self.node(start, rest, Node::If { condition, then, otherwise })
    }

    /// What follows `let`, or a comma between its bindings.
    #[inline(never)]
    fn binding(&self, start: &'s str, input: &'s str, place: Place) -> Parsed<'s, NodeId> {
        let (rest, pattern) = self.pattern(input)?;
        let (rest, ()) = self.expect(rest, "`=`", token::assignment)?;
        let (rest, value) = self.bare(rest, Commas::EndForm, Place::Binding)?;
        let (rest, body) = match self.spaced(token::comma)(rest) {
            Ok((rest, _)) => self.prefixed(rest, || self.binding(self.skip_to_operand(rest), rest, place))?,
            Err(_) => self.expression(self.expect(rest, "`in`", keyword("in"))?.0, Level::Or, place)?,
        };
        self.node(start, rest, Node::Let { pattern, value, body })
    }

    /// A string. A backslash escapes a quotation mark or itself, and makes `\n` and `\t`; any other stays as it is.
    #[inline(never)]
    pub(super) fn string(&self, input: &'s str) -> Parsed<'s, Arc<str>> {
        let (inside, closers) = token::quote(input)?;
        let Ok((rest, written)) = token::string_body(inside, closers) else {
            let closer = closers.chars().next().unwrap_or('"');
            let error = Error::syntax(self.span(input, inside), "this string is never closed");
            return Err(error.with_hint(format!("end it with `{closer}`")).into());
        };
        let mut text = String::with_capacity(written.len());
        let mut characters = written.chars().peekable();
        while let Some(c) = characters.next() {
            text.push(match c {
                '\\' => match characters.next_if(|&next| "nt\\\"'".contains(next) || closers.contains(next)) {
                    Some('n') => '\n',
                    Some('t') => '\t',
                    escaped => escaped.unwrap_or('\\'),
                },
                '\r' => characters.next_if_eq(&'\n').unwrap_or('\n'),
                _ => c,
            });
        }
        Ok((rest, text.into()))
    }
}
