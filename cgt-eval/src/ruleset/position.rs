//! A call as a [`Position`]. It is its body, move for move.

use std::fmt;

use cgt_core::{AnyPosition, Diagram, Error, Form, FormView, Game, Memo, MoveName, Normal, Outlook};
use cgt_core::{Player, Position, Style, Table};
use rustc_hash::FxHashSet;

use super::draft::Shape;
use super::solve::Task;
use super::{Call, Draft, naming, sketch};
use crate::TEXT_LIMIT;

/// Where play in a ruleset can stand.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Place {
    Call(Call),
    /// An option that is no call, such as a sum of calls or a number.
    Other(Form),
}

impl Place {
    pub fn of(form: Form) -> Place {
        match &form.view() {
            FormView::Position(position) if let Some(place) = position.downcast::<Place>() => place.clone(),
            _ => Place::Other(form),
        }
    }

    /// The call that it is, or is the negative of.
    fn signed_call(&self) -> Option<Normal<Call>> {
        match self {
            Place::Call(call) => Some(Normal::Same(call.clone())),
            Place::Other(form) => {
                let FormView::Negative(inner) = form.view() else { return None };
                let Place::Call(call) = Place::of(inner) else { return None };
                Some(Normal::Negated(call))
            }
        }
    }
}

impl Call {
    /// Its body as a form.
    pub(super) fn body_form(&self) -> Result<Form, Error> {
        static BODIES: Memo<Call, Form> = Memo::new();
        BODIES.try_get_or(self.clone(), || Ok(self.body()?.shape().form()))
    }

    /// Whether every body that can be reached is written so that both players have the same moves.
    fn is_impartial(&self) -> Result<bool, Error> {
        let known = cgt_core::internal::shared(&self.rules.snapshot.number, Impartial::default);
        let mut found: Table<Draft> = Table::new();
        found.extend([Draft::call(self.clone())]);
        let mut index = 0;
        while let Some(draft) = found.key_at(index).cloned() {
            cgt_core::checkpoint();
            index += 1;
            match *draft.shape() {
                Shape::Call(_) if known.lock().contains(&draft) => {}
                Shape::Call(ref call) => found.extend([call.body()?]),
                Shape::Form(form) if let Some(opened) = Draft::opened(form) => found.extend([opened]),
                Shape::Form(form) if !cgt_games::is_impartial(form) => return Ok(false),
                Shape::Braces([ref left, ref right]) if !are_alike(left, right) => return Ok(false),
                ref shape => found.extend(shape.parts().cloned()),
            }
        }
        known.lock().extend(found.into_keys().into_iter().filter(|draft| matches!(draft.shape(), Shape::Call(_))));
        Ok(true)
    }
}

fn are_alike(left: &[Draft], right: &[Draft]) -> bool {
    left == right || FxHashSet::from_iter(left) == FxHashSet::from_iter(right)
}

/// The calls that have been found to be impartial.
#[derive(Default)]
struct Impartial(std::sync::Mutex<FxHashSet<Draft>>);

impl Impartial {
    fn lock(&self) -> std::sync::MutexGuard<'_, FxHashSet<Draft>> {
        self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }
}

impl Position for Place {
    fn options(&self, player: Player) -> Result<Vec<Place>, Error> {
        let options = match self {
            Place::Call(call) => call.within(Task::Moves, || call.body_form()?.options(player)),
            Place::Other(form) => form.options(player),
        };
        Ok(options?.into_iter().map(Place::of).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        match self {
            Place::Call(call) => call.value(),
            Place::Other(form) => form.value(),
        }
    }

    fn outlook(&self, mover: Player) -> Option<Outlook> {
        match self.signed_call()? {
            Normal::Same(call) => call.outlook(mover),
            Normal::Negated(call) => call.outlook(mover.opponent()),
        }
    }

    fn wins_beside(&self, others: &[Normal<AnyPosition>], rest: Game, first: Player) -> Option<Result<bool, Error>> {
        let call = self.signed_call()?;
        Some(cgt_solve::internal::of_a_kind(self, others, |_| false).and_then(|(_, valued)| match call {
            Normal::Same(call) => call.wins(rest + valued, first),
            Normal::Negated(call) => call.wins(-(rest + valued), first.opponent()),
        }))
    }

    fn is_impartial(&self) -> bool {
        match self {
            Place::Call(call) => call.within(Task::Impartiality, || call.is_impartial()).unwrap_or(false),
            Place::Other(form) => cgt_games::is_impartial(*form),
        }
    }

    fn components(&self) -> Option<Vec<Place>> {
        let parts = match self {
            Place::Call(call) => call.within(Task::Moves, || cgt_games::components(call.body_form()?)),
            Place::Other(form) => cgt_games::components(*form),
        };
        let parts: Vec<Place> = parts.ok()?.into_iter().map(Place::of).collect();
        (!matches!(parts[..], [Place::Other(_)])).then_some(parts)
    }

    fn diagram(&self) -> Diagram {
        match self {
            Place::Call(call) => sketch::diagram(&call.arguments),
            Place::Other(_) => Diagram::Text,
        }
    }

    fn name_move(&self, option: &Place, player: Player) -> MoveName {
        naming::name(self, option, player)
    }

    fn play(&self, typed: &str, player: Player) -> Result<Place, Error> {
        naming::find(self, typed, player)
    }

    fn as_form(&self) -> Option<Form> {
        if let Place::Other(form) = self { Some(*form) } else { None }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Call(call) => call.fmt(f),
            Place::Other(form) => f.write_str(form.text(Style::Plain, TEXT_LIMIT).as_deref().unwrap_or("...")),
        }
    }
}
