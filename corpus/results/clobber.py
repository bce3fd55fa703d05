"""Who wins chequered Clobber on two rows, by the built-in ruleset and then by `patterns`.

The second has its own moves, keys and move order, and no bounds. The board is its own negative, so Left starts.
"""

from running import ask, row

SECONDS = 1500
RULES = 'ruleset mine = patterns(turns("xo -> .x"), turns("ox -> .o"))'
OUTCOMES = {"true": "N", "false": "P", None: "not reached"}


def main() -> None:
    row("board", "outcome", "CPU seconds", "by patterns", "CPU seconds")
    for length in range(1, 19):
        board = ("xo" * length)[:length] + "|" + ("ox" * length)[:length]
        first = ask(f'wins(clobber("{board}"), left)', SECONDS)
        second = ask(f'{RULES}; wins(mine("{board}"), left)', SECONDS) if first.text else first
        if second.text not in (first.text, None):
            raise SystemExit(f"the two routes disagree on {board}")
        row(f"2x{length}", OUTCOMES[first.text], first.seconds, OUTCOMES[second.text], second.seconds)


if __name__ == "__main__":
    main()
