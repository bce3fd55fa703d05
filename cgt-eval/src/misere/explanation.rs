//! Why a comparison of misère values holds or fails: a game that tells the two apart.

use cgt_core::{Outcome, Player, Style};
use cgt_misere::Witness;
use cgt_parse::Relation;
use serde_json::{Map, Value as Json, json};

use super::objects::fields;
use super::{Kind, to_impartial, to_partizan};
use crate::arithmetic::{blame, holds};
use crate::members::Members;
use crate::{Object, Result, Value};

pub(crate) struct Explanation {
    sides: [Value; 2],
    relation: Relation,
    holds: bool,
    kind: Kind,
    /// The claims that fail, of `G >= H` and `H >= G`, or `G == H` for impartial values.
    failures: Vec<Failure>,
}

struct Failure {
    claim: &'static str,
    witness: Witnessed,
    /// Of `G + X` and `H + X`.
    outcomes: [Outcome; 2],
}

enum Witnessed {
    Impartial(cgt_misere::Misere),
    Partizan(Witness),
}

impl Explanation {
    pub(crate) fn new(g: &Value, relation: Relation, h: &Value, kind: Kind) -> Result<Explanation> {
        let (sides, failures) = match kind {
            Kind::Impartial => {
                let (g, h) = (blame(0, to_impartial(g))?, blame(2, to_impartial(h))?);
                // Of two games with different outcomes, 0 is the plainest witness.
                let found = if h.outcome() == Outcome::Previous { h.discriminator(g) } else { g.discriminator(h) };
                let failure = |x| Failure {
                    claim: "G == H",
                    witness: Witnessed::Impartial(x),
                    outcomes: [g, h].map(|game| (game + x).outcome()),
                };
                ([g, h].map(Value::object), Vec::from_iter(found.map(failure)))
            }
            Kind::Partizan(universe) => {
                let (g, h) = (blame(0, to_partizan(g, universe))?, blame(2, to_partizan(h, universe))?);
                let failure = |claim, witness: Witness, [g, h]: [usize; 2]| Failure {
                    claim,
                    outcomes: [witness.outcomes[g], witness.outcomes[h]],
                    witness: Witnessed::Partizan(witness),
                };
                let failures = [
                    g.witness(&h)?.map(|witness| failure("G >= H", witness, [0, 1])),
                    h.witness(&g)?.map(|witness| failure("H >= G", witness, [1, 0])),
                ];
                ([g, h].map(Value::object), failures.into_iter().flatten().collect())
            }
        };
        let holds = holds(&sides[0], relation, &sides[1], &mut Members::default())?;
        Ok(Explanation { sides, relation, holds, kind, failures })
    }
}

impl Failure {
    fn game(&self, style: Style, limit: usize) -> Result<String> {
        Ok(match &self.witness {
            Witnessed::Impartial(value) => cgt_misere::Misere::text(*value, style),
            Witnessed::Partizan(witness) => witness.game.text(style, limit)?,
        })
    }

    fn first(&self) -> Option<Player> {
        if let Witnessed::Partizan(witness) = &self.witness { Some(witness.first) } else { None }
    }
}

impl Object for Explanation {
    fn type_name(&self) -> &'static str {
        "misère comparison"
    }

    fn text(&self, style: Style, limit: usize) -> Result<String> {
        let [g, h] = [self.sides[0].text(style, limit)?, self.sides[1].text(style, limit)?];
        let (among, claims) = match self.kind {
            Kind::Impartial => ("impartial games".into(), &["G == H"][..]),
            Kind::Partizan(universe) => (format!("the universe \"{universe}\""), &["G >= H", "H >= G"][..]),
        };
        let mut text =
            format!("G = {g}\nH = {h}\n\nIn misère play, modulo {among}, G {} H is {}.\n", self.relation, self.holds);
        for &claim in claims {
            let Some(failure) = self.failures.iter().find(|failure| failure.claim == claim) else {
                text += &match self.kind {
                    Kind::Impartial => "\nG == H holds: the two have the same canonical form.".into(),
                    Kind::Partizan(_) => {
                        format!("\n{claim} holds: no game of the universe makes {} better for Left.", &claim[5..])
                    }
                };
                continue;
            };
            let [of_g, of_h] = failure.outcomes;
            text += &format!("\n{claim} fails. Add X = {}.\n  ", failure.game(style, limit)?);
            text += &match failure.first() {
                Some(first) => {
                    format!(
                        "If {first} starts, {} wins G + X and {} wins H + X.",
                        of_g.winner(first),
                        of_h.winner(first)
                    )
                }
                None if of_g == Outcome::Previous => "Whoever starts loses G + X and wins H + X.".into(),
                None => "Whoever starts wins G + X and loses H + X.".into(),
            };
            text += &format!(" Their outcomes are {of_g} and {of_h}.");
        }
        Ok(text)
    }

    fn json(&self, style: Style, limit: usize) -> Result<Map<String, Json>> {
        let witness = |failure: &Failure| {
            let outcomes = failure.outcomes.map(|outcome| outcome.to_string());
            let game = failure.game(style, limit)?;
            Ok(json!({"fails": failure.claim, "game": game, "first": failure.first(), "outcomes": outcomes}))
        };
        fields(json!({
            "relation": self.relation.to_string(),
            "holds": self.holds,
            "universe": if let Kind::Partizan(universe) = self.kind { universe.name() } else { "impartial" },
            "witnesses": self.failures.iter().map(witness).collect::<Result<Vec<_>>>()?,
        }))
    }
}
