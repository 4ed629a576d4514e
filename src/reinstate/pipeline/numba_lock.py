"""Importing this lets one process at a time use numba's cache, which is not safe against two."""

import fcntl
import os
from pathlib import Path
from threading import RLock

from numba.core import event

from reinstate.pipeline.project import PACKAGE

_CACHING, _COMPILING = "numba:compiler_lock", "numba:run_pass"
# The lock lies where numba keeps its cache, so that runs with other results share it.
_BESIDE = PACKAGE / "__pycache__" if os.access(PACKAGE, os.W_OK) else Path.home() / ".cache/numba"
_FOLDER = Path(os.environ.get("NUMBA_CACHE_DIR") or _BESIDE)


class _Guard(event.Listener):
    """Lock a file while numba's compiler is at work, except within its passes.

    It reads and writes its cache only outside them, so processes can still compile at once.
    """

    def __init__(self) -> None:
        self.one_thread = RLock()
        self.events: list[str] = []

    def on_start(self, started: event.Event) -> None:
        self.one_thread.acquire()
        if not self.events:
            _FOLDER.mkdir(parents=True, exist_ok=True)
            self.file = (_FOLDER / "numba.lock").open("a")
        self.events.append(started.kind)
        self._update()

    def on_end(self, ended: event.Event) -> None:
        self.events.pop()
        self._update()
        if not self.events:
            self.file.close()
        self.one_thread.release()

    def _update(self) -> None:
        fcntl.flock(self.file, fcntl.LOCK_EX if self.events[-1:] == [_CACHING] else fcntl.LOCK_UN)


_GUARD = _Guard()
event.register(_CACHING, _GUARD)
event.register(_COMPILING, _GUARD)
