"""Prints the public API of the library crates, one item a line, from the pages that `cargo doc` made."""

import html
import re
import sys
from collections.abc import Iterator
from pathlib import Path

CRATES = [
    "core",
    "parse",
    "solve",
    "loopy",
    "misere",
    "transfinite",
    "games",
    "draw",
    "eval",
    "search",
    "limits",
    "cli",
]
DECLARATION = re.compile(r'<pre class="rust item-decl"><code>(.*?)</code></pre>', re.DOTALL)
HEADER = re.compile(r'<h([34]) class="code-header">(.*?)</h\1>', re.DOTALL)
# What every type has, and what belongs to another type, is left out.
BORROWED = re.compile(r'<h2 id="(deref-methods|synthetic-implementations|blanket-implementations|implementors)')


def plain(markup: str) -> str:
    markup = re.sub(r"<summary.*?</summary>|ⓘ", "", markup).replace("<div", " <div")
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


def items(page: str) -> Iterator[str]:
    for declaration in DECLARATION.findall(page):
        yield plain(declaration)
    for section in re.split(r'(?=<h2 id="[^"]*" class="section-header)', page):
        if not BORROWED.match(section):
            headers = [(level, plain(header)) for level, header in HEADER.findall(section)]
            yield from sorted(f"    {text}" for level, text in headers if " for " in text and level == "3")
            yield from sorted(f"    {text}" for _, text in headers if text.startswith("pub "))


def main(folder: Path) -> None:
    for crate in (f"cgt_{name}" for name in CRATES):
        pages = sorted((folder / crate).rglob("*.*.html"), key=lambda page: (len(page.parts), page))
        if not pages:
            sys.exit(f"error: {folder / crate} holds no documentation")
        print(f"# {crate}")
        for page in pages:
            for item in items(page.read_text(encoding="utf-8")):
                print(item)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
