//! Three independent routes to the value of a stalk, each a check on the others.

use std::fmt;

use cgt_core::{Error, Game, checkpoint, report};

use super::Stalk;
use crate::Position;
use crate::equipment::colour::Colour;

/// The tallest stalks whose game trees are played out: blue-red ones, and those with green.
const TALLEST_PLAYED: [usize; 2] = [1000, 200];
/// The same for [`check_stalks`], which takes every stalk up to a height.
const TALLEST_CHECKED: [usize; 2] = [24, 8];

/// A way to find the value of a stalk. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Route {
    /// [`Stalk::binary_reading`], for blue and red alone.
    BinaryReading,
    /// The ordinal sum of the edges.
    OrdinalSums,
    /// Playing out every move.
    GameTree,
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["binary reading", "ordinal sums", "game tree"][*self as usize])
    }
}

/// What each route gave for one stalk.
#[derive(Clone, Debug)]
pub struct StalkRoutes([(Route, Result<Game, Error>); 3]);

impl StalkRoutes {
    /// Each route's value, or why it has none: it does not apply ([`Error::Undefined`]), or the stalk is too long for
    /// it ([`Error::Limit`]).
    pub fn answers(&self) -> &[(Route, Result<Game, Error>)] {
        &self.0
    }

    /// The value on which the routes agree, or `None` if they differ. It is an error if no route gave one.
    pub fn agreed(&self) -> Result<Option<Game>, Error> {
        let mut values = self.0.iter().filter_map(|(_, answer)| answer.as_ref().ok());
        match values.next() {
            Some(&first) => Ok(values.all(|&value| value == first).then_some(first)),
            None => self.0[Route::OrdinalSums as usize].1.clone().map(Some),
        }
    }
}

impl Stalk {
    /// Its value by each [`Route`].
    pub fn routes(&self) -> StalkRoutes {
        let has_green = self.edges().contains(&Colour::Green);
        let tallest = TALLEST_PLAYED[usize::from(has_green)];
        let played = if self.height() <= tallest {
            Position::from(self.clone()).by_search()
        } else {
            let kind = if has_green { " with green" } else { "" };
            Err(Error::Limit(format!("a stalk{kind} is played out only up to {tallest} edges")))
        };
        StalkRoutes([
            (Route::BinaryReading, self.binary_reading().map(Game::from)),
            (Route::OrdinalSums, self.by_ordinal_sums()),
            (Route::GameTree, played),
        ])
    }
}

/// What [`check_stalks`] found among the stalks of one kind.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StalkCheck {
    /// Whether these are the stalks with a green edge, or the blue-red ones.
    pub has_green: bool,
    /// Their greatest height.
    pub height: usize,
    /// How many were checked.
    pub stalks: u64,
    /// Those on which the routes disagree, or whose number does not lead back to them.
    pub failures: Vec<Stalk>,
}

/// Compares the routes on every blue-red stalk of 1 to `height` edges, and on those with green up to 8 edges.
pub fn check_stalks(height: usize) -> Result<[StalkCheck; 2], Error> {
    if height > TALLEST_CHECKED[0] {
        return Err(Error::Limit(format!("every stalk can be checked only up to {} edges", TALLEST_CHECKED[0])));
    }
    Ok([check_kind(false, height)?, check_kind(true, height.min(TALLEST_CHECKED[1]))?])
}

fn check_kind(has_green: bool, height: usize) -> Result<StalkCheck, Error> {
    let mut check = StalkCheck { has_green, height, stalks: 0, failures: Vec::new() };
    let base: u64 = if has_green { 3 } else { 2 };
    for edges in 1..=height as u32 {
        for code in 0..base.pow(edges) {
            checkpoint();
            let colour = |place| Colour::ALL[(code / base.pow(place) % base) as usize];
            let stalk = Stalk::new((0..edges).map(colour).collect());
            if stalk.edges().contains(&Colour::Green) != has_green {
                continue;
            }
            let leads_back = has_green || Stalk::of_number(&stalk.binary_reading()?)? == stalk;
            if stalk.routes().agreed()?.is_none() || !leads_back {
                check.failures.push(stalk);
            }
            check.stalks += 1;
            if !has_green && check.stalks.is_multiple_of(4096) {
                report("stalks", check.stalks, Some((2 << height) - 2));
            }
        }
    }
    Ok(check)
}

#[test]
fn a_disagreement_is_noticed() {
    let mut routes = "BR".parse::<Stalk>().unwrap().routes();
    assert_eq!(routes.agreed().unwrap().unwrap().to_string(), "1/2");
    routes.0[2].1 = Ok(Game::STAR);
    assert_eq!(routes.agreed(), Ok(None));
}
