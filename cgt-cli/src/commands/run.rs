//! `cgt run FILE|DIR ...` runs scripts. A script stops at its first error, and the next one still runs.

use std::io::{self, ErrorKind};
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use cgt_eval::{Session, Source};

use crate::context::{Context, Origin};
use crate::failure::{Failure, Status};
use crate::limits::interrupt;
use crate::output::{self, Colour, counted};
use crate::statements::read_file;

#[derive(clap::Args)]
pub struct Arguments {
    /// A script, or a directory whose .cgt files are run in sorted order
    #[arg(required = true, value_name = "FILE|DIR")]
    paths: Vec<PathBuf>,
}

pub fn run(arguments: Arguments, context: &Context) -> Result<(), Failure> {
    let mut scripts = Vec::new();
    for path in &arguments.paths {
        scripts.extend(scripts_at(path)?);
    }
    let (mut passed, mut failed, mut asserts) = (0, Vec::new(), 0);
    for (index, script) in scripts.iter().enumerate() {
        if scripts.len() > 1 && context.screen.is_some() {
            output::note(&Colour::of_stderr().quiet(&script.display().to_string()));
        }
        let mut session = context.session();
        let result = run_script(script, &mut session, context);
        asserts += session.asserts_passed();
        match result {
            Ok(()) => passed += 1,
            Err(Status::Interrupted) => break,
            Err(_) => failed.push(script),
        }
        if index + 1 < scripts.len() {
            drop(ManuallyDrop::into_inner(session));
        }
    }

    for script in &failed {
        output::note(&format!("{} {}", Colour::of_stderr().alarm("failed:"), script.display()));
    }
    let unfinished = match scripts.len() - passed - failed.len() {
        0 => String::new(),
        count => format!(", {count} not finished"),
    };
    let (passed, asserts) = (counted(passed as u64, "script"), counted(asserts, "assert"));
    output::note(&format!("{passed} passed, {} failed{unfinished}; {asserts} held", failed.len()));
    Ok(())
}

/// Reports the failure, if there is one.
fn run_script(path: &Path, session: &mut Session, context: &Context) -> Result<(), Status> {
    let origin = Origin { file: Some(path), ..Origin::typed("") };
    let report = |failure: Failure, origin: &Origin| {
        context.report(&failure, origin);
        failure.status()
    };
    for line in read_script(path).map_err(|failure| report(failure, &origin))?.lines() {
        let origin = Origin { input: line.text(), ..origin };
        let result = interrupt::check().and_then(|()| context.run_line(session, &line, &origin));
        result.map_err(|failure| report(failure, &origin))?;
    }
    Ok(())
}

fn read_script(path: &Path) -> Result<Source, Failure> {
    let bytes = read_file(path).map_err(|error| unreadable(path, &error))?;
    let text = cgt_eval::decode(&bytes).map_err(|error| Failure::new(format!("{}: {error}", path.display())))?;
    Ok(Source::file(path, text))
}

fn scripts_at(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries = path.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut scripts: Vec<PathBuf> = entries.map_err(|error| unreadable(path, &error))?;
    scripts.retain(|script| {
        // Editors and archives leave hidden files such as `._a.cgt` beside scripts.
        let hidden = script.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        !hidden && script.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("cgt")) && !script.is_dir()
    });
    scripts.sort();
    if scripts.is_empty() { Err(Failure::new(format!("{} holds no .cgt files", path.display()))) } else { Ok(scripts) }
}

fn unreadable(path: &Path, error: &io::Error) -> Failure {
    let message = format!("cannot read {}: {error}", path.display());
    if error.kind() == ErrorKind::FileTooLarge { cgt_core::Error::Limit(message).into() } else { Failure::new(message) }
}
