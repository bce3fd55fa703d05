//! What is known of how sums compare with values. The order of values makes one answer settle many questions.

use std::hash::Hash;

use cgt_core::{Game, Player};
use smallvec::SmallVec;

use super::cache::{Cache, Fact, View};
use super::options::{Sum, Term, hash_of, hash_of_sum, role, signed};

/// Several parts in order, each with whether its sign differs from that of the first.
type Key<P> = Box<[(P, bool)]>;

/// What a fact says of a position and a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    /// The position is at least as good for this player as the value.
    Holds(Player),
    /// It is not.
    Fails(Player),
    Equals,
}

impl Claim {
    const ALL: [Claim; 5] = [
        Claim::Holds(Player::Left),
        Claim::Holds(Player::Right),
        Claim::Fails(Player::Left),
        Claim::Fails(Player::Right),
        Claim::Equals,
    ];

    /// The fact about a position, from a claim about it with this sign.
    fn fact(self, value: Game, is_negated: bool) -> Fact<Game> {
        let kind = match self {
            Claim::Holds(side) => role(side, is_negated) as u8,
            Claim::Fails(side) => 2 + role(side, is_negated) as u8,
            Claim::Equals => 4,
        };
        Fact { kind, value: signed(value, is_negated) }
    }

    fn of(fact: Fact<Game>) -> Claim {
        Claim::ALL[usize::from(fact.kind)]
    }
}

/// Whether the position is at least as good for `side` as `target`, if `fact` tells.
#[inline]
fn infer(fact: Fact<Game>, side: Player, target: Game) -> Option<bool> {
    match Claim::of(fact) {
        Claim::Equals => Some(side.likes(fact.value, target)),
        Claim::Holds(same) if same == side => side.likes(fact.value, target).then_some(true),
        Claim::Holds(_) => (!side.likes(fact.value, target)).then_some(false),
        Claim::Fails(same) => (same == side && side.likes(target, fact.value)).then_some(false),
    }
}

fn implies(new: &mut Fact<Game>, old: Fact<Game>) -> bool {
    match Claim::of(old) {
        Claim::Equals => {
            *new = old;
            true
        }
        Claim::Holds(side) => infer(*new, side, old.value) == Some(true),
        Claim::Fails(side) => infer(*new, side, old.value) == Some(false),
    }
}

pub(super) struct Facts<P> {
    parts: Cache<P, Game>,
    sums: Cache<Key<P>, Game>,
}

impl<P: Hash> Facts<P> {
    pub(super) fn new(most_bytes: Option<usize>) -> Facts<P> {
        let hash_of_key = |key: &Key<P>| hash_of_sum(key.iter().map(|(part, differs)| (hash_of(part), *differs)));
        Facts { parts: Cache::new(most_bytes, hash_of), sums: Cache::new(most_bytes, hash_of_key) }
    }

    pub(super) fn view(&self) -> FactsView<'_, P> {
        FactsView { parts: self.parts.view(), sums: self.sums.view() }
    }
}

/// Each method takes a sum that has terms, and the stack that holds them.
pub(super) struct FactsView<'a, P> {
    parts: View<'a, P, Game>,
    sums: View<'a, Key<P>, Game>,
}

impl<P: Clone + Eq> FactsView<'_, P> {
    #[inline(always)]
    pub(super) fn prefetch(&self, sum: &Sum) {
        if sum.terms.len() > 1 { self.sums.prefetch(sum.hash) } else { self.parts.prefetch(sum.hash) }
    }

    /// Whether the sum is at least as good for `side` as `target`, if that is known.
    #[inline]
    pub(super) fn recall(&self, stack: &[Term<P>], sum: &Sum, side: Player, target: Game) -> Option<bool> {
        let (terms, mut facts) = (&stack[sum.terms.clone()], SmallVec::<[Fact<Game>; 8]>::new());
        let is_negated = terms[0].is_negated;
        if let [only] = terms {
            self.parts.find(sum.hash, |key| *key == only.position, |fact| facts.push(fact));
        } else {
            let parts = || terms.iter().map(|term| (&term.position, term.is_negated != is_negated));
            let matches = |key: &Key<P>| {
                key.len() == terms.len() && key.iter().zip(parts()).all(|(a, b)| a.0 == *b.0 && a.1 == b.1)
            };
            self.sums.find(sum.hash, matches, |fact| facts.push(fact));
        }
        // The subtraction may be dear, so it waits until there is a fact to use.
        let target = (!facts.is_empty()).then(|| signed(target - sum.known, is_negated))?;
        facts.iter().find_map(|&fact| infer(fact, role(side, is_negated), target))
    }

    /// How many facts there are about one term.
    pub(super) fn count(&self, term: &Term<P>) -> usize {
        let mut count = 0;
        self.parts.find(term.hash, |key| *key == term.position, |_| count += 1);
        count
    }

    pub(super) fn value(&self, term: &Term<P>) -> Option<Game> {
        let mut value = None;
        let visit = |fact| value = value.or((Claim::of(fact) == Claim::Equals).then_some(fact.value));
        self.parts.find(term.hash, |key| *key == term.position, visit);
        value.map(|value| signed(value, term.is_negated))
    }

    /// Records a claim about the terms alone, which took `cost` questions to prove.
    pub(super) fn learn(&mut self, stack: &[Term<P>], sum: &Sum, claim: Claim, value: Game, cost: u64) {
        let terms = &stack[sum.terms.clone()];
        let fact = claim.fact(value, terms[0].is_negated);
        if let [only] = terms {
            self.parts.store(sum.hash, only.position.clone(), fact, cost, implies);
        } else {
            let key = terms.iter().map(|term| (term.position.clone(), term.is_negated != terms[0].is_negated));
            self.sums.store(sum.hash, key.collect(), fact, cost, implies);
        }
    }
}
