import signal
import subprocess
import sys
import threading
from collections.abc import Callable

import pytest

import cgt
from cgt import _native

ENDLESS: list[Callable[[], object]] = [
    lambda: str(cgt.domineering(8, 8)),
    lambda: cgt.temperature(cgt.domineering(8, 8)),
    lambda: cgt.search("domineering", positions=["..", "|".join(["." * 8] * 8)]),
]


@pytest.mark.parametrize("work", ENDLESS)
def test_a_timeout_stops_it_and_python_goes_on(work: Callable[[], object]) -> None:
    with pytest.raises(cgt.LimitError, match=r"(?s)time limit.*cgt\.limits"), cgt.limits(timeout=0.2):
        work()
    assert cgt.domineering(3, 3) == cgt.Game("+-1")


@pytest.mark.parametrize("work", ENDLESS)
def test_ctrl_c_stops_it(work: Callable[[], object]) -> None:
    # The timer's thread can run only because the work has released the GIL.
    timer = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
    with pytest.raises(KeyboardInterrupt), cgt.limits(timeout=60):
        timer.start()
        work()
    assert cgt.domineering(3, 3) == cgt.Game("+-1")


def test_a_memory_limit_stops_it() -> None:
    # In a process of its own, since what the other tests have made would count.
    code = """
import cgt
from cgt import _native
cgt.set_limits(max_memory="12M")
print(cgt.domineering(3, 3))
try:
    print(cgt.clobber("xoxoxo|oxoxox|xoxoxo|oxoxox"))
except cgt.LimitError as error:
    print(error.message)
cgt.set_limits()
print(cgt.domineering(2, 3))
"""
    output = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert output.splitlines() == ["{1|-1}", "the memory limit was reached", "{2|-1/2}"]


def test_senseless_limits_are_refused() -> None:
    with pytest.raises(ValueError, match="max_memory"):
        cgt.set_limits(max_memory="lots")
    with pytest.raises(ValueError, match="timeout"):
        cgt.set_limits(timeout=0)


def test_forms_go_with_the_last_game_that_uses_them() -> None:
    heaps = [cgt.Game(f"*{size}") for size in range(1, 251)]
    kept, move = heaps[0] + heaps[1], cgt.moves(heaps[2] + cgt.nim(2), cgt.LEFT)[-1]
    before = _native.bytes_in_use()
    assert sum(a - b == heaps[4] for a in heaps for b in heaps) == sum(1 <= a ^ 5 <= 250 for a in range(1, 251))
    assert _native.bytes_in_use() < before + (8 << 20)
    passing = cgt.Game((a + cgt.UP for a in heaps[:2]), [cgt.evaluate("g + *", g=heaps[5] + heaps[6])])
    cgt.clear_caches()
    assert (kept, len(kept.options(cgt.LEFT))) == (heaps[2], 3)
    assert move.words.startswith("in part 2")
    assert passing.options(cgt.RIGHT) == [0]
