"""Transfinite values have the operators of numbers, and survive a pickle."""

import pickle
from fractions import Fraction

import cgt


def test_the_operators_are_those_of_surreal_numbers() -> None:
    omega = cgt.evaluate("omega")
    assert str((omega + 1) * (omega - 1)) == "omega^2 - 1"
    assert (omega**2 - 1) / (omega + 1) == -(1 - omega)
    assert 0 < 1 / omega < Fraction(1, 1024)
    assert omega / (3 * omega) == Fraction(1, 3)
    assert cgt.STAR + omega > 1000
    assert cgt.birthday(omega - 3) == omega + 3
    assert cgt.nim_power(omega**omega, 5) == 4
    assert cgt.hackenbush("(B)") == omega
    assert len({omega + 1, 1 + omega}) == 1


def test_a_pickle_gives_the_value_back() -> None:
    value = cgt.evaluate("1/omega + *omega + {1|0}")
    again = pickle.loads(pickle.dumps(value))
    assert again == value
    assert again - value == 0
    assert again.outcome == "L"


def test_any_fraction_adds_to_a_game() -> None:
    third = Fraction(1, 3)
    assert str(third + cgt.STAR) == str(cgt.STAR + third) == "1/3 + *"
    assert cgt.hackenbush("B(RB)") - cgt.hackenbush("BR") == Fraction(1, 6)
    assert cgt.hackenbush("BR") - third == Fraction(1, 6)
