"""Limits on the time, memory and threads of each calculation."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from cgt import _native

Limits = tuple[float | None, int | None, int | None]


def _bytes(size: int | str) -> int:
    written = re.fullmatch(r"\s*(\d+(?:\.\d+)?)\s*(?:([kmgt])i?)?b?\s*", str(size).lower())
    count = int(float(written[1]) * 1024 ** " kmgt".index(written[2] or " ")) if written else 0
    if count < 1 << 20:
        raise ValueError(f"max_memory is at least 1M, in bytes or as text such as '500M' or '2G', not {size!r}")
    return count


def _checked(timeout: float | None, max_memory: int | str | None, threads: int | None) -> Limits:
    if timeout is not None and not timeout > 0:
        raise ValueError(f"timeout is a positive number of seconds, not {timeout!r}")
    if threads is not None and not 1 <= threads <= 1024:
        raise ValueError(f"threads is from 1 to 1024, not {threads!r}")
    return timeout, None if max_memory is None else _bytes(max_memory), threads


def set_limits(
    *, timeout: float | None = None, max_memory: int | str | None = None, threads: int | None = None
) -> None:
    """Set the limits for the whole process. Any that is left out goes back to its default.

    `timeout` is in seconds, for each calculation separately; by default there is none. `max_memory` is bytes or text
    such as "2G", and counts all that cgt holds; the default is most of what there is. `threads` is by default one for
    each core. A calculation that reaches a limit raises `LimitError`.
    """
    _native.set_default_limits(_checked(timeout, max_memory, threads))


@contextmanager
def limits(
    *, timeout: float | None = None, max_memory: int | str | None = None, threads: int | None = None
) -> Iterator[None]:
    """Change some of the limits, on this thread, within a `with` block. They are as for `set_limits`."""
    new, old = _checked(timeout, max_memory, threads), _native.get_limits()
    outer = _native.swap_thread_limits((new[0] or old[0], new[1] or old[1], new[2] or old[2]))
    try:
        yield
    finally:
        _native.swap_thread_limits(outer)
