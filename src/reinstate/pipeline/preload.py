"""What the fork server does once, so that no job spends its first seconds on it."""

import gc
import os
from importlib import import_module

# A job's threads are dask's; and sums split over threads would differ with the core count.
for library in ("OMP", "OPENBLAS", "MKL", "NUMBA", "RAYON"):
    os.environ[f"{library}_NUM_THREADS"] = "1"

gc.disable()
for module in (
    "snakemake.cli",  # each job imports its parent's main script
    "reinstate.pipeline.running",
    "reinstate.pipeline.steps.analyse",
    "reinstate.pipeline.steps.figure",
    "reinstate.pipeline.steps.simulate",
    "dask.array",
    "fontTools.subset",
    "matplotlib.backends.backend_agg",
    "matplotlib.backends.backend_pdf",
    "networkx",
    "statsmodels.formula.api",
):
    import_module(module)
import_module("numba").njit(lambda: None)()  # numba imports most of itself at the first call
import_module("numpy").empty(2**25 - 2**20, "uint8")  # glibc now keeps freed blocks up to this size
gc.freeze()  # so that no job's collector walks these objects, and copies their pages
gc.set_threshold(50_000)  # numba and matplotlib make many objects, and little garbage
gc.enable()
