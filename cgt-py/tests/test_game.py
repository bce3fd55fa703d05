import copy
import pickle
import subprocess
import sys
from fractions import Fraction

import pytest

import cgt
from cgt import DOWN, STAR, UP, Game


def test_arithmetic() -> None:
    assert str(Game("<1|-1>") + STAR) == "{1*|-1*}"
    assert Game([1], ["-1"]) == Game("+-1")
    assert 3 * UP - UP == UP * 2 == -(DOWN + DOWN)
    assert 1 - Game(Fraction(1, 4)) == Fraction(3, 4)
    assert sum([STAR, STAR, UP]) == UP
    assert f"{UP:>3}" == "  ^"
    assert (bool(STAR), bool(STAR + STAR)) == (True, False)


def test_the_order_is_partial() -> None:
    assert 0 < UP < Fraction(1, 1024)
    assert [STAR < 0, STAR <= 0, STAR == 0, STAR >= 0, STAR > 0, STAR != 0] == [False] * 5 + [True]
    third = Fraction(1, 3)
    assert STAR < third < Game("1/2*")
    assert not (Game("+-1") < third or Game("+-1") > third or Game("+-1") == third)
    assert STAR != "*"


def test_numbers_are_exact_at_any_size_and_hash_as_pythons_do() -> None:
    huge = Fraction(10**40 + 1, 2**200)
    assert (Game(huge) + STAR + STAR).as_fraction() == huge
    assert int(Game(10**50) + 1) == 10**50 + 1
    assert len({Game(2), Game("{1|}"), 2, Game("{0|1}"), Fraction(1, 2), STAR, Game("{0|0}")}) == 3
    assert [type(cgt.mean(Game(text))) for text in ["{2|0}", "{1|0}"]] == [int, Fraction]


def test_what_is_no_game_is_refused() -> None:
    with pytest.raises(cgt.InputError, match="power of 2"):
        Game(Fraction(1, 3))
    with pytest.raises(TypeError, match="exact"):
        Game(0.1)  # type: ignore[call-overload]
    with pytest.raises(TypeError):
        STAR + "*"  # type: ignore[operator]
    with pytest.raises(cgt.InputError, match="not an integer"):
        int(STAR)
    with pytest.raises(cgt.InputError):
        Game.from_json('{"version": 99}')
    endless: list[object] = []
    endless.append(endless)
    with pytest.raises(cgt.LimitError, match="deep"):
        cgt.count(endless)


def test_an_error_has_its_place_and_survives_pickling() -> None:
    with pytest.raises(cgt.InputError) as caught:
        Game("1 + temprature(*)")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.column) == (1, 5)
    assert "temperature" in error.hint
    assert error.message in str(error)
    assert "^^^" in str(error)


@pytest.mark.parametrize("style", ["plain", "compact", "unicode", "latex", "shared"])
def test_every_style_reads_back(style: str) -> None:
    game = cgt.domineering(3, 5) + cgt.domineering(2, 5) + UP
    assert Game(game.text(style)) == game


def test_a_pickle_is_small_and_means_the_same_in_another_process() -> None:
    game = Game("{1|0}")
    for level in range(1, 30):
        game = Game([game + 3**level], [game - 3**level]).canonical()
    stored = pickle.dumps(game)
    assert len(stored) < 10_000
    assert "in all" in repr(game)
    code = "import pickle, sys; sys.stdout.buffer.write(pickle.dumps(-pickle.load(sys.stdin.buffer)))"
    negative = subprocess.run([sys.executable, "-c", code], input=stored, capture_output=True, check=True).stdout
    assert pickle.loads(negative) == -game


def test_a_game_keeps_its_form() -> None:
    board = copy.deepcopy(cgt.domineering(2, 2))
    assert [len(game.options(cgt.LEFT)) for game in (board, board.canonical())] == [2, 1]
    move = cgt.winning_moves(board, player=cgt.LEFT)[0]
    assert (str(move), move.words, move == 1) == ('domineering("#.|#.")', "vertical domino at a1", True)


def test_jupyter_gets_latex_and_pictures() -> None:
    assert UP._repr_latex_() == r"${\uparrow}$"
    assert Game(2**40_000)._repr_latex_() is None
    assert "<svg" in cgt.draw(UP)._repr_svg_()
    assert "<svg" in cgt.thermograph(Game("{2|0}"))._repr_svg_()
