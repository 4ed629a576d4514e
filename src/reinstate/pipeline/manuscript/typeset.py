"""Compile a LaTeX file: with TeX where it is installed, and otherwise with pandoc and typst."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pypandoc
import typst

from reinstate.errors import UserError
from reinstate.pipeline.project import ROOT

_STYLES = ROOT / "manuscript" / "styles"
_EPOCH = 0  # no date in the PDF, so that equal results give equal files


def pdf(source: Path) -> Path:
    """Write the PDF beside its source, by whichever route this machine allows."""
    if not _with_tex(source):
        _with_typst(source)
    return source.with_suffix(".pdf")


def html(source: Path) -> str:
    """Give one page that needs no other file and no network."""
    options = ["--embed-resources", "--mathml", "--toc", "--toc-depth=2", "--metadata=lang:en"]
    options += ["--metadata=link-citations", f"--include-after-body={_STYLES / 'page.html'}"]
    options += [f"--lua-filter={_STYLES / 'page.lua'}"]
    page = _convert(source, ".html", "png", *options, f"--css={_STYLES / 'page.css'}")
    return page.read_text(encoding="utf-8")


def _with_tex(source: Path) -> bool:
    """Return False if TeX is absent, or cannot finish: many installations lack some package."""
    if not (shutil.which("pdflatex") and shutil.which("bibtex")):
        return False
    pdflatex = ["pdflatex", "-interaction=batchmode", "-halt-on-error"]
    draft = [*pdflatex, "-draftmode"]
    cites = "\\cite" in source.read_text(encoding="utf-8")  # BibTeX fails if there is nothing to do
    # Citations move the text, so the table of contents is right only two passes after BibTeX's.
    passes = [draft, ["bibtex"], draft, draft, pdflatex] if cites else [draft, pdflatex]
    environment = os.environ | {"SOURCE_DATE_EPOCH": str(_EPOCH), "FORCE_SOURCE_DATE": "1"}
    for command in passes:
        done = subprocess.run(
            [*command, source.stem], cwd=source.parent, env=environment, capture_output=True
        )
        if done.returncode:
            log = f"manuscript/{source.stem}.{'blg' if command[0] == 'bibtex' else 'log'}"
            print(f"{command[0]} failed (see {log}), so typst set the PDF.", file=sys.stderr)
            return False
    return True


def _with_typst(source: Path) -> None:
    converted = _convert(source, ".typ", "pdf", f"--template={_STYLES / 'paper.typ'}")
    typst.compile(converted, source.with_suffix(".pdf"), ignore_system_fonts=True, timestamp=_EPOCH)


def _pandoc() -> Path:
    """The environment's own pandoc, or else pypandoc's. One on the PATH would not be pinned."""
    own = Path(sys.prefix, "bin", "pandoc")
    return own if own.is_file() else Path(pypandoc.__file__).parent / "files" / "pandoc"


def _convert(source: Path, suffix: str, figures: str, *options: str) -> Path:
    output = source.with_suffix(suffix)
    command = [
        *(str(_pandoc()), source.name, "--output", output.name, "--standalone", "--citeproc"),
        *("--bibliography=references.bib", "--metadata=reference-section-title:References"),
        *(f"--lua-filter={_STYLES / 'structure.lua'}", f"--default-image-extension={figures}"),
        *options,
    ]
    done = subprocess.run(command, cwd=source.parent, capture_output=True, text=True)
    # Any other warning is a formula or a figure that was left out.
    if done.returncode or re.search(r"\[WARNING\] (?!Deprecated)", done.stderr):
        raise UserError(f"pandoc could not convert {source}:\n{done.stderr}")
    return output
