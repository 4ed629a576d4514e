"""`fit recall` and `recover recall`."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from reinstate.cli.fitting import Fitting, Outputs, Recovering, Searching, named_condition, names
from reinstate.cli.groups import grouped
from reinstate.cli.options import File
from reinstate.cli.output import write_example
from reinstate.errors import UserError

if TYPE_CHECKING:
    from pandas import DataFrame

WITHOUT_SIMILARITY = "-nosimilarity"

Models = Annotated[
    str,
    typer.Option(
        help="Comma-separated: independent, rollout, intermediate, rollout-learned, "
        "intermediate-learned; or all. Add -nosimilarity to a name to leave out that weight."
    ),
]


@dataclass(frozen=True)
class Input:
    """The file, and which of its items are alike."""

    file: File
    similarity: Annotated[
        str | None,
        typer.Option(
            metavar="COLUMN", help="Studied items with equal values in this column are alike."
        ),
    ] = None
    item_vectors: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Or a vector for each item: similarity is their cosine."),
    ] = None


@grouped
def fit(*, given: Input, models: Models = "intermediate-learned", options: Fitting) -> None:
    """Fit the temporal context model to free recall.

    FILE is in psifr's long format: subject, list, trial_type (study or recall), position, item.
    Repeats and intrusions are left out, and counted in counts.csv.
    """
    if options.example:
        return _example(given.file, "fit", options.seed)
    candidates = _models(models, given)
    people, counts = _people(given, options)
    total = "{lists} lists, {recalls} recalls; left out {repeats} repeats, {intrusions} intrusions"
    typer.echo(f"{len(people)} participants, {total.format(**counts.sum(numeric_only=True))}\n")
    outputs = partial(_outputs, people, counts, options)
    return options.run(candidates, people, block="list", outputs=outputs)


@grouped
def recover(
    *,
    given: Input,
    models: Models = "independent,rollout-learned,intermediate-learned",
    options: Recovering,
) -> None:
    """Simulate free recall of your lists, and refit it.

    FILE is as for `fit recall`, but only its lists matter, so the study rows are enough.
    """
    if options.example:
        return _example(given.file, "recover", options.seed)
    candidates = _models(models, given)
    people, _ = _people(given, options)
    return options.run(candidates, people.values())


def _models(text: str, given: Input) -> dict[str, Any]:
    from reinstate.experiments.free_recall.models import REGIMES, recall_model

    similar = bool(given.similarity or given.item_vectors)
    models = {}
    for name in names(text, REGIMES):
        regime = name.removesuffix(WITHOUT_SIMILARITY)
        held = {"similarity_weight": 0} if similar and regime != name else {}
        models[name] = recall_model(regime, similarity=similar, **held)
    return models


def _people(given: Input, options: Searching) -> tuple[dict[Any, Any], "DataFrame"]:
    """Each subject's lists, and the table of counts."""
    from reinstate.experiments.free_recall.files import read_item_vectors, read_recall, recall_lists

    similarity, by, reading = given.similarity, options.by, options.file_options
    table = read_recall(given.file, reading, extra=[name for name in (similarity, by) if name])
    vectors = None
    if given.item_vectors:
        vectors = read_item_vectors(given.item_vectors, reading.for_side_file())
    build = partial(recall_lists, similarity=similarity, item_vectors=vectors)
    people, counts = build(table)
    if similarity:
        study = table[table.trial_type == "study"]
        kinds = study.groupby(["subject", "list"])[similarity].agg(["nunique", "size"])
        if not kinds["nunique"].between(2, kinds["size"] - 1).any():
            cause = f"no list has some items that share a {similarity} and some that differ"
            raise UserError(cause)
    if by:
        people = options.people(table, lambda rows: build(rows)[0], "subject", "list")
    return people, counts


def _outputs(
    people: dict[Any, Any], counts: "DataFrame", options: Fitting, fits: "DataFrame", _rows: Any
) -> Outputs:
    import pandas as pd

    from reinstate.analysis.estimates import summarise
    from reinstate.experiments.free_recall.plots import curves_figure
    from reinstate.experiments.free_recall.predictions import predicted_curves

    by, parts = options.by, []
    for condition, rows in fits.groupby(by, sort=False) if by else [("", fits)]:
        lists = {s: people[s][condition] if by else people[s] for s in rows["subject"]}
        parts.append(predicted_curves(rows, lists, rng=options.seed).assign(condition=condition))
    curves = summarise(pd.concat(parts), "probability", ["condition", "source", "measure", "x"])
    tables = {"counts": counts, "curves": named_condition(curves, by)}
    return tables, {"curves": curves_figure(curves, "condition" if by else None)}


def _example(file: Path, verb: str, seed: int) -> None:
    from reinstate.experiments.free_recall.predictions import example_recall

    write_example({file: example_recall(rng=seed)}, verb, "recall", file)
