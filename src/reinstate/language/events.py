"""EM-LLM's bookkeeping: where events begin, which are retrieved, and how old they seem."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


def standardise_surprisal(surprisal: NDArray, recent: NDArray) -> NDArray:
    """Express surprisal in standard deviations above the mean of the recent tokens'.

    The first token of a text has no surprisal (NaN), and the first chunk is its own reference.

    >>> standardise_surprisal(np.array([2.0, 5.0]), recent=np.array([np.nan, 1.0, 3.0]))
    array([0., 3.])
    """
    reference = recent[np.isfinite(recent)]
    if reference.size < 2:
        reference = np.nan_to_num(surprisal[-max(surprisal.size - 1, 1) :])
    return (surprisal - reference.mean()) / max(reference.std(), 1e-12)


def best_split(similarity: NDArray, candidates: NDArray, criterion: str) -> int:
    """Choose where to cut a run of tokens into two communities.

    Parameters
    ----------
    similarity
        Symmetric edge weights, (token, token). Negative weights count as no edge.
    candidates
        The sizes that the first community may have, ascending. Ties go to the last.
    criterion
        ``"modularity"``, which is maximised, or ``"conductance"``, which is minimised.
    """
    below = np.maximum(similarity, 0, dtype=float).cumsum(0).cumsum(1)
    total = below[-1, -1]
    if total == 0:
        return int(candidates[-1])
    volume = below[candidates - 1, -1] / total
    cut = volume - below[candidates - 1, candidates - 1] / total
    if criterion == "modularity":
        quality = 1 - 2 * cut - volume**2 - (1 - volume) ** 2
    else:
        quality = -cut / np.maximum(np.minimum(volume, 1 - volume), 1e-12)
    return int(candidates[::-1][quality[::-1].argmax()])


def within_budget(sizes: NDArray, budget: float) -> NDArray:
    """Take events of these sizes in order, and the last only if that lands nearer to the budget.

    >>> within_budget(np.array([20, 10, 30]), budget=40)
    array([ True,  True, False])
    """
    return sizes.cumsum(-1) - sizes / 2 < budget


def update_queue(
    queue: Sequence[int], retrieved: Sequence[int], sizes: NDArray, budget: float
) -> list[int]:
    """Push the neighbours of the retrieved events onto the contiguity buffer.

    The queue is newest first, and the best match's neighbours count as the newest. The oldest
    entries fall out of the budget.

    >>> update_queue([9], retrieved=[4, 0], sizes=np.full(10, 8), budget=24)
    [5, 3, 1]
    """
    neighbours = [event + lag for event in retrieved for lag in (1, -1)]
    entries = [
        event
        for event in dict.fromkeys([*neighbours, *queue])
        if 0 <= event < len(sizes) and event not in retrieved
    ]
    return entries[: within_budget(sizes[entries], budget).sum()]


class DriftingContext:
    """A temporal context (Howard and Kahana, 2002) of which each stored event keeps a trace.

    An event of n tokens moves it to ``c = ρ c + sqrt(1 − ρ²) ε``, where ρ = exp(−n / τ) and ε is
    a random vector whose expected squared length is 1.

    Attributes
    ----------
    ages
        The apparent age, in tokens, of the first context and then of each event's trace:
        τ |c − trace|² / 2. For a true age a, its expected value is τ (1 − exp(−a / τ)).
    """

    def __init__(self, size: int, timescale: float, *, rng: np.random.Generator) -> None:
        self._size, self._timescale, self._rng = size, timescale, rng
        self._traces = [self._draw()]
        self.ages = np.zeros(1)

    def drift(self, n_tokens: int) -> None:
        """Move on by one event, which keeps the new context as its trace."""
        kept = np.exp(-n_tokens / self._timescale)
        self._traces.append(kept * self._traces[-1] + np.sqrt(1 - kept**2) * self._draw())
        traces = np.array(self._traces)
        self.ages = self._timescale * np.square(traces - traces[-1]).sum(axis=1) / 2

    def _draw(self) -> NDArray:
        return self._rng.normal(scale=self._size**-0.5, size=self._size)
