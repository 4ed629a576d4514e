"""The arguments and options that several commands share."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from reinstate.cli import output
from reinstate.errors import UserError

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from pandas import DataFrame

    from reinstate.formats.inputs import FileOptions

DEFAULT_OUT = Path("reinstate-output")


def _writable(out: Path) -> Path:
    """Find out before the work, not after it, that its results could not be saved."""
    nearest = next(folder for folder in (out, *out.absolute().parents) if folder.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise typer.BadParameter(f"{nearest} is not a folder that you can write to")
    return out


File = Annotated[Path, typer.Argument(metavar="FILE", help="The input.", show_default=False)]
Out = Annotated[
    Path, typer.Option(metavar="DIR", callback=_writable, help="The folder for tables and plots.")
]


@dataclass(frozen=True, kw_only=True)
class Running:
    """The options of every command that writes results."""

    out: Out = DEFAULT_OUT
    seed: Annotated[int, typer.Option(min=0, help="The seed of everything random.")] = 0
    workers: Annotated[int, typer.Option(min=1, help="How many cores to use.")] = 1
    example: Annotated[
        bool, typer.Option("--example", help="Write a small example input to FILE, and stop.")
    ] = False
    invocation: Mapping[str, Any] = field(default_factory=dict)

    def publish(self, tables: Mapping[str, "DataFrame"], figures: Mapping[str, "Figure"]) -> None:
        """Write the results to `--out`, with a record of the command and its inputs."""
        given = self.invocation.get("options", {}).values()
        inputs = [path for path in given if isinstance(path, Path) and path.is_file()]
        output.publish(self.out, tables, figures, inputs, self.invocation)


@dataclass(frozen=True, kw_only=True)
class Reading(Running):
    """And those of a command that reads a table. What is not given is left to the reader."""

    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="OURS=THEIRS",
            help="The input's name for a column, as in subject=participant. May be repeated.",
        ),
    ] = None
    sheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="The sheet to read in an .xlsx workbook.")
    ] = None
    skip_rows: Annotated[int, typer.Option(min=0, help="How many rows stand above the header.")] = 0
    decimal: Annotated[
        str | None, typer.Option(metavar="MARK", help="The input's decimal mark: . or ,")
    ] = None
    encoding: Annotated[
        str | None, typer.Option(help="The input's encoding, such as cp1252 or utf-16.")
    ] = None

    @property
    def file_options(self) -> "FileOptions":
        from reinstate.formats.inputs import FileOptions, column_name

        columns: dict[str, str] = {}
        for setting in self.column or []:
            ours, _, theirs = setting.partition("=")
            ours, theirs = column_name(ours), theirs.strip()
            if not ours or not theirs:
                raise UserError(f"--column takes OURS=THEIRS, as in subject=id, not {setting!r}")
            if columns.setdefault(ours, theirs) != theirs:
                raise UserError(
                    f"--column gives {ours} two names: {columns[ours]!r} and {theirs!r}"
                )
        return FileOptions(
            encoding=self.encoding,
            decimal=self.decimal,
            skip_rows=self.skip_rows,
            columns=columns,
            sheet=self.sheet,
        )
