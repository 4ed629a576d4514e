"""Speed of the GP-UCB likelihood and of its cross-validated fit, on the design of Schulz (2019)."""

import numpy as np
from scipy.special import log_softmax
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF
from timing import report, seconds

from reinstate.analysis.fitting.maximum_likelihood import cross_validate
from reinstate.analysis.fitting.model import draw_parameters
from reinstate.experiments.bandits.models import bandit_model, correlated_design, published_model
from reinstate.generalization.spaces import Grid

GRID = Grid(8, 8)
TILES = np.column_stack(np.divmod(np.arange(64), 8))
MODEL = published_model("gp-ucb", GRID, authors_code=False)


def refitting_loss(rounds, length_scale, exploration, temperature, **_):
    regression = GaussianProcessRegressor(RBF(length_scale), alpha=1e-4, optimizer=None)
    loss = 0.0
    for arms, rewards in zip(rounds.arms, rounds.rewards):
        for t in range(1, len(arms)):
            mean, sd = regression.fit(TILES[arms[:t]], rewards[:t]).predict(TILES, return_std=True)
            loss -= log_softmax((mean + exploration * sd) / temperature)[arms[t]]
    return loss


def main():
    rng = np.random.default_rng(0)
    truths = [draw_parameters(MODEL, rng=rng) for _ in range(12)]
    people = [MODEL.simulate(correlated_design(GRID, 8, 25, rng=rng), p, rng=rng) for p in truths]
    rounds, truth = people[0], truths[0]
    values = np.array([list(truth.values())])
    np.testing.assert_allclose(MODEL.losses(rounds, values).sum(), refitting_loss(rounds, **truth))

    ours = seconds(lambda: [MODEL.losses(rounds, values) for _ in range(200)]) / 200
    theirs = seconds(lambda: refitting_loss(rounds, **truth))
    report("GP-UCB likelihood of 8 rounds of 25 choices, microseconds", ours * 1e6)
    report("  times faster than refitting scikit-learn at each trial", theirs / ours, at_least=300)

    for name, model in {"published": MODEL, "default": bandit_model("gp-ucb", GRID)}.items():
        times = [seconds(lambda m=model, r=r: cross_validate(m, r, starts=5), 1) for r in people]
        report(f"Cross-validated fit, {name} model: mean CPU seconds", np.mean(times), at_most=0.4)


if __name__ == "__main__":
    main()
