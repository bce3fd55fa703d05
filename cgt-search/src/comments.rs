//! The comments in a file of positions. `#` starts a comment, but it is also a blocked square.

use rustc_hash::FxHashSet;

use crate::usual::Usual;

/// Each line without its comment or the space around it.
pub(crate) fn bare<'a>(lines: &'a [String], usual: Option<&Usual>) -> Vec<&'a str> {
    let may_be_boards = usual.map_or_else(|| !are_numbers(lines), |usual| usual.is_board);
    let squares = may_be_boards.then(|| Squares::of(lines, usual));
    let is_comment = |line: &str| {
        is_marked(line) || line.starts_with('#') && squares.as_ref().is_none_or(|squares| squares.is_comment(line))
    };
    let mut comments: Vec<bool> = lines.iter().map(|line| is_comment(line.trim())).collect();
    // A rule of `#` that touches a comment belongs to it. Elsewhere it is a board with no free square.
    let downwards = (1..lines.len()).map(|line| (line, line - 1));
    for (line, neighbour) in downwards.clone().chain(downwards.rev().map(|(below, above)| (above, below))) {
        let text = lines[line].trim();
        comments[line] |= comments[neighbour] && !text.is_empty() && text.bytes().all(|letter| letter == b'#');
    }
    let position = |(line, is_comment): (&'a String, bool)| match is_comment {
        true => "",
        false => line[..comment_start(line, squares.as_ref()).unwrap_or(line.len())].trim(),
    };
    lines.iter().zip(comments).map(position).collect()
}

/// What each line has before any `#`.
fn starts(lines: &[String]) -> impl Iterator<Item = &str> {
    lines.iter().filter(|line| !is_marked(line.trim())).filter_map(|line| line.split('#').next())
}

/// Whether the positions are heaps, edges or sums of numbers, and so no boards.
fn are_numbers(lines: &[String]) -> bool {
    starts(lines).any(|start| start.contains(|c: char| c.is_ascii_digit()))
        && !starts(lines).any(|start| start.contains(|c: char| c.is_alphabetic() || ".|".contains(c)))
}

/// Whether a line that is kept as a position of an unknown ruleset could as well hold a comment.
pub(crate) fn is_doubtful(position: &str) -> bool {
    (position.starts_with('#') || position.contains(" # ")) && !position.contains(['|', '"'])
}

/// Whether it is a comment whatever the ruleset, or Markdown's fence around a block of code.
fn is_marked(line: &str) -> bool {
    ["//", "%", "```"].iter().any(|mark| line.starts_with(mark))
}

/// Where a comment follows a position: at a `#` between spaces, and on a spaced board at the last one before a word.
fn comment_start(line: &str, squares: Option<&Squares>) -> Option<usize> {
    if line.contains('"') {
        return None;
    }
    let stands_alone =
        |&at: &usize| line[..at].ends_with(char::is_whitespace) && line[at + 1..].starts_with(char::is_whitespace);
    let mut starts = line.match_indices('#').map(|(at, _)| at).filter(stands_alone).peekable();
    let first = *starts.peek()?;
    let has_touching_squares = line[..first].split([' ', '\t', '|', '/']).any(|run| run.chars().nth(1).is_some());
    let Some(squares) = squares.filter(|_| !has_touching_squares) else { return Some(first) };
    let word = line.find(|letter| squares.lacks(letter))?;
    let start = starts.take_while(|&at| at < word).last()?;
    // After squares with spaces between them, one strange letter is a slip.
    let is_spaced = line[..start].trim().contains(char::is_whitespace);
    (!is_spaced || line[word..].chars().filter(|&letter| squares.lacks(letter)).count() > 1).then_some(start)
}

/// The letters of the ruleset, and those that the file has before any `#`, in lower case.
struct Squares(FxHashSet<char>);

impl Squares {
    fn of(lines: &[String], usual: Option<&Usual>) -> Squares {
        let texts = starts(lines).chain([usual.map_or("", |usual| usual.letters), "#.|/"]);
        Squares(texts.flat_map(str::chars).map(|letter| letter.to_ascii_lowercase()).collect())
    }

    fn lacks(&self, letter: char) -> bool {
        !letter.is_whitespace() && !self.0.contains(&letter.to_ascii_lowercase())
    }

    /// Whether a line that starts with `#` is no board.
    fn is_comment(&self, line: &str) -> bool {
        let rest = line.trim_start_matches('#');
        let (words, strange) = (rest.trim_start(), rest.chars().filter(|&letter| self.lacks(letter)).count());
        if words.len() == rest.len() {
            // One strange letter is a slip in a board, which the ruleset will point at.
            return strange > 1 && !words.contains('|');
        }
        // A board that has spaces has them between all its squares.
        strange > 0 || words.chars().count() > 1 && !words.contains(char::is_whitespace)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn positions(ruleset: &str, file: &str) -> Vec<String> {
        let lines = Vec::from_iter(file.lines().map(String::from));
        let bare = bare(&lines, crate::usual::of(ruleset));
        assert_eq!(bare.len(), lines.len());
        bare.into_iter().filter(|line| !line.is_empty()).map(String::from).collect()
    }

    #[test]
    fn comments_go_and_boards_that_start_with_a_blocked_square_stay() {
        let file = "#####\n# Hot ones\n#\n#.|..\n#todo\n  // more\n% more\n# ..|..\n\n###\n# . | . .\n# .\n#q|..";
        for ruleset in ["domineering", "a_users_own"] {
            assert_eq!(positions(ruleset, file), ["#.|..", "###", "# . | . .", "# .", "#q|.."]);
        }
        assert_eq!(positions("snort", "# 5\n#\n0-1\n#0-1\nBg"), ["0-1", "Bg"]);
        assert_eq!(positions("cram", "```txt\n..|..\n```"), ["..|.."]);
        assert_eq!(positions("end_nim", "# heaps\n1 2\n# 3"), ["1 2"]);
    }

    #[test]
    fn a_comment_may_follow_a_position() {
        assert_eq!(positions("cram", ".. # a # b\n. # . # two\n. # .\n. . # q"), ["..", ". # .", ". # .", ". . # q"]);
        assert_eq!(positions("snort", "0-1 # 1-2"), ["0-1"]);
        assert_eq!(positions("a_users_own", "LLR\nL.R # R"), ["LLR", "L.R"]);
        assert_eq!(positions("a_users_own", "3 5 7 # N\n# 3 5\n1 2 # 3"), ["3 5 7", "1 2"]);
        assert!(["# L", "#LL", "L # R"].into_iter().all(is_doubtful) && !is_doubtful("#.|.."));
        assert_eq!(positions("parse", "1/2 # a half\ncram(\". # x\")"), ["1/2", "cram(\". # x\")"]);
    }
}
