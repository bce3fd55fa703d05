//! What is known about Moore's Nim without search.

use cgt_core::checkpoint;
use num_bigint::BigUint;
use num_traits::Zero;

use super::Nim;

fn columns(heaps: &[BigUint]) -> impl DoubleEndedIterator<Item = u64> + use<> {
    (0..heaps.iter().map(BigUint::bits).max().unwrap_or(0)).inspect(|_| checkpoint())
}

/// Moore's rule: the player to move loses when each binary column holds a multiple of `k + 1` ones.
pub(super) fn is_lost(Nim { reach, heaps }: &Nim) -> bool {
    columns(heaps).all(|bit| heaps.iter().filter(|heap| heap.bit(bit)).count() % reach.saturating_add(1) == 0)
}

/// A move to a lost position, found column by column from the largest.
pub(super) fn winning_move(position: &Nim) -> Option<Nim> {
    let (mut heaps, modulus) = (position.heaps.clone(), position.reach.saturating_add(1));
    // Once a heap has been lowered in one column, its smaller columns may hold anything.
    let (mut lowered, mut is_lowered) = (Vec::new(), vec![false; heaps.len()]);
    for bit in columns(&heaps).rev() {
        let others: Vec<usize> =
            (0..heaps.len()).filter(|&index| !is_lowered[index] && heaps[index].bit(bit)).collect();
        let (excess, shortfall) = (others.len() % modulus, (modulus - others.len() % modulus) % modulus);
        let raised = if shortfall <= lowered.len() { shortfall } else { 0 };
        if shortfall > lowered.len() {
            lowered.extend_from_slice(&others[..excess]);
        }
        for (place, &index) in lowered.iter().enumerate() {
            is_lowered[index] = true;
            heaps[index].set_bit(bit, place < raised);
        }
    }
    (!lowered.is_empty()).then_some(Nim { heaps, reach: position.reach })
}

/// The nim-value, where there is a formula for it.
pub(super) fn nim_value(position: &Nim) -> Option<BigUint> {
    let heaps: Vec<&BigUint> = position.heaps.iter().filter(|heap| !heap.is_zero()).collect();
    let total: BigUint = heaps.iter().copied().sum();
    // If a move may take from every heap, it can leave any smaller total.
    if heaps.len() <= position.reach {
        return Some(total);
    } else if heaps.len() - 1 > position.reach {
        return is_lost(position).then_some(BigUint::ZERO);
    }
    // Jenkyns and Mayberry's formula for k + 1 heaps.
    let least = *heaps.iter().min()?;
    let surplus = &total - least * heaps.len();
    let triangle = &surplus * (&surplus + 1u8) / 2u8;
    Some(if *least <= triangle { total } else { (least - &triangle - 1u8) % (surplus + 1u8) + triangle })
}
