"""Expand the macros through which results, and nothing else, enter the manuscript's prose."""

import re
from functools import cache
from typing import Any, get_args

from reinstate.analysis.estimates import Estimate
from reinstate.errors import UserError
from reinstate.pipeline import latex
from reinstate.pipeline.declarations.schema import require_known
from reinstate.pipeline.declarations.vocabulary import NUMBERED, TESTED, VERDICTS, Evidence
from reinstate.pipeline.manuscript import numbers, wording
from reinstate.pipeline.manuscript.floats import Floats
from reinstate.pipeline.outcome import Outcome
from reinstate.pipeline.tables import read_estimates

_OF_CLAIM = ("verdict", "published", "robustness")
_OF_ESTIMATE = ("estimate", "interval", "percent", "control", "statistic", "units")
_NAMES = "|".join([*_OF_CLAIM, *_OF_ESTIMATE, "parameter", "model"])
_INLINE = re.compile(rf"\\({_NAMES})(?:\[([^\]]*)\])?\{{([^}}]*)\}}")
_WHEN = re.compile(r"\\begin\{when\}\{(\w+) ?= ?([^}]*)\}(.*?)\\end\{when\}", re.DOTALL)
_ASSUMING = re.compile(r"\\begin\{assuming(\*?)\}\{([^}]*)\}(.*?)\\end\{assuming\1\}", re.DOTALL)
_ASSUMPTION = re.compile(r"([^\[=]+?)(?:\[(.*)\])? ?= ?(.+)")
_RESULT = re.compile(r"\\begin\{result\}\{([^}]*)\}(.*?)\\end\{result\}", re.DOTALL)


class Macros:
    """The macros of docs/manuscript.md, bound to one run."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.floats = Floats(outcome)
        self.unmet: list[str] = []  # assumptions that this run tested and found otherwise
        self._estimates = cache(lambda study: read_estimates(outcome.plan.out / study))
        self._rows = {(r.study, r.reading, r.id): r for r in outcome.ledger.itertuples()}
        self._homes = dict(zip(outcome.ledger.id, outcome.ledger.study))

    def expand(self, source: str, study: str = "") -> str:
        """Give plain LaTeX. A key is ``study:name``, a name within `study`, or an id."""
        source = _WHEN.sub(lambda m: m[3].strip("\n") if self._is_in(m[1], m[2]) else "", source)
        source = _ASSUMING.sub(lambda m: self._assuming(m[2], m[3], study, bool(m[1])), source)
        source = _RESULT.sub(lambda m: self._result(m[1], m[2].strip(), study), source)
        return self._inlined(source, study)

    def _inlined(self, source: str, study: str) -> str:
        return _INLINE.sub(lambda m: self._inline(m[1], m[2], *self._split(m[3], study)), source)

    def _split(self, key: str, study: str) -> tuple[str, str]:
        named = re.fullmatch(r"(\w+):(.*)", " ".join(key.split()))
        study, name = named.groups() if named else (study, " ".join(key.split()))
        study = study or self._homes.get(name, "")
        if not study:
            raise UserError(f"'{name}' is no claim's id, so it must be written study:name")
        require_known([study], self.outcome.plan.studies, "study")
        return study, name

    def _is_in(self, study: str, states: str) -> bool:
        """Whether a study is `run`, `not run`, or run on some kind of evidence."""
        require_known([study], self.outcome.plan.studies, "study")
        wanted = states.split("|")
        require_known(wanted, ["run", "not run", *get_args(Evidence)], "state of a study")
        if self.outcome.missing[study]:
            return "not run" in wanted
        return "run" in wanted or self.outcome.plan.studies[study].evidence in wanted

    def _assumed(self, assumptions: str, study: str) -> tuple[list[Any], bool]:
        """Find the rows that a list of assumptions names, and whether all have those verdicts."""
        rows, holds = [], True
        for assumption in assumptions.split(","):
            parsed = _ASSUMPTION.fullmatch(" ".join(assumption.split()))
            if not parsed:
                raise UserError(f"the assumption '{assumption}' is not claim[reading]=verdict")
            key, reading, verdict = parsed.groups()
            allowed = TESTED if verdict == "tested" else verdict.split("|")
            require_known(allowed, VERDICTS, "verdict")
            row = self._claim(*self._split(key, study), reading)
            rows.append(row)
            if row.verdict not in allowed:
                holds = False
                if row.verdict not in ("not run", "not assessed"):
                    self.unmet.append(f"it assumes {key}={verdict}, which is {row.verdict}")
        return rows, holds

    def _assuming(self, assumptions: str, paragraph: str, study: str, silent: bool) -> str:
        rows, holds = self._assumed(assumptions, study)
        if holds:
            return paragraph.strip("\n")
        if all(other.assessed for other in self.outcome.plan.studies.values()):
            self._inlined(paragraph, study)  # an unknown key is an error even where it is not shown
        # What was not run has a sentence of its own.
        stated = [row for row in rows if row.verdict not in ("not run", "not testable")]
        if silent or not stated:
            return ""
        listed = " ".join(
            f"{latex.text(row.statement.rstrip('.'))} ({latex.text(row.reading)}): "
            f"\\emph{{{row.verdict}}}{wording.marks(row)}."
            for row in stated
        )
        return f"\n\n\\emph{{Verdicts of this run.}} {listed}\n\n"

    def _result(self, key: str, caption: str, study: str) -> str:
        if NUMBERED.fullmatch(key):
            return self.floats.item(key, caption)
        return self.floats.output(*self._split(key, study), caption)

    def _inline(self, macro: str, reading: str | None, study: str, name: str) -> str:
        declared = self.outcome.plan.studies[study]
        reading = reading or declared.variants[0].reading
        if macro == "verdict":
            row = self._claim(study, name, reading)
            return f"\\hyperref[{wording.address(row)}]{{{row.verdict}}}{wording.marks(row)}"
        if macro in _OF_CLAIM:
            value = getattr(self._claim(study, name, reading), macro) or "–"
            return numbers.statistic(value.replace("/", " of ") if macro == "robustness" else value)
        if macro == "model":
            if name in declared.declared.models and name not in declared.spec.models:
                return "a toy model"  # as in the `quick` preset, which downloads none
            require_known([name], declared.spec.models, f"model of {study}")
            return latex.text(declared.spec.models[name].name.rstrip("/").rpartition("/")[2])
        if macro == "parameter":
            readings = {str(v.reading): v.parameters for v in declared.variants if not v.number}
            require_known([reading], readings, f"reading of {study}")
            require_known([name], readings[reading], f"parameter of {study}")
            return latex.cell(readings[reading][name])
        if self.outcome.missing[study]:
            return "(not run)"
        found = self._estimate(study, name, reading)
        half = (found.high - found.low) / 2
        return {
            "estimate": numbers.estimate(found.value, found.low, found.high),
            "interval": numbers.interval(found.value, found.low, found.high),
            "percent": numbers.percent(found.value),
            "control": numbers.estimate(found.control, -half, half),
            "statistic": numbers.statistic(found.statistic),
            "units": latex.number(found.n),
        }[macro]

    def _claim(self, study: str, name: str, reading: str | None) -> Any:
        reading = reading or self.outcome.plan.studies[study].variants[0].reading
        known = [key[2] for key in self._rows if key[:2] == (study, reading)]
        require_known([name], known, f"claim of {study} ({reading})")
        return self._rows[study, reading, name]

    def _estimate(self, study: str, key: str, reading: str) -> Estimate:
        named = {}
        for name, conditions in self._estimates(study)[reading, ""].items():
            for condition, estimate in conditions.items():
                named[f"{name}@{condition}" if condition else name] = estimate
        require_known([key], named, f"estimate of {study} ({reading})")
        return named[key]
