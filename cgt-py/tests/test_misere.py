"""Misère values have the operators of misère play, and survive a pickle."""

import pickle

import cgt


def test_the_operators_are_those_of_misere_play() -> None:
    two = cgt.misere(cgt.nim(2))
    assert str(two + two) == "*[2[2]]"
    assert two + two != 0
    assert 2 * two - two == two
    assert cgt.misere(cgt.evaluate("{*|*}"), "dicot") >= 0


def test_a_pickle_gives_the_value_back() -> None:
    two, form = cgt.misere(cgt.nim(2)), cgt.misere(1, "dead-ending")
    again = pickle.loads(pickle.dumps([two, form, cgt.misere_quotient("0.77")]))
    assert again[0] + two == two + two
    assert again[1] + cgt.conjugate(form) == 0
    assert cgt.quotient_order(again[2]) == 40
