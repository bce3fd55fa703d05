//! A ruleset of your own: Push. Left moves an `L` one square to the left and Right an `R`, pushing along any pieces in
//! the way. A piece that is pushed off the end of the strip is lost.
//!
//! Run it with `cargo run -p cgt-games --example own_ruleset`.

use cgt_core::{Error, Player, Ruleset, Solver};

struct Push;

impl Ruleset for Push {
    type Position = Vec<u8>;

    fn moves(&self, strip: &Vec<u8>, player: Player, moves: &mut Vec<Vec<u8>>) {
        for from in (0..strip.len()).filter(|&square| strip[square] == b"LR"[player as usize]) {
            // The nearest gap on the left closes. If there is none, the first piece falls off.
            let gap = strip[..from].iter().rposition(|&square| square == b'.').unwrap_or(0);
            let mut option = strip.clone();
            option.remove(gap);
            option.insert(from, b'.');
            moves.push(option);
        }
    }
}

fn main() -> Result<(), Error> {
    let solver = Solver::new(Push);
    for strip in ["..L", "LR", ".LR", "R.LL.R"] {
        let value = solver.value(&strip.into())?;
        println!("{strip} is worth {value}, with outcome {}", value.outcome());
    }
    Ok(())
}
