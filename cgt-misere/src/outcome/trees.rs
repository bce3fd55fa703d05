//! Game trees with the rulesets forgotten, and the genus of any sum of them.
//!
//! Two rules of Conway's make many trees equal, in every misère sum. A game whose options are all Nim heaps, one of
//! them 0 or 1, is the heap of their mex. And a heap of `n` beside a heap of 1 is a heap of `n xor 1`.

use cgt_core::{Error, Form, Player, Table, checkpoint, recurse};
use cgt_solve::internal::check_depth;
use cgt_solve::{Term, mex, terms};
use num_traits::ToPrimitive;

use super::genus::{Genus, Tame};
use super::symbol::Symbol;
use crate::parts::Sum;

/// A part below this is a Nim heap of that size. Any other is this much more than the index of a tree.
pub(super) const FIRST_TREE: u32 = 1 << 16;

/// In a sum here the parts are in ascending order, no heap is empty, and only the largest heap can be odd.
#[derive(Default)]
pub(super) struct Trees {
    /// The options of each tree. If it is tame throughout, its nim-value too, and whether it is fickle.
    trees: Table<Box<[Sum]>, Option<(u32, bool)>>,
    parts: Table<Form, u32>,
    wild_sums: Table<Sum, Symbol>,
}

impl Trees {
    pub(super) fn tame(&mut self, form: Form) -> Result<Option<Tame>, Error> {
        let sum = self.sum(form, 0)?;
        Ok(self.tame_sum(&sum).map(|(nim_value, is_fickle)| Tame { nim_value: nim_value.into(), is_fickle }))
    }

    /// The genus, unless more than so many moves would have to be looked at. What was found by then is kept.
    pub(super) fn genus(&mut self, form: Form, mut most_moves: u64) -> Result<Option<Genus>, Error> {
        let sum = self.sum(form, 0)?;
        Ok(self.symbol(&sum, &mut most_moves).map(Genus::from))
    }

    pub(super) fn options(&self, part: u32) -> Vec<Sum> {
        match part.checked_sub(FIRST_TREE) {
            Some(tree) => self.trees.keys()[tree as usize].to_vec(),
            None => (0..part).map(|left| Sum::from_iter((left > 0).then_some(left))).collect(),
        }
    }

    pub(super) fn sum(&mut self, form: Form, depth: usize) -> Result<Sum, Error> {
        terms(form)?
            .into_iter()
            .flat_map(Term::components)
            .map(|part| self.part(part, depth))
            .collect::<Result<_, _>>()
            .map(tidied)
    }

    fn part(&mut self, term: Term, depth: usize) -> Result<u32, Error> {
        let form = term.form();
        if let Some(&part) = self.parts.get(&form) {
            return Ok(part);
        } else if let Some(heap) = term.as_nim_heap() {
            return heap.to_u32().filter(|&heap| heap < FIRST_TREE).ok_or_else(|| {
                Error::Limit(format!("this needs a misère search, which takes Nim heaps below {FIRST_TREE}"))
            });
        }
        check_depth(depth)?;
        let options = form.options(Player::Left)?.into_iter();
        let mut options = recurse(|| options.map(|option| self.sum(option, depth + 1)).collect::<Result<Vec<_>, _>>())?;
        options.sort_unstable();
        options.dedup();
        let part = as_heap(&options).unwrap_or_else(|| self.tree(options));
        self.parts.insert(form, part);
        Ok(part)
    }

    fn tree(&mut self, options: Vec<Sum>) -> u32 {
        let symbol =
            |option: &Sum| self.tame_sum(option).map(|(nim_value, is_fickle)| Symbol::tame(nim_value, is_fickle));
        let tame = options.iter().map(symbol).collect::<Option<Vec<_>>>().and_then(|options| {
            let own = Symbol::of(&options);
            let is_fickle = own.nim_value <= 1 && own.exponents[0] != own.nim_value;
            (own == Symbol::tame(own.nim_value, is_fickle)).then_some((own.nim_value, is_fickle))
        });
        FIRST_TREE + self.trees.insert(options.into(), tame) as u32
    }

    fn tame_sum(&self, sum: &Sum) -> Option<(u32, bool)> {
        sum.iter().try_fold((0, true), |(total, all_are_fickle), &part| {
            let tree = part.checked_sub(FIRST_TREE);
            let (nim_value, is_fickle) = tree.map_or(Some((part, part <= 1)), |index| self.trees[index as usize])?;
            Some((total ^ nim_value, all_are_fickle && is_fickle))
        })
    }

    fn symbol(&mut self, sum: &Sum, moves_left: &mut u64) -> Option<Symbol> {
        checkpoint();
        if let Some((nim_value, is_fickle)) = self.tame_sum(sum) {
            return Some(Symbol::tame(nim_value, is_fickle));
        } else if let Some(symbol) = self.wild_sums.get(sum) {
            return Some(symbol.clone());
        }
        let mut options = Vec::new();
        for index in (0..sum.len()).filter(|&index| index == 0 || sum[index] != sum[index - 1]) {
            let with =
                |parts: &[u32]| tidied(sum[..index].iter().chain(parts).chain(&sum[index + 1..]).copied().collect());
            match sum[index].checked_sub(FIRST_TREE) {
                Some(tree) => options.extend(self.trees.keys()[tree as usize].iter().map(|option| with(option))),
                None => options.extend((0..sum[index]).map(|left| with(&[left]))),
            }
        }
        *moves_left = moves_left.checked_sub(options.len() as u64)?;
        let symbols: Option<Vec<_>> =
            recurse(|| options.iter().map(|option| self.symbol(option, moves_left)).collect());
        let symbol = Symbol::of(&symbols?);
        self.wild_sums.insert(sum.clone(), symbol.clone());
        Some(symbol)
    }
}

fn tidied(mut parts: Sum) -> Sum {
    let mut odd = 0;
    for heap in parts.iter_mut().filter(|part| **part < FIRST_TREE) {
        odd ^= *heap & 1;
        *heap &= !1;
    }
    parts.retain(|part| *part != 0);
    parts.sort_unstable();
    match parts.partition_point(|&part| part < FIRST_TREE).checked_sub(1) {
        Some(largest_heap) => parts[largest_heap] |= odd,
        None if odd == 1 => parts.insert(0, 1),
        None => {}
    }
    parts
}

/// The Nim heap that a game with these options equals, if any.
fn as_heap(options: &[Sum]) -> Option<u32> {
    let heap = |option: &Sum| match option[..] {
        [] => Some(0),
        [heap] if heap < FIRST_TREE => Some(heap as usize),
        _ => None,
    };
    let heaps: Vec<usize> = options.iter().map(heap).collect::<Option<_>>()?;
    let size = mex(&heaps) as u32;
    (heaps.iter().min().is_none_or(|&least| least <= 1) && size < FIRST_TREE).then_some(size)
}
