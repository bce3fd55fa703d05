//! A misère value in Conway's notation, such as `*[2[2]321]` or `*[2#]`.

use super::token;

/// The text after a misère value at the start of `input`, and what stands between its outer brackets.
///
/// It ends on the line where it starts, and inside it `#` is no comment. cgt-misere reads the inside.
pub fn literal(input: &str) -> Option<(&str, &str)> {
    let inside = token::star(input).ok()?.0.strip_prefix('[')?;
    let mut depth = 0usize;
    for (place, mark) in inside.char_indices().take_while(|&(_, mark)| !token::is_line_break(mark)) {
        match mark {
            '[' => depth += 1,
            ']' if depth == 0 => return Some((&inside[place + 1..], &inside[..place])),
            ']' => depth -= 1,
            _ => {}
        }
    }
    None
}
