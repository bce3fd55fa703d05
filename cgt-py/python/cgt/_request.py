"""A search as it goes to a worker, and a ruleset that is written in Python."""

import functools
import hashlib
import json
import types
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from cgt._graphs import is_graph, node_link_text
from cgt._native import Function

_PLAIN = (int, float, str, bytes, type(None))


class Request:
    """`text` is the search as JSON. `read` makes a game of a position's text, if the language does not know how."""

    def __init__(self, text: str, read: Callable[[str], Any] | None) -> None:
        self.text, self.read = text, read


def line_of(position: object) -> str:
    """The text of a position in a list."""
    return node_link_text(position) if is_graph(position) else str(position).rstrip("\r\n")


@dataclass(frozen=True)
class Reader:
    """Calls `ruleset` with what a position's text stands for. `given` has those that came as a list."""

    ruleset: Callable[[Any], Any]
    has_heaps: bool
    given: dict[str, Any] | None

    def __call__(self, text: str) -> Any:
        if self.given is not None:
            return self.ruleset(self.given[text])
        heaps = json.loads(text) if self.has_heaps else text
        return self.ruleset(tuple(heaps) if isinstance(heaps, list) else heaps)


def by_text(positions: Iterable[Any]) -> dict[str, Any]:
    """Each position under the text that the results will give for it."""
    given: dict[str, Any] = {}
    for position in positions:
        text = line_of(position).strip()
        other = given.setdefault(text, position)
        if other is not position and not isinstance(position, str) and not is_graph(position) and other != position:
            raise ValueError(f"two different positions have the text {text}")
    return given


def _features(thing: Any, home: str | None, seen: set[int]) -> Iterator[str]:
    """The code and constants that it is made of, and those that it names in its own module or in `home`."""
    inner: list[Any] = []
    if isinstance(thing, (*_PLAIN, Function)):
        yield repr(thing)
    elif isinstance(thing, tuple | list):
        inner = [*thing]
    elif isinstance(thing, frozenset | set):
        yield from sorted(repr(item) for item in thing if isinstance(item, _PLAIN))
    elif isinstance(thing, types.CodeType):
        yield thing.co_code.hex()
        inner = [thing.co_names, thing.co_consts]
    elif isinstance(thing, functools.partial):
        inner = [thing.func, thing.args, sorted(thing.keywords.items())]
    elif isinstance(thing, types.MethodType | classmethod | staticmethod):
        inner = [thing.__func__, getattr(thing, "__self__", None)]
    elif isinstance(thing, property):
        inner = [thing.fget]
    elif id(thing) not in seen and _is_users(thing, home):
        seen.add(id(thing))
        inner = _parts(thing)
    for part in inner:
        yield from _features(part, home, seen)


def _is_users(thing: Any, home: str | None) -> bool:
    is_ruleset = isinstance(thing, type) and hasattr(thing, "options") and thing.__module__.split(".")[0] != "cgt"
    return is_ruleset or (callable(thing) and getattr(thing, "__module__", None) == home)


def _parts(thing: Any) -> list[Any]:
    if isinstance(thing, type):
        members = sorted(vars(thing).items())
        return [thing.__bases__, [member for member in members if not member[0].startswith("_") or callable(member[1])]]
    if not isinstance(thing, types.FunctionType):
        return [getattr(thing, "__wrapped__", type(thing)), sorted(getattr(thing, "__dict__", {}).items())]
    cells = [cell.cell_contents for cell in thing.__closure__ or ()]
    named = [thing.__globals__.get(name) for name in _names(thing.__code__)]
    # A list or a set that the code names is more likely a log or a cache than a part of the rules.
    lasting = [value for value in cells + named if not isinstance(value, list | set)]
    return [thing.__code__, thing.__defaults__, lasting]


def _names(code: types.CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _names(constant)


def identity(ruleset: Callable[[Any], Any]) -> str:
    """Its name and a hash of its code, so that a search is not resumed under other rules."""
    named = getattr(ruleset, "func", ruleset)
    features = _features(ruleset, getattr(named, "__module__", None), set())
    digest = hashlib.sha256("\n".join(features).encode(errors="replace")).hexdigest()
    return f"{getattr(named, '__name__', type(named).__name__)} in Python, {digest[:16]}"
