"""The `manuscript` step: the paper and its supplement as PDFs, and both as one web page."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from reinstate.pipeline.jobs import Job
from reinstate.pipeline.manuscript import overview, typeset
from reinstate.pipeline.manuscript.documents import bibliography, documents
from reinstate.pipeline.manuscript.macros import Macros
from reinstate.pipeline.manuscript.page import completed
from reinstate.pipeline.outcome import Outcome
from reinstate.plots import theme


def manuscript(job: Job) -> None:
    """Build everything in a folder of its own, so that a failure leaves the last manuscript."""
    outcome = Outcome(job.plan)
    _draw_overview(outcome)
    macros = Macros(outcome)
    sources = documents(macros)
    for unmet in dict.fromkeys(macros.unmet):
        print(f"A passage gave way, because {unmet}.", file=sys.stderr)

    folder = job.folder / "manuscript.partial"
    shutil.rmtree(folder, ignore_errors=True)
    for figure in (path for path in macros.floats.placed.values() if path.endswith(".pdf")):
        (folder / "figures" / figure).parent.mkdir(parents=True, exist_ok=True)
        for path in (Path(figure), Path(figure).with_suffix(".png")):
            shutil.copyfile(job.folder / path, folder / "figures" / path)
    for name, source in sources.items():
        (folder / f"{name}.tex").write_text(source, encoding="utf-8")
    (folder / "references.bib").write_text(bibliography(), encoding="utf-8")

    with ThreadPoolExecutor() as pool:
        html = pool.submit(typeset.html, folder / "page.tex")
        paper, supplement = pool.map(typeset.pdf, [folder / "main.tex", folder / "supplement.tex"])
    page = folder / "page.html"
    page.write_text(completed(html.result(), macros.floats), encoding="utf-8")

    page.replace(job.folder / "manuscript.html")
    paper.replace(job.folder / "manuscript.pdf")
    supplement.replace(job.folder / "supplement.pdf")
    shutil.rmtree(job.folder / "manuscript", ignore_errors=True)
    folder.rename(job.folder / "manuscript")


def _draw_overview(outcome: Outcome) -> None:
    folder = outcome.plan.out / "overview"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    if len(outcome.headline):
        counts = overview.outcome_counts(outcome.headline)
        theme.save(overview.outcome_figure(counts), folder / "verdicts")
        counts.to_csv(folder / "verdicts.csv")
