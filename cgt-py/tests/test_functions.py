import pickle
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

import cgt
from cgt._stubs import stubs
from cgt._table import ROWS, Row

CHECKOUT = Path(__file__).parents[2]
# Their examples pass a lambda, or never reach the call.
TESTED_APART = {
    *("cake_product", "general_take_away", "heap_game", "heap_moves", "heap_tartan"),
    *("pair_game", "pair_moves", "partizan_pair_game", "error"),
}


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.name)
def test_each_example_holds_when_it_goes_through_the_python_function(row: Row, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(CHECKOUT / "docs" / "examples")
    function = getattr(cgt, row.identifier)
    assert row.signature in function.__doc__
    calls = []

    def through_python(*arguments: object) -> object:
        calls.append(arguments)
        return function(*arguments)

    expected = cgt.text(cgt.evaluate(row.example))
    # A function of the language cannot be handed to Python.
    takes_function = any({"f", "partizan_subtraction"} & set(way.parameters) for way in row.signatures())
    if not takes_function and row.name not in TESTED_APART:
        assert cgt.text(cgt.evaluate(row.example, **{row.name: through_python})) == expected
        assert calls


def test_the_rules_of_a_heap_game_may_be_python_functions() -> None:
    def smaller(n: int) -> list[int]:
        return list(range(n))

    def first_smaller(a: int, b: int) -> list[list[int]]:
        return [[k, b] for k in range(a)]

    def cuts(n: int) -> list[list[int]]:
        return [[a, n - a] for a in range(1, n)]

    assert cgt.heap_game(smaller, 5) == cgt.nim(5)
    assert len(cgt.heap_moves(smaller, 5)) == 5
    assert cgt.heap_tartan(smaller, smaller, 2, 2) == cgt.nim(3)
    assert cgt.general_take_away(lambda k, a: a <= 2 * k, 9, 2) == cgt.fibonacci_nim(9, 2)
    assert (
        cgt.pair_game(first_smaller, 3, 1) == cgt.partizan_pair_game(first_smaller, first_smaller, 3, 1) == cgt.nim(3)
    )
    assert cgt.pair_moves(first_smaller, 2, 1) == [[0, 1], [1, 1]]
    assert cgt.cake_product(cuts, cuts, 2, 7, False) == cgt.cutcake(2, 7)


def test_error_raises_its_message() -> None:
    with pytest.raises(cgt.InputError, match="it is odd"):
        cgt.error("it is odd")


def test_period_takes_a_code_or_the_sets_of_a_partizan_game() -> None:
    assert [cgt.period("0.77"), cgt.period([[1, 2], [1, 2]])] == [[12, 71], [3, 0]]


def test_the_stubs_are_those_of_the_table() -> None:
    assert (Path(cgt.__file__).parent / "_functions.pyi").read_text("utf-8") == stubs(), "run UPDATE_DOCS=1 .ci/python"


def test_arguments_may_be_named_and_any_iterable_is_a_list() -> None:
    assert cgt.domineering(columns=3, rows=2) == cgt.domineering(board="...|...") == cgt.Game("{2|-1/2}")
    assert cgt.cool(cgt.Game("+-1"), t=Fraction(1, 2)) == cgt.Game("+-1/2")
    assert cgt.sum(number for number in range(4)) == 6
    with pytest.raises(TypeError, match="is called as"):
        cgt.domineering(height=2)  # type: ignore[call-overload]
    with pytest.raises(cgt.InputError, match="takes 1 argument"):
        cgt.mean(1, 2)  # type: ignore[call-arg]


def test_functions_are_arguments() -> None:
    assert cgt.sort_by([cgt.UP, 0, cgt.STAR], cgt.birthday) == [0, cgt.STAR, cgt.UP]
    assert cgt.map([1, 2], lambda number: number * cgt.UP) == [cgt.UP, 2 * cgt.UP]
    with pytest.raises(ZeroDivisionError):
        cgt.map([0], lambda number: 1 // number)
    assert pickle.loads(pickle.dumps(cgt.mean)) is cgt.mean


def test_evaluate(capsys: pytest.CaptureFixture[str]) -> None:
    assert cgt.evaluate("f(n) = n * g\nprint(f(2))\n[f(0), left]", g=cgt.UP) == [0, cgt.LEFT]
    assert capsys.readouterr().out == "^^\n"
    with pytest.raises(cgt.AssertError):
        cgt.evaluate("assert * == 0")


def test_a_star_import_hides_nothing_of_pythons() -> None:
    names: dict[str, object] = {}
    exec("from cgt import *", names)
    assert {"Game", "STAR", "domineering"} <= names.keys()
    assert not {"sum", "print", "max"} & names.keys()


def test_the_wheel_carries_the_command() -> None:
    command = Path(sys.executable).with_name("cgt")
    run = subprocess.run([command, "<1|-1>+*", "{1|"], capture_output=True, text=True, check=False)
    assert (run.stdout, run.returncode) == ("{1*|-1*}\n", 1)
    assert subprocess.run([command, "domineering(8, 8)", "--timeout", "0.1"], check=False).returncode == 3


def test_patterns_give_a_function_that_can_be_pickled_and_searched(tmp_path: Path) -> None:
    rules = pickle.loads(pickle.dumps(cgt.patterns(".|. -> #|#", [".. -> ##"])))
    assert repr(rules) == "patterns('.|. -> #|#', ['.. -> ##'])"
    assert rules("...|...") == cgt.domineering(2, 3)
    assert cgt.search(rules, board=(2, 2), alphabet=".#", out=tmp_path) == cgt.search("domineering", board=(2, 2))
    with pytest.raises(cgt.InputError, match="another search"):
        cgt.search(cgt.patterns(".. -> ##"), board=(2, 2), alphabet=".#", out=tmp_path)
