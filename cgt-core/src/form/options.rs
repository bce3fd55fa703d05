//! The moves in a form, by the definition of each way of combining games.

use crate::{Error, Form, FormView, Player, recurse};

/// The most parts that the options of one form may hold in all.
const MOST_PARTS: usize = 1 << 26;

impl Form {
    /// Where each move of the player leads, in the order written. In a sum, every other term stays where it stood.
    pub fn options(self, player: Player) -> Result<Vec<Form>, Error> {
        let of = |part: Form| recurse(|| part.options(player));
        let pairs = |firsts: &[Form], seconds: &[Form], join: fn(Form, Form) -> Form| {
            check_size(firsts.len(), seconds.len())?;
            Ok(firsts.iter().flat_map(|&first| seconds.iter().map(move |&second| join(first, second))).collect())
        };
        match self.view() {
            FormView::Canonical(game) => Ok(game.listed_options(player)?.into_iter().map(Form::from).collect()),
            FormView::Braces(sides) => Ok(sides[player].to_vec()),
            FormView::Sum(terms) => {
                let mut moves = Vec::new();
                for (index, &term) in terms.iter().enumerate() {
                    moves.extend(of(term)?.into_iter().map(|option| (index, option)));
                    check_size(moves.len(), terms.len())?;
                }
                let with = |(moved, option)| {
                    terms.iter().enumerate().map(|(index, &term)| if index == moved { option } else { term }).sum()
                };
                Ok(moves.into_iter().map(with).collect())
            }
            FormView::Negative(form) => {
                Ok(recurse(|| form.options(player.opponent()))?.into_iter().map(|option| -option).collect())
            }
            FormView::Multiple(count, term) => pairs(&of(term)?, &[term.times(&(&*count - 1))], |a, b| a + b),
            FormView::Ordinal(base, branch) => {
                Ok([of(base)?, pairs(&[base], &of(branch)?, Form::ordinal_sum)?].concat())
            }
            FormView::Conjunctive(first, second) => pairs(&of(first)?, &of(second)?, Form::conjunctive),
            FormView::Selective(first, second) => {
                let [firsts, seconds] = [[of(first)?, vec![first]].concat(), [of(second)?, vec![second]].concat()];
                let mut options: Vec<Form> = pairs(&firsts, &seconds, Form::selective)?;
                // The last pair moves in neither part.
                options.pop();
                Ok(options)
            }
            FormView::Position(position) => Ok(position.moves(player)?.into_iter().map(Form::from).collect()),
        }
    }
}

fn check_size(options: usize, parts_each: usize) -> Result<(), Error> {
    if options.saturating_mul(parts_each) > MOST_PARTS {
        return Err(Error::Limit(format!("the moves of this game would take more than {MOST_PARTS} parts to list")));
    }
    Ok(())
}
