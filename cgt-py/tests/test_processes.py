"""Signals, forks and the system's limits, each in a process of its own."""

import os
import signal
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")

CONFINE = """
import resource, cgt
assert cgt.domineering(3, 4) != 0
def confine(megabytes):
    mapped = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (mapped + (megabytes << 20), resource.RLIM_INFINITY))
def stops(text):
    try:
        cgt.evaluate(text)
    except cgt.LimitError as error:
        return error.message
"""
SMALL_STRINGS = 'count([join([n, w], "") for w in [repeat("x", 5000)] for n in 1..{}])'


def printed(code: str) -> list[str]:
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=300, check=False)
    assert run.returncode == 0, run.stderr
    return run.stdout.splitlines()


@pytest.mark.parametrize("limit", [None, "100G"])
def test_memory_that_the_system_refuses_is_a_limit_error(limit: str | None) -> None:
    hogs = [SMALL_STRINGS.format(10**6), 'count(repeat("x", 200000000))', "count(reverse(1..40000000))"] * 2
    code = f"""{CONFINE}
cgt.set_limits(max_memory={limit!r})
confine(40)
for hog in {hogs!r}:
    print(stops(hog))
print(cgt.domineering(2, 3))
"""
    assert printed(code) == ["the memory limit was reached"] * 6 + ["{2|-1/2}"]


def test_the_default_limit_follows_the_process() -> None:
    code = f"""{CONFINE}
import os, time
print(stops({SMALL_STRINGS.format(8000)!r}))
os.environ["SLURM_MEM_PER_NODE"] = "20"
time.sleep(0.2)
print(stops({SMALL_STRINGS.format(8000)!r}))
"""
    assert printed(code) == ["None", "the memory limit was reached"]


@pytest.mark.parametrize(
    "busy",
    [
        "cgt.evaluate('count([1 for a in 1..300 for b in 1..300 if {a + 200|0} + {b|-200} == 0])')",
        "str(cgt.domineering(8, 8))",
        "str(cgt.partizan_subtraction([1, 700, 1501], [3, 1100], 4000000))",
        "cgt.search('domineering', board=(5, 5))",
    ],
)
def test_a_child_forked_beside_a_calculation_can_calculate(busy: str) -> None:
    code = f"""
import contextlib, os, signal, threading, time, cgt
cgt.set_limits(threads=2)
def work():
    while True:
        with contextlib.suppress(cgt.LimitError):
            {busy}
threading.Thread(target=work, daemon=True).start()
for _ in range(15):
    time.sleep(0.02)
    if (child := os.fork()) == 0:
        signal.alarm(60)
        heap = cgt.partizan_subtraction([1, 700, 1501], [3, 1100], 2)
        os._exit(0 if cgt.domineering(3, 3) + cgt.Game("{{500|0}}") - heap == cgt.Game("+-1 + {{498|-2}}") else 1)
    print(os.waitpid(child, 0)[1], flush=True)
os._exit(0)
"""
    assert printed(code) == ["0"] * 15


@pytest.mark.parametrize(("state", "ending"), [("SIG_DFL", (b"", -signal.SIGINT)), ("SIG_IGN", (b"2\n", 0))])
def test_the_command_dies_by_ctrl_c_unless_that_is_ignored(state: str, ending: tuple[bytes, int]) -> None:
    words = [sys.executable, "-m", "cgt"]
    start = f"import os, signal; signal.signal(signal.SIGINT, signal.{state}); os.execv({words[0]!r}, {words!r})"
    with subprocess.Popen([sys.executable, "-c", start], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdin and child.stdout
        os.write(child.stdin.fileno(), b"1\n")
        assert os.read(child.stdout.fileno(), 2) == b"1\n"
        child.send_signal(signal.SIGINT)
        assert (child.communicate(b"2\n")[0], child.returncode) == ending
