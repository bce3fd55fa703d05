//! Who wins, and how: by the genus of a tame game, by a quotient, or by search.

mod genus;
mod moves;
mod route;
mod search;
mod split;
mod symbol;
mod trees;

use cgt_core::{Error, Form, Memo, Outcome, Player};
use cgt_solve::internal::{check_depth, with_table};
use cgt_solve::is_impartial;

pub use self::genus::Genus;
pub use self::moves::winning_options;
use self::route::Routes;
use self::search::Search;
use self::split::Split;
use crate::parts::check_impartial;

/// The genus of an impartial game.
pub fn genus(form: Form) -> Result<Genus, Error> {
    check_impartial(form, "no genus")?;
    let genus = with_table(|routes: &mut Routes| routes.genus(form, u64::MAX))?;
    Ok(genus.expect("the search has no limit"))
}

/// The genus by playing out every move, with no rule for adding tame games. It is for checking such a rule against.
pub fn genus_by_search(form: Form) -> Result<Genus, Error> {
    check_impartial(form, "no genus")?;
    with_table(|search: &mut Search| search.symbol(form, Vec::new(), 0)).map(Genus::from)
}

/// Who wins if a player with no move wins. The game may be partizan.
pub fn misere_outcome(form: Form) -> Result<Outcome, Error> {
    Ok(outcome_of([misere_wins(form, Player::Left)?, misere_wins(form, Player::Right)?]))
}

/// The outcome, from whether each player wins by starting.
pub(crate) fn outcome_of(wins: [bool; 2]) -> Outcome {
    match wins {
        [true, true] => Outcome::Next,
        [true, false] => Outcome::Left,
        [false, true] => Outcome::Right,
        [false, false] => Outcome::Previous,
    }
}

/// Whether `player` wins by starting, if a player with no move wins.
pub fn misere_wins(form: Form, player: Player) -> Result<bool, Error> {
    fn search(form: Form, player: Player, depth: usize) -> Result<bool, Error> {
        static WINS: Memo<(Form, Player), bool> = Memo::new();
        check_depth(depth)?;
        // Both players have the same answer in an impartial game.
        let is_impartial = is_impartial(form);
        WINS.try_get_or((form, if is_impartial { Player::Left } else { player }), || {
            if is_impartial {
                let split = Split::of(form)?;
                return Ok(!with_table(|routes: &mut Routes| routes.solve(form, &split))?.is_lost);
            }
            let options = form.options(player)?;
            for &option in &options {
                if !search(option, player.opponent(), depth + 1)? {
                    return Ok(true);
                }
            }
            Ok(options.is_empty())
        })
    }
    form.check_ends()?;
    search(form, player, 0)
}
