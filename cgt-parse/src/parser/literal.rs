//! Literals: a number, ups, a star and a tiny, run together in that order, as in `73/16v9*8` or `1Miny(2)`.

use std::sync::Arc;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while1};
use nom::character::complete::{char, digit0, i64 as small_integer, one_of, satisfy};
use nom::combinator::{eof, map_opt, not, opt, peek, recognize, rest as remainder, value, verify};
use nom::multi::{fold_many0, many1_count};
use nom::sequence::{delimited, preceded, terminated};
use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::{One, ToPrimitive};

use super::number::{SUBSCRIPTS, SUPERSCRIPTS};
use super::token::{self, Bracket, keyword, skip_spaces};
use super::{Parsed, Place, Reader, no_match};
use crate::error::excerpt;
use crate::{Error, ErrorKind, Literal, Node, NodeId, Power, Sign};

/// The part of a literal that is made of ups.
enum Ups {
    Multiple(BigInt),
    Power(Sign, Power),
}

impl<'s> Reader<'s> {
    /// A literal. `slashes` says whether its number may be a fraction with a slash.
    #[inline(never)]
    pub(super) fn literal(&self, input: &'s str, slashes: bool) -> Parsed<'s, NodeId> {
        self.check_thousands(input)?;
        if slashes && let Ok((rest, node)) = self.familiar(input) {
            return self.node(input, rest, node);
        }
        let (after_number, number) = opt(|input| self.signed_number(input, slashes)).parse(input)?;
        let (after_ups, ups) = if number.is_some() && self.raised_star(after_number).is_ok() {
            (after_number, None)
        } else {
            if number.is_some() {
                self.check_no_superscript(input, after_number)?;
            }
            let capitals = (|rest| self.capital_up(rest, number.is_some())).map(|ups| Ups::Multiple(ups.into()));
            opt(alt((|rest| self.ups(self.joint(input, rest)), capitals))).parse(after_number)?
        };
        let may_be_product = number.is_some() && ups.is_none();
        let (rest, nimber) = opt(|rest| self.nimber(input, rest, may_be_product)).parse(after_ups)?;
        let is_noted = self.note_literal([input, after_number, after_ups, rest]);
        let alone = rest.len() == input.len();
        let (rest, tiny) = opt(|rest| self.tiny(self.joint(input, rest), alone)).parse(rest)?;

        if rest.len() == input.len() {
            return no_match();
        }
        let number = number.unwrap_or_default();
        if rest.len() == after_number.len() {
            return self.number_node(input, rest, number);
        }
        if number.denom().magnitude().count_ones() != 1 {
            let span = self.span(input, after_number);
            let message = format!("{} is not a game: its denominator is not a power of 2", excerpt(self.text(span)));
            return Err(Error::syntax(span, message).with_hint("a product has spaces, as in `1/3 * 2`").into());
        }
        let mut literal = Literal { number, nimber: nimber.unwrap_or_default(), tiny, ..Literal::default() };
        match ups {
            Some(Ups::Multiple(count)) => literal.ups = count,
            Some(Ups::Power(sign, power)) => literal.power = Some((sign, power)),
            None => {}
        }
        // A doubtful spelling is read afresh each time, so that each place has its note.
        if tiny.is_some() || is_noted {
            return self.node(input, rest, Node::Literal(Arc::new(literal)));
        }
        self.leaf(input, rest, || Node::Literal(Arc::new(literal)))
    }

    /// A small integer, or an ASCII literal that has been read before, where nothing after it could belong to it.
    /// Large inputs consist of little else.
    fn familiar(&self, input: &'s str) -> Parsed<'s, Node> {
        let ends = |rest: &str| {
            matches!(
                rest.as_bytes(),
                [b',' | b'|' | b'}' | b')' | b']' | b'\n', ..]
                    | [b' ', b'+' | b'-', b' ', ..]
                    | [b'+', b'0'..=b'9' | b'*' | b'^' | b'{', ..]
            )
        };
        let spelling = recognize((opt(char('-')), take_while1(|c| matches!(c, '0'..='9' | '/' | '^' | 'v' | '*'))));
        let spelling = verify(spelling, |spelling: &str| self.is_shareable(spelling));
        let known = map_opt(spelling, |spelling| self.leaves.borrow().get(spelling).cloned());
        let end = || verify(peek(remainder), ends);
        alt((terminated(small_integer.map(Node::Integer), end()), terminated(known, end()))).parse(input)
    }

    pub(super) fn number_node(&self, start: &'s str, rest: &'s str, number: BigRational) -> Parsed<'s, NodeId> {
        match number.numer().to_i64().filter(|_| number.is_integer()) {
            Some(integer) => self.node(start, rest, Node::Integer(integer)),
            None => self.leaf(start, rest, || Node::Number(Arc::new(number))),
        }
    }

    /// A prefix minus belongs to the number alone: `-1^` is -1 + ^.
    pub(super) fn signed_number(&self, input: &'s str, slashes: bool) -> Parsed<'s, BigRational> {
        let number = |input| self.number(input, slashes);
        alt((preceded(token::minus, self.spaced(number)).map(|number| -number), number)).parse(input)
    }

    /// Skips spaces where they mean nothing.
    pub(super) fn latex_gap(&self, input: &'s str) -> &'s str {
        if self.latex.get() { skip_spaces(input) } else { input }
    }

    /// Where the next part of the literal at `start` may begin. Text copied from a PDF has spaces before its symbols.
    pub(super) fn joint(&self, start: &'s str, rest: &'s str) -> &'s str {
        let next = skip_spaces(rest);
        let loose = self.latex.get() || next.starts_with(|c: char| !c.is_ascii());
        if loose && rest.len() < start.len() { next } else { rest }
    }

    /// `symbol`, which LaTeX may have put in a group.
    pub(super) fn glyph<T>(&self, symbol: fn(&'s str) -> Parsed<'s, T>) -> impl Fn(&'s str) -> Parsed<'s, T> {
        move |input| if self.latex.get() { alt((symbol, token::grouped(symbol))).parse(input) } else { symbol(input) }
    }

    fn ups(&self, input: &'s str) -> Parsed<'s, Ups> {
        let word = |text| terminated(tag(text), alt((peek(keyword("star")), not(satisfy(token::continues_word)))));
        let mut words = alt((value(1, word("up")), value(-1, word("down"))));
        if let Ok((rest, count)) = words.parse(input) {
            return Ok((rest, Ups::Multiple(count.into())));
        }

        // `v3` and `vTiny(2)` are downs, but `value` and `v_1` are names.
        let end_of_word = alt((not(satisfy(token::continues_word)), value((), tiny_word)));
        let downs = terminated(take_while1(|c| c == 'v'), peek((digit0, end_of_word)));
        let ascii =
            alt((many1_count(token::caret).map(|count| count as i64), downs.map(|run: &str| -(run.len() as i64))));
        let (rest, (count, is_arrow)) =
            alt((ascii.map(|count| (count, false)), (|input| self.arrows(input)).map(|count| (count, true))))
                .parse(input)?;

        let sign = if count > 0 { Sign::Plus } else { Sign::Minus };
        let power = (|rest| self.power(rest, sign, is_arrow)).map(|power| Ups::Power(sign, power));
        let multiple = |rest| self.natural(if is_arrow { self.latex_gap(rest) } else { rest });
        let multiple = multiple.map(|times| Ups::Multiple(BigInt::from(times) * count));
        match opt(alt((power, multiple))).parse(rest)? {
            (rest, None) => Ok((rest, Ups::Multiple(count.into()))),
            (rest, Some(ups)) if count.abs() == 1 => Ok((rest, ups)),
            (rest, Some(_)) => {
                let error = Error::syntax(self.span(input, rest), "only a single up or down takes a count or a power");
                Err(error
                    .with_hint("write `^3` for three ups, `^<2>` for up-second, or `2 * ^<2>` for two of those")
                    .into())
            }
        }
    }

    /// A run of arrows in one direction, as its number of ups.
    fn arrows(&self, input: &'s str) -> Parsed<'s, i64> {
        let (rest, first) = self.glyph(token::arrow)(input)?;
        let next = verify(|rest| self.glyph(token::arrow)(self.joint(input, rest)), |next: &i64| next * first > 0);
        fold_many0(next, || first, |sum, next| sum + next).parse(rest)
    }

    /// What makes an up a power: `<2>`, `[2]` or `²`; after an arrow also `^2`, `^{[2]}` or `^{\to 2}`, and the same
    /// lowered for a down.
    fn power(&self, input: &'s str, sign: Sign, is_arrow: bool) -> Parsed<'s, Power> {
        let single = |n| (n, Power::Single as fn(u64) -> Power);
        let natural = |input| self.natural(input);
        let up_to = || preceded(token::rightwards, |input| self.natural(self.latex_gap(input)));
        let sum =
            || alt((delimited(char('['), natural, char(']')), up_to())).map(|n| (n, Power::Sum as fn(u64) -> Power));
        let lowered = is_arrow && sign == Sign::Minus;
        let script = |input| {
            let mark = satisfy(|c| (c == '^' && is_arrow) || (c == '_' && lowered));
            let exponent = alt(((|input| self.braced_natural(input)).map(single), sum(), token::grouped(sum())));
            preceded(mark, exponent).parse(self.latex_gap(input))
        };
        let (rest, (exponent, power)) = alt((
            delimited(char('<'), natural, char('>')).map(single),
            sum(),
            (|input| self.script(input, &SUPERSCRIPTS)).map(single),
            verify(|input| self.script(input, &SUBSCRIPTS), |_: &BigUint| lowered).map(single),
            script,
        ))
        .parse(input)?;
        let span = self.span(input, rest);
        match exponent.to_u64() {
            Some(0) => Err(Error::syntax(span, "the powers of up start at 1").into()),
            Some(exponent) => Ok((rest, power(exponent))),
            None => Err(Error::new(ErrorKind::Limit, span, "this power of up is past the limit of 64 bits").into()),
        }
    }

    /// The star of the literal at `start`, as the size of its nimber.
    pub(super) fn nimber(&self, start: &'s str, input: &'s str, may_be_product: bool) -> Parsed<'s, BigUint> {
        if input.len() < start.len()
            && let Ok(raised) = self.raised_star(input)
        {
            return Ok(raised);
        }
        let at = self.joint(start, input);
        let (rest, ()) = self.glyph(token::star)(at)?;
        let is_command = at.starts_with(['\\', '{']);
        let next = skip_spaces(rest);
        let between_spaces = at.len() < input.len() && next.len() < rest.len();
        if between_spaces && may_be_product && !is_command && !self.ends_operand(next) {
            return no_match();
        }
        let digits = if self.latex.get() || at.starts_with(|c: char| !c.is_ascii()) { next } else { rest };
        let (rest, size) = opt(alt((
            |_| self.natural(digits),
            |input| self.script(input, &SUBSCRIPTS),
            preceded(char('_'), |input| self.braced_natural(input)),
            |input| if self.latex.get() { self.braced_natural(input) } else { no_match() },
        )))
        .parse(rest)?;
        Ok((rest, size.unwrap_or_else(BigUint::one)))
    }

    /// Whether what comes next can only follow an operand, and not start one.
    fn ends_operand(&self, input: &'s str) -> bool {
        let spaced_sign = (alt((token::plus_minus, value((), token::sign))), satisfy(char::is_whitespace));
        alt((
            value((), alt((eof, tag(";"), tag("#"), tag("=")))),
            token::line_end,
            value((), token::closing),
            value((), token::comma),
            value((), token::bar),
            value((), spaced_sign),
            value((), (not(token::opening), token::relation)),
        ))
        .parse(input)
        .is_ok()
    }

    /// A tiny or a miny. When it is `alone`, `tiny(G)` is left to be a call.
    fn tiny(&self, input: &'s str, alone: bool) -> Parsed<'s, (Sign, NodeId)> {
        if let Ok((rest, sign)) = self.hyphenated_tiny(input) {
            return self.subscript(rest, sign);
        }
        if let Ok((rest, sign)) = tiny_word(input) {
            return if alone && input.starts_with(['t', 'm']) { no_match() } else { self.subscript(rest, sign) };
        }
        if let Ok((rest, sign)) = terminated(self.glyph(token::tiny), opt(char('_'))).parse(input) {
            return self.subscript(skip_spaces(rest), sign);
        }
        let (rest, sign) = self.glyph(token::sign)(input)?;
        if rest.starts_with(SUBSCRIPTS) {
            return self.subscript(rest, sign);
        }
        let (subscript, _) = char('_')(rest)?;
        match token::word(rest) {
            Ok((end, name)) if name != "_" && self.leaves.borrow().contains_key(name) => {
                Err(self.tiny_or_variable(input, end).into())
            }
            _ => self.subscript(self.latex_gap(subscript), sign),
        }
    }

    fn subscript(&self, input: &'s str, sign: Sign) -> Parsed<'s, (Sign, NodeId)> {
        let number = |input| {
            let lowered = (|input| self.script(input, &SUBSCRIPTS)).map(|n| BigInt::from(n).into());
            let (rest, number) = alt((lowered, |input| self.number(input, true))).parse(input)?;
            self.number_node(input, rest, number)
        };
        let (rest, subscript) = match token::opening(input) {
            Ok((inside, bracket @ (Bracket::Round | Bracket::Curly))) => self.group(input, inside, bracket)?,
            _ => {
                alt((number, |input| self.prefixed(input, || self.operand(input, Place::Option, true)))).parse(input)?
            }
        };
        Ok((rest, (sign, subscript)))
    }
}

/// `Tiny` or `Miny` in either case, before a parenthesis.
fn tiny_word(input: &str) -> Parsed<'_, Sign> {
    let (rest, sign) =
        alt((value(Sign::Plus, (one_of("Tt"), tag("iny"))), value(Sign::Minus, (one_of("Mm"), tag("iny")))))
            .parse(input)?;
    value(sign, peek(token::open(Bracket::Round))).parse(skip_spaces(rest))
}
