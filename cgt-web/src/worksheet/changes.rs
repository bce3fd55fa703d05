//! What one line did to the variables. The page keeps this, so that a new worker need not run the line again.

use cgt_core::Budget;
use cgt_eval::{Error, NoHost, Session, Source, pieces};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Changes {
    /// The variables that changed.
    names: Vec<String>,
    /// It sets them, with the values that have been solved.
    script: String,
    /// The variables that could not be written down.
    lost: Vec<String>,
    /// Whether the script stands for all earlier changes too.
    is_whole: bool,
}

impl Changes {
    pub fn of(session: &mut Session, names: Vec<String>) -> Result<Option<Changes>, Error> {
        if names.is_empty() {
            return Ok(None);
        }
        let pieces::Piece { script, lost, is_whole } = pieces::piece(session, &names)?;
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
