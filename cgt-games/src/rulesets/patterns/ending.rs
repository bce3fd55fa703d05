//! A proof that play ends: measures of the board, in order, such that each move changes one of them in a fixed
//! direction and leaves the earlier ones alone. Each is bounded, so no move can be made for ever.

use super::coded::{Coded, Leaves, Move};

/// What a move does to how many squares hold a code, and to the sums of their rows and of their columns.
fn changes(touches: &Move, code: usize) -> Option<[isize; 3]> {
    touches.iter().filter(|touch| touch.leaves != Leaves::Alone).try_fold([0; 3], |[count, rows, columns], touch| {
        let gain = isize::from(touch.leaves == Leaves::Code(code)) - isize::from(touch.needs? == code);
        Some([count + gain, rows + gain * touch.cell.row as isize, columns + gain * touch.cell.column as isize])
    })
}

pub(super) fn is_proved(coded: &Coded) -> bool {
    let mut moves = Vec::from_iter(coded.moves.iter().flatten());
    loop {
        let before = moves.len();
        for (code, measure) in (0..coded.codes()).flat_map(|code| (0..3).map(move |measure| (code, measure))) {
            // A sum of places changes by a fixed amount only if the count does not change.
            let step = |touches: &Move| {
                changes(touches, code).filter(|all| measure == 0 || all[0] == 0).map(|all| all[measure].signum())
            };
            let goes = |way: isize| moves.iter().all(|touches| step(touches).is_some_and(|step| step != -way));
            if goes(1) || goes(-1) {
                moves.retain(|touches| step(touches) == Some(0));
            }
        }
        if moves.is_empty() || moves.len() == before {
            return moves.is_empty();
        }
    }
}
