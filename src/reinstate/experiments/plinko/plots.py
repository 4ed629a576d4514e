"""A Plinko board, with its shading, rewards, ball and recalls."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import PowerNorm
from numpy.typing import ArrayLike

from reinstate.experiments.plinko.board import Plinko
from reinstate.plots import theme

BALL, RECALL, REWARD = "#d55e00", "#56b4e9", "#f0c808"
COLOURS: dict[Any, str] = {
    **{1: "#fdbb63", 5: "#e1701a", 10: "#a8352f", 20: "#4a1042"},  # by the number of rewards
    **{"independent": "#88ccee", "intermediate": "#aa4499", "rollout": "#332288"},
    **{"unmodulated": "0.45", "modulated": "#aa4499", "identity": "0.6", "learned": "#44aa99"},
}


def board_panel(
    ax: Axes,
    shading: ArrayLike | None = None,
    *,
    rewards: ArrayLike | None = None,
    start: ArrayLike = (),
    path: ArrayLike = (),
    recalled: ArrayLike = (),
    colour: str = RECALL,
    title: str = "",
) -> None:
    """Draw the standard board.

    `shading` and `rewards` hold a number per state. Grey follows the square root of `shading`, so
    that distant rows stay visible. `start`, `path` and `recalled` list states, and
    `colour` is that of the last.
    """
    board = Plinko()
    grey = board.grid(np.zeros(board.exit) if shading is None else shading).clip(min=0)
    ax.pcolormesh(
        np.arange(board.n_columns),
        np.arange(board.n_rows),
        grey,
        cmap="Greys",
        norm=PowerNorm(0.5, 0, 1.2 * grey.max() or 1),
        edgecolors="0.85",
        linewidth=0.2,
    )

    def mark(states: ArrayLike, line: str = "", **style: Any) -> None:
        cells = np.atleast_1d(states)
        rows, columns = np.divmod(cells[cells < board.exit], board.n_columns)
        ax.plot(columns, rows, linestyle=line, markeredgewidth=0.3, **style)

    mark(path, "-", color=BALL, linewidth=0.9)
    if rewards is not None:
        mark(np.flatnonzero(rewards), marker="D", markersize=2.6, color=REWARD, mec="0.2")
    mark(start, marker="o", markersize=4.5, color=BALL, mec="white")
    mark(recalled, marker="*", markersize=7, color=colour, mec="0.1")
    ax.set(xticks=[], yticks=[], aspect="equal", ylim=(board.n_rows - 0.5, -0.5))
    ax.set_xlim(-0.5, board.n_columns - 0.5)
    ax.set_title(title, fontsize=7, pad=3)
    ax.spines[:].set(visible=True, color="0.6", linewidth=0.5)


def example_panels(
    axes: Sequence[Axes], trial: pd.DataFrame, colours: Sequence[str] = (RECALL,)
) -> None:
    """Draw each `step` of a trial: its `start`, each `probability`, and the state `recalled`."""
    for ax, colour, (step, rows) in zip(axes, cycle(colours), trial.groupby("step")):
        start, recalled = rows[["start", "recalled"]].iloc[0]
        marks = {"start": start, "recalled": recalled, "colour": colour}
        board_panel(ax, rows.probability, title=f"Sample {step}", **marks)


def lag_panel(ax: Axes, lags: pd.DataFrame, **style: Any) -> None:
    """Draw the `mean` share of successive recalls at each `lag` of up to five rows, but zero."""
    theme.curves(ax, lags[lags.lag.between(-5, -1)], "lag", marker="o", **style)
    style.pop("label", None)
    theme.curves(ax, lags[lags.lag.between(1, 5)], "lag", marker="o", **style)
    ax.set(xlabel="Lag in rows", ylabel="Share of transitions", xticks=[-4, 0, 4])
    ax.set_ylim(0, 1.08 * lags["high"][lags.lag != 0].max())


def choice_panel(ax: Axes, shares: pd.DataFrame, **style: Any) -> None:
    """Draw the `mean` share earned against `budget` per `n_rewards`; arrows mark its `chance`."""
    theme.curves(ax, shares, "budget", "n_rewards", palette=COLOURS, **style)
    chance = shares.groupby("n_rewards").chance.first()
    colours = theme.colours(list(chance.index), COLOURS)
    for n_rewards, level in chance.items():
        ax.plot(shares.budget.max(), level, "<", color=colours[n_rewards], clip_on=False)
    samples_axis(ax, shares.budget.max())
    ax.set(ylabel="Share of best value", ylim=(0.47, 1.02))


def samples_axis(ax: Axes, most: float) -> None:
    """Label a logarithmic axis of sample sizes."""
    ax.set(xscale="log", xlabel="Samples per action", xlim=(1, most))
    ticks = [tick for tick in (1, 10, 100, 1000) if tick <= most]
    ax.set_xticks(ticks, map(str, ticks))
