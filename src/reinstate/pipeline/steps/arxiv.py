"""The `arxiv` step: a bundle of LaTeX that compiles alone."""

import tarfile

from reinstate.pipeline.jobs import Job


def arxiv(job: Job) -> None:
    """Pack the paper, the supplement and their figures, as arXiv takes them."""
    folder = job.folder / "manuscript"
    wanted = ("main.tex", "supplement.tex", "*.bbl", "references.bib", "figures/**/*.pdf")
    with tarfile.open(job.folder / "arxiv.tar.gz", "w:gz") as archive:
        for path in (path for pattern in wanted for path in sorted(folder.glob(pattern))):
            archive.add(path, path.relative_to(folder))
