"""The published bandit data, and the authors' own fits to them.

Readers take the data set's folder. They load named columns only, so personal ones (worker
assignments, free text, times, adults' ages and genders, ages in months) never enter memory as
data. Arms and nodes count from zero, and rewards are scaled as the authors' models saw them.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import networkx as nx
import numpy as np
import pandas as pd

from reinstate.generalization.rounds import Rounds
from reinstate.generalization.spaces import Floats, Graph, Grid, Integers, Space

GRID, LINE = Grid(8, 8), Grid(30)
AGE_GROUPS = {"7-8": "7–8", "9-11": "9–11", ">18": "adults"}
TASKS = {"spatial": "grid_experimentData", "conceptual": "gabor_experimentData"}
_NAMES = {
    "lambda": "length_scale",
    "alpha": "diffusion",
    "kError": "error_sd",
    "errorVariance": "error_sd",
    "d": "radius",
    "k": "neighbours",
    "beta": "exploration",
    "omega": "stickiness",
    "tau": "temperature",
}


@dataclass(frozen=True)
class Judgments:
    """Ratings of arms that a person had not observed, on the scale that they saw.

    Attributes
    ----------
    seen
        The observations behind each rating: one round per rating, or one round for all.
    arms, ratings, confidence, truth
        Per rating: the arm, its judged reward, confidence from 1 to 11, and its real reward.
    offset, gain
        A model's reward r was shown as offset + gain · r.
    """

    seen: Rounds
    arms: Integers
    ratings: Floats
    confidence: Floats
    truth: Floats
    offset: float
    gain: float


@dataclass(frozen=True)
class Session:
    """One person in one task: their `conditions`, their search, and their bonus round if any.

    A reward r in `rounds` was `center` + `scale` · r points.
    """

    conditions: dict[str, Any]
    rounds: Rounds
    bonus: Judgments | None = None
    center: float = 50
    scale: float = 100


def read_wu2018(folder: Path) -> dict[int, Session]:
    """Experiment 1: rounds of 5 and 10 choices among 30 arms, with the `goal` and `environment`."""
    columns = ["id", "scenario", "kernel", "envOrder", "searchHistory"]
    people = pd.read_csv(folder / "experimentData1D.csv", usecols=columns)
    payoffs = [_payoffs(folder / f"kernel{number}.json", LINE) for number in (1, 2)]
    sessions = {}
    for person in people.to_dict("records"):
        log = json.loads(person["searchHistory"])
        rewards = [(np.array(points) - 50) / 100 for points in log["ycollect"]]
        expected = payoffs[person["kernel"]][json.loads(person["envOrder"])]
        conditions = {
            "goal": ("accumulate", "maximise")[person["scenario"]],
            "environment": ("rough", "smooth")[person["kernel"]],
        }
        rounds = Rounds.of(LINE, log["xcollect"], rewards, expected)
        sessions[person["id"]] = Session(conditions, rounds)
    return sessions


def by_horizon(rounds: Rounds) -> dict[int, Rounds]:
    """Split rounds by their number of choices, keeping their order."""
    return {
        length - 1: rounds.take(np.flatnonzero(rounds.lengths == length).tolist()).first(length)
        for length in np.unique(rounds.lengths).tolist()
    }


def read_schulz2019(folder: Path) -> dict[int, Session]:
    """Children and adults on an 8 × 8 grid, with their `age_group` and `environment`."""
    columns = ["id", "cond", "agegroup", "round", "trial", "x", "y", "z"]
    trials = pd.read_csv(folder / "kwgdata.csv", usecols=columns)
    sessions = {}
    for person, rows in trials.sort_values(["id", "round", "trial"]).groupby("id"):
        x, y, z = rows[["x", "y", "z"]].to_numpy().T.reshape(3, rows["round"].nunique(), -1)
        conditions = {
            "age_group": AGE_GROUPS[rows["agegroup"].iloc[0]],
            "environment": rows["cond"].iloc[0].lower(),
        }
        rounds = Rounds.of(GRID, x + 8 * y, (z - 25) / 50)
        sessions[int(person)] = Session(conditions, rounds, center=25, scale=50)
    return sessions


def read_schulz2019_fits(folder: Path) -> pd.DataFrame:
    """`participant, model, fold, loss` and the parameters."""
    tables = []
    for file, model, first in [("rbfucb", "gp", "length_scale"), ("mtucb", "bmt", "error_sd")]:
        fits = pd.read_csv(folder / f"{file}.csv")
        parameters = np.exp(fits[["par1", "par2", "par3"]])
        tables.append(
            parameters.set_axis([first, "exploration", "temperature"], axis=1).assign(
                participant=fits["id"], model=f"{model}-ucb", fold=fits["X.1"] - 1, loss=fits["X.2"]
            )
        )
    return pd.concat(tables, ignore_index=True)


def read_wu2020(folder: Path) -> dict[tuple[int, str], Session]:
    """People who did both tasks, by person and task, with their `first_task` and `environment`."""
    columns = ["id", "environment", "scenario", *TASKS.values()]
    people = pd.read_csv(folder / "full.csv", usecols=columns).dropna()
    kinds = ("rough", "smooth")
    payoffs = {kind: _payoffs(folder / f"{kind}Environment.json", GRID) for kind in kinds}
    sessions = {}
    for person in people.to_dict("records"):
        kind = kinds[int(person["environment"])]
        conditions = {"first_task": list(TASKS)[person["scenario"]], "environment": kind}
        for task, column in TASKS.items():
            log = json.loads(person[column])
            arms = np.array(log["xcollect"]) + 8 * np.array(log["ycollect"])
            rewards = (np.array(log["zcollect"]) - 50) / 100
            expected = payoffs[kind][log["envOrder"]]
            rated = [each["x"] + 8 * each["y"] for each in log["bonusCollect"]["bonusStimuli"]]
            seen = Rounds.of(GRID, arms[9:, :15], rewards[9:, :15])
            sessions[person["id"], task] = Session(
                conditions,
                Rounds.of(GRID, arms[:9], rewards[:9], expected[:9]),
                _bonus(log, seen, rated, expected[9], 5, 5 + log["scaleCollect"][9]),
            )
    return sessions


def read_wu2020_fits(folder: Path) -> pd.DataFrame:
    """`participant, task, model, fold, loss` and the parameters."""
    fits = pd.read_csv(folder / "paramEstimates.csv").query("kernel != 'SimKernel'")
    return _parameters(fits).assign(
        participant=fits["participant"],
        task=fits["context"].str.lower(),
        model=fits["kernel"].map({"RBF": "gp-ucb", "BMT": "bmt-ucb"}),
        fold=fits["leaveoutindex"] - 1,
        loss=fits["roundnLL"],
    )


def read_wu2021_bandit(folder: Path) -> dict[int, Session]:
    """People who searched graphs, less two whose logs lack part of a round."""
    graphs = _graphs(folder / "network2.json")
    sessions = {}
    for person, log in _logs(folder / "networkBandit.csv").items():
        if len({len(nodes) for nodes in log["xcollect"]}) > 1:
            continue
        spaces, values = zip(*(graphs[index] for index in log["envOrder"][5:15]))
        arms, rewards = np.array(log["xcollect"]) - 1, (np.array(log["zcollect"]) - 50) / 100
        expected = (np.array(values) - 50) / 100
        rated = [each["x"] - 1 for each in log["bonusCollect"]["bonusStimuli"]]
        seen = Rounds.of(spaces[9], arms[9:, :21], rewards[9:, :21])
        sessions[person] = Session(
            {},
            Rounds.of(spaces[:9], arms[:9], rewards[:9], expected[:9]),
            _bonus(log, seen, rated, expected[9], log["minList"][14], log["maxList"][14]),
        )
    return sessions


def read_wu2021_fits(folder: Path) -> pd.DataFrame:
    """`participant, model, fold, loss` and the parameters."""
    fits = pd.read_csv(folder / "paramEstimates.csv")
    models = {"DF": "gp-ucb", "BMT": "bmt-ucb", "dNN": "dnn-softmax", "kNN": "knn-softmax"}
    return _parameters(fits).assign(
        participant=fits["participant"],
        model=(fits["kernel"].map(models) + "-sticky").fillna("sticky"),
        fold=fits["loo"] - 1,
        loss=fits["nLL"],
    )


def read_wu2021_predictions(folder: Path) -> dict[int, Judgments]:
    """The prediction task: 30 graphs of nine nodes, with one node to rate on each."""
    graphs = _graphs(folder / "graphs.json")
    people = {}
    for person, log in _logs(folder / "experiment1Full.csv").items():
        spaces, values = zip(*(graphs[index] for index in log["graphOrder"][10:]))
        low, high = np.array([log["minList"][10:], log["maxList"][10:]])[..., None]
        shown = np.rint(low + (np.array(values) - 1) / 49 * (high - low))
        observed = [np.array(nodes) - 1 for nodes in log["observedNodes"]]
        rewards = [(row[nodes] - 25) / 50 for row, nodes in zip(shown, observed)]
        people[person] = Judgments(
            Rounds.of(spaces, observed, rewards),
            np.array(log["targetNodes"]) - 1,
            np.array(log["predictions"], dtype=float),
            np.array(log["confidenceJudgments"], dtype=float),
            offset=25,
            gain=50,
            truth=np.array(log["trueTargetValue"], dtype=float),
        )
    return people


def read_wu2021_prediction_fits(folder: Path) -> pd.DataFrame:
    """Held-out squared error, summed over trials: [participant, model]."""
    stored = pd.read_csv(folder / "Exp1diffevidence.csv", names=["gp", "dnn", "knn"])
    people = pd.Index(list(_logs(folder / "experiment1Full.csv")), name="participant")
    return (2 * stored + np.log(2 * np.pi)).set_axis(people)


def read_giron2023_fits(folder: Path) -> pd.DataFrame:
    """Per person and model: `participant, model, age, r2` and the parameters.

    The file numbers people within each experiment, and afresh for the ε-greedy model, whose rows
    therefore cannot be paired with the others and get the participant −1.
    """
    columns = ["experiment", "id", "age_years", "kernel", "acq", "R2", "lambda", "beta", "tau"]
    fits = pd.read_csv(folder / "modelFit_OriginalID.csv", usecols=columns)
    paired = fits[fits["acq"] != "EG"].groupby(["experiment", "id"]).ngroup()
    policies = {"UCB": "ucb", "GM": "exploit", "GV": "explore", "EG": "ucbgreedy"}
    return _parameters(fits).assign(
        model=fits["kernel"].map({"RBF": "gp-", "BMT": "bmt-"}) + fits["acq"].map(policies),
        participant=paired.reindex(fits.index, fill_value=-1),
        age=fits["age_years"],
        r2=fits["R2"],
    )


def _parameters(fits: pd.DataFrame) -> pd.DataFrame:
    return fits.filter(list(_NAMES)).dropna(axis=1, how="all").rename(columns=_NAMES)


def _logs(path: Path) -> dict[int, dict[str, Any]]:
    """The logs of those who finished, in order of their number."""
    table = pd.read_csv(path, usecols=["id", "experimentData"]).dropna().sort_values("id")
    return {
        int(person): json.loads(log) for person, log in zip(table["id"], table["experimentData"])
    }


def _payoffs(path: Path, grid: Grid) -> Floats:
    """[environment, arm]. The files number tiles 8x + y, so each is placed by its coordinates."""
    environments = json.loads(path.read_text())
    payoffs = np.empty((len(environments), grid.n_arms))
    for index, tiles in environments.items():
        for tile in tiles.values():
            arm = tile["x"] if grid is LINE else tile["x1"] + grid.width * tile["x2"]
            payoffs[int(index), arm] = tile["y"] - 0.5
    return payoffs


def _graphs(path: Path) -> list[tuple[Space, list[float]]]:
    """Each graph with its nodes' rewards."""
    graphs: list[tuple[Space, list[float]]] = []
    for graph in json.loads(path.read_text()):
        rewards = [node["reward"] for node in sorted(graph["vertices"], key=lambda v: v["id"])]
        network = nx.empty_graph(len(rewards))
        network.add_edges_from((edge["from"] - 1, edge["to"] - 1) for edge in graph["edges"])
        graphs.append((Graph(network), rewards))
    return graphs


def _bonus(
    log: dict[str, Any], seen: Rounds, arms: list[int], payoffs: Floats, low: float, high: float
) -> Judgments:
    """The last round's ratings, where rewards were shown stretched from `low` to `high`."""
    stimuli = log["bonusCollect"]["bonusStimuli"]
    ratings, confidence = np.array([[s["givenValue"], s["howCertain"]] for s in stimuli], float).T
    offset, gain = (low + high) / 2, high - low
    truth = offset + gain * payoffs[arms]
    return Judgments(seen, np.array(arms), ratings, confidence, truth, offset, gain)
