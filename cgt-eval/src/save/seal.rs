//! Seals on saved values. A value is taken on trust only while the game, its rules and the value are as they were saved.

use cgt_core::{Form, FormView, Style, recurse};
use rustc_hash::FxHashMap;

use super::definition;
use crate::environment::Environment;
use crate::{Error, Result, TEXT_LIMIT, Value, ruleset};

/// The 64-bit FNV-1a hash, which is the same on every machine and in every release.
fn digest<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let bytes = parts.into_iter().flat_map(|part| part.bytes().chain([0xff]));
    let hash =
        bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}

/// For each function that a position has named, the variables that its rules reach and a digest of them.
#[derive(Default)]
pub(super) struct Rules(FxHashMap<String, (Vec<String>, String)>);

impl Rules {
    /// The variables that the text of a position depends on.
    pub fn names_behind(&mut self, call: &str, environment: &mut Environment) -> Vec<String> {
        words(call).flat_map(|word| self.of(word, environment).0.clone()).collect()
    }

    fn of(&mut self, word: &str, environment: &mut Environment) -> &(Vec<String>, String) {
        self.0.entry(word.into()).or_insert_with(|| {
            let mut variables = ruleset::variables_behind(word, environment);
            variables.sort_by(|(a, _), (b, _)| a.cmp(b));
            let text = |(name, value): &(String, Value)| {
                let mut text = format!("{name} = ");
                match value {
                    Value::Function(function) if let Some(definition) = definition(function) => text += &definition,
                    // What is too long to write is sealed by its start.
                    _ => drop(value.write_expression(&mut text, 1 << 24)),
                }
                text
            };
            let texts = Vec::from_iter(variables.iter().map(text));
            (variables.into_iter().map(|(name, _)| name).collect(), digest(texts.iter().map(String::as_str)))
        })
    }
}

/// The words of an expression, outside its strings.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let (mut is_in_string, mut is_escaped) = (false, false);
    let parts = move |c: char| {
        is_in_string ^= c == '"' && !is_escaped;
        is_escaped = is_in_string && c == '\\' && !is_escaped;
        is_in_string || !(c.is_alphanumeric() || "_'′".contains(c))
    };
    text.split(parts).filter(|word| cgt_parse::is_name(word))
}

/// The seal on the value of a form.
pub(super) fn of(form: Form, value: &str, rules: &mut Rules, environment: &mut Environment) -> Result<String> {
    Ok(digest([&*Digests { rules, environment, known: FxHashMap::default() }.of(form)?, value]))
}

struct Digests<'a> {
    rules: &'a mut Rules,
    environment: &'a mut Environment,
    known: FxHashMap<Form, String>,
}

impl Digests<'_> {
    fn of(&mut self, form: Form) -> Result<String> {
        if let Some(known) = self.known.get(&form) {
            return Ok(known.clone());
        }
        let (mark, parts) = match form.view() {
            FormView::Canonical(game) => (game.text(Style::Shared, TEXT_LIMIT)?, Vec::new()),
            FormView::Braces([left, right]) => (format!("|{}", left.len()), [left, right].concat()),
            FormView::Sum(terms) => ("+".into(), terms.to_vec()),
            FormView::Negative(part) => ("-".into(), vec![part]),
            FormView::Multiple(count, part) => (format!("{count} *"), vec![part]),
            FormView::Ordinal(base, branch) => (":".into(), vec![base, branch]),
            FormView::Conjunctive(first, second) => ("conjunctive".into(), vec![first, second]),
            FormView::Selective(first, second) => ("selective".into(), vec![first, second]),
            _ => {
                let call = form.text(Style::Plain, TEXT_LIMIT)?;
                let rules: String = words(&call).map(|word| self.rules.of(word, self.environment).1.clone()).collect();
                (call + &rules, Vec::new())
            }
        };
        let parts = recurse(|| parts.into_iter().map(|part| self.of(part)).collect::<Result<Vec<_>>>())?;
        let own = digest([&*mark].into_iter().chain(parts.iter().map(String::as_str)));
        self.known.insert(form, own.clone());
        Ok(own)
    }
}

/// Gives a form the value that was saved with it, and says whether the seal allowed that.
pub(crate) fn restored(form: Form, value: &str, seal: &str, environment: &mut Environment) -> Result<bool> {
    let is_intact = of(form, value, &mut Rules::default(), environment)? == seal;
    if is_intact {
        cgt_core::internal::assume_value(form, cgt_parse::game(value).map_err(|error| Error::syntax(&error))?);
    }
    Ok(is_intact)
}
