"""Put a study's estimates to its claims, giving its rows of the ledger."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from reinstate.analysis.estimates import Estimate
from reinstate.pipeline import verdicts
from reinstate.pipeline.declarations.claims import Claim
from reinstate.pipeline.declarations.schema import require_known
from reinstate.pipeline.declarations.study import Study
from reinstate.pipeline.tables import Estimates
from reinstate.pipeline.verdicts import Place

COLUMNS = [
    *("id", "part", "item", "study", "statement", "published", "estimate", "low", "high", "n"),
    *("control", "evidence", "reading", "verdict", "robustness"),
    *("weight", "cause", "control_meets", "where", "post_hoc"),
]
# A study's own claims.csv goes on with what the manuscript and the figures need.
_DETAILS = ["target", "region_low", "region_high", "statistic", "condition", "note"]
_DETAILS += ["figure", "panel", "measure"]


def ledger_rows(study: Study, claims: list[Claim], estimates: Estimates | None) -> pd.DataFrame:
    """Judge each claim under each of its readings; `estimates` is None if the study did not run."""
    rows = []
    for claim, reading in _tests(study, claims):
        row: dict[str, Any] = {
            **claim.model_dump(include={"id", "item", "statement", "published", "weight"}),
            **claim.model_dump(include={"figure", "panel", "measure"}),
            "where": claim.where or claim.item,
            "part": _part(study, claim),
            "study": study.name,
            "evidence": claim.evidence or study.evidence,
            "reading": reading,
            "verdict": "not testable" if claim.not_testable else "not run",
            "cause": "no data",
            "target": verdicts.target(claim),
            "note": claim.reason,
            "post_hoc": _is_post_hoc(claim, reading),
        }
        if estimates is not None and not claim.reason:
            named = estimates[reading, ""]
            require_known([claim.estimate_name], named, f"estimate of {study.name} ({reading})")
            others = [place for _, place, _ in _alternatives(study, claim, reading, estimates)]
            row |= _judged(study, claim, reading, named[claim.estimate_name], others)
        rows.append(row)
    blank = dict.fromkeys(["robustness", "statistic", "condition"], "")
    table = pd.DataFrame([blank | row for row in rows], columns=COLUMNS + _DETAILS)
    return table.astype({"n": "Int64", "control_meets": "boolean"})


def robustness_rows(study: Study, claims: list[Claim], estimates: Estimates) -> pd.DataFrame:
    """Place each claim under every alternative that bears on it."""
    rows = [
        [claim.id, reading, choice, place, found.value, found.low, found.high]
        for claim, reading in _tests(study, claims)
        if not claim.reason
        for choice, place, found in _alternatives(study, claim, reading, estimates)
    ]
    return pd.DataFrame(
        rows, columns=["id", "reading", "choice", "place", "estimate", "low", "high"]
    )


def _alternatives(
    study: Study, claim: Claim, reading: str, estimates: Estimates
) -> Iterator[tuple[str, Place, Estimate]]:
    for variant in study.variants:
        conditions = estimates[variant.reading, variant.choice].get(claim.estimate_name)
        if conditions and variant.reading == reading and study.bears_on(variant, claim.id):
            place, weakest = verdicts.judge(claim, conditions)
            yield variant.choice, place, conditions[weakest]


def _tests(study: Study, claims: list[Claim]) -> Iterator[tuple[Claim, str]]:
    for claim in claims:
        declared = list(study.spec.readings)
        for reading in claim.readings or (declared[:1] if claim.reason else declared):
            yield claim, reading


def _part(study: Study, claim: Claim) -> str:
    """Simulated participants embody our assumptions, so they judge no claim of a source."""
    if (claim.evidence or study.evidence) == "simulated participants":
        return "new"
    return claim.part or study.spec.part


def _is_post_hoc(claim: Claim, reading: str) -> bool:
    if claim.reason:
        return False
    if reading == "identified":
        return claim.post_hoc is not False  # unless it was held out
    return reading == "tuned" or bool(claim.post_hoc)


def _judged(
    study: Study, claim: Claim, reading: str, conditions: dict[str, Estimate], others: list[Place]
) -> dict[str, Any]:
    place, weakest = verdicts.judge(claim, conditions)
    found = conditions[weakest]
    region_low, region_high = verdicts.region(claim, found)
    row = {
        **{key: getattr(found, key) for key in ("low", "high", "n", "control", "statistic")},
        "estimate": found.value,
        "region_low": region_low,
        "region_high": region_high,
        "condition": f"weakest of {len(conditions)}: {weakest}" if len(conditions) > 1 else "",
        "control_meets": verdicts.control_meets(claim, conditions.values()),
        "note": found.degenerate,
    }
    if not study.assessed:
        return row | {"verdict": "not assessed", "cause": None}
    evidence = claim.evidence or study.evidence
    ours = reading == "tuned" or _part(study, claim) == "new"
    working = [other for other in others if other != Place.DEGENERATE]
    return row | {
        "verdict": verdicts.verdict(place, evidence),
        "cause": verdicts.cause(claim, place, evidence, working, ours=ours),
        "robustness": f"{working.count(Place.INSIDE)}/{len(working)}" if working else "",
    }
