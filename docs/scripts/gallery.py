"""Write docs/gallery.md from the reference run and the studies' declarations."""

from pathlib import Path

import pandas as pd
import pypandoc

from reinstate.pipeline.declarations.settings import Settings
from reinstate.pipeline.declarations.study import Study
from reinstate.pipeline.declarations.vocabulary import file_stem
from reinstate.pipeline.headline import headline, tally
from reinstate.pipeline.plan import Plan

DOCS = Path(__file__).resolve().parents[1]
REFERENCE = DOCS.parent / "results/reference"
INTRODUCTION = """# Gallery

Every figure and table of Zhou's dissertation, under its own number, as the reference run drew it.
The [paper](../results/reference/manuscript.pdf) has the captions, and the
[ledger](../results/reference/claims.csv) has each claim. A
[tutorial](tutorials/rebuild-a-figure.md) shows how to change a parameter.

A panel is *regenerated* from the source's own simulation or data, an *analogue* on substitute
data, a *schematic* that we drew afresh, or *not run* for want of data.
"""


def gallery() -> str:
    """The page: a section for each numbered item, in the dissertation's order."""
    plan = Plan(Settings())
    coverage = pd.read_csv(REFERENCE / "coverage.csv", keep_default_na=False)
    counted = headline(pd.read_csv(REFERENCE / "claims.csv"))
    studies = plan.numbered
    items = [item for item in coverage.item.unique() if file_stem(item) in studies]
    sections = [INTRODUCTION]
    for item in sorted(items, key=_place):
        sections += [f"## {item}\n", _picture(item)]
        sections.append(_outcome(coverage[coverage.item == item], counted[counted.item == item]))
        suffix = "tex" if item.startswith("Table") else "pdf"
        target = f"results/paper/figures/{file_stem(item)}.{suffix}"
        sections.append(f"```sh\n./run snakemake --cores all {target}\n```\n")
        if item.startswith("Figure"):
            sections += [_parameters(plan.studies[name]) for name in studies[file_stem(item)]]
    return "\n".join(filter(None, sections))


def _place(item: str) -> tuple[str, str, str]:
    kind, number = item.split()
    return number.split(".")[0], kind, number


def _picture(item: str) -> str:
    if item.startswith("Table"):
        table = REFERENCE / "figures" / f"{file_stem(item)}.tex"
        html = pypandoc.convert_file(table, "html", extra_args=["--mathml", "--wrap=none"])
        return "".join(html.splitlines()) + "\n"
    return f"![Our version of {item}](../results/reference/figures/{file_stem(item)}.png)\n"


def _outcome(panels: pd.DataFrame, claims: pd.DataFrame) -> str:
    statuses = [
        f"{row.panels}: {row.status}" if row.panels else row.status for row in panels.itertuples()
    ]
    text = f"**Status:** {'; '.join(statuses)}."
    if counts := tally(claims):
        text += f" **Claims:** {', '.join(f'{n} {outcome}' for outcome, n in counts.items())}."
    return text + "\n"


def _parameters(study: Study) -> str:
    """The parameters for which the source has a symbol."""
    values = study.variants[0].parameters
    rows = [
        f"| `{name}` | {symbol} | {values[name]} |"
        for name, symbol in study.spec.symbols.items()
        if name in values
    ]
    if not rows:
        return ""
    return "\n".join(
        [f"| Parameter of `{study.name}` | Symbol | Value |", "|---|---|---|", *rows, ""]
    )


if __name__ == "__main__":
    (DOCS / "gallery.md").write_text(gallery(), encoding="utf-8")
