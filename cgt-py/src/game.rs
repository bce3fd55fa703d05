//! `cgt.Game`.

use cgt_core::Form;
use cgt_core::internal::Holding;
use cgt_eval::{Error, Value};
use cgt_loopy::Loopy;
use num_bigint::BigInt;
use num_rational::BigRational;
use pyo3::IntoPyObjectExt;
use pyo3::basic::CompareOp;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::calculation::{freeing_forms, run};
use crate::convert::{fraction, from_python, operand, to_python};
use crate::errors::exception;
use crate::ruleset::Place;
use crate::{object, order, value_of_text};

/// A combinatorial game: `Game("<1|-1>")`, `Game(Fraction(1, 2))` or `Game([1], [-1])`.
///
/// It remembers how it was written, is solved when its value is first needed, and shows, compares and hashes as that
/// value. Games that are confused with each other are neither `<`, `==` nor `>`.
#[pyclass(frozen, module = "cgt")]
pub struct Game {
    /// The form itself, or an object such as a move that stands for it.
    pub value: Value,
    pub form: Form,
    _holding: Holding,
}

impl From<Form> for Game {
    fn from(form: Form) -> Game {
        Game::standing_for(Value::Game(form), form)
    }
}

/// A game, a number, a position or the text of any of them.
pub fn to_form(object: &Bound<PyAny>) -> PyResult<Form> {
    let py = object.py();
    let value = match object.cast::<PyString>() {
        Ok(text) => value_of_text(py, text.to_str()?, Vec::new())?,
        Err(_) => from_python(object)?,
    };
    run(py, || value.to_form())
}

impl Game {
    pub fn standing_for(value: Value, form: Form) -> Game {
        Game { _holding: Holding::of(&value.forms()), value, form }
    }

    /// `written` is the same operation in the language, on `own` and `other`, for a fraction that is no short game.
    fn combine(&self, other: &Bound<PyAny>, written: &str, operator: fn(Form, Form) -> Form) -> PyResult<Py<PyAny>> {
        let py = other.py();
        freeing_forms(|| {
            let Some(other) = operand(other)? else { return Ok(py.NotImplemented()) };
            if matches!(other, Value::Number(_)) && run(py, || Ok(other.to_form().is_err()))? {
                let operands = vec![("own".into(), self.value.clone()), ("other".into(), other)];
                return Ok(to_python(py, &value_of_text(py, written, operands)?)?.unbind());
            }
            Game::from(run(py, || Ok(operator(self.form, other.to_form()?)))?).into_py_any(py)
        })
    }

    fn solved(&self, py: Python) -> PyResult<Loopy> {
        freeing_forms(|| run(py, || Ok(cgt_loopy::value(self.form)?)))
    }

    fn number(&self, py: Python) -> PyResult<Option<BigRational>> {
        let game = self.solved(py)?.as_short();
        run(py, || Ok(game.and_then(|game| game.as_number()).map(|number| number.to_rational())))
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (left, right = None, /))]
    fn new(py: Python, left: &Bound<PyAny>, right: Option<&Bound<PyAny>>) -> PyResult<Game> {
        let Some(right) = right else { return freeing_forms(|| to_form(left).map(Game::from)) };
        freeing_forms(|| {
            let [left, right] = [left, right].map(|side| {
                if side.is_instance_of::<PyString>() {
                    return Err(PyTypeError::new_err("each player's options are a list, not a string"));
                }
                side.try_iter()?.map(|option| to_form(&option?)).collect::<PyResult<Vec<_>>>()
            });
            let (left, right) = (left?, right?);
            run(py, || Ok(Form::new(left, right).into()))
        })
    }

    /// Its value, with no memory of how it was written.
    fn canonical(&self, py: Python) -> PyResult<Game> {
        let value = self.solved(py)?;
        freeing_forms(|| run(py, || Ok(Form::from(value).into())))
    }

    /// The games that the player can move to, as it was written.
    fn options(&self, py: Python, player: &Bound<PyAny>) -> PyResult<Vec<Game>> {
        let Value::Player(player) = from_python(player)? else {
            return Err(PyTypeError::new_err("the player is cgt.LEFT or cgt.RIGHT"));
        };
        freeing_forms(|| run(py, || Ok(self.form.options(player)?.into_iter().map(Game::from).collect())))
    }

    /// The terms of the sum that it is written as. Each that is a position of your own is that very object.
    #[getter]
    fn terms<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        freeing_forms(|| run(py, || Ok(Place::terms(self.form)?))?.iter().map(|term| term.to_python(py)).collect())
    }

    /// The position of your own that it is, or that the move leads to. For any other game it is `None`.
    #[getter]
    fn position<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Place::Own(own) = run(py, || Ok(Place::of(self.form)))? else { return Ok(None) };
        Ok(Some(own.object(py).clone()))
    }

    /// Its text in the style `plain`, `compact`, `unicode`, `latex` or `shared`. `Game` reads every one back.
    #[pyo3(signature = (style = "plain"))]
    fn text(&self, py: Python, style: &str) -> PyResult<String> {
        object::text(py, &self.value, style)
    }

    /// The number that it equals. It is an error if there is none.
    fn as_fraction<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        fraction(py, &self.number(py)?.ok_or_else(|| exception(py, &Error::input("this game is not a number")))?)
    }

    /// The structure of its value, with each subgame once.
    fn to_json(&self, py: Python) -> PyResult<String> {
        let value = self.solved(py)?;
        run(py, || serde_json::to_string(&value).map_err(|error| Error::input(error.to_string())))
    }

    /// Reads what `to_json` wrote.
    #[staticmethod]
    pub fn from_json(py: Python, text: &str) -> PyResult<Game> {
        // The reader of short games needs no tree of the whole text.
        let short = || serde_json::from_str::<cgt_core::Game>(text).map(Form::from);
        let any = |_| serde_json::from_str::<Loopy>(text).map(Form::from);
        run(py, || short().or_else(any).map(Game::from).map_err(|error| Error::input(error.to_string())))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        match self.value {
            Value::Game(_) => (py.get_type::<Game>().getattr("from_json")?, (self.to_json(py)?,)).into_bound_py_any(py),
            _ => object::reduce(py, &self.value),
        }
    }

    fn __copy__(this: Py<Game>) -> Py<Game> {
        this
    }

    fn __deepcopy__(this: Py<Game>, _memo: &Bound<PyAny>) -> Py<Game> {
        this
    }

    fn __add__(&self, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        self.combine(other, "own + other", |own, other| own + other)
    }

    fn __radd__(&self, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        // `sum` starts from 0, which is not one of the user's terms.
        self.combine(
            other,
            "other + own",
            |own, other| if other == cgt_core::Game::ZERO.into() { own } else { other + own },
        )
    }

    fn __sub__(&self, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        self.combine(other, "own - other", |own, other| own - other)
    }

    fn __rsub__(&self, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        self.combine(other, "other - own", |own, other| other - own)
    }

    fn __neg__(&self, py: Python) -> PyResult<Game> {
        freeing_forms(|| run(py, || Ok((-self.form).into())))
    }

    fn __pos__(this: Py<Game>) -> Py<Game> {
        this
    }

    fn __mul__(&self, py: Python, count: BigInt) -> PyResult<Game> {
        freeing_forms(|| run(py, || Ok(self.form.times(&count).into())))
    }

    fn __rmul__(&self, py: Python, count: BigInt) -> PyResult<Game> {
        self.__mul__(py, count)
    }

    fn __richcmp__(&self, py: Python, other: &Bound<PyAny>, operator: CompareOp) -> PyResult<Py<PyAny>> {
        freeing_forms(|| {
            let Some(other) = operand(other)? else { return Ok(py.NotImplemented()) };
            let order = run(py, || match (&other, other.to_form()) {
                (Value::Number(_), Err(_)) if matches!(operator, CompareOp::Eq | CompareOp::Ne) => Ok(None),
                (Value::Number(number), Err(_)) => Ok(order::compare_with_fraction(self.form, &number.to_rational())?),
                (_, form) => Ok(order::compare(self.form, form?)?),
            })?;
            order.map_or(matches!(operator, CompareOp::Ne), |order| operator.matches(order)).into_py_any(py)
        })
    }

    fn __hash__(&self, py: Python) -> PyResult<isize> {
        match self.number(py)? {
            Some(number) => fraction(py, &number)?.hash(),
            None => self.solved(py).and_then(|value| run(py, || Ok(order::hash(&value)?))),
        }
    }

    fn __bool__(&self, py: Python) -> PyResult<bool> {
        Ok(self.solved(py)?.as_short() != Some(cgt_core::Game::ZERO))
    }

    fn __int__(&self, py: Python) -> PyResult<BigInt> {
        let integer = self.number(py)?.filter(BigRational::is_integer).map(|number| number.to_integer());
        integer.ok_or_else(|| exception(py, &Error::input("this game is not an integer")))
    }

    fn __getattr__<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        object::field(py, &self.value, name)
    }

    fn __str__(&self, py: Python) -> PyResult<String> {
        self.text(py, "plain")
    }

    fn __format__(&self, py: Python, layout: &str) -> PyResult<String> {
        self.__str__(py)?.into_pyobject(py)?.call_method1("__format__", (layout,))?.extract()
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        object::repr(py, &self.value)
    }

    fn _repr_latex_(&self, py: Python) -> PyResult<Option<String>> {
        object::latex(py, &self.value)
    }
}
