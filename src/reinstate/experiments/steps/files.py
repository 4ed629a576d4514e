"""Users' steps: a table of what each person did, and the arrays that the learners take."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd

from reinstate.errors import UserError
from reinstate.formats.inputs import DEFAULT_OPTIONS, FileOptions
from reinstate.formats.tables import (
    INTEGER,
    NO_VALUE,
    NUMBER,
    TEXT,
    Column,
    caution,
    natural_order,
    read_table,
    reject,
    warn_of_case,
)
from reinstate.memory.step_kernels import Experience, Flags, Integers, Task

MAX_STATES = 500
MAX_ACTIONS = 20
"""In one state."""
END = ""
"""The `next_state` of a step that ends its episode and leads nowhere."""

_ORDER = ["subject", "episode", "step"]
_PATH = ["state", "action", "next_state"]
_MOVE = {"state": TEXT, "action": TEXT, "next_state": Column(blank=True), "reward": NUMBER}
_TRUE, _FALSE = ("1", "1.0", "true", "yes"), ("0", "0.0", "false", "no")


@dataclass(frozen=True, eq=False)
class Steps:
    """One person's steps, as from `steps_by_subject`.

    Attributes
    ----------
    task, experience
        The arrays that the learners take.
    states, actions, episodes
        The names that those arrays number.
    world
        Where a simulation finds what each action does, if not in `experience` itself.
    """

    task: Task
    experience: Experience
    states: pd.Index
    actions: pd.Index
    episodes: pd.Index
    world: Experience | None = None

    @property
    def labels(self) -> list[Hashable]:
        """The episodes that hold a choice. Each is a block."""
        return list(self.episodes[np.unique(self.experience.episodes[self.experience.blocks >= 0])])

    def table(self) -> pd.DataFrame:
        """A row per step: `episode, step, state, action, next_state, reward`."""
        episodes, states, actions, outcomes, rewards = self.experience[:5]
        columns = {
            "episode": self.episodes[episodes],
            "step": np.arange(len(episodes)) - np.searchsorted(episodes, episodes) + 1,
            "state": self.states[states],
            "action": self.actions[self.task.actions[states, actions]],
            "next_state": self.states[self.task.successors[states, actions, outcomes]],
            "reward": rewards,
        }
        return pd.DataFrame(columns)

    def within(self, world: pd.DataFrame) -> "Steps":
        """The same steps, to be simulated in a world that is known in full.

        `world` has a row for each action that is open, as `episode, state, action, next_state,
        reward`. An episode that it leaves out is like those before.
        """
        world = _named(world[world.episode.isin(self.episodes)]).sort_values("episode")
        episodes = self.episodes.get_indexer(world.episode)
        states, targets = map(self.states.get_indexer, (world.state, world.next_state))
        actions = self.task.actions[states] == self.actions.get_indexer(world.action)[:, None]
        slots = actions.argmax(axis=1)
        outcomes = self.task.successors[states, slots] == targets[:, None]
        if not (world.state.isin(self.states) & actions.any(axis=1) & outcomes.any(axis=1)).all():
            raise UserError("world holds a step that nobody took or knew")
        is_open = pd.DataFrame(actions).groupby([episodes, states]).transform("any").to_numpy()
        places, rewards = outcomes.argmax(axis=1), world.reward.to_numpy(float)
        rows = Experience(episodes, states, slots, places, rewards, is_open, episodes)
        return replace(self, world=rows)


def read_steps(
    path: str | Path, options: FileOptions = DEFAULT_OPTIONS, *, by: str | None = None
) -> pd.DataFrame:
    """Read and check `subject, episode, step, state, action, next_state, reward`, in any row order.

    Parameters
    ----------
    path, options
        The file, and how to read it. It may have the columns `open` (the actions on offer,
        separated by `|`) and `forced` (true for a step that the person did not choose).
        A row with no action is a missed response, and is left out.
    by
        A column of conditions to keep.
    """
    columns = {"subject": TEXT, "episode": INTEGER, "step": INTEGER} | _MOVE
    columns |= {"action": Column(blank=True), "reward": Column("number", blank=True)}
    columns["open"] = Column(blank=True, optional=True)
    columns["forced"] = Column(choices=_TRUE + _FALSE, blank=True, optional=True)
    condition = {by: Column(blank=True)} if by else {}
    table = read_table(path, condition | columns, options, key=_ORDER)
    missed = table.action.isin(NO_VALUE)
    caution(path, missed, "left out, as a missed response: it has no action")
    if "forced" in table:
        table["forced"] = table.forced.isin(_TRUE)
    warn_of_case(path, [*table.state.unique(), *table.next_state.unique()])
    warn_of_case(path, table.action.unique())
    _checked(table[~missed], path)
    return table[~missed]


def read_known(path: str | Path, options: FileOptions = DEFAULT_OPTIONS) -> pd.DataFrame:
    """Read the steps that people knew beforehand: `state, action, next_state, reward`."""
    return read_table(path, _MOVE, options)


def steps_by_subject(
    table: pd.DataFrame, *, known: pd.DataFrame | None = None, barriers: bool = False
) -> dict[Hashable, Steps]:
    """Turn a table of steps into each person's `Steps`.

    Parameters
    ----------
    table
        As from `read_steps`. Without `open`, a state offers every action that anyone took in it.
    known
        Steps that people had mastered before the first episode, as `state, action, next_state,
        reward`. Every learner starts as if it had converged on the best way through them.
    barriers
        Whether a closed action means that the state behind it is blocked from every side.
    """
    if missing := [name for name in (*_ORDER, *_MOVE) if name not in table]:
        raise UserError(f"table lacks the columns {', '.join(missing)}")
    table = _checked(table if table.index.is_unique else table.reset_index(), "the table")
    known = _named(table.iloc[:0] if known is None else known)
    offered = _offered(table)
    moves = pd.concat([table, known, offered])[_PATH]
    moves, states, actions = _numbered(moves.drop_duplicates())
    task = _task(moves, known, len(states), barriers)

    places = table[_PATH].merge(moves, how="left")
    is_open = task.actions[places.source] >= 0
    listed = table.index.get_indexer(offered.index)
    is_open[listed] = False
    is_open[listed, offered.merge(moves.drop_duplicates(_PATH[:2]), how="left").slot] = True
    free = (is_open.sum(axis=1) > 1) & ~np.asarray(table.get("forced", False), bool)

    taken = places[["source", "slot", "outcome"]].to_numpy(np.int64)
    rewards, people = table.reward.to_numpy(float), {}
    by_subject = table.groupby("subject").indices
    for subject in sorted(by_subject, key=natural_order):
        rows = by_subject[subject]
        episodes, labels = pd.factorize(table.episode.iloc[rows])
        sources, slots, outcomes = taken[rows].T.copy()
        blocks = _blocks(episodes, free[rows])
        own = Experience(episodes, sources, slots, outcomes, rewards[rows], is_open[rows], blocks)
        people[subject] = Steps(task, own, states, actions, labels)
    return people


def by_episode(
    people: Mapping[Hashable, Steps], table: pd.DataFrame, by: str
) -> dict[Hashable, dict[Hashable, Steps]]:
    """Each person's steps by condition. Other conditions' steps are learned from but not scored."""
    condition = table[by].mask(table[by] == "").groupby([table.subject, table.episode])
    unclear = condition.transform("nunique") != 1
    reject("the table", unclear, "its episode needs exactly one condition")
    conditions: dict[Hashable, dict[Hashable, Steps]] = {}
    for subject, steps in people.items():
        taken = steps.experience
        levels = condition.first()[subject][steps.episodes].to_numpy()[taken.episodes]
        for level in sorted(set(levels[taken.blocks >= 0]), key=natural_order):
            blocks = _blocks(taken.episodes, (taken.blocks >= 0) & (levels == level))
            scored = replace(steps, experience=taken._replace(blocks=blocks))
            conditions.setdefault(subject, {})[level] = scored
    return conditions


def _blocks(episodes: Integers, scored: Flags) -> Integers:
    blocks = np.full(len(episodes), -1)
    blocks[scored] = pd.factorize(episodes[scored])[0]
    return blocks


def _offered(table: pd.DataFrame) -> pd.DataFrame:
    """The `state` and `action` of each action that a row lists as `open`, under the row's label."""
    menus = table.get("open", pd.Series("", table.index)).fillna("")
    actions = {menu: [name.strip() for name in menu.split("|")] for menu in menus.unique()}
    rows = table[["state"]].assign(action=menus.map(actions))
    return rows[~menus.isin(NO_VALUE)].explode("action")


def _named(table: pd.DataFrame) -> pd.DataFrame:
    """Names as texts. A column of numbers with gaps is often stored as decimals: 12.0 is 12."""
    named = {}
    for column in _PATH:
        codes, names = pd.factorize(table[column], use_na_sentinel=False)
        texts = pd.Series(names, dtype=object).fillna(END).astype(str)
        texts = texts.str.replace(r"^(-?\d+)\.0$", r"\1", regex=True)
        named[column] = texts.mask(texts.isin(NO_VALUE), END).to_numpy(object)[codes]
    return table.assign(**named)


def _checked(table: pd.DataFrame, source: str | Path) -> pd.DataFrame:
    """The table in order, once each episode is seen to be an unbroken path."""
    if table.empty:
        raise UserError(f"{source} has no step with an action")
    table = _named(table).sort_values(_ORDER)

    def refuse(wrong: pd.Series, cause: str) -> None:
        reject(source, wrong, "subject {subject!r}, episode {episode}, step {step} " + cause, table)

    refuse(table.duplicated(_ORDER), "appears twice; episodes must not restart in a session")
    refuse((table.state == END) | (table.action == END), "needs a state and an action")
    refuse(table.reward.isna(), "has no reward; write 0 if there was none")
    before = table.groupby(["subject", "episode"]).next_state.shift()
    astray = before.notna() & (before != table.state)
    refuse(astray, "starts from {state!r}, which is not the next_state of the step before")
    offered = _offered(table).action
    closed = (offered != table.action[offered.index]).groupby(level=0).all()
    refuse(closed, "takes {action!r}, but its open actions are {open!r}; separate them with |")
    return table


def _numbered(moves: pd.DataFrame) -> tuple[pd.DataFrame, pd.Index, pd.Index]:
    """Number the states and actions, each state's actions (`slot`), and each action's outcomes."""
    states = pd.Index(sorted({*moves.state, *moves.next_state.dropna()}, key=natural_order))
    actions = pd.Index(sorted(set(moves.action), key=natural_order))
    moves = moves.assign(
        source=states.get_indexer(moves.state),
        name=actions.get_indexer(moves.action),
        target=states.get_indexer(moves.next_state),
    )
    moves["slot"] = moves.groupby("source")["name"].rank("dense").astype(int) - 1
    if len(states) > MAX_STATES:
        raise UserError(f"the task has {len(states):,} states; the limit is {MAX_STATES}")
    if moves.slot.max() >= MAX_ACTIONS:
        state = moves.state[moves.slot >= MAX_ACTIONS].iloc[0]
        raise UserError(f"the state {state!r} has over {MAX_ACTIONS} actions, which is the limit")
    moves = moves.sort_values(["source", "slot", "target"], ascending=[True, True, False])
    return moves.assign(outcome=moves.groupby(["source", "slot"]).cumcount()), states, actions


def _task(moves: pd.DataFrame, known: pd.DataFrame, n: int, barriers: bool) -> Task:
    shape = (n, moves.slot.max() + 1, moves.outcome[moves.target >= 0].max() + 1)
    actions, successors = np.full(shape[:2], -1), np.full(shape, -1)
    actions[moves.source, moves.slot] = moves["name"]
    moves = moves[moves.target >= 0]
    successors[moves.source, moves.slot, moves.outcome] = moves.target
    edges = moves.drop_duplicates(["source", "target"])
    place = edges.groupby("target").cumcount()
    predecessors = np.full((n, place.max() + 1), -1)
    predecessors[edges.target, place] = edges.source
    final = ((successors < 0) | (actions[successors, 0] < 0)).all(axis=2)
    gates = n + np.arange(actions.size).reshape(actions.shape)
    if barriers:
        if shape[2] > 1:
            state, action = moves.loc[moves.outcome > 0, ["state", "action"]].iloc[0]
            raise UserError(f"with barriers, {action!r} in {state!r} must always lead to one state")
        gates = np.where(successors[..., 0] >= 0, successors[..., 0], gates)

    known = known[list(_MOVE)].merge(moves)
    counts, paid = np.zeros(shape), np.zeros(shape[:2])
    np.add.at(counts, (known.source, known.slot, known.outcome), 1)
    np.add.at(paid, (known.source, known.slot), known.reward)
    seen = counts.sum(axis=2)
    rewards, chances = paid / seen.clip(min=1), counts / seen.clip(min=1)[..., None]
    # The best known actions, by value iteration at a discount that prefers the shortest way.
    worth = np.zeros(n)
    for _ in range(300):
        values = np.where(seen, rewards + 0.9 * (chances * worth[successors]).sum(axis=2), -np.inf)
        worth = np.where(seen.any(axis=1), values.max(axis=1), 0)
    best = np.isclose(values, worth[:, None], rtol=1e-9, atol=0)
    policy = best / best.sum(axis=1, keepdims=True).clip(min=1)
    steps = np.zeros((n, n))
    np.add.at(steps, (np.arange(n)[:, None, None], successors), policy[..., None] * chances)
    pay = np.where(seen.any(axis=1) | (actions[:, 0] < 0), (policy * rewards).sum(axis=1), np.nan)
    layout = actions, successors, predecessors, gates, final
    return Task(*layout, counts, rewards, policy, steps, pay)
