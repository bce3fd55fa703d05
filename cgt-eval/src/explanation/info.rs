//! A value at a glance.

use cgt_core::{Class, Error, Game, Player, Style};
use serde_json::{Map, Value as Json};

use super::{Pen, who_wins};
use crate::{Object, Result};

/// The longest text of a game, in bytes, that is shown whole.
const LONGEST_NAME: usize = 200;

/// Its rows, each a heading and a fact.
pub(crate) struct Info(Vec<(&'static str, Fact)>);

enum Fact {
    Value(Game),
    Words(String),
}

impl Info {
    pub fn of(game: Game) -> Result<Info> {
        let mut rows = vec![("value", Fact::Value(game))];
        let mut names = vec![game.text(Style::Plain, LONGEST_NAME).ok()];
        let sides = Player::BOTH.map(|player| game.options(player).take(LONGEST_NAME).collect());
        let others = [
            ("braces", Pen(Style::Plain).braces(&sides).ok().filter(|braces| braces.len() <= LONGEST_NAME)),
            ("compact", game.text(Style::Compact, LONGEST_NAME).ok()),
            ("unicode", game.text(Style::Unicode, LONGEST_NAME).ok()),
            ("latex", game.text(Style::Latex, LONGEST_NAME).ok()),
        ];
        for (heading, name) in others {
            if !names.contains(&name) {
                rows.extend(name.clone().map(|name| (heading, Fact::Words(name))));
                names.push(name);
            }
        }
        let (outcome, interval) = (game.outcome(), game.confusion_interval());
        let words = [
            ("outcome", format!("{outcome}: {}", who_wins(outcome))),
            ("birthday", game.birthday().to_string()),
            ("left stop", game.stop(Player::Left).to_string()),
            ("right stop", game.stop(Player::Right).to_string()),
            (
                "confused with",
                if interval.is_empty() { "no number".into() } else { format!("the numbers in {interval}") },
            ),
            ("mean", game.mean().to_string()),
            ("temperature", game.temperature().to_string()),
        ];
        rows.extend(words.map(|(heading, words)| (heading, Fact::Words(words))));
        let weight = match game.atomic_weight() {
            Ok(weight) => Fact::Value(weight),
            Err(Error::Undefined(_)) => Fact::Words("none".into()),
            Err(error) => return Err(error.into()),
        };
        let classes = Class::EVERY[1..].iter().filter(|class| class.contains(game)).map(|class| class.name());
        rows.extend([("atomic weight", weight), ("classes", Fact::Words(classes.collect::<Vec<_>>().join(", ")))]);
        Ok(Info(rows))
    }

    fn rows(&self, style: Style) -> impl Iterator<Item = (&'static str, String)> {
        self.0.iter().map(move |(heading, fact)| {
            let text = match *fact {
                Fact::Words(ref words) => words.clone(),
                Fact::Value(game) => game.text(style, LONGEST_NAME).unwrap_or_else(|_| {
                    format!("{}... ({} bytes in all)", game.text_prefix(style, LONGEST_NAME / 2), game.text_len(style))
                }),
            };
            (*heading, text)
        })
    }
}

impl Object for Info {
    fn type_name(&self) -> &'static str {
        "info"
    }

    fn text(&self, style: Style, _limit: usize) -> Result<String> {
        Ok(self.rows(style).map(|(heading, text)| format!("{heading:15}{text}")).collect::<Vec<_>>().join("\n"))
    }

    fn json(&self, style: Style, _limit: usize) -> Result<Map<String, Json>> {
        let field = |(heading, text): (&str, String)| {
            let text = if heading == "outcome" { text[..1].to_owned() } else { text };
            (heading.replace(' ', "_"), text.into())
        };
        Ok(self.rows(style).map(field).collect())
    }
}
