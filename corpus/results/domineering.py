"""The value of each Domineering rectangle within reach, or else its stops, or else its outcome.

Each answer is checked by `patterns`, which has its own moves, keys and move order, and no bounds. Where that is too
slow the built-in ruleset is asked again, on two threads and so in another order; a value is then only compared with.
"""

import sys
from collections import Counter

from running import ask, cpu_seconds, row

SECONDS = 8
LONG_SECONDS = 700
LONG_TRIES = {(6, 8, "value"), (7, 8, "value"), (8, 8, "value"), (7, 8, "stops"), (8, 8, "stops"), (9, 9, "outcome")}
LONG_TRIES |= {(8, 8, "outcome"), (7, 9, "outcome")}
MOST_ROWS, MOST_COLUMNS = 9, 32
# A question is dropped for the wider boards once this many in a row have not answered it.
MOST_MISSES = 2

QUESTIONS = {"value": "canonical(g)", "stops": "[left_stop(g), right_stop(g)]", "outcome": "outcome(g)"}
RULES = 'ruleset mine = patterns(".|. -> #|#", ".. -> ##")'


def confirms(game: str, kind: str, answer: str, seconds: float, threads: int) -> bool:
    """Whether this route gives the same answer in time. Another answer ends the program."""
    names, _, value = answer.rpartition(";")
    question, expected = (f"{names}; g == {value}", "true") if kind == "value" else (QUESTIONS[kind], answer)
    found = ask(f"{game}; {question}", seconds, threads=threads).text
    if found not in (expected, None):
        raise SystemExit(f"the two routes disagree on {game}")
    return found is not None


def solve(rows: int, columns: int, misses: Counter[str]) -> None:
    built_in = f"g = domineering({rows}, {columns})"
    for kind, question in QUESTIONS.items():
        seconds = LONG_SECONDS if (rows, columns, kind) in LONG_TRIES else SECONDS
        if misses[kind] >= MOST_MISSES and seconds == SECONDS:
            continue
        answer = ask(f"{built_in}; {question}", seconds, "--style", "shared")
        misses[kind] = 0 if answer.text else misses[kind] + 1
        if answer.text is None:
            if seconds == LONG_SECONDS:
                row(f"{rows}x{columns}", kind, answer.seconds, "", "not reached")
            continue
        by_patterns = f'{RULES}; g = mine("{"|".join(["." * columns] * rows)}")'
        if misses["patterns"] < MOST_MISSES and confirms(by_patterns, kind, answer.text, SECONDS, 1):
            misses["patterns"], check = 0, "patterns"
        else:
            misses["patterns"] += 1
            check = "asked again" if confirms(built_in, kind, answer.text, 3 * seconds, 2) else "none"
        row(f"{rows}x{columns}", kind, answer.seconds, check, answer.text)
        return


def main() -> None:
    row("board", "question", "CPU seconds", "check", "answer")
    for rows in range(2, MOST_ROWS + 1):
        misses: Counter[str] = Counter()
        for columns in range(rows, MOST_COLUMNS + 1):
            solve(rows, columns, misses)
    print(f"cgt took {cpu_seconds():.0f} CPU seconds", file=sys.stderr)


if __name__ == "__main__":
    main()
