"""Graphs from networkx, as the text that the graph rulesets read."""

import json
from numbers import Integral, Real
from typing import Any

from cgt._types import InputError


def is_graph(candidate: object) -> bool:
    """Whether it is a networkx graph of any kind, or a view of one."""
    return hasattr(candidate, "is_multigraph") and not isinstance(candidate, type)


def _name(vertex: Any) -> int | str:
    if isinstance(vertex, Real) and not isinstance(vertex, bool) and vertex % 1 == 0:
        return int(vertex)  # type: ignore[call-overload, no-any-return]
    return "_".join(str(_name(part)) for part in vertex) if isinstance(vertex, tuple) else str(vertex)


def names(graph: Any) -> dict[Any, int | str]:
    """What each vertex is called. A grid's `(0, 1)` is `0_1`."""
    named: dict[str, Any] = {}
    for vertex in graph:
        other = named.setdefault(str(_name(vertex)), vertex)
        if other is not vertex:
            message = f"the vertices {other!r} and {vertex!r} would have the same name"
            hint = "rename them, as networkx.convert_node_labels_to_integers does"
            raise InputError(f"{message}\nhint: {hint}", message, hint)
    return {vertex: _name(vertex) for vertex in graph}


def _attributes(data: dict[Any, Any]) -> dict[str, Any]:
    """Anything but a whole number becomes text: a colour that JSON could not hold must be refused, not dropped."""
    plain = {str(key): int(value) if isinstance(value, Integral) else str(value) for key, value in data.items()}
    return {key: value for key, value in plain.items() if data.get(key) is not None}


def node_link_text(graph: Any) -> str:
    """The graph as one line of node-link JSON."""
    name = names(graph)
    nodes = [{**_attributes(data), "id": name[vertex]} for vertex, data in graph.nodes(data=True)]
    edges = [{**_attributes(data), "source": name[a], "target": name[b]} for a, b, data in graph.edges(data=True)]
    kind = {"directed": graph.is_directed(), "multigraph": graph.is_multigraph()}
    return json.dumps({**kind, "graph": {}, "nodes": nodes, "edges": edges}, ensure_ascii=False)
