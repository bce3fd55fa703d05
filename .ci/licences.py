"""Fails unless every crate that `cargo tree --format '{l};{p}'` lists on stdin can be shipped under our licences."""

import re
import sys

PERMISSIVE = {
    "0BSD",
    "Apache-2.0",
    "Apache-2.0 WITH LLVM-exception",
    "Bitstream-Vera",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "ISC",
    "MIT",
    "Unicode-3.0",
    "Zlib",
}


def is_permissive(expression: str) -> bool:
    """Whether each term of an SPDX conjunction offers a permissive choice."""
    terms = [re.split(r" OR |/", term.strip("()")) for term in expression.split(" AND ")]
    return all(PERMISSIVE.intersection(choice.strip() for choice in choices) for choices in terms)


def main() -> None:
    crates = {line.strip().removesuffix(" (*)") for line in sys.stdin if line.strip()}
    refused = sorted(crate for crate in crates if not is_permissive(crate.split(";")[0]))
    if refused or not crates:
        sys.exit("error: these licences need a decision:\n" + "\n".join(refused))
    print(f"ok: {len(crates)} crates have permissive licences")


if __name__ == "__main__":
    main()
