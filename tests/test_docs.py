"""The examples in the docs run."""

from pathlib import Path

import pytest
from examples import examples, run_example

ROOT = Path(__file__).parents[1]
# These run the workflow, and have tests of their own.
WORKFLOW_PAGES = {
    "add-a-study.md",
    "cluster.md",
    "rebuild-a-figure.md",
    "reproducing.md",
    "studies.md",
}
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
EXAMPLES = [found for page in PAGES if page.name not in WORKFLOW_PAGES for found in examples(page)]


@pytest.mark.parametrize(("language", "block"), EXAMPLES)
def test_an_example_runs(language, block, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Figures are built, but not rendered: that is most of a command's time, and tests/cli does it.
    monkeypatch.setattr("reinstate.plots.theme.save", lambda figure, stem: None)
    run_example(language, block)
