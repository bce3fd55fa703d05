//! Random rulesets that use every method of the trait, with their values found from the definition.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use cgt_core::{Error, Estimate, Game, Glance, Normal, Outlook, Parts, Player, Position, Ruleset, Sizes};
use fastrand::Rng;

/// A sum of nodes, each negated or not.
pub type Nodes = Vec<(usize, bool)>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Partizan,
    AllSmall,
    Impartial,
}

/// A move in a node leads to a sum of earlier ones.
#[derive(Clone)]
pub struct Random {
    /// It tells this ruleset from all others.
    id: u64,
    kind: Kind,
    options: Arc<Vec<[Vec<Nodes>; 2]>>,
    values: Arc<Vec<Game>>,
    /// With none, it says no more than its moves and its parts.
    sizes: Option<Sizes>,
}

impl Random {
    pub fn new(random: &mut Rng, count: usize) -> Random {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let kind = [Kind::Partizan, Kind::Partizan, Kind::AllSmall, Kind::Impartial][random.usize(..4)];
        let mut size = || [random.u32(..4), random.u32(..count as u32), u32::MAX][random.usize(..3)];
        let sizes = Sizes { small: size() % 4, apart: size(), quick: size(), exhaustive: size(), glanced: size() };
        let (mut options, mut values) = (vec![[vec![], vec![]]], vec![Game::ZERO]);
        for node in 1..count {
            let mut side = || {
                let moves = random.usize(usize::from(kind != Kind::Partizan)..=3);
                let mut option = |_| match random.usize(..4) {
                    0 => {
                        vec![(random.usize(..node).min(9), random.bool()), (random.usize(..node.min(5)), random.bool())]
                    }
                    _ => vec![(random.usize(node.saturating_sub(12)..node), random.usize(..4) == 0)],
                };
                Vec::from_iter((0..moves).map(&mut option))
            };
            let left = side();
            let sides = [left.clone(), if kind == Kind::Impartial { left } else { side() }];
            let [left, right] = sides.each_ref().map(|side| side.iter().map(|option| total(&values, option)));
            values.push(Game::new(left, right));
            options.push(sides);
        }
        let sizes = (random.usize(..4) > 0).then_some(sizes);
        Random { id: COUNT.fetch_add(1, Relaxed), kind, options: options.into(), values: values.into(), sizes }
    }

    pub fn position(&self, random: &mut Rng, most_parts: usize) -> Nodes {
        (0..random.usize(1..=most_parts)).map(|_| (random.usize(..self.values.len()), random.bool())).collect()
    }

    pub fn value(&self, position: &Nodes) -> Game {
        total(&self.values, position)
    }
}

fn total(values: &[Game], nodes: &Nodes) -> Game {
    nodes.iter().map(|&(node, is_negated)| if is_negated { -values[node] } else { values[node] }).sum()
}

impl PartialEq for Random {
    fn eq(&self, other: &Random) -> bool {
        self.id == other.id
    }
}

impl Eq for Random {}

impl Hash for Random {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.id.hash(hasher);
    }
}

impl Ruleset for Random {
    type Position = Nodes;

    fn moves(&self, nodes: &Nodes, player: Player, moves: &mut Vec<Nodes>) {
        for (place, &(node, is_negated)) in nodes.iter().enumerate() {
            for option in &self.options[node][if is_negated { player.opponent() } else { player }] {
                let mut next = nodes.clone();
                next.splice(place..=place, option.iter().map(|&(node, flips)| (node, flips != is_negated)));
                moves.push(next);
            }
        }
    }

    fn split(&self, nodes: Nodes, parts: &mut Parts<Nodes>) {
        for node in nodes {
            if node.0 % 7 == 1 { parts.add(self.value(&vec![node])) } else { parts.push(vec![node]) }
        }
    }

    fn normalize(&self, part: Nodes) -> Normal<Nodes> {
        if part[0].1 { Normal::Negated(vec![(part[0].0, false)]) } else { Normal::Same(part) }
    }

    fn is_impartial(&self) -> bool {
        self.sizes.is_some() && self.kind == Kind::Impartial
    }

    fn is_all_small(&self) -> bool {
        self.sizes.is_some() && self.kind != Kind::Partizan
    }

    fn size(&self, nodes: &Nodes) -> Option<u32> {
        self.sizes.map(|_| nodes.iter().map(|node| node.0 as u32).sum())
    }

    fn sizes(&self) -> Sizes {
        self.sizes.unwrap_or_default()
    }

    /// The score is noise. The bounds are true, and some are tight.
    fn estimate(&self, part: &Nodes, _: Player) -> Option<Estimate> {
        let (node, value) = (part[0].0, self.value(part));
        let slack =
            |turn: usize| [Some(Game::ZERO), Some(Game::UP), Some(Game::from(1))].get(turn % 8).copied().flatten();
        let bounds = [slack(node).map(|slack| value - slack), slack(node / 2).map(|slack| value + slack)];
        self.sizes.map(|_| Estimate { score: (node * 577 % 1000) as i32, bounds })
    }

    /// Some are right.
    fn guesses(&self, nodes: &Nodes) -> &[Game] {
        &self.values[nodes[0].0.saturating_sub(1)..][..self.id as usize % 3]
    }

    fn glance(&self, option: &Nodes, mover: Player, target: Game) -> Glance {
        match option.iter().map(|node| node.0 * 577).sum::<usize>() % 1000 {
            score if score % 4 == 0 => Glance::Settled(mover.likes(self.value(option), target)),
            score => Glance::Open(score as i32),
        }
    }
}

/// The same game, known only as a [`Position`]. If it `is_dear`, then it is a fault to ask for its value.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Plain {
    pub rules: Random,
    pub nodes: Nodes,
    pub is_dear: bool,
}

impl Position for Plain {
    fn options(&self, player: Player) -> Result<Vec<Plain>, Error> {
        let mut moves = Vec::new();
        self.rules.moves(&self.nodes, player, &mut moves);
        Ok(moves.into_iter().map(|nodes| Plain { nodes, is_dear: false, ..self.clone() }).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        assert!(!self.is_dear, "{self} was solved");
        cgt_solve::value_by_search(self)
    }

    fn components(&self) -> Option<Vec<Plain>> {
        Some(self.nodes.iter().map(|&node| Plain { nodes: vec![node], ..self.clone() }).collect())
    }

    fn outlook(&self, _: Player) -> Option<Outlook> {
        (self.is_dear || self.rules.id.is_multiple_of(2)).then(Outlook::default)
    }
}

impl fmt::Display for Plain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "plain({:?})", self.nodes)
    }
}
