//! Users' positions as a ruleset for the shared solver.

use cgt_core::{Budget, Error, Form, FormView, Game, Normal, Parts, Player, Ruleset, Solver};

use super::{Own, Place};

#[derive(Clone, PartialEq, Eq, Hash)]
struct Rules;

/// A value, plus positions that are each negated or not. The solver's table holds those that are one position alone.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Sum {
    known: Game,
    terms: Vec<(Own, bool)>,
}

impl Sum {
    fn of(place: Place) -> Result<Sum, Error> {
        let mut sum = Sum { known: Game::ZERO, terms: Vec::new() };
        sum.add(place, false, true)?;
        Ok(sum)
    }

    fn single(term: (Own, bool)) -> Sum {
        Sum { known: Game::ZERO, terms: vec![term] }
    }

    /// Components are taken as they are given, and not split again.
    fn add(&mut self, place: Place, is_negated: bool, may_split: bool) -> Result<(), Error> {
        match place {
            Place::Own(own) => match may_split.then(|| own.components()).transpose()?.flatten() {
                Some(parts) => parts.into_iter().try_for_each(|part| self.add(part, is_negated, false))?,
                None => self.terms.push((own, is_negated)),
            },
            Place::Other(form) => {
                for term in cgt_solve::terms(if is_negated { -form } else { form })? {
                    match term.position().as_ref().and_then(|position| position.downcast::<Place>()) {
                        Some(place) => {
                            self.add(place.clone(), term.role_of(Player::Left) == Player::Right, may_split)?
                        }
                        None => self.known += value_of_term(term.form())?,
                    }
                }
            }
        }
        Ok(())
    }
}

/// A circle through braces gives a loopy value. Through anything else there may be no end of positions to list.
fn value_of_term(form: Form) -> Result<Game, Error> {
    match form.value() {
        Err(error) if error.is_loopy() && !form.may_loop() && !is_listed(form) => Err(Error::Limit(
            "in a loopy game, an option on a cycle must be a position, braces or a sum; here there may be no end of \
             positions"
                .into(),
        )),
        value => value,
    }
}

fn is_listed(form: Form) -> bool {
    match form.view() {
        FormView::Negative(inner) => is_listed(inner),
        view => matches!(view, FormView::Braces(_) | FormView::Position(_)),
    }
}

impl Ruleset for Rules {
    type Position = Sum;

    fn moves(&self, position: &Sum, player: Player, moves: &mut Vec<Sum>) {
        drop(self.try_moves(position, player, moves));
    }

    fn try_moves(&self, position: &Sum, player: Player, moves: &mut Vec<Sum>) -> Result<(), Error> {
        let [(own, false)] = &position.terms[..] else { unreachable!("a sum is split and normalised first") };
        own.options(player)?.into_iter().try_for_each(|option| Sum::of(option).map(|sum| moves.push(sum)))
    }

    fn split(&self, position: Sum, parts: &mut Parts<Sum>) {
        parts.add(position.known);
        position.terms.into_iter().for_each(|term| parts.push(Sum::single(term)));
    }

    fn normalize(&self, mut part: Sum) -> Normal<Sum> {
        if std::mem::take(&mut part.terms[0].1) { Normal::Negated(part) } else { Normal::Same(part) }
    }
}

pub fn value(own: &Own) -> Result<Game, Error> {
    let search = || Solver::shared(Rules).value(&Sum::of(Place::Own(own.clone()))?);
    // More threads would only queue for the GIL, and the user's code may not expect them.
    Budget::new().threads(1).run(search).map_err(|stop| Error::Limit(stop.to_string()))?
}
