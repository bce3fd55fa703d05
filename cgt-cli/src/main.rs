//! The `cgt` command.

fn main() {
    cgt_cli::main(&Vec::from_iter(std::env::args_os().skip(1)))
}
