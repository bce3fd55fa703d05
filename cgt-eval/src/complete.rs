//! Finding the name that someone means: completion, and "did you mean".

use cgt_parse::internal::Names;

use crate::code::Code;
use crate::environment::{CONSTANTS, Environment};
use crate::{Error, Value, builtins};

/// The backslash names that complete to symbols.
const SYMBOLS: &[(&str, &str)] = &[
    ("\\ast", "∗"),
    ("\\cdot", "·"),
    ("\\confused", "‖"),
    ("\\Downarrow", "⇓"),
    ("\\downarrow", "↓"),
    ("\\emptyset", "∅"),
    ("\\geq", "≥"),
    ("\\half", "½"),
    ("\\langle", "⟨"),
    ("\\leq", "≤"),
    ("\\miny", "⧿"),
    ("\\neq", "≠"),
    ("\\omega", "ω"),
    ("\\pm", "±"),
    ("\\rangle", "⟩"),
    ("\\star", "∗"),
    ("\\times", "×"),
    ("\\tiny", "⧾"),
    ("\\Uparrow", "⇑"),
    ("\\uparrow", "↑"),
];

/// What other systems call our functions.
const SYNONYMS: &[(&str, &str)] = &[
    ("len", "count"),
    ("length", "count"),
    ("size", "count"),
    ("unique", "distinct"),
    ("set", "distinct"),
    ("sorted", "sort"),
    ("reversed", "reverse"),
    ("combinations", "subsets"),
    ("str", "text"),
    ("ceil", "ceiling"),
    ("power", "pow"),
    ("xor", "nim_sum"),
    ("nimvalue", "grundy"),
    ("value", "canonical"),
    ("simplify", "canonical"),
    ("canonicalform", "canonical"),
    ("outcomeclass", "outcome"),
    ("meanvalue", "mean"),
    ("options", "moves"),
    ("nortonproduct", "norton"),
    ("reducedcanonicalform", "reduced"),
];

/// The variables, functions and constants.
pub(crate) fn names(environment: &Environment) -> impl Iterator<Item = &str> {
    let variables = environment.variables().map(|(name, _)| name).filter(|name| !name.starts_with('_'));
    variables
        .chain(builtins().map(|builtin| builtin.name()))
        .chain(CONSTANTS.map(|(name, _)| name))
        .chain(crate::loopy::NAMES)
        .chain(["omega"])
}

/// Where the last word of the text starts, and what it may be the start of.
pub(crate) fn complete(text: &str, mut names: Vec<String>) -> (usize, Vec<String>) {
    let start = text.trim_end_matches(|character: char| character.is_alphanumeric() || character == '_').len();
    if text[..start].ends_with('\\') {
        let word = &text[start - 1..];
        let symbols = SYMBOLS.iter().filter(|(name, _)| name.starts_with(word));
        return (start - 1, symbols.map(|&(_, symbol)| symbol.into()).collect());
    }
    names.retain(|name| name.starts_with(&text[start..]));
    (start, names)
}

/// The candidate that `name` is most likely a slip for, if any is close.
pub(crate) fn nearest<'a>(name: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST: usize = 64;
    let plain = |name: &str| name.chars().take(LONGEST).filter(|&c| c != '_').collect::<String>().to_lowercase();
    let wanted = plain(name);
    let synonym = SYNONYMS.iter().find(|(other, _)| *other == wanted).map(|&(_, ours)| ours);
    let allowed = wanted.chars().count() / 3;
    let distance = |candidate: &str| match plain(candidate) {
        _ if synonym == Some(candidate) => Some(0),
        longer if wanted.len() >= 4 && longer != wanted && longer.starts_with(&wanted) => Some(allowed),
        other => Some(strsim::osa_distance(&wanted, &other)).filter(|&distance| distance <= allowed),
    };
    let scored = candidates.filter(|&candidate| candidate != name).filter_map(|other| Some((distance(other)?, other)));
    scored.min_by_key(|&(distance, _)| distance).map(|(_, candidate)| candidate)
}

/// The error for a name with no value, which `code` uses.
#[cold]
pub(crate) fn unknown_variable(name: &str, environment: &Environment, code: &Code) -> Error {
    if name == "ans" {
        return Error::input("`ans` is the last result, and there has been none yet");
    }
    let error = Error::input(format!("unknown name `{name}`"));
    let lower = name.to_lowercase();
    if matches!(&*lower, "help" | "true" | "false") {
        return error.with_hint(format!("write `{lower}`"));
    } else if lower == "infinity" {
        return error.with_hint("the game `on` is above every number, and `omega` is the first infinite number");
    }
    match nearest(name, code.local_names.iter().map(|name| &**name).chain(names(environment))) {
        Some(other) => error.with_hint(format!("did you mean `{other}`?")),
        None if name.chars().all(|letter| "BRGLPNTF".contains(letter)) && name != "G" => {
            error.with_hint(format!("a string goes in double quotes: \"{name}\""))
        }
        None => error.with_hint(format!("give it a value first, as in `{name} = {{1|0}}`")),
    }
}

/// The error for a call of a name with no value.
#[cold]
pub(crate) fn unknown_function(name: &str, environment: &Environment) -> Error {
    Error::input(format!("unknown function `{name}`")).with_hint(match environment.function_like(name) {
        _ if name == "save" => "it takes no parentheses: `save \"day.cgt\"`".into(),
        _ if name.eq_ignore_ascii_case("help") => "write `help`".into(),
        Some(other) => format!("did you mean `{other}`?"),
        None if name == "range" => "the integers from 1 to 4 are written `1..4`".into(),
        None if name == "filter" => "write `[x for x in xs if condition]`".into(),
        None => "`help` lists the functions".into(),
    })
}

impl Names for Environment {
    fn is_variable(&self, name: &str) -> bool {
        self.variable(name).is_some()
    }

    fn function_like(&self, word: &str) -> Option<String> {
        let defined = self.variables().filter(|(_, value)| matches!(value, Value::Function(_)));
        let functions: Vec<&str> = defined.map(|(name, _)| name).chain(builtins().map(|row| row.name())).collect();
        if functions.contains(&word) { Some(word) } else { nearest(word, functions.into_iter()) }.map(String::from)
    }
}

/// The hint for a call that failed, if it was meant for the function that goes the other way.
#[cold]
pub(crate) fn opposite_call(function: &str, arguments: &[Value]) -> Option<String> {
    match (function, arguments) {
        ("stalk", [stalk @ Value::String(_)]) => {
            Some(format!("for the value of a stalk, write `hackenbush({})`", stalk.brief()))
        }
        ("hackenbush", [number @ Value::Number(_)]) if number.to_dyadic().is_ok() => {
            let number = number.brief();
            Some(format!(
                "for the stalk of a number, write `stalk({number})`; a stalk or a graph goes in double quotes"
            ))
        }
        _ => None,
    }
}
