//! Operators between operands, by precedence climbing. A run of operators of one level becomes one node.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, satisfy};
use nom::combinator::{not, peek, value};

use super::token::{self, Bracket, keyword};
use super::{Parsed, Place, Reader, no_match};
use crate::{Error, Factor, Node, NodeId, Relation, Sign, Span};

/// How tightly an operator binds, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Or,
    And,
    Not,
    Comparison,
    Range,
    Sum,
    Ordinal,
    Product,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Operator {
    Or,
    And,
    Relation(Relation),
    Range,
    Sides,
    Add(Sign),
    PlusMinus,
    Ordinal,
    Multiply(Factor),
}

impl Operator {
    fn level(self) -> Level {
        match self {
            Operator::Or => Level::Or,
            Operator::And => Level::And,
            Operator::Relation(_) => Level::Comparison,
            Operator::Range | Operator::Sides => Level::Range,
            Operator::Add(_) | Operator::PlusMinus => Level::Sum,
            Operator::Ordinal => Level::Ordinal,
            Operator::Multiply(_) => Level::Product,
        }
    }
}

impl<'s> Reader<'s> {
    /// An expression whose operators bind at least as tightly as `level`.
    pub(super) fn expression(&self, input: &'s str, level: Level, place: Place) -> Parsed<'s, NodeId> {
        let start = self.skip_to_operand(input);
        let (mut rest, mut id) = match keyword("not")(start) {
            Ok((rest, ())) if level <= Level::Not => {
                let (rest, operand) = self.prefixed(start, || self.expression(rest, Level::Not, place))?;
                self.node(start, rest, Node::Not(operand))?
            }
            _ => self.operand(start, place, true)?,
        };
        while let Some((_, operator)) = self.operator(rest, place)?.filter(|(_, operator)| operator.level() >= level) {
            (rest, id) = self.run(start, id, rest, operator.level(), place)?;
        }
        Ok((rest, id))
    }

    /// All the operators of one level that follow `first`, with their operands.
    #[inline(never)]
    fn run(&self, start: &'s str, first: NodeId, mut input: &'s str, level: Level, place: Place) -> Parsed<'s, NodeId> {
        let mut links = Vec::new();
        // Where the last sign of multiplication starts and ends, unless a division came after it.
        let mut times = None;
        while let Some((after, operator)) = self.operator(input, place)?.filter(|(_, next)| next.level() == level) {
            let (rest, id) = match operator {
                Operator::Or => self.expression(after, Level::And, place)?,
                Operator::And => self.expression(after, Level::Not, place)?,
                Operator::Relation(_) => self.expression(after, Level::Range, place)?,
                Operator::Range => self.expression(after, Level::Sum, place)?,
                Operator::Sides => {
                    self.note_alignment(self.skip(input), after);
                    self.expression(after, Level::Sum, place)?
                }
                Operator::Add(Sign::Plus) => self.expression(after, Level::Ordinal, place)?,
                Operator::Add(Sign::Minus) => self.subtrahend(input, after, place)?,
                Operator::PlusMinus => self.switch_term(self.skip(input), after, place)?,
                Operator::Ordinal => self.expression(after, Level::Product, place)?,
                Operator::Multiply(factor) => {
                    times = (factor == Factor::Times).then(|| [start, self.skip(input), after]);
                    let operand = self.skip_to_operand(after);
                    self.operand(operand, place, factor == Factor::Times || operand.len() < after.len())?
                }
            };
            links.push((operator, id));
            input = rest;
        }
        if let [(Operator::PlusMinus, _)] = links[..] {
            self.note_plus_negative(start, input);
        }
        let mut star = None;
        if let (Some(times), Some((_, last))) = (times, links.last_mut())
            && let Some([arrow, nimber]) = self.split_last_factor(times, *last)
        {
            (*last, star) = (arrow, Some(nimber));
        }
        let (_, id) = self.node(start, input, self.combine(first, &links, level, self.span(start, input))?)?;
        match star {
            Some(star) => self.node(start, input, Node::Sum([(Sign::Plus, id), (Sign::Plus, star)].into())),
            None => Ok((input, id)),
        }
    }

    /// What follows the minus that runs from `input` to `after`.
    fn subtrahend(&self, input: &'s str, after: &'s str, place: Place) -> Parsed<'s, NodeId> {
        if place == Place::Option {
            self.note_missing_comma(input, after);
        }
        let (rest, id) = self.expression(after, Level::Ordinal, place)?;
        self.note_signed_tiny("- ", after, id);
        Ok((rest, id))
    }

    /// What a binary `±` adds: the switch of the whole term after it, or of a list of options.
    fn switch_term(&self, sign: &'s str, input: &'s str, place: Place) -> Parsed<'s, NodeId> {
        let start = self.skip_to_operand(input);
        let (mut rest, mut options) = self.prefixed(sign, || self.switch_options(start, place))?;
        if let [option] = &mut options[..] {
            while let Some((_, operator)) = self.operator(rest, place)?.filter(|(_, next)| next.level() > Level::Sum) {
                (rest, *option) = self.run(start, *option, rest, operator.level(), place)?;
            }
        }
        self.node(sign, rest, Node::Switch(options.into()))
    }

    #[inline(never)]
    fn combine(&self, first: NodeId, links: &[(Operator, NodeId)], level: Level, span: Span) -> Result<Node, Error> {
        let operands = || std::iter::once(first).chain(links.iter().map(|&(_, id)| id)).collect();
        Ok(match (level, links) {
            (Level::Or, _) => Node::Or(operands()),
            (Level::And | Level::Not, _) => Node::And(operands()),
            (Level::Ordinal, _) => Node::OrdinalSum(operands()),
            (Level::Range, &[(Operator::Sides, off)]) => self.two_sides(first, off),
            (Level::Range, _) if links.iter().any(|&(operator, _)| operator == Operator::Sides) => {
                return Err(Error::syntax(span, "`&` joins just two sides").with_hint("write `(1 & 0) + (2 & 0)`"));
            }
            (Level::Range, &[(_, to)]) => Node::Range { from: first, to },
            (Level::Range, _) => {
                let error = Error::syntax(span, "a range has two ends and no step");
                return Err(error.with_hint("for a step, write `[2 * k for k in 0..5]`"));
            }
            (Level::Comparison, _) => {
                let links = links.iter().filter_map(|&(operator, id)| match operator {
                    Operator::Relation(relation) => Some((relation, id)),
                    _ => None,
                });
                Node::Compare { first, links: links.collect() }
            }
            (Level::Sum, _) => {
                let sign = |operator| if operator == Operator::Add(Sign::Minus) { Sign::Minus } else { Sign::Plus };
                let terms = links.iter().map(|&(operator, id)| (sign(operator), id));
                Node::Sum(std::iter::once((Sign::Plus, first)).chain(terms).collect())
            }
            (Level::Product, _) => {
                let factor =
                    |operator| if operator == Operator::Multiply(Factor::Over) { Factor::Over } else { Factor::Times };
                if let (Node::Literal(_), &[(Operator::Multiply(Factor::Times), second), ..]) =
                    (&self.program.borrow()[first], links)
                {
                    return Err(self.game_times(self.span_of(first), self.span_of(second)));
                }
                let factors = links.iter().map(|&(operator, id)| (factor(operator), id));
                Node::Product(std::iter::once((Factor::Times, first)).chain(factors).collect())
            }
        })
    }

    /// The operator after the operand that ends at `input`, if there is one.
    #[inline(never)]
    fn operator(&self, input: &'s str, place: Place) -> Result<Option<(&'s str, Operator)>, Error> {
        let at = self.skip(input);
        // The commonest cases come first.
        match at.as_bytes() {
            [] | [b',' | b'}' | b')' | b']' | b'\n', ..] => return Ok(None),
            [b'|', ..] if place == Place::Option => return Ok(None),
            [b'+', b' ' | b'0'..=b'9', ..] => return Ok(Some((&at[1..], Operator::Add(Sign::Plus)))),
            _ => {}
        }
        if let Ok((subscript, _)) =
            (token::sign, char('_'), peek(satisfy(|c| c.is_ascii_digit() || c == '{'))).parse(at)
        {
            return Err(self.tiny_or_variable(at, &subscript[self.operand_at(subscript).len()..]));
        }
        let arithmetic = alt((
            value(Operator::PlusMinus, token::plus_minus),
            token::sign.map(Operator::Add),
            value(Operator::Multiply(Factor::Times), alt((token::times, |at| self.times(input, at)))),
            value(Operator::Multiply(Factor::Over), (token::over, not(token::slash))),
            value(Operator::Ordinal, token::colon),
            value(Operator::Range, token::dots),
            value(Operator::Sides, super::loopy::ampersand),
        ));
        let logic = |at| match place {
            Place::Option => no_match(),
            Place::Binding if keyword("in")(at).is_ok() => no_match(),
            _ => alt((
                alt((token::relation, token::membership)).map(Operator::Relation),
                value(Operator::And, keyword("and")),
                value(Operator::Or, keyword("or")),
            ))
            .parse(at),
        };
        Ok(alt((arithmetic, logic)).parse(at).ok())
    }

    /// A `*` with a space on both sides, or the books' dot in `3.↑`. The operand before it ends at `operand_end`.
    fn times(&self, operand_end: &'s str, at: &'s str) -> Parsed<'s, ()> {
        if at.len() < operand_end.len() {
            return value((), (char('*'), peek(satisfy(char::is_whitespace)))).parse(at);
        }
        let after_digit = self.source[..self.offset(at)].ends_with(|c: char| c.is_ascii_digit());
        let (rest, _) = char('.')(at)?;
        let game = alt((
            value((), token::arrow),
            value((), token::caret),
            token::star,
            value((), token::open(Bracket::Curly)),
            value((), token::open(Bracket::Round)),
            |input| match token::word(input)? {
                (rest, word) if after_digit || token::is_value_word(word) => Ok((rest, ())),
                _ => no_match(),
            },
        ));
        peek(game).parse(self.latex_gap(rest))
    }
}
