"""What only the web page has: a ledger to search, and links between figures and claims."""

import re
from collections import defaultdict
from math import inf
from pathlib import Path
from typing import Any

import jinja2
import numpy as np
import pandas as pd

from reinstate.pipeline.declarations.vocabulary import NOT_TESTED, OUTCOMES, SUBSTITUTES, TESTED
from reinstate.pipeline.headline import related
from reinstate.pipeline.manuscript import wording
from reinstate.pipeline.manuscript.floats import LINKS_PLACE, Floats
from reinstate.pipeline.outcome import Outcome
from reinstate.pipeline.project import ROOT

LEDGER_PLACE = "PLACEOFTHELEDGER"  # a word that pandoc leaves alone

_RELATED = "related evidence"
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(ROOT / "manuscript/styles"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)


def completed(page: str, floats: Floats) -> str:
    """Put the ledger, and each figure's links, into the page that pandoc made."""
    captions = re.findall(r'\sid="((?:fig|tab):[^"]+)".*?<strong>(.*?)\.</strong>', page, re.S)
    titles = {label: " ".join(title.split()) for label, title in captions}
    rows = _rows(floats, titles, set(re.findall(r'id="sec:(\w+)"', page)))
    shown = defaultdict(list)
    for row in rows:
        shown[row["label"]].append(row)

    def links(match: re.Match[str]) -> str:
        label, path = list(floats.placed.items())[int(match[1])]
        numbers = _numbers_behind(floats.outcome, Path(path)) if path else []
        template = _TEMPLATES.get_template("links.html")
        return template.render(path=path, numbers=numbers, rows=shown[label])

    page = re.sub(LINKS_PLACE.format(r"(\d+)"), links, page)
    options = {
        "source": wording.AUTHORS.values(),
        "chapter": sorted({row["chapter"] for row in rows} - {""}),
        "figure": titles.values(),
        "weight": ["central", "supporting", "check"],
        "outcome": [*OUTCOMES, _RELATED],
        "reading": floats.outcome.ledger.reading.unique(),
        "evidence": floats.outcome.ledger.evidence.unique(),
    }
    filters = {
        name: [value for value in values if any(row[name] == value for row in rows)]
        for name, values in options.items()
    }
    settings = floats.outcome.plan.settings
    ledger = _TEMPLATES.get_template("ledger.html")
    table = ledger.render(rows=rows, filters=filters, settings=settings)
    return page.replace(f"<p>{LEDGER_PLACE}</p>", table)


def _numbers_behind(outcome: Outcome, path: Path) -> list[Path]:
    """A figure's tables begin with its name, in its study or in those that it draws on."""
    study = outcome.plan.studies.get(path.parent.name)
    others = [name for name in study.spec.draws_on if not outcome.missing[name]] if study else []
    out = outcome.plan.out
    tables = [file for name in [path.parent.name, *others] for file in (out / name).glob("*.csv")]
    named = [file for file in tables if file.name.startswith(path.stem)]
    estimates = [file for file in tables if file.name == "estimates.csv"]
    return [file.relative_to(out) for file in sorted(named or estimates)]


def _rows(floats: Floats, titles: dict[str, str], sections: set[str]) -> list[dict[str, Any]]:
    ledger, counted = floats.outcome.ledger, floats.outcome.headline.outcome
    tests = dict(list(related(ledger).groupby("name")))
    rows = []
    for row in ledger.itertuples():
        label, name = floats.showing(row), row.id.partition("/")[0]
        beside = tests.get(name) if row.Index in counted else None
        ours = _number(row.estimate)
        if row.low < row.high:
            ours += f" [{_number(row.low)}, {_number(row.high)}]"
        rows.append(
            {
                **{key: "" if pd.isna(value) else value for key, value in row._asdict().items()},
                "address": wording.address(row),
                "source": wording.AUTHORS[row.part],
                "chapter": wording.chapter(row),
                "counted": row.Index in counted,
                "outcome": counted.get(row.Index, _outcome(row)),
                "related": "" if beside is None else wording.related_evidence(beside),
                "ours": ours,
                "region": _region(row),
                "control": _number(row.control),
                "plot": _plot(row),
                "label": label,
                "figure": titles.get(label, ""),
                "has_section": row.study in sections,
            }
        )
    return rows


def _outcome(row: Any) -> str:
    if row.verdict not in TESTED:
        return NOT_TESTED
    return _RELATED if row.evidence in SUBSTITUTES else row.verdict


def _region(row: Any) -> str:
    """Say where the estimate had to lie."""
    low, high = row.region_low, row.region_high
    if high == inf:
        return f"above {low:.4g}"
    if low == -inf:
        return f"below {high:.4g}"
    return f"{(low + high) / 2:.4g} ± {(high - low) / 2:.2g}"


def _number(value: float) -> str:
    if pd.isna(value):
        return ""
    return (f"{value:,.0f}" if abs(value) >= 999.5 else f"{value:.3g}").replace("-", "−")


def _plot(row: Any) -> dict[str, list[float]] | None:
    """Place a claim's region, estimate and control, in percent of a small drawing's width."""
    if pd.isna(row.estimate) or pd.isna(row.region_low):
        return None
    region = np.array([row.region_low, row.region_high])
    estimate = np.nan_to_num([row.low, row.estimate, row.high], nan=row.estimate)
    control = estimate + row.control - row.estimate  # it is judged with an interval as wide as ours
    values = np.concatenate([region, estimate, control])
    finite = values[np.isfinite(values)]
    share = (values - finite.min()) / (np.ptp(finite) or 1)
    places = np.clip(12 + 76 * share, 0, 100).round(1).tolist()
    ring = [] if pd.isna(row.control) else places[5:]
    return {"region": places[:2], "estimate": places[2:5], "control": ring}
