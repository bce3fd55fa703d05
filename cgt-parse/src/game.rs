//! The value of a source that is notation alone: no rulesets, lists or comparisons, and no functions but `tiny` and
//! `miny`. It may name its own subgames, as the shared style does.

use cgt_core::{ClosedForm, Dyadic, Form, Game, checkpoint, recurse};
use num_rational::BigRational;
use num_traits::{Signed, Zero};
use rustc_hash::FxHashMap;

use crate::error::excerpt;
use crate::{
    Error, ErrorKind, Factor, Literal, Node, NodeId, Power, Program, Sign, Span, StatementKind, named_value, parse,
};

/// Reads a value in any spelling of the notation, and so in any [`Style`](cgt_core::Style).
///
/// ```
/// let g = cgt_parse::game("<1|-1>+*")?;
/// assert_eq!(g.to_string(), "{1*|-1*}");
/// assert_eq!(cgt_parse::game(r"\pm(1\ast)")?, g);
/// assert_eq!(cgt_parse::game("g = 1*; {g|-g}")?, g);
/// # Ok::<(), cgt_parse::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`parse`], and [`ErrorKind::Value`] unless the source is any number of assignments and then one game.
pub fn game(source: &str) -> Result<Game, Error> {
    let program = parse(source)?;
    let mut scope = Scope { program: &program, variables: FxHashMap::default() };
    let mut statements = program.statements().iter().peekable();
    while let Some(statement) = statements.next() {
        match (&statement.kind, statements.peek()) {
            (&StatementKind::Expression(id), None) => return scope.game(id),
            (&StatementKind::Assign { pattern, value }, _) => {
                let Node::Name(name) = &program[pattern] else { return Err(scope.error(pattern, "expected a name")) };
                let value = scope.value(value)?;
                scope.variables.insert(name, value);
            }
            _ => return Err(Error::new(ErrorKind::Value, statement.span, "expected one game, after any assignments")),
        }
    }
    Err(Error::new(
        ErrorKind::Value,
        Span::new(source.len()..source.len()),
        "expected a game, found the end of the input",
    ))
}

impl Literal {
    /// The sum of its parts. `subscript` is the value of the node in [`Literal::tiny`], if there is one.
    ///
    /// # Errors
    ///
    /// A power of up that is past the limit, or a tiny whose subscript is not given.
    pub fn value(&self, subscript: Option<Game>) -> Result<Game, cgt_core::Error> {
        let invalid = |message: &str| cgt_core::Error::Invalid(message.to_owned());
        let number = Dyadic::from_rational(&self.number).ok_or_else(|| invalid(NOT_DYADIC))?;
        let mut sum = Game::from(ClosedForm { number, ups: self.ups.clone(), nimber: self.nimber.clone() });
        match self.power {
            Some((sign, Power::Single(exponent))) => sum += signed(sign, Game::up_power(exponent)?),
            Some((sign, Power::Sum(exponent))) => sum += signed(sign, Game::up_power_sum(exponent)?),
            None => {}
        }
        if let Some((sign, _)) = self.tiny {
            sum += signed(sign, subscript.ok_or_else(|| invalid("a tiny needs its subscript"))?.tiny());
        }
        Ok(sum)
    }
}

const NOT_DYADIC: &str = "this number is not a game: its denominator is not a power of 2";

fn signed<T: std::ops::Neg<Output = T>>(sign: Sign, term: T) -> T {
    if sign == Sign::Minus { -term } else { term }
}

/// Arithmetic on numbers is done at once. Any other game keeps its form, which the base of an ordinal sum needs.
#[derive(Clone)]
enum Value {
    /// A number that is a game.
    Dyadic(Dyadic),
    /// One that is not, such as the first term of `1/3 + 2/3`.
    Rational(Box<BigRational>),
    Form(Form),
}

impl Value {
    fn of(number: BigRational) -> Value {
        Dyadic::from_rational(&number).map_or_else(|| Value::Rational(Box::new(number)), Value::Dyadic)
    }

    fn negated(self) -> Value {
        match self {
            Value::Dyadic(number) => Value::Dyadic(-number),
            Value::Rational(number) => Value::Rational(Box::new(-*number)),
            Value::Form(form) => Value::Form(-form),
        }
    }

    fn as_rational(&self) -> Option<BigRational> {
        match self {
            Value::Dyadic(number) => Some(number.to_rational()),
            Value::Rational(number) => Some(BigRational::clone(number)),
            Value::Form(_) => None,
        }
    }
}

struct Scope<'p> {
    program: &'p Program,
    variables: FxHashMap<&'p str, Value>,
}

impl Scope<'_> {
    fn error(&self, id: NodeId, message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Value, self.program.span(id), message)
    }

    fn located(&self, id: NodeId, result: Result<Game, cgt_core::Error>) -> Result<Game, Error> {
        result.map_err(|error| {
            let kind = if matches!(error, cgt_core::Error::Limit(_)) { ErrorKind::Limit } else { ErrorKind::Value };
            Error::new(kind, self.program.span(id), error.to_string())
        })
    }

    fn game(&self, id: NodeId) -> Result<Game, Error> {
        self.located(id, self.form(id)?.value())
    }

    fn form(&self, id: NodeId) -> Result<Form, Error> {
        self.as_form(id, self.value(id)?)
    }

    fn forms(&self, ids: &[NodeId]) -> Result<Vec<Form>, Error> {
        ids.iter().map(|&id| self.form(id)).collect()
    }

    fn as_form(&self, id: NodeId, value: Value) -> Result<Form, Error> {
        match value {
            Value::Dyadic(number) => Ok(Game::from(number).into()),
            Value::Rational(_) => Err(self.error(id, NOT_DYADIC)),
            Value::Form(form) => Ok(form),
        }
    }

    /// The number that a value equals, however it was written.
    fn as_number(&self, id: NodeId, value: &Value) -> Result<Option<BigRational>, Error> {
        match value {
            Value::Form(form) => Ok(self.located(id, form.value())?.as_number().map(|number| number.to_rational())),
            _ => Ok(value.as_rational()),
        }
    }

    fn value(&self, id: NodeId) -> Result<Value, Error> {
        recurse(|| match &self.program[id] {
            &Node::Integer(integer) => Ok(Value::Dyadic(integer.into())),
            Node::Number(number) => Ok(Value::of(BigRational::clone(number))),
            Node::Name(name) => self
                .variables
                .get(&**name)
                .cloned()
                .or_else(|| named_value(name).map(|game| Value::Form(game.into())))
                .ok_or_else(|| self.error(id, format!("`{}` has not been given a value", excerpt(name)))),
            &Node::Negate(operand) => Ok(self.value(operand)?.negated()),
            Node::Sum(terms) => self.sum(terms),
            Node::Product(factors) => self.product(factors),
            node => self.other(id, node).map(Value::Form),
        })
    }

    fn other(&self, id: NodeId, node: &Node) -> Result<Form, Error> {
        Ok(match node {
            Node::Literal(literal) => {
                let subscript = literal.tiny.map(|(_, subscript)| self.game(subscript)).transpose()?;
                self.located(id, literal.value(subscript))?.into()
            }
            &Node::Nimber(size) => match self.as_number(size, &self.value(size)?)? {
                Some(heap) if heap.is_integer() && !heap.is_negative() => {
                    Game::nimber(heap.numer().magnitude().clone()).into()
                }
                _ => return Err(self.error(size, "the size of a nimber is an integer, 0 or more")),
            },
            Node::Form { left, right } => Form::new(self.forms(left)?, self.forms(right)?),
            Node::Switch(options) => {
                let options = self.forms(options)?;
                Form::new(options.iter().copied(), options.iter().map(|&option| -option))
            }
            Node::OrdinalSum(operands) => {
                self.forms(operands)?.into_iter().reduce(Form::ordinal_sum).unwrap_or(Game::ZERO.into())
            }
            Node::Call { function, arguments } => match (&self.program[*function], &arguments[..]) {
                (Node::Name(name), &[subscript]) if &**name == "tiny" => self.game(subscript)?.tiny().into(),
                (Node::Name(name), &[subscript]) if &**name == "miny" => self.game(subscript)?.miny().into(),
                _ => return Err(self.error(id, "the only functions in the notation are `tiny(G)` and `miny(G)`")),
            },
            Node::Loopy(_) => return Err(self.error(id, "expected a short game, found the notation of a loopy one")),
            _ => return Err(self.error(id, "expected a game")),
        })
    }

    /// Plain numbers alone are added at once. Beside any other game each is a term, but for the fractions that are not
    /// games, which make one term together.
    fn sum(&self, terms: &[(Sign, NodeId)]) -> Result<Value, Error> {
        let mut values = Vec::with_capacity(terms.len());
        let mut fractions: Option<(NodeId, BigRational)> = None;
        for &(sign, id) in terms {
            checkpoint();
            let term = self.value(id)?;
            match if sign == Sign::Minus { term.negated() } else { term } {
                Value::Rational(fraction) => fractions.get_or_insert_with(|| (id, BigRational::zero())).1 += *fraction,
                term => values.push((id, term)),
            }
        }
        values.extend(fractions.map(|(first, total)| (first, Value::of(total))));
        if values.iter().any(|(_, term)| matches!(term, Value::Form(_))) {
            return values.into_iter().map(|(id, term)| self.as_form(id, term)).sum::<Result<_, _>>().map(Value::Form);
        }
        Ok(values.into_iter().fold(Value::Dyadic(Dyadic::ZERO), |sum, (_, term)| match (sum, term) {
            (Value::Dyadic(sum), Value::Dyadic(term)) => Value::Dyadic(sum + term),
            (sum, term) => Value::of([sum, term].iter().filter_map(Value::as_rational).sum()),
        }))
    }

    fn product(&self, factors: &[(Factor, NodeId)]) -> Result<Value, Error> {
        let first = factors[0].1;
        factors[1..].iter().try_fold(self.value(first)?, |product, &(factor, id)| {
            let operand = self.value(id)?;
            if let (Factor::Times, Value::Dyadic(a), Value::Dyadic(b)) = (factor, &product, &operand) {
                return Ok(Value::Dyadic(a * b));
            }
            let product =
                self.as_number(first, &product)?.ok_or_else(|| self.error(first, "a product starts with a number"))?;
            match (factor, &operand) {
                (Factor::Times, Value::Form(form)) if product.is_integer() => {
                    Ok(Value::Form(form.times(product.numer())))
                }
                _ => match (factor, self.as_number(id, &operand)?) {
                    (Factor::Times, Some(number)) => Ok(Value::of(product * number)),
                    (Factor::Times, None) => {
                        Err(self.error(id, "only an integer can multiply a game that is not a number"))
                    }
                    (Factor::Over, Some(number)) if !number.is_zero() => Ok(Value::of(product / number)),
                    (Factor::Over, _) => Err(self.error(id, "a divisor is a number other than 0")),
                    (Factor::Power, _) => Err(self.error(first, "a power of omega is not a short game")),
                },
            }
        })
    }
}
