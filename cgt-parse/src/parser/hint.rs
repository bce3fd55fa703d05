//! Hints for what follows an operand without being an operator. What a hint says to write works as it stands.

use super::Reader;
use super::number::SUPERSCRIPTS;
use super::slip::CONDITIONAL;
use super::token::{self, Bracket, skip_spaces};
use crate::error::excerpt;
use crate::{Error, Span};

/// Whether an operand may be a number, as far as its spelling shows.
fn may_be_number(operand: &str) -> bool {
    let is_numeral = |c: char| c.is_numeric() || " ./".contains(c) || token::minus(c.encode_utf8(&mut [0; 4])).is_ok();
    match token::word(operand) {
        Ok((_, word)) => !token::is_value_word(word),
        Err(_) => operand.starts_with('(') || operand.contains("frac") || operand.chars().all(is_numeral),
    }
}

/// `left * right`, the other way round if only `right` may be a number, and nothing if neither may.
fn product(left: &str, right: &str) -> Option<String> {
    let [first, second] = if may_be_number(left) { [left, right] } else { [right, left] };
    may_be_number(first).then(|| format!("`{} * {}` to multiply", excerpt(first), excerpt(second)))
}

/// `write A, or B, or C`.
fn choices<const N: usize>(spellings: [Option<String>; N]) -> String {
    format!("write {}", spellings.into_iter().flatten().collect::<Vec<_>>().join(", or "))
}

/// What was in a group or a script, fit to stand as one argument.
pub(super) fn argument(text: &str) -> String {
    let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    let bare = inside('(', ')').or(inside('{', '}')).unwrap_or(text);
    if bare.contains([',', '|']) && !bare.starts_with(['{', '\\']) {
        format!("{{{}}}", excerpt(bare))
    } else {
        excerpt(bare)
    }
}

/// `AtomicWeight` as `atomic_weight`.
fn snake_case(word: &str) -> String {
    let mut snake = String::new();
    for (c, previous) in word.chars().zip(['_'].into_iter().chain(word.chars())) {
        snake.extend((c.is_uppercase() && previous.is_lowercase()).then_some('_'));
        snake.extend(c.to_lowercase());
    }
    snake
}

impl<'s> Reader<'s> {
    /// The operand that starts here, found without reading it: a literal, a name or a call, or a pair of brackets.
    pub(super) fn operand_at(&self, at: &'s str) -> &'s str {
        let literal = at.trim_start_matches(|c: char| c.is_ascii_digit() || "/^*↑↓⇑⇓∗".contains(c));
        if literal.len() < at.len() {
            return self.text(self.span(at, literal));
        }
        let group = token::word(at).map_or(at, |(rest, _)| rest);
        let mut depth = 0;
        for (offset, c) in group.char_indices().take(200) {
            depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
            match (depth, offset) {
                (..=0, 0) => break,
                (0, _) => return self.text(self.span(at, &group[offset + 1..])),
                _ => {}
            }
        }
        self.text(self.next_token(at))
    }

    /// The hint for `base`, raised to the operand at `exponent`.
    pub(super) fn power_hint(&self, base: &str, exponent: &'s str) -> String {
        let is_fraction = base.contains('/') && base.chars().all(|c| c.is_ascii_digit() || "-/.".contains(c));
        let base = if is_fraction { base.rsplit('/').next().unwrap_or(base) } else { base };
        format!("for a power, write `pow({}, {})`", excerpt(base), argument(self.operand_at(exponent)))
    }

    /// The hint for what follows an operand, `touching` it or not.
    pub(super) fn after_operand(
        &self,
        operand: &str,
        at: &'s str,
        touching: bool,
        may_lack_comma: bool,
    ) -> Option<String> {
        let next = self.text(self.next_token(at));
        let starts_operand = token::opening(at).is_ok() || next.starts_with(char::is_alphanumeric);
        let is_ups = token::caret(at).is_ok() || token::arrow(at).is_ok();
        let is_number =
            operand.ends_with(|c: char| c.is_ascii_digit()) && may_be_number(operand) && token::word(operand).is_err();
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let (left, right) = (excerpt(operand), excerpt(self.operand_at(at)));
        Some(match next {
            "=" => "to compare, write `==`".to_owned(),
            _ if matches!(operand, "def" | "function" | "fn") && starts_operand => {
                "a function is defined as in `f(n) = n + 1`".to_owned()
            }
            _ if operand == "lambda" && starts_operand => "a function with no name is written `x -> x + 1`".to_owned(),
            "if" | "else" | "then" => CONDITIONAL.to_owned(),
            "for" => "a comprehension is in square brackets: `[g for g in day(2)]`".to_owned(),
            "mod" => "write `mod(a, b)`".to_owned(),
            "." => self.method_hint(operand, &at[1..]),
            _ if token::KEYWORDS.contains(&next) => return None,
            _ if ["and", "or"].contains(&&*next.to_lowercase()) => format!("write `{}`", next.to_lowercase()),
            _ if token::KEYWORDS.contains(&&*left.to_lowercase()) && token::is_name(operand) => {
                format!("write `{}`", left.to_lowercase())
            }
            _ if token::closing(at).is_ok() && self.open_brackets.get() == 0 => "no bracket is open here".to_owned(),
            _ if token::bar(at).is_ok() => "a game needs its braces here, as in `{1|0}`".to_owned(),
            "[" | "(" if touching && matches!(operand, "^" | "v" | "↑" | "↓") => {
                "a power of up is in digits, as in `^<2>` or `^[2]`; a multiple is `n * ^`".to_owned()
            }
            "(" if touching && operand.starts_with("0.") => r#"an uptimal is read by `uptimal("0.1(-2)")`"#.to_owned(),
            _ if touching
                && starts_operand
                && let Some(base) = operand.strip_suffix('^')
                && !base.is_empty() =>
            {
                match may_be_number(base) {
                    true => format!("`^` is up; {}", self.power_hint(base, at)),
                    false => choices([product(operand, &right), Some(format!("`{left} + {right}` to add"))]),
                }
            }
            _ if touching && operand == "*" && next.starts_with(char::is_alphabetic) => format!("write `*({right})`"),
            _ if touching
                && let Some(before) = operand.strip_suffix('*')
                && !before.is_empty() =>
            {
                return (starts_operand || is_ups).then(|| self.star_spellings(before, at, false));
            }
            _ if touching && next.starts_with(SUPERSCRIPTS) && operand == "0" => {
                super::superscript::ROW_OF_ZEROS.to_owned()
            }
            _ if touching && next.starts_with(SUPERSCRIPTS) && may_be_number(operand) => {
                let digits = at.chars().map_while(|c| SUPERSCRIPTS.iter().position(|&digit| digit == c));
                let exponent: String = digits.take(20).map(|digit| digit.to_string()).collect();
                let base = if is_number { left.rsplit('/').next().unwrap_or(&left) } else { &left };
                format!("for a power, write `pow({base}, {exponent})`")
            }
            "^" if let Some(hint) = self.omega_hint(operand, at, touching) => hint,
            "^" if self.latex.get() => match self.raised_star(at) {
                Ok((_, size)) => format!("write `{left} + *({})` to add a nimber", excerpt(&size.to_string())),
                Err(_) if may_be_number(operand) => self.power_hint(operand, skip_spaces(&at[1..])),
                Err(_) => "only a number or an arrow takes a superscript".to_owned(),
            },
            "^" if touching
                && may_be_number(operand)
                && at[1..].starts_with(|c: char| c.is_alphanumeric() || "({".contains(c)) =>
            {
                let count = argument(self.operand_at(&at[1..]));
                let ups = if is_digits(&count) { format!("^{count}") } else { format!("({count}) * ^") };
                format!("`^` is up; {}, or `{left} + {ups}` to add ups", self.power_hint(operand, &at[1..]))
            }
            "^" if may_be_number(operand)
                && at[1..].starts_with(' ')
                && skip_spaces(&at[1..]).starts_with(|c: char| c.is_alphanumeric() || c == '(') =>
            {
                format!("`^` is up; {}", self.power_hint(operand, skip_spaces(&at[1..])))
            }
            _ if is_ups => choices([
                may_lack_comma.then(|| format!("`{left}, {right}` for two options")),
                Some(format!("`{left} + {right}` to add")),
                product(operand, &right),
            ]),
            _ if touching && is_number && next.starts_with(['e', 'E']) && is_digits(&next[1..]) => {
                format!("write `{left} * pow(10, {})`", excerpt(&next[1..]))
            }
            _ if is_number && let Some(columns) = self.columns_after(at) => {
                let size = format!("`{left}, {columns}` for the size of a board");
                choices([(self.open_brackets.get() > 0).then_some(size), product(operand, &columns)])
            }
            _ if touching && is_number && starts_operand => format!("for a product, write `{left} * {right}`"),
            _ if starts_operand && token::is_name(operand) => {
                format!("a function takes parentheses, as in `{left}({right})`; otherwise put `+` or `,` between them")
            }
            _ if starts_operand => "put an operator such as `+` between them, or `,` between options".to_owned(),
            _ => return None,
        })
    }

    /// The 4 of `3x4`, `3 x 4` or `3 by 4`.
    fn columns_after(&self, at: &'s str) -> Option<String> {
        let columns = skip_spaces(at.strip_prefix(['x', 'X']).or(at.strip_prefix("by"))?);
        columns.starts_with(|c: char| c.is_ascii_digit()).then(|| excerpt(self.text(self.next_token(columns))))
    }

    /// The hint for `G.Cool(1)` or `game.grid.Domineering("..")`, from just after the first full stop.
    fn method_hint(&self, operand: &str, mut at: &'s str) -> String {
        let is_package = operand == "game";
        while is_package
            && let Ok((rest, _)) = token::word(at)
            && let Some(rest) = rest.strip_prefix('.')
        {
            at = rest;
        }
        let Ok((_, method)) = token::word(at) else { return "remove the full stop".to_owned() };
        let Some(function) = self.names.and_then(|names| names.function_like(&snake_case(&excerpt(method)))) else {
            return "functions come first, as in `mean({1|0})`, and `help` lists them".to_owned();
        };
        let given = self.operand_at(at)[method.len()..].strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let given = given.map(|given| excerpt(given).replace("Left", "left").replace("Right", "right"));
        let arguments = [(!is_package).then(|| excerpt(operand)), given.filter(|given| !given.is_empty())];
        format!(
            "functions come first, as in `{function}({})`",
            Vec::from_iter(arguments.into_iter().flatten()).join(", ")
        )
    }

    /// A `*` after an operand that is neither part of a literal nor between spaces.
    pub(super) fn stray_star(&self, left: &str, at: &'s str, may_lack_comma: bool) -> Error {
        let rest = token::star(at).map_or(at, |(rest, ())| rest);
        let error = Error::syntax(self.span(at, rest), "this star could be a product or a nimber");
        // In `2**3` the first star went to the literal, and in `n**3` neither did.
        let power = match (left.strip_suffix('*'), rest.strip_prefix('*')) {
            (Some(base), _) => Some((base, skip_spaces(rest))),
            (None, exponent) => exponent.map(|exponent| (left, skip_spaces(exponent))),
        };
        error.with_hint(match power {
            Some((base, exponent)) if !base.is_empty() && may_be_number(base) && self.starts_operand(exponent) => {
                self.power_hint(base, exponent)
            }
            _ => self.star_spellings(left, skip_spaces(rest), may_lack_comma),
        })
    }

    fn starts_operand(&self, at: &'s str) -> bool {
        let next = self.text(self.next_token(at));
        next.starts_with(char::is_alphanumeric) && !token::KEYWORDS.contains(&next)
            || token::opening(at).is_ok_and(|(_, bracket)| matches!(bracket, Bracket::Round | Bracket::Curly))
            || token::caret(at).is_ok()
            || token::arrow(at).is_ok()
            || token::star(at).is_ok()
    }

    /// What may have been meant by a star between `left` and whatever is at `right`.
    fn star_spellings(&self, left: &str, right: &'s str, may_lack_comma: bool) -> String {
        let factor = self.starts_operand(right).then(|| self.operand_at(right));
        let term = match factor.map(|factor| (excerpt(factor), may_be_number(factor))) {
            None => "*".to_owned(),
            Some((size, true)) if size.starts_with(|c: char| c.is_ascii_digit() || c == '(') => format!("*{size}"),
            Some((size, true)) => format!("*({size})"),
            Some((game, false)) => format!("* + {game}"),
        };
        choices([
            may_lack_comma.then(|| format!("`{}, {term}` for two options", excerpt(left))),
            factor.and_then(|factor| product(left, factor)),
            Some(format!("`{} + {term}` to add", excerpt(left))),
        ])
    }

    /// A product that starts with a game which is not a number, as `^ * 3` does.
    #[cold]
    pub(super) fn game_times(&self, game: Span, factor: Span) -> Error {
        let start = self.source[..factor.range().start].trim_end_matches('(').len();
        let hint = self.star_spellings(self.text(game), &self.source[start..], false);
        Error::syntax(game.to(factor), "a product starts with a number").with_hint(hint)
    }

    /// A sign and an underscore that could be a tiny, or an operator before a variable such as `_1`.
    #[cold]
    pub(super) fn tiny_or_variable(&self, start: &'s str, end: &'s str) -> Error {
        let span = self.span(start, end);
        let (sign, subscript) = self.text(span).split_once('_').unwrap_or_default();
        let function = if token::minus(sign).is_ok() { "miny" } else { "tiny" };
        let call = format!("+ {function}({})", argument(subscript));
        if !token::is_name(&format!("_{subscript}")) {
            let message = format!("a {function} after this operand needs a `+` of its own");
            return Error::syntax(span, message).with_hint(format!("write `{call}`"));
        }
        Error::syntax(span, format!("this could be a {function} or a sign before a variable")).with_hint(format!(
            "write `{call}` for the {function}, or `{sign} _{}` for the variable",
            excerpt(subscript)
        ))
    }
}
