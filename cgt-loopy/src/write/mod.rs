//! Writing values. Every style reads back as the same value.

pub(crate) mod layout;
mod names;

use std::fmt;

use cgt_core::{Error, Game, Player, Style, checkpoint, recurse, shared_text};
use rustc_hash::FxHashMap;

use self::names::Name;
use crate::Loopy;
use crate::graph::{Edge, Node};
use crate::side::{self, Side, Sides};

/// [`Display`](fmt::Display) cannot fail, so it gives `...` for a text that is longer than this.
pub(crate) const LONGEST_DISPLAYED: usize = 1 << 26;

const LONGEST_BRIEF: usize = 80;

/// A subgame is written by a name that has another game in it only if that is this short, as it may be repeated.
const LONGEST_SUBSCRIPT: usize = 200;

fn is_compact(style: Style) -> bool {
    !matches!(style, Style::Plain | Style::Shared)
}

impl Loopy {
    /// Its text in this style, unless that is longer than `limit` bytes.
    ///
    /// ```
    /// use cgt_core::Style;
    ///
    /// let tiny = cgt_loopy::Loopy::on().tiny()?;
    /// assert_eq!(tiny.text(Style::Plain, 100)?, "{0|{0|off}}");
    /// assert_eq!(tiny.text(Style::Compact, 100)?, "Tiny(on)");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    pub fn text(&self, style: Style, limit: usize) -> Result<String, Error> {
        if let Some(game) = self.as_short() {
            return game.text(style, limit);
        }
        let mut writer = Writer { style, limit, shared: FxHashMap::default() };
        let mut text = String::new();
        if style == Style::Shared {
            let games: Vec<Game> = side::loopy_part(self.0.clone())?.iter().filter_map(Side::as_short).collect();
            let (definitions, texts) = shared_text(&games, limit)?;
            (text, writer.shared) = (definitions, games.into_iter().zip(texts).collect());
        }
        if *self == Loopy::dud() {
            text += &layout::word("dud", style);
        } else if self.0[0] == self.0[1] {
            text += &writer.side(&self.0[0])?;
        } else {
            let and = if style == Style::Latex { r" \mathbin{\&} " } else { " & " };
            text = [text, writer.side(&self.0[0])?, and.into(), writer.side(&self.0[1])?].concat();
        }
        if text.len() > limit { Err(layout::too_long(limit)) } else { Ok(text) }
    }

    /// A glimpse of it, for a message.
    pub(crate) fn brief(&self) -> String {
        self.text(Style::Plain, LONGEST_BRIEF).unwrap_or_else(|_| "{...}".into())
    }
}

struct Writer {
    style: Style,
    limit: usize,
    /// The texts of the short games, in the shared style.
    shared: FxHashMap<Game, String>,
}

impl Writer {
    fn side(&self, root: &Side) -> Result<String, Error> {
        if let Some(text) = self.without_braces(root)? {
            return Ok(text);
        }
        let mut opened = Sides::from_iter([root.clone()]);
        let mut texts = FxHashMap::<Side, Option<String>>::default();
        let mut nodes: Vec<Node<String>> = Vec::new();
        let mut bytes = 0;
        while let Some(side) = opened.get_index(nodes.len()).cloned() {
            checkpoint();
            let mut node = Node::default();
            for player in Player::BOTH {
                for option in side.loopy_options(player) {
                    if !texts.contains_key(&option) {
                        texts.insert(option.clone(), self.without_braces(&option)?);
                    }
                    bytes += texts[&option].as_ref().map_or(1, String::len);
                    if bytes > self.limit {
                        return Err(layout::too_long(self.limit));
                    }
                    let inner = || Edge::In(opened.insert_full(option.clone()).0 as u32);
                    node[player].push(texts[&option].clone().map_or_else(inner, Edge::Out));
                }
            }
            nodes.push(node);
        }
        layout::text(&nodes, 0, self.style, self.limit)
    }

    /// The text of a short game, or of a stopper that has a name.
    fn without_braces(&self, side: &Side) -> Result<Option<String>, Error> {
        let style = names::unshared(self.style);
        if let Some(game) = side.as_short() {
            return self.shared.get(&game).cloned().map_or_else(|| game.text(style, self.limit), Ok).map(Some);
        }
        let brief = |inner: &Side| {
            let writer = Writer { style, limit: LONGEST_SUBSCRIPT.min(self.limit / 2), shared: FxHashMap::default() };
            (writer.limit > 0).then(|| recurse(|| writer.side(inner)).ok()).flatten()
        };
        let Some((number, name)) = names::of(side, style) else {
            return Ok(self.switch(side).and_then(|option| brief(&option)).map(|option| self.switch_text(&option)));
        };
        let subscript = if let Name::Tiny { subscript, .. } = &name { brief(subscript) } else { Some(String::new()) };
        let number = if number == Game::ZERO { String::new() } else { number.text(style, self.limit)? };
        Ok(subscript.map(|subscript| number + &name.text(style, &subscript)))
    }

    /// `G`, if the side is `{G|-G}` for a pseudonumber and the style has that name.
    fn switch(&self, side: &Side) -> Option<Side> {
        let [left] = <[Side; 1]>::try_from(side.loopy_options(Player::Left)).ok()?;
        let is_named = is_compact(self.style) && side.is_stopper() && left.as_pseudonumber().is_some();
        (is_named && side.loopy_options(Player::Right) == [left.negative()]).then_some(left)
    }

    fn switch_text(&self, option: &str) -> String {
        let sign = match self.style {
            Style::Unicode => "±",
            Style::Latex => r"\pm",
            _ => "+-",
        };
        let is_word = ["on", "over"].into_iter().any(|word| layout::word(word, self.style) == option);
        if is_word { format!("{sign}{option}") } else { format!("{sign}({option})") }
    }
}

/// The plain style.
impl fmt::Display for Loopy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Style::Plain, LONGEST_DISPLAYED).unwrap_or_else(|_| "...".into()))
    }
}

impl fmt::Debug for Loopy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
