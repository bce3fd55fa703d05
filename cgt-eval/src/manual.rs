//! Tests of the manual: every example in it is run, and the reference page is the table of built-ins.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use cgt_core::Budget;

use crate::builtins::{GROUPS, library_source};
use crate::help::TOPICS;
use crate::{Host, Session, Source, builtins, is_incomplete};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the crate is in a workspace")
}

/// It keeps what is printed. The files that examples name are in `docs/examples`.
#[derive(Default)]
struct Reader(Vec<String>);

impl Host for Reader {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(root().join("docs/examples").join(path))
    }

    fn print(&mut self, text: &str) {
        self.0.push(text.into());
    }
}

/// What is wrong with an example, if anything. One that fails gives the first line of its error, or all of it.
fn fault(session: &mut Session, input: &str, expected: &str) -> Option<String> {
    let mut reader = Reader::default();
    match session.run(&Source::typed(input), &Budget::new(), &mut reader) {
        Ok(shown) => reader.0.extend(shown.map(|value| value.to_string())),
        Err(error) if expected.ends_with(error.message()) => reader.0.push(format!("error: {error}")),
        Err(error) => reader.0.push(error.render(false)),
    }
    let output = reader.0.join("\n");
    (output != expected).then(|| format!("> {input}\nexpected:\n{expected}\ngot:\n{output}\n"))
}

/// The inputs and outputs in the `cgt` blocks of a page. An input goes on while a bracket is open.
fn examples(page: &str) -> Vec<(String, String)> {
    let mut examples: Vec<(String, Vec<&str>)> = Vec::new();
    let mut lines = page.lines();
    while lines.any(|line| line.trim_end() == "```cgt") {
        let before = examples.len();
        for line in lines.by_ref().take_while(|line| line.trim_end() != "```") {
            match (examples[before..].last_mut(), line.strip_prefix("> ")) {
                (Some((input, output)), None) if output.is_empty() && is_incomplete(input) && line.starts_with(' ') => {
                    input.extend(["\n", line]);
                }
                (_, Some(input)) => examples.push((input.into(), Vec::new())),
                (Some((_, output)), None) => output.push(line),
                (None, None) => panic!("a `cgt` block starts with `> input`, not with `{line}`"),
            }
        }
    }
    examples.into_iter().map(|(input, output)| (input, output.join("\n").trim_end().into())).collect()
}

fn pages(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { pages(&path) } else { vec![path] });
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

#[test]
fn every_example_in_the_docs_gives_its_output() {
    let (mut faults, mut count) = (Vec::new(), 0);
    let readme = Some(root().join("README.md")).filter(|path| path.exists());
    // The examples of the reference page are those of the table, which the next test runs.
    for path in pages(&root().join("docs")).into_iter().chain(readme).filter(|path| !path.ends_with("functions.md")) {
        let mut session = Session::new();
        for (input, output) in examples(&fs::read_to_string(&path).unwrap()) {
            faults.extend(fault(&mut session, &input, &output).map(|fault| format!("{}\n{fault}", path.display())));
            count += 1;
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(count > 20, "only {count} examples were found");
}

#[test]
fn every_example_in_the_help_gives_its_output() {
    let examples = builtins().map(|builtin| builtin.example()).chain(TOPICS.iter().map(|topic| topic.example));
    let faults: Vec<_> = examples.filter_map(|(input, output)| fault(&mut Session::new(), input, output)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_row_has_a_usable_name_of_its_own_and_an_example_of_itself() {
    for builtin in builtins() {
        let name = builtin.name();
        assert!(cgt_parse::is_name(name), "`{name}` cannot be typed as a name");
        assert_eq!(builtins().filter(|other| other.name() == name).count(), 1, "`{name}` is in the table twice");
        assert!(builtin.example().0.contains(name), "the example of `{name}` does not use it");
    }
}

fn reference_page() -> String {
    let mut page = String::from(
        "# Functions\n\n\
         Every built-in function, as `help NAME` shows it. In a signature, `x?` may be left out and `xs...` is any \
         number of\narguments. [The language](language.md) has the rest of what can be typed. The files that examples \
         read are in\n[examples](examples).\n\n\
         <!-- Made from the table in cgt-eval/src/builtins by `UPDATE_DOCS=1 cargo test -p cgt-eval`. -->\n\n\
         | Group | Functions |\n|---|---|\n",
    );
    for group in GROUPS {
        let names: Vec<_> = group.functions().map(|row| format!("`{}`", row.name())).collect();
        let anchor = group.name.to_lowercase().replace(' ', "-").replace(',', "");
        page += &format!("| [{}](#{anchor}) | {} |\n", group.name, names.join(" "));
    }
    for group in GROUPS {
        page += &format!("\n## {}\n", group.name);
        if !group.about.is_empty() {
            page += &format!("\n{}\n", group.about);
        }
        for row in group.functions() {
            let (input, output) = row.example();
            let (signature, mut help) = (row.signature(), row.help().to_owned());
            if library_source(row.name()).is_some() {
                let folder = group.name.to_lowercase().replace(' ', "_");
                help += &format!(" [Source](../cgt-eval/library/{folder}/{}.cgt).", row.name());
            }
            page += &format!("\n### `{signature}`\n\n{help}\n\n```cgt\n> {input}\n{output}\n```\n");
        }
    }
    page
}

#[test]
fn the_reference_page_is_the_table() {
    let path = root().join("docs/functions.md");
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, reference_page()).unwrap();
    }
    let is_fresh = fs::read_to_string(path).unwrap().lines().eq(reference_page().lines());
    assert!(is_fresh, "docs/functions.md is out of date: run `UPDATE_DOCS=1 cargo test -p cgt-eval`");
}
