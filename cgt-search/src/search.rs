//! What to search, and which share of it.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::str::FromStr;
use std::sync::Arc;

use cgt_core::Form;
use cgt_eval::Error;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};
use twox_hash::XxHash64;

use crate::Result;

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
    /// Given positions, as the lines of a file. Blank ones are skipped.
    Listed {
        /// The text of each.
        positions: Vec<String>,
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
    #[serde(skip)]
    pub(crate) reader: Option<Reader>,
}

type Read = dyn Fn(&str) -> std::result::Result<Form, cgt_core::Error> + Send + Sync;

/// A function from a position's text to its game. It equals only its own clones.
#[derive(Clone)]
pub(crate) struct Reader(pub Arc<AssertUnwindSafe<Box<Read>>>);

impl PartialEq for Reader {
    fn eq(&self, other: &Reader) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Reader {}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Reader")
    }
}

impl Search {
    /// `ruleset` is the name of a built-in function, or an expression that makes a game of the position `p`.
    /// `condition` is an expression in the value `g` that is true or false.
    pub fn new(ruleset: &str, family: Family, condition: &str) -> Search {
        Search { ruleset: ruleset.trim().into(), family, condition: condition.trim().into(), reader: None }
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
    pub fn with_reader(
        self,
        read: impl Fn(&str) -> std::result::Result<Form, cgt_core::Error> + Send + Sync + 'static,
    ) -> Search {
        Search { reader: Some(Reader(Arc::new(AssertUnwindSafe(Box::new(read))))), ..self }
    }

    /// What tells this search from every other. A list is known by its length and its hash.
    pub(crate) fn identity(&self) -> Map<String, Json> {
        let family = match &self.family {
            Family::Listed { positions } => {
                let hash = positions.iter().fold(0, |hash, position| XxHash64::oneshot(hash, position.as_bytes()));
                serde_json::json!({"family": "listed", "positions": format!("{} lines, {hash:016x}", positions.len())})
            }
            family => serde_json::json!(family),
        };
        let mut fields = Map::from_iter([("ruleset".to_owned(), self.ruleset.trim().into())]);
        fields.extend(family.as_object().cloned().unwrap_or_default());
        fields.insert("where".into(), self.condition.trim().into());
        fields.extend(self.reader.as_ref().map(|_| ("reader".to_owned(), true.into())));
        fields
    }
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
    pub fn new(index: u32, count: u32) -> Result<Shard> {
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

    fn from_str(text: &str) -> Result<Shard> {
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
