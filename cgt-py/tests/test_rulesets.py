import itertools
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import pytest

import cgt


@dataclass(frozen=True)
class OneOrTwo(cgt.Position):
    heap: int

    def options(self, player: cgt.Player) -> list["OneOrTwo"]:
        taken = 1 if player is cgt.LEFT else 2
        return [OneOrTwo(self.heap - taken)] if self.heap >= taken else []


@dataclass(frozen=True)
class Kayles(cgt.Position):
    pins: int

    def options(self, player: cgt.Player) -> Iterator[cgt.Game]:
        for rest in (self.pins - 1, self.pins - 2):
            yield from (Kayles(left) + Kayles(rest - left) for left in range(rest + 1))


@dataclass(frozen=True)
class Given(cgt.Position):
    find: Any

    def options(self, player: cgt.Player) -> Iterable[Any]:
        return self.find(self)  # type: ignore[no-any-return]


def test_it_agrees_with_the_built_in_ruleset_on_any_thread() -> None:
    with ThreadPoolExecutor(4) as pool:
        values = list(pool.map(lambda heap: cgt.Game(OneOrTwo(heap)).canonical(), range(40)))
    assert values == [cgt.partizan_subtraction([1], [2], heap) for heap in range(40)]


def test_options_may_be_sums() -> None:
    assert [cgt.grundy(Kayles(pins)) for pins in range(1, 12)] == [1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6]


def test_it_has_moves_and_adds_to_other_games() -> None:
    moves = cgt.winning_moves(OneOrTwo(2) - cgt.domineering(2, 1), cgt.LEFT)
    assert [str(move) for move in moves] == ['OneOrTwo(heap=1) - domineering(".|.")']
    assert cgt.by_search(Kayles(3)) == cgt.Game("*3")


def test_deep_play_needs_no_deep_stack() -> None:
    @dataclass(frozen=True)
    class Countdown(cgt.Position):
        left: int

        def options(self, player: cgt.Player) -> list["Countdown"]:
            return [Countdown(self.left - 1)] if self.left and player is cgt.LEFT else []

    assert cgt.Game(Countdown(30_000)) == 30_000


def test_faults_reach_the_user() -> None:
    with pytest.raises(cgt.InputError, match="loopy"):
        cgt.outcome(Given(lambda self: [self]))
    with pytest.raises(KeyError, match="oops"):
        cgt.outcome(Given(lambda _: {"": []}["oops"]))
    with pytest.raises(TypeError, match="not iterable"):
        cgt.outcome(Given(lambda _: None))
    with pytest.raises(TypeError, match="unhashable"):
        cgt.outcome(Given([]))
    with pytest.raises(cgt.LimitError), cgt.limits(timeout=0.2):
        cgt.outcome(Given(lambda _: itertools.repeat(0)))
