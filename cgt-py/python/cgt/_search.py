"""Searches over families of positions."""

import inspect
import json
import operator
import tempfile
from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from cgt import _native
from cgt._cluster import run_on_cluster, usual_shard_count
from cgt._request import Reader, Request, by_text, identity, line_of
from cgt._results import Results, merge


def _count(name: str, number: int) -> int:
    if not 0 <= operator.index(number) < 1 << 32:
        raise ValueError(f"{name} must be from 0 to 2^32 - 1, not {number}")
    return operator.index(number)


def _family(**given: Any) -> dict[str, Any]:
    given = {name: value for name, value in given.items() if value is not None}
    for name in given.keys() & {"cells", "length", "heap"}:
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
        case ["positions"]:
            return {"family": "listed", "positions": [*map(line_of, given["positions"])]}
    raise TypeError("give one family: cells, board, length, heap, heap and length, or positions")


def search(
    ruleset: str | Callable[[Any], Any],
    *,
    cells: int | None = None,
    board: tuple[int, int] | None = None,
    length: int | None = None,
    heap: int | None = None,
    positions: Iterable[object] | None = None,
    alphabet: str | None = None,
    where: str = "true",
    out: str | PathLike[str] | None = None,
    client: Any = None,
    shards: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Results:
    """Go through a family of positions, as `cgt search` does, and give the merged results.

    `ruleset` is a built-in's name or an expression in the position `p`, and `where` is a condition on the value `g`,
    both in the language of the prompt. Or `ruleset` is a class or function of yours that makes a game of one argument:
    a board or row as text, a heap, a tuple of heaps, or an item of `positions`. The family is one of:

    - `cells`: every connected Domineering or Cram region of up to so many cells;
    - `board`: every position on so many rows and columns, in the letters of `alphabet` or the ruleset's own;
    - `length`: every row of up to so many letters, or with `heap` of up to so many heaps;
    - `heap`: every heap of up to so many counters;
    - `positions`: these, each as its text.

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
    family = _family(cells=cells, board=board, length=length, heap=heap, positions=positions, alphabet=alphabet)
    read = None
    if not isinstance(ruleset, str):
        read = Reader(ruleset, heap is not None, None if positions is None else by_text(positions))
        ruleset = identity(ruleset)
    request = Request(json.dumps({"ruleset": ruleset, "where": where, **family}), read)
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
