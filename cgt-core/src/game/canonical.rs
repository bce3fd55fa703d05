//! The canonical form: delete dominated options, and bypass reversible ones, until none is left.

use std::hint::cold_path;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::handle::Shape;
use super::medium::refined;
use super::stops::{Exact, Fine, Narrow, Stops};
use crate::store::nodes;
use crate::{Game, Player, checkpoint, recurse};

const FEW_OPTIONS: usize = 16;

/// One player's options, none of which dominates another.
pub(crate) struct Antichain {
    player: Player,
    options: SmallVec<[Game; 16]>,
}

impl Antichain {
    #[inline]
    pub(crate) fn new(player: Player) -> Antichain {
        Antichain { player, options: SmallVec::new() }
    }

    /// The undominated ones among `options`, which it reorders.
    #[inline]
    pub(crate) fn of(player: Player, options: &mut [Game]) -> Antichain {
        let mut antichain = Antichain::new(player);
        antichain.refill(options);
        antichain
    }

    /// [`Antichain::of`], in the room of this one.
    #[inline]
    pub(crate) fn refill(&mut self, options: &mut [Game]) {
        let player = self.player;
        self.options.clear();
        // With the best stops first, an option that is kept is seldom beaten later. Sorting a few costs more.
        if options.len() <= 4 {
            return options.iter().for_each(|&option| self.offer(option));
        } else if options.iter().any(|option| option.is_wide()) {
            cold_path();
            options.sort_unstable_by_key(|option| (-player.favour(option.rank()), option.bits()));
        } else {
            options.sort_unstable_by_key(|option| {
                let [left, right] = option.steps();
                (-player.favour(left + right), option.bits())
            });
        }
        let mut previous = None;
        for &mut option in options {
            if previous.replace(option) != Some(option) {
                self.offer(option);
            }
        }
    }

    /// Keeps `option` unless it is dominated, and drops those that it dominates.
    #[inline]
    pub(crate) fn offer(&mut self, option: Game) {
        if self.gives_way_to(option) {
            self.options.push(option);
        }
    }

    /// [`Antichain::offer`] for an option that is confused with all of these, so that only `rivals` need comparing.
    #[inline]
    pub(super) fn offer_beside(&mut self, rivals: &mut Antichain, option: Game) {
        if rivals.gives_way_to(option) {
            self.options.push(option);
        }
    }

    /// These and their rivals together.
    #[inline]
    pub(super) fn joined(mut self, rivals: &Antichain) -> Antichain {
        self.options.extend_from_slice(&rivals.options);
        self
    }

    /// Whether none dominates `option`. If so, those that it dominates are dropped.
    #[inline(always)]
    fn gives_way_to(&mut self, option: Game) -> bool {
        match self.player {
            Player::Left => self.gives_way_by(option, |better, worse| worse <= better),
            Player::Right => self.gives_way_by(option, |better, worse| better <= worse),
        }
    }

    #[inline(always)]
    fn gives_way_by(&mut self, option: Game, dominates: impl Fn(Game, Game) -> bool) -> bool {
        if self.options.len() > FEW_OPTIONS {
            checkpoint();
        }
        let is_undominated = !self.options.iter().any(|&kept| dominates(kept, option));
        if is_undominated {
            self.options.retain(|&mut kept| !dominates(option, kept));
        }
        is_undominated
    }

    /// Whether the sum of `terms` is sure to be dominated. A player's stop in a sum is at best the sum of theirs.
    #[inline]
    pub(crate) fn outclasses_sum(&self, mut terms: impl Iterator<Item = Game>) -> bool {
        let player = self.player;
        let mut at_best = 0i64;
        while let Some(term) = terms.next() {
            if term.is_wide() {
                cold_path();
                return self.outclasses_wide_sum(refined(at_best), &mut std::iter::once(term).chain(terms));
            }
            at_best = stop_sum(at_best, player.favour(term.steps()[player]).into());
        }
        self.options.iter().any(|&kept| {
            if kept.is_wide() {
                cold_path();
                return self.is_above(kept, refined(at_best));
            }
            at_best <= player.favour(kept.steps()[player.opponent()]).into()
        })
    }

    fn outclasses_wide_sum(&self, mut at_best: i64, terms: &mut impl Iterator<Item = Game>) -> bool {
        for term in terms {
            let Some(stops) = term.fine_stops().filter(|_| at_best.unsigned_abs() >> 62 == 0) else { return false };
            at_best = stop_sum(at_best, self.player.favour(stops[self.player]));
        }
        self.options.iter().any(|&kept| self.is_above(kept, at_best))
    }

    /// Whether the player's `option` is at worst as good as this many fine steps in his favour.
    #[inline]
    fn is_above(&self, option: Game, steps: i64) -> bool {
        option.fine_stops().is_some_and(|stops| steps <= self.player.favour(stops[self.player.opponent()]))
    }
}

/// The best that a sum can be. A term is no better than its stop, or just beyond it if nudged; nudges do not add up.
#[inline(always)]
fn stop_sum(a: i64, b: i64) -> i64 {
    ((a & !1) + (b & !1)) | ((a | b) & 1)
}

/// The value of the form with these options.
pub(crate) fn value_of(sides: &[Antichain; 2]) -> Game {
    let options = [&sides[0].options[..], &sides[1].options[..]];
    value_within::<Narrow>(options).unwrap_or_else(|| {
        cold_path();
        wide_value(options)
    })
}

#[inline(never)]
fn wide_value(options: [&[Game]; 2]) -> Game {
    value_within::<Fine>(options).or_else(|| value_within::<Exact>(options)).expect("exact stops hold any value")
}

/// The value of the form, if stops of this kind can hold its own.
#[inline(always)]
fn value_within<S: Stops>(options: [&[Game]; 2]) -> Option<Game> {
    let stops = match S::of_form(options)? {
        Ok(stops) => stops,
        Err(number) => return Some(number),
    };
    options.iter().for_each(|side| side.iter().for_each(|option| option.prefetch()));
    let mut draft = Draft { options, stops, steps_taken: 0, answers: FxHashMap::default() };
    let (left, right) = (draft.without_reversible(Player::Left), draft.without_reversible(Player::Right));
    let options = [
        left.as_ref().map_or(options[0], |side| &side.options),
        right.as_ref().map_or(options[1], |side| &side.options),
    ];
    let [left_stop, right_stop] = Player::BOTH.map(|player| draft.stops.stop_game(player));
    let closed = if left_stop == right_stop { Game::closed_with_options(options) } else { None };
    Some(closed.unwrap_or_else(|| draft.stops.with_shape(intern(options, left_stop, right_stop, &draft.stops))))
}

/// A form that is not a number and has no dominated option, but may have reversible ones.
struct Draft<'a, S> {
    options: [&'a [Game]; 2],
    stops: S,
    steps_taken: usize,
    answers: FxHashMap<(Game, Player), bool>,
}

impl<S: Stops> Draft<'_, S> {
    /// The player's canonical options, unless they are the ones that the draft has.
    #[inline(always)]
    fn without_reversible(&mut self, player: Player) -> Option<Antichain> {
        let options = self.options[player];
        if options.len() > FEW_OPTIONS {
            return Some(self.bypass_in_rounds(player));
        }
        let (index, reply) = options
            .iter()
            .enumerate()
            .find_map(|(index, &option)| Some((index, self.reversing_reply(option, player)?)))?;
        Some(self.bypass_from(player, index, reply))
    }

    fn bypass_from(&mut self, player: Player, index: usize, reply: Game) -> Antichain {
        let mut side = Antichain { player, options: SmallVec::from_slice(self.options[player]) };
        let mut unchecked: SmallVec<[Game; 16]> = SmallVec::from_slice(&side.options[index + 1..]);
        let mut reversal = Some((index, reply));
        loop {
            if let Some((index, reply)) = reversal {
                checkpoint();
                side.options.remove(index);
                // A number's options lie beyond the stops, so the option that sets the stop dominates them.
                if !reply.is_number() {
                    reply.for_each_option(player, |replacement| {
                        if !side.options.contains(&replacement) {
                            side.offer(replacement);
                            unchecked.push(replacement);
                        }
                    });
                }
            }
            let Some(option) = unchecked.pop() else { return side };
            let index = side.options.iter().position(|&kept| kept == option);
            reversal = index.and_then(|index| Some((index, self.reversing_reply(option, player)?)));
        }
    }

    /// Takes out all the reversible options first, so that no replacement is compared with one that is about to go.
    #[inline(never)]
    fn bypass_in_rounds(&mut self, player: Player) -> Antichain {
        let mut side = Antichain { player, options: SmallVec::from_slice(self.options[player]) };
        let mut checked = 0;
        while checked < side.options.len() {
            let mut replacements = Vec::new();
            for option in side.options.drain(checked..).collect::<Vec<Game>>() {
                checkpoint();
                match self.reversing_reply(option, player) {
                    None => side.options.push(option),
                    Some(reply) if reply.is_number() => {}
                    Some(reply) => reply.for_each_option(player, |replacement| replacements.push(replacement)),
                }
            }
            let mut newcomers = Antichain::new(player);
            for replacement in Antichain::of(player, &mut replacements).options {
                newcomers.offer_beside(&mut side, replacement);
            }
            checked = side.options.len();
            side = side.joined(&newcomers);
        }
        side
    }

    /// A reply to the player's `option` that the opponent likes at least as much as the whole form.
    #[inline(always)]
    fn reversing_reply(&mut self, option: Game, player: Player) -> Option<Game> {
        // An undominated number is the player's stop, and its replies lie beyond that.
        if option.is_number() {
            return None;
        }
        let mut found = None;
        let options = self.options;
        option.any_option_against(player.opponent(), &options, |reply| {
            found = self.is_liked_over(reply, player).then_some(reply);
            found.is_some()
        });
        found
    }

    /// Whether `player` likes this form at least as much as `game`.
    #[inline(always)]
    fn is_liked_over(&mut self, game: Game, player: Player) -> bool {
        self.stops.are_liked_over(game, player).unwrap_or_else(|| self.is_liked_over_by_options(game, player))
    }

    fn is_liked_over_by_options(&mut self, game: Game, player: Player) -> bool {
        // Most drafts are settled in a few steps. Only a long search can meet a shared subgame often.
        const STEPS_WITHOUT_MEMO: usize = 48;
        let (opponent, options) = (player.opponent(), self.options);
        self.steps_taken += 1;
        let remembers = self.steps_taken > STEPS_WITHOUT_MEMO;
        if remembers && let Some(&answer) = self.answers.get(&(game, player)) {
            return answer;
        }
        game.prefetch();
        let mut by_definition = || {
            !(options[opponent].iter().any(|&option| opponent.likes(option, game))
                || game.any_option_against(player, &options, |option| self.is_liked_over(option, opponent)))
        };
        if !remembers {
            return by_definition();
        }
        let answer = recurse(by_definition);
        self.answers.insert((game, player), answer);
        answer
    }
}

/// The shape of a canonical form. Of it and its negative, each moved to put its left stop at 0, the lesser is stored.
fn intern([left, right]: [&[Game]; 2], left_stop: Game, right_stop: Game, stops: &impl Stops) -> Shape {
    let sorted = |mut options: SmallVec<[Game; 32]>, left_count: usize| {
        let (left, right) = options.split_at_mut(left_count);
        left.sort_unstable_by_key(|option| -i128::from(option.bits() as i64));
        right.sort_unstable_by_key(|option| option.bits() as i64);
        options
    };
    let shift = -left_stop;
    let upright = || sorted(left.iter().chain(right).map(|option| option.translated(shift)).collect(), left.len());
    let negated =
        || sorted(right.iter().chain(left).map(|option| option.taken_from(right_stop)).collect(), right.len());
    let (options, order) = match left.len().cmp(&right.len()) {
        order @ std::cmp::Ordering::Less => (upright(), order),
        order @ std::cmp::Ordering::Greater => (negated(), order),
        std::cmp::Ordering::Equal => {
            let (upright, negated) = (upright(), negated());
            let order = upright.iter().map(|option| option.bits()).cmp(negated.iter().map(|option| option.bits()));
            (if order.is_le() { upright } else { negated }, order)
        }
    };
    let span = || if order.is_le() { stops.span().0 } else { stops.span().mirrored().0 };
    let shape = Shape::node(nodes::intern(&options, left.len().min(right.len()), span), order.is_eq());
    if order.is_le() { shape } else { -shape }
}
