import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reinstate.experiments.judgment.gridworld_task import (
    ROUTE_ORDERS,
    battle_items,
    gridworld_schedule,
    gridworlds,
    path_positions,
)
from reinstate.experiments.judgment.grocery_task import (
    CATEGORIES,
    groceries,
    grocery_lists,
    grocery_schedule,
)

seeds = st.integers(0, 2**32)


def test_the_grocery_table_has_the_stated_shape():
    table = groceries()
    assert table["item"].nunique() == table.description.nunique() == len(table) == 66
    assert set(table.price) == set(range(1, 13))
    assert set(table.columns) == {"item", "price", "description", *CATEGORIES}
    assert len(CATEGORIES) == 13
    assert table[[*CATEGORIES]].sum().min() >= 10  # so that any category can come up twice


@settings(max_examples=10)
@given(seeds)
def test_grocery_schedules_meet_every_constraint(seed):
    schedule, table = grocery_schedule(3, rng=seed), groceries().set_index("item")
    columns = {label: name for name, label in CATEGORIES.items()}
    assert (schedule.groupby("subject")["item"].nunique() == 45).all()
    assert schedule.interval_ms.between(800, 1200).all()
    for (_, trial), shown in schedule.groupby(["subject", "trial"]):
        length, n_members = (10, 5) if trial else (5, 3)
        (category,) = set(shown.category)
        items, members = table.loc[shown["item"]], shown[shown.in_category == 1]
        assert list(shown.position) == list(range(1, length + 1))
        assert list(shown.price) == list(items.price)
        assert list(shown.in_category) == list(items[columns[category]])
        assert len(members) == n_members
        assert members.position.min() <= 2
        assert members.position.max() >= length - 1
        asked = members.iloc[[2]] if trial == 4 else members.iloc[[]]
        assert list(shown.cue[shown.cue != ""]) == list(table.description[asked["item"]])


def test_categories_repeat_and_prices_do_not_depend_on_position():
    categories = grocery_schedule(200, rng=0).groupby("subject").category
    assert categories.nunique().min() < 5
    assert categories.first().nunique() == 13
    lists = grocery_lists(5000, np.random.default_rng(0))
    prices = lists.price.to_numpy()[lists.in_category].reshape(-1, 5)
    assert np.ptp(prices.mean(axis=0)) < 0.1


def test_attack_and_defense_are_balanced_and_unrelated():
    table = battle_items()
    assert table["item"].nunique() == len(table) == 123
    cells = pd.crosstab(table.attack, table.defense)
    assert list(cells.index) == list(cells.columns) == [1, 2, 3, 4]
    assert set(cells.to_numpy().ravel()) == {7, 8}
    assert {*cells.sum(axis=0), *cells.sum(axis=1)} == {30, 31}


@settings(max_examples=10)
@given(seeds, st.sampled_from(list(ROUTE_ORDERS)))
def test_gridworld_schedules_meet_every_constraint(seed, routes):
    schedule = gridworld_schedule(2, routes=routes, rng=seed)
    assert len(schedule.merge(battle_items())) == len(schedule)
    for _, own in schedule.groupby("subject"):
        assert own["item"].is_unique
        assert list(own.groupby(["trial", "side"]).size()) == [3, 3] + [6] * 18
        questions = own.groupby("trial")[["attribute", "partial_side", "partial_colour"]]
        assert (questions.nunique() == 1).all(axis=None)


@given(seeds, st.sampled_from(list(ROUTE_ORDERS)))
def test_seven_of_nine_questions_are_about_the_middle_routes(seed, routes):
    grids = gridworlds(3, np.random.default_rng(seed), routes)
    route = np.repeat(range(4), [4, 2, 4, 2] if routes == "by_half" else [4, 4, 2, 2])
    full, partial = path_positions(grids).swapaxes(0, 1)
    assert (np.diff(full) == 1).all()
    assert (partial[:, 3] - partial[:, 1] == 1).all()
    assert (partial[:, 2] - partial[:, 0] == 2).all()
    assert (route[partial[:, 0]] < route[partial[:, 1]]).all()
    on_partial_side = (grids.side == grids.partial_side).to_numpy()
    assert np.take_along_axis(on_partial_side, partial, 1).all()
    assert not np.take_along_axis(on_partial_side, full, 1).any()
    middle = np.isin(route[[full[:, 0], partial[:, 1]]], [1, 2]).all(axis=0)
    assert list(middle.reshape(3, 9).sum(axis=1)) == [7, 7, 7]


@pytest.mark.parametrize("schedule", [grocery_schedule, gridworld_schedule])
def test_a_schedule_needs_subjects(schedule):
    with pytest.raises(ValueError, match="n_subjects"):
        schedule(0)
