"""The passages that are written entirely from a run's results."""

import re
from collections import defaultdict
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

import pandas as pd

from reinstate.pipeline.declarations.specification import Remark
from reinstate.pipeline.declarations.vocabulary import NOT_TESTED
from reinstate.pipeline.headline import checks, related
from reinstate.pipeline.latex import listed, longtable, number, text
from reinstate.pipeline.manuscript import numbers, wording
from reinstate.pipeline.manuscript.wording import AUTHORS
from reinstate.pipeline.missing import NOT_REQUESTED
from reinstate.pipeline.outcome import Outcome
from reinstate.pipeline.project import git
from reinstate.pipeline.tables import read_fits, read_records
from reinstate.pipeline.verdicts import Place


def caution(outcome: Outcome) -> str:
    """A line of the title, which keeps a trial run from being taken for the paper."""
    quick = outcome.plan.settings.preset == "quick"
    return r"Quick run at tiny sizes, which judges no claim.\\ " if quick else ""


def tested(outcome: Outcome) -> str:
    """How many claims this run tested, and with what outcomes."""
    claims = outcome.headline
    done = claims[claims.outcome != NOT_TESTED]
    passage = f"We tested {len(done)} of the sources' {len(claims)} claims on their own evidence"
    return f"{passage}: {wording.outcomes(done)}." if len(done) else f"{passage}."


def counts(outcome: Outcome) -> str:
    """What became of the headline claims, with what qualifies the count."""
    claims, others = outcome.headline, checks(outcome.ledger)
    if claims.empty:
        return ""
    passage = f"Of the {len(claims)} central and supporting claims, {wording.outcomes(claims)}."
    reproduced = claims[claims.outcome == "reproduced"]
    if post_hoc := reproduced.post_hoc.sum():
        passage += f" The test or the reading is post hoc in {post_hoc} of those reproduced."
    untested = claims[claims.outcome == NOT_TESTED]
    if beside := untested.name.isin(related(outcome.ledger).name).sum():
        passage += f" We have related evidence on {beside} of those not tested."
    if len(others):
        passage += f" Another {len(others)} rows of the ledger are checks, and are not counted."
    return passage


def central(outcome: Outcome) -> str:
    """The table of central claims, in the order of the sources."""
    claims, tests = outcome.headline.query("weight == 'central'"), related(outcome.ledger)
    rows = []
    for row in sorted(claims.itertuples(), key=_place_in_sources):
        place = text(f"{AUTHORS[row.part]}, {re.split(r'; |, | [(]', row.where)[0]}")
        claim = f"\\hyperref[{wording.address(row)}]{{{text(row.statement)}}} \\emph{{{place}}}"
        beside = text(wording.related_evidence(tests[tests.name == row.name]))
        if row.outcome == NOT_TESTED:
            rows.append([claim, beside or text(row.note), NOT_TESTED])
        else:
            verdict = f"\\textbf{{{row.outcome}}}{wording.marks(row)}"
            cause = f" ({row.cause})" if row.cause else ""
            rows.append([claim, f"{_finding(row)} {beside}".strip(), verdict + cause])
    return longtable({"The claim": 41, "What we found": 42, "Outcome": 17}, rows)


def _place_in_sources(row: Any) -> tuple[int, str]:
    return list(AUTHORS).index(row.part), wording.chapter(row)


def _finding(row: Any) -> str:
    if pd.isna(row.estimate):
        return f"No estimate: {text(row.note.rstrip('.'))}."
    rounded = (round(x, 12) for x in (row.estimate, row.low, row.high))  # a machine's last digits
    found = numbers.interval(*rounded).replace("[", "{[}")
    if row.measure:
        found = f"{text(row.measure[0].upper() + row.measure[1:])}: {found}"
    if "=" in row.published and row.statistic:
        found += f"; {numbers.statistic(row.statistic)}"
    return found + (f" (published: {numbers.statistic(row.published)})." if row.published else ".")


def missing(outcome: Outcome) -> str:
    """One sentence for each thing that studies lacked."""
    stopped = defaultdict(list)
    for name, lacks in outcome.missing.items():
        if lacks and lacks[0] != NOT_REQUESTED:
            cause = re.sub(r"data set \w+", "data", re.sub(r" \(.*", "", lacks[0].cause))
            title = text(outcome.plan.studies[name].spec.title)
            stopped[text(cause[0].lower() + cause[1:])].append(f"\\emph{{{title}}}")
    sentences = [
        f"We could not run {listed(titles)}, because {cause}." for cause, titles in stopped.items()
    ]
    if len(outcome.reported) < len(outcome.plan.studies):
        count = f"{len(outcome.reported)} of the {len(outcome.plan.studies)}"
        sentences.append(f"This copy reports only {count} studies.")
    return " ".join(sentences)


def authors(outcome: Outcome) -> str:
    named = r" \and ".join(map(text, outcome.plan.settings.authors))
    return named or r"The \texttt{reinstate} developers"


def availability(outcome: Outcome) -> str:
    """What made this document. Its date is the commit's, so equal results give equal files."""
    settings = outcome.plan.settings
    made_by = f"\\texttt{{reinstate}} {version('reinstate')}"
    if commit := git("log", "-1", "--format=%h of %cs"):
        made_by += f", at commit {commit}"
    changed = {"preset": settings.preset != "paper", "seed": settings.seed != 0}
    options = " ".join(f"{key}={getattr(settings, key)}" for key in changed if changed[key])
    command = "./run snakemake --cores all" + (f" --config {options}" if options else "")
    address = (
        f" The code is at \\texttt{{{text(settings.repository)}}}." if settings.repository else ""
    )
    return f"This document was made by {made_by}, with \\texttt{{{text(command)}}}.{address}"


def errata(outcome: Outcome) -> str:
    """The errors of the sources that change what a reader should conclude."""
    rows = [[where, text(remark.text)] for remark, where in _remarks(outcome, grave=True).items()]
    return longtable({"Where": 19, "What we found": 81}, rows)


def remarks(outcome: Outcome) -> str:
    """The lesser errata, the missing details and our deviations."""
    rows = [
        [where, f"\\emph{{{remark.kind.capitalize()}.}} {text(remark.text)}"]
        for remark, where in _remarks(outcome, grave=False).items()
    ]
    return longtable({"Where": 17, "What we found, and did": 83}, rows)


def _remarks(outcome: Outcome, grave: bool) -> dict[Remark, str]:
    """The remarks that are true of this run, each with its author and place."""
    places = {}
    for study in outcome.plan.studies.values():
        author = AUTHORS[study.spec.part]
        for remark in study.spec.remarks:
            is_grave = remark.matters and remark.kind == "erratum"
            if is_grave == grave and remark.evidence in (None, study.evidence):
                named = remark.where.startswith(author) or study.spec.part == "new"
                places[remark] = text(remark.where if named else f"{author}, {remark.where}")
    return places


def alternatives(outcome: Outcome) -> str:
    """For each claim that an alternative gains or loses its support, the changes that do so."""
    rows = []
    claims = outcome.headline.query("robustness != '' and outcome != @NOT_TESTED")
    for row in claims.itertuples():
        study = outcome.plan.studies[row.study]
        if study.spec.readings[row.reading].cells:
            continue  # its choices are crossed, so none can be named alone
        places = read_records(outcome.plan.out / row.study / "robustness.csv")
        places = places[(places.id == row.id) & (places.reading == row.reading)]
        turned = (places.place == Place.INSIDE) != (row.outcome == "reproduced")
        choices = set(places.choice[turned & (places.place != Place.DEGENERATE)])
        changes = [
            study.describe(variant, name)
            for variant in study.variants
            if variant.reading == row.reading and variant.choice in choices
            for name in variant.changes
        ]
        if changes:
            support = row.robustness.replace("/", " of ")
            rows.append([text(row.statement), row.outcome, support, text("; ".join(changes))])
    widths = {"The claim": 38, "Outcome": 14, "Supported by": 11, "What turns it": 37}
    return longtable(widths, rows)


def models(outcome: Outcome) -> str:
    """The models in each study's fits.zarr, in its first reading, as that stands."""
    tables = []
    for name in outcome.reported:
        fits = read_fits(outcome.plan.out / name)
        first = outcome.plan.studies[name].variants[0].reading
        fits = fits[(fits.reading == first) & (fits.choice == "")]
        if len(fits):
            heading = f"\\textbf{{{text(outcome.plan.studies[name].spec.title)}}}"
            rows = [_model_row(terms) for _, terms in fits.groupby("model", sort=False)]
            tables.append(longtable({heading: 40, "Observations": 12, "Coefficients": 48}, rows))
    return "".join(tables)


def _model_row(terms: pd.DataFrame) -> list[str]:
    model = terms.iloc[0]
    flags = {"singular": model.singular, "did not converge": not model.converged}
    observations = [number(model.n), *(flag for flag in flags if flags[flag])]
    coefficients = [
        f"{text(term.term)}: {numbers.interval(term.coefficient, term.low, term.high)}"
        for term in terms.itertuples()
    ]
    name = f"{text(model.model.replace('_', ' '))}: \\emph{{{text(model.formula)}}}"
    return [name, "; ".join(observations), "; ".join(coefficients)]


def data(outcome: Outcome) -> str:
    used = {name for study in outcome.plan.studies.values() for name in study.spec.data}
    rows = (
        [text(name), text(source.citation), text(source.licence).replace("/", r"/\allowbreak{}")]
        for name, source in outcome.plan.sources.items()
        if name in used
    )
    return longtable({"Name": 15, "Origin": 57, "Licence": 28}, rows)


PASSAGES: dict[str, Callable[[Outcome], str]] = {
    passage.__name__: passage
    for passage in (
        *(caution, authors, tested, counts, central, errata, availability, missing),
        *(alternatives, models, remarks, data),
    )
}
