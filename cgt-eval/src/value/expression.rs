//! A value as the expression that makes it, with its strings in quotes and its games as they were written.

use cgt_core::{Style, recurse};

use super::text::too_long;
use super::{Callee, Function, Value};
use crate::Result;

impl Value {
    /// Appends the expression, unless that would take `text` past `limit` bytes. It solves nothing.
    pub(crate) fn write_expression(&self, text: &mut String, limit: usize) -> Result<()> {
        match self {
            Value::String(string) => *text += &quoted(string),
            Value::List(list) => {
                text.push('[');
                Value::write_expressions(list, text, limit)?;
                text.push(']');
            }
            Value::Function(Function(Callee::Lambda(closure))) if !closure.captured.is_empty() => {
                for (name, value) in closure.code.captured_names.iter().zip(closure.captured.iter()) {
                    text.extend(["let ", name, " = ("]);
                    recurse(|| value.write_expression(text, limit))?;
                    *text += ") in ";
                }
                *text += &closure.code.name;
            }
            Value::Object(object) if let Some(expression) = object.expression() => *text += &expression,
            Value::Game(_) | Value::Object(_) if self.is_numeric() => {
                *text += &self.to_form()?.text(Style::Plain, limit)?
            }
            _ => *text += &self.text(Style::Plain, limit)?,
        }
        if text.len() > limit { Err(too_long(limit, Style::Shared)) } else { Ok(()) }
    }

    /// Appends the expressions of several values, with commas between them.
    pub(crate) fn write_expressions(values: &[Value], text: &mut String, limit: usize) -> Result<()> {
        values.iter().enumerate().try_for_each(|(place, value)| {
            *text += if place == 0 { "" } else { ", " };
            recurse(|| value.write_expression(text, limit))
        })
    }
}

pub(crate) fn quoted(string: &str) -> String {
    format!("\"{}\"", string.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\t', "\\t"))
}
