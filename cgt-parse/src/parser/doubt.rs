//! Spellings with two sensible readings. Each gets a note that says which was taken, and how to write the other.

use std::sync::Arc;

use num_traits::{One, Signed, Zero};

use super::Reader;
use super::superscript::ROW_OF_ZEROS;
use super::token::{self, skip_spaces};
use crate::error::excerpt;
use crate::{Error, Literal, Node, NodeId, Note, Power, Sign, Span};

/// A long value that was printed and pasted back may hold thousands of places like `1*2`.
const MOST_NOTES: usize = 20;

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

impl<'s> Reader<'s> {
    /// Adds a note, and says whether there was room for it.
    fn note(&self, span: Span, message: impl FnOnce() -> String) -> bool {
        let count = self.program.borrow().notes.len();
        if count == MOST_NOTES || self.program.borrow().notes.iter().any(|note| note.span == span) {
            return false;
        }
        let ending = if count + 1 == MOST_NOTES { " (no later place on this line is noted)" } else { "" };
        let message = message() + ending;
        self.program.borrow_mut().notes.push(Note { span, message });
        true
    }

    /// Notes a doubtful literal, given where it starts and where its number, its ups and its star end.
    pub(super) fn note_literal(&self, [start, after_number, after_ups, end]: [&'s str; 4]) -> bool {
        if end.len() == after_number.len() {
            return false;
        }
        let span = self.span(start, end);
        let [whole, number, tail] =
            [span, self.span(start, after_number), self.span(after_number, end)].map(|span| self.text(span));
        if self.latex.get() && after_ups.len() < after_number.len() && token::caret(skip_spaces(tail)).is_ok() {
            return self
                .note(span, || "this `^` is no superscript, so it is read as up; in LaTeX write `\\uparrow`".into());
        }
        if end.starts_with('#') && whole.strip_prefix(['*', '∗']).is_some_and(|heap| heap.starts_with(is_digit)) {
            let heap = excerpt(whole.trim_start_matches(['*', '∗']));
            return self.note(span, || format!("this `#` starts a comment; for the misère value, write `*[{heap}#]`"));
        }
        if let Some(after) = end.strip_prefix('-').filter(|after| after.starts_with(is_digit))
            && tail == "^"
            && number.ends_with(is_digit)
        {
            let base = number.rsplit(|c| !is_digit(c) && c != '.').next().unwrap_or(number);
            let [number, base, count] =
                [number, base, after.split(|c| !is_digit(c)).next().unwrap_or(after)].map(excerpt);
            return self.note(span, || {
                format!("`{number}^-{count}` is read as {number} plus up, minus {count}; for a power, write `pow({base}, -{count})`")
            });
        }
        if self.note_digits(start, after_number, end, '^') || self.note_digits(start, after_ups, end, '*') {
            return true;
        }
        if number == "0" && tail.starts_with(char::is_whitespace) {
            let (whole, tail) = (excerpt(whole), excerpt(tail));
            return self.note(span, || format!("`{whole}` is read as one value; for two options, write `0, {tail}`"));
        }
        number.starts_with("0.") && after_ups.len() == after_number.len() && self.note(span, || {
            let (whole, number) = (excerpt(whole), excerpt(number));
            format!(
                "`{whole}` is read as the number {number} plus a nimber; for an uptimal, write `uptimal(\"{whole}\")`"
            )
        })
    }

    /// Notes a `^` or a `*` with a digit on both sides, which looks like a power or a product.
    fn note_digits(&self, start: &'s str, at: &'s str, rest: &'s str, symbol: char) -> bool {
        let before = self.text(self.span(start, at));
        let Some(after) = self.text(self.span(at, rest)).strip_prefix(symbol) else { return false };
        before.ends_with(is_digit)
            && after.starts_with(is_digit)
            && self.note(self.span(start, rest), || {
                let count = after.split(|c| !is_digit(c)).next().unwrap_or(after);
                let base = before.rsplit(|c| !is_digit(c) && c != '.').next().unwrap_or(before);
                let (before, base, count) = (excerpt(before), excerpt(base), excerpt(count));
                let other = match symbol {
                    '^' if base == "0" => format!("{count} ups; {ROW_OF_ZEROS}"),
                    '^' => format!("{count} ups; for a power, write `pow({base}, {count})`"),
                    _ => format!("the nimber *{count}; for a product, write `{base} * {count}`"),
                };
                format!("`{before}{symbol}{count}` is read as {before} plus {other}")
            })
    }

    /// Notes a sum that is just two numbers round `+-`, which looks like adding a negative.
    pub(super) fn note_plus_negative(&self, start: &'s str, rest: &'s str) {
        let is_number = |text: &str| {
            text.starts_with(is_digit)
                && text.ends_with(is_digit)
                && text.chars().all(|c| is_digit(c) || "/.".contains(c))
        };
        let span = self.span(start, rest);
        // Only the first term is scanned, so nested sums stay linear.
        let after = self.text(span).trim_start_matches(|c| is_digit(c) || "/.-".contains(c));
        let first = self.text(span).strip_suffix(after).unwrap_or_default();
        if let Some(second) = after.strip_prefix("+-")
            && is_number(first.trim_start_matches('-'))
            && is_number(second)
        {
            self.note(span, || {
                let [first, second] = [first, second].map(excerpt);
                format!(
                    "`{first}+-{second}` is read as {first} ± {second}; to add a negative, write `{first} + -{second}`"
                )
            });
        }
    }

    /// Notes a bare `&` in LaTeX, where it usually aligns columns. It runs from `sign` to `rest`.
    pub(super) fn note_alignment(&self, sign: &'s str, rest: &'s str) {
        if self.latex.get() && sign.starts_with('&') {
            self.note(self.span(sign, rest), || {
                "this `&` is read as `\\&`, between the two sides of a loopy game; if it aligns columns, remove it"
                    .into()
            });
        }
    }

    /// Looks at a number that starts just after a comma, in case the comma marks thousands. `1,500` may be two numbers,
    /// but `1,000` is not.
    #[inline]
    pub(super) fn check_thousands(&self, input: &'s str) -> Result<(), Error> {
        match (&self.source.as_bytes()[..self.offset(input)], input.as_bytes()) {
            ([.., b'0'..=b'9', b','], [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..]) => self.thousands(input),
            _ => Ok(()),
        }
    }

    fn thousands(&self, input: &'s str) -> Result<(), Error> {
        let comma = self.offset(input) - 1;
        let before = self.source[..comma].trim_end_matches(is_digit);
        let first = &self.source[before.len()..comma];
        let goes_on = before.strip_suffix([',', '.']).is_some_and(|earlier| earlier.ends_with(is_digit));
        if first.len() > 3 || first.starts_with('0') || goes_on || before.ends_with(token::continues_word) {
            return Ok(());
        }
        let groups = input.split(|c| !is_digit(c) && c != ',').next().unwrap_or(input).trim_end_matches(',');
        if groups.split(',').any(|group| group.len() != 3) {
            return Ok(());
        }
        let span = Span::new(before.len()..comma + 1 + groups.len());
        let written = self.text(span);
        let [whole, joined] = [written, &written.replace(',', "")].map(excerpt);
        if groups.split(',').any(|group| group.starts_with('0')) {
            let error = Error::syntax(span, "a comma parts options or items, and cannot mark thousands");
            return Err(error.with_hint(format!("write `{joined}`")));
        }
        if !before.ends_with(['*', '^']) {
            self.note(span, || format!("`{whole}` is read as separate numbers; for one number, write `{joined}`"));
        }
        Ok(())
    }

    /// Notes the subtraction in `{1 -1|0}`, which may lack a comma. The operand before it ends at `input`.
    pub(super) fn note_missing_comma(&self, input: &'s str, after_sign: &'s str) {
        let first = self.text(self.last_operand.get());
        let is_value = !first.ends_with([')', ']']) && !token::is_name(first);
        if !self.latex.get() && is_value && input.starts_with(' ') && after_sign.starts_with(is_digit) {
            let second = after_sign.trim_start_matches(|c| is_digit(c) || c == '/');
            self.note(self.last_operand.get().to(self.span(input, second)), || {
                let [first, second] = [first, self.text(self.span(after_sign, second))].map(excerpt);
                format!("`{first} -{second}` is read as a subtraction; for two options, write `{first}, -{second}`")
            });
        }
    }

    /// The literal that an operand is, if it starts at `input` and so has no brackets of its own.
    fn bare_literal(&self, input: &'s str, id: NodeId) -> Option<Arc<Literal>> {
        let Node::Literal(literal) = &self.program.borrow()[id] else { return None };
        (self.span_of(id).range().start == self.offset(self.skip_to_operand(input))).then(|| literal.clone())
    }

    /// Its number, its ups, its star and its tiny, as far as it has them.
    fn parts(&self, literal: &Literal) -> Vec<String> {
        let arrow = |is_up| if is_up { '↑' } else { '↓' };
        let count = |count: String| if count == "1" { String::new() } else { excerpt(&count) };
        let Literal { number, ups, power, nimber, tiny } = literal;
        let parts = [
            (!number.is_zero()).then(|| excerpt(&number.to_string())),
            (!ups.is_zero()).then(|| format!("{}{}", arrow(ups.is_positive()), count(ups.abs().to_string()))),
            power.map(|(sign, power)| match power {
                Power::Single(exponent) => format!("{}<{exponent}>", arrow(sign == Sign::Plus)),
                Power::Sum(exponent) => format!("{}[{exponent}]", arrow(sign == Sign::Plus)),
            }),
            (!nimber.is_zero()).then(|| format!("∗{}", count(nimber.to_string()))),
            tiny.map(|(sign, subscript)| {
                let name = if sign == Sign::Plus { "tiny" } else { "miny" };
                format!("{name}({})", super::hint::argument(self.text(self.span_of(subscript))))
            }),
        ];
        parts.into_iter().flatten().collect()
    }

    /// The two readings of an operator before a literal: that it takes the whole, or only the first `taken` parts.
    fn readings(&self, operator: &str, id: NodeId, literal: &Literal, taken: Option<usize>) -> [String; 3] {
        let (written, parts) = (excerpt(self.text(self.span_of(id))), self.parts(literal));
        let (head, tail) = parts.split_at(taken.unwrap_or(parts.len().saturating_sub(1)));
        let operator = if operator.len() > 40 || operator.contains(char::is_control) { "..." } else { operator };
        let apart = format!("{operator}{} + {}", head.concat(), tail.join(" + "));
        [format!("{operator}{written}"), format!("{operator}({written})"), apart]
    }

    fn note_whole(&self, operator: &str, id: NodeId, literal: &Literal, taken: Option<usize>) {
        self.note(self.span_of(id), || {
            let [written, whole, apart] = self.readings(operator, id, literal, taken);
            format!("`{written}` is read as `{whole}`; for the other reading, write `{apart}`")
        });
    }

    /// Notes that `±` takes the whole of a literal such as `1↑`. With only a star after the number it makes no difference.
    pub(super) fn note_switched(&self, input: &'s str, id: NodeId) {
        let Some(literal) = self.bare_literal(input, id) else { return };
        if !literal.number.is_zero() && (!literal.ups.is_zero() || literal.power.is_some() || literal.tiny.is_some()) {
            self.note_whole("±", id, &literal, Some(1));
        } else {
            self.note_signed_tiny("±", input, id);
        }
    }

    /// Notes that an operator takes the whole of a literal such as `1 +_2`, whose tiny looks like a further term.
    pub(super) fn note_signed_tiny(&self, operator: &str, input: &'s str, id: NodeId) {
        let Some(literal) = self.bare_literal(input, id) else { return };
        let Some((_, subscript)) = literal.tiny else { return };
        let head = self.text(Span { end: self.span_of(subscript).start, ..self.span_of(id) });
        let is_alone =
            literal.number.is_zero() && literal.ups.is_zero() && literal.power.is_none() && literal.nimber.is_zero();
        if !is_alone && !head.to_lowercase().contains("iny") && !head.contains(['⧾', '⧿']) {
            self.note_whole(operator, id, &literal, None);
        }
    }

    /// The arrow and the star of the last factor, if this product is the books' `2·↑∗`, which means `2·↑ + ∗`.
    /// The product starts at `start`, and its last sign runs from `sign` to `input`.
    pub(super) fn split_last_factor(&self, [start, sign, input]: [&'s str; 3], id: NodeId) -> Option<[NodeId; 2]> {
        let operator = self.text(self.span(start, self.skip_to_operand(input)));
        self.note_signed_tiny(operator, input, id);
        let literal = self.bare_literal(input, id)?;
        let has_ups = !literal.ups.is_zero() || literal.power.is_some();
        if sign.starts_with('*') || !has_ups || literal.nimber.is_zero() || !literal.number.is_zero() {
            return None;
        }
        let is_one_arrow = literal.ups.abs().is_one() && !matches!(self.text(self.span_of(id)), "upstar" | "downstar");
        if token::dot(sign).is_err() || !is_one_arrow || literal.tiny.is_some() {
            self.note_whole(operator, id, &literal, Some(1));
            return None;
        }
        self.note(self.span_of(id), || {
            let [written, whole, apart] = self.readings(operator, id, &literal, Some(1));
            format!("`{written}` is read as `{apart}`, as in the books; to multiply the star too, write `{whole}`")
        });
        let arrow = Literal { ups: literal.ups.clone(), ..Literal::default() };
        let star = Literal { nimber: literal.nimber.clone(), ..Literal::default() };
        Some([arrow, star].map(|part| self.push(Node::Literal(Arc::new(part)), self.span_of(id))))
    }
}
