"""Draw the fits, and what they imply for Plinko."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from reinstate.experiments.free_recall.plots import recall_panel
from reinstate.experiments.plinko.plots import COLOURS
from reinstate.plots import theme
from reinstate.plots.legends import key_above

REGIMES = {
    "independent": "Independent",
    "rollout": "Rollout",
    "rollout-learned": "Rollout, learned context",
    "intermediate": "Intermediate",
    "intermediate-learned": "Intermediate, learned context",
}
# The curves of each regime's best form; the other two would hide people's.
SHOWN = {
    "independent": "independent",
    "rollout-learned": "rollout",
    "intermediate-learned": "intermediate",
    "observed": "people",
}


def draw(
    tables: Mapping[str, pd.DataFrame], ledger: pd.DataFrame
) -> dict[str, Figure | pd.DataFrame]:
    parameters = tables["parameters"].drop(columns="reading").set_index("parameter")
    text = parameters.map("{:#.2g}".format).assign(
        recovery=parameters.recovery.map("{:.2f}".format)
    )
    text = text.reset_index().replace("_", " ", regex=True)
    return {
        "fits": _fits(tables),
        "regimes": _regimes(tables),
        "parameters": text.rename(columns=lambda name: name.replace("_", " ").capitalize()),
        "plinko": _plinko(tables),
    }


def _regimes(tables: Mapping[str, pd.DataFrame]) -> Figure:
    figure, axes = theme.panels("ab", height=1.55, width_ratios=[1.2, 1])
    gains = tables["regimes"].set_index("model").loc[list(REGIMES)]
    colours = [COLOURS[regime.removesuffix("-learned")] for regime in REGIMES]
    names = list(REGIMES.values())
    axes["a"].scatter(gains["mean"], names, s=12, color=colours)
    axes["a"].hlines(names, gains.low, gains.high, color=colours)
    axes["a"].set(xlabel="Gain in held-out log likelihood per list", ylim=(len(names) - 0.5, -0.5))
    axes["b"].hist(tables["fits_recovery"].true, 20, range=(0, 1), color=COLOURS["intermediate"])
    axes["b"].set(xlabel="Fitted drift at retrieval β", ylabel="People")
    return figure


def _fits(tables: Mapping[str, pd.DataFrame]) -> Figure:
    figure, axes = theme.panels("ab;cd", height=4.0, width=5.6)
    if "fits_curves" in tables:
        curves = tables["fits_curves"].set_index("source").loc[list(SHOWN)].rename(SHOWN)
        palette = [(theme.COLOURS | COLOURS)[name] for name in SHOWN.values()]
        for letter, measure in zip("abc", ("serial position", "first recall", "lag")):
            recall_panel(axes[letter], curves.reset_index(), measure, hue="source", palette=palette)
        figure.legend(*axes["a"].get_legend_handles_labels(), loc="outside upper center", ncols=4)
    drifts = tables["fits_recovery"]
    axes["d"].plot([0, 1], [0, 1], color=theme.GREY, linewidth=0.7)
    axes["d"].scatter(
        drifts.true, drifts.recovered, s=6, color=COLOURS["intermediate"], linewidth=0
    )
    axes["d"].set(xlabel="Simulated β", ylabel="Recovered β")
    return figure


def _plinko(tables: Mapping[str, pd.DataFrame]) -> Figure:
    figure, axes = theme.panels("ab", height=2.3)
    theme.notice(figure, "Simulated choices")
    horizon = tables["plinko_horizon"][["encoded", "retrieved"]]
    bins = np.geomspace(1, 1.01 * horizon.max(axis=None), 30).tolist()
    labels = {"encoded": "as encoded", "retrieved": "extended by retrieval"}
    for stage, colour in zip(labels, (theme.GREY, COLOURS["intermediate"])):
        axes["a"].hist(horizon[stage], bins, color=colour, alpha=0.7, label=labels[stage])
    axes["a"].set(xscale="log", xlabel="Horizon (steps)", ylabel="People")

    contexts = {"item only": COLOURS["intermediate"], "learned, as fitted": COLOURS["learned"]}
    shares = tables["plinko_share"]
    theme.curves(axes["b"], shares, "budget", "context", marker="o", palette=contexts)
    theme.chance(axes["b"], shares.coin.iloc[0], "coin flip")
    axes["b"].set(xscale="log", xlabel="Recalls per action", ylabel="Share of the best value")
    for ax in axes.values():
        ax.xaxis.set_major_formatter("{x:g}")
        key_above(ax)
    return figure
