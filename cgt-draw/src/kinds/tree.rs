//! The game tree, with each shared subgame drawn once.

use cgt_core::{Error, Form, Game, Player, checkpoint};
use indexmap::{IndexMap, IndexSet};

use super::ranked::ranked;
use super::{at_most, has_position, positions};
use crate::Options;
use crate::figure::Figure;
use crate::label::Label;
use crate::layout::Link;
use crate::palette::{BLUE, DASHED, DOTTED, GREEN, INK, Pen, RED};

const MOST_SUBGAMES: usize = 200;
const MOST_MOVES: usize = 1000;
const MOST_SHAPES: usize = 50_000;
const BOARD_SCALE: f64 = 0.6;
const LONGEST_LABEL: usize = 32;
/// Inside a game that is not a number, a number born after this day is a leaf.
const LAST_DAY_UNFOLDED: u8 = 3;

/// Who may make a move, with its pen and the way that it leans.
pub(super) const MOVERS: [(Option<Player>, &str, Pen, f64); 3] = [
    (Some(Player::Left), "Left", Pen::new(BLUE, 1.5), -40.0),
    (Some(Player::Right), "Right", Pen::new(RED, 1.5).dashed(DASHED), 40.0),
    (None, "either", Pen::new(GREEN, 2.0).dashed(DOTTED), 0.0),
];

pub(super) type Moves = IndexMap<[usize; 2], Option<Player>>;

pub(crate) fn tree(root: Form, options: &Options) -> Result<Figure, Error> {
    let names = options.key_for(&[2, 3], "names for Left and Right, and perhaps for either")?;
    let (subgames, moves) = explore(root)?;
    let rows = depths(subgames.len(), &moves);
    if moves.keys().any(|&[from, to]| rows[to] <= rows[from]) {
        let labels = subgames.into_iter().map(|form| Label::game(form, LONGEST_LABEL)).collect();
        return Ok(super::loops::loops(labels, &moves));
    }
    let (mut nodes, mut shapes) = (Vec::new(), 0);
    for (row, form) in rows.into_iter().zip(subgames) {
        let figure = node(form, options)?;
        shapes += figure.as_ref().map_or(0, |figure| figure.shapes.len());
        at_most(MOST_SHAPES, shapes, "shapes")?;
        nodes.push((row, figure));
    }
    let (mut links, mut key) = (Vec::new(), Vec::new());
    for (place, (mover, name, pen, lean)) in MOVERS.into_iter().enumerate() {
        let before = links.len();
        links.extend(moves.iter().filter(|(_, by)| **by == mover).map(|(&ends, _)| (Link { ends, lean }, pen)));
        let name = names.as_ref().and_then(|names| names.get(place).cloned()).unwrap_or_else(|| Label::words(name));
        let is_in_key = links.len() > before && !names.as_ref().is_some_and(Vec::is_empty);
        key.extend(is_in_key.then(|| (pen, name.small())));
    }
    let mut figure = ranked(nodes, &links)?;
    figure.add_key(key);
    Ok(figure)
}

/// A subgame's board or its name, over its value if that is wanted and says more.
fn node(form: Form, options: &Options) -> Result<Option<Figure>, Error> {
    let of_label = |label| Figure::of_label(label, INK);
    let figure = match options.shows_boards && has_position(form) {
        true => Some(positions(&[form], &Options { is_bare: true, ..Options::default() })?.scaled(BOARD_SCALE)),
        false => Label::game(form, LONGEST_LABEL).map(of_label),
    };
    let wants_value = options.shows_values && form.as_game().is_none();
    let value =
        wants_value.then(|| form.value()).transpose()?.and_then(|value| Label::game(value.into(), LONGEST_LABEL));
    Ok(match (figure, value) {
        (Some(mut figure), Some(value)) => {
            figure.add_caption(Label { text: format!("= {}", value.text), tex: format!("$=$ {}", value.tex), ..value });
            Some(figure)
        }
        (figure, value) => figure.or(value.map(of_label)),
    })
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
