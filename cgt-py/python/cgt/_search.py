"""Searches over families of positions."""

import inspect
import json
import operator
import tempfile
from collections.abc import Callable, Iterable
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from cgt import _native
from cgt._cluster import run_on_cluster, usual_shard_count
from cgt._request import Reader, Request, by_text, identity, line_of
from cgt._results import Results, merge

_Paths = str | PathLike[str] | Iterable[str | PathLike[str]]


def _count(name: str, number: int, bits: int = 32) -> int:
    if not 0 <= operator.index(number) < 1 << bits:
        raise ValueError(f"{name} must be from 0 to 2^{bits} - 1, not {number}")
    return operator.index(number)


def _paths(given: _Paths | None) -> list[str]:
    return [fspath(given)] if isinstance(given, str | PathLike) else [fspath(path) for path in given or ()]


def _family(**given: Any) -> dict[str, Any]:
    given = {name: value for name, value in given.items() if value is not None}
    for name in given.keys() & {"cells", "length", "heap", "vertices"}:
        given[name] = _count(name, given[name])
    match sorted(given):
        case ["cells"]:
            return {"family": "regions", **given}
        case ["board"] | ["alphabet", "board"]:
            rows, columns = (_count("a side of the board", side) for side in given.pop("board"))
            return {"family": "board", "rows": rows, "columns": columns, **given}
        case ["length"] | ["alphabet", "length"]:
            return {"family": "rows", **given}
        case ["heap"] | ["heap", "length"]:
            return {"family": "heaps", **given}
        case ["vertices"]:
            return {"family": "graphs", **given}
        case ["positions"]:
            return {"family": "listed", "positions": [*map(line_of, given["positions"])]}
    raise TypeError("give one family: cells, board, length, heap, heap and length, vertices, or positions")


def search(
    ruleset: str | Callable[[Any], Any],
    *,
    cells: int | None = None,
    board: tuple[int, int] | None = None,
    length: int | None = None,
    heap: int | None = None,
    vertices: int | None = None,
    positions: Iterable[object] | None = None,
    alphabet: str | None = None,
    where: str = "true",
    load: _Paths | None = None,
    reuse: _Paths | None = None,
    maximise: str | None = None,
    seed: int = 0,
    climbers: int = 8,
    steps: int = 10_000,
    out: str | PathLike[str] | None = None,
    client: Any = None,
    shards: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Results:
    """Go through a family of positions, as `cgt search` does, and give the merged results.

    `ruleset` is a built-in's name or an expression in the position `p`, and `where` is a condition on `p` and its game
    `g`, both in the language of the prompt with the scripts in `load`. Or `ruleset` is a class or function of yours
    that makes a game of one argument: a board or row as text, a heap, a tuple of heaps, or an item of `positions`. The
    family is one of:

    - `cells`: every connected Domineering or Cram region of up to so many cells;
    - `board`: every position on so many rows and columns, in the letters of `alphabet` or the ruleset's own;
    - `length`: every row of up to so many letters, or with `heap` of up to so many heaps;
    - `heap`: every heap of up to so many counters;
    - `positions`: these, each as its text.

    With `maximise`, an expression that gives a number, it does not sweep the family but climbs in it, or among the
    connected graphs of up to so many `vertices`, from `positions` or from random ones. So many `climbers` take so many
    `steps` each, and the matches are the best position of each size.

    The values in the directories of `reuse`, which hold searches in the same ruleset, are not solved again.

    With `out`, the work is kept in that directory, and the same call resumes it. With a Dask `client`, the `shards`
    run on its workers, which need no shared disk. `progress(done, total)` counts shards there, and otherwise the parts
    of the shard in hand.
    """
    if inspect.isfunction(ruleset) and ruleset.__module__ == "cgt":
        ruleset = ruleset.__name__
    if not (isinstance(ruleset, str) or callable(ruleset)) or not isinstance(where, str):
        raise TypeError("ruleset is text or a class, and where is text, such as 'cram' and 'g == *2'")
    if shards is not None and _count("shards", shards) == 0:
        raise ValueError("shards must be at least 1")
    if positions is not None:
        positions = positions.splitlines() if isinstance(positions, str) else [*positions]
    has_letters = heap is None and (board is not None or length is not None or maximise is not None)
    if alphabet is None and has_letters and isinstance(ruleset, _native.Function):
        alphabet = ruleset.alphabet
    bounds = {"cells": cells, "board": board, "length": length, "heap": heap, "vertices": vertices}
    fields: dict[str, Any] = {"where": where, "reuse": [str(Path(path).absolute()) for path in _paths(reuse)]}
    if maximise is None:
        fields |= _family(**bounds, positions=positions, alphabet=alphabet)
    else:
        is_bounded = any(bound is not None for bound in bounds.values())
        letters = alphabet if board is not None or length is not None else None
        fields |= _family(**bounds, alphabet=letters, positions=None if is_bounded else positions)
        fields["climb"] = {
            "score": maximise,
            "seed": _count("seed", seed, 64),
            "climbers": _count("climbers", climbers),
            "steps": _count("steps", steps, 64),
            "starts": [*map(line_of, positions or ())] if is_bounded else [],
            "alphabet": alphabet,
        }
    if scripts := _paths(load):
        fields["script"] = json.loads(_native.load_script(scripts))
    read = None
    if not isinstance(ruleset, str):
        has_objects = positions is not None and maximise is None
        read = Reader(ruleset, heap is not None, by_text(positions or ()) if has_objects else None)
        ruleset = identity(ruleset)
    request = Request(json.dumps({"ruleset": ruleset, **fields}), read)
    with tempfile.TemporaryDirectory(prefix="cgt-search-") as scratch:
        directory = Path(scratch if out is None else out)
        count = shards or _shards_begun(directory) or (1 if client is None else usual_shard_count(client))
        if client is None:
            for index in range(count):
                _native.run_shard(request, index, count, directory, progress)
        else:
            run_on_cluster(client, request, count, directory, progress)
        return merge(directory)


def _shards_begun(directory: Path) -> int | None:
    counts = (path.stem.rpartition("-")[2] for path in sorted(directory.glob("shard-*-of-*.journal")))
    return next((int(count) for count in counts if count.isdecimal()), None)
