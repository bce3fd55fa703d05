//! The ways of writing a value.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// A way of writing values. Its name, as [`FromStr`] reads it and [`Display`](fmt::Display) writes it, is in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// ASCII. A number plus ups plus a nimber has a name, and all else is in braces: `1/2^*3`, `{2|{1|0}}`.
    #[default]
    Plain,
    /// As in the books, in ASCII: `{2||1|0}`, `+-(1*)`, `1Miny(2)`, `^<2>`.
    Compact,
    /// Compact, with the books' symbols: `{2‖1|0}`, `±(1∗)`, `1⧿2`, `↑²`.
    Unicode,
    /// Compact, for LaTeX's math mode. It needs no package.
    Latex,
    /// Plain, with a name for each repeated subgame: `_1 = {2|0}; {_1,{2|_1}|0}`.
    Shared,
}

impl Style {
    /// Every style.
    pub const ALL: &[Style] = &[Style::Plain, Style::Compact, Style::Unicode, Style::Latex, Style::Shared];

    /// Its name.
    pub const fn name(self) -> &'static str {
        match self {
            Style::Plain => "plain",
            Style::Compact => "compact",
            Style::Unicode => "unicode",
            Style::Latex => "latex",
            Style::Shared => "shared",
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Letter case is ignored.
impl FromStr for Style {
    type Err = Error;

    fn from_str(name: &str) -> Result<Style, Error> {
        Style::ALL.iter().copied().find(|style| style.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names: Vec<_> = Style::ALL.iter().map(|style| style.name()).collect();
            Error::Invalid(format!("there is no style {name:?}; the styles are {}", names.join(", ")))
        })
    }
}
