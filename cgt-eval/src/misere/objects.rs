//! How misère values and quotients are shown and stored.

use std::any::Any;
use std::hash::BuildHasher;

use cgt_core::{Form, Player, Style};
use cgt_misere::{Extent, Misere, Quotient, SimplestForm};
use rustc_hash::FxBuildHasher;
use serde_json::{Map, Value as Json, json};

use crate::value::quoted;
use crate::{Error, Object, Result, Value};

const IMPARTIAL: &str = "misère value";
const PARTIZAN: &str = "simplest form";
const QUOTIENT: &str = "misère quotient";

pub(super) fn fields(json: Json) -> Result<Map<String, Json>> {
    Ok(if let Json::Object(fields) = json { fields } else { Map::new() })
}

impl Object for Misere {
    fn type_name(&self) -> &'static str {
        IMPARTIAL
    }

    fn forms(&self) -> Option<Vec<Form>> {
        Some(Vec::new())
    }

    fn text(&self, style: Style, _: usize) -> Result<String> {
        Ok(Misere::text(*self, style))
    }

    fn expression(&self) -> Option<String> {
        Some(self.to_string())
    }

    fn json(&self, _: Style, _: usize) -> Result<Map<String, Json>> {
        fields(json!({
            "misere_outcome": self.outcome().to_string(),
            "birthday": self.birthday(),
            "nim_value": self.nim_value(),
            "misere_nim_value": self.misere_nim_value(),
        }))
    }

    fn content_hash(&self) -> Option<u64> {
        Some(FxBuildHasher.hash_one(self))
    }

    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl Object for SimplestForm {
    fn type_name(&self) -> &'static str {
        PARTIZAN
    }

    fn forms(&self) -> Option<Vec<Form>> {
        Some(Vec::new())
    }

    fn text(&self, style: Style, limit: usize) -> Result<String> {
        Ok(SimplestForm::text(self, style, limit)?)
    }

    fn expression(&self) -> Option<String> {
        SimplestForm::text(self, Style::Plain, crate::TEXT_LIMIT).ok()
    }

    fn json(&self, style: Style, limit: usize) -> Result<Map<String, Json>> {
        fields(json!({
            "universe": self.universe().name(),
            "form": self.form()?.text(style, limit)?,
            "misere_outcome": self.outcome().to_string(),
            "tombstones": Vec::from_iter(Player::BOTH.into_iter().filter(|&player| self.has_tombstone(player))),
        }))
    }

    fn content_hash(&self) -> Option<u64> {
        Some(FxBuildHasher.hash_one(self))
    }

    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl Object for Quotient {
    fn type_name(&self) -> &'static str {
        QUOTIENT
    }

    fn forms(&self) -> Option<Vec<Form>> {
        Some(Vec::new())
    }

    fn text(&self, style: Style, _: usize) -> Result<String> {
        Ok(Quotient::text(self, style))
    }

    fn expression(&self) -> Option<String> {
        Some(format!("misere_quotient({})", quoted(&serde_json::to_string(self).ok()?)))
    }

    fn json(&self, style: Style, _: usize) -> Result<Map<String, Json>> {
        let (extent, mut more) = match self.extent() {
            Extent::Periodic(proof) => (
                "periodic",
                fields(json!({"period": proof.period, "first_heap": proof.first_heap, "proved_at": proof.length - 1}))?,
            ),
            Extent::UpTo(last_heap) => ("partial", fields(json!({"last_heap": last_heap}))?),
            Extent::Stopped(last_heap) => ("stopped", fields(json!({"last_heap": last_heap}))?),
            _ => ("subpositions", fields(json!({"parts": self.parts()}))?),
        };
        let mut all = fields(json!({
            "extent": extent,
            "order": self.order(),
            "generators": self.generators(style),
            "relations": self.relations(style),
            "elements": self.elements(style),
            "p_portion": self.p_portion(style),
            "pretending": self.pretending(style),
        }))?;
        all.append(&mut more);
        Ok(all)
    }
}

impl Value {
    /// The versioned JSON of a misère value, a simplest form or a quotient, if this is one.
    #[doc(hidden)]
    pub fn stored_misere(&self) -> Option<Json> {
        let impartial = || self.downcast::<Misere>().map(|value| json!({"impartial": value}));
        let partizan = || self.downcast::<SimplestForm>().map(|form| json!({"partizan": form}));
        impartial().or_else(partizan).or_else(|| self.downcast::<Quotient>().map(|found| json!({"quotient": found})))
    }

    /// Reads what [`Value::stored_misere`] wrote.
    ///
    /// # Errors
    ///
    /// If it is damaged, or in a later format.
    #[doc(hidden)]
    pub fn from_stored_misere(stored: &Json) -> Result<Value> {
        let read = match stored.as_object().and_then(|fields| fields.iter().next()) {
            Some((kind, json)) if kind == "impartial" => {
                serde_json::from_value::<Misere>(json.clone()).map(Value::object)
            }
            Some((kind, json)) if kind == "partizan" => {
                serde_json::from_value::<SimplestForm>(json.clone()).map(Value::object)
            }
            Some((kind, json)) if kind == "quotient" => {
                serde_json::from_value::<Quotient>(json.clone()).map(Value::object)
            }
            _ => return Err(Error::input("this is not a stored misère value")),
        };
        read.map_err(|error| Error::input(error.to_string()))
    }

    /// Whether it is a misère value, impartial or partizan, and so has operators of its own.
    #[doc(hidden)]
    pub fn is_misere(&self) -> bool {
        super::kind_of([self]).is_some()
    }
}
