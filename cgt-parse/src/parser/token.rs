//! The spellings of each symbol: ASCII, Unicode as a word processor or a PDF gives it, and LaTeX.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while, take_while1};
use nom::character::complete::{alpha1, anychar, char, digit0, one_of, satisfy};
use nom::combinator::{eof, map_opt, not, opt, peek, recognize, value, verify};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded, terminated};

use super::{Fault, Parsed};
use crate::{Relation, Sign};

/// The words of the language, which cannot be variables.
pub const KEYWORDS: &[&str] =
    &["and", "assert", "else", "false", "for", "help", "if", "in", "let", "load", "not", "or", "then", "true"];

const VALUE_WORDS: &[&str] = &["star", "up", "down", "upstar", "downstar", "Tiny", "Miny"];

pub const LOOPY_WORDS: &[&str] = &["on", "off", "over", "under", "dud", "pass"];

/// Whether `text` can name a variable: it is a word, and neither a keyword nor a value such as `star` or `v3`.
pub fn is_name(text: &str) -> bool {
    matches!(word(text), Ok(("", _)))
        && !is_value_word(text)
        && !KEYWORDS.contains(&text)
        && !LOOPY_WORDS.contains(&text)
}

pub fn is_value_word(text: &str) -> bool {
    VALUE_WORDS.contains(&text) || matches!((take_while1(|c| c == 'v'), digit0::<_, Fault>).parse(text), Ok(("", _)))
}

fn starts_word(c: char) -> bool {
    c == '_' || (c.is_alphabetic() && c != 'ˆ')
}

pub fn continues_word(c: char) -> bool {
    starts_word(c) || matches!(c, '0'..='9' | '₀'..='₉' | '\'' | '′')
}

pub fn word(input: &str) -> Parsed<'_, &str> {
    recognize((satisfy(starts_word), take_while(continues_word))).parse(input)
}

pub fn keyword<'s>(text: &'static str) -> impl Fn(&'s str) -> Parsed<'s, ()> {
    move |input| value((), (tag(text), not(satisfy(continues_word)))).parse(input)
}

/// A LaTeX command with one of these names.
pub fn command<'s>(names: &'static [&'static str]) -> impl Fn(&'s str) -> Parsed<'s, ()> {
    move |input| value((), (char('\\'), verify(alpha1, |name: &str| names.contains(&name)))).parse(input)
}

/// One of these characters, of which only the first may be ASCII, or one of these LaTeX commands.
fn symbol<'s>(characters: &'static str, commands: &'static [&'static str]) -> impl Fn(&'s str) -> Parsed<'s, ()> {
    let is_listed = |c: char| if c.is_ascii() { characters.as_bytes()[0] == c as u8 } else { characters.contains(c) };
    move |input| alt((value((), satisfy(is_listed)), command(commands))).parse(input)
}

pub fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Spaces, invisible marks, and LaTeX's `$` and `~`.
fn is_space(c: char) -> bool {
    (c.is_whitespace() && !is_line_break(c))
        || matches!(c, '$' | '~' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}')
}

/// LaTeX that only spaces or sizes what is near it.
fn layout(input: &str) -> Parsed<'_, ()> {
    const SIZES: &[&str] = &[
        "left", "right", "middle", "big", "Big", "bigg", "Bigg", "bigl", "Bigl", "biggl", "Biggl", "bigr", "Bigr",
        "biggr", "Biggr", "bigm", "Bigm", "biggm", "Biggm",
    ];
    const SPACES: &[&str] = &["quad", "qquad", "thinspace", "enspace", "displaystyle", "textstyle", "allowbreak"];
    alt((value((), (char('\\'), one_of(",;:! ()[]"))), terminated(command(SIZES), opt(char('.'))), command(SPACES)))
        .parse(input)
}

pub fn may_start_blank(input: &str) -> bool {
    input.as_bytes().first().is_some_and(|&byte| !byte.is_ascii_graphic() || b"$~#\\".contains(&byte))
}

/// Skips spaces within a line.
pub fn skip_spaces(input: &str) -> &str {
    if !may_start_blank(input) {
        return input;
    }
    many0_count(alt((value((), take_while1(is_space)), layout))).parse(input).map_or(input, |(rest, _)| rest)
}

/// Skips spaces and comments, and line breaks if asked.
pub fn skip_blank(input: &str, line_breaks: bool) -> &str {
    let spaces = take_while1(|c| is_space(c) || (line_breaks && is_line_break(c)));
    let comment = preceded(char('#'), take_till(is_line_break));
    many0_count(alt((value((), alt((spaces, comment))), layout))).parse(input).map_or(input, |(rest, _)| rest)
}

pub fn line_end(input: &str) -> Parsed<'_, ()> {
    alt((value((), eof), value((), satisfy(is_line_break)))).parse(input)
}

/// The kinds of bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
    Angle,
}

impl Bracket {
    pub fn opening(self) -> char {
        ['(', '[', '{', '<'][self as usize]
    }

    pub fn closing(self) -> char {
        [')', ']', '}', '>'][self as usize]
    }
}

pub fn opening(input: &str) -> Parsed<'_, Bracket> {
    let plain = map_opt(anychar, |c| match c {
        '(' | '（' => Some(Bracket::Round),
        '[' => Some(Bracket::Square),
        '{' | '｛' => Some(Bracket::Curly),
        '<' | '⟨' | '\u{2329}' | '\u{3008}' | '‹' => Some(Bracket::Angle),
        _ => None,
    });
    alt((
        plain,
        value(Bracket::Curly, alt((value((), tag("\\{")), command(&["lbrace"])))),
        value(Bracket::Angle, command(&["langle"])),
    ))
    .parse(input)
}

pub fn closing(input: &str) -> Parsed<'_, Bracket> {
    let plain = map_opt(anychar, |c| match c {
        ')' | '）' => Some(Bracket::Round),
        ']' => Some(Bracket::Square),
        '}' | '｝' => Some(Bracket::Curly),
        '>' | '⟩' | '\u{232a}' | '\u{3009}' | '›' => Some(Bracket::Angle),
        _ => None,
    });
    alt((
        plain,
        value(Bracket::Curly, alt((value((), tag("\\}")), command(&["rbrace"])))),
        value(Bracket::Angle, command(&["rangle"])),
    ))
    .parse(input)
}

pub fn open<'s>(bracket: Bracket) -> impl Fn(&'s str) -> Parsed<'s, Bracket> {
    move |input| verify(opening, |found| *found == bracket).parse(input)
}

pub fn close<'s>(bracket: Bracket) -> impl Fn(&'s str) -> Parsed<'s, Bracket> {
    move |input| verify(closing, |found| *found == bracket).parse(input)
}

pub fn comma(input: &str) -> Parsed<'_, char> {
    satisfy(|c| matches!(c, ',' | '，')).parse(input)
}

/// A single or a double bar, as its length.
pub fn bar(input: &str) -> Parsed<'_, usize> {
    alt((value(1, symbol("|∣│｜¦", &["mid", "vert"])), value(2, double_bar))).parse(input)
}

pub fn double_bar(input: &str) -> Parsed<'_, ()> {
    alt((symbol("‖∥║", &["Vert", "parallel"]), value((), tag("\\|")))).parse(input)
}

pub fn empty_set(input: &str) -> Parsed<'_, ()> {
    symbol("∅⌀·⋅", &["emptyset", "varnothing", "cdot"])(input)
}

pub fn plus(input: &str) -> Parsed<'_, char> {
    satisfy(|c| matches!(c, '+' | '＋')).parse(input)
}

pub fn minus(input: &str) -> Parsed<'_, char> {
    satisfy(|c| matches!(c, '-' | '−' | '\u{2010}'..='\u{2014}' | '﹣' | '－')).parse(input)
}

pub fn sign(input: &str) -> Parsed<'_, Sign> {
    alt((value(Sign::Plus, plus), value(Sign::Minus, minus))).parse(input)
}

/// `±`. A switch is its own negative, so `∓` is the same.
pub fn plus_minus(input: &str) -> Parsed<'_, ()> {
    alt((value((), (plus, opt(char('/')), minus)), symbol("±∓", &["pm", "mp"]))).parse(input)
}

/// The dot of the books' products, as in `2·↑` and `2.↑`.
pub fn dot(input: &str) -> Parsed<'_, ()> {
    symbol(".·⋅∙•", &["cdot"])(input)
}

pub fn times(input: &str) -> Parsed<'_, ()> {
    symbol("·×⋅∙•", &["cdot", "times"])(input)
}

pub fn slash(input: &str) -> Parsed<'_, char> {
    satisfy(|c| matches!(c, '/' | '⁄' | '∕')).parse(input)
}

pub fn fraction(input: &str) -> Parsed<'_, ()> {
    command(&["frac", "tfrac", "dfrac", "sfrac", "nicefrac"])(input)
}

pub fn over(input: &str) -> Parsed<'_, ()> {
    alt((value((), slash), symbol("÷", &["div"]))).parse(input)
}

pub fn colon(input: &str) -> Parsed<'_, ()> {
    terminated(symbol(":∶", &["colon"]), not(char('='))).parse(input)
}

pub fn dots(input: &str) -> Parsed<'_, ()> {
    value((), (tag(".."), not(char('.')))).parse(input)
}

/// The arrow of a function.
pub fn maps_to(input: &str) -> Parsed<'_, ()> {
    alt((value((), tag("->")), symbol("↦", &["mapsto"]))).parse(input)
}

pub fn assignment(input: &str) -> Parsed<'_, ()> {
    alt((value((), (char('='), not(one_of("=>")))), value((), tag(":=")), symbol("≔", &["coloneqq"]))).parse(input)
}

/// A comparison that is a symbol rather than a word.
pub fn relation(input: &str) -> Parsed<'_, Relation> {
    let or = |ascii, characters, commands| alt((value((), tag(ascii)), symbol(characters, commands)));
    alt((
        value(Relation::Equal, tag("==")),
        value(Relation::NotEqual, or("!=", "≠", &["ne", "neq"])),
        value(Relation::LessOrEqual, or("<=", "≤⩽≦", &["le", "leq", "leqslant"])),
        value(Relation::GreaterOrEqual, or(">=", "≥⩾≧", &["ge", "geq", "geqslant"])),
        value(Relation::Confused, alt((or("<>", "≹≸", &["cgfuzzy"]), double_bar))),
        value(Relation::LessOrConfused, or("<|", "⧏⊲◁", &["lhd", "triangleleft", "vartriangleleft", "cglfuz"])),
        value(Relation::GreaterOrConfused, or("|>", "⧐⊳▷", &["rhd", "triangleright", "vartriangleright", "cggfuz"])),
        value(Relation::Less, symbol("<", &["lt"])),
        value(Relation::Greater, symbol(">", &["gt"])),
    ))
    .parse(input)
}

pub fn element_of(input: &str) -> Parsed<'_, ()> {
    alt((keyword("in"), symbol("∈", &["in"]))).parse(input)
}

/// `in` or `not in`.
pub fn membership(input: &str) -> Parsed<'_, Relation> {
    let not_in = (keyword("not"), take_while1(char::is_whitespace), keyword("in"));
    alt((value(Relation::In, element_of), value(Relation::NotIn, alt((value((), not_in), symbol("∉", &["notin"]))))))
        .parse(input)
}

pub fn star(input: &str) -> Parsed<'_, ()> {
    alt((symbol("*∗⋆★☆✱⁎＊", &["ast", "star", "cgstar"]), keyword("star"))).parse(input)
}

pub fn caret(input: &str) -> Parsed<'_, char> {
    satisfy(|c| matches!(c, '^' | 'ˆ')).parse(input)
}

/// An arrow, as the number of ups that it stands for.
pub fn arrow(input: &str) -> Parsed<'_, i64> {
    let character = map_opt(anychar, |c| match c {
        '↑' => Some(1),
        '↓' => Some(-1),
        '⇑' | '⇈' => Some(2),
        '⇓' | '⇊' => Some(-2),
        '⤊' => Some(3),
        '⤋' => Some(-3),
        '⟰' => Some(4),
        '⟱' => Some(-4),
        _ => None,
    });
    let command = map_opt(preceded(char('\\'), alpha1), |name| match name {
        "uparrow" | "cgup" | "up" => Some(1),
        "downarrow" | "cgdown" | "down" => Some(-1),
        "Uparrow" | "cgdoubleup" | "upuparrows" => Some(2),
        "Downarrow" | "cgdoubledown" | "downdownarrows" => Some(-2),
        "cgtripleup" => Some(3),
        "cgtripledown" => Some(-3),
        _ => None,
    });
    alt((character, command)).parse(input)
}

/// The arrow of `↑→3`, the sum of the first three powers of up.
pub fn rightwards(input: &str) -> Parsed<'_, ()> {
    symbol("→", &["to", "rightarrow"])(input)
}

/// The sign of a tiny or a miny that needs no `_` before its subscript.
pub fn tiny(input: &str) -> Parsed<'_, Sign> {
    alt((value(Sign::Plus, symbol("⧾", &["cgtiny"])), value(Sign::Minus, symbol("⧿", &["cgminy"])))).parse(input)
}

/// A LaTeX command that changes only the font or the spacing of the group after it.
pub fn font(input: &str) -> Parsed<'_, ()> {
    const FONTS: &[&str] =
        &["mathord", "mathbin", "mathrel", "mathop", "mathbf", "boldsymbol", "bm", "pmb", "mathrm", "text", "textbf"];
    terminated(command(FONTS), peek(char('{'))).parse(input)
}

/// `parser` alone in a LaTeX group, as in `{\ast}` or `\mathord{\uparrow}`.
pub fn grouped<'s, T>(
    parser: impl Parser<&'s str, Output = T, Error = Fault>,
) -> impl Parser<&'s str, Output = T, Error = Fault> {
    let spaces = |input| Ok((skip_spaces(input), ()));
    delimited((opt(font), char('{'), spaces), parser, (spaces, char('}')))
}

/// The quotation mark that opens a string, as the marks that may close it.
pub fn quote(input: &str) -> Parsed<'_, &'static str> {
    map_opt(anychar, |c| match c {
        '"' => Some("\""),
        '“' | '”' | '„' => Some("”“\""),
        '\'' => Some("'"),
        '‘' | '’' => Some("’‘'"),
        '«' => Some("»"),
        _ => None,
    })
    .parse(input)
}

/// The rest of a string, with its escapes as they are written, and its closing mark.
pub fn string_body<'s>(input: &'s str, closers: &str) -> Parsed<'s, &'s str> {
    let plain = take_while1(|c| c != '\\' && !closers.contains(c));
    let escape = recognize((char('\\'), anychar));
    terminated(recognize(many0_count(alt((plain, escape)))), one_of(closers)).parse(input)
}
