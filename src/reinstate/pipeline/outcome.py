"""A whole run's results, gathered from its studies: ledger, coverage and what is missing."""

from collections.abc import Collection, Iterator
from functools import cached_property

import pandas as pd

from reinstate.pipeline.declarations.specification import Cover
from reinstate.pipeline.declarations.study import Study
from reinstate.pipeline.declarations.vocabulary import NUMBERED, SUBSTITUTES
from reinstate.pipeline.headline import headline
from reinstate.pipeline.judging import ledger_rows
from reinstate.pipeline.missing import NOT_REQUESTED
from reinstate.pipeline.plan import Plan
from reinstate.pipeline.tables import read_records


class Outcome:
    """The results of the studies that are up to date; every other study reads `not run`."""

    def __init__(self, plan: Plan, only: Collection[str] = ()) -> None:
        self.plan = plan
        self.reported = plan.finished(only or plan.studies)
        self.missing = {
            name: [] if name in self.reported else plan.missing(name) or [NOT_REQUESTED]
            for name in plan.studies
        }

    @cached_property
    def ledger(self) -> pd.DataFrame:
        """Every claim under every reading and on every kind of evidence."""
        tables = [
            read_records(self.plan.out / name / "claims.csv")
            if name in self.reported
            else ledger_rows(study, self.plan.claims[name], None)
            for name, study in self.plan.studies.items()
        ]
        return pd.concat([table for table in tables if len(table)], ignore_index=True)

    @cached_property
    def headline(self) -> pd.DataFrame:
        """Each central and supporting claim of the sources, once."""
        return headline(self.ledger)

    @cached_property
    def coverage(self) -> pd.DataFrame:
        """Every figure and table of the sources, with the file that stands for it."""
        rows = []
        for study, cover in self.covers():
            status = self.status(study, cover)
            output = "" if status == "not run" else self.output(study.name, cover.output)
            part = cover.part or study.spec.part
            rows.append([part, cover.item, study.name, output, status, cover.panels])
        return pd.DataFrame(rows, columns=["part", "item", "study", "output", "status", "panels"])

    @cached_property
    def numbered(self) -> dict[str, str]:
        """The file for each figure and table of the dissertation: the first that was made."""
        files: dict[str, str] = {}
        for study, cover in self.covers():
            if NUMBERED.fullmatch(cover.item) and not files.get(cover.item):
                files[cover.item] = self.output(study.name, cover.output)
        return files

    def covers(self) -> Iterator[tuple[Study, Cover]]:
        for study in self.plan.studies.values():
            for cover in study.spec.covers:
                yield study, cover

    def output(self, study: str, name: str | None) -> str:
        """The path, below the run's folder, of a figure or table; empty if it was not made."""
        for path in (f"{study}/{name}.pdf", f"{study}/{name}.tex"):
            if not self.missing[study] and (self.plan.out / path).is_file():
                return path
        return ""

    def status(self, study: Study, cover: Cover) -> str:
        """Say what stands for the panels that a cover names."""
        if not self.output(study.name, cover.output):
            return "not run"
        if cover.needs and not self.plan.ran(cover.needs, "analyse"):
            return "not run"
        if cover.schematic:
            return "schematic"
        return "analogue" if (cover.evidence or study.evidence) in SUBSTITUTES else "regenerated"
