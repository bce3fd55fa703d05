//! A thermograph drawn with characters.

use std::collections::BTreeSet;

use cgt_core::{Player, Thermograph};
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

const MOST_LEVELS: usize = 12;
const LONGEST_NUMBER: usize = 16;
/// About how many rows the walls take.
const ROWS: f64 = 6.0;

/// A thermograph for a terminal, unless it has too many corners or too long a number.
///
/// It is only roughly to scale, so that each corner has a row of its own, with its exact temperature and values.
///
/// ```
/// let game = cgt_core::Game::new([3.into()], [1.into()]);
/// let sketch = cgt_draw::thermograph_sketch(&game.thermograph()?).unwrap();
/// assert_eq!(sketch.lines().last(), Some("t=0  3 +           + 1"));
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub fn thermograph_sketch(graph: &Thermograph) -> Option<String> {
    let (top, zero) = (graph.temperature(), BigRational::zero());
    let corners = Player::BOTH.into_iter().flat_map(|player| graph.wall(player)).map(|corner| corner.temperature);
    let is_shown = |t: &BigRational| *t <= top && !(top.is_positive() && t.is_negative());
    let levels: BTreeSet<BigRational> = corners.chain([zero]).filter(is_shown).collect();
    if levels.len() > MOST_LEVELS {
        return None;
    }
    let span = &top - levels.first()?;
    // Each row is its heading, and for each wall how far it is from the mast, its character and its label.
    let mast = |mark: char, label: String| [(0, mark, String::new()), (0, mark, label)];
    let mut rows =
        vec![(String::new(), mast('|', String::new())), (format!("t={top}"), mast('+', graph.mean().to_string()))];
    let mut reach = [0, 0];
    for (upper, lower) in levels.iter().rev().zip(levels.iter().rev().skip(1)) {
        let steps = (((upper - lower) / &span).to_f64()? * ROWS).round().max(2.0) as usize;
        let values = [graph.wall_at(Player::Left, lower)?, graph.wall_at(Player::Right, lower)?];
        for step in 1..=steps {
            let walls = Player::BOTH.map(|player| {
                let slants = graph.wall_at(player, upper).as_ref() != Some(&values[player]);
                reach[player] += usize::from(slants);
                match (step == steps, slants) {
                    (true, _) => (reach[player], '+', values[player].to_string()),
                    (false, true) => (reach[player], ['/', '\\'][player], String::new()),
                    (false, false) => (reach[player], '|', String::new()),
                }
            });
            rows.push((if step == steps { format!("t={lower}") } else { String::new() }, walls));
        }
    }
    let heading = rows.iter().map(|(heading, _)| heading.len()).max()?;
    if heading.max(rows.iter().flat_map(|(_, walls)| walls).map(|wall| wall.2.len()).max()?) > LONGEST_NUMBER {
        return None;
    }
    let middle = rows.iter().map(|(_, [(reach, _, label), _])| reach + label.len()).max()?;
    let line = |(title, [left, right]): &(String, [(usize, char, String); 2])| {
        let (indent, between) = (middle - left.0, left.0 + right.0);
        let second = if between == 0 { String::new() } else { format!("{:>between$}", right.1) };
        format!("{title:heading$}  {:>indent$} {}{second} {}", left.2, left.1, right.2).trim_end().to_owned()
    };
    Some(rows.iter().map(line).collect::<Vec<_>>().join("\n"))
}
