"""Shards on Dask. Each is one task whose result is its journal, so Dask's own retries make up for a lost worker."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cgt import _native
from cgt._limits import Limits, limits

# Each shard builds its own tables, so there are only enough to even out the load.
SHARDS_FOR_A_THREAD = 2
# A cluster that waits in a queue has no workers yet.
FEWEST_SHARDS = 8


def usual_shard_count(client: Any) -> int:
    """How many shards suit the workers that there are now."""
    threads: int = sum(client.nthreads().values())
    return max(FEWEST_SHARDS, SHARDS_FOR_A_THREAD * threads)


def _journal(directory: Path, index: int, count: int) -> Path:
    return directory / f"shard-{index}-of-{count}.journal"


def search_shard(request: str, index: int, count: int, begun: bytes, allowed: Limits) -> bytes:
    """On a worker: finish a shard whose journal so far is `begun`, and give the whole journal."""
    timeout, max_memory, threads = allowed
    with tempfile.TemporaryDirectory(prefix="cgt-shard-") as scratch:
        journal = _journal(Path(scratch), index, count)
        journal.write_bytes(begun)
        # Dask runs a task on each of a worker's threads.
        with limits(timeout=timeout, max_memory=max_memory, threads=threads or 1):
            _native.run_shard(request, index, count, scratch, None)
        return journal.read_bytes()


def _save(journal: Path, contents: bytes) -> None:
    partial = journal.with_suffix(".partial")
    with partial.open("wb") as file:
        file.write(contents)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(journal)


def run_on_cluster(
    client: Any, request: str, count: int, directory: Path, progress: Callable[[int, int], object] | None
) -> None:
    """Run the shards that `directory` lacks, and save each there as soon as it is done."""
    from distributed import as_completed

    unfinished = [index for index in range(count) if not _native.is_finished(request, index, count, directory)]
    # As a task of its own, a long list of positions goes to each worker only once.
    shared = client.submit(str, request, pure=False)
    journals = {}
    try:
        for index in unfinished:
            journal = _journal(directory, index, count)
            begun = journal.read_bytes() if journal.exists() else b""
            future = client.submit(search_shard, shared, index, count, begun, _native.get_limits(), pure=False)
            journals[future] = journal
        for future in as_completed(journals):
            _save(journals[future], future.result())
            del journals[future]
            future.release()
            if progress is not None:
                progress(count - len(journals), count)
    finally:
        client.cancel([shared, *journals])
