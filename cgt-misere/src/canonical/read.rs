//! Reading Conway's notation.

use std::iter::Peekable;
use std::str::Chars;

use cgt_core::{Error, Table, recurse};

use super::store::{Id, LARGEST_HEAP, Work};

/// Other spellings of the marks, in LaTeX and in the books.
const SPELLINGS: [(&str, &str); 9] = [
    ("\\ast", "*"),
    ("∗", "*"),
    ("\\#", "#"),
    ("+", "#"),
    ("−", "-"),
    ("\\langle", "<"),
    ("\\rangle", ">"),
    ("_{", "["),
    ("}", "]"),
];
/// More digits side by side than this are not quoted in an error.
const LONGEST_RUN: usize = 20;

struct Reader<'a, 'b> {
    work: &'a mut Work<'b>,
    rest: Peekable<Chars<'a>>,
    names: Table<usize, Id>,
    /// Whether options are parted by commas, so that digits with none between them look like one number.
    has_commas: bool,
}

fn invalid(fault: impl Into<String>) -> Error {
    Error::Invalid(fault.into())
}

/// The error for digits that might be one number, or several `things`.
fn doubtful(run: &str, things: &str) -> Error {
    let apart = Vec::from_iter(run.chars().map(String::from)).join(",");
    invalid(format!("write <{run}> for a heap of {run}, or {apart} for those {things}"))
}

impl Work<'_> {
    pub(super) fn read(&mut self, text: &str) -> Result<Id, Error> {
        let text = SPELLINGS.iter().fold(text.to_string(), |text, (other, own)| text.replace(other, own));
        let inside = text.trim().strip_prefix('*').and_then(|text| text.trim().strip_prefix('[')?.strip_suffix(']'));
        let inside = inside.ok_or_else(|| invalid("a misère value is written like *[2#] or *[2[2]321]"))?.trim();
        let has_commas = inside.contains(',');
        Reader { work: self, rest: inside.chars().peekable(), names: Table::new(), has_commas }.whole()
    }
}

impl Reader<'_, '_> {
    fn peek(&mut self) -> Option<char> {
        while self.rest.next_if(|&mark| mark.is_whitespace() || mark == ',').is_some() {}
        self.rest.peek().copied()
    }

    /// The digits that come next, if two or more touch.
    fn run(&mut self) -> Option<String> {
        self.peek();
        let run: String = self.rest.clone().take_while(char::is_ascii_digit).take(LONGEST_RUN).collect();
        (run.len() > 1).then_some(run)
    }

    fn eat(&mut self, mark: char) -> bool {
        self.peek() == Some(mark) && self.rest.next().is_some()
    }

    fn unexpected(&mut self, wanted: &str) -> Error {
        let found = self.peek().map_or("ends".into(), |mark| format!("has `{mark}`"));
        invalid(format!("this misère value {found} where {wanted} should be"))
    }

    fn expect(&mut self, mark: char) -> Result<(), Error> {
        if self.eat(mark) { Ok(()) } else { Err(self.unexpected(&format!("`{mark}`"))) }
    }

    /// Any definitions of names, and then the game.
    fn whole(&mut self) -> Result<Id, Error> {
        loop {
            let start = self.rest.clone();
            let name = if self.eat('g') { Some(self.digits()?).filter(|_| self.eat('=')) } else { None };
            if name.is_none() {
                self.rest = start;
            }
            let (game, _) = self.side_by_side()?;
            match name {
                Some(name) => self.expect(';').map(|()| _ = self.names.insert(name, game))?,
                None if self.peek().is_none() => return Ok(game),
                None => return Err(self.unexpected("an option")),
            }
        }
    }

    /// One game, or the game whose options stand side by side; and how many stand there.
    ///
    /// Options are written latest first, and never where they make a heap. Other digits that touch may be one number.
    fn side_by_side(&mut self) -> Result<(Id, usize), Error> {
        let (mut games, mut first_run) = (Vec::new(), None);
        while games.is_empty() || !matches!(self.peek(), None | Some(')' | ';')) {
            if let Some(run) = self.run() {
                if self.has_commas || !run.bytes().is_sorted_by(|a, b| a > b) {
                    return Err(doubtful(&run, "options"));
                }
                first_run.get_or_insert(run);
            }
            games.push(self.game()?);
        }
        let count = games.len();
        let game = if let [only] = games[..] { only } else { self.work.store.make(&mut games) };
        match first_run.filter(|_| self.work.store.as_heap(game).is_some()) {
            Some(run) => Err(doubtful(&run, "options")),
            None => Ok((game, count)),
        }
    }

    fn game(&mut self) -> Result<Id, Error> {
        let mut game = if self.eat('(') {
            let (game, count) = recurse(|| self.side_by_side())?;
            self.expect(')')?;
            if count == 1 {
                return Err(invalid("round brackets hold two or more options; the game with only the option 2 is 2#"));
            }
            game
        } else if self.eat('g') {
            let name = self.digits()?;
            *self.names.get(&name).ok_or_else(|| invalid(format!("g{name} is not defined in this misère value")))?
        } else {
            self.heap("an option")?
        };
        loop {
            if self.eat('#') {
                game = self.work.store.make(&mut vec![game]);
            } else if self.eat('[') {
                game = self.subscript(game)?;
                while !self.eat(']') {
                    game = self.subscript(game)?;
                }
            } else if self.eat('_') {
                if let Some(run) = self.run() {
                    return Err(invalid(format!(
                        "put the subscripts in brackets, since `_{run}` does not say where they end"
                    )));
                }
                game = self.subscript(game)?;
            } else {
                return Ok(game);
            }
        }
    }

    fn subscript(&mut self, game: Id) -> Result<Id, Error> {
        if self.eat('#') {
            return Ok(self.work.store.make(&mut vec![game]));
        }
        let is_taken_away = self.eat('-');
        // No subscript is written 0, and none follows a 1 but `#`.
        if let Some(run) = self.run().filter(|run| run.starts_with('1') || run.contains('0')) {
            return Err(doubtful(&run, "subscripts"));
        }
        let heap = self.heap("a subscript")?;
        if !is_taken_away {
            return Ok(self.work.sum(&[game, heap]));
        }
        let size = self.work.store.facts(heap).nim_value;
        let fault = || Error::Undefined(format!("the subscript -{size} is on a game of which *{size} is not a part"));
        self.work.minus(game, heap).ok_or_else(fault)
    }

    /// One digit, or a number in angle brackets.
    fn heap(&mut self, wanted: &str) -> Result<Id, Error> {
        let size = match self.peek() {
            Some('<') => {
                self.rest.next();
                let size = self.digits()?;
                self.expect('>')?;
                size.min(LARGEST_HEAP + 1)
            }
            Some(digit @ '0'..='9') => {
                self.rest.next();
                digit as usize - '0' as usize
            }
            _ => return Err(self.unexpected(wanted)),
        };
        self.work.store.heap(size)
    }

    fn digits(&mut self) -> Result<usize, Error> {
        self.peek();
        let digits: String = std::iter::from_fn(|| self.rest.next_if(char::is_ascii_digit)).collect();
        if digits.is_empty() {
            return Err(self.unexpected("a number"));
        }
        digits.parse().map_err(|_| invalid("a number in this misère value is too large"))
    }
}
