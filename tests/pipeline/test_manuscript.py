import re
import shutil

import pandas as pd
import pypdf
import pytest
from pipeline.scratch import ROOT

from reinstate.pipeline import latex
from reinstate.pipeline.manuscript import typeset

UNSHOWN = r"\begin{assuming}{walks-spread=not reproduced} %s \end{assuming}"
BUILD = """
from reinstate.pipeline.jobs import Job
from reinstate.pipeline.launch import make_plan
from reinstate.pipeline.steps.manuscript import manuscript
manuscript(Job(make_plan({}), "manuscript"))
"""


def build(project, opening, path=""):
    """Run the manuscript step alone, with this opening for the supplement."""
    project.write("manuscript/supplement/new.tex", r"\section{More}" + opening)
    return project.python(BUILD, PATH=path)


def read_pdf(path):
    """Give what made the file, and its text with no spaces, since lines break anywhere."""
    pdf = pypdf.PdfReader(path)
    return str(pdf.metadata), squeezed("".join(page.extract_text() for page in pdf.pages))


def squeezed(text):
    return re.sub(r"(?<=[a-z])-\n|\s", "", text).replace("’", "'").replace("ﬁ", "fi")


def assert_reports_the_run(text, out):
    claim = pd.read_csv(out / "claims.csv", index_col="id").loc["walks-spread"]
    for passage in (
        "tested 2 of the sources' 3 claims on their own evidence: 1 is reproduced and 1 is not",
        "Figure 3.4. Mean squared distance. Bands are intervals. Compared with the original: "
        "(a–b) regenerated; (c) left empty for lack of data. Our walks are short. "
        "Of its 2 claims, 1 is reproduced and 1 is not reproduced; 1 of these tests is post hoc.",
        "Figure 5.3. Its study did not run",
        "With stand-in stimuli it holds.",
        "50% of $x",
        "--cores 3–4",
        f"{claim.estimate:.0f} [{claim.low:.0f}, {claim.high:.0f}]",
    ):
        assert squeezed(passage) in text
    assert "PLACEOF" not in text


def test_the_paper_and_the_page_report_the_run(paper):
    maker, text = read_pdf(paper.built / "manuscript.pdf")
    assert ("TeX" if shutil.which("pdflatex") else "Typst") in maker
    assert_reports_the_run(text, paper.built)
    assert "200walkers(Figure3.4)" in read_pdf(paper.built / "supplement.pdf")[1]
    page = (paper.built / "manuscript.html").read_text()
    assert_reports_the_run(squeezed(re.sub(r"<.*?>", "", page, flags=re.S)), paper.built)
    assert 'src="data:image/png' in page
    assert 'src="figures' not in page


def test_a_figure_is_filed_under_its_number_or_says_that_it_was_not_made(paper):
    figures = paper.built / "figures"
    for suffix in (".pdf", ".png"):
        drawn = paper.built / f"walks/spread{suffix}"
        assert (figures / f"figure-3.4{suffix}").read_bytes() == drawn.read_bytes()
    assert "Figure5.3wasnotmade" in read_pdf(figures / "figure-5.3.pdf")[1]
    coverage = pd.read_csv(paper.built / "coverage.csv").query("item == 'Figure 3.4'")
    assert dict(zip(coverage.panels, coverage.status)) == {"a-b": "regenerated", "c": "not run"}


def test_a_broken_tex_gives_way_to_typst_and_a_passage_to_its_verdicts(paper, tmp_path):
    for program in ("pdflatex", "bibtex", "pandoc"):
        (tmp_path / program).write_text("#!/bin/sh\nexit 1\n")
        (tmp_path / program).chmod(0o755)
    opening = UNSHOWN % "They huddled."
    opening += r"\begin{assuming}{walks-huddle=tested, walks-spread=inconclusive|reproduced}"
    opening += r"Judged.\end{assuming}\begin{when}{walks=simulation}Simulated.\end{when}"
    opening += r"\begin{when}{walks=not run}Lacking.\end{when}"
    done = build(paper, opening, str(tmp_path))
    assert "pdflatex failed" in done.stderr
    maker, text = read_pdf(paper.out / "manuscript.pdf")
    assert "Typst" in maker
    assert_reports_the_run(text, paper.out)
    text = read_pdf(paper.out / "supplement.pdf")[1]
    assert "Verdictsofthisrun.50%" in text
    assert "Judged.Simulated." in text
    assert "Theyhuddled" not in text
    assert "Lacking" not in text


def test_typst_sets_every_formula_of_the_real_manuscript(tmp_path, monkeypatch):
    prose = "".join(path.read_text() for path in sorted((ROOT / "manuscript").rglob("*.tex")))
    prose = re.sub(r"\\(parameter|estimate|percent)(\[.*?\])?\{.*?\}", "1", prose)
    pattern = r"\$[^$]+\$|\\\[.*?\\\]"
    formulas = re.findall(pattern, prose.replace(r"\$", ""), flags=re.S)
    assert len(formulas) > 100
    (tmp_path / "references.bib").touch()
    source = tmp_path / "formulas.tex"
    source.write_text("\n\n".join(formulas))
    monkeypatch.setenv("PATH", "")
    assert typeset.pdf(source).read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (UNSHOWN % r"\estimate{walks:walks-sprad}", "'walks-sprad'; the nearest is 'walks-spread'"),
        (r"\ref{fig:nothing}", "unknown label"),
    ],
)
def test_an_unknown_key_stops_the_build_and_leaves_the_last_manuscript(paper, source, message):
    (paper.out / "manuscript.pdf").write_text("the last one")
    done = build(paper, source)
    assert done.returncode
    assert message in done.stderr
    assert (paper.out / "manuscript.pdf").read_text() == "the last one"


@pytest.mark.parametrize(
    ("value", "printed"),
    [
        (0.61449, "0.614"),
        (10796, "10,796"),
        (999.7, "1,000"),
        (-2.5, r"\ensuremath{-}2.5"),
        (2e-15, r"\ensuremath{2\times10^{-15}}"),
        (float("nan"), "--"),
    ],
)
def test_numbers_have_three_digits(value, printed):
    assert latex.number(value) == printed
