//! The host: all that the language knows of the world outside.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use cgt_core::internal::as_lender;

use crate::{Diagnostic, Error, Result, decode};

/// Files and printing, supplied by the program around a [`Session`](crate::Session).
pub trait Host {
    /// The bytes of a file, for `load` and `read`. By default there are no files.
    fn read(&mut self, _path: &Path) -> io::Result<Vec<u8>> {
        Err(io::Error::new(io::ErrorKind::Unsupported, "there are no files here"))
    }

    /// Makes `text` the whole of a file, for `save`. By default there are no files.
    fn write(&mut self, _path: &Path, _text: &str) -> io::Result<()> {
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

    fn write(&mut self, path: &Path, text: &str) -> io::Result<()> {
        as_lender(|| self.0.write(path, text))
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

/// Writes a file beside `path` and renames it, so that `path` holds its old text or its new, whatever happens.
///
/// # Errors
///
/// If it cannot be written, or is something other than a plain file or a link to one.
pub fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    static WRITTEN: AtomicUsize = AtomicUsize::new(0);
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) || path.file_name().is_none() {
        return Err(io::Error::other("it is not a plain file"));
    } else if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let draft =
        path.with_file_name(format!(".cgt-{}-{}.tmp", std::process::id(), WRITTEN.fetch_add(1, Ordering::Relaxed)));
    let mut file = File::create_new(&draft)?;
    let mut write = || {
        old.iter().try_for_each(|old| file.set_permissions(old.permissions()))?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(&draft, &path)
    };
    write().inspect_err(|_| drop(fs::remove_file(&draft)))
}
