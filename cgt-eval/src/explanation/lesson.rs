//! A lesson on an impartial position, as a value of the language.

use cgt_core::Style;
use cgt_games::Lesson;
use serde_json::{Map, Value as Json};

use crate::{Object, Result};

impl Object for Lesson {
    fn type_name(&self) -> &'static str {
        "explanation"
    }

    fn text(&self, _style: Style, _limit: usize) -> Result<String> {
        Ok(self.to_string())
    }

    fn json(&self, _style: Style, _limit: usize) -> Result<Map<String, Json>> {
        let Ok(Json::Object(fields)) = serde_json::to_value(self) else { unreachable!("a lesson is a plain record") };
        Ok(fields)
    }
}
