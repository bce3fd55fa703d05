import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import pytest
from test_rulesets import Kayles

import cgt
from cgt import LEFT, Game

STYLES = ["plain", "compact", "unicode", "latex", "shared"]
HOT = Game("{2|{1|0}}")


def samples() -> dict[str, Any]:
    return {
        "thermograph": cgt.thermograph(HOT),
        "move": cgt.moves(cgt.domineering(2, 2) - cgt.nim(2) + 2 * Game("{0,*|1:*}"), LEFT)[0],
        "picture": cgt.draw(HOT),
        "results": cgt.search("cram", cells=4, where="g == *"),
    }


def check(made: dict[str, Any]) -> None:
    own = samples()
    assert made == own
    assert [repr(thing) for thing in made.values()] == [repr(thing) for thing in own.values()]
    assert made["thermograph"].left_wall == own["thermograph"].left_wall
    assert cgt.tikz([made["thermograph"]] * 2) == cgt.tikz([own["thermograph"]] * 2)
    assert made["picture"]._repr_svg_() == own["picture"]._repr_svg_()
    move = made["move"]
    assert move.words == cgt.move_words(move) == "in part 1, vertical domino at a1"
    assert [move.text(style) for style in STYLES] == [own["move"].text(style) for style in STYLES]
    assert [*map(str, cgt.moves(move, LEFT))] == [*map(str, cgt.moves(own["move"], LEFT))]


def test_a_process_pool_returns_them() -> None:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        made = pool.submit(samples).result()
    check(made)
    check(pickle.loads(pickle.dumps(made)))


def test_those_in_format_1_still_open() -> None:
    made = pickle.loads((Path(__file__).parent / "objects-v1.pickle").read_bytes())
    assert made["thermograph"] == cgt.thermograph(HOT)
    assert made["results"] == samples()["results"]
    assert [*map(str, cgt.moves(made["move"], LEFT))] == [*map(str, cgt.moves(samples()["move"], LEFT))]
    assert made["move"].words == "in part 1, vertical domino at a1"
    assert made["picture"]._repr_svg_().startswith("<svg")


@pytest.mark.parametrize("kind", ["thermograph", "move", "results"])
def test_a_later_format_is_refused(kind: str) -> None:
    restore, (_, *contents) = samples()[kind].__reduce__()
    with pytest.raises(cgt.InputError, match="newer cgt"):
        restore(3, *contents)


def test_a_move_in_a_users_game_keeps_the_users_objects() -> None:
    move = pickle.loads(pickle.dumps(cgt.moves(Kayles(4) + cgt.STAR, LEFT)[1]))
    assert move.terms == [Kayles(1), Kayles(2), cgt.STAR]
