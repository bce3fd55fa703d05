//! A Go endgame at a glance, in its players' language.

use std::cmp::{Ordering, Reverse};

use cgt_core::{Diagram, Dyadic, Error, Form, Game, Player, Position, Square, Style};
use cgt_games::hot::{HotSum, Strategy, bounds};
use cgt_solve::{Term, terms};
use num_rational::BigRational;
use serde_json::{Map, Value as Json, json};
use unicode_width::UnicodeWidthStr;

use super::Info;
use crate::{Object, Result};

/// What Left and Right are called.
type Names = [&'static str; 2];

const COLOURS: Names = ["Black", "White"];
/// On a negated board Left plays the white stones, so the players go by no colour.
const SIDES: Names = ["Left", "Right"];
const HEADINGS: [&str; 8] = ["region", "count", "size", "swing", "kind", "Black", "White", "chilled"];
/// The longest text of a value, in bytes, that the table shows.
const LONGEST_NAME: usize = 40;
/// The value of the whole is found only if no more regions than this are unsettled.
const MOST_ADDED: usize = 2;

/// The regions from the hottest down, and what they come to.
pub(crate) struct Endgame {
    names: Names,
    regions: Vec<Region>,
    /// There are none if a region is too large.
    totals: Option<Totals>,
    whole: Option<Info>,
}

/// The least that a figure can be and the most. They differ only by a ko.
type Range = [Dyadic; 2];

struct Totals {
    count: Range,
    /// When each player starts: the best move even if the opponent wins every ko, and the score.
    openings: [(Option<String>, Range); 2],
}

#[derive(Default)]
struct Region {
    place: String,
    count: String,
    /// The miai value, which is the temperature.
    size: Option<BigRational>,
    /// The deiri value: the difference between Black's starting and White's.
    swing: Option<BigRational>,
    kind: String,
    moves: [String; 2],
    chilled: Option<Game>,
}

impl Endgame {
    pub fn of(form: Form) -> Result<Endgame> {
        let is_negated = |term: &Term| {
            term.position().is_some_and(|position| position.is_scored()) && term.role_of(Player::Left) == Player::Right
        };
        let names = if terms(form)?.iter().any(is_negated) { SIDES } else { COLOURS };
        let mut regions =
            cgt_games::components(form)?.into_iter().map(|part| Region::of(part, names)).collect::<Result<Vec<_>>>()?;
        regions.sort_by_key(|region| Reverse((region.chilled.is_none(), region.size.clone())));
        let sums = match Player::BOTH.map(|side| HotSum::at_worst_for(form, side)) {
            [Err(Error::Limit(_)), _] => return Ok(Endgame { names, regions, totals: None, whole: None }),
            [least, most] => [least?, most?],
        };
        let is_exact = sums[0].values() == sums[1].values();
        let opening = |player: Player| -> Result<_> {
            let plan = sums[player].plan(Strategy::Perfect, player)?;
            let sure = plan.as_ref().and_then(|plan| plan.score.clone()).unwrap_or_else(|| sums[player].mean());
            let scores = Player::BOTH
                .map(|side| if is_exact || side == player { sure.clone() } else { sums[side].best_score(player) });
            Ok((plan.map(|plan| plan.chosen.words()), scores))
        };
        let totals = Totals {
            count: sums.each_ref().map(HotSum::mean),
            openings: [opening(Player::Left)?, opening(Player::Right)?],
        };
        let is_small = sums[0].values().iter().filter(|value| value.closed_form().is_none()).count() <= MOST_ADDED;
        let whole = (is_exact && is_small).then(|| Info::of(form.value()?)).transpose()?;
        Ok(Endgame { names, regions, totals: Some(totals), whole })
    }

    fn totals(&self) -> Vec<String> {
        let Some(Totals { count, openings }) = &self.totals else {
            return vec!["There is no count or best move, since a region is too large to search.".into()];
        };
        let mut lines = vec![format!("{:15}{}", "count", lead(count, self.names))];
        for (name, (words, score)) in self.names.into_iter().zip(openings) {
            let words = words.as_deref().unwrap_or("no move is sure to gain");
            lines.push(format!("{:15}{words}, and it ends {}", format!("{name} first"), lead(score, self.names)));
        }
        lines
    }
}

fn lead([least, most]: &Range, [left, right]: Names) -> String {
    let lead = |score: &Dyadic| match score.cmp(&Dyadic::ZERO) {
        Ordering::Greater => format!("{score} for {left}"),
        Ordering::Less => format!("{} for {right}", -score),
        Ordering::Equal => "level".into(),
    };
    if least == most { lead(least) } else { format!("between {} and {}", lead(least), lead(most)) }
}

fn figure([least, most]: &Range) -> String {
    if least == most { least.to_string() } else { format!("{least} to {most}") }
}

impl Region {
    fn of(part: Form, names: Names) -> Result<Region> {
        let region = Region { place: place(part)?, ..Region::default() };
        let [value, most] = match bounds(part) {
            Err(Error::Limit(_)) => return Ok(Region { kind: "too large".into(), ..region }),
            bounds => bounds?,
        };
        if value != most {
            return Ok(Region { count: format!("{} to {}", value.mean(), most.mean()), kind: "ko".into(), ..region });
        }
        let region = Region { count: value.mean().to_string(), chilled: Some(value.cool(&Dyadic::ONE)?), ..region };
        if value.is_number() {
            return Ok(Region { kind: "settled".into(), ..region });
        }
        let (alone, size) = (HotSum::new(part)?, value.temperature());
        let code = |player| {
            Ok::<_, Error>(alone.plan(Strategy::Hotstrat, player)?.map(|plan| plan.chosen.code()).unwrap_or_default())
        };
        let (kind, moves_between) = kind(value, names)?;
        Ok(Region {
            swing: Some(&size * BigRational::from_integer(moves_between.into())),
            size: Some(size),
            kind,
            moves: [code(Player::Left)?, code(Player::Right)?],
            ..region
        })
    }

    fn cells(&self, style: Style) -> [String; 8] {
        let [size, swing] =
            [&self.size, &self.swing].map(|number| number.as_ref().map(ToString::to_string).unwrap_or_default());
        let name = |game: Game| {
            game.text(style, LONGEST_NAME).unwrap_or_else(|_| game.text_prefix(style, LONGEST_NAME - 3) + "...")
        };
        let ([black, white], chilled) = (self.moves.clone(), self.chilled.map(name).unwrap_or_default());
        [self.place.clone(), self.count.clone(), size, swing, self.kind.clone(), black, white, chilled]
    }
}

/// A region goes by its first empty point.
fn place(part: Form) -> Result<String> {
    let position = terms(part)?.first().and_then(|term| term.position()).filter(Position::is_scored);
    let Some(position) = position else {
        return Ok(part.text(Style::Plain, LONGEST_NAME).unwrap_or_else(|_| "other".into()));
    };
    let (Some(goban), Diagram::Board(rows)) = (position.goban(), position.diagram()) else {
        return Ok("prisoners".into());
    };
    let point = |(squares, row): (&Vec<Square>, &String)| {
        Some(format!("{}{row}", goban.columns.get(squares.iter().position(|&square| square == Square::Empty)?)?))
    };
    Ok(rows.iter().zip(&goban.rows).find_map(point).unwrap_or_default())
}

/// Sente or gote, and by how many moves Black's starting differs from White's.
///
/// A player's move is answered if that player's wall is upright just below the temperature. It is ambiguous if the
/// threat is exactly as large as the move.
fn kind(value: Game, names: Names) -> Result<(String, u8)> {
    if !value.is_hot() {
        return Ok((if (value + Game::STAR).is_number() { "dame" } else { "no points" }.into(), 2));
    }
    let (graph, temperature) = (value.thermograph()?, value.temperature());
    for player in Player::BOTH {
        if matches!(&graph.wall(player)[..], [.., below, top] if below.value == top.value) {
            let settles = |option: Game| {
                option.temperature() == temperature
                    && option.mean() == graph.mean() + player.favour(temperature.clone())
            };
            if value.options(player).any(settles) {
                return Ok(("ambiguous".into(), 2));
            }
            return Ok((format!("{}'s sente", names[player]), 1));
        }
    }
    Ok(("gote".into(), 2))
}

impl Object for Endgame {
    fn type_name(&self) -> &'static str {
        "info"
    }

    fn forms(&self) -> Option<Vec<Form>> {
        Some(Vec::new())
    }

    fn text(&self, style: Style, limit: usize) -> Result<String> {
        let in_cell = if style == Style::Shared { Style::Plain } else { style };
        let cells = self.regions.iter().map(|region| region.cells(in_cell));
        let mut headings = HEADINGS;
        headings[5..7].copy_from_slice(&self.names);
        let rows: Vec<_> = [headings.map(String::from)].into_iter().chain(cells).collect();
        let widths: [usize; 8] =
            std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0) + 2);
        let line = |row: &[String; 8]| {
            let padded =
                row.iter().zip(widths).map(|(cell, width)| format!("{cell}{}", " ".repeat(width - cell.width())));
            padded.collect::<String>().trim_end().to_owned()
        };
        let mut parts = vec![Vec::from_iter(rows.iter().map(line)).join("\n"), self.totals().join("\n")];
        parts.extend(self.whole.as_ref().map(|whole| whole.text(style, limit)).transpose()?);
        Ok(parts.join("\n\n"))
    }

    fn json(&self, style: Style, limit: usize) -> Result<Map<String, Json>> {
        let mut fields = self.whole.as_ref().map(|whole| whole.json(style, limit)).transpose()?.unwrap_or_default();
        let region = |region: &Region| -> Result<Json> {
            let mut cells = region.cells(style);
            cells[7] = region.chilled.map(|game| game.text(style, limit)).transpose()?.unwrap_or_default();
            let field = |(heading, cell): (&str, String)| {
                (heading.to_lowercase(), Some(cell).filter(|cell| !cell.is_empty()).into())
            };
            Ok(Json::Object(HEADINGS.into_iter().zip(cells).map(field).collect()))
        };
        fields.insert("regions".into(), self.regions.iter().map(region).collect::<Result<_>>()?);
        fields.insert("count".into(), self.totals.as_ref().map(|totals| figure(&totals.count)).into());
        for (player, name) in Player::BOTH.into_iter().zip(["black_first", "white_first"]) {
            let opening = self.totals.as_ref().map(|totals| &totals.openings[player]);
            fields.insert(
                name.into(),
                opening.map(|(words, score)| json!({"move": words, "score": figure(score)})).into(),
            );
        }
        Ok(fields)
    }
}
