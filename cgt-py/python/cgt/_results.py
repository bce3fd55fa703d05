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
    """What a search found. Nothing in it depends on how the work was split."""

    def __init__(self, merged: "Merged | _Tables") -> None:
        self._merged = merged

    @cached_property
    def matches(self) -> list[Match]:
        """The positions that meet the condition, the smallest first. For a climb, the best of each size."""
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

    @cached_property
    def scores(self) -> dict[int, int | Fraction]:
        """For a climb, the best score of each size."""
        return dict(self._merged.scores())

    @property
    def parts(self) -> tuple[int, int]:
        """How many of the search's parts these results cover, and how many it has."""
        return self._merged.about()[0]

    @property
    def script(self) -> dict[str, str]:
        """The text of each file that the search loaded, by its name."""
        return dict(self._merged.about()[2])

    def to_frame(self, table: Literal["matches", "sizes", "temperatures", "values"] = "matches") -> Any:
        """One of the tables as a `pandas.DataFrame`. Its values are `Game`s, and its temperatures are exact."""
        rows: list[Any]
        match table:
            case "matches":
                columns, rows = [*Match._fields], self.matches
                if self.scores:
                    columns.append("score")
                    rows = [(*match, score) for match, score in zip(rows, self.scores.values(), strict=True)]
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
        tables = ("matches", "sizes", "temperatures", "values", "scores")
        return all(getattr(self, table) == getattr(other, table) for table in tables)

    def __reduce__(self) -> tuple[Any, ...]:
        merged = self._merged
        tables = merged.matches(), merged.sizes(), merged.temperatures(), merged.values()
        return _restore, (PICKLE_VERSION, *tables, merged.scores(), merged.about())

    def __repr__(self) -> str:
        if (steps := self._merged.about()[1]) is not None:
            return f"<climb of {steps:,} steps, with the best of {len(self.matches):,} sizes>"
        positions, matches = sum(size.positions for size in self.sizes), sum(size.matches for size in self.sizes)
        return f"<search of {positions:,} positions, {matches:,} matching>"


class _Tables:
    """What a `Merged` gave before it was pickled."""

    def __init__(self, *tables: Any) -> None:
        self.matches, self.sizes, self.temperatures, self.values = (table.copy for table in tables[:4])
        scores, about = tables[4:] or ([], ((1, 1), None, []))
        self.scores, self.about = scores.copy, lambda: about


def _restore(version: int, *tables: Any) -> Results:
    """Pickles name this."""
    if version != PICKLE_VERSION:
        raise InputError(f"this pickle is in format {version}, not {PICKLE_VERSION}; use a newer cgt")
    return Results(_Tables(*tables))


def merge(*directories: str | PathLike[str], where: str | None = None, unfinished: bool = False) -> Results:
    """Read a search from the directories that between them hold all of its shards.

    `where` takes the place of the search's own condition, and nothing is solved again. A shard that is damaged or from
    another search is an `InputError`. So is one that is missing or unfinished, unless `unfinished` is true.
    """
    return Results(Merged(directories, where, unfinished))
