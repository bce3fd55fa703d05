//! The interner: each distinct pair of option lists is stored once, and never moves.
//!
//! A node is a header word, then Left's options, then Right's. The header holds the two lengths in 16 bits each, and
//! the span of the stops. In a giant node those lengths are 0, and a second word has the real ones.

use std::cell::Cell;
use std::sync::atomic::{AtomicPtr, AtomicU64, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};

use super::lock;
use super::table::{Table, mix};
use super::zeroed::{Zeroed, prefetch};
use crate::Game;
use crate::budget::{self, Stop};

/// An index counts pairs of words, so that 29 bits reach 8 GiB.
pub(crate) const INDEX_BITS: u32 = 29;
const WORDS_PER_INDEX: usize = 2;
const CHUNK_BITS: u32 = 19;
const CHUNK_COUNT: usize = 1 << (INDEX_BITS - CHUNK_BITS);

/// Where each chunk starts. A handle reaches a thread only after the chunk that it points into is set here.
static CHUNKS: [AtomicPtr<u64>; CHUNK_COUNT] = [const { AtomicPtr::new(std::ptr::null_mut()) }; CHUNK_COUNT];
static ARENA: Mutex<Arena> = Mutex::new(Arena { blocks: Vec::new(), next: 0, end: 0 });
/// Each word is the high half of a node's hash, a set bit, and its index.
static UNIQUE: LazyLock<Table<()>> = LazyLock::new(|| Table::new(|(), word| word & HASH_MASK));
const HASH_MASK: u64 = !0 << 32;

struct Arena {
    /// A block is one chunk, or as many as a giant node needs.
    blocks: Vec<Zeroed<AtomicU64>>,
    next: usize,
    end: usize,
}

impl Arena {
    fn allocate(&mut self, words: usize) -> u32 {
        let size = words.div_ceil(WORDS_PER_INDEX);
        if self.next + size > self.end {
            let block_size = size.next_multiple_of(1 << CHUNK_BITS);
            if self.end + block_size > 1 << INDEX_BITS {
                budget::stop(Stop::Memory);
            }
            let block = Zeroed::<AtomicU64>::unasked(block_size * WORDS_PER_INDEX);
            for offset in (0..block_size).step_by(1 << CHUNK_BITS) {
                let chunk = block.as_ptr().wrapping_add(offset * WORDS_PER_INDEX);
                CHUNKS[(self.end + offset) >> CHUNK_BITS].store(chunk.cast(), Relaxed);
            }
            self.blocks.push(block);
            (self.next, self.end) = (self.end, self.end + block_size);
        }
        self.next += size;
        (self.next - size) as u32
    }
}

#[inline(always)]
fn address(index: u32) -> *mut u64 {
    let chunk = CHUNKS[(index >> CHUNK_BITS) as usize % CHUNK_COUNT].load(Relaxed);
    chunk.wrapping_add((index as usize % (1 << CHUNK_BITS)) * WORDS_PER_INDEX)
}

/// The options of the node at an index that [`intern`] gave.
#[inline(always)]
pub(crate) fn sides(index: u32) -> [&'static [Game]; 2] {
    let header = address(index);
    // SAFETY: `intern` wrote the whole node before it gave out the index. It is freed only by `truncate`.
    unsafe {
        let (mut left, mut right) = (*header as u16 as usize, (*header >> 16) as u16 as usize);
        let mut options = header.add(1).cast::<Game>();
        if right == 0 {
            std::hint::cold_path();
            (left, right) = (*header.add(1) as u32 as usize, (*header.add(1) >> 32) as usize);
            options = options.add(1);
        }
        [std::slice::from_raw_parts(options, left), std::slice::from_raw_parts(options.add(left), right)]
    }
}

/// The span that the node at an index was interned with.
#[inline(always)]
pub(crate) fn span(index: u32) -> u32 {
    // SAFETY: as in `sides`.
    unsafe { (*address(index) >> 32) as u32 }
}

#[inline(always)]
pub(crate) fn prefetch_node(index: u32) {
    prefetch(address(index));
}

/// The index of the node with these options, of which the first `left_count` are Left's.
pub(crate) fn intern(options: &[Game], left_count: usize, span: impl Fn() -> u32) -> u32 {
    let (left, right) = options.split_at(left_count);
    let hash = options.iter().fold(left_count as u64, |hash, option| mix(hash ^ option.bits())) & HASH_MASK;
    let opened_block = Cell::new(false);
    let store = || {
        let is_giant = right.is_empty() || left.len().max(right.len()) > u16::MAX.into();
        let header_words = 1 + usize::from(is_giant);
        let index = lock(&ARENA).allocate(header_words + options.len());
        opened_block.set(opened_block.get() | index.is_multiple_of(1 << CHUNK_BITS));
        let (header, span) = (address(index), u64::from(span()) << 32);
        // SAFETY: the arena gave these words to this call alone, and a `Game` is one word.
        unsafe {
            if is_giant {
                header.write(span);
                header.add(1).write(left.len() as u64 | (right.len() as u64) << 32);
            } else {
                header.write(span | left.len() as u64 | (right.len() as u64) << 16);
            }
            header.add(header_words).cast::<Game>().copy_from_nonoverlapping(options.as_ptr(), options.len());
        }
        ((), hash | 1 << INDEX_BITS | u64::from(index))
    };
    let is_same = |(): &(), word| word & HASH_MASK == hash && sides(index_in(word)) == [left, right];
    let index = index_in(UNIQUE.find_or_insert(hash, is_same, store).0);
    // The budget could not be asked under the locks, but the rest of the block is still untouched.
    if opened_block.get() {
        budget::reserve(0);
    }
    index
}

fn index_in(word: u64) -> u32 {
    word as u32 % (1 << INDEX_BITS)
}

/// How full the arena was at some moment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    blocks: usize,
    next: usize,
    end: usize,
}

impl Position {
    pub(crate) fn holds(self, index: u32) -> bool {
        (index as usize) < self.next
    }
}

pub(crate) fn position() -> Position {
    let arena = lock(&ARENA);
    Position { blocks: arena.blocks.len(), next: arena.next, end: arena.end }
}

/// Frees the nodes made since `position`.
///
/// # Safety
///
/// Their indices must never be used again, and no other thread may be interning.
pub(crate) unsafe fn truncate(position: Position) {
    UNIQUE.retain(|word| position.holds(index_in(word)));
    let mut arena = lock(&ARENA);
    arena.blocks.truncate(position.blocks);
    (arena.next, arena.end) = (position.next, position.end);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_node_of_any_length_gives_back_its_options() {
        for len in [2u32, 65_536, 65_537, 70_000] {
            let options: Vec<Game> = (0..len).map(Game::nimber).collect();
            let index = intern(&options, 1, || len);
            assert!(sides(index) == [&options[..1], &options[1..]] && span(index) == len);
        }
    }
}
