//! What stoppers have: canonical options, stops, upsums and downsums, degrees and varieties.

use cgt_core::Player::{Left, Right};
use cgt_core::{Error, Game, Player};

use crate::Loopy;
use crate::side::{self, Side, Stop};

impl Loopy {
    /// Its canonical form. The error says that `what` is defined for stoppers alone.
    pub(crate) fn stopper(&self, what: &str) -> Result<&Side, Error> {
        if !self.is_stopper() {
            return Err(Error::Undefined(format!("only a stopper has {what}, and `{}` equals none", self.brief())));
        }
        Ok(&self.0[Left])
    }

    /// The player's options in the canonical form of a stopper.
    pub fn options(&self, player: Player) -> Result<Vec<Loopy>, Error> {
        Ok(self.stopper("canonical options")?.options(player)?.into_iter().map(Loopy::from).collect())
    }

    /// Every subposition of the canonical form of a stopper, itself first.
    pub fn followers(&self) -> Result<Vec<Loopy>, Error> {
        let mut found = side::loopy_part([self.stopper("a canonical form")?.clone()])?;
        for game in found.iter().filter_map(Side::as_short).collect::<Vec<_>>() {
            found.extend(game.followers()?.into_iter().map(Side::Short));
        }
        Ok(found.into_iter().map(Loopy::from).collect())
    }

    /// The pseudonumber at which play in a stopper ends, if `player` starts and both stop as soon as it is one.
    pub fn stop(&self, player: Player) -> Result<Loopy, Error> {
        Ok(Loopy::of_stop(self.stops(Left, self.stopper("stops")?)?[player]))
    }

    /// The [stop](Loopy::stop) without its `over` or `under`.
    pub fn strong_stop(&self, player: Player) -> Result<Loopy, Error> {
        Ok(Loopy::of_stop(self.stops(Left, self.stopper("stops")?)?[player].strong()))
    }

    fn stops(&self, favoured: Player, side: &Side) -> Result<[Stop; 2], Error> {
        self.side(favoured)?;
        Ok(side.stops().expect("a stopper has stops"))
    }

    /// Whether it is a number, a number plus `over` or `under`, `on` or `off`. These are totally ordered.
    pub fn is_pseudonumber(&self) -> bool {
        self.is_stopper() && self.0[Left].as_pseudonumber().is_some()
    }

    /// The number that is every strong stop of both its sides, if there is one. It is then infinitely close to it.
    #[doc(hidden)]
    pub fn nearby_number(&self) -> Result<Option<Game>, Error> {
        let stops = [self.stops(Left, &self.0[Left])?, self.stops(Right, &self.0[Right])?];
        Ok(match stops[0][0].strong() {
            first @ Stop::At(number, _) if stops.iter().flatten().all(|stop| stop.strong() == first) => Some(number),
            _ => None,
        })
    }

    /// One side of the sum of two stoppers: the *upsum* if Left is favoured, and the *downsum* if Right is.
    pub fn side_sum(&self, other: &Loopy, favoured: Player) -> Result<Loopy, Error> {
        let what = ["an upsum", "a downsum"][favoured];
        Loopy::from(self.stopper(what)?.plus(other.stopper(what)?, favoured)?).side(favoured)
    }

    /// How loopy a stopper is: the upsum of it and its negative. It is 0 for a short game.
    pub fn degree(&self) -> Result<Loopy, Error> {
        self.stopper("a degree")?;
        self.side_sum(&-self, Left)
    }

    /// Whether `G + G` equals `G`.
    pub fn is_idempotent(&self) -> Result<bool, Error> {
        self.plus(self)?.equals(self)
    }

    /// For an idempotent `D`: `upsum(G, downsum(-G, -D))` if Left is favoured, and `downsum(G, upsum(-G, D))` if Right is.
    pub fn side_variety(&self, degree: &Loopy, favoured: Player) -> Result<Loopy, Error> {
        self.stopper("a variety")?;
        if !degree.is_idempotent()? {
            return Err(Error::Undefined(format!(
                "a variety needs an idempotent degree, and `{}` is not one",
                degree.brief()
            )));
        }
        let inner = (-self).side_sum(&favoured.opponent().favour(degree.clone()), favoured.opponent())?;
        self.side_sum(&inner, favoured)
    }

    /// Whether its two varieties agree, at its own degree.
    pub fn is_stable(&self) -> Result<bool, Error> {
        let degree = self.degree()?;
        Ok(self.side_variety(&degree, Left)? == self.side_variety(&degree, Right)?)
    }

    /// The variety of a stable stopper.
    pub fn variety(&self) -> Result<Loopy, Error> {
        if !self.is_stable()? {
            return Err(Error::Undefined("this game is not stable: its upsum and downsum varieties differ".into()));
        }
        self.side_variety(&self.degree()?, Left)
    }
}
