"""The temporal context model of free recall: a simulator and its likelihood."""

from dataclasses import dataclass, fields, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from reinstate.errors import UserError
from reinstate.memory import free_recall_kernels as kernels
from reinstate.memory.free_recall_kernels import Flags, Floats, Integers

# Within these, no weight of Luce's rule overflows or vanishes. Other parameters are shares.
RANGES = {
    "primacy": (0, 1e6),
    "primacy_decay": (0, 100),
    "baseline": (1e-12, 1e6),
    "sensitivity": (0, 20),
    "similarity_weight": (-50, 50),
    "stop_probability": (1e-12, 1 - 1e-12),
    "stop_growth": (0, 100),
}


@dataclass(frozen=True, kw_only=True)
class RecallModel:
    """One person's memory for a list of items.

    At study, each item x moves the context: c ← (1 − β_enc) c + β_enc x (Eq. 1.1). At recall, the
    item k is drawn with P(k) ∝ (baseline + φₖ cₖ · c)^sensitivity, where cₖ is the context in which
    it was studied and φₖ its strength. What it evokes then moves the context at the rate β.

    Parameters
    ----------
    encoding_drift
        β_enc in Eq. 1.1. The list's successor representation has discount γ = 1 − β_enc.
    learned_context
        γ_FC in §6.1.1: the share of a recalled item's input that is the context in which it was
        studied, the rest being the item itself (its pre-experimental context).
    primacy, primacy_decay
        The item at position k is encoded with strength 1 + primacy · exp(−primacy_decay · k).
    start_context
        How far context returns to its state before the list when recall begins.
    baseline
        Support that every item has in any context, so that no recall is impossible.
    retrieval_drift
        β in Eq. 1.1 after each recall: 0 gives independent samples and 1 gives rollouts.
    sensitivity
        The power to which supports are raised; the dissertation's rule is 1.
    stop_probability, stop_growth
        The chance of stopping before the first recall, and the rise in its log odds per recall.
    similarity_weight
        w: an item's weight in Luce's rule is multiplied by exp(w · its similarity to the item
        recalled last or, at first, studied last). It has no effect on lists without similarities.

    Examples
    --------
    >>> person = RecallModel(stop_probability=0.5, stop_growth=0)
    >>> person.expected_recalls(2)
    0.75
    >>> len(person.simulate([16, 16, 12], rng=0))
    3
    """

    encoding_drift: float = 0.5
    learned_context: float = 0.5
    primacy: float = 1.0
    primacy_decay: float = 1.0
    start_context: float = 0.05
    baseline: float = 0.01
    retrieval_drift: float = 0.5
    sensitivity: float = 1.0
    stop_probability: float = 0.01
    stop_growth: float = 0.3
    similarity_weight: float = 0.0

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            low, high = RANGES.get(name, (0, 1))
            if not low <= value <= high:
                raise UserError(f"{name} must be from {low:.12g} to {high:.12g}, not {value}")

    def simulate(
        self, lengths: "ArrayLike | RecallLists", *, rng: np.random.Generator | int | None = None
    ) -> "RecallLists":
        """Study and recall one list of each of the given lengths, or each of some lists again.

        Parameters
        ----------
        lengths
            A length for each list, or lists whose design is kept.
        rng
            A seed or generator.
        """
        if isinstance(lengths, RecallLists):
            design = lengths
        else:
            sizes = _as_lengths(lengths)
            design = RecallLists(np.empty((len(sizes), 0), dtype=np.int64), sizes)
        draws = np.random.default_rng(rng).random((len(design), design.lengths.max(), 2))
        uncued = np.full(len(design), -1)
        recalls = kernels.simulate(self.vector, design.lengths, *design.layout, uncued, draws)
        return replace(design, recalls=recalls)

    def log_likelihood(self, lists: "RecallLists") -> float:
        """The log probability of every recall, in order, and of stopping where each list did."""
        if not isinstance(lists, RecallLists):
            raise TypeError(f"lists must be RecallLists; got a {type(lists).__name__}")
        return float(lists.log_likelihoods(self.vector)[0].sum())

    def expected_recalls(self, length: int) -> float:
        """The mean number of items recalled from a list."""
        return float(np.cumprod(1 - kernels.stop_probabilities(self.vector, length)).sum())

    @property
    def vector(self) -> Floats:
        """The parameters in the order of the attributes."""
        return np.array([*vars(self).values()], dtype=float)


PARAMETERS = tuple(each.name for each in fields(RecallModel) if each.name != "similarity_weight")


@dataclass(frozen=True, eq=False)
class RecallLists:
    """One person's lists. Indexing with an array or a slice selects lists.

    Parameters
    ----------
    recalls : (list, output)
        Zero-based study positions in the order recalled, without repeats, padded with -1.
    lengths : (list,)
        The number of presentations studied.
    items : (list, position), optional
        For lists that repeat items: where each position's item was first presented. That is the
        position by which `recalls` name it.
    similarity : (list, position, position), optional
        How alike the items at two positions are, from -1 to 1.
    """

    recalls: Integers
    lengths: Integers
    items: Integers | None = None
    similarity: Floats | None = None

    def __post_init__(self) -> None:
        recalls, lengths = np.asarray(self.recalls), _as_lengths(self.lengths)
        if recalls.ndim != 2 or len(recalls) != len(lengths) or recalls.dtype.kind not in "iu":
            raise UserError("recalls must be integers, with one row per list")
        if ((recalls < -1) | (recalls >= lengths[:, None])).any():
            raise UserError("recalls must be study positions from 0 to length - 1, or -1")
        if ((recalls[:, :-1] < 0) & (recalls[:, 1:] >= 0)).any():
            raise UserError("-1 may only pad the end of a list's recalls")
        ordered = np.sort(recalls)
        if ((ordered[:, 1:] == ordered[:, :-1]) & (ordered[:, 1:] >= 0)).any():
            raise UserError("recalls must not repeat within a list")
        object.__setattr__(self, "recalls", np.ascontiguousarray(recalls, dtype=np.int64))
        object.__setattr__(self, "lengths", lengths)
        if self.items is not None:
            object.__setattr__(self, "items", _as_items(self.items, self.recalls, lengths))
        if self.similarity is not None:
            object.__setattr__(self, "similarity", _as_similarity(self.similarity, lengths))

    def __len__(self) -> int:
        return len(self.lengths)

    def __getitem__(self, which: slice | NDArray) -> "RecallLists":
        items = None if self.items is None else self.items[which]
        similarity = None if self.similarity is None else self.similarity[which]
        return RecallLists(self.recalls[which], self.lengths[which], items, similarity)

    @cached_property
    def layout(self) -> tuple[Integers, Floats]:
        """`items` and `similarity` for the kernels: distinct items, and no lists, if absent."""
        distinct = np.tile(np.arange(self.lengths.max()), (len(self), 1))
        items = distinct if self.items is None else self.items
        return items, np.empty((0, 0, 0)) if self.similarity is None else self.similarity

    @property
    def recallable(self) -> Flags:
        """(list, position): where an item is first presented."""
        positions = np.arange(self.lengths.max())
        return (self.layout[0] == positions) & (positions < self.lengths[:, None])

    @property
    def counts(self) -> Integers:
        """The number of items recalled from each list."""
        return (self.recalls >= 0).sum(axis=1)

    def log_likelihoods(
        self, vector: Floats, which: Flags | None = None, wanted: Flags | None = None
    ) -> tuple[Floats, Floats]:
        """For optimisers: that of each list in `which`, and the slopes in the `wanted` parameters.

        `vector` is unchecked, and may leave out `similarity_weight`.
        """
        which = np.ones(len(self), bool) if which is None else which
        wanted = np.zeros(len(vector), bool) if wanted is None else wanted
        lists = self.recalls, self.lengths, *self.layout
        return kernels.log_likelihoods(vector, *lists, which, wanted)


def _as_lengths(lengths: ArrayLike) -> Integers:
    sizes = np.atleast_1d(lengths)
    if sizes.ndim != 1 or sizes.size == 0 or sizes.dtype.kind not in "iu" or sizes.min() < 1:
        raise UserError("lengths must be one positive integer per list")
    return sizes.astype(np.int64)


def _as_items(given: ArrayLike, recalls: Integers, lengths: Integers) -> Integers:
    items, positions = np.asarray(given), np.arange(lengths.max())
    covers = items.ndim == 2 and len(items) == len(lengths) and items.shape[1] >= len(positions)
    if items.dtype.kind not in "iu" or not covers:
        raise UserError("items must be integers, with a row per list and a column per position")
    items = np.where(positions < lengths[:, None], items[:, : len(positions)], positions)
    in_range = ((items >= 0) & (items <= positions)).all()
    if not in_range or (np.take_along_axis(items, items, axis=1) != items).any():
        raise UserError("items must give the position at which each item was first presented")
    if ((np.take_along_axis(items, recalls, axis=1) != recalls) & (recalls >= 0)).any():
        raise UserError("recalls must name an item by its first presentation")
    return np.ascontiguousarray(items, dtype=np.int64)


def _as_similarity(given: ArrayLike, lengths: Integers) -> Floats:
    similarity, longest = np.asarray(given, dtype=float), lengths.max()
    per_list = similarity.ndim == 3 and len(similarity) == len(lengths)
    if not per_list or min(similarity.shape[1:]) < longest:
        raise UserError("similarity must have a matrix per list, and a row and column per position")
    if not (np.abs(similarity) <= 1 + 1e-9).all():
        raise UserError("similarity must lie from -1 to 1")
    return np.ascontiguousarray(similarity[:, :longest, :longest])
