"""The `reference` step: replace the committed run with this one."""

import shutil

from PIL import Image

from reinstate.errors import UserError
from reinstate.pipeline.declarations.vocabulary import TESTED
from reinstate.pipeline.jobs import Job
from reinstate.pipeline.steps.verify import REFERENCE, compare
from reinstate.pipeline.tables import read_records

_KEPT = ["claims.csv", "coverage.csv", "provenance.json"]
_KEPT += ["manuscript.pdf", "supplement.pdf", "overview/verdicts.png"]


def reference(job: Job) -> None:
    """Make this run the reference, unless that would lose a tested claim."""
    settings = job.plan.settings
    if settings.preset != "paper" or settings.seed or settings.studies:
        raise UserError("the reference is a `paper` run with seed 0 and no study changed")
    if (REFERENCE / "claims.csv").is_file():
        compared = compare(
            read_records(job.folder / "claims.csv"), read_records(REFERENCE / "claims.csv")
        )
        lost = compared[(compared.verdict == "not run") & compared.verdict_reference.isin(TESTED)]
        if len(lost):
            raise UserError(f"this run lacks claims of the reference: {', '.join(lost.id)}")
    shutil.rmtree(REFERENCE / "figures", ignore_errors=True)
    (REFERENCE / "figures").mkdir(parents=True)
    for name in _KEPT:
        shutil.copy(job.folder / name, REFERENCE)
    for path in (job.folder / "figures").glob("*.png"):
        with Image.open(path) as image:  # with few colours it is small enough to commit
            few = image.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE)
        few.save(REFERENCE / "figures" / path.name, optimize=True)
    for path in (job.folder / "figures").glob("*.tex"):
        shutil.copy(path, REFERENCE / "figures")
