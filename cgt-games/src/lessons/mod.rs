//! Lessons for beginners: who wins an impartial position and how, in words that a child can follow.

mod chart;
mod columns;
mod methods;

use std::fmt;

use cgt_core::{Error, Form, Game, Outcome, Player, Position};
use cgt_solve::terms;
use serde::Serialize;

pub use self::chart::{Chart, ChartRow};
pub use self::columns::{ColumnRow, Columns};
use crate::{Match, Move, Term, outcome, winning_moves};

/// How a beginner is told that play is normal.
pub(crate) const GOAL: &str = "If you have no move, you lose.";

const MOST_MOVES: usize = 30;
const LINE_LENGTH: usize = 80;

/// Why the player to move wins or loses. It displays as the whole lesson, and its fields are the same facts as data.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Lesson {
    /// Whether the player to move can win.
    pub is_won: bool,
    /// The positions worked back from the end, if the lesson does that.
    pub chart: Option<Chart>,
    /// The binary columns, if the lesson uses them.
    pub columns: Option<Columns>,
    /// The first 30 winning moves.
    pub winning_moves: Vec<WinningMove>,
    /// How many winning moves there are, unless the moves are too many to go through.
    pub winning_move_count: Option<usize>,
    /// Paragraphs and pictures, in order.
    #[serde(skip)]
    blocks: Vec<String>,
}

/// A move in a [`Lesson`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WinningMove {
    /// The move in the game's own words.
    pub words: String,
    /// The text of the position that it reaches.
    pub leaves: String,
}

/// The lesson on a position of an impartial ruleset or of one that says how it is taught, or on a sum of such positions and nimbers.
///
/// Any other game has none.
///
/// ```
/// let lesson = cgt_games::lesson(cgt_games::nim([3u8, 5, 7]).into())?.unwrap();
/// assert!(lesson.to_string().contains("The 1s column is odd."));
/// assert_eq!(lesson.winning_moves[0].words, "take 1 from heap 1");
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub fn lesson(form: Form) -> Result<Option<Lesson>, Error> {
    let terms = terms(form)?;
    let fits = |term: &Term| match term.position() {
        Some(position) => position.is_impartial() || position.teaching().is_some(),
        None => term.form().as_game().is_some_and(Game::is_nimber),
    };
    if !terms.iter().all(fits) || terms.iter().all(|term| term.position().is_none()) {
        return Ok(None);
    }
    let mut lesson = Lesson { is_won: outcome(form)? == Outcome::Next, ..Lesson::default() };
    let aim = methods::teach(&mut lesson, form, &terms)?;
    lesson.conclude(form, aim)?;
    Ok(Some(lesson))
}

impl Lesson {
    /// Adds a paragraph, broken into lines.
    fn say(&mut self, paragraph: impl AsRef<str>) {
        let mut lines: Vec<String> = Vec::new();
        for word in paragraph.as_ref().split_whitespace() {
            match lines.last_mut().filter(|line| line.len() + word.len() < LINE_LENGTH) {
                Some(line) => line.extend([" ", word]),
                None => lines.push(word.to_owned()),
            }
        }
        self.blocks.push(lines.join("\n"));
    }

    fn show_chart(&mut self, chart: Chart) {
        self.blocks.push(chart.to_string());
        self.chart = Some(chart);
    }

    fn show_columns(&mut self, columns: Columns) {
        self.blocks.push(columns.to_string().lines().map(|line| format!("  {line}")).collect::<Vec<_>>().join("\n"));
        self.say(columns.summary());
        self.columns = Some(columns);
    }

    /// Says who wins, and lists the moves that do what the `aim` says.
    fn conclude(&mut self, form: Form, aim: &str) -> Result<(), Error> {
        let game = Match::new(form, Player::Left)?;
        if !self.is_won {
            self.winning_move_count = Some(0);
            self.say(match game.is_over()? {
                true => "There is no move here, so if it is your turn, you have lost.",
                false => "So if it is your turn, you lose, unless the other player makes a mistake. Try to go second!",
            });
            return Ok(());
        }
        let moves = match winning_moves(form, Player::Left) {
            Ok(moves) => {
                self.winning_move_count = Some(moves.len());
                moves
            }
            Err(Error::Limit(_)) => Vec::from_iter(game.advice()?),
            Err(error) => return Err(error),
        };
        let described = |chosen: &Move| WinningMove { words: chosen.words(), leaves: chart::written(chosen.result()) };
        self.winning_moves = moves.iter().take(MOST_MOVES).map(described).collect();
        let ways = match self.winning_move_count {
            None => "Here is one way".to_owned(),
            Some(1) => "There is just one way".to_owned(),
            Some(count @ ..=MOST_MOVES) => format!("There are {count} ways"),
            Some(count) => format!("There are {count} ways, and these are the first {MOST_MOVES}"),
        };
        self.say(format!("So if it is your turn, you can win: {aim}. {ways}:"));
        let lines = self.winning_moves.iter().map(|WinningMove { words, leaves }| format!("  {words}: {leaves}"));
        self.blocks.push(lines.collect::<Vec<_>>().join("\n"));
        Ok(())
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.blocks.join("\n\n"))
    }
}
