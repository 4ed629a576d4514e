"""Place figures and tables. The dissertation's keep their numbers, and say how they compare."""

from pathlib import Path
from typing import Any

import pandas as pd

from reinstate.pipeline import latex
from reinstate.pipeline.declarations.schema import require_known
from reinstate.pipeline.declarations.vocabulary import NUMBERED
from reinstate.pipeline.headline import checks
from reinstate.pipeline.manuscript import wording
from reinstate.pipeline.outcome import Outcome

LINKS_PLACE = "PLACEOFLINKS{}END"  # a word that pandoc leaves alone


def label_of(item: str) -> str:
    """Figure 3.4 has the label ``fig:3.4``."""
    kind, number = item.split()
    return f"{kind[:3].lower()}:{number}"


class Floats:
    """The figures and tables that one run's documents show, each of them once."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.placed: dict[str, str] = {}  # each label's file, below the run's folder
        self.items = {  # the item of the dissertation that a study's output stands for
            (study.name, cover.output): cover.item
            for study, cover in outcome.covers()
            if outcome.output(study.name, cover.output) == outcome.numbered.get(cover.item)
        }

    def label(self, study: str, name: str) -> str:
        """The label under which an output is placed."""
        if (study, name) in self.items:
            return label_of(self.items[study, name])
        kind = "tab" if self.outcome.output(study, name).endswith(".tex") else "fig"
        return f"{kind}:{study}:{name}"

    def showing(self, row: Any) -> str:
        """The label of the figure or table that shows a claim; empty if none does."""
        if numbered := NUMBERED.match(row.figure or row.item):
            return label_of(numbered[0])
        if row.figure:
            return self.label(*row.figure.split(":"))
        for cover in self.outcome.plan.studies[row.study].spec.covers:
            if cover.item == row.item and cover.output:
                return self.label(row.study, cover.output)
        return ""

    def item(self, item: str, caption: str) -> str:
        """Place a figure or table of the dissertation."""
        require_known([item], self.outcome.numbered, "item of the dissertation")
        path = self.outcome.numbered[item]
        if not path:
            caption = r"Its study did not run (Section~\ref{sec:availability})."
            return self.place(label_of(item), path, caption)
        return self.place(label_of(item), path, f"{caption} {self._comparison(item, path)}")

    def output(self, study: str, name: str, caption: str) -> str:
        """Place what a study drew, under the dissertation's number if it stands for one."""
        if (study, name) in self.items:
            return self.item(self.items[study, name], caption)
        if self.outcome.missing[study]:
            return ""
        made = (self.outcome.plan.out / study).iterdir()
        outputs = [file.stem for file in made if file.suffix in (".pdf", ".tex")]
        require_known([name], outputs, f"output of {study}")
        path = self.outcome.output(study, name)
        if path.endswith(".tex") and (notice := self.outcome.plan.studies[study].caveat):
            caption += f" {notice}."
        return self.place(self.label(study, name), path, caption)

    def place(self, label: str, path: str, caption: str) -> str:
        """Set a file where the text has it, unless an earlier page shows it."""
        if label in self.placed:
            return ""
        links = LINKS_PLACE.format(len(self.placed))
        self.placed[label] = path
        number = f"[{label[4:]}]" if label[4].isdigit() else ""
        caption = f"\\caption{number}{{{caption} {links}}}\\label{{{label}}}\n"
        if not path:
            return f"\\begin{{figure}}[H]\n{caption}\\end{{figure}}\n"
        if label.startswith("tab"):
            table = (self.outcome.plan.out / path).read_text(encoding="utf-8")
            return f"\\begin{{table}}[H]\n\\centering\\small\n{caption}{table}\\end{{table}}\n"
        image = f"\\includegraphics{{figures/{Path(path).with_suffix('')}}}"
        return f"\\begin{{figure}}[H]\n\\centering\n{image}\n{caption}\\end{{figure}}\n"

    def _comparison(self, item: str, path: str) -> str:
        """Say what stands for each panel, and what became of the claims that the item shows."""
        clauses, differences = [], []
        for study, cover in self.outcome.covers():
            if cover.item == item and study.name == Path(path).parent.name:
                evidence = wording.SUBSTITUTE.get(cover.evidence or study.evidence)
                status = {
                    "regenerated": "regenerated",
                    "schematic": "redrawn from its description",
                    "analogue": f"made with {evidence}",
                    "not run": "left empty for lack of data",
                }[self.outcome.status(study, cover)]
                panels = cover.panels.replace("-", "–")
                named = panels if "(" in panels else f"({panels})"
                clauses.append(f"{named} {status}" if panels else status)
                differences.append(cover.differs)
        sentences = ["; ".join(clauses) + ".", *filter(None, differences)]
        said = latex.text(" ".join(sentences))
        return f"\\textbf{{Compared with the original:}} {said} {self._verdicts(item)}".strip()

    def _verdicts(self, item: str) -> str:
        claims, noun = self._shown_by(item, self.outcome.headline), "claim"
        if claims.empty:
            claims, noun = self._shown_by(item, checks(self.outcome.ledger)), "check"
        if claims.empty:
            return ""
        if claims.outcome.nunique() > 1:
            passage = f"Of its {len(claims)} {noun}s, {wording.outcomes(claims)}"
        elif len(claims) > 1:
            passage = f"Its {len(claims)} {noun}s are {claims.outcome.iloc[0]}"
        else:
            passage = f"Its {noun} is {claims.outcome.iloc[0]}"
        post_hoc = claims.post_hoc[claims.outcome != "not tested"].sum()
        if not post_hoc:
            passage += "."
        elif post_hoc == len(claims):
            passage += ", post hoc."
        else:
            passage += f"; {post_hoc} of these tests {'is' if post_hoc == 1 else 'are'} post hoc."
        failed = [
            row.statement.rstrip(".") + (f" ({row.panel})." if row.panel else ".")
            for row in claims[claims.outcome == "not reproduced"].itertuples()
        ]
        if failed:
            passage += f" Not reproduced: \\emph{{{latex.text(' '.join(failed))}}}"
        return passage

    def _shown_by(self, item: str, claims: pd.DataFrame) -> pd.DataFrame:
        return claims.loc[[self.showing(row) == label_of(item) for row in claims.itertuples()]]
