//! Which picture a value has.

use cgt_core::{Game, Style};
use cgt_draw::{Options, Picture};
use cgt_games::graph::Graph;
use cgt_loopy::Loopy;
use serde_json::{Map, Value as Json};

use crate::builtins::ThermographOf;
use crate::loopy::LoopyThermograph;
use crate::{Error, Object, Result, Value};

/// The kinds of picture that can be asked for by name.
pub const PICTURE_KINDS: [&str; 5] = ["position", "tree", "thermograph", "order", "plot"];

impl Value {
    /// The picture that a notebook or a page should show for this result: that of `draw`, of a thermograph or of a list
    /// of thermographs. Anything else has none until it is [drawn](Value::draw).
    ///
    /// # Errors
    ///
    /// If the picture would be too large.
    pub fn picture(&self) -> Result<Option<Picture>> {
        let is_drawing =
            self.downcast::<Picture>().is_some() || self.downcast::<crate::builtins::CompoundOf>().is_some();
        (is_drawing || self.is_thermographs()).then(|| self.draw(None)).transpose()
    }

    /// Its picture of one of the [`PICTURE_KINDS`], or of the kind that suits it. Only what that needs is solved.
    ///
    /// # Errors
    ///
    /// If it has no such picture, or the picture would be too large.
    pub fn draw(&self, kind: Option<&str>) -> Result<Picture> {
        self.draw_with(kind, &Options::default())
    }

    /// As [`Value::draw`], with a choice of what is shown. Boards and values are asked only of a tree.
    ///
    /// # Errors
    ///
    /// As for [`Value::draw`], or if an option means nothing for that kind of picture.
    pub fn draw_with(&self, kind: Option<&str>, options: &Options) -> Result<Picture> {
        if let Some(picture) = self.downcast::<Picture>().filter(|_| kind.is_none()) {
            let finished = || Error::input("this picture is already drawn").with_hint("give the options to its `draw`");
            return (*options == Options::default()).then(|| picture.clone()).ok_or_else(finished);
        }
        let is_for_tree = options.shows_boards || options.shows_values;
        if let Some(compound) = self
            .downcast::<crate::builtins::CompoundOf>()
            .filter(|_| !is_for_tree && matches!(kind, None | Some("thermograph")))
        {
            return Ok(options.compound_thermograph(&compound.graph)?);
        }
        Ok(match kind.or(is_for_tree.then_some("tree")).map_or_else(|| self.suitable_kind(), Ok)? {
            "tree" => options.tree(self.to_form()?)?,
            kind if is_for_tree && PICTURE_KINDS.contains(&kind) => {
                return Err(Error::input("only a tree shows boards and values at its nodes"));
            }
            "position" if let Some(graphs) = self.graphs() => options.graphs(&graphs)?,
            "position" => options.positions(&self.each(Value::to_form)?)?,
            "thermograph" => options.stopper_thermographs(&self.each(graphed_stopper)?)?,
            "order" if options.key.as_ref().is_some_and(|key| !key.is_empty()) => {
                return Err(Error::input("an order has no key"));
            }
            "order" => Picture::order(&self.each(Value::to_game)?)?,
            "plot" => options.plot(&self.each(|item| Ok(item.to_number()?.to_rational()))?)?,
            other => {
                let error = Error::input(format!("there is no kind of picture called {other:?}"));
                return Err(error.with_hint(format!("the kinds are {}", PICTURE_KINDS.join(", "))));
            }
        })
    }

    /// The game whose thermograph this is, if it is one.
    #[doc(hidden)]
    pub fn graphed_game(&self) -> Option<Game> {
        self.downcast::<ThermographOf>().map(|graph| graph.game)
    }

    fn suitable_kind(&self) -> Result<&'static str> {
        let is_position = |item: &Value| item.to_form().is_ok_and(Picture::has_position);
        let is_number = |item: &Value| matches!(item, Value::Number(_));
        Ok(match self {
            _ if self.is_thermographs() => "thermograph",
            _ if self.graphs().is_some() || self.one_or_many().iter().all(is_position) => "position",
            Value::List(list) if list.len() > 1 && list.iter().all(is_number) => "plot",
            Value::List(_) => "order",
            _ if self.is_numeric() => "tree",
            _ => return Err(self.is_not("a game, a position, a thermograph or a list of them")),
        })
    }

    fn graphs(&self) -> Option<Vec<Graph>> {
        let graphs: Vec<Graph> =
            self.one_or_many().iter().map(|item| item.downcast().cloned()).collect::<Option<_>>()?;
        (!graphs.is_empty()).then_some(graphs)
    }

    fn is_thermographs(&self) -> bool {
        let items = self.one_or_many();
        !items.is_empty()
            && items.iter().all(|item| item.graphed_game().is_some() || item.downcast::<LoopyThermograph>().is_some())
    }

    fn one_or_many(&self) -> &[Value] {
        if let Value::List(list) = self { list } else { std::slice::from_ref(self) }
    }

    fn each<T>(&self, convert: impl Fn(&Value) -> Result<T>) -> Result<Vec<T>> {
        let Value::List(list) = self else { return Ok(vec![convert(self)?]) };
        let item = |(index, item)| {
            cgt_core::checkpoint();
            convert(item).map_err(|error| error.in_item(index))
        };
        list.iter().enumerate().map(item).collect()
    }
}

fn graphed_stopper(value: &Value) -> Result<Loopy> {
    let loopy = || value.downcast::<LoopyThermograph>().map(|graph| graph.stopper.clone());
    value.graphed_game().map(Loopy::from).or_else(loopy).map_or_else(|| value.to_loopy(), Ok)
}

impl Object for Picture {
    fn type_name(&self) -> &'static str {
        "picture"
    }

    fn text(&self, _style: Style, _limit: usize) -> Result<String> {
        Ok(format!("picture: {}", self.description()))
    }

    fn terminal_text(&self, style: Style, limit: usize) -> Result<Option<String>> {
        Ok(Some(self.text(style, limit)? + " (to see it, use `:write FILE` at the prompt, or `cgt draw EXPR -o FILE`)"))
    }

    fn json(&self, _style: Style, _limit: usize) -> Result<Map<String, Json>> {
        Ok(Map::from_iter([("svg".to_owned(), self.svg().into())]))
    }
}
