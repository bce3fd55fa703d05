"""What a search found."""

import importlib
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from os import PathLike
from typing import Any, Literal, NamedTuple

from cgt._native import Game, Merged
from cgt._types import InputError

PICKLE_VERSION = 1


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


def _summary_row(size: Summary) -> tuple[Any, ...]:
    temperature = size.hottest[0].temperature if size.hottest else None
    nimber = size.largest_nimber[0].value if size.largest_nimber else None
    return size.size, size.positions, size.values, size.matches, temperature, size.hottest_count, nimber


class Results:
    """A finished search. Nothing in it depends on how the work was split."""

    def __init__(self, merged: "Merged | _Tables") -> None:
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

    def to_frame(self, table: Literal["matches", "sizes", "temperatures", "values"] = "matches") -> Any:
        """One of the tables as a `pandas.DataFrame`. Its values are `Game`s, and its temperatures are exact."""
        rows: list[Any]
        match table:
            case "matches":
                columns, rows = [*Match._fields], self.matches
            case "sizes":
                columns = ["size", "positions", "values", "matches", "temperature", "hottest_count", "largest_nimber"]
                rows = [_summary_row(summary) for summary in self.sizes]
            case "temperatures":
                columns, rows = ["temperature", "positions"], [*self.temperatures.items()]
            case "values":
                columns, rows = ["value", "positions"], [*self.values.items()]
            case _:
                raise ValueError(f"table is 'matches', 'sizes', 'temperatures' or 'values', not {table!r}")
        return importlib.import_module("pandas").DataFrame(rows, columns=columns)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Results):
            return NotImplemented
        tables = ("matches", "sizes", "temperatures", "values")
        return all(getattr(self, table) == getattr(other, table) for table in tables)

    def __reduce__(self) -> tuple[Any, ...]:
        merged = self._merged
        return _restore, (PICKLE_VERSION, merged.matches(), merged.sizes(), merged.temperatures(), merged.values())

    def __repr__(self) -> str:
        positions, matches = sum(size.positions for size in self.sizes), sum(size.matches for size in self.sizes)
        return f"<search of {positions:,} positions, {matches:,} matching>"


class _Tables:
    """What a `Merged` gave before it was pickled."""

    def __init__(self, *tables: list[Any]) -> None:
        self.matches, self.sizes, self.temperatures, self.values = (table.copy for table in tables)


def _restore(version: int, *tables: list[Any]) -> Results:
    """Pickles name this."""
    if version != PICKLE_VERSION:
        raise InputError(f"this pickle is in format {version}, not {PICKLE_VERSION}; use a newer cgt")
    return Results(_Tables(*tables))


def merge(*directories: str | PathLike[str]) -> Results:
    """Read a finished search from the directories that between them hold all of its shards.

    A shard that is missing, unfinished, damaged or from another search is an `InputError`.
    """
    return Results(Merged(directories))
