//! A graph whose nodes stand in given layers, after Sugiyama: a link that skips a layer gets a lane of its own there,
//! and each layer in turn is sorted and placed by the mean of its neighbours.

use cgt_core::{Error, checkpoint};

use super::spread;

const LANE_WIDTH: f64 = 12.0;
const MOST_LANES: usize = 20_000;
const SORTING_SWEEPS: usize = 12;
const SETTLING_SWEEPS: usize = 40;

/// An edge from one node to another in the same layer or a later one.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub ends: [usize; 2],
    /// How far to the right of the first end the second would like to be.
    pub lean: f64,
}

pub(crate) struct Layout {
    /// The middle of each node.
    pub xs: Vec<f64>,
    /// Where each link crosses the layers between its ends.
    pub lanes: Vec<Vec<f64>>,
}

/// Nodes and lanes alike.
struct Slot {
    layer: usize,
    width: f64,
    /// Each neighbour, and how far to the right of it this would like to be.
    neighbours: Vec<(usize, f64)>,
}

#[derive(Clone)]
struct Arrangement {
    rows: Vec<Vec<usize>>,
    xs: Vec<f64>,
}

/// Places nodes, each given as its layer and its width.
pub(crate) fn layers(nodes: &[(usize, f64)], links: &[Link]) -> Result<Layout, Error> {
    let mut slots: Vec<Slot> = nodes.iter().map(|&(layer, width)| Slot { layer, width, neighbours: vec![] }).collect();
    let mut lanes = Vec::new();
    for &Link { ends: [from, to], lean } in links {
        let first = slots.len();
        let skipped = nodes[from].0 + 1..nodes[to].0;
        slots.extend(skipped.map(|layer| Slot { layer, width: LANE_WIDTH, neighbours: Vec::new() }));
        if slots.len() - nodes.len() > MOST_LANES {
            return Err(Error::Limit(format!("the lines of a picture may cross its rows at most {MOST_LANES} times")));
        }
        lanes.push(first..slots.len());
        let chain: Vec<usize> = [from].into_iter().chain(first..slots.len()).chain([to]).collect();
        for (step, pair) in chain.windows(2).enumerate() {
            let lean = if step == 0 { lean } else { 0.0 };
            slots[pair[0]].neighbours.push((pair[1], -lean));
            slots[pair[1]].neighbours.push((pair[0], lean));
        }
    }
    let xs = arrange(&slots).xs;
    Ok(Layout { lanes: lanes.into_iter().map(|lane| xs[lane].to_vec()).collect(), xs: xs[..nodes.len()].to_vec() })
}

fn arrange(slots: &[Slot]) -> Arrangement {
    let mut rows = vec![Vec::new(); slots.iter().map(|slot| slot.layer + 1).max().unwrap_or(0)];
    slots.iter().enumerate().for_each(|(index, slot)| rows[slot.layer].push(index));
    let (count, mut current) = (rows.len(), Arrangement { rows, xs: vec![0.0; slots.len()] });
    let mut best = (usize::MAX, current.clone());
    for sweep in 0..SORTING_SWEEPS {
        for step in 0..count {
            match sweep % 2 {
                0 => current.place(slots, step, true, |other| other < step || sweep > 0 && other == step),
                _ => current.place(slots, count - 1 - step, true, |other| other >= count - 1 - step),
            }
        }
        let crossings = current.crossings(slots);
        if crossings < best.0 {
            best = (crossings, current.clone());
        }
    }
    let (_, mut best) = best;
    for _ in 0..SETTLING_SWEEPS {
        (0..count).for_each(|layer| best.place(slots, layer, false, |other| other != layer));
    }
    best
}

impl Arrangement {
    /// Moves each slot of a layer towards its neighbours in the layers that are heeded.
    fn place(&mut self, slots: &[Slot], layer: usize, may_sort: bool, is_heeded: impl Fn(usize) -> bool) {
        let wish = |&index: &usize| {
            checkpoint();
            let heeded = slots[index].neighbours.iter().filter(|(other, _)| is_heeded(slots[*other].layer));
            let (sum, count) =
                heeded.fold((0.0, 0.0), |(sum, n), (other, lean)| (sum + self.xs[*other] + lean, n + 1.0));
            (if count > 0.0 { sum / count } else { self.xs[index] }, index)
        };
        let mut wishes: Vec<(f64, usize)> = self.rows[layer].iter().map(wish).collect();
        if may_sort {
            wishes.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        let (wanted, row): (Vec<f64>, Vec<usize>) = wishes.into_iter().unzip();
        let widths: Vec<f64> = row.iter().map(|&index| slots[index].width).collect();
        row.iter().zip(spread(&wanted, &widths)).for_each(|(&index, x)| self.xs[index] = x);
        self.rows[layer] = row;
    }

    /// How often links cross between layers, or pass over a slot within one.
    fn crossings(&self, slots: &[Slot]) -> usize {
        let mut count = 0;
        for (layer, row) in self.rows.iter().enumerate() {
            // The far ends of the links that leave the row further left, in order.
            let mut ends: Vec<f64> = Vec::new();
            for (place, &index) in row.iter().enumerate() {
                checkpoint();
                let neighbours = slots[index].neighbours.iter().map(|&(other, _)| other);
                let beside = neighbours.clone().filter_map(|other| row[place..].iter().position(|&next| next == other));
                count += beside.map(|distance| distance.saturating_sub(1)).sum::<usize>();
                let onward = neighbours.filter(|&other| slots[other].layer > layer).map(|other| self.xs[other]);
                count += onward.clone().map(|x| ends.len() - ends.partition_point(|&end| end <= x)).sum::<usize>();
                onward.for_each(|x| ends.insert(ends.partition_point(|&end| end <= x), x));
            }
        }
        count
    }
}
