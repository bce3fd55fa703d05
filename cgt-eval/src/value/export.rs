//! Values as data: JSON, and the rows of a spreadsheet.

use cgt_core::{Style, checkpoint};
use serde_json::{Map, Value as Json};

use super::Value;
use super::text::too_long;
use crate::Result;

/// How many levels of lists JSON spells out. Deeper ones have only their text.
const JSON_DEPTH: usize = 8;

/// One cell of a row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// What it holds.
    pub text: String,
    /// Whether that is an integer in plain digits. Anything else must stay text in a spreadsheet.
    pub is_integer: bool,
}

impl Value {
    /// A JSON object with the fields `type` and `text`. A game or a dyadic number adds its `outcome`, a list its
    /// `items`, and an object its own fields. A boolean, or an integer that JSON holds exactly, adds its `value`.
    ///
    /// # Errors
    ///
    /// If the text would be longer than `limit` bytes.
    pub fn json(&self, style: Style, limit: usize) -> Result<Map<String, Json>> {
        self.json_to_depth(style, limit, JSON_DEPTH)
    }

    fn json_to_depth(&self, style: Style, limit: usize, depth: usize) -> Result<Map<String, Json>> {
        checkpoint();
        let mut fields = Map::new();
        fields.insert("type".into(), self.type_name().into());
        fields.insert("text".into(), self.text(style, limit)?.into());
        match self {
            Value::Number(_) | Value::Game(_) => {
                let integer = self.as_number()?.and_then(|number| number.to_i64());
                let exact = integer.filter(|integer| integer.unsigned_abs() < 1 << f64::MANTISSA_DIGITS);
                fields.extend(exact.map(|integer| ("value".into(), integer.into())));
                let outcome = self.to_loopy().and_then(|game| Ok(game.outcome()?));
                fields.extend(outcome.map(|outcome| ("outcome".into(), outcome.to_string().into())));
            }
            Value::Bool(truth) => _ = fields.insert("value".into(), (*truth).into()),
            Value::List(list) if depth > 0 => {
                let items = list.iter().map(|item| item.json_to_depth(style, limit, depth - 1).map(Json::Object));
                fields.insert("items".into(), items.collect::<Result<_>>()?);
            }
            Value::Object(object) => fields.extend(object.json(style, limit)?),
            _ => {}
        }
        Ok(fields)
    }

    /// The rows of a table. Any other list has one item in each row, and any other value is one cell.
    ///
    /// # Errors
    ///
    /// If the cells together would be longer than `limit` bytes.
    pub fn rows(&self, style: Style, limit: usize) -> Result<Vec<Vec<Cell>>> {
        let rows = self.table().unwrap_or_else(|| match self {
            Value::List(list) => list.iter().map(std::slice::from_ref).collect(),
            _ => vec![std::slice::from_ref(self)],
        });
        let mut bytes = 0;
        let mut cell = |value: &Value| {
            let text = value.text(style, limit)?;
            bytes += text.len() + 1;
            if bytes - 1 > limit {
                return Err(too_long(limit, style));
            }
            let is_plain = text.strip_prefix('-').unwrap_or(&text).bytes().all(|byte| byte.is_ascii_digit());
            Ok(Cell { is_integer: is_plain && matches!(value, Value::Number(_) | Value::Game(_)), text })
        };
        rows.into_iter().map(|row| row.iter().map(&mut cell).collect()).collect()
    }

    /// The rows, if this is a table: a list of lists that are equally long, none of them empty.
    pub(crate) fn table(&self) -> Option<Vec<&[Value]>> {
        let Value::List(list) = self else { return None };
        let Value::List(first) = list.first()? else { return None };
        let mut rows = Vec::new();
        for item in list.iter() {
            match item {
                Value::List(row) if row.len() == first.len() && !row.is_empty() => rows.push(&**row),
                _ => return None,
            }
        }
        Some(rows)
    }
}
