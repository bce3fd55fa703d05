//! What a [`Position`] can tell from its list of moves alone.
//!
//! A position need not be `Clone`, so each search starts from its options, with their type hidden.

use rustc_hash::FxHashSet;

use crate::{AnyPosition, Error, Game, Player, Position, Ruleset, Solver, Table, checkpoint};

struct Plain;

impl Ruleset for Plain {
    type Position = AnyPosition;

    fn moves(&self, position: &AnyPosition, player: Player, moves: &mut Vec<AnyPosition>) {
        moves.extend(position.moves(player).unwrap_or_default());
    }

    fn try_moves(&self, position: &AnyPosition, player: Player, moves: &mut Vec<AnyPosition>) -> Result<(), Error> {
        position.moves(player).map(|options| moves.extend(options))
    }
}

fn sides(position: &impl Position) -> Result<[Vec<AnyPosition>; 2], Error> {
    let side = |player| Ok::<_, Error>(position.options(player)?.into_iter().map(AnyPosition::new).collect());
    Ok([side(Player::Left)?, side(Player::Right)?])
}

pub(crate) fn value(position: &impl Position) -> Result<Game, Error> {
    let solver = Solver::new(Plain);
    let [left, right] =
        sides(position)?.map(|side| side.iter().map(|option| solver.value(option)).collect::<Result<Vec<_>, _>>());
    Ok(Game::new(left?, right?))
}

pub(crate) fn count_positions<P: Position>(position: &P) -> Result<u64, Error> {
    let found = reachable(sides(position)?, &|_| true)?.unwrap_or_default();
    Ok(found.len() as u64 + u64::from(found.keys().all(|other| other.downcast() != Some(position))))
}

/// Whether both players have the same options in every position that can be reached, found by looking at them all.
pub fn has_the_same_moves(position: &impl Position) -> bool {
    let are_alike = |[left, right]: &[Vec<AnyPosition>; 2]| FxHashSet::from_iter(left) == FxHashSet::from_iter(right);
    sides(position).and_then(|sides| reachable(sides, &are_alike)).is_ok_and(|found| found.is_some())
}

/// These options and all that can be reached from them, unless the options of some position fail `test`.
fn reachable(
    mut options: [Vec<AnyPosition>; 2],
    test: &dyn Fn(&[Vec<AnyPosition>; 2]) -> bool,
) -> Result<Option<Table<AnyPosition>>, Error> {
    let mut found = Table::new();
    for index in 0.. {
        checkpoint();
        if !test(&options) {
            break;
        }
        found.extend(options.into_iter().flatten());
        let Some(next) = found.key_at(index) else { return Ok(Some(found)) };
        options = sides(next)?;
    }
    Ok(None)
}
