//! The text of a graph: braces, in which a move to the same node is `pass` and a move back is a label.
//!
//! A small graph is unfolded as a tree. Where that would be much longer than the graph, each node is written once,
//! and its label stands for it in the rest of the text.

use cgt_core::{Error, Player, Style, recurse, reserve};

use crate::graph::{self, Edge, Node};

/// A tree may have this many nodes, and as many again for each node of the graph, before nodes are written once.
const SPARE_NODES: (usize, usize) = (64, 2);

/// The deepest nesting that is written, since it must read back.
const DEEPEST: usize = 50_000;

const MOST_BARS: usize = 4;

/// One written pair of braces.
struct Written<'a> {
    options: [Vec<Mention<'a>>; 2],
    label: Option<usize>,
}

enum Mention<'a> {
    Text(&'a str),
    Pass,
    Label(usize),
    Braces(usize),
}

struct Unfolding<'a> {
    nodes: &'a [Node<String>],
    /// Where each node can be referred to, if it can.
    in_scope: Vec<Option<usize>>,
    written: Vec<Written<'a>>,
    labels: usize,
    writes_once: bool,
}

impl<'a> Unfolding<'a> {
    fn of(nodes: &'a [Node<String>], root: u32, writes_once: bool) -> Option<Vec<Written<'a>>> {
        let mut unfolding =
            Unfolding { nodes, in_scope: vec![None; nodes.len()], written: Vec::new(), labels: 0, writes_once };
        unfolding.write(root, 0)?;
        Some(unfolding.written)
    }

    fn write(&mut self, node: u32, depth: usize) -> Option<usize> {
        let place = self.written.len();
        if depth > DEEPEST || place > SPARE_NODES.0 + SPARE_NODES.1 * self.nodes.len() {
            return None;
        }
        self.written.push(Written { options: Default::default(), label: None });
        self.in_scope[node as usize] = Some(place);
        for player in Player::BOTH {
            for edge in &self.nodes[node as usize][player] {
                let mention = match *edge {
                    Edge::Out(ref text) => Mention::Text(text),
                    Edge::In(target) if target == node => Mention::Pass,
                    Edge::In(target) => match self.in_scope[target as usize] {
                        Some(known) => Mention::Label(*self.written[known].label.get_or_insert_with(|| {
                            self.labels += 1;
                            self.labels - 1
                        })),
                        None => Mention::Braces(recurse(|| self.write(target, depth + 1))?),
                    },
                };
                self.written[place].options[player].push(mention);
            }
        }
        if !self.writes_once {
            self.in_scope[node as usize] = None;
        }
        Some(place)
    }
}

/// The letters but `v`, which is down, and then `N1`, `N2` and so on.
fn label(number: usize) -> String {
    const LETTERS: &str = "abcdefghijklmnopqrstuwxyz";
    LETTERS.get(number..=number).map_or_else(|| format!("N{}", number + 1 - LETTERS.len()), str::to_owned)
}

/// A word such as `on` or `pass`.
pub(crate) fn word(word: &str, style: Style) -> String {
    if style == Style::Latex { format!(r"\mathbf{{{word}}}") } else { word.to_owned() }
}

pub(crate) fn too_long(limit: usize) -> Error {
    Error::Limit(format!("the text of this value would be more than {limit} bytes"))
}

/// The text of the game that starts at `root`. The exits of the graph are texts already.
pub(crate) fn text(nodes: &[Node<String>], root: u32, style: Style, limit: usize) -> Result<String, Error> {
    let written = Unfolding::of(nodes, root, false).or_else(|| Unfolding::of(nodes, root, true));
    let written =
        written.ok_or_else(|| Error::Limit(format!("the text of this value would nest more than {DEEPEST} deep")))?;
    reserve(graph::exits(nodes).map(String::len).sum());
    let mut writer = Writer { written: &written, style, text: String::new(), limit };
    writer.braces(0)?;
    Ok(writer.text)
}

struct Writer<'a> {
    written: &'a [Written<'a>],
    style: Style,
    text: String,
    limit: usize,
}

impl Writer<'_> {
    fn push(&mut self, text: &str) -> Result<(), Error> {
        self.text.push_str(text);
        if self.text.len() > self.limit { Err(too_long(self.limit)) } else { Ok(()) }
    }

    fn braces(&mut self, place: usize) -> Result<(), Error> {
        let [open, close] = if self.style == Style::Latex { [r"\{", r"\}"] } else { ["{", "}"] };
        self.push(&self.written[place].label.map(label).unwrap_or_default())?;
        self.push(open)?;
        recurse(|| self.sides(place))?;
        self.push(close)
    }

    /// The options and the bars between them. In the compact styles a lone option may lose its braces.
    fn sides(&mut self, place: usize) -> Result<(), Error> {
        let inner = Player::BOTH.map(|player| {
            Some(self.bars_within(place, player, MOST_BARS)).filter(|&bars| bars < MOST_BARS).unwrap_or(0)
        });
        for player in Player::BOTH {
            if player == Player::Right {
                self.bars(inner[0].max(inner[1]) + 1)?;
            }
            for (index, mention) in self.written[place].options[player].iter().enumerate() {
                self.push(if index == 0 { "" } else { "," })?;
                match *mention {
                    Mention::Text(text) => self.push(text)?,
                    Mention::Pass => self.push(&word("pass", self.style))?,
                    Mention::Label(number) => self.push(&label(number))?,
                    Mention::Braces(option) if inner[player] > 0 => self.sides(option)?,
                    Mention::Braces(option) => self.braces(option)?,
                }
            }
        }
        Ok(())
    }

    fn bars(&mut self, count: usize) -> Result<(), Error> {
        match (self.style, count) {
            (Style::Latex, 2) => self.push(r" \parallel "),
            (Style::Latex, _) => self.push(&format!(" {} ", r"\mid".repeat(count))),
            (Style::Unicode, 2) => self.push("‖"),
            _ => self.push(&"|".repeat(count)),
        }
    }

    /// The longest run of bars that the player's side would have if no lone option kept its braces, up to `most`.
    fn bars_within(&self, place: usize, player: Player, most: usize) -> usize {
        let is_slashed =
            |option: &Written| option.label.is_none() && option.options.iter().all(|side| !side.is_empty());
        match self.written[place].options[player][..] {
            [Mention::Braces(only)] if most > 0 && super::is_compact(self.style) && is_slashed(&self.written[only]) => {
                1 + Player::BOTH.into_iter().map(|player| self.bars_within(only, player, most - 1)).max().unwrap_or(0)
            }
            _ => 0,
        }
    }
}
