"""Assemble the paper, the supplement and the web page from their LaTeX sources."""

import re
from pathlib import Path

from reinstate.errors import UserError
from reinstate.pipeline import latex
from reinstate.pipeline.declarations.schema import require_known
from reinstate.pipeline.manuscript import overview
from reinstate.pipeline.manuscript.floats import LINKS_PLACE, label_of
from reinstate.pipeline.manuscript.generated import PASSAGES
from reinstate.pipeline.manuscript.macros import Macros
from reinstate.pipeline.manuscript.numbering import numbered, resolved
from reinstate.pipeline.manuscript.page import LEDGER_PLACE
from reinstate.pipeline.project import ROOT

SOURCES = ROOT / "manuscript"

# The dissertation's order, and then the other sources'. Any further topic follows these.
_TOPICS = ["tcm-sr", "experiments", "events", "extensions", "generalization", "recency", "people"]
_BEGIN, _END = "\\maketitle", "\\bibliographystyle"
_WEB_ONLY = re.compile(" " + LINKS_PLACE.format(r"\d+") + r"|\\hyperref\[claim-.*?\]")


def bibliography() -> str:
    files = sorted(SOURCES.glob("references/*.bib"))
    return "".join(path.read_text(encoding="utf-8") for path in files)


def documents(macros: Macros) -> dict[str, str]:
    """Give `main`, `supplement` and `page` as whole LaTeX files."""
    # The paper comes first, since the supplement leaves out the figures that it has placed.
    main, numbers = numbered(_assembled("main", macros))
    supplement, more = numbered(_assembled("supplement", macros), supplement=True)
    # The page is the paper, with the supplement's body and the ledger before its references.
    body = supplement.partition(_BEGIN)[2].partition(_END)[0]
    body = f"\\section*{{Supplement}}\\label{{supplement}}\n{body}"
    body += f"\\section*{{The ledger}}\\label{{ledger}}\n\n{LEDGER_PLACE}\n\n"
    sources = {
        "main": _WEB_ONLY.sub("", main),
        "supplement": _WEB_ONLY.sub("", supplement),
        "page": main.replace(_END, body + _END),
    }

    known = re.findall(r"@\w+\{(.*?),", bibliography())
    for keys in re.findall(r"\\cite\w*(?:\[.*?\])*\{([^}]*)\}", sources["page"]):
        require_known(keys.replace(",", " ").split(), known, "citation in the manuscript")
    numbers |= more | {label_of(item): item.split()[1] for item in macros.outcome.numbered}
    left_out = [name for name, missing in macros.outcome.missing.items() if missing]
    aliases = {f"sec:{name}": "sec:availability" for name in left_out}
    for (study, output), item in macros.floats.items.items():
        aliases[f"{label_of(item)[:3]}:{study}:{output}"] = label_of(item)
    possible = _labels_of_any_run(left_out)
    return {name: resolved(text, numbers, aliases, possible) for name, text in sources.items()}


def _assembled(name: str, macros: Macros) -> str:
    def insert(match: re.Match[str]) -> str:
        command, key = match.groups()
        if command == "input":
            return inserted(_expanded(macros, SOURCES / f"{key}.tex"))
        parts = {"topics": _topics, "studies": _studies, "verdicts": _verdicts}
        require_known([key], [*parts, *PASSAGES], "generated passage")
        return inserted(parts[key](macros)) if key in parts else PASSAGES[key](macros.outcome)

    def inserted(source: str) -> str:
        return re.sub(r"\\(input|generated)\{(.*?)\}", insert, source)

    return inserted(f"\\input{{{name}}}")


def _topic_files(macros: Macros) -> list[Path]:
    declared = [study.spec.topic for study in macros.outcome.plan.studies.values()]
    paths = {topic: SOURCES / "topics" / f"{topic}.tex" for topic in [*_TOPICS, *declared]}
    return [path for topic, path in paths.items() if topic in declared or path.is_file()]


def _topics(macros: Macros) -> str:
    """The paper's account of each topic."""
    return "\n\n".join(_expanded(macros, path) for path in _topic_files(macros))


def _studies(macros: Macros) -> str:
    """The supplement's section on each study that ran, under its topic's opening or heading."""
    passages = []
    for account in _topic_files(macros):
        sections = []
        for name, study in macros.outcome.plan.studies.items():
            path = SOURCES / "sections" / f"{name}.tex"
            ran = not macros.outcome.missing[name]
            if study.spec.topic == account.stem and ran and path.is_file():
                title = latex.text(study.spec.title)
                sections.append(f"\\subsection{{{title}}}\\label{{sec:{name}}}")
                sections.append(_expanded(macros, path, name))
        opening = SOURCES / "supplement" / account.name
        if opening.is_file():
            passages.append(_expanded(macros, opening))
        elif sections:
            passages += re.findall(r"\\section\{.*?\}", account.read_text(encoding="utf-8"))[:1]
        passages += sections
    return "\n\n".join([*passages, "\\clearpage"])


def _verdicts(macros: Macros) -> str:
    if macros.outcome.headline.empty:
        return ""
    return macros.floats.place("fig:verdicts", "overview/verdicts.pdf", overview.CAPTION)


def _expanded(macros: Macros, path: Path, study: str = "") -> str:
    source = re.sub(r"(?m)^ *%.*\n", "", path.read_text(encoding="utf-8"))
    try:
        return macros.expand(source, study)
    except UserError as problem:
        raise UserError(f"{path}: {problem}") from None


def _labels_of_any_run(left_out: list[str]) -> set[str]:
    """The labels that only a missing study, or a paragraph that gave way, keeps out of this run."""
    possible = {"fig:verdicts"}
    for path in SOURCES.rglob("*.tex"):
        source = path.read_text(encoding="utf-8")
        possible |= set(re.findall(r"\\label\{(.*?)\}", source))
        for key in re.findall(r"\\begin\{result\}\{(.*?)\}", source):
            study, _, output = key.rpartition(":")
            if (study or path.stem) in left_out:
                possible |= {f"{kind}:{study or path.stem}:{output}" for kind in ("fig", "tab")}
    return possible
