//! Loopy games: their names, `pass`, labels and `&`.
//!
//! `pass` and the uses of a label are read as names. When the whole source has been read, each nest of forms that holds
//! one becomes a graph.

use std::sync::Arc;

use cgt_core::{checkpoint, recurse};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, satisfy};
use nom::combinator::{map_opt, not, opt, value, verify};
use nom::sequence::{delimited, preceded, terminated};
use rustc_hash::{FxHashMap, FxHashSet};

use super::token::{self, Bracket};
use super::{Parsed, Reader, no_match};
use crate::error::excerpt;
use crate::internal::{LoopyName, LoopyNode, LoopyOption};
use crate::{Error, Literal, Node, NodeId, Program, Sign, Span};

const PASS: &str = "pass";

/// What the reader has met that needs a second look.
#[derive(Default)]
pub(super) struct Loops<'s> {
    /// Whether the source has any of the words, once that has been asked.
    has_words: Option<bool>,
    is_used: bool,
    labels: FxHashMap<NodeId, (&'s str, Span)>,
}

/// The sign between two sides.
pub(super) fn ampersand(input: &str) -> Parsed<'_, ()> {
    let plain = terminated(char('&'), not(char('&')));
    alt((value((), plain), value((), tag(r"\&")), value((), token::grouped(tag(r"\&"))))).parse(input)
}

impl<'s> Reader<'s> {
    /// A loopy literal or `pass`. `slashes` says whether its number may be a fraction with a slash.
    #[inline(never)]
    pub(super) fn loopy_literal(&self, start: &'s str, slashes: bool) -> Parsed<'s, NodeId> {
        let has_words =
            || ["on", "off", "over", "under", "dud", PASS, "ᵒⁿ"].iter().any(|word| self.source.contains(word));
        if !*self.loops.borrow_mut().has_words.get_or_insert_with(has_words) {
            return no_match();
        }
        let named = |rest, name, sign, literal| {
            self.node(start, rest, Node::Loopy(Arc::new(LoopyNode::Named { name, sign, rest: Arc::new(literal) })))
        };
        match self.loopy_word(start) {
            Ok((rest, "on")) => return named(rest, LoopyName::On, Sign::Plus, Literal::default()),
            Ok((rest, "off")) => return named(rest, LoopyName::On, Sign::Minus, Literal::default()),
            Ok((rest, "dud")) => return named(rest, LoopyName::Dud, Sign::Plus, Literal::default()),
            Ok((rest, PASS)) => {
                self.loops.borrow_mut().is_used = true;
                return self.node(start, rest, Node::Name(PASS.into()));
            }
            _ => {}
        }
        // A fault in the number is left for the reader of other literals to report.
        let (after_number, number) = self.signed_number(start, slashes).unwrap_or((start, Default::default()));
        let at = self.joint(start, after_number);
        let over = map_opt(
            |input| self.loopy_word(input),
            |word| match word {
                "over" => Some((LoopyName::Over, Sign::Plus)),
                "under" => Some((LoopyName::Over, Sign::Minus)),
                _ => None,
            },
        );
        let (rest, (name, sign)) = alt((over, |input| self.endless_power(input))).parse(at)?;
        if number.denom().magnitude().count_ones() != 1 {
            let span = self.span(start, after_number);
            let message = format!("{} is not a game: its denominator is not a power of 2", excerpt(self.text(span)));
            return Err(Error::syntax(span, message).into());
        }
        let (rest, nimber) = opt(|rest| self.nimber(start, rest, false)).parse(rest)?;
        named(rest, name, sign, Literal { number, nimber: nimber.unwrap_or_default(), ..Literal::default() })
    }

    /// One of the reserved words, which LaTeX may have put in a group.
    fn loopy_word(&self, input: &'s str) -> Parsed<'s, &'s str> {
        let word = || verify(token::word, |word: &str| token::LOOPY_WORDS.contains(&word));
        if self.latex.get() { alt((word(), token::grouped(word()))).parse(input) } else { word().parse(input) }
    }

    /// `^[on]` or `^<on>`, with any arrow.
    fn endless_power(&self, input: &'s str) -> Parsed<'s, (LoopyName, Sign)> {
        let arrow = map_opt(self.glyph(token::arrow), |ups| {
            [(1, Sign::Plus), (-1, Sign::Minus)].into_iter().find(|(one, _)| *one == ups)
        });
        let (rest, sign) =
            alt((value(Sign::Plus, token::caret), value(Sign::Minus, char('v')), arrow.map(|(_, sign)| sign)))
                .parse(input)?;
        let on = || verify(|input| self.loopy_word(input), |word: &str| word == "on");
        let sum = || {
            value(
                LoopyName::Upon,
                alt((
                    delimited(char('['), on(), char(']')),
                    preceded((token::rightwards, |input| Ok((self.latex_gap(input), ()))), on()),
                )),
            )
        };
        let single = || value(LoopyName::UpOnth, on());
        // After `^` or `v` in plain text, a `^` is one more arrow.
        let may_be_raised = self.latex.get() || !input.starts_with(['^', 'v']);
        let raised = preceded(
            satisfy(|c| c == '_' || c == '^' && may_be_raised),
            alt((sum(), single(), token::grouped(alt((sum(), single()))))),
        );
        let power =
            alt((sum(), delimited(char('<'), single(), char('>')), value(LoopyName::UpOnth, tag("ᵒⁿ")), raised));
        power.map(|name| (name, sign)).parse(rest)
    }

    /// The form that follows the name from `start` to `input` with no space between, if one does.
    pub(super) fn labelled(&self, start: &'s str, input: &'s str) -> Parsed<'s, NodeId> {
        let (inside, bracket) = token::open(Bracket::Curly)(input)?;
        // In LaTeX a bare brace after a name opens a group.
        if self.latex.get() && input.starts_with('{') {
            return no_match();
        }
        let (rest, ids) = self.form(input, inside, bracket, false)?;
        let (span, mut loops) = (self.span(start, input), self.loops.borrow_mut());
        loops.labels.insert(ids[0], (self.text(span), span));
        loops.is_used = true;
        Ok((rest, ids[0]))
    }

    pub(super) fn two_sides(&self, on: NodeId, off: NodeId) -> Node {
        self.loops.borrow_mut().is_used = true;
        Node::Loopy(Arc::new(LoopyNode::Sides { on, off }))
    }

    /// The program, with its graphs found.
    pub(super) fn finish(self) -> Result<Program, Error> {
        let (mut program, loops) = (self.program.into_inner(), self.loops.into_inner());
        if loops.is_used {
            check_sides(&program)?;
            find_graphs(&mut program, &loops.labels)?;
        }
        Ok(program)
    }
}

/// Refuses `a < b & c < d`, which is far more likely to mean `and`.
fn check_sides(program: &Program) -> Result<(), Error> {
    for node in program.nodes() {
        let Node::Compare { links, .. } = node else { continue };
        for &(_, inner) in &links[..links.len() - 1] {
            if matches!(&program[inner], Node::Loopy(node) if matches!(**node, LoopyNode::Sides { .. }))
                && !program.is_in_parentheses(inner)
            {
                let error = Error::syntax(program.span(inner), "`&` joins the two sides of a loopy game");
                return Err(error.with_hint("write `and` between comparisons, or put the game in parentheses"));
            }
        }
    }
    Ok(())
}

type Labels<'s> = FxHashMap<NodeId, (&'s str, Span)>;

fn options(program: &Program, id: NodeId) -> Option<[&[NodeId]; 2]> {
    if let Node::Form { left, right } = &program[id] { Some([left, right]) } else { None }
}

fn find_graphs(program: &mut Program, labels: &Labels) -> Result<(), Error> {
    let ids = (0..program.nodes.len() as u32).map(NodeId);
    let mut is_option = vec![false; program.nodes.len()];
    for &option in ids.clone().filter_map(|id| options(program, id)).flatten().flatten() {
        is_option[option.index()] = true;
    }
    // The form that each `pass` and each use of a label means.
    let mut meanings = FxHashMap::<NodeId, NodeId>::default();
    let mut graphs = Vec::new();
    for root in ids.clone().filter(|&id| !is_option[id.index()] && options(program, id).is_some()) {
        let mut nest = Nest {
            program,
            labels,
            around: FxHashMap::default(),
            all: FxHashMap::default(),
            others: Vec::new(),
            meanings: &mut meanings,
        };
        let before = nest.meanings.len();
        nest.read(root);
        nest.resolve_others()?;
        if meanings.len() > before {
            graphs.push((root, graph(program, root, labels, &meanings)));
        }
    }
    check_uses(program, labels, &meanings)?;
    for (root, nodes) in graphs {
        program.nodes[root.index()] = Node::Loopy(Arc::new(LoopyNode::Graph(nodes)));
    }
    Ok(())
}

/// A form, and the forms that are whole options within it.
struct Nest<'a> {
    program: &'a Program,
    labels: &'a Labels<'a>,
    /// The forms with each label that hold the one being read, innermost last.
    around: FxHashMap<&'a str, Vec<NodeId>>,
    all: FxHashMap<&'a str, Vec<NodeId>>,
    /// The options that are names, but not of a form that holds them.
    others: Vec<(NodeId, &'a str)>,
    meanings: &'a mut FxHashMap<NodeId, NodeId>,
}

impl Nest<'_> {
    fn read(&mut self, form: NodeId) {
        let label = self.labels.get(&form).map(|&(label, _)| label);
        if let Some(label) = label {
            self.around.entry(label).or_default().push(form);
            self.all.entry(label).or_default().push(form);
        }
        for &option in options(self.program, form).into_iter().flatten().flatten() {
            match &self.program[option] {
                Node::Name(name) if &**name == PASS => _ = self.meanings.insert(option, form),
                Node::Name(name) => match self.around.get(&**name).and_then(|forms| forms.last()) {
                    Some(&holder) => _ = self.meanings.insert(option, holder),
                    None => self.others.push((option, name)),
                },
                Node::Form { .. } => recurse(|| self.read(option)),
                _ => {}
            }
        }
        if let Some(label) = label {
            self.around.entry(label).or_default().pop();
        }
    }

    /// Outside its own form, a label may be used if no other form in the nest has it.
    fn resolve_others(&mut self) -> Result<(), Error> {
        for &(option, name) in &self.others {
            match self.all.get(name).map(Vec::as_slice) {
                Some(&[only]) => _ = self.meanings.insert(option, only),
                Some(_) => {
                    return Err(Error::syntax(
                        self.program.span(option),
                        format!("several forms here have the label `{}`", excerpt(name)),
                    ));
                }
                None => {}
            }
        }
        Ok(())
    }
}

/// The nodes are the root, the labelled forms, and the forms on the way to those or to a `pass` or a use of a label.
fn graph(
    program: &Program,
    root: NodeId,
    labels: &Labels,
    meanings: &FxHashMap<NodeId, NodeId>,
) -> Vec<[Vec<LoopyOption>; 2]> {
    let within = |form: NodeId| options(program, form).into_iter().flatten().flatten().copied();
    let mut forms = vec![root];
    for index in 0.. {
        checkpoint();
        let Some(&form) = forms.get(index) else { break };
        forms.extend(within(form).filter(|&option| options(program, option).is_some()));
    }
    let mut needed = FxHashSet::default();
    for &form in forms.iter().rev() {
        if labels.contains_key(&form)
            || within(form).any(|option| meanings.contains_key(&option) || needed.contains(&option))
        {
            needed.insert(form);
        }
    }
    forms.retain(|form| needed.contains(form));
    let numbers: FxHashMap<NodeId, usize> = forms.iter().copied().zip(0..).collect();
    let option = |id: &NodeId| {
        numbers
            .get(meanings.get(id).unwrap_or(id))
            .map_or(LoopyOption::Expression(*id), |&node| LoopyOption::Node(node))
    };
    forms
        .iter()
        .filter_map(|&form| options(program, form))
        .map(|sides| sides.map(|side| side.iter().map(option).collect()))
        .collect()
}

/// Refuses a `pass` or a label that is not a whole option, and a label that is never used.
fn check_uses(program: &Program, labels: &Labels, meanings: &FxHashMap<NodeId, NodeId>) -> Result<(), Error> {
    // For each label, the spans of its forms in order, with those that nest joined.
    let mut scopes = FxHashMap::<&str, Vec<Span>>::default();
    let mut in_order: Vec<_> = labels.iter().map(|(&form, &(label, at))| (at.start, form, label, at)).collect();
    in_order.sort_unstable_by_key(|&(start, ..)| start);
    for &(_, form, label, _) in &in_order {
        let (spans, span) = (scopes.entry(label).or_default(), program.span(form));
        if spans.last().is_none_or(|last| last.end < span.end) {
            spans.push(span);
        }
    }
    for (id, node) in (0..).map(NodeId).zip(program.nodes()).filter(|(id, _)| !meanings.contains_key(id)) {
        let (Node::Name(name), at) = (node, program.span(id)) else { continue };
        let is_inside = |spans: &Vec<Span>| {
            spans.get(spans.partition_point(|span| span.end < at.end)).is_some_and(|span| span.start < at.start)
        };
        if &**name == PASS {
            return Err(Error::syntax(at, "`pass` must be a whole option")
                .with_hint("it means the form that holds it, as in `{0|pass}`"));
        } else if scopes.get(&**name).is_some_and(is_inside) {
            let error = Error::syntax(at, format!("the label `{}` must be a whole option", excerpt(name)));
            return Err(error.with_hint("only braces may stand between it and its form, as in `a{0|{a|*}}`"));
        }
    }
    let used: FxHashSet<&NodeId> = meanings
        .iter()
        .filter(|&(&id, _)| !matches!(&program[id], Node::Name(name) if &**name == PASS))
        .map(|(_, form)| form)
        .collect();
    match in_order.into_iter().find(|(_, form, ..)| !used.contains(form)) {
        Some((_, _, label, at)) => {
            let label = excerpt(label);
            let hint = format!("a product is written `{label} * {{...}}`, and a call `{label}({{...}})`");
            Err(Error::syntax(at, format!("`{label}` labels this form, but is not an option in it")).with_hint(hint))
        }
        None => Ok(()),
    }
}
