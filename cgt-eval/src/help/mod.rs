//! What `help` shows, made from the table of built-ins and the topics below.

mod lists;

use cgt_core::Style;

use crate::builtins::{GROUPS, Group, find, library_source};
use crate::complete::nearest;
use crate::environment::Environment;
use crate::value::Callee;
use crate::{Builtin, Error, Function, Object, Result, Value, builtins};

const WIDTH: usize = 80;

const OVERVIEW: &str = "\
Type a game to see its value.

  {1|-1} + *              forms, sums, numbers, stars and ups   help notation
  ^ > 0                   comparisons                           help operators
  g = {2|1}               variables; `ans` is the last result   help variables
  [k * ^ for k in 1..4]   lists                                 help for
  f(n) = {n|-n}           functions                             help functions
  ruleset s(n) = ...      a game of your own                    help ruleset
  assert g != 0           scripts                               help assert, help load";

/// A part of the language that is not a function: the words that ask for it, what it is, and an example.
pub(crate) struct Topic {
    words: &'static [&'static str],
    text: &'static str,
    pub example: (&'static str, &'static str),
}

pub(crate) const TOPICS: &[Topic] = &[
    Topic {
        words: &["notation", "{", "|", "*", "^", "v", "±", "+-", "star", "up", "down"],
        text: "A form is `{a,b|c}` or `<a,b|c>`, with Left's options before the bar. The longest run of bars splits \
               first, as in `{3||2|1}`. Numbers are `-3/4` or `0.75`, nimbers `*` and `*2`, ups `^`, `^^` and `^3`, \
               downs `v`, and switches `+-1`. A number, ups and a star run together mean their sum: `1/2^*`. Unicode \
               and LaTeX can be pasted as they are.",
        example: ("{0,*|*} + +-1", "{1^|-1^}"),
    },
    Topic {
        words: &["operators", "+", "-", "/", "==", "!=", "<", "<=", ">", ">=", "<>", "<|", "|>", "and", "or", "not"],
        text: "From the tightest: the sign; `*` with a space on both sides, and `/`; the ordinal sum `:`; `+`, `-` and \
               `+-`; the range `..`; comparisons and `in`; `not`; `and`; `or`. The comparisons are `==`, `!=`, `<`, \
               `<=`, `>`, `>=`, `<>` (confused with), `<|` (less or confused) and `|>`, and they chain.",
        example: ("0 < 3 * ^ < 1/2 and * <> 0", "true"),
    },
    Topic {
        words: &[":", "ordinal"],
        text: "In the ordinal sum `G:H` a move in the base `G` wipes out `H`. It depends on how the base is written.",
        example: ("[{|}:1, {-1|1}:1, {*|*}:1]", "[1, 1/2, ^]"),
    },
    Topic {
        words: &["variables", "=", ":=", "ans", ";"],
        text: "`g = {1|0}` names a value, and `[a, b] = [1, *]` takes a list apart. `ans` is the last result. A `;` \
               parts statements, and a line shows its last.",
        example: ("g = {1|0}; g + g; ans + 1", "2"),
    },
    Topic {
        words: &["for", "in", "..", "[", "comprehension", "range", "slice"],
        text: "`[a, b]` is a list, and `1..4` the integers with both ends. `xs[0]` is the first item, `xs[1..2]` and \
               `xs[1..]` are slices, and `x in xs` tests for a member. `[f(x) for x in xs if p(x)]` may have several \
               `for` and `if` clauses. A list inside braces gives options.",
        example: ("[a + b for [a, b] in pairs([*, ^]) if a != b]", "[^*]"),
    },
    Topic {
        words: &["functions", "->", "if", "then", "else", "true", "false"],
        text: "`f(n) = ...` defines a function, which may call itself and remembers its results. `if p then a else b` \
               chooses. A function can be passed by its name, as in `sort_by(xs, birthday)`, or written in \
               place, as `x -> x + 1` or `(a, b) -> a + b`. A line that ends in an operator, `then` or `else` goes on.",
        example: ("heap(n) = if n < 2 then 0 else {heap(n - 1) | heap(n - 2)}; heap(3)", "v"),
    },
    Topic {
        words: &["ruleset"],
        text: "`ruleset s(n) = {lefts | rights}` makes each call a position, which is written as the call and is not \
               worked out until it is needed. The body may also be `impartial(options)`, a sum of calls, another call \
               or its negative, or a game. A position on a board, a strip or a graph is drawn as one. \
               `ruleset name = patterns(...)` names rules that are given by patterns.",
        example: ("ruleset s(n) = {[s(n - k) for k in [1, 3] if k <= n] | }; moves(s(4), left)", "[s(3), s(1)]"),
    },
    Topic {
        words: &["let"],
        text: "`let a = 1, [b, c] = xs in ...` names values inside one expression.",
        example: ("let g = {1|0} in g + g", "1"),
    },
    Topic {
        words: &["assert"],
        text: "`assert condition` shows nothing if the condition holds. If not, it fails and shows both sides.",
        example: ("assert ^ + ^ == {0|^*}; \"so far so good\"", "so far so good"),
    },
    Topic {
        words: &["load"],
        text: "`load \"file.cgt\"` runs a script and keeps its variables and functions. Only what it prints is shown. \
               In a script the name is relative to the script's folder.",
        example: ("load \"switches.cgt\"; switch(2)", "{2|-2}"),
    },
    Topic {
        words: &["save"],
        text: "`save \"day.cgt\"` writes a script that restores every definition and variable, with the values that \
               have been solved. `load \"day.cgt\"` runs it. The word is not reserved.",
        example: ("save = 1; save + 1", "2"),
    },
    Topic {
        words: &["left", "right"],
        text: "The two players, for the functions that ask whose move it is.",
        example: ("[left, right]", "[left, right]"),
    },
    Topic {
        words: &["help"],
        text: "`help` lists the groups of functions, and `help index` every function. `help NAME` explains a function, a \
               group or a part of the language. Any other words are searched for, as are those after `help find`. \
               `help source NAME` shows a function that is written in the language.",
        example: ("help mod; mod(7, 4)", "3"),
    },
];

/// What `help` shows, or `help TOPIC` for a function, a group of functions or a part of the language.
///
/// # Errors
///
/// If there is no such topic.
pub fn help(topic: Option<&str>) -> Result<String> {
    let Some(word) = topic else { return Ok(format!("{OVERVIEW}\n\n{}", lists::groups())) };
    match word.split_once(char::is_whitespace).map(|(first, rest)| (first, rest.trim_start())) {
        Some(("find", words)) => return lists::search(words).ok_or_else(|| no_help(words)),
        Some(("source", name)) => return source(name),
        None if word == "index" => return Ok(lists::index()),
        _ => {}
    }
    if let Some(builtin) = find(word) {
        let source = library_source(word).map(|_| format!("`help source {word}` shows how it is written."));
        let paragraphs = [Some(about_builtin(builtin)), lists::related(builtin), source];
        return Ok(Vec::from_iter(paragraphs.into_iter().flatten()).join("\n\n"));
    }
    if let Some(topic) = TOPICS.iter().find(|topic| topic.words.contains(&word)) {
        return Ok(format!("{}\n\n{}", wrapped(topic.text, "", ""), example(topic.example)));
    }
    if let Some(group) = GROUPS.iter().find(|group| is_called(group, word)) {
        return Ok(about_group(group));
    }
    Err(no_help(word))
}

fn source(name: &str) -> Result<String> {
    match (library_source(name), find(name)) {
        (Some(text), _) => Ok(text.trim_end().into()),
        (None, Some(_)) => Err(Error::input(format!("`{name}` is written in Rust, so it has no source to show"))),
        (None, None) => Err(no_help(name)),
    }
}

fn no_help(word: &str) -> Error {
    let topics = TOPICS.iter().flat_map(|topic| topic.words).copied();
    let known = builtins().map(Builtin::name).chain(topics);
    Error::input(format!("there is no help for `{word}`")).with_hint(match nearest(word, known) {
        Some(other) => format!("did you mean `help {other}`?"),
        None => "`help` lists the topics".into(),
    })
}

/// As [`help`], but it also knows the user's own functions and variables, and searches for any other word.
pub(crate) fn in_session(topic: Option<&str>, environment: &Environment) -> Result<Value> {
    let text = match (help(topic), topic.and_then(|name| Some((name, environment.variable(name)?)))) {
        (_, Some((_, Value::Function(Function(Callee::Defined(code)))))) => {
            code.line.untrimmed()[code.span.range()].into()
        }
        (Err(_), Some((name, value))) => format!("`{name}` is a variable that holds {}", value.described()),
        (text, _) => text.or_else(|error| topic.and_then(lists::search).ok_or(error))?,
    };
    Ok(Value::object(Help(text)))
}

struct Help(String);

impl Object for Help {
    fn type_name(&self) -> &'static str {
        "help"
    }

    fn text(&self, _: Style, _: usize) -> Result<String> {
        Ok(self.0.clone())
    }
}

/// A group answers to its name, or to the first words of that.
fn is_called(group: &Group, words: &str) -> bool {
    format!("{} ", lists::folded(group.name)).starts_with(&format!("{} ", lists::folded(words)))
}

fn about_builtin(builtin: &Builtin) -> String {
    format!("{}\n{}\n\n{}", builtin.signature(), wrapped(builtin.help(), "  ", "  "), example(builtin.example()))
}

fn about_group(group: &Group) -> String {
    let about = (!group.about.is_empty()).then(|| wrapped(group.about, "", ""));
    about.into_iter().chain(group.functions().map(about_builtin)).collect::<Vec<_>>().join("\n\n")
}

fn example((input, output): (&str, &str)) -> String {
    format!("  > {input}\n  {}", output.replace('\n', "\n  "))
}

/// The text in lines of at most [`WIDTH`] characters, the first and the others each with their own start.
fn wrapped(text: &str, first: &str, others: &str) -> String {
    let mut lines = vec![first.to_owned()];
    let mut is_fresh = true;
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if is_fresh => line.push_str(word),
            Some(line) if line.chars().count() + 1 + word.chars().count() <= WIDTH => line.extend([" ", word]),
            _ => lines.push(format!("{others}{word}")),
        }
        is_fresh = false;
    }
    lines.join("\n")
}
