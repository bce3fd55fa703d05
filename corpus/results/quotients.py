"""The misère quotient of each octal game 0.abcd and 4.abc that is solved in a tenth of a CPU second.

A row is printed only if it also gives the outcome of every small sum of heaps, as a plain search here finds it.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from running import ask, cpu_seconds, row

SECONDS = 0.1
MOST_COUNTERS = 16

Heaps = tuple[int, ...]


def codes() -> Iterator[str]:
    yield from (f"0.{number:04o}".rstrip("0") for number in range(1, 8**4))
    yield from (f"4.{number:03o}".rstrip("0").ljust(3, "0") for number in range(8**3))


def sums(counters: int, least: int = 1) -> Iterator[Heaps]:
    yield ()
    for heap in range(least, counters + 1):
        yield from ((heap, *rest) for rest in sums(counters - heap, heap))


def plain_search(code: str) -> Callable[[Heaps], bool]:
    """Whether the player to move loses."""

    @cache
    def remains(heap: int) -> list[Heaps]:
        found: list[Heaps] = []
        for taken, digit in enumerate(map(int, code.replace(".", ""))):
            rest = heap - taken
            found += [()] * (digit & 1 and rest == 0) + [(rest,)] * (digit & 2 and rest > 0)
            found += [(part, rest - part) for part in range(1, rest // 2 + 1) if digit & 4]
        return found

    @cache
    def is_lost(heaps: Heaps) -> bool:
        others = {heap: heaps[:place] + heaps[place + 1 :] for place, heap in enumerate(heaps)}
        options = [rest + left for heap, rest in others.items() for left in remains(heap)]
        return bool(options) and not any(is_lost(tuple(sorted(option))) for option in options)

    return is_lost


def by_presentation(quotient: dict[str, Any]) -> Callable[[Heaps], bool]:
    """The same, from the relations, the P-portion and the pretending function as they are printed."""

    def letters(word: str) -> Counter[str]:
        return Counter({name: int(power or 1) for name, power in re.findall(r"([a-z]'*)(?:\^(\d+))?", word)})

    relations = [(letters(long), letters(short)) for long, short in quotient["relations"]]
    names = {frozenset(letters(name).items()): name for name in quotient["elements"]}

    @cache
    def times(first: str, second: str) -> str:
        word = letters(first) + letters(second)
        while frozenset(word.items()) not in names:
            word = next(word - long + short for long, short in relations if long <= word)
        return str(names[frozenset(word.items())])

    @cache
    def image(heaps: Heaps) -> str:
        if not heaps:
            return "1"
        start = quotient["first_heap"]
        heap = heaps[0] if heaps[0] < start else start + (heaps[0] - start) % quotient["period"]
        return times(quotient["pretending"][heap], image(heaps[1:]))

    return lambda heaps: image(heaps) in quotient["p_portion"]


def main() -> None:
    small_sums = list(sums(MOST_COUNTERS))
    row("code", "order", "in P", "period", "from heap", "relations", "P", "Phi from heap 0")
    for code in codes():
        text = ask(f'misere_quotient("{code}")', SECONDS, "--format", "json").text
        if text is None or (quotient := json.loads(text))["extent"] != "periodic":
            continue
        searched, presented = plain_search(code), by_presentation(quotient)
        if wrong := [heaps for heaps in small_sums if searched(heaps) != presented(heaps)]:
            raise SystemExit(f"{code} is wrong at {wrong[0]}")
        counts = quotient["order"], len(quotient["p_portion"]), quotient["period"], quotient["first_heap"]
        words = map("=".join, quotient["relations"]), quotient["p_portion"], quotient["pretending"]
        row(code, *counts, *map(" ".join, words))
    print(f"cgt took {cpu_seconds():.0f} CPU seconds", file=sys.stderr)


if __name__ == "__main__":
    main()
