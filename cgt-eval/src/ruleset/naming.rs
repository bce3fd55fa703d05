//! Moves in words: the squares or vertices that change in the position's own diagram.
//!
//! Where a body is a sum of components or a symmetric copy, its moves are carried back to that diagram.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::{Diagram, Error, Form, FormView, Game, Memo, MoveName, Player, Position, recurse};

use super::sketch::{self, Whole};
use super::{Call, Place};

pub(super) fn name(from: &Place, option: &Place, player: Player) -> MoveName {
    let named = |moves: NamedMoves| Some(moves.iter().find(|(to, _)| to == option)?.1.clone());
    named_moves(from, player).ok().and_then(named).unwrap_or_else(|| leading_to(option))
}

/// The option whose code, text, arguments or number was typed. Case and punctuation may differ in a code, unless they
/// tell two moves apart.
pub(super) fn find(from: &Place, typed: &str, player: Player) -> Result<Place, Error> {
    let moves = named_moves(from, player)?;
    let bare = |text: &str| text.replace(|c: char| c.is_whitespace() || c == '"', "");
    let words = |text: &str| -> Vec<String> {
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
    };
    type Test<'a> = &'a dyn Fn(usize, &Place, &MoveName) -> bool;
    let tests: [Test; 5] = [
        &|_, _, name| name.code == typed.trim(),
        &|_, option, _| bare(&option.to_string()) == bare(typed),
        &|_, _, name| !words(typed).is_empty() && words(&name.code) == words(typed),
        &|_, option, _| matches!(option, Place::Call(call) if bare(&call.written_arguments()) == bare(typed)),
        &|place, _, _| bare(typed) == format!("option{}", place + 1),
    ];
    let only = |test: Test| {
        let mut found = moves.iter().enumerate().filter(|(place, (option, name))| test(*place, option, name));
        let (_, (first, _)) = found.next()?;
        found.all(|(_, (other, _))| other == first).then(|| first.clone())
    };
    tests.into_iter().find_map(only).ok_or_else(|| Error::Invalid(from.rule(player)))
}

fn leading_to(option: &Place) -> MoveName {
    MoveName { words: format!("move to {option}"), code: option.to_string() }
}

type NamedMoves = Arc<[(Place, MoveName)]>;

fn named_moves(from: &Place, player: Player) -> Result<NamedMoves, Error> {
    static NAMES: Memo<(Place, Player), NamedMoves> = Memo::new();
    NAMES.try_get_or((from.clone(), player), || {
        let options = from.options(player)?;
        let after = if let Place::Call(call) = from { results(call, player)? } else { vec![None; options.len()] };
        let diagrams = after.into_iter().map(|diagram| diagram.unwrap_or(Diagram::Text));
        let pictures = Arc::from_iter([from.diagram()].into_iter().chain(diagrams));
        let view = |place| View { pictures: Arc::clone(&pictures), place };
        let name = |(option, place): (Place, usize)| {
            let name = MoveName::by_diagrams(&view(0), &view(place), player);
            let name = if name.code.is_empty() { leading_to(&option) } else { name };
            (option, name)
        };
        Ok(options.into_iter().zip(1..).map(name).collect())
    })
}

/// What each of the player's moves makes of the position's diagram, as far as that can be told.
fn results(call: &Call, player: Player) -> Result<Vec<Option<Diagram>>, Error> {
    let (body, own) = (call.body_form()?, sketch::diagram(&call.arguments));
    if let FormView::Braces(sides) = body.view() {
        return Ok(sides[player].iter().map(|&option| Some(Place::of(option).diagram())).collect());
    }
    let mut results = Vec::new();
    add_results(body, false, player, &mut Whole::new(&own), &mut results)?;
    Ok(results)
}

/// Adds the results of the moves in one part of a body, in the order of [`Form::options`].
fn add_results(
    part: Form,
    is_negated: bool,
    player: Player,
    whole: &mut Whole,
    all: &mut Vec<Option<Diagram>>,
) -> Result<(), Error> {
    recurse(|| match (part.view(), Place::of(part)) {
        (FormView::Sum(terms), _) => {
            terms.iter().try_for_each(|&term| add_results(term, is_negated, player, whole, all))
        }
        (FormView::Negative(inner), _) => add_results(inner, !is_negated, player.opponent(), whole, all),
        (_, Place::Call(call)) => {
            let before = sketch::diagram(&call.arguments);
            let placement = whole.place(&before, is_negated);
            let carried = |after: Option<Diagram>| whole.with(placement.as_ref()?, &before, &after?);
            results(&call, player).map(|results| all.extend(results.into_iter().map(carried)))
        }
        _ => part.options(player).map(|options| all.extend(options.iter().map(|_| None))),
    })
}

/// One of a diagram and its results, as a position that the shared naming can look at. It has no text of its own.
struct View {
    pictures: Arc<[Diagram]>,
    place: usize,
}

impl Position for View {
    fn options(&self, _: Player) -> Result<Vec<View>, Error> {
        let places = 1..if self.place == 0 { self.pictures.len() } else { 0 };
        Ok(places.map(|place| View { pictures: Arc::clone(&self.pictures), place }).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        self.by_search()
    }

    fn diagram(&self) -> Diagram {
        self.pictures[self.place].clone()
    }
}

impl PartialEq for View {
    fn eq(&self, other: &View) -> bool {
        self.place == other.place
    }
}

impl Eq for View {}

impl Hash for View {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.place.hash(state);
    }
}

impl fmt::Display for View {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }
}
