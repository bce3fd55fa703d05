//! Which stones of a pasted diagram are safe, and which of its points are in play. Every guess leaves a note.

use cgt_core::{Error, Player};

use super::board::{Board, COLOURS, LOOSE, OPEN, SAFE, TERRITORY, is_anchor, is_in_play, is_liberty};
use crate::equipment::board::{Cell, Grid};
use crate::notes::note;

/// A larger area that reaches an open side is the rest of the board.
const LARGEST_OPEN_AREA: usize = 10;
/// A larger region inside one player's walls is taken as territory.
const LARGEST_ROOM: usize = 9;
/// In a region of more empty points, the largest chains are taken as safe.
const LARGEST_FIGHT: usize = 12;
/// The fewest stones and the fewest liberties that such a chain has.
const LEAST_STRENGTH: usize = 3;
/// Stones inside a territory are taken as dead only if there are this many empty points for each.
const ROOM_FOR_EACH_DEAD_STONE: usize = 4;
/// The fewest points that give two eyes whoever starts: in a line, and in any shape.
const LEAST_LIVING_LINE: usize = 4;
const LEAST_LIVING_SPACE: usize = 7;
/// Fewer stones than this are not expected to live on their own.
const LEAST_GROUP: usize = 4;

/// Marks the safe stones, leaves out the rest of the board, and settles the large territories.
pub(super) fn settle(board: &mut Board, prisoners: &mut [u32; 2]) -> Result<(), Error> {
    leave_out_the_rest(board)?;
    let (mut strong, mut territories, mut dead, mut living) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    loop {
        Player::BOTH.into_iter().for_each(|player| mark_unconditional_life(board, player));
        let marked_before = strong.len() + living.len();
        for region in board.areas(is_in_play) {
            let empty = region.iter().filter(|&&cell| is_liberty(board.at(cell))).count();
            if let Some(owner) = owner_of(board, &region, empty) {
                let with = |letter: u8| Vec::from_iter(region.iter().copied().filter(|&cell| board.at(cell) == letter));
                let (own, enemy) = (with(LOOSE[owner]), with(LOOSE[owner.opponent()]));
                territories.push(format!("{}'s at {}", COLOURS[owner], board.name(region[0])));
                board.fill(&region, TERRITORY[owner]);
                board.fill(&own, SAFE[owner]);
                prisoners[owner] += enemy.len() as u32;
                dead.extend(enemy);
            } else if empty > LARGEST_FIGHT {
                strong.extend(Player::BOTH.into_iter().filter_map(|player| mark_largest_chain(board, &region, player)));
            } else {
                living.extend(mark_living_shapes(board, &region));
            }
        }
        if strong.len() + living.len() == marked_before {
            break;
        }
    }
    let otherwise = "to say otherwise, write the board with X and O for safe stones and x and o for the others";
    if !strong.is_empty() {
        note(format!("the largest chains were taken as safe, at {}; {otherwise}", board.names(&strong)));
    }
    if !living.is_empty() {
        note(format!(
            "the chains at {} have room for two eyes, and were taken as safe; {otherwise}",
            board.names(&living)
        ));
    }
    let cut_off = cut_off_groups(board);
    if !cut_off.is_empty() {
        note(format!(
            "the groups at {} were not taken as safe, so one that lives on its own gets no points for its two eyes; \
             {otherwise}",
            board.names(&cut_off)
        ));
    }
    if !territories.is_empty() {
        let dead =
            if dead.is_empty() { String::new() } else { format!(", with dead stones at {}", board.names(&dead)) };
        note(format!(
            "large areas were counted as territory with no search for an invasion: {}{dead}",
            territories.join(", ")
        ));
    }
    Ok(())
}

/// Takes the areas that reach an open side off the board, but for small ones that both players' walls face.
fn leave_out_the_rest(board: &mut Board) -> Result<(), Error> {
    let (open, closed): (Vec<_>, Vec<_>) =
        board.areas(is_liberty).into_iter().partition(|area| area.iter().any(|&cell| board.at(cell) == OPEN));
    let is_contested = |area: &[Cell]| SAFE.into_iter().all(|stone| board.touches(area, |letter| letter == stone));
    let is_alone = closed.is_empty() && open.len() == 1;
    let (kept, outside): (Vec<_>, Vec<_>) =
        open.into_iter().partition(|area| area.len() <= LARGEST_OPEN_AREA && (is_alone || is_contested(area)));
    if closed.is_empty() && kept.is_empty() && !outside.is_empty() {
        return Err(Error::Invalid(
            "every empty point of this diagram leads to an open side, so there is nothing to count: wall the endgame in \
             with stones, and draw the edges of the board with | and -"
                .into(),
        ));
    }
    if !kept.is_empty() {
        let places = board.names(&Vec::from_iter(kept.iter().map(|area| area[0])));
        note(format!(
            "the points at {places} lead to an open side, where a stone of either colour was taken as safe; if the board \
             ends there, draw its edge with | or -"
        ));
    }
    let (outside, mut walls) = (outside.concat(), Vec::new());
    for player in Player::BOTH {
        for chain in board.areas(|letter| letter == LOOSE[player]) {
            if board.beside(&chain, is_liberty).iter().any(|liberty| outside.contains(liberty)) {
                board.fill(&chain, SAFE[player]);
                walls.push(chain[0]);
            }
        }
    }
    if let Some(&first) = outside.first() {
        let safe = if walls.is_empty() {
            String::new()
        } else {
            format!(", and the chains at {} taken as safe", board.names(&walls))
        };
        note(format!(
            "the empty points that lead to an open side ({} of them, from {}) were left out as the rest of the board{safe}",
            outside.len(),
            board.name(first)
        ));
        board.fill(&outside, Grid::BLOCKED);
    }
    Ok(())
}

/// Marks the chains that could not be captured even if the player never moved again.
///
/// By Benson's theorem they are the largest set in which each has two eyes: enclosures that only safe stones and chains
/// of the set surround, and whose empty points are all its liberties.
fn mark_unconditional_life(board: &mut Board, player: Player) {
    let is_inside = |letter: u8| letter != LOOSE[player] && letter != Grid::BLOCKED && !is_anchor(letter, player);
    let can_be_eye =
        |area: &Vec<Cell>| area.iter().all(|&cell| [Grid::EMPTY, LOOSE[player.opponent()]].contains(&board.at(cell)));
    let mut enclosures: Vec<_> = board.areas(is_inside).into_iter().filter(can_be_eye).collect();
    let mut chains = board.areas(|letter| letter == LOOSE[player]);
    loop {
        cgt_core::checkpoint();
        let lacks_eyes = |chain: &mut Vec<Cell>| {
            let liberties = board.beside(chain, is_liberty);
            let is_eye = |area: &&Vec<Cell>| {
                area.iter().all(|cell| !is_liberty(board.at(*cell)) || liberties.binary_search(cell).is_ok())
            };
            enclosures.iter().filter(is_eye).nth(1).is_none()
        };
        let failed: Vec<Cell> = chains.extract_if(.., lacks_eyes).flatten().collect();
        if failed.is_empty() {
            break;
        }
        let exposed = board.beside(&failed, is_inside);
        enclosures.retain(|area| area.iter().all(|cell| exposed.binary_search(cell).is_err()));
    }
    board.fill(&chains.concat(), SAFE[player]);
}

/// The player whose safe stones alone surround a large region, unless the other has a fair chance to live in it.
fn owner_of(board: &Board, region: &[Cell], empty: usize) -> Option<Player> {
    let is_walled = |player| board.touches(region, |letter| is_anchor(letter, player));
    let owner = Player::BOTH.into_iter().find(|&player| is_walled(player) && !is_walled(player.opponent()))?;
    let count = |letter: u8| region.iter().filter(|&&cell| board.at(cell) == letter).count();
    let is_roomy = empty > LARGEST_ROOM && empty >= ROOM_FOR_EACH_DEAD_STONE * count(LOOSE[owner.opponent()]);
    let is_crowded = region.len() > LARGEST_FIGHT && count(LOOSE[owner]) == 0;
    let is_hopeless = is_roomy && !has_eye_space(board, region, owner.opponent())
        || is_crowded && leaves_one_eye(board, region, owner);
    (count(OPEN) == 0 && is_hopeless).then_some(owner)
}

/// Whether the owner can fill all the empty points of a region with safe stones, but for one, or two side by side.
fn leaves_one_eye(board: &Board, region: &[Cell], owner: Player) -> bool {
    let is_inner = |&cell: &Cell| is_liberty(board.at(cell)) && !board.touches(&[cell], |it| is_anchor(it, owner));
    match Vec::from_iter(region.iter().copied().filter(is_inner))[..] {
        [] | [_] => true,
        [first, second] => board.neighbours(first).any(|cell| cell == second),
        _ => false,
    }
}

/// Whether the player's stones keep enough of a region from the other's safe stones to be likely to live.
fn has_eye_space(board: &Board, region: &[Cell], player: Player) -> bool {
    let enemy = player.opponent();
    let mut spaces = board.areas(|letter| is_liberty(letter) || letter == LOOSE[enemy]);
    spaces.retain(|space| region.contains(&space[0]) && !board.touches(space, |letter| is_anchor(letter, enemy)));
    let points = Vec::from_iter(spaces.concat().into_iter().filter(|&cell| is_liberty(board.at(cell))));
    let is_square = points.len() == 4 && points.iter().all(|&cell| board.beside(&[cell], is_liberty).len() == 2);
    points.len() >= LEAST_LIVING_LINE && !is_square
}

/// Marks each chain in a region that alone surrounds room for two eyes, and gives their places.
///
/// A search would count such a chain two points short, since it can never fill its eyes.
fn mark_living_shapes(board: &mut Board, region: &[Cell]) -> Vec<Cell> {
    let mut places = Vec::new();
    for space in board.areas(is_liberty).into_iter().filter(|space| region.contains(&space[0])) {
        let wall = board.beside(&space, |letter| !is_liberty(letter));
        let Some(&stone) = wall.first() else { continue };
        let Some(player) = Player::BOTH.into_iter().find(|&player| board.at(stone) == LOOSE[player]) else { continue };
        let links = |cell: Cell| board.beside(&[cell], is_liberty).len();
        // A line that bends round the corner of the board has a point there that touches no stone, and can be killed.
        let is_line = space.iter().any(|&cell| links(cell) == 1)
            && space.iter().all(|&cell| links(cell) <= 2 && links(cell) < board.neighbours(cell).count());
        let least = if is_line { LEAST_LIVING_LINE } else { LEAST_LIVING_SPACE };
        let chain = board.chain(stone);
        if space.len() >= least && wall.iter().all(|cell| chain.contains(cell)) {
            board.fill(&chain, SAFE[player]);
            places.push(stone);
        }
    }
    places
}

/// The place of each group that can reach no safe stone, and so must live on its own or die.
fn cut_off_groups(board: &Board) -> Vec<Cell> {
    let mut places = Vec::new();
    for region in board.areas(is_in_play) {
        let with = |letter: u8| Vec::from_iter(region.iter().copied().filter(|&cell| board.at(cell) == letter));
        for player in Player::BOTH {
            let can_connect = !with(OPEN).is_empty() || board.touches(&region, |letter| is_anchor(letter, player));
            let stones = with(LOOSE[player]);
            if !can_connect && stones.len() >= LEAST_GROUP && with(Grid::EMPTY).len() >= 2 {
                places.push(stones[0]);
            }
        }
    }
    places
}

/// Marks the player's largest chain in a region as safe, if it is strong enough, and gives its place.
fn mark_largest_chain(board: &mut Board, region: &[Cell], player: Player) -> Option<Cell> {
    let strength = |chain: &Vec<Cell>| [chain.len(), board.beside(chain, is_liberty).len()];
    let chains = board.areas(|letter| letter == LOOSE[player]).into_iter().filter(|chain| region.contains(&chain[0]));
    let chain =
        chains.filter(|chain| strength(chain).iter().all(|&count| count >= LEAST_STRENGTH)).max_by_key(strength)?;
    board.fill(&chain, SAFE[player]);
    Some(chain[0])
}
