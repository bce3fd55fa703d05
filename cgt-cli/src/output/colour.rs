//! Colour, which is used only on a terminal, and not if NO_COLOR is set.

use std::io::IsTerminal;
use std::sync::LazyLock;

#[derive(Clone, Copy)]
pub struct Colour(bool);

/// Whether a stream is a terminal that understands escape sequences.
pub fn takes_escapes(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

impl Colour {
    pub fn of(stream: &impl IsTerminal) -> Colour {
        Colour(takes_escapes(stream) && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()))
    }

    pub fn of_stderr() -> Colour {
        static COLOUR: LazyLock<Colour> = LazyLock::new(|| Colour::of(&std::io::stderr()));
        *COLOUR
    }

    pub fn is_on(self) -> bool {
        self.0
    }

    pub fn quiet(self, text: &str) -> String {
        self.paint("2", text)
    }

    pub fn accent(self, text: &str) -> String {
        self.paint("1;36", text)
    }

    pub fn alarm(self, text: &str) -> String {
        self.paint("1;31", text)
    }

    fn paint(self, code: &str, text: &str) -> String {
        if self.0 { format!("\x1b[{code}m{text}\x1b[0m") } else { text.to_owned() }
    }
}
