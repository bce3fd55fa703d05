//! Rules with numbers for their letters, and the symmetries that they turn out to have.
//!
//! Only a letter that some BEFORE names can matter. Any other is as good as no square at all, unless a rule has a `?`
//! that needs a square to be there; then all such letters share one code.

use std::collections::BTreeSet;

use cgt_core::{Player, checkpoint};

use crate::equipment::board::{Cell, Image, Rule};

/// The most codes that bitboards are kept for.
pub(super) const MOST_CODES: usize = 6;
/// The letter of a square that has been cut away, which never has a code.
pub(super) const OUTSIDE: u8 = 0;
/// With fewer symmetries than there are, a table is only larger.
const MOST_SYMMETRIES: usize = 16;

/// What a rule does at one square.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Touch {
    pub(super) cell: Cell,
    /// The code that must be there, or `None` for any.
    pub(super) needs: Option<usize>,
    pub(super) leaves: Leaves,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Leaves {
    Alone,
    Nothing,
    Code(usize),
}

/// A rule's squares in reading order.
pub(super) type Move = Vec<Touch>;

/// Turning a board and exchanging its codes, in a way that keeps the rules or swaps the players'.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Symmetry {
    pub(super) image: Image,
    /// For each new code, the old one that it comes from.
    pub(super) sources: [usize; MOST_CODES],
    pub(super) swaps_players: bool,
}

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Coded {
    /// The letter of each code, but for the one that the other letters may share, which is last.
    named: Vec<u8>,
    pub(super) sees_every_square: bool,
    pub(super) moves: [BTreeSet<Move>; 2],
    pub(super) symmetries: Vec<Symmetry>,
    pub(super) is_proved_to_end: bool,
}

/// A rule's squares, less each `?` that stays alone between the others: on a rectangle it is sure to be there.
fn telling_squares(rule: &Rule) -> Vec<(Cell, Option<u8>, Option<u8>)> {
    let named = Vec::from_iter(rule.squares().filter(|(_, old, new)| old.or(*new).is_some()).map(|(cell, ..)| cell));
    let is_between = |cell: Cell, along: fn(&Cell) -> usize| {
        named.iter().any(|other| along(other) <= along(&cell)) && named.iter().any(|other| along(other) >= along(&cell))
    };
    let is_inside = |cell| is_between(cell, |cell| cell.row) && is_between(cell, |cell| cell.column);
    rule.squares().filter(|&(cell, ..)| named.contains(&cell) || !is_inside(cell)).collect()
}

/// How many rows and columns a move spans.
pub(super) fn span(touches: &[Touch]) -> [usize; 2] {
    touches
        .iter()
        .fold([0, 0], |[rows, columns], Touch { cell, .. }| [rows.max(cell.row + 1), columns.max(cell.column + 1)])
}

/// Every order of `0..count`, each padded to [`MOST_CODES`], the unchanged one first.
fn orders(count: usize) -> Vec<[usize; MOST_CODES]> {
    (1..count).fold(vec![std::array::from_fn(|code| code)], |orders, last| {
        let swapped = |other| {
            orders.iter().map(move |&(mut order)| {
                order.swap(other, last);
                order
            })
        };
        (0..=last).rev().flat_map(swapped).collect()
    })
}

impl Coded {
    pub(super) fn new(rules: &[Vec<Rule>; 2]) -> Coded {
        let squares = rules.each_ref().map(|rules| Vec::from_iter(rules.iter().map(telling_squares)));
        let needed = || squares.iter().flatten().flatten().map(|&(_, old, _)| old);
        let mut coded = Coded {
            named: BTreeSet::from_iter(needed().flatten()).into_iter().collect(),
            sees_every_square: needed().any(|old| old.is_none()),
            moves: Default::default(),
            symmetries: Vec::new(),
            is_proved_to_end: false,
        };
        let touch = |&(cell, old, new): &(Cell, Option<u8>, Option<u8>)| {
            let changed = new.filter(|_| new != old);
            let leaves = changed.map_or(Leaves::Alone, |new| coded.code(new).map_or(Leaves::Nothing, Leaves::Code));
            Touch { cell, needs: old.and_then(|old| coded.code(old)), leaves }
        };
        coded.moves =
            squares.each_ref().map(|rules| rules.iter().map(|rule| rule.iter().map(touch).collect()).collect());
        coded.is_proved_to_end = super::ending::is_proved(&coded);
        if coded.codes() <= MOST_CODES {
            coded.symmetries = coded.find_symmetries();
        }
        coded
    }

    pub(super) fn codes(&self) -> usize {
        self.named.len() + usize::from(self.sees_every_square)
    }

    pub(super) fn code(&self, letter: u8) -> Option<usize> {
        self.named
            .iter()
            .position(|&named| named == letter)
            .or((self.sees_every_square && letter != OUTSIDE).then_some(self.named.len()))
    }

    pub(super) fn is_impartial(&self) -> bool {
        self.moves[Player::Left] == self.moves[Player::Right]
    }

    fn find_symmetries(&self) -> Vec<Symmetry> {
        let candidates = orders(self.codes()).into_iter().flat_map(|sources| Image::ALL.map(|image| (image, sources)));
        let symmetry = |(image, sources): (Image, [usize; MOST_CODES])| {
            checkpoint();
            let renamed = |old: usize| sources.iter().position(|&source| source == old).expect("it is an order");
            let moved = |touches: &Move| {
                let mut moved = Vec::from_iter(touches.iter().map(|touch| Touch {
                    cell: image.of(touch.cell, span(touches)),
                    needs: touch.needs.map(renamed),
                    leaves: if let Leaves::Code(old) = touch.leaves {
                        Leaves::Code(renamed(old))
                    } else {
                        touch.leaves
                    },
                }));
                moved.sort_unstable();
                moved
            };
            // The change is one to one, so if each side goes into a side, it goes onto it.
            let sends =
                |from: Player, to: Player| self.moves[from].iter().all(|old| self.moves[to].contains(&moved(old)));
            let holds =
                |swaps| Player::BOTH.into_iter().all(|from| sends(from, if swaps { from.opponent() } else { from }));
            Some(Symmetry { image, sources, swaps_players: [false, true].into_iter().find(|&swaps| holds(swaps))? })
        };
        candidates.filter_map(symmetry).take(MOST_SYMMETRIES).collect()
    }
}
