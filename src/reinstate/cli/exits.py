"""How a command ends when it cannot finish: one message, and a status that says whose fault."""

import signal
import threading
import traceback
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from functools import wraps
from typing import NoReturn, ParamSpec

import typer

from reinstate.errors import UserError

P = ParamSpec("P")

FAILED, BAD_INPUT, OUR_FAULT = 1, 2, 70
"""Exit statuses. A command that a signal stops has 128 plus the signal's number."""


class Run:
    """What the command in progress has been asked."""

    traceback = False
    stopped_by: int | None = None
    interruptible = True


def reporting_errors(command: Callable[P, None]) -> Callable[P, None]:
    """Make each warning of a command one line, and whatever ends it one message and a status."""

    @wraps(command)
    def run(*arguments: P.args, **options: P.kwargs) -> None:
        with warnings.catch_warnings(), _stopping_on_signals():
            show_warnings()
            try:
                command(*arguments, **options)
            except (typer.Exit, typer.Abort, typer.BadParameter):
                raise
            except (Exception, KeyboardInterrupt) as error:
                Run.interruptible = False
                _end(error)

    return run


def fail(message: str, status: int) -> NoReturn:
    """End the command."""
    typer.echo(f"Error: {message}", err=True)
    raise typer.Exit(status)


def show_warnings() -> None:
    """Print warnings without the file and line that raised them."""

    def show(message: Warning | str, *_: object, **__: object) -> None:
        typer.echo(f"Warning: {message}", err=True)

    warnings.showwarning = show


def stop_if_asked() -> None:
    """Honour a signal whose KeyboardInterrupt some library has swallowed."""
    if Run.stopped_by is not None:
        raise KeyboardInterrupt


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A short step that is done whole or, if a signal has already come, not at all."""
    Run.interruptible = False
    try:
        stop_if_asked()
        yield
    finally:
        Run.interruptible = True


@contextmanager
def _stopping_on_signals() -> Iterator[None]:
    def stop(number: int, _frame: object) -> None:
        Run.stopped_by = number
        if Run.interruptible:
            raise KeyboardInterrupt

    before = {}
    if threading.current_thread() is threading.main_thread():
        before = {number: signal.signal(number, stop) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        Run.stopped_by, Run.interruptible = None, True


def _end(error: BaseException) -> NoReturn:
    if Run.traceback:
        typer.echo("".join(traceback.format_exception(error)), err=True)
    # Compiled code may turn the KeyboardInterrupt into another error, so go by the signal.
    if Run.stopped_by is not None or isinstance(error, KeyboardInterrupt):
        typer.echo("Stopped.", err=True)
        raise typer.Exit(128 + (Run.stopped_by or signal.SIGINT))
    lacks_extra = isinstance(error, ImportError) and not (error.name or "").startswith("reinstate")
    if isinstance(error, UserError) or lacks_extra:
        fail(str(error), BAD_INPUT)
    if isinstance(error, OSError | MemoryError | BrokenExecutor):
        fail(str(error) or "out of memory", FAILED)
    message = f"a fault in reinstate, not in your input ({type(error).__name__}: {error})"
    if not Run.traceback:
        message += ". To see where, run it again as `reinstate --traceback ...`"
    fail(message, OUR_FAULT)
