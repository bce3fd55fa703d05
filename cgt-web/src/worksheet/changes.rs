//! What one line did to the variables. The page keeps this, so that a new worker need not run the line again.

use cgt_core::Budget;
use cgt_eval::{Error, NoHost, Session, Source, Value, pieces};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Changes {
    /// The variables that changed.
    names: Vec<String>,
    /// It sets them, with the values that have been solved.
    script: String,
    /// The variables that could not be written down as they were.
    lost: Vec<String>,
    /// Whether the script stands for all earlier changes too.
    is_whole: bool,
}

impl Changes {
    pub fn of(session: &mut Session, names: Vec<String>) -> Result<Option<Changes>, Error> {
        if names.is_empty() {
            return Ok(None);
        }
        let pieces::Piece { script, mut lost, is_whole } = pieces::piece(session, &names)?;
        // A move is written as the position that it reaches, without its words.
        let is_altered = |name: &&String| !lost.contains(name) && session.get(name).is_some_and(|it| holds_move(&it));
        let altered = Vec::from_iter(names.iter().filter(is_altered).cloned());
        lost.extend(altered);
        Ok(Some(Changes { names, script, lost, is_whole }))
    }

    pub fn restore(&self, session: &mut Session) -> Result<(), Error> {
        if self.is_whole {
            *session = Session::new();
        }
        // An older value must not pass for one that was lost.
        self.lost.iter().for_each(|name| pieces::unset(session, name));
        session.run_unsolved(&Source::typed(&self.script), &Budget::new(), &mut NoHost).map(drop)
    }
}

fn holds_move(value: &Value) -> bool {
    match value {
        Value::List(list) => cgt_core::recurse(|| list.iter().any(holds_move)),
        Value::Object(object) => object.type_name() == "move",
        _ => false,
    }
}
