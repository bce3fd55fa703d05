//! A trajectory: a continuous function of temperature, made of straight pieces of slope -1, 0 or 1.

use std::cmp::Ordering;

use crate::{Dyadic, checkpoint};

/// Its corners as (temperature, value), coldest first. It is constant after the last.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Trajectory(Vec<(Dyadic, Dyadic)>);

impl Trajectory {
    pub(super) fn constant(coldest: Dyadic, value: Dyadic) -> Trajectory {
        Trajectory(vec![(coldest, value)])
    }

    /// The trajectory through these points, of which only the corners are kept.
    fn through(points: impl IntoIterator<Item = (Dyadic, Dyadic)>) -> Trajectory {
        let mut corners: Vec<(Dyadic, Dyadic)> = Vec::new();
        for point in points {
            checkpoint();
            if matches!(&corners[..], [.., (_, first), (_, middle)] if first.cmp(middle) == middle.cmp(&point.1)) {
                corners.pop();
            }
            corners.push(point);
        }
        if matches!(&corners[..], [.., (_, before), (_, last)] if before == last) {
            corners.pop();
        }
        Trajectory(corners)
    }

    pub(super) fn corners(&self) -> &[(Dyadic, Dyadic)] {
        &self.0
    }

    /// Its value at a temperature that is not below the first corner's.
    pub(super) fn at(&self, temperature: &Dyadic) -> Dyadic {
        let next = self.0.partition_point(|(corner, _)| corner <= temperature);
        let (from, value) = &self.0[next - 1];
        match self.0.get(next).map_or(Ordering::Equal, |(_, next_value)| next_value.cmp(value)) {
            Ordering::Less => value - &(temperature - from),
            Ordering::Equal => value.clone(),
            Ordering::Greater => value + &(temperature - from),
        }
    }

    /// `amount` minus this.
    pub(super) fn taken_from(&self, amount: &Dyadic) -> Trajectory {
        Trajectory(self.0.iter().map(|(temperature, value)| (temperature.clone(), amount - value)).collect())
    }

    /// The temperatures at which either has a corner.
    fn corners_with<'a>(&'a self, other: &'a Trajectory) -> Vec<&'a Dyadic> {
        let mut temperatures: Vec<_> = self.0.iter().chain(&other.0).map(|(temperature, _)| temperature).collect();
        temperatures.sort();
        temperatures.dedup();
        temperatures
    }

    /// The greater of two trajectories that never fall.
    pub(super) fn max(&self, other: &Trajectory) -> Trajectory {
        let mut points = Vec::new();
        let mut before: Option<(&Dyadic, Dyadic)> = None;
        for temperature in self.corners_with(other) {
            let (own, others) = (self.at(temperature), other.at(temperature));
            let lead = &own - &others;
            // The slopes differ by at most 1, so a lead is used up after as many degrees.
            if let Some((from, old_lead)) = before {
                let crossing = from + &(-&old_lead).max(old_lead.clone());
                if old_lead != Dyadic::ZERO && lead != old_lead && crossing < *temperature {
                    let value = self.at(&crossing);
                    if value == other.at(&crossing) {
                        points.push((crossing, value));
                    }
                }
            }
            points.push((temperature.clone(), own.max(others)));
            before = Some((temperature, lead));
        }
        Trajectory::through(points)
    }

    /// The least temperature `t` at which `self + other <= 2t`, for two trajectories that never fall.
    pub(super) fn meeting(&self, other: &Trajectory) -> Dyadic {
        let gap = |t: &Dyadic| &(self.at(t) + other.at(t)) - &(t + t);
        let temperatures = self.corners_with(other);
        let apart = temperatures.partition_point(|t| gap(t) > Dyadic::ZERO);
        let Some(&from) = temperatures[..apart].last() else { return temperatures[0].clone() };
        // From there the gap closes by one or two for each degree.
        let soonest = from + &gap(from).half();
        if gap(&soonest) == Dyadic::ZERO { soonest } else { from + &gap(from) }
    }

    /// This less a tax of `t` at each temperature `t` up to `until`, and constant from there.
    pub(super) fn taxed_until(&self, until: &Dyadic) -> Trajectory {
        let points = self.0.iter().take_while(|(t, _)| t < until).cloned().chain([(until.clone(), self.at(until))]);
        Trajectory::through(points.map(|(t, value)| (t.clone(), value - t)))
    }
}
