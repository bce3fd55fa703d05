//! What a body builds from calls: sums, negatives and braces. A search makes millions, so they are not stored as forms.

use std::any::Any;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use cgt_core::{Form, FormView, Style, checkpoint, recurse};
use cgt_parse::Sign;
use rustc_hash::FxBuildHasher;

use super::{Call, Place};
use crate::{Object, Result, Value};

/// A draft that would be deeper than this becomes a form, so that none is too deep to drop or compare.
const MAX_DEPTH: u8 = 16;

/// A game that is not yet a form. It is cheap to clone, and `==` means "written the same way".
#[derive(Clone)]
pub(crate) struct Draft(Arc<Node>);

struct Node {
    shape: Shape,
    hash: u32,
    depth: u8,
}

#[derive(PartialEq, Eq, Hash)]
pub(super) enum Shape {
    Call(Call),
    Negative(Draft),
    Sum(Box<[Draft]>),
    Braces([Box<[Draft]>; 2]),
    /// Any other game.
    Form(Form),
}

impl Draft {
    fn new(shape: Shape) -> Draft {
        let depth = 1 + shape.parts().map(|part| part.0.depth).max().unwrap_or(0);
        if depth > MAX_DEPTH {
            return Draft::of_form(shape.form());
        }
        Draft(Arc::new(Node { hash: FxBuildHasher.hash_one(&shape) as u32, shape, depth }))
    }

    /// A draft among the arguments becomes a form, since a chain of calls on calls has no bound.
    pub(super) fn call(mut call: Call) -> Draft {
        for argument in &mut call.arguments {
            if let Some(draft) = Draft::in_value(argument) {
                *argument = Value::Game(draft.shape().form());
            }
        }
        Draft::new(Shape::Call(call))
    }

    pub(super) fn of_form(form: Form) -> Draft {
        Draft::new(Shape::Form(form))
    }

    /// The outermost level of a form as a draft, if a draft can have that shape.
    pub(super) fn opened(form: Form) -> Option<Draft> {
        let drafts = |forms: &[Form]| forms.iter().copied().map(Draft::of_form).collect();
        Some(Draft::new(match form.view() {
            FormView::Position(position) => match position.downcast()? {
                Place::Call(call) => Shape::Call(call.clone()),
                Place::Other(_) => return None,
            },
            FormView::Negative(part) => Shape::Negative(Draft::of_form(part)),
            FormView::Sum(terms) => Shape::Sum(drafts(&terms)),
            FormView::Braces([left, right]) => Shape::Braces([drafts(&left), drafts(&right)]),
            _ => return None,
        }))
    }

    pub(super) fn shape(&self) -> &Shape {
        &self.0.shape
    }

    /// Its options, if it is braces. They are not copied if nothing else holds it.
    pub(super) fn into_sides(mut self) -> Result<[Vec<Draft>; 2], Draft> {
        if let Some(Node { shape: Shape::Braces(sides), .. }) = Arc::get_mut(&mut self.0) {
            return Ok(std::mem::take(sides).map(Vec::from));
        }
        match self.shape() {
            Shape::Braces(sides) => Ok(sides.each_ref().map(|side| side.to_vec())),
            _ => Err(self),
        }
    }

    /// The draft that a value is, if it is one.
    #[inline]
    pub fn in_value(value: &Value) -> Option<Draft> {
        match value {
            Value::Object(object) if is_draft(value) => {
                (object.clone() as Arc<dyn Any + Send + Sync>).downcast().ok().map(Draft)
            }
            _ => None,
        }
    }

    /// Any game as a draft.
    pub(super) fn of_value(value: &Value) -> Result<Draft> {
        checkpoint();
        Draft::in_value(value).map_or_else(|| value.to_form().map(Draft::of_form), Ok)
    }

    pub fn negated(&self) -> Draft {
        match self.shape() {
            Shape::Negative(part) => part.clone(),
            &Shape::Form(form) => Draft::of_form(-form),
            _ => Draft::new(Shape::Negative(self.clone())),
        }
    }

    /// The sum, if the terms are games and one is a draft.
    pub fn sum(terms: &[Value], sign: impl Fn(usize) -> Sign) -> Option<Value> {
        terms.iter().find(|term| is_draft(term))?;
        let signed = |(place, term)| {
            Draft::of_value(term).ok().map(|term| if sign(place) == Sign::Plus { term } else { term.negated() })
        };
        if let [only] = terms {
            return signed((0, only)).map(Value::from);
        }
        Some(Draft::new(Shape::Sum(terms.iter().enumerate().map(signed).collect::<Option<_>>()?)).into())
    }

    /// `{left | right}` with lists spliced in, if the options are games and one is a draft.
    pub fn braces(sides: [&[Value]; 2]) -> Option<Value> {
        fn options(side: &[Value]) -> impl Iterator<Item = &Value> {
            side.iter()
                .flat_map(|operand| if let Value::List(list) = operand { list } else { std::slice::from_ref(operand) })
        }
        sides.into_iter().flat_map(options).find(|option| is_draft(option))?;
        let [left, right] = sides.map(|side| {
            let mut drafts = Vec::with_capacity(options(side).count());
            options(side).try_for_each(|option| Draft::of_value(option).map(|draft| drafts.push(draft))).ok()?;
            Some(drafts.into())
        });
        Some(Draft::new(Shape::Braces([left?, right?])).into())
    }
}

#[inline]
pub(crate) fn is_draft(value: &Value) -> bool {
    value.downcast::<Node>().is_some()
}

impl Shape {
    /// The drafts that it is made of.
    pub fn parts(&self) -> impl Iterator<Item = &Draft> {
        let (first, second): (&[Draft], &[Draft]) = match self {
            Shape::Call(_) | Shape::Form(_) => (&[], &[]),
            Shape::Negative(part) => (std::slice::from_ref(part), &[]),
            Shape::Sum(terms) => (terms, &[]),
            Shape::Braces([left, right]) => (left, right),
        };
        first.iter().chain(second)
    }

    pub fn form(&self) -> Form {
        let forms = |parts: &[Draft]| recurse(|| Vec::from_iter(parts.iter().map(|part| part.shape().form())));
        match self {
            Shape::Call(call) => Form::from_position(Place::Call(call.clone())),
            Shape::Negative(part) => -part.shape().form(),
            Shape::Sum(terms) => forms(terms).into_iter().sum(),
            Shape::Braces([left, right]) => Form::new(forms(left), forms(right)),
            Shape::Form(form) => *form,
        }
    }
}

impl PartialEq for Draft {
    #[inline]
    fn eq(&self, other: &Draft) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.hash == other.0.hash && self.0.shape == other.0.shape
    }
}

impl Eq for Draft {}

impl Hash for Draft {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u32(self.0.hash);
    }
}

impl From<Draft> for Value {
    fn from(draft: Draft) -> Value {
        Value::Object(draft.0)
    }
}

impl Object for Node {
    fn type_name(&self) -> &'static str {
        "game"
    }

    fn text(&self, style: Style, limit: usize) -> Result<String> {
        Value::Game(self.shape.form()).text(style, limit)
    }

    fn form(&self) -> Option<Form> {
        Some(self.shape.form())
    }

    fn content_hash(&self) -> Option<u64> {
        Some(self.hash.into())
    }

    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Node>().is_some_and(|other| self.hash == other.hash && self.shape == other.shape)
    }
}
