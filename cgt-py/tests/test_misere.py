"""Misère values have the operators of misère play, and survive a pickle."""

import pickle

import pytest

import cgt


def test_the_operators_are_those_of_misere_play() -> None:
    two = cgt.misere(cgt.nim(2))
    assert str(two + two) == "*[2[2]]"
    assert two + two != 0
    assert 2 * two - two == two
    assert cgt.misere(cgt.evaluate("{*|*}"), "dicot") >= 0


def test_minus_needs_an_inverse() -> None:
    one = cgt.misere(1, "dead-ending")
    assert -one == cgt.conjugate(one) and +one == one and one * 2 == one + one
    assert -cgt.misere(cgt.STAR) == cgt.misere(cgt.STAR)
    with pytest.raises(cgt.InputError, match="does not exist"):
        _ = -cgt.misere(cgt.nim(2))


def test_what_cannot_be_compared_is_unequal_and_other_objects_have_no_operators() -> None:
    graph = cgt.thermograph(1)
    assert cgt.misere(cgt.STAR) != 1 and graph != 1
    for operation in [lambda: graph + 1, lambda: -graph, lambda: graph < 1]:
        with pytest.raises(TypeError):
            operation()  # type: ignore[no-untyped-call]


def test_a_notebook_shows_latex() -> None:
    assert cgt.evaluate("*[2#]")._repr_latex_() == r"$\ast[2_{\#}]$"
    assert cgt.path_graph(2)._repr_latex_() is None


def test_a_pickle_gives_the_value_back() -> None:
    two, form = cgt.misere(cgt.nim(2)), cgt.misere(1, "dead-ending")
    again = pickle.loads(pickle.dumps([two, form, cgt.misere_quotient("0.77")]))
    assert again[0] + two == two + two
    assert again[1] + cgt.conjugate(form) == 0
    assert cgt.quotient_order(again[2]) == 40
