//! Turning codes: which sets of coins in a row may be turned.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use cgt_core::Error;

use super::CoinGame;
use super::position::{Coins, Layout};
use crate::Position;
use crate::equipment::listing::{check_commas, count_range, joined};
use crate::equipment::taking::listed;

/// The games that have a name, after those that are a [`CoinGame`].
const NAMED_CODES: [(&str, &str); 9] = [
    ("moebius", "1-5"),
    ("mogul", "1-7"),
    ("moidores", "1-9"),
    ("motley", "1+"),
    ("triplets", "3"),
    ("turnips", "3E"),
    ("grunt", "4FS"),
    ("sym", "1+S"),
    ("sympler", "1+FS"),
];

/// The most coins on the grid of [`CoinCode::acrostic_head`].
const MOST_COINS: usize = 1 << 16;

/// Any coin-turning game, read from its code or its name.
///
/// A code is a list, joined by commas, of a count of coins (`3`, `1-5`, `1+`) with any of these conditions: `C` they
/// are adjacent, `E` equally spaced, `S` symmetric, `F` they include the first coin, `C(n)` they lie within a span of `n`.
///
/// ```
/// use cgt_games::CoinCode;
///
/// let moebius: CoinCode = "1-5".parse()?;
/// assert_eq!(moebius.position("TTTTTH")?.value()?.to_string(), "*31");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CoinCode(pub(super) Turns);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Turns {
    Named(CoinGame),
    Coded(Arc<[Clause]>),
}

/// One item of a code.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Clause {
    pub(super) counts: RangeInclusive<usize>,
    pub(super) is_adjacent: bool,
    pub(super) is_equally_spaced: bool,
    pub(super) has_first: bool,
    pub(super) is_symmetric: bool,
    /// The most places from its first coin to its last, with both.
    pub(super) span: Option<usize>,
}

fn invalid(fault: &str) -> Error {
    Error::Invalid(format!("{fault}; a turning code is written like \"3\", \"1-5\", \"1+S\" or \"2,3C(4)\""))
}

impl Clause {
    /// Reads one that is in capitals and has no spaces.
    fn read(text: &str) -> Result<Clause, Error> {
        let (count, mut rest) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let counts =
            count_range(count).ok_or_else(|| invalid(&format!("\"{text:.40}\" does not start with a count")))?;
        if counts.contains(&0) {
            return Err(invalid("a move turns at least one coin"));
        }
        let mut clause = Clause {
            counts,
            is_adjacent: false,
            is_equally_spaced: false,
            has_first: false,
            is_symmetric: false,
            span: None,
        };
        while let Some(letter) = rest.chars().next() {
            rest = &rest[letter.len_utf8()..];
            match letter {
                'C' if rest.starts_with('(') => {
                    let (digits, after) = rest[1..].split_once(')').ok_or_else(|| invalid("a `(` is not closed"))?;
                    let span = digits.parse().ok().filter(|&span: &usize| span > 0);
                    let span = span.ok_or_else(|| invalid(&format!("{digits:?} is not a span of 1 or more")))?;
                    (clause.span, rest) = (Some(clause.span.unwrap_or(span).min(span)), after);
                }
                'C' => clause.is_adjacent = true,
                'E' => clause.is_equally_spaced = true,
                'F' => clause.has_first = true,
                'S' => clause.is_symmetric = true,
                _ => return Err(invalid(&format!("{letter:?} is not one of the conditions C, E, F and S"))),
            }
        }
        Ok(clause)
    }

    /// Whether these places, in ascending order, are a permitted set.
    pub(super) fn permits(&self, places: &[usize]) -> bool {
        let (Some(&first), Some(&last)) = (places.first(), places.last()) else { return false };
        let gaps = || places.windows(2).map(|pair| pair[1] - pair[0]);
        self.counts.contains(&places.len())
            && (!self.is_adjacent || gaps().all(|gap| gap == 1))
            && (!self.is_equally_spaced || gaps().all(|gap| gap == places[1] - first))
            && (!self.has_first || first == 0)
            && (!self.is_symmetric || gaps().eq(gaps().rev()))
            && self.span.is_none_or(|span| last - first < span)
    }

    pub(super) fn choice_of(&self, things: &str) -> String {
        let count = match (*self.counts.start(), *self.counts.end()) {
            (least, usize::MAX) => format!("{least} or more"),
            (least, most) if least == most => least.to_string(),
            (least, most) => format!("{least} to {most}"),
        };
        let within = self.span.map(|span| format!("lie within a span of {span}"));
        let conditions = [
            self.is_adjacent.then_some("are adjacent"),
            self.is_equally_spaced.then_some("are equally spaced"),
            self.has_first.then_some("include the first"),
            self.is_symmetric.then_some("lie symmetrically"),
            within.as_deref(),
        ];
        match listed(conditions.into_iter().flatten(), "and") {
            none if none.is_empty() => format!("{count} of the {things}"),
            conditions => format!("{count} of the {things} that {conditions}"),
        }
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (*self.counts.start(), *self.counts.end()) {
            (least, usize::MAX) => write!(f, "{least}+"),
            (least, most) if least == most => write!(f, "{least}"),
            (least, most) => write!(f, "{least}-{most}"),
        }?;
        let flags = [self.is_adjacent, self.is_equally_spaced, self.has_first, self.is_symmetric];
        "CEFS".chars().zip(flags).filter(|&(_, is_set)| is_set).try_for_each(|(letter, _)| write!(f, "{letter}"))?;
        self.span.map_or(Ok(()), |span| write!(f, "C({span})"))
    }
}

impl FromStr for CoinCode {
    type Err = Error;

    /// Reads a code, the name of a [`CoinGame`], or one of the names `moebius`, `mogul`, `moidores`, `motley`,
    /// `triplets`, `turnips`, `grunt`, `sym` and `sympler`.
    fn from_str(text: &str) -> Result<CoinCode, Error> {
        let code = text.split_whitespace().collect::<String>().to_uppercase();
        if let Ok(game) = CoinGame::named(text) {
            Ok(game.into())
        } else if let Some((_, code)) = NAMED_CODES.iter().find(|(name, _)| name.eq_ignore_ascii_case(&code)) {
            code.parse()
        } else if code.starts_with(char::is_alphabetic) {
            let names = CoinGame::ALL.map(CoinGame::name).into_iter().chain(NAMED_CODES.map(|(name, _)| name));
            Err(invalid(&format!("the coin games with names are {}", listed(names, "and"))))
        } else {
            check_commas(text)?;
            Ok(CoinCode(Turns::Coded(code.split(',').map(Clause::read).collect::<Result<_, _>>()?)))
        }
    }
}

impl From<CoinGame> for CoinCode {
    fn from(game: CoinGame) -> CoinCode {
        CoinCode(Turns::Named(game))
    }
}

impl fmt::Display for CoinCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Turns::Named(game) => f.write_str(game.name()),
            Turns::Coded(clauses) => f.write_str(&joined(clauses.iter(), ",")),
        }
    }
}

impl CoinCode {
    /// A row of coins, as for [`CoinGame::position`].
    pub fn position(&self, coins: &str) -> Result<Position, Error> {
        Coins::read(Layout::Row, CoinGame::Ruler.into(), self.clone(), coins).map(Position::new)
    }

    /// The tartan product, as for [`CoinGame::tartan`].
    pub fn tartan(&self, columns: &CoinCode, coins: &str) -> Result<Position, Error> {
        Coins::read(Layout::Tartan, self.clone(), columns.clone(), coins).map(Position::new)
    }

    /// The acrostic product, on a grid. A move is one of this game within a column, or one of the other within a row.
    pub fn acrostic(&self, across: &CoinCode, coins: &str) -> Result<Position, Error> {
        Coins::read(Layout::Acrostic, self.clone(), across.clone(), coins).map(Position::new)
    }

    /// The acrostic product with one head, in the last of so many rows and columns.
    #[doc(hidden)]
    pub fn acrostic_head(&self, across: &CoinCode, rows: usize, columns: usize) -> Result<Position, Error> {
        if rows == 0 || columns == 0 {
            return Err(Error::Invalid("rows and columns are numbered from 1".into()));
        } else if rows.saturating_mul(columns) > MOST_COINS {
            return Err(Error::Limit(format!("this grid would pass the limit of {MOST_COINS} coins")));
        }
        let mut coins = vec!["T".repeat(columns); rows].join("|");
        coins.pop();
        self.acrostic(across, &(coins + "H"))
    }

    pub(super) fn clauses(&self) -> Arc<[Clause]> {
        match &self.0 {
            Turns::Named(game) => Arc::new([Clause::read(game.code()).expect("it is a code")]),
            Turns::Coded(clauses) => clauses.clone(),
        }
    }

    pub(super) fn permits(&self, places: &[usize]) -> bool {
        self.clauses().iter().any(|clause| clause.permits(places))
    }

    /// How many of the `things` a move turns.
    pub(super) fn choice_of(&self, things: &str) -> String {
        match &self.0 {
            Turns::Named(game) => game.choice_of(things),
            Turns::Coded(clauses) => joined(clauses.iter().map(|clause| clause.choice_of(things)), ", or "),
        }
    }
}
