"""TCM-SR and Chapter 4's rivals, as models of a person's recall and judgments together."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit

from reinstate.analysis.fitting.model import Flags, Floats, Parameter, fix
from reinstate.analysis.fitting.search import candidates, optimise, values_at
from reinstate.errors import UserError
from reinstate.experiments.free_recall.judgment_files import MAX_ITEMS, Judgments
from reinstate.experiments.free_recall.models import RecallLikelihood, recall_model
from reinstate.memory import judgment
from reinstate.memory.free_recall import PARAMETERS, RecallModel
from reinstate.memory.free_recall_kernels import Integers, stop_probabilities, support_table

JUDGES = ("tcm-sr", "own-recalls", "recall-rates", "perfect-memory", "model-free")
RULE = ("filler", "bias", "temperature", "lapse")
"""The parameters that act on judgments alone. Those of `RecallModel` follow them."""

_N = len(RULE)
_DRIFT, _SENSITIVITY = PARAMETERS.index("retrieval_drift"), PARAMETERS.index("sensitivity")


@dataclass(frozen=True)
class JudgmentModel:
    """A block is a list, and an observation a recall or a judgment."""

    name: str
    parameters: tuple[Parameter, ...]
    smooth = True

    @property
    def recall(self) -> RecallLikelihood:
        """The part that explains recall, which is the same in every model."""
        return RecallLikelihood(self.parameters[_N:])

    def losses(self, data: Judgments, values: Floats) -> Floats:
        recalled = self.recall.losses(data.lists, np.ascontiguousarray(values[:, _N:]))
        return self.judgment_losses(data, values) + recalled

    def judgment_losses(self, data: Judgments, values: Floats) -> Floats:
        """(candidate, list): the losses without those of recall."""
        return -np.log(self._chances(data, values)) @ np.eye(len(data.lists))[data.rows]

    def loss_and_gradient(
        self, data: Judgments, values: Floats, blocks: Flags
    ) -> tuple[float, Floats]:
        """Recall's own gradient, and differences for whatever moves the judgments."""
        searches, steps = self.name == "tcm-sr", 1e-7 * (abs(values) + 1e-2)
        moving = [i for i, p in enumerate(self.parameters) if p.free and (i < _N or searches)]
        moves = np.eye(len(values) + 1, len(values))[[-1, *moving]]  # the first stays in place
        judged = -np.log(self._chances(data, values + moves * steps)) @ blocks[data.rows]
        loss, slopes = self.recall.loss_and_gradient(data.lists, values[_N:], blocks)
        gradient = (judged - judged[0]) @ moves / steps
        gradient[_N:] += slopes
        return loss + judged[0], gradient

    def starting_values(self, data: Judgments, training: Flags, starts: int) -> Floats:
        """One start per fold: the best fit to recall alone, and the best of some rules with it.

        So the models explain recall alike, except where TCM-SR's judgments pull on its memory.
        """
        rules, found = values_at(self, candidates(self)[:32]), []
        memories = _fit_recall(self.recall, data, training.tobytes(), starts)
        for memory, blocks in zip(memories, training):
            rules[:, _N:] = memory
            found.append(rules[[np.argmin(self.judgment_losses(data, rules) @ blocks)]])
        return np.array(found)

    def counts(self, data: Judgments) -> Integers:
        if not isinstance(data, Judgments):
            raise TypeError(f"data must be Judgments; got a {type(data).__name__}")
        return data.lists.counts + np.bincount(data.rows, minlength=len(data.lists))

    def chance(self, data: Judgments) -> Floats:
        guessed = np.bincount(data.rows, -np.log(_responses(data).guess), len(data.lists))
        return self.recall.chance(data.lists) + guessed

    def predict(self, data: Judgments, parameters: Mapping[str, float]) -> pd.DataFrame:
        """A row per judgment: the true `total`, the mean response `predicted`, and the
        `probability` of the `response` that was given."""
        values = np.array([[parameters[p.name] for p in self.parameters]], float)
        (filler, bias, temperature, lapse), responses = values[0, :_N], _responses(data)
        (chances,), totals, gaps = self._retrieval(data, values)
        judged = totals + filler * gaps + bias
        means = np.where(responses.offer[:, None], expit(judged / temperature), judged)
        guess = np.where(responses.offer, 0.5, responses.centre)
        return data.table.assign(
            total=data.outcomes[0][:, -1],
            predicted=(1 - lapse) * (chances * means).sum(axis=1) + lapse * guess,
            probability=self._chances(data, values)[0],
        )

    def simulate(
        self, data: Judgments, parameters: Mapping[str, float], *, rng: Any = None
    ) -> Judgments:
        """New recalls and responses. TCM-SR's searches come from the sampler itself."""
        rng, n, responses = np.random.default_rng(rng), len(data.rows), _responses(data)
        memory = RecallModel(**{name: parameters[name] for name in PARAMETERS})
        data = replace(data, lists=memory.simulate(data.lists, rng=rng))
        if self.name == "tcm-sr":
            searches = memory.simulate(data.lists.lengths[data.rows], rng=rng).recalls
            found = (searches[:, None] == data.items[:, :, None]).any(axis=2)
            pattern, (totals, gaps) = found @ 2 ** np.arange(found.shape[1]), data.outcomes
        else:
            (chances,), totals, gaps = _rival(self.name, data)
            shares = chances / chances.sum(axis=1, keepdims=True)
            pattern = rng.multinomial(1, shares).argmax(axis=1)
        totals = (totals + parameters["filler"] * gaps)[np.arange(n), pattern]
        judged = rng.logistic(totals + parameters["bias"], parameters["temperature"])
        guess = rng.logistic(np.where(responses.offer, 0, responses.centre), responses.spread)
        judged = np.where(rng.random(n) < parameters["lapse"], guess, judged)
        given = np.where(responses.offer, judged > 0, judged)
        return replace(data, table=data.table.assign(response=given))

    def _chances(self, data: Judgments, values: Floats) -> Floats:
        """(candidate, judgment): the probability of each response."""
        responses, retrieval = _responses(data), self._retrieval(data, values)
        return judgment.response_chances(values, *retrieval, responses.limits, responses.guess)

    def _retrieval(self, data: Judgments, values: Floats) -> tuple[Floats, Floats, Floats]:
        """Each pattern's chance (candidate or 1, judgment, pattern), its value, and its gaps."""
        if self.name != "tcm-sr":
            return _rival(self.name, data)
        memories = values[:, _N:]
        if (memories == memories[0]).all():
            memories = memories[:1]
        chances = np.zeros((len(memories), *data.outcomes[0].shape))
        for length, rows in _responses(data).by_length.items():
            found = [_search(memory.tobytes(), length) for memory in memories]
            judgment.among(np.array(found), data.items, rows, chances)
        return chances, *data.outcomes


def judgment_model(name: str, people: Iterable[Judgments], **fixed: float) -> JudgmentModel:
    """A model to fit to `Judgments`.

    All explain recall by `RecallModel`, with the dissertation's `sensitivity` of 1. A judged total
    is Σ (value if the item comes to mind, else filler) + bias, plus logistic noise with the scale
    `temperature`. An offer is taken if that is above 0. With the chance `lapse`, a response is a
    guess. The models differ in what comes to mind:

    ==============  ======================================================================
    tcm-sr          What a new search by the same `RecallModel` finds, for each judgment.
    own-recalls     What the person recalled from that list.
    recall-rates    Each item by chance, as often as its position was recalled in the other lists.
    perfect-memory  Every item.
    model-free      No item: each counts at the mean value of its list.
    ==============  ======================================================================

    Parameters
    ----------
    name
        One of those five.
    people
        The data that it will meet, whose values set the bounds of the parameters in their units.
    fixed
        Parameters to hold at these values.
    """
    if name not in JUDGES:
        raise UserError(f"unknown model {name!r}; choose from {', '.join(JUDGES)}")
    people = list(people)
    longest = max(data.lists.lengths.max() for data in people)
    if name == "tcm-sr" and longest > MAX_ITEMS:
        raise UserError(
            f"tcm-sr takes lists of up to {MAX_ITEMS} items, and one has {longest}; "
            "name the other models with --models"
        )
    size = float(f"{np.median([np.nanmean(abs(data.values)) for data in people]):.1g}") or 1.0
    slight, noise = (-size / 5, size / 5), (size / 4, size)
    # With less noise than this, the likelihood becomes a staircase in the bias.
    rule = (
        Parameter("filler", -3 * size, 3 * size, typical=slight),
        Parameter("bias", -12 * size, 12 * size, typical=slight),
        Parameter("temperature", size / 10, 20 * size, True, noise, limits=(1e-300, np.inf)),
        Parameter("lapse", 0.01, 0.5, typical=(0.01, 0.1), limits=(0, 1)),
    )
    held = {"sensitivity": 1.0}
    if name in ("perfect-memory", "model-free"):
        held["filler"] = 0.0
    return fix(JudgmentModel(name, (*rule, *recall_model().parameters)), **held | fixed)


class _Responses(NamedTuple):
    """What the likelihood needs of a person's responses, whatever the model."""

    offer: Flags
    limits: Floats  # (judgment, 2): the judged totals that give the response
    guess: Floats  # the response's chance under guessing
    centre: float  # guessed estimates are logistic, like the person's own in centre and spread
    spread: float
    by_length: dict[int, Integers]


@lru_cache(maxsize=64)
def _responses(data: Judgments) -> _Responses:
    """An estimate stands for a narrow interval, so that its probability has no unit."""
    offer = (data.table.trial_type == "offer").to_numpy()
    response = data.table.response.to_numpy(float)
    size = float(np.nanmean(abs(data.values))) or 1.0
    estimates = response[~offer] if not offer.all() else np.zeros(1)
    centre, spread = estimates.mean(), max(estimates.std(), size) * np.sqrt(3) / np.pi
    limits = response[:, None] + np.array([-size, size]) / 20
    limits[offer] = np.where(response[offer, None] == 1, [0, np.inf], [-np.inf, 0])
    guess = np.where(offer, 0.5, np.diff(expit((limits - centre) / spread))[:, 0])
    lengths = data.lists.lengths[data.rows]
    by_length = {n: np.flatnonzero(lengths == n) for n in np.unique(lengths)}
    return _Responses(offer, limits, guess.clip(min=1e-300), centre, spread, by_length)


@lru_cache(maxsize=64)
def _rival(name: str, data: Judgments) -> tuple[Floats, Floats, Floats]:
    """As `JudgmentModel._retrieval`, for the models in which no parameter moves it."""
    if name == "model-free":
        totals = judgment.model_free(data.values[data.rows], data.signs.sum(axis=1))[:, None]
        return np.ones((1, *totals.shape)), totals, np.zeros_like(totals)
    rates = np.ones_like(data.recalled) if name == "perfect-memory" else data.recalled
    if name == "recall-rates":
        others = np.isfinite(rates).sum(axis=0) - 1  # a position in one list alone keeps its own
        rates = np.where(others > 0, (np.nansum(rates, axis=0) - rates) / others.clip(min=1), rates)
    return judgment.independent_retrieval(data.of_items(rates))[None], *data.outcomes


@lru_cache(maxsize=16)
def _search(memory: bytes, length: int) -> Floats:
    """The chance of each pattern in a list. Candidates that differ only in their rule share it."""
    vector = np.frombuffer(memory).copy()
    supports, stop = support_table(vector, np.arange(length)), stop_probabilities(vector, length)
    return judgment.searched(supports, vector[_DRIFT], vector[_SENSITIVITY], stop)


@lru_cache(maxsize=64)
def _fit_recall(model: RecallLikelihood, data: Judgments, training: bytes, starts: int) -> Floats:
    """(fold, parameter), found once for all the models."""
    blocks = np.frombuffer(training, bool).reshape(-1, len(data.lists))
    if not (blocks @ data.lists.counts).all():
        raise UserError("too little was recalled to fit a memory")
    return values_at(model, optimise(model, data.lists, blocks, starts).points)
