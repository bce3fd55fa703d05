"""Who wins chequered Clobber on two rows, by the built-in ruleset and then by `patterns`.

The second has its own moves, keys and move order, and no bounds. Where it is too slow the built-in ruleset is asked
again, on two threads and so in another order. The board is its own negative, so it does not matter who starts.
"""

from running import ask, row

SECONDS = 600
RULES = 'ruleset mine = patterns(turns("xo -> .x"), turns("ox -> .o"))'
OUTCOMES = {"true": "N", "false": "P", None: "not reached"}


def main() -> None:
    row("board", "outcome", "CPU seconds", "check", "CPU seconds")
    for length in range(1, 19):
        board = ("xo" * length)[:length] + "|" + ("ox" * length)[:length]
        first = ask(f'wins(clobber("{board}"), left)', SECONDS)
        check, second = "patterns", ask(f'{RULES}; wins(mine("{board}"), left)', SECONDS)
        if second.text is None:
            check, second = "asked again", ask(f'wins(clobber("{board}"), right)', SECONDS, threads=2)
        if None not in (first.text, second.text) and first.text != second.text:
            raise SystemExit(f"the two routes disagree on {board}")
        row(f"2x{length}", OUTCOMES[first.text], first.seconds, check if second.text else "none", second.seconds)


if __name__ == "__main__":
    main()
