"""Experiment 1 (§4.1.1): priced grocery lists, half of each in a category revealed afterwards.

The item table is our own. Its categories, prices and descriptions are model-labelled.
"""

from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import xarray as xr

from reinstate.errors import UserError

N_TRIALS, LENGTH, N_MEMBERS = 4, 10, 5
LOWEST_PRICE, HIGHEST_PRICE = 1, 12
CUED_MEMBER = 2  # the last trial asks for the middle item of the category

CATEGORIES = {
    "red": "red items",
    "green": "green items",
    "yellow": "yellow items",
    "white": "white items",
    "packaged": "packaged items",
    "leafy": "leafy items",
    "spherical": "spherical items",
    "long": "long, thin items",
    "liquid": "liquid items",
    "sweet": "sweet items",
    "chilled": "items that must be kept cold",
    "grain": "items made from grain",
    "animal": "items that come from animals",
}

# The practice list, then the test lists: how many items, and how many of them in the category.
_LISTS = [(5, 3)] + [(LENGTH, N_MEMBERS)] * N_TRIALS
_TRIAL = np.repeat(np.arange(len(_LISTS)), [length for length, _ in _LISTS])


@cache
def groceries() -> pd.DataFrame:
    """The 66 items, with a price, a description and a column of truth values per category."""
    table = pd.read_csv(Path(__file__).with_name("groceries.csv"))
    return table.join(table.pop("categories").str.get_dummies(" ").astype(bool))


def grocery_schedule(
    n_subjects: int, *, rng: np.random.Generator | int | None = None
) -> pd.DataFrame:
    """What to show each participant: the ``study`` rows of a trial file, ready to save as CSV.

    Trial 0 is practice. ``category`` is revealed after the list, ``interval_ms`` precedes the
    item, and ``cue`` is the description to ask about on the last trial, beside its answer.

    Parameters
    ----------
    n_subjects, rng
        How many participants to draw lists for, and the seed.
    """
    rng = np.random.default_rng(rng)
    items, members, categories = _draw(n_subjects, rng)
    shown = groceries().iloc[items.ravel()].reset_index(drop=True)
    table = pd.DataFrame(
        {
            "subject": np.repeat(np.arange(n_subjects) + 1, len(_TRIAL)),
            "trial": np.tile(_TRIAL, n_subjects),
            "event": "study",
            "position": np.tile([k + 1 for n, _ in _LISTS for k in range(n)], n_subjects),
            "item": shown["item"],
            "price": shown["price"],
            "in_category": members.ravel().astype(int),
            "category": np.array([*CATEGORIES.values()])[categories[:, _TRIAL]].ravel(),
            "interval_ms": rng.integers(800, 1200, len(shown), endpoint=True),
        }
    )
    member = table.groupby(["subject", "trial"]).in_category.cumsum() * table.in_category
    asked = (table.trial == N_TRIALS) & (member == CUED_MEMBER + 1)
    return table.assign(cue=shown["description"].where(asked, ""))


def grocery_lists(n_subjects: int, rng: np.random.Generator) -> xr.Dataset:
    """The test lists of a schedule, one per ``row``, ordered by subject and trial."""
    items, members, _ = _draw(n_subjects, rng)
    items, members = (drawn[:, _TRIAL > 0].reshape(-1, LENGTH) for drawn in (items, members))
    cell = ("row", "position")
    return xr.Dataset(
        {
            "subject": ("row", np.repeat(np.arange(n_subjects) + 1, N_TRIALS)),
            "trial": ("row", np.tile(np.arange(N_TRIALS) + 1, n_subjects)),
            "item": (cell, groceries()["item"].to_numpy(str)[items]),
            "price": (cell, groceries()["price"].to_numpy(float)[items]),
            "in_category": (cell, members),
        }
    )


def member_positions(in_category: np.ndarray) -> np.ndarray:
    """(row, member): where in each list the category's five items were shown."""
    return np.nonzero(in_category)[1].reshape(-1, N_MEMBERS)


def _draw(n_subjects: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each subject's 45 items in order, whether each is in its list's category, and those."""
    if n_subjects < 1:
        raise UserError(f"n_subjects must be at least 1, not {n_subjects}")
    categories = rng.integers(len(CATEGORIES), size=(n_subjects, len(_LISTS)))
    belongs = groceries()[[*CATEGORIES]].to_numpy().T[categories]
    members = np.hstack([_spread(n_subjects, *sizes, rng) for sizes in _LISTS])
    items = np.empty(members.shape, int)
    unused = np.ones((n_subjects, len(groceries())), bool)
    filled = np.ones(n_subjects, bool)

    # Members are scarce, so every list takes its own before any list takes its other items.
    for inside in (True, False):
        for trial, (length, n_members) in enumerate(_LISTS):
            n = n_members if inside else length - n_members
            allowed = unused & (belongs[:, trial] == inside)
            filled &= allowed.sum(axis=1) >= n
            chosen = np.argsort(rng.random(allowed.shape) - allowed)[:, :n]
            np.put_along_axis(unused, chosen, False, axis=1)
            items[(members == inside) & (trial == _TRIAL)] = chosen.ravel()

    if not filled.all():  # overlapping categories ran out of items
        again = ~filled
        items[again], members[again], categories[again] = _draw(int(again.sum()), rng)
    return items, members, categories


def _spread(n_lists: int, length: int, n_members: int, rng: np.random.Generator) -> np.ndarray:
    """Which positions hold members: the first is among the first two, the last the last two."""
    first = rng.integers(2, size=(n_lists, 1))
    last = length - 1 - rng.integers(2, size=(n_lists, 1))
    positions = np.arange(length)
    priority = rng.random((n_lists, length)) + ((positions < first) | (positions > last))
    priority[(positions == first) | (positions == last)] = -1
    return priority.argsort().argsort() < n_members
