"""A user's file: its text, the options for reading it, and how its faults are reported."""

import re
import unicodedata
import warnings
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

import chardet

from reinstate.errors import UserError

MAX_BYTES = 200_000_000

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
_CODE_PAGES = ("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257", "cp932", "gb18030")


class InputError(UserError):
    """A user's file cannot be used. It has the attributes `file`, `cause` and `row`.

    Rows count from 1, as a spreadsheet shows them.
    """

    def __init__(self, file: str | Path, cause: str, row: int | None = None) -> None:
        super().__init__(file, cause, row)
        self.file, self.cause, self.row = Path(file), cause, row

    def __str__(self) -> str:
        return _located(self.file, self.cause, self.row)


class InputWarning(UserWarning):
    """A user's file could be read in two ways, or a part of it was left out."""


@dataclass(frozen=True, kw_only=True)
class FileOptions:
    """How to read a file, where the reader should not find that out for itself.

    Parameters
    ----------
    encoding
        Any of Python's text encodings. UTF-8 and UTF-16 need not be named, nor Windows-1252
        where its letters leave no doubt.
    decimal
        The decimal mark, ``.`` or ``,``.
    skip_rows
        The number of rows to pass over before looking for the header.
    columns
        The file's name for each of ours that it calls otherwise: ``{"subject": "id"}``.
    sheet
        The sheet to read, if several in a workbook hold such a table.
    side_file
        Whether this is a command's second file, which may keep our names in spite of `columns`.
    """

    encoding: str | None = None
    decimal: str | None = None
    skip_rows: int = 0
    columns: Mapping[str, str] = field(default_factory=dict, hash=False)
    sheet: str | None = None
    side_file: bool = False

    def __post_init__(self) -> None:
        if self.decimal not in (None, ".", ","):
            raise UserError(f"decimal must be '.' or ',', not {self.decimal!r}")
        if self.skip_rows < 0:
            raise UserError(f"skip_rows must be 0 or more, not {self.skip_rows}")
        renamed = {column_name(ours): str(theirs) for ours, theirs in self.columns.items()}
        object.__setattr__(self, "columns", renamed)

    def for_side_file(self) -> Self:
        """The options of a file that goes with this one, such as its edges or its marks."""
        return replace(self, skip_rows=0, sheet=None, side_file=True)


def column_name(cell: str) -> str:
    """A header cell in the form that columns are asked for."""
    return "_".join(cell.lower().split())


DEFAULT_OPTIONS = FileOptions()


def warn(file: str | Path, note: str, row: int | None = None) -> None:
    """Say how a doubtful part of a file was read."""
    warnings.warn(_located(file, note, row), InputWarning, stacklevel=3)


def check_size(path: str | Path, max_bytes: int = MAX_BYTES) -> None:
    """Refuse, without reading it, a file that is missing or too large."""
    if not Path(path).is_file():
        raise InputError(path, "this is not a file" if Path(path).exists() else "no such file")
    if (size := Path(path).stat().st_size) > max_bytes:
        raise InputError(path, f"its {size:,} bytes are over the limit of {max_bytes:,}")


def read_text(path: str | Path, encoding: str | None = None, max_bytes: int = MAX_BYTES) -> str:
    """A file's text, with Unix line ends, composed accents and no byte-order mark."""
    check_size(path, max_bytes)
    try:
        content = Path(path).read_bytes()
        guess = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=max_bytes)
        found = encoding or guess["encoding"] or "utf-8"
        text = content.decode(found).removeprefix("\ufeff")
    except (UnicodeError, LookupError) as error:
        advice = "export it as CSV or plain text, or check its --encoding"
        raise InputError(path, f"this cannot be read as text ({error}); {advice}") from error
    except OSError as error:
        raise InputError(path, f"cannot be read ({error.strerror})") from error
    if not encoding and "1252" in found and not content.isascii():
        _refuse_another_code_page(path, content)
    # Python's csv module, used carelessly on Windows, ends its lines in CR CR LF.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        row = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(path, "a NUL character is not text; export it as CSV or plain text", row)
    if not text.strip():
        raise InputError(path, "the file is empty")
    return unicodedata.normalize("NFC", text)


def _refuse_another_code_page(path: str | Path, content: bytes) -> None:
    """Any bytes pass for Windows-1252, so ask if another page fits the words far better."""
    runs = dict.fromkeys(re.findall(rb"[A-Za-z\x80-\xff]{2,}", content))
    words = [word for word in runs if not word.isascii()]
    guesses = chardet.detect_all(b" ".join(words) or b" ", True, include_encodings=_CODE_PAGES)
    confidence = {guess["encoding"] or "utf-8": guess["confidence"] for guess in guesses}
    page = max(confidence, key=confidence.__getitem__)
    if confidence[page] <= 3 * confidence.get("Windows-1252", 0):
        return
    for word in words:
        western, other = word.decode("cp1252"), word.decode(page, errors="replace")
        if western != other:
            cause = f"{western!r} in Windows-1252 would be {other!r} in {page}"
            advice = "save the file as UTF-8, or name its --encoding"
            row = content.count(b"\n", 0, content.index(word)) + 1
            raise InputError(path, f"{cause}; {advice}", row)


def _located(file: str | Path, message: str, row: int | None) -> str:
    return f"{file}: {message}" if row is None else f"{file}, row {row}: {message}"
