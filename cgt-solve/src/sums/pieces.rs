//! All that the terms of a sum can become, as machine numbers.
//!
//! A *piece* is a follower that is not a number, less its mean. So a sum is some pieces and one number, its mean.

use std::cmp::Reverse;
use std::ops::Range;

use cgt_core::{Dyadic, Game, Memo, Player, checkpoint};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

/// Pieces are numbered from the hottest down.
pub(super) type PieceId = u16;

/// A number, in units so fine that every mean, stop and temperature is a multiple of [`GRID`].
pub(super) type Score = i64;
pub(super) const GRID: Score = 4;

const MOST_MOVES: usize = 1 << 20;
/// A search goes on only from a score below the temperature, so it never adds more than two of these.
const MOST_SCORE: Score = 1 << 61;
/// Incentives are differences of games, which cost too much for a piece with a larger tree.
const MOST_SIZE_FOR_INCENTIVES: u64 = 200;
const MOST_INCENTIVES: usize = 1 << 12;

pub(super) struct Piece {
    pub(super) game: Game,
    pub(super) temperature: Score,
    /// The piece that cancels it, if there is one.
    pub(super) negative: Option<PieceId>,
    /// Each player's places in [`Pieces::moves`].
    pub(super) moves: [Range<usize>; 2],
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) from: PieceId,
    /// What is left, unless that is a number.
    pub(super) to: Option<PieceId>,
    /// How far it moves the mean in the mover's favour.
    pub(super) gain: Score,
    /// Its place in [`Pieces::incentives`].
    incentive: Option<u16>,
}

pub(super) struct Pieces {
    games: IndexSet<Game, FxBuildHasher>,
    pub(super) pieces: Vec<Piece>,
    pub(super) moves: Vec<Move>,
    /// A score of 1 is `1/2^scale`.
    scale: u64,
    incentives: IndexSet<Game, FxBuildHasher>,
    /// For each incentive, whether it is at least each other one, as far as that has been needed.
    is_at_least: Vec<Vec<Option<bool>>>,
}

pub(super) fn mean_of(game: Game) -> Dyadic {
    // The mean lies between the stops.
    if !game.is_hot() {
        return game.stop(Player::Left);
    }
    Dyadic::from_rational(&game.mean()).expect("a mean is dyadic")
}

/// Whether its options, and theirs, are few enough to list.
pub(super) fn is_listable(game: Game) -> bool {
    game.closed_form().is_none_or(|closed| closed.nimber.bits() <= 8 && closed.ups.bits() <= 12)
}

/// How many nodes its tree has down to the closed forms, or `u64::MAX` if more.
pub(super) fn size_of_tree(game: Game) -> u64 {
    static SIZES: Memo<Game, u64> = Memo::new();
    if game.closed_form().is_some() {
        return if game.is_number() { 1 } else { 2 };
    }
    let game = game - Game::from(game.stop(Player::Left));
    let options = || Player::BOTH.into_iter().flat_map(|player| game.options(player));
    SIZES.get_or(game, || options().map(size_of_tree).fold(1, u64::saturating_add))
}

/// The piece that a game is, unless it is a number, and its mean.
fn split(game: Game) -> (Option<Game>, Dyadic) {
    let mean = mean_of(game);
    ((!game.is_number()).then(|| game - Game::from(mean.clone())), mean)
}

/// A piece while it is still in exact numbers.
struct Found {
    game: Game,
    temperature: Dyadic,
    options: [Vec<(Game, Option<Game>, Dyadic)>; 2],
}

/// Every piece that can arise, unless there are too many.
fn find_pieces(terms: &[Game]) -> Option<Vec<Found>> {
    let mut games: IndexSet<Game, FxBuildHasher> = terms.iter().filter_map(|&term| split(term).0).collect();
    let (mut found, mut move_count) = (Vec::new(), 0);
    while let Some(&game) = games.get_index(found.len()) {
        checkpoint();
        if !is_listable(game) || games.len() > PieceId::MAX.into() || move_count > MOST_MOVES {
            return None;
        }
        let described = |option| {
            let (piece, mean) = split(option);
            (option, piece, mean)
        };
        let options = Player::BOTH.map(|player| game.options(player).map(described).collect::<Vec<_>>());
        games.extend(options.iter().flatten().filter_map(|&(_, piece, _)| piece));
        move_count += options[0].len() + options[1].len();
        found.push(Found { game, temperature: Dyadic::from_rational(&game.temperature())?, options });
    }
    Some(found)
}

impl Pieces {
    /// The pieces of these terms, unless there are too many, or their numbers do not fit a machine word.
    pub(super) fn of(terms: &[Game]) -> Option<Pieces> {
        let mut found = find_pieces(terms)?;
        found.sort_by_cached_key(|piece| Reverse(piece.temperature.clone()));
        let gains = found.iter().flat_map(|piece| piece.options.iter().flatten().map(|(_, _, mean)| mean));
        let numbers = gains.chain(found.iter().map(|piece| &piece.temperature));
        let mut pieces = Pieces {
            games: found.iter().map(|piece| piece.game).collect(),
            pieces: Vec::new(),
            moves: Vec::new(),
            scale: numbers.map(Dyadic::exponent).max().unwrap_or(0) + u64::from(GRID.ilog2()),
            incentives: IndexSet::default(),
            is_at_least: Vec::new(),
        };
        found.into_iter().try_for_each(|piece| pieces.push(piece))?;
        pieces.is_at_least.resize(pieces.incentives.len(), Vec::new());
        Some(pieces)
    }

    fn push(&mut self, Found { game, temperature, options }: Found) -> Option<()> {
        let unit = Dyadic::from(num_bigint::BigInt::from(1) << self.scale);
        let score =
            |number: &Dyadic| (number * &unit).to_i64().filter(|score| score.unsigned_abs() < MOST_SCORE as u64);
        let (from, is_small) = (self.id(game)?, size_of_tree(game) <= MOST_SIZE_FOR_INCENTIVES);
        let mut moves = [0..0, 0..0];
        for player in Player::BOTH {
            let first = self.moves.len();
            for (option, piece, mean) in &options[player] {
                checkpoint();
                let incentive = (is_small && self.incentives.len() < MOST_INCENTIVES)
                    .then(|| self.incentives.insert_full(player.favour(*option - game)).0 as u16);
                let to = piece.and_then(|piece| self.id(piece));
                self.moves.push(Move { from, to, gain: player.favour(score(mean)?), incentive });
            }
            moves[player] = first..self.moves.len();
        }
        self.pieces.push(Piece { game, temperature: score(&temperature)?, negative: self.id(-game), moves });
        Some(())
    }

    fn id(&self, piece: Game) -> Option<PieceId> {
        self.games.get_index_of(&piece).map(|index| index as PieceId)
    }

    /// The pieces among `terms`, if they are all known.
    pub(super) fn ids(&self, terms: &[Game]) -> Option<Vec<PieceId>> {
        terms.iter().filter_map(|&term| split(term).0).map(|piece| self.id(piece)).collect()
    }

    /// A score that lies among the multiples of [`GRID`] as `number` does, or is beyond every stop if it is.
    pub(super) fn score_like(&self, number: &Dyadic) -> Score {
        let points = number * &Dyadic::from((num_bigint::BigInt::from(1) << self.scale) / GRID);
        let most = MOST_SCORE / GRID;
        let below = Score::try_from(points.floor().clamp((-most).into(), most.into())).expect("it has been clamped");
        below * GRID + if points.is_integer() { 0 } else { GRID / 2 }
    }

    pub(super) fn number(&self, score: Score) -> Dyadic {
        Dyadic::new(score, self.scale)
    }

    /// Whether one move is known to be at least as good as another, in any sum that has both.
    #[inline]
    pub(super) fn dominates(&mut self, better: &Move, worse: &Move) -> bool {
        let (Some(a), Some(b)) = (better.incentive.map(usize::from), worse.incentive.map(usize::from)) else {
            return false;
        };
        // A gain is the mean of an incentive, and means keep order.
        if better.gain < worse.gain {
            return false;
        }
        let row = &mut self.is_at_least[a];
        if row.is_empty() {
            row.resize(self.incentives.len(), None);
        }
        *row[b].get_or_insert_with(|| self.incentives[a] >= self.incentives[b])
    }
}
