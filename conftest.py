"""Settings for the tests and for the docstring examples."""

import gc
import os
from importlib.util import find_spec

# Without the llm extra, the examples that need torch are left alone.
collect_ignore = [] if find_spec("transformers") else ["src/reinstate/language"]

# Each core has a worker, so a library's threads would only spin.
for library in ("OMP", "OPENBLAS", "MKL"):
    os.environ.setdefault(f"{library}_NUM_THREADS", "1")

gc.set_threshold(50_000)


def pytest_collection_finish() -> None:
    gc.freeze()  # so that no collection walks the imported libraries
