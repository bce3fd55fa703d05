//! Finite partially ordered sets: covers, ranks, width and antichains.

use std::cmp::Ordering;

use num_bigint::BigUint;

use super::bits::Bits;
use super::counting::Question;
use crate::{Error, Player, checkpoint, reserve};

const MOST_ELEMENTS: usize = 1 << 15;
/// At most two to this power antichains are listed.
const LISTED_BITS: usize = 22;

/// The order among some items, which it knows by their places in the list that it was made from.
///
/// ```
/// use cgt_core::{Poset, day};
///
/// let order = Poset::of(&day(2)?)?;
/// assert_eq!((order.covers().len(), order.width()), (36, 4));
/// assert_eq!(order.count_antichains()?, 98u8.into());
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Poset {
    below: Vec<Bits>,
    above: Vec<Bits>,
}

impl Poset {
    /// The order of `items`. Of two equal items, the earlier counts as the lesser.
    ///
    /// # Errors
    ///
    /// [`Error::Limit`] if there are more than 32,768.
    pub fn of<T: PartialOrd>(items: &[T]) -> Result<Poset, Error> {
        Poset::by(items, T::partial_cmp)
    }

    /// As [`Poset::of`], for the partial order given by `compare`.
    pub fn by<T>(items: &[T], compare: impl Fn(&T, &T) -> Option<Ordering>) -> Result<Poset, Error> {
        let len = items.len();
        if len > MOST_ELEMENTS {
            return Err(Error::Limit(format!("an order may have at most {MOST_ELEMENTS} elements, not {len}")));
        }
        reserve(len * len / 4);
        let mut below: Vec<Bits> = (0..len).map(|index| Bits::of(len, [index])).collect();
        let mut above = below.clone();
        for (later, item) in items.iter().enumerate() {
            for (earlier, other) in items[..later].iter().enumerate() {
                checkpoint();
                let Some(order) = compare(other, item) else { continue };
                let (lesser, greater) = if order.is_le() { (earlier, later) } else { (later, earlier) };
                below[greater].insert(lesser);
                above[lesser].insert(greater);
            }
        }
        Ok(Poset { below, above })
    }

    pub(super) fn len(&self) -> usize {
        self.below.len()
    }

    /// The elements at or below this one.
    pub(super) fn below(&self, element: usize) -> &Bits {
        &self.below[element]
    }

    /// The elements at or above this one.
    pub(super) fn above(&self, element: usize) -> &Bits {
        &self.above[element]
    }

    /// The elements that the player likes no more than some of `members`.
    pub(super) fn dominated_by(&self, members: &[usize], player: Player) -> Bits {
        let mut set = Bits::empty(self.len());
        members.iter().for_each(|&member| set.add_all(&[&self.below, &self.above][player][member]));
        set
    }

    /// Every element, each after all those below it.
    pub(super) fn rising(&self) -> Vec<usize> {
        let mut elements: Vec<usize> = (0..self.len()).collect();
        elements.sort_by_cached_key(|&element| self.below[element].count());
        elements
    }

    /// For each element, those just below it.
    pub(super) fn lower_covers(&self) -> Vec<Vec<usize>> {
        let rising = self.rising();
        let covered_by = |upper: usize| {
            reserve(0);
            let (mut open, mut covered) = (self.below[upper].clone(), Vec::new());
            open.remove(upper);
            for &lower in rising.iter().rev() {
                if open.contains(lower) {
                    covered.push(lower);
                    open.remove_all(&self.below[lower]);
                }
            }
            covered
        };
        (0..self.len()).map(covered_by).collect()
    }

    /// The edges of the Hasse diagram, sorted: each pair `[a, b]` with `a < b` and nothing between them.
    pub fn covers(&self) -> Vec<[usize; 2]> {
        let lower_covers = self.lower_covers();
        reserve(lower_covers.iter().map(Vec::len).sum::<usize>().saturating_mul(2 * size_of::<[usize; 2]>()));
        let edges = |(upper, covered): (usize, Vec<usize>)| covered.into_iter().map(move |lower| [lower, upper]);
        let mut covers: Vec<_> = lower_covers.into_iter().enumerate().flat_map(edges).collect();
        covers.sort_unstable();
        covers
    }

    /// How many pairs have `a < b`.
    pub fn comparable_pairs(&self) -> usize {
        self.below.iter().map(|below| below.count() - 1).sum()
    }

    /// The elements that cover exactly one element.
    pub fn join_irreducibles(&self) -> Vec<usize> {
        let lower_covers = self.lower_covers();
        (0..self.len()).filter(|&element| lower_covers[element].len() == 1).collect()
    }

    /// For each element, the length of the longest chain below it.
    pub fn ranks(&self) -> Vec<usize> {
        let (lower_covers, mut ranks) = (self.lower_covers(), vec![0; self.len()]);
        for element in self.rising() {
            ranks[element] = lower_covers[element].iter().map(|&lower| ranks[lower] + 1).max().unwrap_or(0);
        }
        ranks
    }

    /// The size of the largest antichain.
    pub fn width(&self) -> usize {
        // By Dilworth's theorem it is the fewest chains that hold everything. Each link of a matching saves a chain.
        let mut links = Links { next: vec![None; self.len()], previous: vec![None; self.len()] };
        let mut unlinked = Bits::full(self.len());
        self.rising().into_iter().rev().filter(|&lower| !self.link(lower, &mut links, &mut unlinked)).count()
    }

    /// Gives `start` a next element in its chain if that can be done, moving other links along an augmenting path.
    fn link(&self, start: usize, links: &mut Links, unlinked: &mut Bits) -> bool {
        let (mut unseen, mut reached_from) = (Bits::full(self.len()), vec![start; self.len()]);
        let mut waiting = vec![start];
        while let Some(lower) = waiting.pop() {
            checkpoint();
            let mut uppers = self.above[lower].and(&unseen);
            uppers.remove(lower);
            if let Some(free) = uppers.and(unlinked).first() {
                unlinked.remove(free);
                reached_from[free] = lower;
                let mut displaced = Some(free);
                while let Some(upper) = displaced {
                    links.previous[upper] = Some(reached_from[upper]);
                    displaced = links.next[reached_from[upper]].replace(upper);
                }
                return true;
            }
            unseen.remove_all(&uppers);
            for upper in uppers.iter() {
                reached_from[upper] = lower;
                waiting.extend(links.previous[upper]);
            }
        }
        false
    }

    /// The sets of pairwise incomparable elements, the empty one included: smallest first, then in dictionary order.
    ///
    /// # Errors
    ///
    /// [`Error::Limit`] if there are more than 2^22.
    pub fn antichains(&self) -> Result<Vec<Vec<usize>>, Error> {
        let (everything, mut count) = (Bits::full(self.len()), 0);
        // A large antichain alone has too many subsets.
        let has_room = &mut |antichain: &[usize]| {
            count += 1;
            count <= 1 << LISTED_BITS && antichain.len() <= LISTED_BITS
        };
        if !self.all_antichains(&mut Vec::new(), everything.clone(), has_room) {
            return Err(Error::Limit(format!("there are more than {} antichains, too many to list", 1 << LISTED_BITS)));
        }
        reserve(2 * count * size_of::<Vec<usize>>());
        let mut antichains = Vec::with_capacity(count);
        self.all_antichains(&mut Vec::new(), everything, &mut |antichain| {
            antichains.push(antichain.to_vec());
            true
        });
        antichains.sort_by_key(Vec::len);
        Ok(antichains)
    }

    /// Whether `test` holds of `chosen` and of every antichain that adds some of `open` to it.
    fn all_antichains(&self, chosen: &mut Vec<usize>, mut open: Bits, test: &mut dyn FnMut(&[usize]) -> bool) -> bool {
        checkpoint();
        let mut holds = test(chosen);
        while holds && let Some(element) = open.first() {
            open.remove(element);
            let mut rest = open.clone();
            rest.remove_all(&self.below[element]);
            rest.remove_all(&self.above[element]);
            chosen.push(element);
            holds = self.all_antichains(chosen, rest, test);
            chosen.pop();
        }
        holds
    }

    /// How many antichains there are, found without listing them.
    ///
    /// # Errors
    ///
    /// [`Error::Limit`] if the order is so wide and tangled that the count needs gigabytes, as all of day 3 does.
    pub fn count_antichains(&self) -> Result<BigUint, Error> {
        let (coordinates, mut rest) = (self.coordinates(), Bits::full(self.len()));
        let mut product = BigUint::from(1u8);
        while let Some(start) = rest.first() {
            let among = self.take_component(start, &mut rest);
            product *= Question { poset: self, coordinates: &coordinates, among, needs: Vec::new() }.count()?;
        }
        Ok(product)
    }

    /// Takes from `rest` all that is connected to `start`.
    fn take_component(&self, start: usize, rest: &mut Bits) -> Bits {
        let (mut component, mut waiting) = (Bits::empty(self.len()), vec![start]);
        while let Some(element) = waiting.pop() {
            checkpoint();
            for related in [&self.below[element], &self.above[element]] {
                let found = related.and(rest);
                rest.remove_all(&found);
                component.add_all(&found);
                waiting.extend(found.iter());
            }
        }
        component
    }

    /// The elements that are not the least upper bound of those below them. Which of these lie below an element tells
    /// it from every other. In a lattice they are the join-irreducibles.
    pub(super) fn coordinates(&self) -> Vec<usize> {
        let (lower_covers, everything) = (self.lower_covers(), Bits::full(self.len()));
        let is_irreducible = |&element: &usize| {
            checkpoint();
            let bounds =
                lower_covers[element].iter().fold(everything.clone(), |set, &lower| set.and(&self.above[lower]));
            bounds != self.above[element]
        };
        self.rising().into_iter().filter(is_irreducible).collect()
    }
}

/// A division of a poset into chains.
struct Links {
    next: Vec<Option<usize>>,
    previous: Vec<Option<usize>>,
}
