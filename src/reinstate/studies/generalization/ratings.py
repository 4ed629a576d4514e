"""What the learners expect of arms that people rated, and how well that matches the ratings."""

from dataclasses import dataclass

import numpy as np

from reinstate.analysis.fitting.model import Parameter
from reinstate.generalization.learners import GaussianProcess, Learner, Spreading, Values
from reinstate.generalization.rounds import Rounds
from reinstate.generalization.spaces import Floats, Integers
from reinstate.studies.generalization.published import Judgments

RATING_SCALE = (1, 50)


def predict(learner: Learner, judgments: Judgments, values: Floats) -> tuple[Floats, Floats]:
    """The mean and standard deviation of each rated arm, as shown: [value, rating]."""
    seen = judgments.seen
    rated = np.s_[:, np.arange(len(seen.arms)), -1, judgments.arms]
    mean, sd = learner.beliefs(seen, {learner.parameters[0]: values, "initial_value": 0 * values})
    return judgments.offset + judgments.gain * mean[rated], judgments.gain * sd[rated]


@dataclass(frozen=True)
class NearestObserved:
    """The mean reward of the k closest observed arms, and of any as close as the k-th."""

    parameters = ("neighbours",)

    def beliefs(self, rounds: Rounds, values: Values) -> tuple[Floats, Floats]:
        """Beliefs after the last trial alone."""
        steps = np.where(rounds.arms[..., None] >= 0, rounds.distances[:, 1:], np.inf)
        kth = np.minimum(values["neighbours"].astype(int)[:, None], rounds.lengths) - 1
        near = steps <= np.sort(steps, axis=1)[np.arange(len(steps)), kth][:, :, None]
        mean = (near * rounds.rewards[..., None]).sum(axis=2) / near.sum(axis=2)
        return mean[:, :, None], rounds.novelty


@dataclass(frozen=True)
class RatingModel:
    """Ratings in the prediction task of Wu et al. (2021), scored by half the squared error."""

    learner: Learner
    parameters: tuple[Parameter, ...]
    smooth = True

    def losses(self, data: Judgments, values: Floats) -> Floats:
        expected, _ = predict(self.learner, data, values[:, 0].copy())
        return (expected.clip(*RATING_SCALE) - data.ratings) ** 2 / 2

    def counts(self, data: Judgments) -> Integers:
        return np.ones_like(data.arms)

    def chance(self, data: Judgments) -> Floats:
        return (data.offset - data.ratings) ** 2 / 2


RATING_MODELS = {
    "gp": RatingModel(
        GaussianProcess("diffusion"), (Parameter("diffusion", 1e-4, 4, log=True, grid=25),)
    ),
    "dnn": RatingModel(Spreading("radius"), (Parameter("radius", 1, 6, grid=6, discrete=True),)),
    "knn": RatingModel(NearestObserved(), (Parameter("neighbours", 1, 7, grid=7, discrete=True),)),
}
