"""The words that the ledger may use."""

import re
from typing import Literal, get_args

Part = Literal["dissertation", "generalization", "recency", "new"]
Reading = Literal["as written", "authors' code", "identified", "tuned"]
Substitute = Literal[
    "other human data", "simulated participants", "stand-in stimuli", "smaller model"
]
Evidence = Literal["analytic", "simulation", "human data", Substitute]
Weight = Literal["central", "supporting", "check"]
Cause = Literal[
    "source error",
    "misprint",
    "missing detail",
    "effect absent",
    "too little data",
    "substitute",
    "no data",
]

PARTS: tuple[str, ...] = get_args(Part)
SUBSTITUTES: tuple[str, ...] = get_args(Substitute)
AS_WRITTEN: Reading = "as written"
IDENTIFIED: Reading = "identified"

TESTED = ("reproduced", "analogue holds", "inconclusive", "analogue fails", "not reproduced")
VERDICTS = (*TESTED, "not assessed", "not run", "not testable")

# What becomes of a claim on the source's own evidence.
NOT_TESTED = "not tested"
OUTCOMES = ("reproduced", "not reproduced", "inconclusive", NOT_TESTED)

# Only the dissertation numbers its figures and tables by chapter.
NUMBERED = re.compile(r"(Figure|Table) (\d+\.\d+)")


def file_stem(item: str) -> str:
    """Name the file of a numbered item: Figure 3.4 is ``figure-3.4``."""
    return item.lower().replace(" ", "-")
