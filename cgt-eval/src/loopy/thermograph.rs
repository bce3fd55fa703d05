//! The thermograph of a stopper, which starts at temperature 0.

use cgt_core::{Form, Player, Style};
use cgt_loopy::Loopy;
use num_rational::BigRational;
use num_traits::{Signed, Zero};
use serde_json::{Map, Value as Json, json};

use crate::value::quoted;
use crate::{Object, Result, TEXT_LIMIT};

pub(crate) struct LoopyThermograph {
    pub stopper: Loopy,
    pub mean: BigRational,
    pub temperature: BigRational,
    /// The corners of each wall, as `[temperature, value]`.
    pub walls: [Vec<[BigRational; 2]>; 2],
}

impl LoopyThermograph {
    pub fn of(stopper: &Loopy) -> Result<LoopyThermograph> {
        let twin = stopper.thermal_twin()?;
        let graph = twin.thermograph()?;
        let walls = Player::BOTH.map(|player| {
            let above = graph.wall(player).into_iter().filter(|point| point.temperature.is_positive());
            let foot = [BigRational::zero(), twin.stop(player).to_rational()];
            [foot].into_iter().chain(above.map(|point| [point.temperature, point.value])).collect()
        });
        let (mean, temperature) = (graph.mean(), graph.temperature().max(BigRational::zero()));
        Ok(LoopyThermograph { stopper: stopper.clone(), mean, temperature, walls })
    }
}

impl Object for LoopyThermograph {
    fn type_name(&self) -> &'static str {
        "thermograph"
    }

    fn forms(&self) -> Option<Vec<Form>> {
        Some(Vec::new())
    }

    fn expression(&self) -> Option<String> {
        Some(format!("thermograph(parse({}))", quoted(&self.stopper.text(Style::Shared, TEXT_LIMIT).ok()?)))
    }

    fn text(&self, _style: Style, _limit: usize) -> Result<String> {
        let corner = |[temperature, value]: &[BigRational; 2]| format!("{value} at t={temperature}");
        let [left, right] = self.walls.each_ref().map(|wall| Vec::from_iter(wall.iter().map(corner)).join(", "));
        Ok(format!("mean {}, temperature {}; left wall {left}; right wall {right}", self.mean, self.temperature))
    }

    fn json(&self, _style: Style, _limit: usize) -> Result<Map<String, Json>> {
        let corner = |[temperature, value]: &[BigRational; 2]| json!({"temperature": temperature.to_string(), "value": value.to_string()});
        let [left, right] = self.walls.each_ref().map(|wall| wall.iter().map(corner).collect::<Json>());
        let fields = [
            ("mean", self.mean.to_string().into()),
            ("temperature", self.temperature.to_string().into()),
            ("left_wall", left),
            ("right_wall", right),
        ];
        Ok(fields.into_iter().map(|(name, field)| (name.to_owned(), field)).collect())
    }
}
