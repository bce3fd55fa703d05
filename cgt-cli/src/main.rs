//! The `cgt` command.

fn main() {
    let words = Vec::from_iter(std::env::args_os().skip(1));
    // SAFETY: this program has no threads but those that the command starts.
    unsafe { cgt_cli::main_alone(&words) }
}
