import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

import pytest
from distributed import Client, LocalCluster

import cgt

HOT: dict[str, Any] = {"cells": 11, "where": "temperature(g) > 3/2 or g == *2"}


def test_regions() -> None:
    heard = []
    results = cgt.search("domineering", **HOT, progress=lambda done, total: heard.append((done, total)))
    assert [(match.size, match.temperature) for match in results.matches].count((11, Fraction(7, 4))) == 2
    assert all(cgt.domineering(match.position) == match.value for match in results.matches)
    assert [size.positions for size in results.sizes] == [1, 1, 2, 5, 12, 35, 108, 369, 1285, 4655, 17073]
    assert sum(results.values.values()) == sum(results.temperatures.values()) == 23546
    assert heard[-1][0] == heard[-1][1] > 0


def test_other_families() -> None:
    def found(ruleset: str, **family: Any) -> list[str]:
        return [match.position for match in cgt.search(ruleset, **family).matches]

    assert found("domineering", board=(2, 2), where="is_hot(g)") == ["..|.."]
    assert found("hackenbush", length=4, alphabet="BR", where="g == 3/8") == ["BRRB"]
    assert found("end_nim", length=2, heap=2, where="g == *2") == ["[2]"]
    assert found("snort", positions=["Bg", "0-1"], where="temperature(g) == 2") == ["Bg"]
    with pytest.raises(TypeError, match="one family"):
        found("cram", cells=3, length=3)


def test_python_and_the_command_share_a_directory(tmp_path: Path) -> None:
    words = ["search", "cram", "--cells", "6", "--shard", "1/2", "--out", str(tmp_path)]
    subprocess.run([sys.executable, "-m", "cgt", *words], check=True)
    with pytest.raises(cgt.InputError, match="shard 0/2 is missing"):
        cgt.merge(tmp_path)
    assert cgt.search("cram", cells=6, out=tmp_path) == cgt.search("cram", cells=6) != cgt.search("cram", cells=5)


@pytest.fixture(scope="module")
def client() -> Iterator[Client]:
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **loopback) as cluster,
        Client(cluster) as made,
    ):
        yield made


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
