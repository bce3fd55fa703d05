"""Users' own rulesets."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from fractions import Fraction
from typing import TypeAlias

from cgt._native import Game
from cgt._types import Player


class Position(ABC):
    """A position in a ruleset of your own. It can stand wherever a game can.

    Equal positions are solved once, so make the class hashable and immutable, as `@dataclass(frozen=True)` does.
    Besides `options`, it may have any of these methods:

    - `cgt_components()`: the positions that it is a sum of, move for move;
    - `cgt_diagram()`: a board such as `"x.|.o"`, a list of heaps, or a networkx graph;
    - `cgt_move_name(option, player)`: the move in words, or a pair of that and what to type for it.
    """

    __slots__ = ()

    @abstractmethod
    def options(self, player: Player) -> Iterable["GameLike"]:
        """What the player can move to: positions, games or numbers. One that falls apart is best given as a sum."""

    def __add__(self, other: "GameLike") -> Game:
        return Game(self) + other

    def __radd__(self, other: "GameLike") -> Game:
        return Game(self).__radd__(other)

    def __sub__(self, other: "GameLike") -> Game:
        return Game(self) - other

    def __rsub__(self, other: "GameLike") -> Game:
        return Game(self).__rsub__(other)

    def __neg__(self) -> Game:
        return -Game(self)

    def __mul__(self, count: int) -> Game:
        return Game(self) * count

    def __rmul__(self, count: int) -> Game:
        return Game(self) * count


GameLike: TypeAlias = Game | Position | int | Fraction
