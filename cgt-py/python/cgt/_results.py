"""What a search found."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from os import PathLike
from typing import NamedTuple

from cgt._native import Game, Merged


class Match(NamedTuple):
    """A position that a search found. `size` is its number of cells, letters or heaps, where it has one."""

    position: str
    value: Game
    temperature: int | Fraction
    size: int | None


@dataclass(frozen=True)
class Summary:
    """All the positions of one size, whether they match or not.

    `hottest` is the first 100 of the `hottest_count` with the highest temperature, and `largest_nimber` is the first
    100 whose value is the largest nimber.
    """

    size: int | None
    positions: int
    values: int
    matches: int
    hottest: list[Match]
    hottest_count: int
    largest_nimber: list[Match]


class Results:
    """A finished search. Nothing in it depends on how the work was split."""

    def __init__(self, merged: Merged) -> None:
        self._merged = merged

    @cached_property
    def matches(self) -> list[Match]:
        """The positions that meet the condition, the smallest first."""
        return [Match(*row) for row in self._merged.matches()]

    @cached_property
    def sizes(self) -> list[Summary]:
        """A summary of each size, the smallest first."""
        return [
            Summary(size, positions, values, matches, [*map(Match._make, hot)], ties, [*map(Match._make, nimbers)])
            for size, positions, values, matches, hot, ties, nimbers in self._merged.sizes()
        ]

    @cached_property
    def temperatures(self) -> dict[int | Fraction, int]:
        """How many positions have each temperature, the highest first."""
        return dict(self._merged.temperatures())

    @cached_property
    def values(self) -> dict[Game, int]:
        """How many positions have each value, the commonest first. Domineering regions are counted up to sign."""
        return dict(self._merged.values())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Results):
            return NotImplemented
        tables = ("matches", "sizes", "temperatures", "values")
        return all(getattr(self, table) == getattr(other, table) for table in tables)

    def __repr__(self) -> str:
        positions, matches = sum(size.positions for size in self.sizes), sum(size.matches for size in self.sizes)
        return f"<search of {positions:,} positions, {matches:,} matching>"


def merge(*directories: str | PathLike[str]) -> Results:
    """Read a finished search from the directories that between them hold all of its shards.

    A shard that is missing, unfinished, damaged or from another search is an `InputError`.
    """
    return Results(Merged(directories))
