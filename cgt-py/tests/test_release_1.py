import doctest
import pickle
from pathlib import Path

from cgt import STAR, Game

KEPT = Path(__file__).parents[2] / "tests" / "release-1"


def test_its_session_runs_unchanged() -> None:
    text = (KEPT / "program.pycon").read_text("utf-8")
    examples = doctest.DocTestParser().get_doctest(text, {"__name__": __name__}, "program.pycon", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert failed == 0 < attempted


def test_its_pickle_opens() -> None:
    assert pickle.loads((KEPT / "switch.pickle").read_bytes()) == Game("{1|-1}") + STAR
