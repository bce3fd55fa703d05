//! A large value as an indented outline: a line for each option, with its stops and temperature.

use cgt_core::{Game, Player, Style, recurse};
use unicode_width::UnicodeWidthStr;

use crate::limits::counted;
use crate::{Error, Result, Value};

/// A value of up to this many bytes is written whole, and its options get no lines.
const LONGEST_NAME: usize = 40;
const MOST_LINES: usize = 100_000;

struct Outline {
    style: Style,
    most_lines: usize,
    /// The name in its place, and the figures.
    lines: Vec<(String, String)>,
    /// Whether a long value was left unopened for want of depth.
    goes_deeper: bool,
}

impl Outline {
    /// It has one line too many if it does not fit.
    fn of(game: Game, style: Style, depth: usize, most_lines: usize) -> Outline {
        let style = if style == Style::Shared { Style::Plain } else { style };
        let mut outline = Outline { style, most_lines, lines: Vec::new(), goes_deeper: false };
        outline.add(game, None, depth);
        outline
    }

    fn add(&mut self, game: Game, option_of: Option<(Player, usize)>, depth: usize) {
        let whole = game.text(self.style, LONGEST_NAME).ok();
        let is_long = whole.is_none() && game.closed_form().is_none();
        let name = whole.unwrap_or_else(|| game.text_prefix(self.style, LONGEST_NAME - 3) + "...");
        let (place, level) = match option_of {
            Some((player, level)) => (format!("{}{} ", "  ".repeat(level), ["L", "R"][player]), level),
            None => (String::new(), 0),
        };
        let [left, right] = Player::BOTH.map(|player| game.stop(player));
        let figures = match game.is_number() {
            true => String::new(),
            false => format!("stops {left}, {right}; temperature {}", game.temperature()),
        };
        self.lines.push((place + &name, figures));
        self.goes_deeper |= is_long && depth == 0;
        if depth > 0 && (is_long || level == 0 && game.closed_form().is_none()) {
            for (player, option) in Player::BOTH.into_iter().flat_map(|by| game.options(by).map(move |to| (by, to))) {
                if self.fits() {
                    recurse(|| self.add(option, Some((player, level + 1)), depth - 1));
                }
            }
        }
    }

    fn fits(&self) -> bool {
        self.lines.len() <= self.most_lines
    }

    fn text(&self) -> String {
        let lines = &self.lines[..self.lines.len().min(self.most_lines)];
        let width = lines.iter().map(|(name, _)| name.width()).max().unwrap_or(0);
        let line = |(name, figures): &(String, String)| {
            format!("{name}{}  {figures}", " ".repeat(width - name.width())).trim_end().to_owned()
        };
        Vec::from_iter(lines.iter().map(line)).join("\n")
    }
}

/// The outline down to so many moves.
pub(crate) fn outline(game: Game, style: Style, depth: u8) -> Result<String> {
    let outline = Outline::of(game, style, depth.into(), MOST_LINES);
    let too_long = || Error::limit(format!("an outline has at most {}", counted(MOST_LINES, "line")));
    outline.fits().then(|| outline.text()).ok_or_else(|| too_long().with_hint("ask for a smaller depth"))
}

impl Value {
    /// The deepest outline of a game that fits in so many lines, or else the start of the shallowest. A number, a
    /// nimber or the like has none.
    ///
    /// # Errors
    ///
    /// If the game cannot be solved.
    #[doc(hidden)]
    pub fn outline(&self, style: Style, lines: usize) -> Result<Option<String>> {
        const DEEPEST: usize = 6;
        let Value::Game(form) = self else { return Ok(None) };
        let Some(game) = Some(form.value()?).filter(|game| game.closed_form().is_none()) else { return Ok(None) };
        let mut best = Outline::of(game, style, 1, lines);
        for depth in 2..=DEEPEST {
            match (best.fits() && best.goes_deeper).then(|| Outline::of(game, style, depth, lines)) {
                Some(deeper) if deeper.fits() => best = deeper,
                _ => break,
            }
        }
        let options: usize = Player::BOTH.iter().map(|&player| game.options(player).count()).sum();
        let rest = (!best.fits()).then(|| format!("\n  and {}", counted(options + 1 - lines, "more option")));
        Ok(Some(best.text() + &rest.unwrap_or_default()))
    }
}
