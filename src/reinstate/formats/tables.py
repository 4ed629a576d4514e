"""The one reader of users' tables, and the one CSV writer.

A table is read as people save it; docs/input-files.md lists the ways. What could mean two things
raises an :class:`InputError` that names the option which settles it.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import numpy as np
import pandas as pd

from reinstate.formats.inputs import DEFAULT_OPTIONS, FileOptions, InputError, column_name, warn
from reinstate.formats.rows import Rows, is_number, read_rows, without_summaries

NO_VALUE = ("", "NA", "N/A", "n/a", "#N/A", "NaN", "null", "None")
"""How R, BIDS, Excel, MATLAB, jsPsych and PsychoPy write an empty cell."""

_SUBJECT = ("participant", "subject_id", "participant_id", "subj")
_MAX_INTEGER = 2**53
_FORMULA = r"(?![+-]\d+(?:\.\d+)?\Z)[=+\-@\t\r]"  # the start of what a spreadsheet would evaluate


@dataclass(frozen=True)
class Column:
    """What a column must hold.

    Attributes
    ----------
    kind
        ``text`` is kept as written (``007``, ``NA``); numbers must be finite. Among numbers
        or `choices`, ``NA`` and the rest of :data:`NO_VALUE` are empty cells.
    choices
        The only texts allowed, in lower case; the file may use any case.
    blank
        Whether cells may be empty. They become ``""``, or NaN in a column of floats.
    optional
        Whether the column may be absent, from the file and then from the result.
    aliases
        Other usual names, in lower case, for a file that lacks ours.
    """

    kind: Literal["text", "number", "integer"] = "text"
    choices: tuple[str, ...] = ()
    blank: bool = False
    optional: bool = False
    aliases: tuple[str, ...] = ()


TEXT, NUMBER, INTEGER = Column("text"), Column("number"), Column("integer")


def read_table(
    path: str | Path,
    columns: Mapping[str, Column],
    options: FileOptions = DEFAULT_OPTIONS,
    *,
    key: Sequence[str] = (),
) -> pd.DataFrame:
    """Read and check the named columns of a text file or a workbook.

    The result is indexed by the file's row numbers, so that later checks can name a row with
    :func:`reject`. Totals, and the mostly empty rows of instruction screens, are left out with a
    warning. Rows that share the columns in `key` are one trial, and are joined unless they clash.
    """
    spellings = {name: _spellings(name, column, options) for name, column in columns.items()}
    rows = read_rows(path, options, {column_name(n) for names in spellings.values() for n in names})
    top = next(iter(rows))
    header = [cell.strip() for cell in rows.pop(top)]
    places = {}
    for name, column in columns.items():
        is_named = column_name(name) in options.columns and not options.side_file
        if (place := _find_column(path, header, spellings[name], top)) is not None:
            places[name] = place
        elif is_named or not column.optional:
            found = ", ".join(repr(cell[:40]) for cell in header[:60] if cell)
            advice = f"To name yours, give --column OURS=THEIRS, as in --column {name}=NAME"
            raise InputError(
                path, f"no column {spellings[name][0]!r}; found {found}. {advice}", top
            )
    for ours, theirs in options.columns.items():
        is_unused = ours not in map(column_name, columns) and not options.side_file
        if is_unused and column_name(theirs) in map(column_name, header):
            warn(path, f"--column {ours}={theirs} does nothing; the columns are {list(columns)}")

    cells = to_cells(path, without_summaries(path, rows), header).iloc[:, list(places.values())]
    cells = cells.set_axis(list(places), axis=1).map(str.strip)
    cells = cells[~_holds_no_data(path, cells, columns)]
    if key:
        cells = _one_row_each(path, cells, [name for name in key if name in places])
    numbers = cells[[name for name in places if columns[name].kind != "text"]]
    options = with_decimal_mark(path, numbers, options)
    table = pd.DataFrame({n: parse_column(path, cells[n], columns[n], options) for n in places})
    for name in places:
        if columns[name] == TEXT:
            warn_of_case(path, table[name].unique())
    return table


def read_matrix(path: str | Path, options: FileOptions = DEFAULT_OPTIONS) -> pd.DataFrame | None:
    """Read bare numbers into columns named "0", "1", …; None if the file has a header."""
    rows = read_rows(path, options)
    top = next(iter(rows))
    # Above one column, a title is told from a header by the blank row that follows it.
    is_title = top + 1 not in rows or rows[top][0].startswith("sep=")
    if is_title and len(rows) > 1 and not is_number(rows[top][0]) and not any(rows[top][1:]):
        del rows[top]
    first = next(iter(rows.values()))
    if not is_number(first[0]):
        return None
    names = [str(place) for place, cell in enumerate(first) if cell.strip()]
    return parse_numbers(path, to_cells(path, without_summaries(path, rows), names), options)


def to_cells(path: str | Path, rows: Rows, header: list[str]) -> pd.DataFrame:
    """Rows as a table of texts, refusing any whose cells do not line up with the header."""
    if not rows:
        raise InputError(path, "there are no rows below the header")
    named = [place for place, name in enumerate(header) if name]
    width = named[-1] + 1 if named else len(header)  # a last separator adds no column
    for number, row in rows.items():
        if len(row) < width or "".join(row[len(header) :]).strip():
            cause = f"it has {len(row)} cells where {width} are expected"
            if len(row) > width:
                cause += "; put quotation marks around a cell that holds the separator"
            raise InputError(path, cause, number)
    data = [row[:width] for row in rows.values()]
    return pd.DataFrame(data, pd.Index(rows, name="row"), header[:width], dtype=object)


def with_decimal_mark(path: str | Path, cells: pd.DataFrame, options: FileOptions) -> FileOptions:
    """The options, with the decimal mark that these cells use, unless one was given."""
    if options.decimal:
        return options
    marked = (cell for cell in cells.to_numpy().flat if "," in cell or "." in cell)
    doubtful = ""
    for cell in filter(is_number, marked):
        if not re.fullmatch(r"\s*[+−-]?[1-9]\d{0,2}[.,]\d{3}\s*", cell):
            return replace(options, decimal="," if cell.rfind(",") > cell.rfind(".") else ".")
        doubtful = doubtful or cell
    # Only such numbers as 1,234 are left. A point is doubted only if they stand among hundreds.
    for _, text in cells.items() if doubtful else ():
        if (text == doubtful).any() and ("," in doubtful or text.str.fullmatch(r"\d{3}").any()):
            advice = "give --decimal if that is a decimal mark, or else remove it"
            _reject_cell(path, text == doubtful, text, f"may have a thousands separator; {advice}")
    return replace(options, decimal=".")


def parse_numbers(path: str | Path, cells: pd.DataFrame, options: FileOptions) -> pd.DataFrame:
    """Convert a whole table of texts to finite numbers, or name its first bad cell."""
    options = with_decimal_mark(path, cells, options)
    texts = cells.to_numpy().ravel().tolist()
    if options.decimal == ",":
        texts = "\0".join(texts).translate(str.maketrans(",.", ".,")).split("\0")
    with suppress(ValueError):  # a column at a time is many times slower, but finds the fault
        values = np.array(texts, dtype=float).reshape(cells.shape)
        if np.isfinite(values).all():
            return pd.DataFrame(values, cells.index, cells.columns)
    return cells.apply(lambda column: parse_column(path, column, NUMBER, options))


def parse_column(
    path: str | Path, cells: pd.Series, column: Column, options: FileOptions
) -> pd.Series:
    """Convert one column of texts, or name its first bad cell."""
    text = cells.str.replace("\N{NO-BREAK SPACE}", " ").str.strip()
    if (is_wide := text.str.fullmatch("[\uff01-\uff5e]+")).any():  # typed on an East Asian keyboard
        text = text.mask(is_wide, text.str.normalize("NFKC"))
    empty = text.isin(NO_VALUE) if column.choices or column.kind != "text" else text == ""
    if not column.blank:
        reject(path, text == "", f"the {cells.name!r} cell is empty")
        _reject_cell(path, empty, text, "stands for an empty cell, and a value is needed")
    text = text.mask(empty, "")
    if column.choices:
        wrong = ~text.str.lower().isin(column.choices) & (text != "")
        _reject_cell(path, wrong, text, f"is not one of {', '.join(column.choices)}")
        return text.str.lower().astype(str)
    if column.kind == "text":
        broken = text.str.contains(r"[\x00-\x1f\x7f]")
        _reject_cell(path, broken, text, "holds a line break or another control character")
        return text.str.replace(f"^'(?={_FORMULA})", "", regex=True).astype(str)

    plain = text.str.replace("\N{MINUS SIGN}", "-")
    decimal = with_decimal_mark(path, text.to_frame(), options).decimal
    other = "." if decimal == "," else ","
    cause = f"has a {other!r}, but the decimal mark is {decimal!r}; remove thousands separators"
    _reject_cell(path, text.str.contains(rf"\d[{other}]\d"), text, cause)
    plain = plain.str.replace(",", ".")
    wrong = ~np.isfinite(pd.to_numeric(plain, errors="coerce")) & (text != "")
    _reject_cell(path, wrong, text, "is not a finite number")
    values = plain.replace("", "nan").astype(float)  # to_numeric may miss the last digit
    if column.kind == "number":
        return values
    _reject_cell(path, values % 1 > 0, text, "is not a whole number")
    _reject_cell(path, values.abs() > _MAX_INTEGER, text, "is too large")
    return values if column.blank else values.astype(np.int64)


def reject(
    path: str | Path, wrong: pd.Series, cause: str, table: pd.DataFrame | None = None
) -> None:
    """Raise for the first row where ``wrong`` holds, if there is one.

    With ``table``, fields in ``cause`` such as ``{item!r}`` are filled from that row.
    """
    if wrong.any():
        raise InputError(path, *_at_first(wrong, cause, table))


def caution(
    path: str | Path, doubtful: pd.Series, note: str, table: pd.DataFrame | None = None
) -> None:
    """As :func:`reject`, but only warn, and count the other rows where ``doubtful`` holds."""
    if doubtful.any():
        note, row = _at_first(doubtful, note, table)
        if doubtful.sum() > 1:
            note += f" ({doubtful.sum():,} such rows in all)"
        warn(path, note, row)


def warn_of_case(path: str | Path, names: Iterable[object]) -> None:
    """Say if two names, which are kept apart, may be one that was typed in two ways."""
    written = pd.Series(list(map(str, names)), dtype=object).drop_duplicates()
    keys = matching_key(written)
    if keys.duplicated().any():
        first, second, *_ = written[keys == keys[keys.duplicated()].iloc[0]]
        warn(
            path, f"{first!r} and {second!r} differ only in case or punctuation, and are kept apart"
        )


def matching_key(names: pd.Series) -> pd.Series:
    """Typed names, in the form that they are matched by.

    >>> matching_key(pd.Series(["Apple,", " ice  cream.", "12.0", "C#", "?"])).tolist()
    ['apple', 'ice cream', '12', 'c#', '?']
    """
    plain = names.astype(str).str.normalize("NFKC").str.casefold().str.replace("’", "'")
    plain = plain.str.replace(r"\s+", " ", regex=True).str.replace(r"^(\d+)\.0$", r"\1", regex=True)
    stripped = plain.str.strip(" .,;:!?'\"()[]‘“”。、")
    return stripped.where(stripped != "", plain)


def natural_order(name: object) -> tuple[str, str]:
    """A sort key that puts ``p2`` before ``p10``, so that no result follows a file's row order."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), str(name)), str(name)


def write_csv(table: pd.DataFrame, path: str | Path) -> None:
    """Write a table, without its index, so that no text in it runs as a spreadsheet formula.

    Such a text gains a leading apostrophe, which :func:`read_table` takes off again.
    """
    safe = table.rename(columns=_as_text)
    for name in safe.select_dtypes(exclude=["number", "bool"]):
        safe[name] = safe[name].astype(object).map(_as_text)
    safe.to_csv(path, index=False, encoding="utf-8", lineterminator="\n")


def _as_text(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and re.match(_FORMULA, value) else value


def _at_first(holds: pd.Series, message: str, table: pd.DataFrame | None) -> tuple[str, int]:
    row = int(holds.index[holds.to_numpy(bool)].min())
    if table is not None:
        message = message.format(**table.loc[[row]].to_dict("records")[0])
    return message, row


def _spellings(name: str, column: Column, options: FileOptions) -> list[str]:
    """What the file may call our column, in order of preference."""
    usual = [name, *column.aliases, *(_SUBJECT if name == "subject" else ())]
    if theirs := options.columns.get(column_name(name)):
        return [theirs, *usual] if options.side_file else [theirs]
    return usual


def _find_column(path: str | Path, header: list[str], names: list[str], row: int) -> int | None:
    """Case counts only where it tells two columns apart, as with the `X` that R puts beside `x`."""
    for name in names:
        places = [i for i, cell in enumerate(header) if column_name(cell) == column_name(name)]
        if len(places) > 1:
            if header.count(name) != 1:
                raise InputError(path, f"the column {name!r} appears twice", row)
            other = next(header[i] for i in places if header[i] != name)
            warn(path, f"the column {name!r} is read, not {other!r}; --column changes that")
            return header.index(name)
        if places:
            return places[0]
    return None


def _holds_no_data(
    path: str | Path, cells: pd.DataFrame, columns: Mapping[str, Column]
) -> pd.Series:
    """The rows that lack a needed cell, and either most others or a known kind of event."""
    empty = cells.isin(NO_VALUE)
    needed = [name for name in cells.columns if not columns[name].blank]
    other_screen = empty.mean(axis=1) > 0.5
    for name in needed:
        if kinds := columns[name].choices:  # a kind such as "fixation", among study and recall
            other_screen |= ~empty[name] & ~cells[name].str.lower().isin(kinds)
    no_data = empty[needed].any(axis=1) & other_screen
    if cells.shape[1] < 3 or no_data.all():  # too little to go by: the empty cell is refused
        return pd.Series(False, index=empty.index)
    caution(path, no_data, "left out, as a row that holds no trial: needed cells are empty")
    return no_data


def _one_row_each(path: str | Path, cells: pd.DataFrame, key: list[str]) -> pd.DataFrame:
    """Keep each trial's fullest rows, and fill their gaps with what its other rows agree on."""
    if not cells.duplicated(key).any():
        return cells
    trial = cells.groupby(key).ngroup()
    values = cells.mask(cells.isin(NO_VALUE))
    n_filled, by_trial = values.count(axis=1), values.groupby(trial)
    fills = values.isna() & (by_trial.transform("nunique") == 1)
    joined = cells.mask(fills, by_trial.transform("first"))
    joined = joined[n_filled == n_filled.groupby(trial).transform("max")].drop_duplicates()
    gone = pd.Series(~cells.index.isin(joined.index), cells.index)
    caution(path, gone, "joined to the other rows of its trial")
    return joined


def _reject_cell(path: str | Path, wrong: pd.Series, text: pd.Series, cause: str) -> None:
    if wrong.any():
        reject(path, wrong, f"{text[wrong].iloc[0][:40]!r} in the column {text.name!r} {cause}")
