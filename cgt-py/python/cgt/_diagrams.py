"""What `cgt_diagram` gives, as plain data. An owner is `True` for Left, `False` for Right and `None` for either."""

import operator
import re
from collections.abc import Iterable
from typing import Any

from cgt._graphs import is_graph, names

OWNERS = {**dict.fromkeys("xXLBT", True), **dict.fromkeys("oORF", False)}
COLOURS = {"blue": True, "left": True, "red": False, "right": False}
EXPECTED = "cgt_diagram gives a board as text or as rows of letters, a list of heaps, a networkx graph or None"


def _board(rows: list[Any]) -> tuple[str, Any]:
    squares = [[*row] for row in rows]
    if not all(isinstance(letter, str) and len(letter) == 1 for row in squares for letter in row):
        raise TypeError(EXPECTED)
    if len({len(row) for row in squares}) > 1:
        raise ValueError(f"the rows that cgt_diagram gives differ in length: {rows!r}")
    return "board", [[(letter, OWNERS.get(letter)) for letter in row] for row in squares]


def _graph(graph: Any) -> tuple[str, Any]:
    name, place = names(graph), {vertex: index for index, vertex in enumerate(graph)}
    colours = (str(data.get("color", data.get("colour"))).lower() for _, data in graph.nodes(data=True))
    vertices = [(str(name[vertex]), COLOURS.get(colour)) for vertex, colour in zip(graph, colours, strict=True)]
    return "graph", (vertices, [[place[a], place[b]] for a, b in graph.edges()])


def described(diagram: Any) -> tuple[str, Any]:
    """Its kind and its contents."""
    if diagram is None:
        return "text", None
    if is_graph(diagram):
        return _graph(diagram)
    if isinstance(diagram, str):
        return _board(re.split(r"\r?\n|\|", diagram.strip("\r\n")))
    if not isinstance(diagram, Iterable):
        raise TypeError(EXPECTED)
    items = [*diagram]
    if all(isinstance(item, Iterable) for item in items) and items:
        return _board(items)
    if not all(hasattr(item, "__index__") and item >= 0 for item in items):
        raise TypeError(EXPECTED)
    return "heaps", [operator.index(item) for item in items]
