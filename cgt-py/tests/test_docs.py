import doctest
import re
from pathlib import Path

import nbformat
from nbclient import NotebookClient

DOCS = Path(__file__).parents[2] / "docs"


def test_the_manuals_examples_hold() -> None:
    blocks = re.findall(r"```pycon\n(.*?)```", (DOCS / "python.md").read_text("utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {"__name__": __name__}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert failed == 0 < attempted


def test_the_notebook_runs_and_shows_latex_and_pictures(tmp_path: Path) -> None:
    notebook = nbformat.read(DOCS / "examples" / "tour.ipynb", as_version=4)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert {"text/latex", "image/svg+xml"} <= {kind for output in outputs for kind in output.get("data", {})}
