//! The bridges between the two traits: any [`Ruleset`] is a [`Position`], and the reverse.

use std::any::type_name;
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::marker::PhantomData;

use cgt_core::{
    AnyPosition, Diagram, Error, Form, Game, MoveName, Normal, Outlook, Parts, Player, Position, Ruleset, Solver,
    Square,
};
use rustc_hash::FxBuildHasher;

use crate::Asker;

/// A position of any [`Ruleset`], as a [`Position`]. So it enters sums, and is played, drawn and explained.
///
/// ```
/// use cgt_core::{Form, Game, Player, Ruleset};
///
/// /// Either player takes one counter or two.
/// #[derive(Clone, PartialEq, Eq, Hash)]
/// struct OneOrTwo;
///
/// impl Ruleset for OneOrTwo {
///     type Position = u32;
///
///     fn moves(&self, heap: &u32, _: Player, moves: &mut Vec<u32>) {
///         moves.extend([1, 2].into_iter().filter_map(|taken| heap.checked_sub(taken)));
///     }
/// }
///
/// let heap = Form::from(cgt_solve::RulesetPosition::new(OneOrTwo, 5));
/// assert_eq!((heap + Game::STAR.into()).value()?, Game::nimber(3u8));
/// assert_eq!(cgt_solve::count_positions(heap)?, 6);
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct RulesetPosition<R: Ruleset> {
    ruleset: R,
    position: R::Position,
}

impl<R: Ruleset> RulesetPosition<R> {
    /// That position under those rules.
    pub fn new(ruleset: R, position: R::Position) -> RulesetPosition<R> {
        RulesetPosition { ruleset, position }
    }

    /// The ruleset's own position.
    pub fn position(&self) -> &R::Position {
        &self.position
    }
}

impl<R: Ruleset + Hash> Hash for RulesetPosition<R> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.ruleset, &self.position).hash(hasher);
    }
}

/// [`Ruleset::split`] keeps only the value, so its parts are not [`Position::components`].
impl<R: Ruleset + Clone + Eq + Hash + Send + 'static> Position for RulesetPosition<R> {
    fn options(&self, player: Player) -> Result<Vec<Self>, Error> {
        let mut options = Vec::new();
        self.ruleset.moves(&self.position, player, &mut options);
        Ok(options.into_iter().map(|position| RulesetPosition::new(self.ruleset.clone(), position)).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        if self.may_loop() {
            return self.by_search();
        }
        Asker::shared(self.ruleset.clone()).value(&self.position)
    }

    fn may_loop(&self) -> bool {
        self.ruleset.may_loop()
    }

    fn outlook(&self, mover: Player) -> Option<Outlook> {
        let asker = (!self.may_loop()).then(|| Asker::shared(self.ruleset.clone()))?;
        asker.outlook(&[Normal::Same(self.position.clone())], mover).ok()
    }

    fn wins_beside(&self, others: &[Normal<AnyPosition>], rest: Game, first: Player) -> Option<Result<bool, Error>> {
        Some(of_a_kind(self, others, |other| other.ruleset == self.ruleset).and_then(|(terms, valued)| {
            let terms: Vec<_> = terms.into_iter().map(|term| term.map(|term| term.position.clone())).collect();
            Asker::shared(self.ruleset.clone()).wins(&terms, rest + valued, first)
        }))
    }

    fn is_impartial(&self) -> bool {
        self.ruleset.is_impartial() || cgt_core::internal::has_the_same_moves(self)
    }

    fn diagram(&self) -> Diagram {
        self.ruleset.diagram(&self.position)
    }

    fn name_move(&self, option: &Self, player: Player) -> MoveName {
        let name = self.ruleset.name_move(&self.position, &option.position, player);
        name.unwrap_or_else(|| MoveName::by_diagrams(self, option, player))
    }
}

impl<R: Ruleset> fmt::Display for RulesetPosition<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(text) = self.ruleset.text(&self.position) {
            return f.write_str(&text);
        }
        let name = type_name::<R>().split('<').next().and_then(|path| path.rsplit("::").next()).unwrap_or_default();
        match self.ruleset.diagram(&self.position) {
            Diagram::Board(rows) => {
                let rows = rows.iter().map(|row| row.iter().copied().map(Square::letter).collect());
                write!(f, "{name}(\"{}\")", rows.collect::<Vec<String>>().join("|"))
            }
            Diagram::Heaps(heaps) => write!(f, "{name}({heaps:?})"),
            _ => write!(f, "{name}({:016x})", FxBuildHasher.hash_one(&self.position)),
        }
    }
}

impl<R: Ruleset + Clone + Eq + Hash + Send + 'static> From<RulesetPosition<R>> for Form {
    fn from(position: RulesetPosition<R>) -> Form {
        Form::from_position(position)
    }
}

/// The value of a position from its options and components, on all threads, in a table that its type shares.
///
/// It is the body of [`Position::value`] for a game that has no quicker way. Such a game should give an
/// [`outlook`](Position::outlook) too, so that who wins is found without it.
pub fn value_by_search<P: Position + Clone>(position: &P) -> Result<Game, Error> {
    cgt_core::internal::shared(&(), || Solver::new(ByOptions::<P>(PhantomData))).value(position)
}

/// Whether `first` wins a sum of positions of any types, by asking through their options and components.
pub(crate) fn wins_by_options(terms: &[Normal<AnyPosition>], rest: Game, first: Player) -> Result<bool, Error> {
    cgt_core::internal::shared(&(), || Asker::new(ByOptions::<AnyPosition>(PhantomData))).wins(terms, rest, first)
}

/// Sorts out the arguments of [`Position::wins_beside`]. It gives `own` with the others of its type that
/// `has_same_rules` accepts, and the value of all the rest.
pub fn of_a_kind<'a, P: Position>(
    own: &'a P,
    others: &'a [Normal<AnyPosition>],
    has_same_rules: impl Fn(&P) -> bool,
) -> Result<(Vec<Normal<&'a P>>, Game), Error> {
    let (mut terms, mut valued) = (vec![Normal::Same(own)], Game::ZERO);
    for term in others {
        let (Normal::Same(other) | Normal::Negated(other)) = term;
        match other.downcast().filter(|&other| has_same_rules(other)) {
            Some(other) => terms.push(term.as_ref().map(|_| other)),
            None if matches!(term, Normal::Same(_)) => valued += other.value()?,
            None => valued -= other.value()?,
        }
    }
    Ok((terms, valued))
}

struct ByOptions<P>(PhantomData<P>);

impl<P: Position + Clone> Ruleset for ByOptions<P> {
    type Position = P;

    fn moves(&self, position: &P, player: Player, moves: &mut Vec<P>) {
        moves.extend(position.options(player).unwrap_or_default());
    }

    fn try_moves(&self, position: &P, player: Player, moves: &mut Vec<P>) -> Result<(), Error> {
        position.options(player).map(|options| moves.extend(options))
    }

    fn split(&self, position: P, parts: &mut Parts<P>) {
        let mut push = |part: P| parts.push(part.tidied().unwrap_or(part));
        match position.components() {
            Some(components) => components.into_iter().for_each(push),
            None => push(position),
        }
    }
}
