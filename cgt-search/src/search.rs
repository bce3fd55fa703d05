//! What to search, and which share of it.

use std::fmt;
use std::ops::Deref;
use std::panic::AssertUnwindSafe;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use cgt_core::Form;
use cgt_eval::Error;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};
use twox_hash::XxHash64;

use crate::{Climb, Script};

/// The positions that a search goes through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "family", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Family {
    /// Every connected region of Domineering or Cram, once up to rotation and reflection.
    Regions {
        /// The most cells.
        cells: u32,
    },
    /// Every way to fill a board with letters.
    Board {
        /// Its height.
        rows: u32,
        /// Its width.
        columns: u32,
        /// What a square may hold, unless it is the ruleset's usual letters.
        alphabet: Option<String>,
    },
    /// Every row of letters.
    Rows {
        /// The most letters.
        length: u32,
        /// What a place may hold, unless it is the ruleset's usual letters.
        alphabet: Option<String>,
    },
    /// Every list of heaps that are not empty, or else every single heap from 0 up.
    Heaps {
        /// The largest heap.
        heap: u32,
        /// The most heaps in a list.
        length: Option<u32>,
    },
    /// Given positions, as the lines of a file. Blank ones and comments are skipped.
    Listed {
        /// The text of each.
        positions: Vec<String>,
    },
    /// Connected graphs. They are only for a [`Climb`].
    Graphs {
        /// The most vertices.
        vertices: u32,
    },
}

/// A question about every position of a family.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Search {
    pub(crate) ruleset: String,
    #[serde(flatten)]
    pub(crate) family: Family,
    #[serde(rename = "where")]
    pub(crate) condition: String,
    #[serde(default)]
    pub(crate) script: Option<Script>,
    #[serde(default)]
    pub(crate) climb: Option<Climb>,
    /// The directories of earlier searches, whose values are used again.
    #[serde(default)]
    pub(crate) reuse: Vec<PathBuf>,
    #[serde(skip)]
    pub(crate) reader: Option<Hook<Read>>,
    #[serde(skip)]
    pub(crate) listener: Option<Hook<Listen>>,
    /// Whether the listed positions are known to have no comments.
    #[serde(skip)]
    pub(crate) is_bare: bool,
}

type Read = dyn Fn(&str) -> Result<Form, cgt_core::Error> + Send + Sync;
type Listen = dyn Fn(&str) + Send + Sync;

/// A function of the caller's. It equals only its own clones.
pub(crate) struct Hook<F: ?Sized>(AssertUnwindSafe<Arc<F>>);

impl<F: ?Sized> Deref for Hook<F> {
    type Target = F;

    fn deref(&self) -> &F {
        &self.0
    }
}

impl<F: ?Sized> Clone for Hook<F> {
    fn clone(&self) -> Self {
        Hook(AssertUnwindSafe(Arc::clone(&self.0)))
    }
}

impl<F: ?Sized> PartialEq for Hook<F> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<F: ?Sized> Eq for Hook<F> {}

impl<F: ?Sized> fmt::Debug for Hook<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Hook")
    }
}

impl Search {
    /// `ruleset` is the name of a function, or an expression that makes a game of the position `p`. `condition` is an
    /// expression in that game `g`, and in `p`, that is true or false.
    pub fn new(ruleset: &str, family: Family, condition: &str) -> Search {
        Search {
            ruleset: ruleset.trim().into(),
            family,
            condition: condition.trim().into(),
            script: None,
            climb: None,
            reuse: Vec::new(),
            reader: None,
            listener: None,
            is_bare: false,
        }
    }

    /// The same search, whose expressions may use what a script defines. Its directory records the script.
    #[must_use]
    pub fn with_script(self, script: Script) -> Search {
        Search { script: Some(script), ..self }
    }

    /// A climb within the family, in the place of a sweep through it. The positions of a [`Family::Listed`] are its
    /// starts, and it then keeps to their sizes. Only positions that meet the condition are scored.
    #[must_use]
    pub fn with_climb(self, climb: Climb) -> Search {
        Search { climb: Some(climb), ..self }
    }

    /// The same search, which does not solve again what the search in `directory` has solved. That must have the same
    /// ruleset and script, but may have any family, condition and split, and need not be finished.
    #[must_use]
    pub fn reusing(mut self, directory: impl Into<PathBuf>) -> Search {
        self.reuse.push(directory.into());
        self
    }

    /// The same search, which tells `listen` of each guess that it makes, such as that a line is a comment.
    #[must_use]
    pub fn with_notes(self, listen: impl Fn(&str) + Send + Sync + 'static) -> Search {
        Search { listener: Some(Hook(AssertUnwindSafe(Arc::new(listen) as Arc<Listen>))), ..self }
    }

    /// The same search in a ruleset that the language does not know: `read` makes a game of each position's text.
    ///
    /// The name given to [`Search::new`] then only tells this search from others, so change it when the rules change.
    /// A board's text is its rows joined by `|`, a heap's is `7`, and that of a list of heaps is `[3, 5]`.
    ///
    /// ```
    /// use cgt_core::{Budget, Game};
    /// use cgt_search::{Family, Results, Search, Shard};
    ///
    /// // Each `L` is a free move for Left, and each `R` is one for Right.
    /// let read = |row: &str| Ok(Game::from(2 * row.matches('L').count() as i64 - row.len() as i64).into());
    /// let rows = Family::Rows { length: 2, alphabet: Some("LR".into()) };
    /// let directory = tempfile::tempdir()?;
    /// let search = Search::new("free moves", rows, "g == 2").with_reader(read);
    /// search.run(Shard::WHOLE, directory.path(), &Budget::new(), &mut |_| ())?;
    /// assert_eq!(Results::merge(&[directory.path()])?.matches()[0].position, "LL");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_reader(self, read: impl Fn(&str) -> Result<Form, cgt_core::Error> + Send + Sync + 'static) -> Search {
        Search { reader: Some(Hook(AssertUnwindSafe(Arc::new(read) as Arc<Read>))), ..self }
    }

    /// What tells this search from every other. A list is known by its length and its hash.
    pub(crate) fn identity(&self) -> Map<String, Json> {
        let family = match &self.family {
            Family::Listed { positions } => serde_json::json!({"family": "listed", "positions": summary(positions)}),
            family => serde_json::json!(family),
        };
        let mut fields = Map::from_iter([("ruleset".to_owned(), self.ruleset.trim().into())]);
        fields.extend(family.as_object().cloned().unwrap_or_default());
        fields.insert("where".into(), self.condition.trim().into());
        fields.extend(self.reader.as_ref().map(|_| ("reader".to_owned(), true.into())));
        fields.extend(self.script.as_ref().map(|script| ("script".to_owned(), script.hash().into())));
        fields.extend(self.climb.iter().flat_map(Climb::identity));
        fields
    }
}

/// The length and the hash of a list.
pub(crate) fn summary(lines: &[String]) -> String {
    let hash = lines.iter().fold(0, |hash, line| XxHash64::oneshot(hash, line.as_bytes()));
    format!("{} lines, {hash:016x}", lines.len())
}

/// A fixed share of a search. It is written `I/N`, where `I` counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    pub(crate) index: u32,
    pub(crate) count: u32,
}

impl Shard {
    /// All of the work.
    pub const WHOLE: Shard = Shard { index: 0, count: 1 };

    /// Share number `index` of `count`.
    ///
    /// # Errors
    ///
    /// Unless `index` is less than `count`.
    pub fn new(index: u32, count: u32) -> Result<Shard, Error> {
        if index < count {
            return Ok(Shard { index, count });
        }
        Err(Error::input(format!("there is no shard {index}/{count}: in I/N, I goes from 0 to N - 1")))
    }

    /// The numbers of its parts, in a search that has `total`.
    pub(crate) fn parts(self, total: u32) -> impl ExactSizeIterator<Item = u32> {
        (self.index..total).step_by(self.count as usize)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Shard, Error> {
        match text.split_once('/').map(|(index, count)| (index.trim().parse(), count.trim().parse())) {
            Some((Ok(index), Ok(count))) => Shard::new(index, count),
            _ => Err(Error::input("expected I/N, such as 0/4 for the first of four shards")),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}
