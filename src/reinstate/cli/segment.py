"""`segment`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from reinstate.cli.console import show
from reinstate.cli.groups import grouped
from reinstate.cli.options import File, Reading
from reinstate.cli.output import write_example
from reinstate.errors import UserError

if TYPE_CHECKING:
    from numpy import ndarray
    from pandas import DataFrame

    from reinstate.experiments.events.files import StreamFile

MAX_TEXT_BYTES = 50_000_000

_MOST_SHOWN = 40
_A_SECOND = "a second if FILE has times, else 1"

_EXAMPLE_STORY = """\
Mara reached the harbour before dawn. The fishing boats were still tied to the pier. She loaded
the nets into her father's boat and started the engine. Waves slapped the hull as the boat left
the harbour. By noon the nets were heavy with fish.

That evening she cooked dinner in her small kitchen. She chopped onions and garlic for the soup.
The pot of soup simmered on the stove. She baked a loaf of bread in the oven. Dinner was ready
at eight.

A week later her brother fell ill and went to hospital. The doctor ordered blood tests. A nurse
brought his medicine to the ward. The surgeon said that he needed an operation. After the
surgery the doctors sent him home.

In spring Mara went back to school. Her teacher handed out the mathematics exam. The students
bent over their desks in the silent classroom. She solved the last equation as the school bell
rang. The teacher gave her the best grade in the class.
"""


@grouped
def segment(
    *,
    file: File,
    text: Annotated[
        bool,
        typer.Option("--text", help="FILE is prose or subtitles. Needs the llm extra."),
    ] = False,
    model: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="With --text: a sentence model's Hugging Face name or folder.",
            show_default="all-MiniLM-L6-v2",
        ),
    ] = None,
    method: Annotated[
        Literal["hierarchy", "context"] | None,
        typer.Option(
            help="Ours, or the dissertation's model.",
            show_default="context",
        ),
    ] = None,
    events: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Make exactly this many events.")
    ] = None,
    threshold: Annotated[
        float | None,
        typer.Option(
            min=0, help="For the hierarchy: lower gives finer events.", show_default="3.5"
        ),
    ] = None,
    boundaries: Annotated[
        Path | None,
        typer.Option(
            metavar="MARKS",
            help="Score against people's marks: step, frame, time or word; and subject.",
        ),
    ] = None,
    tolerance: Annotated[
        int | None,
        typer.Option(min=0, help="Steps by which a boundary may miss.", show_default=_A_SECOND),
    ] = None,
    bin_size: Annotated[
        int | None, typer.Option(min=1, help="Steps to pool, for r.", show_default=_A_SECOND)
    ] = None,
    header: Annotated[
        bool | None, typer.Option(help="Whether the first row names the columns, if in doubt.")
    ] = None,
    ignore: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN", help="A column that is not a feature. May be repeated."),
    ] = None,
    keep: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN", help="A feature that looks like a clock. May be repeated."),
    ] = None,
    options: Reading,
) -> None:
    """Divide a film, a text or any stream of features into events.

    FILE is a table or a .npy file with a row per step and a column per feature; or, with --text,
    prose, in which a step is a sentence. A column named step, time or frame orders the rows.
    """
    if options.example:
        return _example(file, text, options.seed)
    if method == "context" and threshold is not None:
        raise UserError("--threshold needs --method hierarchy; the context method has --events")
    by_hierarchy = method == "hierarchy" or threshold is not None
    if by_hierarchy and events:
        raise UserError("--events needs --method context; the hierarchy has --threshold")
    if model and not text:
        raise UserError("--model embeds prose; give --text too")

    import pandas as pd
    from threadpoolctl import threadpool_limits

    from reinstate.experiments.events import prose
    from reinstate.experiments.events.clocks import steps_per_second
    from reinstate.experiments.events.files import read_stream
    from reinstate.experiments.events.marks import read_marks
    from reinstate.experiments.events.sentences import split_sentences
    from reinstate.experiments.events.stream_plots import stream_figure
    from reinstate.formats.inputs import InputError, read_text
    from reinstate.memory import segmentation

    reading, seed = options.file_options, options.seed
    if text:
        story = read_text(file, reading.encoding, MAX_TEXT_BYTES)
        clocks = split_sentences(story)[["word"]]
    else:
        stream = read_stream(file, reading, header=header, ignore=ignore or (), keep=keep or ())
        clocks = stream.clocks
        _report_columns(stream, set() if boundaries else set(reading.columns))
    if len(clocks) < max(2, events or 0):
        steps = f"{len(clocks)} {'sentence(s)' if text else 'steps'}"
        raise InputError(file, f"it has {steps}, too few for {max(2, events or 0)} events")
    marks = None if boundaries is None else read_marks(boundaries, clocks, reading.for_side_file())

    how: dict[str, Any] = {"method": method, "n_events": events, "threshold": threshold}
    with threadpool_limits(options.workers):
        if text:
            encoder = model or prose.SENTENCE_MODEL
            table, features = prose.segment_text(story, model=encoder, rng=seed, **how)
        else:
            features = stream.features.to_numpy()
            found = segmentation.segment(features, rng=seed, **how)
            table = _with_labels(prose.events_table(found), clocks)

    tables = {"events": table}
    counts = *features.shape, table.boundary.sum(), table.event.nunique()
    show(pd.DataFrame([counts], columns=["steps", "features", "boundaries", "distinct events"]))
    if not (by_hierarchy or events or table.boundary.any()):
        typer.echo("This looks like noise or smooth drift; --events N divides it anyway.\n")
    if text:
        _show_openings(table)
    if marks is not None:
        second = min(max(1, round(steps_per_second(clocks) or 1)), len(table))
        tolerance = second if tolerance is None else tolerance
        tables["score"] = _score(table, features, marks, tolerance, bin_size or second, seed)
    return options.publish(tables, {"events": stream_figure(features, table, marks)})


def _report_columns(stream: "StreamFile", renamed: set[str]) -> None:
    if unused := renamed - set(stream.left_out):
        raise UserError(f"--column {min(unused)}=… names no step, time or frame column of FILE")
    if stream.left_out:
        listed = ", ".join(f"{name!r} ({why})" for name, why in stream.left_out.items())
        typer.echo(f"Not used as features: {listed}\n")


def _with_labels(table: "DataFrame", clocks: "DataFrame") -> "DataFrame":
    """Add the file's own name for each step, where that is not its row."""
    for name in ("step", "frame", "time"):
        if name in clocks and (clocks[name] != table.step).any():
            labels = clocks[name]
            return table.assign(label=labels.astype(int) if (labels % 1 == 0).all() else labels)
    return table


def _show_openings(table: "DataFrame") -> None:
    openings = table[table.event.diff() != 0]
    for row in openings.head(_MOST_SHOWN).itertuples():
        sentence = "".join(filter(str.isprintable, str(row.text)))
        typer.echo(f"{row.step:>5}  {sentence if len(sentence) <= 80 else sentence[:79] + '…'}")
    typer.echo("    …\n" if len(openings) > _MOST_SHOWN else "")


def _score(
    table: "DataFrame",
    features: "ndarray",
    marks: "ndarray",
    tolerance: int,
    bin_size: int,
    seed: int,
) -> "DataFrame":
    import pandas as pd

    from reinstate.experiments.events.boundaries import score_boundaries
    from reinstate.experiments.events.raters import score_against_raters
    from reinstate.memory.context_segmentation import on_one_scale

    found = table.boundary.to_numpy()
    by_r = score_boundaries(
        found, marks.sum(axis=0), features=on_one_scale(features), bin_size=bin_size, rng=seed
    )
    by_f1 = score_against_raters(found, marks, tolerance=tolerance, bin_size=bin_size, rng=seed)
    halves = [pd.DataFrame([by_r]).assign(bin_size=bin_size), pd.DataFrame([by_f1])]
    for half in halves:
        show(half)
    return pd.concat(halves, axis=1)


def _example(file: Path, text: bool, seed: int) -> None:
    if text:
        return write_example({file: _EXAMPLE_STORY}, "segment", file, "--text")
    import numpy as np
    import pandas as pd

    from reinstate.experiments.events.films import generated_film

    if file.suffix.lower() in (".npy", ".xlsx"):
        raise UserError("the example is a CSV file; give it a name that ends in .csv")
    film = generated_film(400, 8, scene_length=50, pull=1, wander=0.2, rng=seed)
    features = pd.DataFrame(film.frames.round(3)).add_prefix("feature_")
    cuts = pd.DataFrame({"step": 1 + np.flatnonzero(np.diff(film.scenes))})
    marks = file.with_name(f"{file.stem}-boundaries.csv")
    return write_example({file: features, marks: cuts}, "segment", file, "--boundaries", marks)
