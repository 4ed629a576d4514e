"""Bandit models by name, ready to fit, and the rounds of search to fit them to."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from reinstate.analysis.fitting.model import Parameter, fix, set_bounds
from reinstate.errors import UserError
from reinstate.experiments.bandits.bounds import PUBLISHED, RewardRange, default_bounds
from reinstate.experiments.bandits.environments import with_random_payoffs
from reinstate.experiments.bandits.payoffs import LENGTH_SCALES, draw_payoffs
from reinstate.generalization import learners
from reinstate.generalization.agent import Agent
from reinstate.generalization.custom import CustomLearner, CustomPolicy
from reinstate.generalization.learners import Learner
from reinstate.generalization.policies import Policy
from reinstate.generalization.rounds import Rounds
from reinstate.generalization.spaces import Arms, Floats, Grid, Integers, Space, check_space

LEARNERS = ("gp", "bmt", "kalman", "rw", "sr", "knn", "dnn", "wsls")
POLICIES = {
    "ucb": Policy("ucb"),
    "softmax": Policy("mean"),
    "exploit": Policy("mean"),
    "explore": Policy("sd"),
    "egreedy": Policy("mean", "greedy"),
    "ucbgreedy": Policy("ucb", "greedy"),
    "thompson": Policy("mean", "thompson"),
    "hybrid": Policy("ucb", "hybrid"),
}
ADDITIONS = ("sticky", "local", "lapse", "bias", "priors", "asymmetric")
HELD_ERROR_SD = 0.1
MOST_NAMED_ARMS = 12
"""Up to this many arms may each have parameters, and columns in a table of trials."""

_SPATIAL = {"gp", "sr", "knn", "dnn", "local"}
_PER_ARM = ("initial_value", "initial_sd", "bias")


@dataclass(frozen=True)
class BanditModel:
    """An agent with bounds on its parameters: a model for `reinstate.analysis` to fit.

    `rewards` are those that its default bounds suit; None if the bounds are the published ones.
    """

    agent: Agent
    parameters: tuple[Parameter, ...]
    rewards: RewardRange | None = None

    @property
    def smooth(self) -> bool:
        """A greedy rule's likelihood is a staircase in all but its shares of random choices."""
        searched = {p.name for p in self.parameters if p.free and not p.discrete}
        return "epsilon" not in self.agent.parameters or searched <= {"epsilon", "lapse"}

    def suited_to(self, data: Sequence[Rounds]) -> "BanditModel":
        """The model with bounds for these rewards, but for any that were fixed or set."""
        if self.rewards is None or not all(isinstance(rounds, Rounds) for rounds in data):
            return self
        rewards = RewardRange.of(data)
        old, new = _defaults(self.agent, self.rewards), _defaults(self.agent, rewards)

        def suited(parameter: Parameter) -> Parameter:
            if parameter == old.get(parameter.name):
                return new[parameter.name]
            if parameter.grid_values and parameter.name in new:
                return replace(parameter, grid_values=new[parameter.name].grid_values)
            return parameter

        return BanditModel(self.agent, tuple(map(suited, self.parameters)), rewards)

    def losses(self, data: Rounds, values: Floats) -> Floats:
        return self.agent.losses(data, values)

    def counts(self, data: Rounds) -> Integers:
        if not isinstance(data, Rounds):
            raise TypeError(f"data must be Rounds, as from searches; got a {type(data).__name__}")
        return data.n_choices

    def chance(self, data: Rounds) -> Floats:
        return self.counts(data) * np.log(data.n_arms)

    def simulate(self, data: Rounds, parameters: Mapping[str, float], *, rng: Any = None) -> Rounds:
        """Replay the design of `data`, with random payoffs if its own are unknown."""
        rng = np.random.default_rng(rng)
        design = with_random_payoffs(data, rng) if data.payoffs is None else data
        return self.agent.simulate(design, self.completed(parameters), rng=rng)

    def completed(self, parameters: Mapping[str, float]) -> dict[str, float]:
        """The values given, and those of the fixed parameters."""
        return {p.name: p.low for p in self.parameters if not p.free} | dict(parameters)


def bandit_model(name: str, space: Space, *, authors_code: bool = False) -> BanditModel:
    """Make a model of choices in a bandit task.

    A learner gives each arm a mean m and a standard deviation σ, and a policy chooses among them:
    `ucb`, for one, with P ∝ exp((m + βσ) / τ). docs/generalization.md has every equation.

    Parameters
    ----------
    name
        LEARNER-POLICY, then any of `-sticky`, `-local`, `-lapse`, `-bias`, `-priors` and
        `-asymmetric`. `wsls` is short for `wsls-egreedy`, and `sticky` is stickiness alone.
    space
        A space of the kind that it will search, which sets the Gaussian process's kernel.
    authors_code
        Whether to fit as the code of Wu and colleagues does: with their bounds, an initial value of
        0, a floor on probabilities and, on grids, clipped values and noise in the Gaussian
        process's variance. Rewards must then be centred, and span about one unit.

    Examples
    --------
    >>> [p.name for p in bandit_model("gp-ucb", Grid(8, 8)).parameters]
    ['length_scale', 'initial_value', 'exploration', 'temperature']
    """
    if authors_code:
        return published_model(name, space, authors_code=True)
    if not isinstance(name, str):
        raise TypeError(f"name must be a text such as 'gp-ucb'; got a {type(name).__name__}")
    learner, *words = name.split("-")
    if learner == "sticky" and set(words) <= {"local", "lapse", "bias"}:
        model = set_bounds(bandit_model(f"rw-softmax-{name}", space), stickiness=(-10, 10))
        return fix(model, learning_rate=0, initial_value=0, temperature=1)
    if learner == "wsls" and set(words) <= set(ADDITIONS):
        words.insert(0, "egreedy")
    if learner not in LEARNERS or not _is_policy(words):
        raise UserError(
            f"unknown model {name!r}: use wsls, sticky, or a learner ({', '.join(LEARNERS)}) and a "
            f"policy ({', '.join(POLICIES)}), as in gp-ucb, then any of -{', -'.join(ADDITIONS)}"
        )
    return custom_bandit_model(learner, "-".join(words), space)


def published_model(name: str, space: Space, *, authors_code: bool) -> BanditModel:
    """As `bandit_model`, with the authors' bounds and initial value, whatever the likelihood."""
    model = bandit_model(name, space)
    learner, policy = model.agent.learner, model.agent.policy
    if authors_code:
        policy = replace(policy, floor=1e-5, clip=isinstance(space, Grid))
        if isinstance(learner, learners.GaussianProcess):
            learner = replace(learner, authors_code=isinstance(space, Grid))
    parameters = tuple(PUBLISHED.get(p.name, p) if p.free else p for p in model.parameters)
    return _expecting_zero(BanditModel(Agent(learner, policy), parameters))


def _expecting_zero(model: BanditModel) -> BanditModel:
    """The model with its initial value, if it has one, held at 0."""
    return fix(model, initial_value=0) if "initial_value" in model.agent.parameters else model


def custom_bandit_model(
    learner: str | Callable[..., Any],
    policy: str | Callable[..., Any],
    space: Space,
    parameters: Sequence[Parameter] = (),
    *,
    lapse: bool = False,
) -> BanditModel:
    """Make a model with a learner or a policy of your own, or both.

    Parameters
    ----------
    learner
        A name such as `gp`, or `learn(arms, rewards, n_arms, *, ...)`. That is given one round, and
        returns every arm's mean after each trial, [trial, arm], or the pair of that and its
        standard deviation. One more row, placed first, gives the beliefs before any trial.
    policy
        A name such as `ucb-sticky`, or `choose(mean, sd, last, *, ...)`. That is given the beliefs
        before many choices, [choice, arm], and the arm before each (−1 at the start of a round),
        and returns probabilities [choice, arm].
    space
        A space of the kind that it will search.
    parameters
        The bounds of the functions' keyword-only arguments, unless they have built-in names.
    lapse
        Whether a share of choices is made at random.
    """
    check_space(space)
    if not callable(learner) and learner not in LEARNERS:
        raise UserError(f"learner must be a function, or one of {', '.join(LEARNERS)}")
    words = [] if callable(policy) else str(policy).split("-")
    if not callable(policy) and not _is_policy(words):
        raise UserError(f"policy must be a function, or one of {', '.join(POLICIES)}")
    _check_fit("your own" if callable(learner) else learner, words, space)
    if callable(policy):
        chooser: Policy = CustomPolicy(choose=policy, lapse=lapse)
    else:
        chooser = replace(
            POLICIES[words[0]],
            sticky="sticky" in words,
            local="local" in words,
            lapse=lapse or "lapse" in words,
            biased=_arm_names(space, "bias" in words),
        )
    agent = Agent(_learner(learner, words, space), chooser)
    if len(set(agent.parameters)) < len(agent.parameters):
        raise UserError(f"the learner and policy share a name: {', '.join(agent.parameters)}")
    if unused := [p.name for p in parameters if p.name not in agent.parameters]:
        raise UserError(f"{', '.join(unused)} must be a keyword-only argument, after a *")
    return _bounded(agent, parameters)


def searches(
    trials: pd.DataFrame, space: Space, *, center: float = 0.0, scale: float = 1.0
) -> dict[Hashable, Rounds]:
    """Turn a table of trials into each subject's rounds.

    Parameters
    ----------
    trials
        `subject, trial, arm, reward`, in any order, with arms counted from zero. Without `round`
        each subject has one. Where `forced` is true, the trial is learned from but not scored.
    space
        Where the arms lie.
    center, scale
        Rewards become (reward − center) / scale, and parameters are then in those units.

    Examples
    --------
    >>> trials = pd.DataFrame({"subject": "ann", "trial": [1, 2], "arm": [0, 1], "reward": [0, 1]})
    >>> searches(trials, Arms(2))["ann"].arms
    array([[0, 1]])
    """
    check_space(space)
    if not isinstance(trials, pd.DataFrame):
        raise TypeError(f"trials must be a DataFrame; got a {type(trials).__name__}")
    keys = ["subject", "round", "trial"]
    trials = trials.assign(round=trials.get("round", 0))
    if missing := [name for name in (*keys, "arm", "reward") if name not in trials]:
        raise UserError(f"trials lacks the columns {', '.join(missing)}")
    if not (np.isfinite([center, scale]).all() and scale > 0):
        raise UserError(f"center must be finite and scale above 0; got {center} and {scale}")
    if trials[keys].isna().any(axis=None) or trials.duplicated(keys).any():
        raise UserError("every row needs its own subject, round and trial")
    if "forced" in trials and not trials["forced"].isin([True, False, 0, 1]).all():
        raise UserError("forced must be true or false on every row")
    result = {}
    for subject, rows in trials.sort_values(keys).groupby("subject", observed=True):
        rounds = [each for _, each in rows.groupby("round", observed=True)]
        arms = [each["arm"].to_numpy() for each in rounds]
        rewards = [(each["reward"].to_numpy() - center) / scale for each in rounds]
        forced = [each["forced"].to_numpy(bool) for each in rounds] if "forced" in rows else None
        labels = tuple(rows["round"].unique().tolist())
        result[subject] = replace(Rounds.of(space, arms, rewards, forced=forced), labels=labels)
    return result


def correlated_design(
    space: Space,
    n_rounds: int,
    n_choices: int,
    smoothness: float = LENGTH_SCALES["smooth"],
    *,
    rng: Any = None,
) -> Rounds:
    """Make rounds to simulate, each with a random first arm and fresh payoffs from −½ to ½.

    Parameters
    ----------
    space
        A grid or graph. Payoffs are drawn from a Gaussian process with its kernel.
    n_rounds, n_choices
        How many rounds there are, and choices after each round's given first arm.
    smoothness
        The kernel's parameter: a grid's length scale (1 is rough, 2 smooth) or a graph's diffusion.
    rng
        A seed or generator.
    """
    rng = np.random.default_rng(rng)
    payoffs = draw_payoffs(space.kernel(smoothness), n_rounds, rng=rng)
    arms = rng.integers(space.n_arms, size=(n_rounds, 1)).repeat(n_choices + 1, axis=1)
    return Rounds.of(space, arms, np.take_along_axis(payoffs, arms, axis=1), payoffs)


def _is_policy(words: Sequence[str]) -> bool:
    return bool(words) and words[0] in POLICIES and set(words[1:]) <= set(ADDITIONS)


def _check_fit(learner: str, words: Sequence[str], space: Space) -> None:
    """Refuse parts that do not go together."""
    if isinstance(space, Arms) and (spatial := _SPATIAL.intersection([learner, *words])):
        raise UserError(
            f"{min(spatial)} needs a grid or graph; independent arms take rw, bmt, kalman or wsls"
        )
    named = isinstance(space, Arms) and space.n_arms <= MOST_NAMED_ARMS
    if not named and {"bias", "priors"}.intersection(words):
        raise UserError(f"-bias and -priors need at most {MOST_NAMED_ARMS} independent arms")
    if "priors" in words and learner not in ("rw", "bmt", "kalman"):
        raise UserError(f"-priors needs the learner rw, bmt or kalman, not {learner}")
    if "asymmetric" in words and learner != "rw":
        raise UserError(f"-asymmetric needs the learner rw, not {learner}")


def _arm_names(space: Space, wanted: bool) -> tuple[str, ...]:
    return tuple(map(str.lower, space.names)) if wanted and isinstance(space, Arms) else ()


def _learner(name: str | Callable[..., Any], words: Sequence[str], space: Space) -> Learner:
    if callable(name):
        return CustomLearner(name)
    priors = _arm_names(space, "priors" in words)
    by_name: dict[str, Learner] = {
        "gp": learners.GaussianProcess(space.kernel_parameter),
        "bmt": learners.KalmanFilter(prior_variance=5, priors=priors),
        "kalman": learners.KalmanFilter(prior_variance=0.25, drifts=True, priors=priors),
        "rw": learners.DeltaRule("asymmetric" in words, priors),
        "sr": learners.Spreading("discount"),
        "knn": learners.Spreading("neighbours"),
        "dnn": learners.Spreading("radius"),
        "wsls": learners.WinStayLoseShift(),
    }
    return by_name[name]


def _defaults(agent: Agent, rewards: RewardRange) -> dict[str, Parameter]:
    """The default bounds of those of the agent's parameters that have built-in names."""
    unvalued = agent.policy.value == "sd" or isinstance(agent.learner, learners.WinStayLoseShift)
    known = default_bounds(rewards, agent.policy.rule, valued=not unvalued)
    defaults = {name: known[name] for name in agent.parameters if name in known}
    for name, kind in product(agent.parameters, _PER_ARM):
        if name.startswith(f"{kind}_"):  # too many to tabulate
            defaults[name] = replace(known[kind], name=name, grid_values=())
    apart = isinstance(agent.learner, learners.KalmanFilter | learners.DeltaRule)
    explores = {"exploration", "thompson_weight"}.intersection(agent.parameters)
    if apart and explores and "initial_value" in defaults:
        # Among arms that are learned apart, optimism favours untried ones just as exploration does.
        # Choices hardly separate the two, so the initial value is estimated from the rewards.
        untried = rewards.untried
        defaults["initial_value"] = Parameter(
            "initial_value", untried, untried, typical=(untried, untried)
        )
    return defaults


def _bounded(agent: Agent, given: Sequence[Parameter]) -> BanditModel:
    own = {p.name: p for p in given}
    known = _defaults(agent, RewardRange()) | own
    if unbounded := [name for name in agent.parameters if name not in known]:
        raise UserError(f"parameters must give the bounds of {', '.join(unbounded)}")
    model = BanditModel(agent, tuple(known[name] for name in agent.parameters), RewardRange())
    learner = agent.learner
    if isinstance(learner, learners.KalmanFilter) and (learner.drifts or learner.priors):
        # Gains depend only on ratios of standard deviations, and the policy fits their scale.
        model = model if "error_sd" in own else fix(model, error_sd=HELD_ERROR_SD)
    return _expecting_zero(model) if agent.policy.value == "sd" else model
