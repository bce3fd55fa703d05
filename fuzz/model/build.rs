//! Copies the engine's table, with loom's primitives in the place of the real ones.

use std::path::Path;
use std::{env, fs};

const SOURCE: &str = "../../cgt-core/src/store/table.rs";
const CHANGES: [(&str, &str); 8] = [
    ("//!", "//"),
    ("std::cell::UnsafeCell", "crate::shims::UnsafeCell"),
    ("std::sync::atomic::{", "loom::sync::atomic::{"),
    ("std::thread::yield_now", "loom::thread::yield_now"),
    ("crossbeam_utils::sync::", "crate::shims::"),
    ("crossbeam_utils::", "crate::shims::"),
    (".key.get()).write(", ".key.get_mut()).write("),
    ("FIRST_CAPACITY: usize = 64", "FIRST_CAPACITY: usize = 4"),
];

fn main() {
    println!("cargo::rerun-if-changed={SOURCE}");
    let source = fs::read_to_string(SOURCE).unwrap();
    let mut table = source.split("#[cfg(test)]").next().unwrap().to_owned();
    for (old, new) in CHANGES {
        assert!(table.contains(old), "the table no longer has `{old}`");
        table = table.replace(old, new);
    }
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("table.rs"), table).unwrap();
}
