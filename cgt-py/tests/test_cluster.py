"""Searches on a real Dask cluster, on loopback."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest
from distributed import Client, LocalCluster
from test_search import HOT

import cgt

ENDLESS = "|".join(["." * 8] * 8)


@contextmanager
def local_cluster(**options: Any) -> Iterator[Client]:
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with LocalCluster(threads_per_worker=1, processes=True, **loopback, **options) as cluster, Client(cluster) as made:
        yield made


@pytest.fixture(scope="module")
def client() -> Iterator[Client]:
    with local_cluster(n_workers=2) as made:
        yield made


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def busy_workers(client: Client) -> list[str]:
    counts = client.run(lambda dask_worker: len(dask_worker.active_threads))
    return [worker for worker, count in counts.items() if count]


def slow_nim(log: Path) -> Callable[[int], cgt.Game]:
    """A ruleset that takes 20 ms for each heap, and writes it down."""

    def heap(size: int) -> cgt.Game:
        time.sleep(0.02)
        with log.open("a") as file:
            print(size, file=file)
        return cgt.nim(size)

    return heap


def heaps_in(log: Path) -> list[str]:
    return log.read_text().split() if log.exists() else []


def test_a_cluster_that_loses_a_worker_gives_the_same_results(client: Client, tmp_path: Path) -> None:
    pids = client.run(os.getpid)
    assert len({*pids.values(), os.getpid()}) == 3
    killed: list[str] = []

    def kill_a_busy_worker(done: int, total: int) -> None:
        busy = [worker for worker, tasks in client.processing().items() if tasks]
        if busy and not killed:
            killed.append(busy[0])
            os.kill(pids[busy[0]], signal.SIGKILL)

    results = cgt.search("domineering", **HOT, client=client, shards=24, out=tmp_path, progress=kill_a_busy_worker)
    assert killed
    assert killed[0] not in client.nthreads()
    assert results == cgt.search("domineering", **HOT)

    # Only what is missing or cut short is done again.
    (tmp_path / "shard-3-of-24.journal").unlink()
    cut = tmp_path / "shard-5-of-24.journal"
    cut.write_bytes(cut.read_bytes()[:-1])
    heard = []
    again = cgt.search("domineering", **HOT, client=client, out=tmp_path, progress=lambda done, _: heard.append(done))
    assert (again, heard) == (results, [23, 24])
    with pytest.raises(cgt.InputError, match="another search"):
        cgt.search("cram", cells=3, client=client, out=tmp_path)


def test_an_error_on_a_worker_reaches_the_caller(client: Client) -> None:
    with pytest.raises(cgt.InputError, match="line 2"):
        cgt.search("domineering", positions=["..", ".q"], client=client)


def test_a_shard_that_outlasts_the_timeout_gets_further_each_time(client: Client, tmp_path: Path) -> None:
    stops, ruleset = 0, slow_nim(tmp_path / "log")
    while True:
        try:
            with cgt.limits(timeout=0.6):
                results = cgt.search(ruleset, heap=60, client=client, shards=1, out=tmp_path / "out")
            break
        except cgt.LimitError:
            stops += 1
            assert stops < 60
    assert stops > 0
    assert [match.value for match in results.matches] == [cgt.nim(size) for size in range(61)]


def test_a_shard_whose_worker_dies_goes_on_from_what_was_fetched(client: Client, tmp_path: Path) -> None:
    log, journal = tmp_path / "log", tmp_path / "out" / "shard-0-of-1.journal"
    fetched = []

    def kill_its_worker() -> None:
        wait_until(lambda: len(heaps_in(log)) > 120 and journal.exists())
        fetched.append(journal.read_bytes())
        os.kill(client.run(os.getpid)[busy_workers(client)[0]], signal.SIGKILL)

    client.wait_for_workers(2)
    killer = threading.Thread(target=kill_its_worker)
    killer.start()
    results = cgt.search(slow_nim(log), heap=450, client=client, shards=1, out=journal.parent)
    killer.join()
    assert len(results.matches) == 451
    assert len(fetched[0]) > 500
    assert journal.read_bytes().startswith(fetched[0][:-100])


def test_ctrl_c_stops_the_shards_and_keeps_their_work(client: Client, tmp_path: Path) -> None:
    log = tmp_path / "log"

    def interrupt_when(condition: Callable[[], object]) -> None:
        threading.Thread(target=lambda: (wait_until(condition), os.kill(os.getpid(), signal.SIGINT))).start()

    client.wait_for_workers(2)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            interrupt_when(lambda: len(busy_workers(client)) == 2)
            cgt.search("domineering", positions=[ENDLESS] * 4, client=client, shards=4)
        wait_until(lambda: not busy_workers(client))

        with pytest.raises(KeyboardInterrupt):
            interrupt_when(lambda: len(heaps_in(log)) > 30)
            cgt.search(slow_nim(log), heap=150, client=client, shards=1, out=tmp_path / "out")
        wait_until(lambda: not busy_workers(client))
    finally:
        signal.signal(signal.SIGINT, handler)
    log.unlink()
    assert len(cgt.search(slow_nim(log), heap=150, out=tmp_path / "out").matches) == 151
    assert len(heaps_in(log)) < 151


def test_a_class_is_searched_on_the_workers(client: Client) -> None:
    class Halving(int):
        def options(self, player: cgt.Player) -> list["Halving"]:
            return [Halving(self // 2 if player is cgt.LEFT else self - 1)] if self else []

    results = cgt.search(Halving, heap=20, client=client, shards=3)
    assert [match.value for match in results.matches] == [cgt.Game(Halving(size)) for size in range(21)]
    with pytest.raises(ZeroDivisionError):
        cgt.search(lambda size: 1 // size, heap=3, client=client, shards=2)


def test_a_shard_stops_short_of_its_workers_memory_limit() -> None:
    hog = 'count([join([n, w], "") for w in [repeat("x", 50000)] for n in 1..100000 * p])'
    with local_cluster(n_workers=1, memory_limit="400MiB") as client:
        pids = client.run(os.getpid)
        with pytest.raises(cgt.LimitError, match="a Dask worker has 400 MiB"):
            cgt.search(hog, heap=2, client=client, shards=3)
        assert cgt.search("cram", cells=4, client=client) == cgt.search("cram", cells=4)
        assert client.run(os.getpid) == pids
