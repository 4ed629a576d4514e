import matplotlib as mpl
import numpy as np
import pandas as pd
import pytest

from reinstate.analysis import analyse_grocery
from reinstate.experiments import simulate_grocery
from reinstate.plots import grocery_figure, theme

TABLE = pd.DataFrame(
    {
        "x": [1, 2, 1, 2],
        "reading": ["tuned", "tuned", "as written", "as written"],
        "mean": [1.0, 2, 5, 6],
        "low": [0.5, np.nan, 3, 4],
        "high": [3.0, np.nan, 5.5, 9],
    }
)


@pytest.mark.parametrize("draw", [theme.curves, theme.points])
def test_a_reading_keeps_its_means_and_its_colour(draw):
    ax = theme.panels("a", 2)[1]["a"]
    draw(ax, TABLE, "x", "reading")
    colours = {tuple(line.get_ydata()): line.get_color() for line in ax.lines}
    assert colours[1, 2] == theme.COLOURS["tuned"]
    assert colours[5, 6] == theme.COLOURS["as written"]
    assert ax.get_legend() is None
    assert ax.get_legend_handles_labels()[1] == ["tuned", "as written"]


def test_the_intervals_drawn_are_the_tables():
    bands, bars = theme.panels("ab", 2)[1].values()
    theme.curves(bands, TABLE[2:], "x")
    assert set(bands.collections[0].get_paths()[0].vertices[:, 1]) == {3, 4, 5.5, 9}
    theme.points(bars, TABLE[2:], "x")
    assert {(3, 5.5), (4, 9)} <= {tuple(line.get_ydata()) for line in bars.lines}


def test_drawing_leaves_the_users_style_alone():
    before = mpl.rcParams.copy()
    figure = grocery_figure(analyse_grocery(simulate_grocery(40, rng=0)).tables)
    assert figure.axes[0].xaxis.label.get_size() == 7.5
    assert dict.items(mpl.rcParams) == dict.items(before)


def test_the_users_choice_of_layout_does_not_reach_a_saved_figure(tmp_path):
    for autolayout in (False, True):
        with mpl.rc_context({"figure.autolayout": autolayout}):
            theme.save(theme.panels("ab", 1)[0], tmp_path / str(autolayout))
    assert (tmp_path / "True.png").read_bytes() == (tmp_path / "False.png").read_bytes()
