//! Loopy games straight from the definitions: a sum is the product graph, and every answer is a plain fixed point.

use std::collections::HashMap;

use cgt_core::Player::{self, Left, Right};
use cgt_core::{Form, Game};
use cgt_loopy::{Graph, Loopy, Target};

/// The options of each node. Play starts at node 0.
#[derive(Clone, Debug)]
pub struct Naive(pub Vec<[Vec<usize>; 2]>);

impl Naive {
    /// The graph of anything that has options.
    pub fn of<T: Clone + Eq + std::hash::Hash>(start: T, options: impl Fn(&T, Player) -> Vec<T>) -> Naive {
        let (mut found, mut places, mut nodes) = (vec![start.clone()], HashMap::from([(start, 0)]), Vec::new());
        while let Some(position) = found.get(nodes.len()).cloned() {
            let mut place = |option: T| {
                *places.entry(option.clone()).or_insert_with(|| {
                    found.push(option);
                    found.len() - 1
                })
            };
            nodes.push(Player::BOTH.map(|player| options(&position, player).into_iter().map(&mut place).collect()));
        }
        Naive(nodes)
    }

    pub fn of_stopper(stopper: &Loopy) -> Naive {
        Naive::of(stopper.clone(), |position, player| position.options(player).unwrap())
    }

    pub fn of_form(form: Form) -> Naive {
        Naive::of(form, |position, player| position.options(player).unwrap())
    }

    /// A graph of a few nodes whose moves may also lead to small short games.
    pub fn random(random: &mut fastrand::Rng) -> Naive {
        let half = Game::new([Game::ZERO], [Game::from(1)]);
        let leaves = [Game::ZERO, Game::ZERO, Game::STAR, Game::from(1), Game::from(-1), Game::UP, Game::DOWN, half];
        let (count, leaves) = (random.usize(1..6), &leaves[..random.usize(3..=leaves.len())]);
        // A ring with a few other moves has long cycles, which a graph with random moves seldom keeps.
        let is_ring = random.bool();
        let mut nodes = Vec::new();
        for index in 0..count {
            let mut node = Player::BOTH.map(|_| {
                let moves = if is_ring { random.usize(..2) } else { random.usize(..3) };
                let mut target = |_| match random.u8(..if is_ring { 12 } else { 2 }) {
                    0 => Target::Node(random.usize(..count)),
                    _ => Target::Game(leaves[random.usize(..leaves.len())].into()),
                };
                (0..moves).map(&mut target).collect::<Vec<_>>()
            });
            if is_ring {
                let mover = Player::BOTH[random.usize(..2)];
                node[mover].push(Target::Node((index + 1) % count));
                node[mover.opponent()].push(Target::Game(leaves[random.usize(..3)].into()));
            }
            nodes.push(node);
        }
        Naive::of_form(Graph::new(&nodes).unwrap().form(0))
    }

    pub fn form(&self) -> Form {
        let nodes =
            self.0.iter().map(|node| node.each_ref().map(|side| side.iter().copied().map(Target::Node).collect()));
        Graph::new(&nodes.collect::<Vec<_>>()).unwrap().form(0)
    }

    pub fn value(&self) -> Loopy {
        cgt_loopy::value(self.form()).unwrap()
    }

    pub fn negative(&self) -> Naive {
        Naive(self.0.iter().map(|[left, right]| [right.clone(), left.clone()]).collect())
    }

    pub fn plus(&self, other: &Naive) -> Naive {
        Naive::of((0, 0), |&(g, h), player| {
            let in_other = other.0[h][player].iter().map(|&option| (g, option));
            self.0[g][player].iter().map(|&option| (option, h)).chain(in_other).collect()
        })
    }

    /// Who wins when `first` starts, and in how many moves. Round `n` finds the states that end in `n`.
    pub fn ending(&self, first: Player) -> Option<(Player, u32)> {
        let mut known = vec![[None::<(Player, u32)>; 2]; self.0.len()];
        for round in 0.. {
            let before = known.clone();
            for (node, options) in self.0.iter().enumerate() {
                for mover in Player::BOTH.into_iter().filter(|&mover| before[node][mover].is_none()) {
                    let mut winners =
                        options[mover].iter().map(|&option| before[option][mover.opponent()].map(|(winner, _)| winner));
                    if winners.clone().any(|winner| winner == Some(mover)) {
                        known[node][mover] = Some((mover, round));
                    } else if winners.all(|winner| winner.is_some()) {
                        known[node][mover] = Some((mover.opponent(), round));
                    }
                }
            }
            if known == before {
                break;
            }
        }
        known[0][first]
    }

    pub fn winners(&self) -> [Option<Player>; 2] {
        Player::BOTH.map(|first| self.ending(first).map(|(winner, _)| winner))
    }

    /// Whether Left, going second in `self - other`, can leave Right stuck or keep play going for ever: in `self` for
    /// the onsides, and in `other` for the offsides.
    pub fn side_is_at_least(&self, other: &Naive, favoured: Player) -> bool {
        let all = |holds| vec![vec![[holds; 2]; other.0.len()]; self.0.len()];
        let mut outer = all(true);
        loop {
            let mut inner = all(false);
            loop {
                let before = inner.clone();
                let [after_g, after_h] = if favoured == Left { [&outer, &before] } else { [&before, &outer] };
                for (g, row) in inner.iter_mut().enumerate() {
                    for (h, holds) in row.iter_mut().enumerate() {
                        let moves = |mover: Player| {
                            let in_g = self.0[g][mover].iter().map(move |&to| after_g[to][h][mover.opponent()]);
                            in_g.chain(
                                other.0[h][mover.opponent()].iter().map(move |&to| after_h[g][to][mover.opponent()]),
                            )
                        };
                        *holds = [moves(Left).any(|holds| holds), moves(Right).all(|holds| holds)];
                    }
                }
                if inner == before {
                    break;
                }
            }
            if inner == outer {
                return outer[0][0][Right];
            }
            outer = inner;
        }
    }

    pub fn is_at_least(&self, other: &Naive) -> bool {
        Player::BOTH.into_iter().all(|favoured| self.side_is_at_least(other, favoured))
    }

    /// Whether every alternating run is shorter than the number of states.
    pub fn is_stopper(&self) -> bool {
        let mut goes_on = vec![[true; 2]; self.0.len()];
        for _ in 0..2 * self.0.len() {
            let step = |node: &[Vec<usize>; 2]| {
                Player::BOTH.map(|mover| node[mover].iter().any(|&to| goes_on[to][mover.opponent()]))
            };
            goes_on = self.0.iter().map(step).collect();
        }
        !goes_on.concat().contains(&true)
    }
}
