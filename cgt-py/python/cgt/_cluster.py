"""Shards on Dask. Each is one task whose result is its journal; while it runs, the journal so far is fetched too."""

import asyncio
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cgt import _native
from cgt._request import Request
from cgt._worker import News, journal_of, news, search_shard, unchanged

# Each shard builds its own tables, so there are only enough to even out the load.
SHARDS_FOR_A_THREAD = 2
# A cluster that waits in a queue has no workers yet.
FEWEST_SHARDS = 8
# Seconds between two fetches, and how long the workers have to answer one.
FETCH_PERIOD = 2.0
PATIENCE = 5.0


def usual_shard_count(client: Any) -> int:
    """How many shards suit the workers that there are now."""
    threads: int = sum(client.nthreads().values())
    return max(FEWEST_SHARDS, SHARDS_FOR_A_THREAD * threads)


def _write(path: Path, mode: str, contents: bytes) -> None:
    with path.open(mode) as file:
        file.write(contents)
        file.flush()
        os.fsync(file.fileno())


def _length(journal: Path) -> int:
    return journal.stat().st_size if journal.exists() else 0


@dataclass
class _Task:
    index: int
    journal: Path
    future: Any
    # The attempt whose work has been added to the journal. Another's would not fit after it.
    attempt: str | None = None


class _Run:
    def __init__(self, client: Any, request: Request, count: int, directory: Path) -> None:
        self.client, self.request, self.count, self.directory = client, request, count, directory
        # As a task of its own, a long list of positions goes to each worker only once.
        self.shared = client.submit(unchanged, request, pure=False)
        self.tasks: dict[str, _Task] = {}

    def submit(self, index: int) -> None:
        """Start a shard from what the directory has of it, unless that is all."""
        # This also cuts off an entry that is there only in part.
        if _native.is_finished(self.request, index, self.count, self.directory):
            return
        journal = journal_of(self.directory, index, self.count)
        begun = journal.read_bytes() if journal.exists() else b""
        arguments = (self.shared, index, self.count, begun, _native.get_limits())
        future = self.client.submit(search_shard, *arguments, pure=False)
        self.tasks[future.key] = _Task(index, journal, future)

    def ended(self) -> list[str]:
        """The tasks that have a result or an error."""
        return [key for key, task in self.tasks.items() if task.future.done()]

    def save(self, key: str) -> None:
        """Keep the work of a task that has ended, and then raise what stopped it, if anything did."""
        task = self.tasks.pop(key)
        contents, failure = task.future.result()
        task.future.release()
        if contents and (failure is None or len(contents) > _length(task.journal)):
            partial = task.journal.with_suffix(".partial")
            _write(partial, "wb", contents)
            partial.replace(task.journal)
        if failure is not None:
            raise failure

    def fetch(self) -> list[str]:
        """Keep what the running shards have done. Give those that lost their worker, and have begun again."""
        lengths = {key: _length(task.journal) for key, task in self.tasks.items()}

        async def ask() -> Any:
            return await asyncio.wait_for(self.client.run(news, lengths, on_error="ignore"), PATIENCE)

        try:
            answers: dict[str, dict[str, News]] = self.client.sync(ask)
        except (OSError, asyncio.TimeoutError):
            return []
        behind = set()
        for key, (attempt, start, contents) in (item for answer in answers.values() for item in answer.items()):
            task = self.tasks[key]
            if task.attempt not in (None, attempt):
                behind.add(key)
            elif contents and start == _length(task.journal):
                task.attempt = attempt
                _write(task.journal, "ab", contents)
        return [*behind]

    def finish(self, progress: Callable[[int, int], object] | None) -> None:
        """Wait for every task."""
        from distributed import wait

        next_fetch = time.monotonic() + FETCH_PERIOD
        while self.tasks:
            with suppress(asyncio.TimeoutError):
                wait([task.future for task in self.tasks.values()], FETCH_PERIOD / 2, "FIRST_COMPLETED")
            for key in self.ended():
                self.save(key)
                if progress is not None:
                    progress(self.count - len(self.tasks), self.count)
            if self.tasks and time.monotonic() > next_fetch:
                for task in [self.tasks.pop(key) for key in self.fetch()]:
                    task.future.cancel()
                    self.submit(task.index)
                next_fetch = time.monotonic() + FETCH_PERIOD

    def salvage(self) -> None:
        """Keep all the work that can still be had. The reason for giving up matters more than any error in this."""
        with suppress(Exception):
            self.fetch()
        for key in self.ended():
            with suppress(Exception):
                self.save(key)


def run_on_cluster(
    client: Any, request: Request, count: int, directory: Path, progress: Callable[[int, int], object] | None
) -> None:
    """Run the shards that `directory` lacks. However this ends, their work is saved there, and none is left running."""
    run = _Run(client, request, count, directory)
    try:
        for index in range(count):
            run.submit(index)
        run.finish(progress)
    except BaseException:
        run.salvage()
        raise
    finally:
        client.cancel([run.shared, *(task.future for task in run.tasks.values())])
