"""Where the arms lie: on a grid with the RBF kernel, on a graph with diffusion, or apart."""

from collections.abc import Sequence
from functools import cached_property

import networkx as nx
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csgraph

from reinstate.errors import UserError
from reinstate.memory.arguments import integer

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

MAX_ARMS = 2_500


class Space:
    """Arms, the `distances` between them in steps, and a kernel that says how alike they are."""

    n_arms: int
    names: tuple[str, ...]
    distances: Floats
    kernel_parameter = ""

    def kernel(self, value: float) -> Floats:
        """The kernel between all arms, at one value of its parameter."""
        return self.covariance(np.array([value]), np.arange(self.n_arms))[0]

    def covariance(self, values: Floats, arms: Integers) -> Floats:
        """Some rows of the kernel: [value, given arm, arm]."""
        return np.tile(np.eye(self.n_arms)[arms], (len(values), 1, 1))

    def variance(self, values: Floats) -> Floats:
        """The kernel's diagonal: [value, arm]."""
        return np.ones((len(values), self.n_arms))


class Grid(Space):
    """Tiles in a rectangle, or on a line, with the kernel exp(−d² / 2λ²).

    Parameters
    ----------
    width, height
        The tile (x, y) is arm x + width · y.

    Examples
    --------
    >>> Grid(3).kernel(1)[0].round(2)
    array([1.  , 0.61, 0.14])
    """

    kernel_parameter = "length_scale"

    def __init__(self, width: int, height: int = 1) -> None:
        self.width = integer("width", width, 1, MAX_ARMS)
        self.height = integer("height", height, 1, MAX_ARMS)
        self.n_arms = integer("the number of arms", width * height, 2, MAX_ARMS)
        self.names = tuple(map(str, range(self.n_arms)))
        y, x = np.divmod(np.arange(self.n_arms), width)
        across, down = np.abs(x[:, None] - x), np.abs(y[:, None] - y)
        self.distances = (across + down).astype(float)
        # A grid has few distinct distances, so the kernel takes few exponentials.
        self._squares, self._square_of = np.unique(across**2.0 + down**2, return_inverse=True)

    def covariance(self, values: Floats, arms: Integers) -> Floats:
        exponent = -self._squares / (2 * values[:, None] ** 2)
        exponent[exponent <= -46] = -np.inf  # since subnormal numbers are slow
        return np.exp(exponent).take(self._square_of.take(arms, axis=0), axis=1)


class Graph(Space):
    """The nodes of a graph, with the diffusion kernel exp(−αL): L is degree minus adjacency.

    Parameters
    ----------
    graph
        An undirected networkx graph, whose weights are ignored. Arm i is `nodes[i]`, in its order.
    """

    kernel_parameter = "diffusion"

    def __init__(self, graph: nx.Graph) -> None:
        if not isinstance(graph, nx.Graph):
            raise TypeError(f"graph must be a networkx graph; got a {type(graph).__name__}")
        self.n_arms = integer("the number of nodes", len(graph), 2, MAX_ARMS)
        if graph.is_directed():
            raise UserError("the diffusion kernel needs an undirected graph")
        self.nodes = list(graph)
        self.names = tuple(map(str, self.nodes))
        self.adjacency = nx.to_numpy_array(nx.Graph(graph), weight=None)
        np.fill_diagonal(self.adjacency, 0)
        # Nodes that no path joins count as one step further apart than any path could make them.
        self.distances = np.minimum(csgraph.shortest_path(self.adjacency), self.n_arms)

    @cached_property
    def _spectrum(self) -> tuple[Floats, Floats]:
        return np.linalg.eigh(csgraph.laplacian(self.adjacency))

    def covariance(self, values: Floats, arms: Integers) -> Floats:
        rates, modes = self._spectrum
        weighted = np.exp(-values[:, None, None] * rates) * modes[arms]
        return (weighted.reshape(-1, self.n_arms) @ modes.T).reshape(weighted.shape)

    def variance(self, values: Floats) -> Floats:
        rates, modes = self._spectrum
        return np.exp(-values[:, None] * rates) @ (modes**2).T


class Arms(Space):
    """Independent arms, none nearer to another than the rest.

    Parameters
    ----------
    n_arms
        How many there are.
    names
        What to call them in the names of parameters and columns; by default 0, 1 and so on.
    """

    def __init__(self, n_arms: int, names: Sequence[str] | None = None) -> None:
        self.n_arms = integer("the number of arms", n_arms, 2, MAX_ARMS)
        self.names = tuple(map(str, range(n_arms) if names is None else names))
        if not len(set(self.names)) == len(self.names) == n_arms:
            raise UserError(f"{n_arms} arms need {n_arms} different names")
        self.distances = 1 - np.eye(n_arms)


def check_space(space: object) -> None:
    """Refuse an argument that is not a space."""
    if not isinstance(space, Space):
        raise TypeError(f"space must be a Grid, Graph or Arms; got a {type(space).__name__}")
