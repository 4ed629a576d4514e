"""Which combinations of a reading's assumptions a preset runs."""

import math
import random
from collections import Counter
from itertools import combinations, cycle, islice, product
from typing import Any

from reinstate.pipeline.declarations.settings import Preset
from reinstate.pipeline.declarations.specification import Interpretation

# For each assumption, 0 if it stands, or the number of the alternative that replaces it.
Cell = tuple[int, ...]

_DESIGNS_TRIED = 20


def alternatives(reading: Interpretation, preset: Preset) -> list[dict[str, Any]]:
    """List the parameters that each alternative changes."""
    assumed = reading.assumptions
    singly = [{name: value} for name in assumed for value in assumed[name].values]
    if preset == "quick":
        return singly[:1]
    if preset == "paper" and not reading.cells:
        return singly
    n_levels = [1 + len(assumption.values) for assumption in assumed.values()]
    if preset == "paper" and reading.cells and reading.cells < math.prod(n_levels):
        cells = _fraction(n_levels, reading.cells)
    else:
        cells = list(product(*map(range, n_levels)))
    return [_changes(reading, cell) for cell in cells if any(cell)]


def _changes(reading: Interpretation, cell: Cell) -> dict[str, Any]:
    changes = {}
    for (name, assumption), level in zip(reading.assumptions.items(), cell):
        if level:
            changes[name] = assumption.values[level - 1]
    return changes


def _fraction(n_levels: list[int], n_cells: int) -> list[Cell]:
    """Deal each assumption's levels evenly over the cells, with any two nearly independent."""
    deal = random.Random(0)  # the design is the same whatever the run's seed
    columns = [list(islice(cycle(range(n)), n_cells)) for n in n_levels]
    designs = [[deal.sample(column, n_cells) for column in columns] for _ in range(_DESIGNS_TRIED)]
    return sorted(set(zip(*min(designs, key=_confounding))))


def _confounding(columns: list[list[int]]) -> int:
    """Least when every pair of levels of every two assumptions meets equally often."""
    meetings = (Counter(zip(first, second)) for first, second in combinations(columns, 2))
    return sum(count**2 for counts in meetings for count in counts.values())
