//! Counting the values that equal their own negatives, without listing them.
//!
//! Those born by day `n` are the canonical forms `G = {S|-S}`, for antichains `S` of day `n - 1`. By symmetry, `G` is
//! canonical unless a member of `S` has a right option `y <= G`. Every such `y` is born by day `n - 2`, and which values
//! of that day are `<= G` depends only on the *type* of `S`: the set of them that are `<=` some member of `S`. So each
//! type allows a fixed set of members, and it remains to count the antichains of those that have exactly that type.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use indexmap::IndexSet;
use num_bigint::BigUint;

use super::bits::Bits;
use super::counting::Question;
use super::{Poset, day};
use crate::{Error, Game, Player, parallel_map, report};

/// The self-negative values `{S|-S}`, born by day `n`, of one type.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MirrorType {
    /// The greatest of the values born by day `n - 2` that are `<=` some member of `S`.
    pub maximal: Vec<Game>,
    /// How many values have this type.
    pub count: BigUint,
}

/// How many self-negative values are born by day `n`, for each type that has any. Day 4 takes a long time.
///
/// ```
/// let types = cgt_core::count_self_negatives(3)?;
/// assert_eq!(types.iter().map(|kind| &kind.count).sum::<num_bigint::BigUint>(), 30u8.into());
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::Limit`] after day 4.
pub fn count_self_negatives(n: u64) -> Result<Vec<MirrorType>, Error> {
    if n > 4 {
        return Err(Error::Limit("self-negative values can be counted up to day 4, which needs all of day 3".into()));
    }
    let mirrors = Mirrors::born_by(n)?;
    let mut types: Vec<_> = mirrors.types()?.into_iter().enumerate().collect();
    // The largest first, so that no thread is left with one at the end.
    types.sort_by_key(|(_, (_, question))| Reverse(question.among.count()));
    let (done, total) = (AtomicU64::new(0), Some(types.len() as u64));
    report("types counted", 0, total);
    let mut counted = parallel_map(&types, |(place, (maximal, question))| {
        let count = question.count();
        report("types counted", done.fetch_add(1, Relaxed) + 1, total);
        (*place, count.map(|count| MirrorType { maximal: maximal.clone(), count }))
    });
    counted.sort_by_key(|&(place, _)| place);
    let is_empty = |kind: &MirrorType| kind.count == BigUint::ZERO;
    counted.into_iter().map(|(_, kind)| kind).filter(|kind| !kind.as_ref().is_ok_and(is_empty)).collect()
}

struct Mirrors {
    /// Day `n - 1`.
    members: IndexSet<Game>,
    order: Poset,
    coordinates: Vec<usize>,
    /// Day `n - 2`.
    replies: Vec<Game>,
}

impl Mirrors {
    fn born_by(n: u64) -> Result<Mirrors, Error> {
        let earlier = |days| n.checked_sub(days).map_or(Ok(Vec::new()), day);
        let members = earlier(1)?;
        let order = Poset::of(&members)?;
        Ok(Mirrors {
            members: IndexSet::from_iter(members),
            coordinates: order.coordinates(),
            order,
            replies: earlier(2)?,
        })
    }

    /// Each type, by its maximal elements, with the question whose answers are the sets `S` of that type.
    fn types(&self) -> Result<Vec<(Vec<Game>, Question<'_>)>, Error> {
        let with_question = |places: Vec<usize>| {
            let maximal: Vec<Game> = places.into_iter().map(|place| self.replies[place]).collect();
            let question = self.question(&maximal);
            (maximal, question)
        };
        Ok(Poset::of(&self.replies)?.antichains()?.into_iter().map(with_question).collect())
    }

    fn question(&self, maximal: &[Game]) -> Question<'_> {
        let len = self.members.len();
        let above = |y: Game| Bits::passing(len, |place| y <= self.members[place]);
        let mut among = Bits::passing(len, |place| {
            !self.members[place].options(Player::Right).any(|y| is_below_mirror(y, maximal))
        });
        self.replies.iter().filter(|&&y| !is_in_type(y, maximal)).for_each(|&y| among.remove_all(&above(y)));
        let needs = maximal.iter().map(|&y| above(y)).collect();
        Question { poset: &self.order, coordinates: &self.coordinates, among, needs }
    }
}

fn is_in_type(y: Game, maximal: &[Game]) -> bool {
    maximal.iter().any(|&top| y <= top)
}

/// Whether `y <= G = {S|-S}`: no member of `-S` is `<= y`, and no left option `z` of `y` has `G <= z`, or `-z <= G`.
fn is_below_mirror(y: Game, maximal: &[Game]) -> bool {
    !is_in_type(-y, maximal) && !y.options(Player::Left).any(|z| is_below_mirror(-z, maximal))
}

#[cfg(test)]
mod tests {
    use super::super::counting::Random;
    use super::*;

    fn incomparable(order: &Poset, set: &Bits, element: usize) -> Bits {
        let mut rest = set.clone();
        rest.remove_all(order.below(element));
        rest.remove_all(order.above(element));
        rest
    }

    fn is_answer(question: &Question, antichain: &[usize]) -> bool {
        antichain.iter().all(|&member| question.among.contains(member))
            && question.needs.iter().all(|need| antichain.iter().any(|&member| need.contains(member)))
    }

    /// How many answers add exactly `more` of `open` to `chosen`, by listing them.
    fn listed(question: &Question, chosen: &mut Vec<usize>, mut open: Bits, more: usize) -> usize {
        if more == 1 {
            let unmet = question.needs.iter().filter(|need| !chosen.iter().any(|&member| need.contains(member)));
            return unmet.fold(open, |open, need| open.and(need)).count();
        }
        let mut count = 0;
        while let Some(member) = open.first() {
            open.remove(member);
            chosen.push(member);
            count += listed(question, chosen, incomparable(question.poset, &open, member), more - 1);
            chosen.pop();
        }
        count
    }

    #[test]
    fn day_four_has_the_known_numbers_with_few_options() {
        let mirrors = Mirrors::born_by(4).unwrap();
        let types = mirrors.types().unwrap();
        let of_size =
            |size| types.iter().map(|(_, q)| listed(q, &mut Vec::new(), q.among.clone(), size)).sum::<usize>();
        assert_eq!([1, 2, 3].map(of_size), [103, 16_215, 817_508]);
    }

    #[test]
    fn day_four_has_the_known_number_with_options_of_one_rank() {
        let mirrors = Mirrors::born_by(4).unwrap();
        let (types, ranks) = (mirrors.types().unwrap(), mirrors.order.ranks());
        // The empty set has the type with no maximal element, and is counted once.
        let mut total = BigUint::from(1u8);
        for rank in 0..45 {
            let level = Bits::passing(ranks.len(), |place| ranks[place] == rank);
            for (_, question) in types.iter().filter(|(maximal, _)| !maximal.is_empty()) {
                let (among, needs) = (question.among.and(&level), question.needs.clone());
                total += Question { among, needs, ..*question }.count().unwrap();
            }
            total += (1u64 << types[0].1.among.and(&level).count()) - 1;
        }
        assert_eq!(total, 722_175_372_699u64.into());
    }

    #[test]
    fn an_antichain_is_an_answer_exactly_when_its_mirror_is_canonical() {
        let mirrors = Mirrors::born_by(4).unwrap();
        let (types, everything) = (mirrors.types().unwrap(), Bits::full(mirrors.members.len()));
        let (mut random, mut verdicts) = (Random(1), [0; 2]);
        for trial in 0..20_000 {
            // Few antichains of the whole day pass, so most are drawn from what some type allows.
            let mut open = if trial % 4 == 0 { &everything } else { &types[random.below(types.len())].1.among }.clone();
            let mut antichain = Vec::new();
            for _ in 0..random.below(12) {
                let Some(member) = open.iter().nth(random.below(open.count())) else { break };
                antichain.push(member);
                open = incomparable(&mirrors.order, &open, member);
            }
            let options: IndexSet<Game> = antichain.iter().map(|&place| mirrors.members[place]).collect();
            let mirror = Game::new(options.iter().copied(), options.iter().map(|&option| -option));
            let is_canonical = mirror.options(Player::Left).collect::<IndexSet<_>>() == options;
            let passes = types.iter().filter(|(_, question)| is_answer(question, &antichain)).count();
            assert_eq!(passes, usize::from(is_canonical), "{options:?}");
            verdicts[passes] += 1;
        }
        assert!(verdicts.iter().all(|&count| count > 2000), "{verdicts:?}");
    }

    #[test]
    fn counting_agrees_with_listing_on_thinned_types() {
        let (mirrors, mut random) = (Mirrors::born_by(4).unwrap(), Random(2));
        let mut total = 0;
        for (_, question) in mirrors.types().unwrap() {
            let allowed: Vec<usize> = question.among.iter().collect();
            let drawn = (0..allowed.len().min(24)).map(|_| allowed[random.below(allowed.len())]);
            let among = Bits::of(mirrors.members.len(), drawn);
            let kept: Vec<usize> = among.iter().collect();
            let order = Poset::by(&kept, |&a, &b| mirrors.members[a].partial_cmp(&mirrors.members[b])).unwrap();
            let passes = |places: &&Vec<usize>| is_answer(&question, &Vec::from_iter(places.iter().map(|&i| kept[i])));
            let expected = order.antichains().unwrap().iter().filter(passes).count();
            assert_eq!(Question { among, ..question }.count().unwrap(), expected.into());
            total += expected;
        }
        assert!(total > 1000, "{total}");
    }
}
