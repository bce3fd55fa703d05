"""One shard of a search, on a Dask worker."""

import tempfile
import uuid
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from cgt import _native
from cgt._limits import Limits, limits
from cgt._request import Request
from cgt._types import Error, LimitError

# Of the memory below the mark where the worker would pause. The rest is for the allocator's waste and for the results.
USABLE_SHARE = 0.75


def journal_of(directory: Path, index: int, count: int) -> Path:
    """Where a shard's work is kept."""
    return directory / f"shard-{index}-of-{count}.journal"


class News(NamedTuple):
    """The bytes of a running shard's journal from `start` on. `attempt` changes when Dask runs the task again."""

    attempt: str
    start: int
    contents: bytes


@dataclass
class _Attempt:
    journal: Path
    name: str = field(default_factory=lambda: uuid.uuid4().hex)
    has_work: bool = False

    def hear(self, done: int, _total: int) -> None:
        self.has_work = done > 0


_RUNNING: dict[str, _Attempt] = {}


class _Cancelled(Exception):
    """No one waits for the task any more."""


def unchanged(request: Request) -> Request:
    """A task whose result the shards share."""
    return request


def news(lengths: dict[str, int]) -> dict[str, News]:
    """For each of these tasks that runs here, what its journal has beyond so many bytes."""
    found = {}
    for key, attempt in _RUNNING.copy().items():
        if key in lengths:
            # The shard may end at any moment, and take its file with it.
            with suppress(FileNotFoundError), attempt.journal.open("rb") as file:
                file.seek(lengths[key])
                found[key] = News(attempt.name, lengths[key], file.read() if attempt.has_work else b"")
    return found


def _room(worker: Any) -> int | None:
    """How much cgt may hold before Dask pauses or kills the worker. A paused worker would never take another shard."""
    import dask.config

    if not worker.memory_manager.memory_limit:
        return None
    shares = (worker.memory_manager.memory_pause_fraction, dask.config.get("distributed.worker.memory.terminate"), 1)
    mark = worker.memory_manager.memory_limit * min(share for share in shares if share)
    others = max(0, worker.monitor.get_process_memory() - _native.bytes_in_use())
    return max(1 << 20, int(USABLE_SHARE * (mark - others)))


def _out_of_room(worker: Any) -> LimitError:
    message = "the memory limit was reached"
    hint = (
        f"a Dask worker has {worker.memory_manager.memory_limit >> 20:,} MiB; give the workers more memory or fewer "
        "threads, or free their values with client.restart()"
    )
    return LimitError(f"{message}\nhint: {hint}", message, hint)


def search_shard(request: Request, index: int, count: int, begun: bytes, allowed: Limits) -> tuple[bytes, Error | None]:
    """Go on with a shard whose journal so far is `begun`. Give the whole journal, and any reason for stopping."""
    from distributed import get_worker

    worker = get_worker()
    key = str(worker.get_current_task())

    def stop_if_cancelled() -> None:
        # Dask cannot stop a thread. It only marks the task, also when the client has gone away.
        task = worker.state.tasks.get(key)
        if task is None or task.state == "cancelled":
            raise _Cancelled

    timeout, asked, threads = allowed
    room, max_memory = _room(worker), asked or _native.default_memory_limit()
    is_cramped = room is not None and room < max_memory
    failure: Error | None = None
    with tempfile.TemporaryDirectory(prefix="cgt-shard-") as scratch:
        attempt = _Attempt(journal_of(Path(scratch), index, count))
        attempt.journal.write_bytes(begun)
        _RUNNING[key] = attempt
        try:
            # Dask runs a task on each of a worker's threads.
            with limits(timeout=timeout, max_memory=room if is_cramped else asked, threads=threads or 1):
                _native.run_shard(request, index, count, scratch, attempt.hear, stop_if_cancelled)
        except _Cancelled:
            return b"", None
        except Error as error:
            failure = _out_of_room(worker) if is_cramped and "memory limit" in error.message else error
        finally:
            del _RUNNING[key]
        return attempt.journal.read_bytes() if attempt.journal.exists() else b"", failure
