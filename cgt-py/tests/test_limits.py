import signal
import subprocess
import sys
import threading
from collections.abc import Callable

import pytest

import cgt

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
cgt.set_limits(max_memory="12M")
print(cgt.domineering(3, 3))
try:
    print(cgt.domineering(8, 8))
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
