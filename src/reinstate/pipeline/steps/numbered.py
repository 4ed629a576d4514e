"""The `numbered` step: a figure or table of the dissertation, filed under its own number."""

import shutil

import pandas as pd

from reinstate.pipeline import latex
from reinstate.pipeline.declarations.vocabulary import file_stem
from reinstate.pipeline.jobs import Job
from reinstate.pipeline.outcome import Outcome
from reinstate.plots import theme


def numbered(job: Job) -> None:
    """Copy it from the study that made it. If none could, the file says what is missing."""
    studies = job.plan.numbered[job.name]
    outcome = Outcome(job.plan, studies)
    [item] = [item for item in outcome.numbered if file_stem(item) == job.name]
    causes = [missing.cause for name in studies for missing in outcome.missing[name]]
    excuse = ". ".join([f"{item} was not made", *causes[:1]])
    if made := outcome.numbered[item]:
        for path in job.outputs:
            shutil.copyfile((job.plan.out / made).with_suffix(path.suffix), path)
    elif item.startswith("Table"):
        job.outputs[0].write_text(latex.tabular(pd.DataFrame(columns=[excuse])), encoding="utf-8")
    else:
        figure, axes = theme.panels("a", height=1.5)
        theme.lacking(axes["a"], excuse)
        theme.save(figure, job.folder / job.name)
