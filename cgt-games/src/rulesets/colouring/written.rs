//! The graph of a game of Col or Snort, as the user wrote it.

use std::hash::{BuildHasher, Hash, Hasher};

use cgt_core::{Error, checkpoint};
use rustc_hash::FxBuildHasher;

use crate::equipment::colour::Colour;
use crate::equipment::graph::{Item, Word, read_graph};

#[derive(PartialEq, Eq)]
pub(super) struct Graph {
    /// Worked out once, for every position in a game holds the graph.
    hash: u64,
    /// Shorter names come first, so numbers are in order.
    pub(super) names: Vec<String>,
    /// Each list is in order.
    pub(super) neighbours: Vec<Vec<usize>>,
}

impl Hash for Graph {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

/// `007` is vertex 7.
fn name<'w>(word: &'w Word) -> &'w str {
    let text = &*word.text;
    if word.is_number() { &text[text.find(|digit| digit != '0').unwrap_or(text.len() - 1)..] } else { text }
}

impl Graph {
    /// The graph, and who may play at each vertex.
    pub(super) fn parse(text: &str) -> Result<(Graph, Vec<Colour>), Error> {
        let items = read_graph(text)?;
        let vertices = items.iter().flat_map(|item| match item {
            Item::Edge(ends, _) => &ends[..],
            Item::Vertex(vertex, _) => std::slice::from_ref(vertex),
        });
        let mut names: Vec<&str> = vertices.map(name).collect();
        names.sort_unstable_by_key(|&name| (name.len(), name));
        names.dedup();
        let (mut neighbours, mut tints) = (vec![Vec::new(); names.len()], vec![None; names.len()]);
        let index = |word: &Word| names.partition_point(|&other| (other.len(), other) < (name(word).len(), name(word)));
        for item in &items {
            checkpoint();
            match item {
                Item::Edge(_, Some(label)) => {
                    let advice = "mark a vertex by itself, as in 0-1 1:L";
                    return Err(
                        label.error(format_args!("an edge has two ends and no label such as {label}; {advice}"))
                    );
                }
                Item::Edge([a, b], None) if name(a) == name(b) => {
                    return Err(a.error(format_args!("vertex {a} cannot be its own neighbour")));
                }
                Item::Edge([a, b], None) => {
                    neighbours[index(a)].push(index(b));
                    neighbours[index(b)].push(index(a));
                }
                Item::Vertex(vertex, Some(label)) => {
                    let tint = Colour::from_word(&label.text).ok_or_else(|| {
                        label.error(format_args!("{label} is not a mark (L: only Left may play there; R: only Right)"))
                    })?;
                    if tints[index(vertex)].replace(tint).is_some_and(|earlier| earlier != tint) {
                        return Err(vertex.error(format_args!("vertex {vertex} already has a different mark")));
                    }
                }
                Item::Vertex(_, None) => {}
            }
        }
        for list in &mut neighbours {
            list.sort_unstable();
            list.dedup();
        }
        let hash = FxBuildHasher.hash_one((&names, &neighbours));
        let graph = Graph { hash, names: names.into_iter().map(str::to_owned).collect(), neighbours };
        Ok((graph, tints.into_iter().map(|tint| tint.unwrap_or(Colour::Green)).collect()))
    }

    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|other| other == name)
    }
}
