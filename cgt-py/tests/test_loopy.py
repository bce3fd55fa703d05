"""A loopy game is a `Game` like any other."""

import json
import pickle
from fractions import Fraction

import pytest

import cgt
from cgt import STAR, UP, Game

CAROUSEL = "a{0,{1|1,{*,{1*|1*,a}|*}}|0}"
TEXTS = ["on", "2over", "upon", "dud", "tis", CAROUSEL]


def test_they_compare_by_value() -> None:
    over = Game("over")
    assert Game("{0|pass}") == over == over + STAR
    assert 9 * UP < over < Fraction(1, 1024)
    assert Game("off") < Fraction(-1, 3) < over < Fraction(1, 3) < Game("on")
    tis = Game("tis")
    assert tis >= 0 and tis != Fraction(1, 3) and not tis < Fraction(1, 3) and not tis > Fraction(1, 3)
    assert over - over != 0 and over


def test_equal_games_hash_alike() -> None:
    games = {Game(text): text for text in TEXTS}
    cgt.clear_caches()
    assert [games[Game(text) + STAR + STAR] for text in TEXTS] == TEXTS
    assert len(games) == len(TEXTS)


def test_one_that_equals_a_short_game_is_that_game() -> None:
    one = Game("{over|}")
    assert (int(one), hash(one), one.to_json()) == (1, hash(1), Game(1).to_json())
    assert not Game("{|on}")
    with pytest.raises(cgt.InputError, match="not an integer"):
        int(Game("on"))


@pytest.mark.parametrize("text", TEXTS)
def test_they_are_stored_in_format_2(text: str) -> None:
    game = Game(text)
    assert json.loads(game.to_json())["version"] == 2
    assert pickle.loads(pickle.dumps(game)) == Game.from_json(game.to_json()) == game.canonical() == game


def test_a_notebook_shows_them() -> None:
    assert Game("2over")._repr_latex_() == f"${Game('2over').text('latex')}$"
    graph = cgt.thermograph(Game("{2over|-1}"))
    assert graph._repr_latex_() is None
    assert pickle.loads(pickle.dumps(graph))._repr_svg_() == graph._repr_svg_()
    assert graph._repr_svg_().startswith("<svg")


def test_a_move_in_a_users_loopy_ruleset_is_pickled() -> None:
    move = cgt.evaluate("ruleset f(n) = {n | f(n)}; moves(f(2), right)[0]")
    assert pickle.loads(pickle.dumps(move)) == Game("2over")


def test_an_object_kept_as_its_expression_in_format_2_still_opens() -> None:
    restore, (version, _) = cgt.thermograph(Game("over")).__reduce__()
    stored = ('{"type":"expression","text":"thermograph(parse(\\"over\\"))"}', [])
    assert version == 2
    assert restore(2, stored) == cgt.thermograph(Game("over"))
