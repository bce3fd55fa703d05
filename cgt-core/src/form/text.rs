//! Writing a form as it was written.

use crate::{Error, Form, FormView, Player, Style, recurse};

impl Form {
    /// An expression that makes this form, unless it is longer than `limit` bytes. Values in it are in `style`.
    pub fn text(self, style: Style, limit: usize) -> Result<String, Error> {
        // Names for shared subgames are statements, which cannot stand inside an expression.
        let style = if style == Style::Shared && self.as_game().is_none() { Style::Plain } else { style };
        let mut writer = Writer { text: String::new(), style, limit };
        writer.form(self, Binding::Sum)?;
        Ok(writer.text)
    }
}

/// The loosest operator that may stand at some place without parentheses.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Sum,
    Ordinal,
    Product,
    Atom,
}

struct Writer {
    text: String,
    style: Style,
    limit: usize,
}

impl Writer {
    fn push(&mut self, text: &str) -> Result<(), Error> {
        if self.text.len() + text.len() > self.limit {
            return Err(Error::Limit(format!("this form would take more than {} bytes to write", self.limit)));
        }
        self.text.push_str(text);
        Ok(())
    }

    fn form(&mut self, form: Form, place: Binding) -> Result<(), Error> {
        let view = form.view();
        let binding = match view {
            FormView::Sum(_) => Binding::Sum,
            FormView::Ordinal(..) => Binding::Ordinal,
            FormView::Multiple(..) | FormView::Negative(_) => Binding::Product,
            _ => Binding::Atom,
        };
        let [open, close] = if binding < place { ["(", ")"] } else { ["", ""] };
        self.push(open)?;
        recurse(|| self.view(view))?;
        self.push(close)
    }

    fn view(&mut self, view: FormView) -> Result<(), Error> {
        match view {
            FormView::Canonical(game) => {
                let text = game.text(self.style, self.limit)?;
                // In the compact styles `1+-1` is one value but two terms.
                let has_operator = game.closed_form().is_none() && !text.starts_with(['{', '\\']);
                if has_operator && !self.text.is_empty() { self.push(&format!("({text})")) } else { self.push(&text) }
            }
            FormView::Position(position) => self.push(&position.to_string()),
            FormView::Braces(sides) => {
                let marks = if self.style == Style::Latex { ["\\{", " \\mid ", "\\}"] } else { ["{", "|", "}"] };
                for player in Player::BOTH {
                    self.push(marks[player as usize])?;
                    self.list(&sides[player], ",", Binding::Sum)?;
                }
                self.push(marks[2])
            }
            FormView::Sum(terms) => terms.iter().enumerate().try_for_each(|(index, &term)| {
                let (sign, term) = match term.view() {
                    _ if index == 0 => ("", term),
                    FormView::Negative(negated) => (" - ", negated),
                    _ => (" + ", term),
                };
                self.push(sign)?;
                self.form(term, if index == 0 { Binding::Sum } else { Binding::Ordinal })
            }),
            FormView::Negative(form) => self.push("-").and_then(|()| self.form(form, Binding::Atom)),
            FormView::Multiple(count, form) => {
                self.push(&format!("{count} * ")).and_then(|()| self.form(form, Binding::Atom))
            }
            FormView::Ordinal(base, branch) => self.list(&[base, branch], ":", Binding::Product),
            FormView::Conjunctive(first, second) => self.call("conjunctive(", [first, second]),
            FormView::Selective(first, second) => self.call("selective(", [first, second]),
        }
    }

    fn list(&mut self, forms: &[Form], separator: &str, place: Binding) -> Result<(), Error> {
        forms.iter().enumerate().try_for_each(|(index, &form)| {
            self.push(if index == 0 { "" } else { separator })?;
            self.form(form, place)
        })
    }

    fn call(&mut self, opening: &str, arguments: [Form; 2]) -> Result<(), Error> {
        self.push(opening)?;
        self.list(&arguments, ", ", Binding::Sum)?;
        self.push(")")
    }
}
