//! Nested lists and dicts, as JSON, Python, NumPy, MATLAB and Mathematica print them.

use super::text::{Result, Text, Word, check_depth, is_blank};

/// What a printed collection may be wrapped in, as in `array([...])`.
const WRAPPERS: [&str; 11] = [
    "array",
    "matrix",
    "set",
    "frozenset",
    "EdgeView",
    "EdgeDataView",
    "MultiEdgeView",
    "MultiEdgeDataView",
    "AdjacencyView",
    "MultiAdjacencyView",
    "OrderedDict",
];

pub(super) struct Node<'a> {
    /// An atom's text, or a collection's opening bracket.
    pub(super) word: Word<'a>,
    pub(super) shape: Shape<'a>,
}

pub(super) enum Shape<'a> {
    Atom,
    List(Vec<Node<'a>>),
    Dict(Vec<(Node<'a>, Node<'a>)>),
}

impl<'a> Node<'a> {
    pub(super) fn atom(&self) -> Option<&Word<'a>> {
        matches!(self.shape, Shape::Atom).then_some(&self.word)
    }

    /// Its items, if it is a list. `{}` is both an empty list and an empty dict.
    pub(super) fn items(&self) -> Option<&[Node<'a>]> {
        match &self.shape {
            Shape::List(items) => Some(items),
            Shape::Dict(entries) if entries.is_empty() => Some(&[]),
            _ => None,
        }
    }

    pub(super) fn entries(&self) -> Option<&[(Node<'a>, Node<'a>)]> {
        if let Shape::Dict(entries) = &self.shape { Some(entries) } else { None }
    }

    /// The value of each entry with one of these keys.
    pub(super) fn all<'n>(&'n self, keys: &[&str]) -> impl Iterator<Item = &'n Node<'a>> {
        self.entries().unwrap_or_default().iter().filter(|(key, _)| key.word.is_one_of(keys)).map(|(_, value)| value)
    }

    pub(super) fn get(&self, keys: &[&str]) -> Option<&Node<'a>> {
        self.all(keys).next()
    }

    pub(super) fn attribute(&self, key: &str) -> Option<&Word<'a>> {
        self.get(&[key])?.atom()
    }

    pub(super) fn is_true(&self) -> bool {
        self.word.is_one_of(&["true", "1"])
    }

    /// The name of the vertex that it stands for. The vertices of networkx's grids are tuples such as `(0, 1)`.
    pub(super) fn name(&self) -> Result<Word<'static>> {
        let word = &self.word;
        match &self.shape {
            Shape::Atom if word.is_quoted => Ok(word.respelt(&word.text)),
            Shape::Atom if word.is_missing_value() => Err(word.fault(format_args!("{word} is not a vertex"))),
            Shape::Atom => Ok(word.respelt(word.without_zero_fraction())),
            Shape::List(items) => {
                let names = items.iter().map(|item| Ok(item.name()?.text)).collect::<Result<Vec<_>>>()?;
                Ok(word.respelt(format_args!("({})", names.join(", "))))
            }
            Shape::Dict(_) => Err(word.fault("a vertex must come here, not a dict")),
        }
    }
}

fn is_atom_part(c: char) -> bool {
    !is_blank(c) && !",;:()[]{}\"'=<>#".contains(c)
}

/// Whether a collection starts here.
pub(super) fn starts(mut text: Text) -> bool {
    let name = text.take_while(|c| c.is_ascii_alphabetic() || c == '.');
    text.rest.starts_with('(') || (name.rest.is_empty() && text.rest.starts_with(['[', '{']))
}

/// The value that starts here. What follows it is left as it is.
pub(super) fn parse<'a>(text: &mut Text<'a>, depth: usize) -> Result<Node<'a>> {
    check_depth(depth)?;
    match text.peek() {
        Some('[' | '(' | '{') => collection(text, depth),
        Some('"' | '\'') => Ok(Node { word: string(text)?, shape: Shape::Atom }),
        Some(c) if is_atom_part(c) => {
            let word = text.take_while(is_atom_part).word();
            if !text.eat("(") {
                return Ok(Node { word, shape: Shape::Atom });
            } else if !word.is_one_of(&WRAPPERS) && !word.text.starts_with("np.") {
                return Err(word.fault(format_args!("{word} is code, which is not run; give only the list of edges")));
            } else if text.eat(")") {
                return Ok(Node { word: word.respelt('('), shape: Shape::List(Vec::new()) });
            }
            text.skip()?;
            let inside = parse(text, depth + 1)?;
            text.skip()?;
            // NumPy adds `dtype=int8` or `shape=(9, 9)`.
            while text.eat(",") {
                text.skip()?;
                text.take_while(is_atom_part);
                if !text.eat("=") {
                    return Err(text.expected("`)`"));
                }
                parse(text, depth + 1)?;
            }
            if text.eat(")") { Ok(inside) } else { Err(text.expected("`)`")) }
        }
        _ => Err(text.expected("a vertex or a bracket")),
    }
}

fn collection<'a>(text: &mut Text<'a>, depth: usize) -> Result<Node<'a>> {
    let word = text.take(1).word();
    let closer = [")", "]", "}"]["([{".find(&*word.text).unwrap_or(0)];
    let (mut items, mut values, mut after_semicolons, mut after_line_ends) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    loop {
        let before = *text;
        text.skip()?;
        let has_line_end = before.rest[..text.at - before.at].contains('\n');
        let has_semicolon = text.eat(";");
        let ends_line = !has_semicolon && !text.eat(",") && has_line_end;
        text.skip()?;
        if text.eat(closer) {
            break;
        } else if text.rest.is_empty() {
            return Err(word.fault(format_args!("this {word} is never closed; the text may have been cut short")));
        }
        let start = Some(items.len()).filter(|&start| start > 0 && depth == 0);
        after_semicolons.extend(start.filter(|_| has_semicolon));
        after_line_ends.extend(start.filter(|_| ends_line));
        items.push(parse(text, depth + 1)?);
        let mut ahead = *text;
        ahead.skip()?;
        if closer == "}" && values.len() + 1 == items.len() && ahead.eat(":") {
            ahead.skip()?;
            values.push(parse(&mut ahead, depth + 1)?);
            *text = ahead;
        } else if !values.is_empty() {
            return Err(ahead.expected("`:`"));
        }
    }
    if closer == "}" && values.len() == items.len() {
        return Ok(Node { word, shape: Shape::Dict(items.into_iter().zip(values).collect()) });
    }
    // `[0 1; 1 2]` is a list of rows, but `(0; 1)` is a pair.
    let mut row_starts = after_line_ends;
    if row_starts.len() + after_semicolons.len() + 1 < items.len() {
        row_starts.extend(after_semicolons);
        row_starts.sort_unstable();
    }
    if !row_starts.is_empty() && items.iter().all(|item| item.atom().is_some()) {
        let row = |&start: &usize| Node { word: word.clone(), shape: Shape::List(items.split_off(start)) };
        let rows: Vec<Node> = row_starts.iter().rev().chain([&0]).map(row).collect();
        items = rows.into_iter().rev().collect();
    }
    Ok(Node { word, shape: Shape::List(items) })
}

/// A string with the escapes of JSON or of Python.
fn string<'a>(text: &mut Text<'a>) -> Result<Word<'a>> {
    let (start, mark) = (*text, text.take(1).rest);
    // JSON writes some characters as two escapes of UTF-16.
    let mut units = Vec::new();
    loop {
        units.extend(text.take_while(|c| c != '\\' && !mark.starts_with(c)).rest.encode_utf16());
        if text.eat(mark) {
            return Ok(Word { text: String::from_utf16_lossy(&units).into(), at: start.at, is_quoted: true });
        }
        let escape = *text;
        let Some(letter) = text.eat("\\").then(|| text.peek()).flatten() else {
            return Err(start.fault("this quotation is never closed"));
        };
        text.take(letter.len_utf8());
        let code = match letter {
            'x' | 'u' | 'U' => {
                let length = 2 << "xuU".find(letter).unwrap_or(0);
                let code = text.rest.get(..length).and_then(|digits| u32::from_str_radix(digits, 16).ok());
                let code = code.ok_or_else(|| escape.fault(format_args!("this escape needs {length} hex digits")))?;
                text.take(length);
                code
            }
            _ => "btnvfr".find(letter).map_or(letter.into(), |place| place as u32 + 8),
        };
        match char::from_u32(code) {
            Some(c) => units.extend_from_slice(c.encode_utf16(&mut [0; 2])),
            None => units.push(u16::try_from(code).map_err(|_| escape.fault("this escape is no character"))?),
        }
    }
}
