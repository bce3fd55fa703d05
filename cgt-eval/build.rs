//! Makes a row of the table of built-in functions from the opening comment of each file in `library/`.
//!
//! That comment has four paragraphs: the signature, the help, `Takes:` with the kind of each argument, and an example
//! with its output. A folder is named after the group that its functions stand in.

use std::path::{Path, PathBuf};
use std::{env, fs};

fn sorted_paths(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("the library can be read");
    let mut paths = Vec::from_iter(entries.map(|entry| entry.expect("the library can be read").path()));
    paths.sort();
    paths
}

fn stem(path: &Path) -> &str {
    path.file_stem().and_then(|stem| stem.to_str()).expect("a name in the library is ASCII")
}

/// The expressions for a file and for its row, if its comment is in order.
fn file_and_row(path: &Path, index: usize) -> Option<[String; 2]> {
    let text = fs::read_to_string(path).ok()?;
    let comment = Vec::from_iter(text.lines().map_while(|line| line.strip_prefix('#')).map(str::trim));
    let [[signature], help, [kinds], [input, output @ ..]] = Vec::from_iter(comment.split(|line| line.is_empty()))[..]
    else {
        return None;
    };
    let (name, kinds) = (stem(path), Vec::from_iter(kinds.strip_prefix("Takes: ")?.split(", ")));
    let (help, example) = (help.join(" "), (input.strip_prefix("> ")?, output.join("\n")));
    signature.strip_prefix(name)?.starts_with('(').then(|| {
        [
            format!("LibraryFile::new({name:?}, {text:?}, &{kinds:?}),\n"),
            format!("row({signature:?}, {help:?}, {example:?}, |args| FILES[{index}].call(args)),\n"),
        ]
    })
}

fn main() {
    println!("cargo::rerun-if-changed=library");
    let (mut files, mut folders) = (Vec::new(), String::new());
    for folder in sorted_paths(Path::new("library")).into_iter().filter(|path| path.is_dir()) {
        folders += &format!("({:?}, &[\n", stem(&folder).replace('_', " "));
        for path in sorted_paths(&folder).into_iter().filter(|path| path.extension().is_some_and(|it| it == "cgt")) {
            let [file, row] = file_and_row(&path, files.len())
                .unwrap_or_else(|| panic!("{} must open with its signature, help, kinds and example", path.display()));
            files.push(file);
            folders += &row;
        }
        folders += "]),\n";
    }
    let (count, files) = (files.len(), files.concat());
    let code = format!(
        "static FILES: [LibraryFile; {count}] = [\n{files}];\nstatic FOLDERS: &[(&str, &[Builtin])] = &[\n{folders}];\n"
    );
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo names a folder"));
    fs::write(out.join("library.rs"), code).expect("the table can be written");
}
