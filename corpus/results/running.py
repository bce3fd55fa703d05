"""Runs `cgt`, or the program in $CGT, for a limited CPU time."""

import os
import resource
import signal
import subprocess
from typing import NamedTuple

LIMIT_REACHED = 3


class Answer(NamedTuple):
    text: str | None
    """None if time or memory ran out."""
    seconds: float


def cpu_seconds() -> float:
    """What all the runs so far have taken."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def ask(statements: str, seconds: float, *flags: str, threads: int = 1) -> Answer:
    before = cpu_seconds()
    run = subprocess.run(
        [os.environ.get("CGT", "cgt"), "--threads", str(threads), "--max-memory", "8G", *flags],
        input=statements,
        capture_output=True,
        encoding="utf-8",
        # The timer outlives the exec, and counts CPU time, so a busy machine gets as far as a quiet one.
        preexec_fn=lambda: signal.setitimer(signal.ITIMER_PROF, seconds),
    )
    if run.returncode not in (0, LIMIT_REACHED, -signal.SIGPROF):
        raise SystemExit(f"{statements:.200}\n{run.stderr}")
    return Answer(run.stdout.strip() if run.returncode == 0 else None, cpu_seconds() - before)


def row(*fields: object) -> None:
    print(*(f"{field:.2f}" if isinstance(field, float) else field for field in fields), sep="\t", flush=True)
