//! Editing by clicking. An edit changes a diagram, and [`Spelling`] finds the expression that has the new one.

mod board;
mod graph;
mod hackenbush;
mod heaps;
mod spelling;

use cgt_core::{Error, Form, Player, Style};
use cgt_games::{Diagram, Term};
use serde::{Deserialize, Serialize};

use self::spelling::Spelling;
pub use self::spelling::literals;
use super::line::Line;
use super::{Place, scene};

const LONGEST_EXPRESSION: usize = 1 << 16;
/// Up to this many of the numbers in a term get buttons.
const MOST_NUMBERS: usize = 4;

#[derive(Deserialize)]
pub struct Edit {
    part: usize,
    action: Action,
    selected: Option<Place>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    Click(Place),
    AddRow,
    RemoveRow,
    AddColumn,
    RemoveColumn,
    AddHeap,
    RemoveHeap,
    AddVertex,
    MarkVertex,
    RemoveVertex,
    AddBlue,
    AddRed,
    AddGreen,
    RemoveEdge,
    NewStalk,
    /// Raises or lowers one of the numbers in the term's text.
    Raise(usize),
    Lower(usize),
    CopyPart,
    NegatePart,
    RemovePart,
}

#[derive(Serialize)]
pub struct Tool {
    label: String,
    action: Action,
}

#[derive(Serialize)]
pub struct Edited {
    /// The new position, unless only the selection has changed.
    expression: Option<String>,
    part: usize,
    selected: Option<Place>,
}

/// What an action does in one term.
enum Change {
    To(Form),
    /// The term changes, and this place in it is selected.
    ToSelecting(Form, Place),
    Select(Option<Place>),
}

/// What a click does in a term, and the buttons for it.
pub fn tools(term: Term) -> (&'static str, Vec<Tool>) {
    let literals = term.position().map(|position| literals(&position.to_string())).unwrap_or_default();
    let has_string = literals.iter().any(|literal| literal.number.is_none());
    let diagram = scene::diagram(term);
    let (guide, own) = match diagram {
        Diagram::Board(_) if has_string => (board::GUIDE, board::TOOLS),
        Diagram::Heaps(_) | Diagram::HeapsAndReserves { .. } => (heaps::GUIDE, heaps::TOOLS),
        Diagram::Graph { .. } if has_string => (graph::GUIDE, graph::TOOLS),
        Diagram::Hackenbush(_) if has_string => (hackenbush::GUIDE, hackenbush::TOOLS),
        _ => ("This part is edited as text, under Position.", &[][..]),
    };
    let tool = |&(label, action): &(&str, Action)| Tool { label: label.into(), action };
    let mut tools: Vec<Tool> = own.iter().map(tool).collect();
    let numbers = literals.iter().filter(|literal| own.is_empty() && literal.number.is_some()).count();
    for number in 0..numbers.min(MOST_NUMBERS) {
        let name = if numbers == 1 { "number".into() } else { format!("number {}", number + 1) };
        tools.push(Tool { label: format!("Raise {name}"), action: Action::Raise(number) });
        tools.push(Tool { label: format!("Lower {name}"), action: Action::Lower(number) });
    }
    let of_any =
        [("Copy part", Action::CopyPart), ("Negate part", Action::NegatePart), ("Remove part", Action::RemovePart)];
    tools.extend(of_any.iter().map(tool));
    (guide, tools)
}

fn refuse<T>(reason: &str) -> Result<T, Error> {
    Err(Error::Invalid(reason.into()))
}

impl Edit {
    pub fn apply(&self, line: &Line) -> Result<Edited, Error> {
        let game = line.game()?;
        let Some(&term) = game.terms().get(self.part) else { return refuse("There is no such part.") };
        let mut forms: Vec<Form> = game.terms().iter().map(|term| term.form()).collect();
        let (mut part, mut selected) = (self.part, None);
        match self.action {
            Action::NegatePart => forms[part] = -forms[part],
            Action::RemovePart if forms.len() == 1 => return refuse("This is the only part."),
            Action::RemovePart => {
                forms.remove(part);
                part = part.min(forms.len() - 1);
            }
            Action::CopyPart | Action::NewStalk => {
                let is_copy = self.action == Action::CopyPart;
                forms.push(if is_copy { term.form() } else { hackenbush::written(&Spelling::of(line, term)?, &[])? });
                part = forms.len() - 1;
            }
            _ => {
                let form = match self.change(&Spelling::of(line, term)?)? {
                    Change::Select(selected) => return Ok(Edited { expression: None, part, selected }),
                    Change::To(form) => form,
                    Change::ToSelecting(form, place) => {
                        selected = Some(place);
                        form
                    }
                };
                forms[part] = if term.role_of(Player::Left) == Player::Left { form } else { -form };
            }
        }
        let expression = forms.into_iter().sum::<Form>().text(Style::Plain, LONGEST_EXPRESSION)?;
        line.evaluate(&expression)?;
        Ok(Edited { expression: Some(expression), part, selected })
    }

    fn change(&self, spelling: &Spelling) -> Result<Change, Error> {
        match (self.action, &spelling.diagram) {
            (Action::Raise(number), _) => spelling.with_number(number, 1).map(Change::To),
            (Action::Lower(number), _) => spelling.with_number(number, -1).map(Change::To),
            (action, Diagram::Board(rows)) => board::edit(spelling, rows, action).map(Change::To),
            (action, Diagram::Graph { .. }) => graph::edit(spelling, action, self.selected),
            (action, Diagram::Hackenbush(edges)) => hackenbush::edit(spelling, edges.clone(), action, self.selected),
            (action, _) => heaps::edit(spelling, action).map(Change::To),
        }
    }
}
