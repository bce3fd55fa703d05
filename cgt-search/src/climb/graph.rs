//! The text of a graph, as a climb changes it: edges such as `0-1` or `0-1:B`, and marks such as `0:L`.

use std::fmt;

use cgt_core::{Diagram, Player};

use super::dice::Dice;
use crate::Result;

#[derive(Default)]
pub(super) struct Graph {
    /// For each vertex, the one player who may play there, if there is one. Only a start has any.
    marks: Vec<Option<Player>>,
    edges: Vec<([usize; 2], Option<char>)>,
}

impl Graph {
    /// Reads a graph in any format that Snort takes, or if it has colours that Hackenbush takes.
    pub fn adopted(text: &str, is_coloured: bool) -> Result<Graph> {
        let position = if is_coloured { cgt_games::hackenbush(text) } else { cgt_games::snort(text) }?;
        let mut graph = Graph::default();
        match position.diagram() {
            Diagram::Graph { vertices, edges } => {
                graph.marks = vertices.into_iter().map(|(_, mark)| mark).collect();
                edges.into_iter().for_each(|ends| graph.join(ends, None));
            }
            Diagram::Hackenbush(edges) => {
                let mut names = Vec::from_iter(edges.iter().flat_map(|(ends, _)| *ends).chain([0]));
                names.sort_unstable();
                names.dedup();
                for (ends, owner) in edges {
                    let ends = ends.map(|end| names.partition_point(|&name| name < end));
                    graph.join(ends, Some(owner.map_or('G', |owner| ['B', 'R'][owner])));
                }
            }
            _ => {}
        }
        Ok(graph)
    }

    /// Reads what it writes.
    pub fn read(text: &str) -> Graph {
        let mut graph = Graph::default();
        // No graph of this length names a greater vertex.
        let vertex = |name: &str| name.parse::<usize>().ok().filter(|&vertex| vertex < text.len());
        for word in text.split(' ') {
            let (ends, letter) = word.split_once(':').map_or((word, None), |(ends, rest)| (ends, rest.chars().next()));
            if let Some((Some(a), Some(b))) = ends.split_once('-').map(|(a, b)| (vertex(a), vertex(b))) {
                graph.join([a, b], letter);
            } else if let Some(mark) = vertex(ends).and_then(|vertex| graph.marks.get_mut(vertex)) {
                *mark = Some(if letter == Some('L') { Player::Left } else { Player::Right });
            }
        }
        graph
    }

    pub fn tree(vertices: usize, colours: &[char], dice: &mut Dice) -> Graph {
        let mut graph = Graph::default();
        (1..vertices).for_each(|vertex| graph.join([dice.below(vertex), vertex], colour(colours, dice)));
        graph
    }

    pub fn size(&self) -> usize {
        self.marks.len()
    }

    fn join(&mut self, [a, b]: [usize; 2], colour: Option<char>) {
        self.marks.resize(self.size().max(a.max(b) + 1), None);
        let edge = ([a.min(b), a.max(b)], colour);
        self.edges.insert(self.edges.partition_point(|earlier| *earlier < edge), edge);
    }

    /// Adds a leaf, takes away a vertex or an edge, or gives a pair of vertices an edge of some colour.
    pub fn change(&mut self, colours: &[char], dice: &mut Dice) {
        let (a, b) = (dice.below(self.size()), dice.below(self.size()));
        match dice.below(4) {
            0 => self.join([a, self.size()], colour(colours, dice)),
            // Where edges have colours, vertex 0 is the ground.
            1 if self.size() > 1 && (a > 0 || colours.is_empty()) => {
                self.marks.remove(a);
                self.edges.retain(|(ends, _)| !ends.contains(&a));
                self.edges.iter_mut().flat_map(|(ends, _)| ends).for_each(|end| *end -= usize::from(*end > a));
            }
            2 if !self.edges.is_empty() => drop(self.edges.remove(dice.below(self.edges.len()))),
            _ if a != b => {
                self.edges.retain(|(ends, _)| *ends != [a.min(b), a.max(b)]);
                self.join([a, b], colour(colours, dice));
            }
            _ => {}
        }
    }

    /// Its text, if it is connected and has from two to `most` vertices.
    pub fn text_within(&self, most: usize) -> Option<String> {
        let mut neighbours = vec![Vec::new(); self.size()];
        for &([a, b], _) in &self.edges {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        let (mut is_reached, mut next) = (vec![false; self.size()], vec![0]);
        while let Some(vertex) = next.pop() {
            *is_reached.get_mut(vertex)? = true;
            next.append(&mut neighbours[vertex]);
        }
        ((2..=most).contains(&self.size()) && !is_reached.contains(&false)).then(|| self.to_string())
    }
}

fn colour(colours: &[char], dice: &mut Dice) -> Option<char> {
    (!colours.is_empty()).then(|| dice.pick(colours))
}

impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let edges = self.edges.iter().map(|([a, b], colour)| match colour {
            Some(colour) => format!("{a}-{b}:{colour}"),
            None => format!("{a}-{b}"),
        });
        let mark = |(vertex, mark): (usize, &Option<Player>)| Some(format!("{vertex}:{}", ['L', 'R'][(*mark)?]));
        f.write_str(&Vec::from_iter(edges.chain(self.marks.iter().enumerate().filter_map(mark))).join(" "))
    }
}
