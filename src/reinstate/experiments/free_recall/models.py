"""The regimes of retrieval in the dissertation, as models of free recall that can be fitted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.special import gammaln

from reinstate.analysis.fitting.model import Flags, Floats, Parameter, fix
from reinstate.errors import UserError
from reinstate.memory.free_recall import RANGES, RecallLists, RecallModel

# In the order of RecallModel's attributes. Typical ranges are rounded from fits to PEERS.
_BOUNDS = (
    Parameter("encoding_drift", 0.01, 0.99, typical=(0.3, 0.85)),
    Parameter("learned_context", 0, 1, typical=(0.2, 0.95)),
    Parameter("primacy", 0, 50, typical=(0.5, 10)),
    Parameter("primacy_decay", 0.05, 5, log=True, typical=(0.4, 3)),
    Parameter("start_context", 0, 1, typical=(0, 0.05)),
    Parameter("baseline", 1e-4, 1, log=True, typical=(0.002, 0.1)),
    Parameter("retrieval_drift", 0, 1, typical=(0.1, 0.9)),
    Parameter("sensitivity", 0.1, 10, log=True, typical=(1, 3)),
    Parameter("stop_probability", 1e-6, 0.99, log=True, typical=(2e-4, 0.02)),
    Parameter("stop_growth", 0, 5, typical=(0.3, 0.8)),
    Parameter("similarity_weight", -10, 20, typical=(0, 3)),
)
_WITH_SIMILARITY = tuple(replace(p, limits=RANGES.get(p.name, (0, 1))) for p in _BOUNDS)
_PARAMETERS = _WITH_SIMILARITY[:-1]

# Without drift, a recall's input never enters context, so `independent` has no learned variant.
REGIMES: dict[str, dict[str, float]] = {
    "independent": {"retrieval_drift": 0, "learned_context": 0},
    "rollout": {"retrieval_drift": 1, "learned_context": 0},
    "intermediate": {"learned_context": 0},
    "rollout-learned": {"retrieval_drift": 1},
    "intermediate-learned": {},
}


@dataclass(frozen=True)
class RecallLikelihood:
    """`RecallModel` for the fitting code: a block is a list, and an observation a recall."""

    parameters: Sequence[Parameter]
    smooth = True

    def losses(self, data: RecallLists, values: Floats) -> Floats:
        return -np.array([data.log_likelihoods(vector)[0] for vector in values])

    def loss_and_gradient(
        self, data: RecallLists, values: Floats, blocks: Flags
    ) -> tuple[float, Floats]:
        free = np.array([p.free for p in self.parameters])
        by_list, gradient = data.log_likelihoods(values, blocks, free)
        return -by_list.sum(), -gradient

    def counts(self, data: RecallLists) -> np.ndarray:
        if not isinstance(data, RecallLists):
            kind = type(data).__name__
            raise TypeError(f"data must be RecallLists, as from recall_lists; got a {kind}")
        if data.similarity is None and len(self.parameters) > len(_PARAMETERS):
            raise UserError("similarity_weight needs lists with similarities; see recall_lists")
        return data.counts

    def chance(self, data: RecallLists) -> Floats:
        """Guessing makes stopping as likely as each item that is left."""
        n_items = data.recallable.sum(axis=1)
        return gammaln(n_items + 2) - gammaln(n_items - data.counts + 1)

    def simulate(
        self, data: RecallLists, parameters: Mapping[str, float], *, rng: Any
    ) -> RecallLists:
        return RecallModel(**parameters).simulate(data, rng=rng)


def recall_model(
    regime: str = "intermediate-learned", *, similarity: bool = False, **fixed: float
) -> RecallLikelihood:
    """The temporal context model of free recall, ready to fit. `RecallModel` has its equations.

    Parameters
    ----------
    regime
        `independent` holds `retrieval_drift` at 0, `rollout` holds it at 1, and `intermediate`
        fits it. The last two take the suffix `-learned`, which also fits `learned_context`.
    similarity
        Whether to add a `similarity_weight`, which needs lists that say which items are alike.
    **fixed
        Other parameters to hold, and their values.

    Examples
    --------
    >>> model = recall_model("rollout", sensitivity=1)
    >>> [parameter.name for parameter in model.parameters if not parameter.free]
    ['learned_context', 'retrieval_drift', 'sensitivity']
    """
    if regime not in REGIMES:
        raise UserError(f"no recall model {regime!r}; choose from {', '.join(REGIMES)}")
    for name, value in REGIMES[regime].items():
        if fixed.get(name, value) != value:
            raise UserError(f"the {regime} model holds {name} at {value}, not {fixed[name]}")
    # What defines a regime cannot be moved afterwards.
    own = {name: Parameter(name, x, x, limits=(x, x)) for name, x in REGIMES[regime].items()}
    parameters = _WITH_SIMILARITY if similarity else _PARAMETERS
    model = fix(RecallLikelihood(tuple(own.get(p.name, p) for p in parameters)), **fixed)
    RecallModel(**fixed)  # the kernels take values unchecked
    return model
