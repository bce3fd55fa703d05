//! Functions without a name: `x -> x + 1`, `[a, b] -> a` and `(a, b) -> a + b`.

use nom::Parser;
use nom::multi::separated_list1;

use super::operator::Level;
use super::token::{self, Bracket};
use super::{Parsed, Place, Reader};
use crate::{Node, NodeId};

impl<'s> Reader<'s> {
    /// Whether the parenthesis before `inside` holds parameters. It looks no further than the next parenthesis.
    pub(super) fn holds_parameters(&self, inside: &'s str) -> bool {
        let end =
            inside.trim_start_matches(|c: char| token::continues_word(c) || c.is_whitespace() || ",[]".contains(c));
        token::close(Bracket::Round)(end).is_ok_and(|(rest, _)| token::maps_to(token::skip_spaces(rest)).is_ok())
    }

    /// A function whose parameters are in the parenthesis at `start`.
    #[inline(never)]
    pub(super) fn lambda_in_parentheses(&self, start: &'s str, inside: &'s str, place: Place) -> Parsed<'s, NodeId> {
        let (rest, parameters) = self.bracketed(start, || {
            let pattern = |input| self.unchecked_pattern(input);
            let (rest, parameters) = separated_list1(self.spaced(token::comma), pattern).parse(inside)?;
            Ok((self.close(rest, Bracket::Round, "`,`")?.0, parameters))
        })?;
        self.lambda(start, rest, parameters, place)
    }

    /// The arrow and the body of the function whose parameters run from `start` to `input`.
    #[inline(never)]
    pub(super) fn lambda(
        &self,
        start: &'s str,
        input: &'s str,
        parameters: Vec<NodeId>,
        place: Place,
    ) -> Parsed<'s, NodeId> {
        self.check_patterns(&parameters)?;
        let (rest, ()) = self.expect(input, "`->`", token::maps_to)?;
        let (rest, body) = self.prefixed(start, || self.expression(rest, Level::Or, place))?;
        self.node(start, rest, Node::Lambda { parameters: parameters.into(), body })
    }
}
