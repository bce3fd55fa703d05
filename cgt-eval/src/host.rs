//! The host: all that the language knows of the world outside.

use std::io;
use std::path::Path;

use cgt_core::internal::as_lender;

use crate::{Diagnostic, Error, Result, decode};

/// Files and printing, supplied by the program around a [`Session`](crate::Session).
pub trait Host {
    /// The bytes of a file, for `load` and `read`. By default there are no files.
    fn read(&mut self, _path: &Path) -> io::Result<Vec<u8>> {
        Err(io::Error::new(io::ErrorKind::Unsupported, "there are no files here"))
    }

    /// Shows the text of one `print`, which lacks its final line break. By default it is dropped.
    fn print(&mut self, _text: &str) {}

    /// Shows a remark that is not a result, such as how `3*5` was read. By default it is dropped.
    fn note(&mut self, _note: &Diagnostic) {}
}

/// A host with no files and nowhere to print.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoHost;

impl Host for NoHost {}

/// A host as a running statement calls it: the forms that it makes are its own, and not the session's to free.
pub(crate) struct Lender<'a>(pub &'a mut dyn Host);

impl Host for Lender<'_> {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        as_lender(|| self.0.read(path))
    }

    fn print(&mut self, text: &str) {
        as_lender(|| self.0.print(text));
    }

    fn note(&mut self, note: &Diagnostic) {
        as_lender(|| self.0.note(note));
    }
}

/// The text of a file, however it was saved.
pub(crate) fn read_text(host: &mut dyn Host, path: &Path) -> Result<String> {
    let prefix = format!("cannot read {}: ", path.display());
    let bytes = host.read(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Error::input(format!("{prefix}there is no such file")),
        io::ErrorKind::FileTooLarge => Error::limit(format!("{prefix}{error}")),
        _ => Error::input(format!("{prefix}{error}")),
    })?;
    decode(&bytes).map_err(|error| error.prefixed(&prefix))
}
