import pickle
import subprocess
import sys
from fractions import Fraction
from pathlib import Path
from typing import Any

import pytest
from test_rulesets import Clobber, Kayles, Nim

import cgt

HOT: dict[str, Any] = {"cells": 11, "where": "temperature(g) > 3/2 or g == *2"}


def test_regions() -> None:
    heard = []
    results = cgt.search("domineering", **HOT, progress=lambda done, total: heard.append((done, total)))
    assert [(match.size, match.temperature) for match in results.matches].count((11, Fraction(7, 4))) == 2
    assert all(cgt.domineering(match.position) == match.value for match in results.matches)
    assert [size.positions for size in results.sizes] == [1, 1, 2, 5, 12, 35, 108, 369, 1285, 4655, 17073]
    assert sum(results.values.values()) == sum(results.temperatures.values()) == 23546
    assert heard[-1][0] == heard[-1][1] > 0


def test_other_families() -> None:
    def found(ruleset: str, **family: Any) -> list[str]:
        return [match.position for match in cgt.search(ruleset, **family).matches]

    assert found("domineering", board=(2, 2), where="is_hot(g)") == ["..|.."]
    assert found("hackenbush", length=4, alphabet="BR", where="g == 3/8") == ["BRRB"]
    assert found("end_nim", length=2, heap=2, where="g == *2") == ["[2]"]
    assert found("snort", positions=["Bg", "0-1"], where="temperature(g) == 2") == ["Bg"]
    with pytest.raises(TypeError, match="one family"):
        found("cram", cells=3, length=3)


def test_python_and_the_command_share_a_directory(tmp_path: Path) -> None:
    words = ["search", "cram", "--cells", "6", "--shard", "1/2", "--out", str(tmp_path)]
    subprocess.run([sys.executable, "-m", "cgt", *words], check=True)
    with pytest.raises(cgt.InputError, match="shard 0/2 is missing"):
        cgt.merge(tmp_path)
    assert cgt.search("cram", cells=6, out=tmp_path) == cgt.search("cram", cells=6) != cgt.search("cram", cells=5)


def test_a_ruleset_in_python() -> None:
    def values(ruleset: Any, **family: Any) -> list[tuple[str, cgt.Game]]:
        return [(match.position, match.value) for match in cgt.search(ruleset, **family).matches]

    assert values(Kayles, heap=8, where="g == *4") == [("5", cgt.Game("*4"))]
    assert values(Nim, heap=3, length=2) == values("nim", heap=3, length=2) == values(cgt.nim, heap=3, length=2)
    assert values(Clobber, length=4, alphabet="xo.") == values("clobber", length=4, alphabet="xo.")
    assert values(Kayles, positions=[3, 5]) == [("3", cgt.Game("*3")), ("5", cgt.Game("*4"))]
    assert values(cgt.Game, positions=[Kayles(2)]) == [("Kayles(pins=2)", cgt.Game("*2"))]
    with pytest.raises(cgt.InputError, match="regions"):
        values(Clobber, cells=3)
    with pytest.raises(TypeError, match="unsupported operand"):
        values(Kayles, length=1, alphabet="x")


def test_a_search_is_not_resumed_under_other_rules(tmp_path: Path) -> None:
    def search(taken: int) -> cgt.Results:
        source = f"""
MOST = {taken}
def heaps(size): return range(max(0, size - MOST), size)
class Heap(int):
    def options(self, player): return [Heap(size) for size in heaps(self)]
"""
        names: dict[str, Any] = {"__name__": "notebook"}
        exec(source, names)
        return cgt.search(names["Heap"], heap=5, out=tmp_path)

    assert search(2) == search(2)
    with pytest.raises(cgt.InputError, match="another search"):
        search(3)


def test_each_table_is_a_frame() -> None:
    results = cgt.search("domineering", cells=4, where="is_hot(g)")
    frame = results.to_frame()
    assert [cgt.Match(*row) for row in frame.itertuples(index=False)] == results.matches
    assert frame[frame.temperature >= 1].position.tolist() == ["..|.."]
    assert results.to_frame("sizes").positions.tolist() == [1, 1, 2, 5]
    assert results.to_frame("sizes").temperature.tolist()[-1] == 1
    assert results.to_frame("values").positions.sum() == results.to_frame("temperatures").positions.sum() == 9
    assert [*cgt.search("cram", cells=1, where="false").to_frame()] == ["position", "value", "temperature", "size"]


def test_a_kept_search_is_filtered_again_extended_and_seen_unfinished(tmp_path: Path) -> None:
    script, small = tmp_path / "rules.cgt", tmp_path / "small"
    script.write_text("pins(n) = kayles(n)\n")
    kept = cgt.search("pins", heap=9, where="false", load=script, out=small, shards=2)
    assert kept.script == {str(script): "pins(n) = kayles(n)\n"}
    assert [match.position for match in cgt.merge(small, where="not is_tame(g)").matches] == ["5", "9"]
    larger = cgt.search("pins", heap=12, where="not is_tame(g)", load=script, reuse=small)
    assert [match.position for match in larger.matches] == ["5", "9", "11", "12"]
    (small / "shard-0-of-2.journal").unlink()
    assert cgt.merge(small, unfinished=True).parts == (5, 10)
    with pytest.warns(UserWarning, match="line 1 is skipped as a comment"):
        assert len(cgt.search("snort", positions="# an edge\n0-1").matches) == 1


def test_a_climb_gives_the_best_of_each_size() -> None:
    def row(letters: str) -> cgt.Game:
        return cgt.Game(letters.count("L") - letters.count("R"))

    best = cgt.search(row, length=3, alphabet="LR", positions=["R"], maximise="g", steps=100, climbers=2)
    assert [match.position for match in best.matches] == ["L", "LL", "LLL"]
    assert best.scores == pickle.loads(pickle.dumps(best)).scores == {1: 1, 2: 2, 3: 3}
    assert repr(best) == "<climb of 200 steps, with the best of 3 sizes>"


def test_patterns_name_their_own_letters() -> None:
    rules = cgt.patterns(["xo -> .x", "ox -> x."], ["ox -> .o", "xo -> o."])
    assert cgt.search(rules, length=3).matches == cgt.search("clobber", length=3).matches
