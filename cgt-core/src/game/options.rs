//! The canonical options of a value.

use std::collections::BTreeSet;

use num_bigint::BigUint;
use num_traits::Zero;
use rustc_hash::FxHashSet;

use super::big::{AnyShape, Unpacked};
use super::handle::Shape;
use crate::store::nodes;
use crate::{ClosedForm, Game, Player, checkpoint};

/// Nimbers up to this size are cheaper to list than to reason about.
pub(super) const SMALL_NIMBER: u32 = 64;

/// The options in a node, moved to where one of its translates stands.
#[derive(Clone)]
pub(super) struct StoredOptions {
    stored: std::slice::Iter<'static, Game>,
    is_negated: bool,
    shift: Game,
}

impl Iterator for StoredOptions {
    type Item = Game;

    #[inline(always)]
    fn next(&mut self) -> Option<Game> {
        let &stored = self.stored.next()?;
        Some(if self.is_negated { stored.taken_from(self.shift) } else { stored.translated(self.shift) })
    }
}

impl Game {
    /// Its shape, unless it is a closed form.
    #[inline(always)]
    pub(super) fn stored_shape(self) -> Option<Shape> {
        let shape = if self.is_big() { self.big_shape()? } else { self.shape() };
        shape.node_index().map(|_| shape)
    }

    #[cold]
    fn big_shape(self) -> Option<Shape> {
        match Unpacked::of(self).shape {
            AnyShape::Small(shape) => Some(shape),
            AnyShape::Huge(..) => None,
        }
    }

    /// The player's options, unless it is a closed form. A node is stored with its left stop at 0.
    #[inline(always)]
    pub(super) fn stored_options(self, player: Player) -> Option<StoredOptions> {
        let shape = self.stored_shape()?;
        let is_negated = shape.is_negated();
        let (side, origin) = if is_negated { (player.opponent(), Player::Right) } else { (player, Player::Left) };
        let stored = nodes::sides(shape.node_index()?)[side].iter();
        Some(StoredOptions { stored, is_negated, shift: self.stop_game(origin) })
    }

    /// Whether any of the player's options passes `test`. Their order depends on the order of interning.
    #[inline(always)]
    pub(crate) fn any_option(self, player: Player, mut test: impl FnMut(Game) -> bool) -> bool {
        match self.stored_options(player) {
            Some(mut options) => options.any(test),
            None => self.any_closed_option(player, &mut test),
        }
    }

    #[inline(always)]
    pub(crate) fn for_each_option(self, player: Player, mut visit: impl FnMut(Game)) {
        self.any_option(player, |option| {
            visit(option);
            false
        });
    }

    fn any_closed_option(self, player: Player, test: &mut dyn FnMut(Game) -> bool) -> bool {
        let Some((ups, nimber)) = self.small_ups_and_nimber().filter(|_| !self.is_number()) else {
            let mut options = self.closed_form().into_iter().flat_map(|closed| closed.options(player));
            return options.any(|option| {
                checkpoint();
                test(option)
            });
        };
        let number = self.stop_game(player);
        let mut test = |ups, nimber| {
            test(Game::small_closed(0, ups, nimber).expect("an option has no more digits").translated(number))
        };
        match player.favour(ups) {
            0 => (0..nimber).any(|heap| test(0, heap)),
            1 if nimber == 1 => test(0, 0) || test(0, 1),
            1.. => test(0, 0),
            _ => test(ups + player.favour(1), nimber ^ 1),
        }
    }

    /// [`Game::any_option`], where `test` only compares the option with games built from `rivals`.
    ///
    /// So a huge nimber need not be listed: see [`telling_heaps`].
    #[inline(always)]
    pub(super) fn any_option_against(
        self,
        player: Player,
        rivals: &[&[Game]],
        mut test: impl FnMut(Game) -> bool,
    ) -> bool {
        match self.stored_options(player) {
            Some(mut options) => options.any(test),
            None => self.any_closed_option_against(player, rivals, &mut test),
        }
    }

    fn any_closed_option_against(self, player: Player, rivals: &[&[Game]], test: &mut dyn FnMut(Game) -> bool) -> bool {
        let Some(heap) = self.large_heap() else { return self.any_closed_option(player, test) };
        let Some(mut heaps) = telling_heaps(rivals, &BigUint::ZERO, &heap) else {
            return self.any_closed_option(player, test);
        };
        let number = self.stop_game(player);
        heaps.any(|heap| test(Game::nimber(heap).translated(number)))
    }

    /// `n`, if this is a number plus `*n` and `n` is large.
    pub(super) fn large_heap(self) -> Option<BigUint> {
        if self.small_ups_and_nimber().is_some_and(|(_, nimber)| nimber <= SMALL_NIMBER) {
            return None;
        }
        let ClosedForm { ups, nimber, .. } = self.closed_form()?;
        (ups.is_zero() && nimber > SMALL_NIMBER.into()).then_some(nimber)
    }
}

/// Heaps `k < below`, in order, that show every way in which `*k + *offset` can compare with `games`.
///
/// By the partizan mex rule, a game compares alike with all nimbers that none of its closed subpositions mentions,
/// as `*m` or as `*m + *`. That leaves the mentioned ones, and the least of the rest.
///
/// It gives up where the games are so large that trying every heap is quicker.
pub(super) fn telling_heaps(
    games: &[&[Game]],
    offset: &BigUint,
    below: &BigUint,
) -> Option<impl Iterator<Item = BigUint>> {
    /// Looking at one subposition costs about as much as trying this many heaps.
    const HEAPS_EACH: usize = 8;
    let mut patience = usize::try_from(below).map_or(usize::MAX, |heaps| heaps / HEAPS_EACH);
    patience = patience.checked_sub(games.iter().map(|games| games.len()).sum())?;
    let mut heaps = BTreeSet::new();
    let mut seen = FxHashSet::default();
    let mut waiting = games.concat();
    while let Some(game) = waiting.pop() {
        checkpoint();
        match game.closed_form() {
            Some(ClosedForm { nimber, .. }) => heaps.extend([&nimber ^ offset, nimber ^ offset ^ BigUint::from(1u8)]),
            None if seen.insert(game.stored_shape()) => {
                for options in Player::BOTH.into_iter().filter_map(|player| game.stored_options(player)) {
                    patience = patience.checked_sub(options.stored.len())?;
                    waiting.extend(options);
                }
            }
            None => {}
        }
    }
    heaps.extend((0..=heaps.len()).map(BigUint::from).find(|heap| !heaps.contains(heap)));
    Some(heaps.into_iter().take_while(move |heap| heap < below))
}
