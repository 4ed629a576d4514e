import fcntl

import numba
from numba.core.caching import FunctionCache
from numba.extending import overload

from reinstate.pipeline import numba_lock


def test_the_cache_is_locked_while_it_is_used_and_free_while_kernels_compile(tmp_path, monkeypatch):
    monkeypatch.setattr(numba_lock, "_FOLDER", tmp_path)
    seen = []

    def note(doing):
        with (tmp_path / "numba.lock").open() as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                seen.append((doing, "free"))
            except BlockingIOError:
                seen.append((doing, "locked"))

    monkeypatch.setattr(FunctionCache, "load_overload", lambda *_: note("load"))
    monkeypatch.setattr(FunctionCache, "save_overload", lambda *_: note("save"))

    def one(): ...

    @overload(one)
    def compile_one():
        note("compile")
        return lambda: 1

    inner = numba.njit(cache=True)(lambda: one())
    assert numba.njit(cache=True)(lambda: inner())() == 1
    note("run")
    assert seen == [
        *[("load", "locked")] * 2,
        ("compile", "free"),
        *[("save", "locked")] * 2,
        ("run", "free"),
    ]
