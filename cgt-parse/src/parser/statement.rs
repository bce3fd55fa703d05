//! Statements, the lines that hold them, and the patterns that they bind.

use cgt_core::checkpoint;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_till;
use nom::character::complete::char;
use nom::combinator::{opt, value};
use rustc_hash::FxHashSet;

use super::form::Commas;
use super::operator::Level;
use super::token::{self, keyword};
use super::{Parsed, Place, Reader};
use crate::error::excerpt;
use crate::{Error, Node, NodeId, Span, Statement, StatementKind};

impl<'s> Reader<'s> {
    pub(super) fn statements(&self, mut input: &'s str) -> Parsed<'s, ()> {
        while !input.is_empty() {
            (input, ()) = self.line(input)?;
        }
        Ok((input, ()))
    }

    fn line(&self, mut input: &'s str) -> Parsed<'s, ()> {
        self.latex.set(is_latex(input));
        let separator = || alt((value(false, char(';')), value(true, token::line_end)));
        loop {
            checkpoint();
            let start = self.skip(input);
            let mut rest = start;
            if separator().parse(start).is_err() {
                let kind;
                (rest, kind) = self.statement(start)?;
                let statement = Statement { kind, span: self.span(start, rest), ends_line: false };
                self.program.borrow_mut().statements.push(statement);
            }
            let ends_line;
            (input, ends_line) = self.expect(rest, "an operator or the end of the statement", separator())?;
            if ends_line {
                if let Some(last) = self.program.borrow_mut().statements.last_mut() {
                    last.ends_line = true;
                }
                return Ok((input, ()));
            }
        }
    }

    fn statement(&self, input: &'s str) -> Parsed<'s, StatementKind> {
        if let Ok((rest, word)) = token::word(input)
            && !token::is_name(word)
            && token::assignment(self.skip(rest)).is_ok()
            && word != "help"
        {
            return Err(self.not_a_variable(self.span(input, rest)).into());
        }
        if let Ok((rest, ())) = keyword("help")(input) {
            let (rest, topic) = take_till(|c| c == ';' || c == '#' || token::is_line_break(c)).parse(rest)?;
            return Ok((rest, StatementKind::Help(help_topic(topic).map(Into::into))));
        }
        if let Ok((rest, ())) = keyword("load")(input) {
            let string = |input| self.string(input);
            let in_parentheses = (char('('), self.spaced(string), self.spaced(char(')'))).map(|(_, file, _)| file);
            let (rest, file) = self.expect(rest, "a file name in quotes", alt((string, in_parentheses)))?;
            return Ok((rest, StatementKind::Load(file)));
        }
        if let Ok((rest, ())) = keyword("assert")(input) {
            let (rest, condition) = self.expression(rest, Level::Or, Place::Free)?;
            return Ok((rest, StatementKind::Assert(condition)));
        }

        if let Ok((rest, ())) = keyword("save")(input)
            && let (rest, Some(file)) = opt(self.spaced(|input| self.string(input))).parse(rest)?
        {
            return Ok((rest, StatementKind::Save(file)));
        }
        if let Ok((rest, ())) = keyword("ruleset")(input)
            && token::word(self.skip(rest)).is_ok_and(|(_, name)| !token::KEYWORDS.contains(&name))
        {
            return self.ruleset(self.skip(rest));
        }
        self.expression_or_definition(input)
    }

    /// What follows the word `ruleset`.
    fn ruleset(&self, input: &'s str) -> Parsed<'s, StatementKind> {
        if let Ok((rest, word)) = token::word(input)
            && !token::is_name(word)
        {
            return Err(self.not_a_variable(self.span(input, rest)).into());
        }
        let (rest, kind) = self.expression_or_definition(input)?;
        let (name, parameters, body) = match kind {
            StatementKind::Define { name, parameters, body } => (name, Some(parameters), body),
            StatementKind::Assign { pattern, value } => match &self.program.borrow()[value] {
                Node::Lambda { parameters, body } => (pattern, Some(parameters.clone()), *body),
                _ => (pattern, None, value),
            },
            _ => {
                let error = Error::syntax(self.span(input, rest), "expected `=` and the rules after this");
                return Err(error.with_hint("write it as in `ruleset s(n) = {[s(k) for k in 0..n - 1] | }`").into());
            }
        };
        Ok((rest, StatementKind::Ruleset { name, parameters, body }))
    }

    fn expression_or_definition(&self, input: &'s str) -> Parsed<'s, StatementKind> {
        let (rest, target) = self.bare(input, Commas::PartOptions, Place::Free)?;
        let sign = self.skip(rest);
        let (after_sign, Some(())) = opt(token::assignment).parse(sign)? else {
            return Ok((rest, StatementKind::Expression(target)));
        };
        let node = self.program.borrow()[target].clone();
        match &node {
            Node::Call { arguments, .. } => self.check_patterns(arguments),
            Node::Name(_) | Node::List(_) => self.check_patterns(&[target]),
            _ => Err(Error::syntax(self.span(sign, after_sign), "only a name can be given a value")),
        }
        .map_err(|error| match error.hint() {
            Some(_) => error,
            None if after_sign.starts_with('<') => error.with_hint("\"at most\" is `<=`"),
            None => error.with_hint("to compare, write `==`"),
        })?;
        let (rest, value) = self.bare(after_sign, Commas::PartOptions, Place::Free)?;
        let kind = match node {
            Node::Call { function, arguments } => {
                StatementKind::Define { name: function, parameters: arguments, body: value }
            }
            _ => StatementKind::Assign { pattern: target, value },
        };
        Ok((rest, kind))
    }

    /// A name, or a list whose items are yet to be checked.
    pub(super) fn unchecked_pattern(&self, input: &'s str) -> Parsed<'s, NodeId> {
        let start = self.skip_to_operand(input);
        match token::word(start) {
            Ok((rest, name)) if token::is_name(name) => self.leaf(start, rest, || Node::Name(name.into())),
            Ok((rest, _)) => Err(self.not_a_variable(self.span(start, rest)).into()),
            Err(_) if start.starts_with('[') => self.operand(start, Place::Free, true),
            Err(_) => {
                let error = self.expected(start, "a name");
                Err(if start.starts_with('(') { error.with_hint(SEVERAL_NAMES) } else { error }.into())
            }
        }
    }

    pub(super) fn pattern(&self, input: &'s str) -> Parsed<'s, NodeId> {
        let (rest, pattern) = self.unchecked_pattern(input)?;
        self.check_patterns(&[pattern])?;
        if token::comma(self.skip(rest)).is_ok() {
            return Err(Error::syntax(self.next_token(self.skip(rest)), "several names need square brackets")
                .with_hint(SEVERAL_NAMES)
                .into());
        }
        Ok((rest, pattern))
    }

    /// Checks that expressions are patterns, which bind no name twice between them.
    pub(super) fn check_patterns(&self, patterns: &[NodeId]) -> Result<(), Error> {
        let program = self.program.borrow();
        let mut names = FxHashSet::default();
        let mut pending: Vec<NodeId> = patterns.iter().rev().copied().collect();
        while let Some(id) = pending.pop() {
            match &program[id] {
                Node::Name(name) if &**name == "_" || names.insert(name) => {}
                Node::Name(name) => {
                    let error = Error::syntax(program.span(id), format!("`{}` is named twice", excerpt(name)));
                    return Err(error.with_hint("use different names, or `==` to compare"));
                }
                Node::List(items) => pending.extend(items.iter().rev()),
                _ => return Err(self.not_a_variable(program.span(id))),
            }
        }
        Ok(())
    }

    #[cold]
    fn not_a_variable(&self, span: Span) -> Error {
        let text = self.text(span);
        let what = match text {
            _ if token::is_value_word(text) => "a value",
            _ if token::LOOPY_WORDS.contains(&text) => "a word of loopy games",
            _ if token::KEYWORDS.contains(&text) => "a keyword",
            _ => return Error::syntax(span, format!("expected a name, found `{}`", excerpt(text))),
        };
        Error::syntax(span, format!("`{}` is {what}, so it cannot be a variable", excerpt(text))).with_hint(
            if text.starts_with('v') {
                "`v`, `vv` and `v3` are downs; try `w` or `v_1`"
            } else {
                "choose another name"
            },
        )
    }
}

const SEVERAL_NAMES: &str = "write them as in `[g, h]`";

/// The topic in `help cool`, `help(cool)` or `help "cool"`.
fn help_topic(text: &str) -> Option<&str> {
    let unwrapped = ["()", "\"\""].iter().fold(text.trim(), |text, pair| {
        text.strip_prefix(&pair[..1]).and_then(|text| text.strip_suffix(&pair[1..])).unwrap_or(text).trim()
    });
    Some(unwrapped).filter(|topic| !topic.is_empty())
}

/// Whether the line that starts here has a `$` or a backslash outside its strings and its comment.
fn is_latex(mut line: &str) -> bool {
    if !line.trim_start_matches(|c| c != '$' && c != '\\' && !token::is_line_break(c)).starts_with(['$', '\\']) {
        return false;
    }
    let mut in_word = false;
    while let Some(c) = line.chars().next() {
        if c == '$' || c == '\\' {
            return true;
        }
        if c == '#' || token::is_line_break(c) {
            return false;
        }
        in_word = token::continues_word(c) && (in_word || c != '\'');
        line = match token::quote(line) {
            Ok((inside, closers)) if !in_word => token::string_body(inside, closers).map_or("", |(rest, _)| rest),
            _ => &line[c.len_utf8()..],
        };
    }
    false
}
