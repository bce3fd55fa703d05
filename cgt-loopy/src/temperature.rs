//! Thermographs of stoppers.
//!
//! From temperature 0 up, `over` counts as 0, and `on` as a number too large to matter. A cycle is unrolled, and cut
//! off once in Left's favour and once in Right's. The walls grow with the game, so where those two short games have the
//! same walls, the stopper between them has too.

use cgt_core::{Dyadic, Error, Game, Player, checkpoint};
use num_rational::BigRational;
use num_traits::{Signed, Zero};

use crate::Loopy;
use crate::graph::{self, Edge, Node};
use crate::side::{self, Side, Stop};

/// How often the cycles of one component are unrolled, beyond its size, before giving up.
const SPARE_ROUNDS: usize = 16;

impl Loopy {
    /// A short game that has the same thermograph as this stopper from temperature 0 up, and so the same mean.
    ///
    /// It is an error if a stop is `on` or `off`, or if the walls never meet, as in `{on|1||0|off}`.
    #[doc(hidden)]
    pub fn thermal_twin(&self) -> Result<Game, Error> {
        let root = self.stopper("a thermograph")?;
        let infinite = || Error::Undefined(format!("the temperature of `{}` is infinite", self.brief()));
        if root.stops().into_iter().flatten().any(|stop| matches!(stop, Stop::On | Stop::Off)) {
            return Err(infinite());
        }
        let sides = side::loopy_part([root.clone()])?;
        let mut extent = Dyadic::from(1);
        for game in sides.iter().filter_map(Side::as_short) {
            for stop in Player::BOTH.map(|player| game.stop(player)) {
                extent = extent.max(-&stop).max(stop);
            }
        }
        // A pseudonumber is a leaf, and a node is an index into `sides`.
        let nodes = |huge: Game| -> Vec<Node<Game>> {
            let edge = |option: Side| match (option.as_short(), option.as_pseudonumber()) {
                (Some(game), _) | (_, Some(Stop::At(game, _))) => Edge::Out(game),
                (_, Some(Stop::On)) => Edge::Out(huge),
                (_, Some(Stop::Off)) => Edge::Out(-huge),
                _ => Edge::In(sides.get_index_of(&option).expect("every subposition has been listed") as u32),
            };
            let options = |side: &Side, player| {
                if side.as_pseudonumber().is_some() { Vec::new() } else { side.loopy_options(player) }
            };
            sides
                .iter()
                .map(|side| Player::BOTH.map(|player| options(side, player).into_iter().map(edge).collect()))
                .collect()
        };
        if let (Some(game), _) | (_, Some(Stop::At(game, _))) = (root.as_short(), root.as_pseudonumber()) {
            return Ok(game);
        }
        let twin = |doublings: u32| {
            let huge = Game::from(&extent * &Dyadic::from(1i64 << doublings));
            Ok::<_, Error>(graph::by_components(&nodes(huge), |part| twins(&part, huge))?[0])
        };
        let (large, larger) = (twin(40)?, twin(41)?);
        if walls(large)? == walls(larger)? { Ok(large) } else { Err(infinite()) }
    }
}

fn twins(nodes: &[Node<Game>], huge: Game) -> Result<Vec<Game>, Error> {
    let mut bounds = [vec![huge; nodes.len()], vec![-huge; nodes.len()]];
    for _ in 0..2 * nodes.len() + SPARE_ROUNDS {
        for bound in &mut bounds {
            for (index, node) in nodes.iter().enumerate() {
                checkpoint();
                let value = |edge: &Edge<Game>| edge.outer().copied().or_else(|| Some(bound[edge.inner()? as usize]));
                let [left, right] = node.each_ref().map(|edges| edges.iter().filter_map(value).collect::<Vec<_>>());
                bound[index] = Game::new(left, right);
            }
        }
        let [upper, lower] =
            bounds.each_ref().map(|bound| bound.iter().map(|&game| walls(game)).collect::<Result<Vec<_>, _>>());
        if upper? == lower? {
            return Ok(bounds[0].clone());
        }
    }
    Err(Error::Limit("the thermograph of this game did not settle when its cycles were unrolled".into()))
}

/// The corners of both walls from temperature 0 up.
fn walls(game: Game) -> Result<[Vec<[BigRational; 2]>; 2], Error> {
    let thermograph = game.thermograph()?;
    Ok(Player::BOTH.map(|player| {
        let above = thermograph.wall(player).into_iter().filter(|point| point.temperature.is_positive());
        let foot = [BigRational::zero(), game.stop(player).to_rational()];
        [foot].into_iter().chain(above.map(|point| [point.temperature, point.value])).collect()
    }))
}
