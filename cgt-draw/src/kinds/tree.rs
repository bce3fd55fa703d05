//! The game tree, with each shared subgame drawn once.

use cgt_core::{Error, Form, Game, Player, checkpoint};
use indexmap::{IndexMap, IndexSet};

use super::at_most;
use super::ranked::ranked;
use crate::figure::Figure;
use crate::label::Label;
use crate::layout::Link;
use crate::palette::{BLUE, DASHED, DOTTED, GREEN, Pen, RED};

const MOST_SUBGAMES: usize = 200;
const MOST_MOVES: usize = 1000;
const LONGEST_LABEL: usize = 32;
/// Inside a game that is not a number, a number born after this day is a leaf.
const LAST_DAY_UNFOLDED: u8 = 3;

/// Who may make a move, with its pen and the way that it leans.
const MOVERS: [(Option<Player>, &str, Pen, f64); 3] = [
    (Some(Player::Left), "Left", Pen::new(BLUE, 1.5), -40.0),
    (Some(Player::Right), "Right", Pen::new(RED, 1.5).dashed(DASHED), 40.0),
    (None, "either", Pen::new(GREEN, 2.0).dashed(DOTTED), 0.0),
];

type Moves = IndexMap<[usize; 2], Option<Player>>;

pub(crate) fn tree(root: Form) -> Result<Figure, Error> {
    let (subgames, moves) = explore(root)?;
    let rows = depths(subgames.len(), &moves);
    let nodes = rows.into_iter().zip(subgames).map(|(row, form)| (row, Label::game(form, LONGEST_LABEL))).collect();
    let (mut links, mut key) = (Vec::new(), Vec::new());
    for (mover, name, pen, lean) in MOVERS {
        let before = links.len();
        links.extend(moves.iter().filter(|(_, by)| **by == mover).map(|(&ends, _)| (Link { ends, lean }, pen)));
        key.extend((links.len() > before).then(|| (pen, Label::words(name).small())));
    }
    let mut figure = ranked(nodes, &links)?;
    figure.add_key(key);
    Ok(figure)
}

fn explore(root: Form) -> Result<(IndexSet<Form>, Moves), Error> {
    let number = |form: Form| form.as_game().filter(|game| game.is_number());
    let is_late = |game: Game| game.birthday() > LAST_DAY_UNFOLDED.into();
    let (mut subgames, mut moves) = (IndexSet::from([root]), Moves::new());
    let mut from = 0;
    while let Some(&form) = subgames.get_index(from) {
        let is_leaf = number(root).is_none() && number(form).is_some_and(is_late);
        for player in Player::BOTH.into_iter().filter(|_| !is_leaf) {
            for option in form.options(player)? {
                checkpoint();
                let mover = moves.entry([from, subgames.insert_full(option).0]).or_insert(Some(player));
                *mover = mover.filter(|&mover| mover == player);
                if subgames.len() > MOST_SUBGAMES {
                    let limit = format!("a picture may show at most {MOST_SUBGAMES} subgames");
                    return Err(Error::Limit(format!("{limit}, and this tree has more")));
                }
            }
        }
        from += 1;
    }
    at_most(MOST_MOVES, moves.len(), "moves")?;
    Ok((subgames, moves))
}

/// The length of the longest line of play to each subgame.
fn depths(count: usize, moves: &Moves) -> Vec<usize> {
    let mut depths = vec![0; count];
    for _ in 0..count {
        moves.keys().for_each(|&[from, to]| depths[to] = depths[to].max(depths[from] + 1));
    }
    depths
}
