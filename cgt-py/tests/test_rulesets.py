import io
import itertools
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import networkx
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
class Nim(cgt.Position):
    heaps: tuple[int, ...]

    def options(self, player: cgt.Player) -> Iterator["Nim"]:
        for place, heap in enumerate(self.heaps):
            yield from (Nim((*self.heaps[:place], rest, *self.heaps[place + 1 :])) for rest in range(heap))

    def cgt_components(self) -> list["Nim"]:
        return [type(self)((heap,)) for heap in self.heaps]

    def cgt_diagram(self) -> tuple[int, ...]:
        return self.heaps


@dataclass(frozen=True)
class Clobber(cgt.Position):
    row: str

    def options(self, player: cgt.Player) -> Iterator["Clobber"]:
        own, other = "xo" if player is cgt.LEFT else "ox"
        for place in range(len(self.row) - 1):
            after = {own + other: "." + own, other + own: own + "."}.get(self.row[place : place + 2])
            if after:
                yield Clobber(self.row[:place] + after + self.row[place + 2 :])

    def cgt_components(self) -> list["Clobber"]:
        return [Clobber(part) for part in self.row.split(".") if part]

    def cgt_diagram(self) -> str:
        return self.row


@dataclass(frozen=True)
class NodeKayles(cgt.Position):
    """On a cycle of five: a move takes a vertex and its neighbours."""

    vertices: frozenset[int]

    def options(self, player: cgt.Player) -> list["NodeKayles"]:
        return [NodeKayles(self.vertices - {(at - 1) % 5, at, (at + 1) % 5}) for at in sorted(self.vertices)]

    def cgt_diagram(self) -> Any:
        return networkx.cycle_graph(5).subgraph(self.vertices)

    def cgt_move_name(self, option: "NodeKayles", player: cgt.Player) -> tuple[str, str]:
        at = sorted(self.vertices)[self.options(player).index(option)]
        return f"{player} bowls at {at}", str(at)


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


def test_an_impartial_game_is_known_as_one_and_has_a_genus() -> None:
    assert str(cgt.genus(Nim((2, 3, 4)))) == str(cgt.genus(cgt.nim(2, 3, 4)))
    assert [str(cgt.genus(Kayles(pins))) for pins in range(8)] == [
        str(cgt.genus(cgt.kayles(pins))) for pins in range(8)
    ]
    assert cgt.is_impartial(Kayles(40))
    assert not cgt.is_impartial(OneOrTwo(3))
    assert not cgt.is_impartial(Given(lambda _: [OneOrTwo(3)]))


def test_components_are_solved_apart() -> None:
    assert cgt.grundy(Nim(tuple(range(1, 31)))) == 31
    assert [part.position for part in cgt.components(Clobber("xo.oxx"))] == [Clobber("xo"), Clobber("oxx")]
    for row in ["xoxoxoxo", "xxo.oxox", "."]:
        assert cgt.Game(Clobber(row)) == cgt.by_search(Clobber(row)) == cgt.clobber(row)


def test_options_may_mix_negatives_and_other_games() -> None:
    option = 2 * Clobber("xxo") - Clobber("xxxo.xo") + cgt.domineering(2, 3) + cgt.evaluate("g:1", g=Nim((1,)))
    value = 2 * cgt.clobber("xxo") - cgt.clobber("xxxo.xo") + cgt.Game("{2|-1/2} + ^*")
    assert cgt.Game(Given(lambda _: [option])) == cgt.Game([value], [value])


def test_methods_that_only_share_a_name_are_left_alone() -> None:
    class Old(OneOrTwo):
        def components(self) -> list[OneOrTwo]:
            return []

    assert cgt.Game(Old(2)) == cgt.Game("{1|0}")


def test_a_move_leads_back_to_the_users_objects() -> None:
    assert [move.position for move in cgt.winning_moves(Nim((1, 2, 4)))] == [Nim((1, 2, 3))]
    assert [option.position for option in cgt.Game(OneOrTwo(3)).options(cgt.RIGHT)] == [OneOrTwo(1)]
    move = cgt.moves(Kayles(4) - OneOrTwo(1), cgt.LEFT)[1]
    assert (move.position, move.terms) == (None, [Kayles(1), Kayles(2), -OneOrTwo(1)])
    assert (-move.terms[2]).position == OneOrTwo(1)


def test_moves_are_named_by_the_class_or_by_its_diagram() -> None:
    def words(position: Any) -> str:
        return str(cgt.moves(position, cgt.LEFT)[0].words)

    assert words(NodeKayles(frozenset(range(5)))) == "left bowls at 0"
    assert words(Clobber("oox")) == "x from c1 to b1"
    assert words(Nim((0, 2))) == "take 2 from heap 2"
    assert words(OneOrTwo(1)) == "move to OneOrTwo(heap=0)"


def test_it_is_drawn_as_a_built_in_game_is() -> None:
    assert cgt.tikz(Nim((2, 3))) == cgt.tikz(cgt.nim(2, 3))
    assert cgt.tikz(Clobber("xo.x")) == cgt.tikz(cgt.clobber("xo.x"))
    assert cgt.tikz(NodeKayles(frozenset([0, 1, 2]))) == cgt.tikz(cgt.col("0-1 1-2"))


def test_it_can_be_played(monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]) -> None:
    def play(game: Any, typed: str, **options: Any) -> str:
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        cgt.play(game, **options)
        return capsys.readouterr().out

    said = play(Clobber("xxo"), "a1-b1\nhint\nb1-c1\n")
    assert "not a legal move" in said
    assert "You can win: x from b1 to c1" in said
    assert said.endswith("The computer has no move. You win!\n")
    assert "The computer wins" in play(NodeKayles(frozenset(range(5))), "2\n", side=cgt.RIGHT)
    assert "Computer: take 1 from heap 2" in play(Nim((2, 3)), "", first=cgt.RIGHT, misere=True)
    assert "Right: in part 2, move to" in play(Kayles(3), "option 2\noption 2\n", side=None)
    assert "follow thermostrat" in play("{4|0} + {1|-1}", "", strategy="thermostrat")
    with pytest.raises(ValueError, match="a strategy is hotstrat"):
        play("{4|0}", "", strategy="greedy")
    with pytest.raises(ValueError, match="misère"):
        play("{4|0}", "", strategy="hotstrat", misere=True)


def test_deep_play_needs_no_deep_stack() -> None:
    @dataclass(frozen=True)
    class Countdown(cgt.Position):
        left: int

        def options(self, player: cgt.Player) -> list["Countdown"]:
            return [Countdown(self.left - 1)] if self.left and player is cgt.LEFT else []

    assert cgt.Game(Countdown(30_000)) == 30_000


def test_a_ruleset_may_loop() -> None:
    assert cgt.outcome(Given(lambda self: [self])) == "D"


def test_faults_reach_the_user() -> None:
    with pytest.raises(KeyError, match="oops"):
        cgt.outcome(Given(lambda _: {"": []}["oops"]))
    with pytest.raises(TypeError, match="not iterable"):
        cgt.outcome(Given(lambda _: None))
    with pytest.raises(TypeError, match="unhashable"):
        cgt.outcome(Given([]))
    with pytest.raises(cgt.LimitError), cgt.limits(timeout=0.2):
        cgt.outcome(Given(lambda _: itertools.repeat(0)))


def test_a_circle_through_another_form_is_found() -> None:
    assert cgt.Game(Given(lambda self: [self + cgt.ZERO])) == cgt.Game("dud")
    assert cgt.Game(Given(lambda self: [cgt.Game([self], [0])])) == cgt.Game("a{b{a|0}|b}")
    with pytest.raises(cgt.LimitError, match="no end of positions"):
        str(cgt.Game(Given(lambda self: [self + cgt.UP])))
    with pytest.raises(cgt.LimitError, match="no end of positions"):
        str(cgt.Game(Given(lambda self: [cgt.evaluate("1:g", g=self)])))


@pytest.mark.parametrize(
    ("method", "question"),
    [("options", cgt.is_impartial), ("cgt_components", cgt.grundy), ("cgt_diagram", cgt.draw)],
)
def test_an_exception_leaves_no_wrong_answer_behind(method: str, question: Any) -> None:
    def fail(*_: object) -> None:
        raise KeyError("oops")

    flaky = type("Flaky", (Nim,), {method: fail})
    with pytest.raises(KeyError, match="oops"):
        question(flaky((1, 2)))
    delattr(flaky, method)
    assert str(question(flaky((1, 2)))).replace("Flaky", "Nim") == str(question(Nim((1, 2))))
