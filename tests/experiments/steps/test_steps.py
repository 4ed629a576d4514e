from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from memory import steps_twin as twin

from reinstate import TCMSR
from reinstate.analysis import fit, steps_model
from reinstate.analysis.fitting.model import draw_parameters
from reinstate.errors import UserError
from reinstate.experiments.steps.files import by_episode
from reinstate.experiments.steps.models import LEARNERS
from reinstate.experiments.steps.predictions import example_steps, stay_rates
from reinstate.formats import read_steps, steps_by_subject

FILE = """subject,episode,step,state,action,next_state,reward,open,forced,drug
ann,1,1,hall,left,den,0,left|right,,on
ann,1,2,den,dig,,1,,,on
ann,2,1,hall,right,yard,0,,yes,off
ann,3,1,hall,left,yard,0,,,off
ann,4,1,hall,left,den,0,left,,on
"""
PLAIN = {
    "temperature": 1,
    "stickiness": 0,
    "momentum": 0,
    "lapse": 0,
    "initial_value": 0,
    "forgetting": 0,
}


def read(tmp_path, text=FILE):
    (tmp_path / "in.csv").write_text(text)
    return read_steps(tmp_path / "in.csv", by="drug")


def ring(slip, rng):
    """A random walk round six states, in which actions slip and close, and episodes are cut."""
    rows = []
    for episode in range(12):
        state = rng.integers(1, 6)
        for step in range(7):
            move = rng.choice([-1, 1])
            after = (state + move * (-1 if rng.random() < slip else 1)) % 6
            is_open = str(move) if rng.random() < 0.2 else "-1|1"
            reward = 1 + rng.normal() if after == 0 else -0.1 * (move > 0)
            rows.append((0, episode, step, state, move, after, reward, is_open))
            if (state := after) == 0:
                break
    return pd.DataFrame(rows, columns=FILE.split(",")[:8])


@pytest.mark.parametrize("name", LEARNERS)
@pytest.mark.parametrize(
    ("slip", "n_known", "barriers"), [(0.3, 0, False), (0.3, 9, False), (0, 30, True)]
)
def test_each_learner_equals_its_twin(name, slip, n_known, barriers):
    rng = np.random.default_rng(0)
    steps = steps_by_subject(ring(slip, rng), known=ring(slip, rng)[:n_known], barriers=barriers)[0]
    model = steps_model(name, [steps])
    parameters = draw_parameters(model, rng=rng) | {"temperature": 0.4, "discount": 0.7}
    expected = twin.chances(name, steps, parameters)
    assert model.predict(steps, parameters).probability.to_numpy() == pytest.approx(
        expected, abs=1e-9
    )


def test_tcm_srs_value_is_the_mean_return_of_the_sampler():
    paid = [0, 0, 2, 0, 5]
    chain = pd.DataFrame(
        {"state": range(4), "action": "on", "next_state": range(1, 5), "reward": paid[1:]}
    )
    steps = steps_by_subject(chain[:1].assign(subject=0, episode=0, step=0), known=chain)[0]
    retrieval = {"retrieval_drift": 0.3, "stop_probability": 0.4}
    parameters = PLAIN | retrieval | {"discount": 0.5, "learning_rate": 0}
    value = steps_model("tcm-sr", [steps]).predict(steps, parameters).value[0]
    memory = TCMSR.from_transitions(np.eye(5, k=1), 0.5, end_states=[4])
    sampled = memory.value(0, paid, **retrieval, n_trials=100_000, rng=0)
    assert value == pytest.approx(sampled.mean, abs=4 * sampled.se)


def test_drift_lets_a_changed_transition_reach_a_choice_two_steps_before_it():
    def routes(*paths):
        return [(a, b, b, float(b == "gold")) for path in paths for a, b in pairwise(path)]

    columns = ["state", "action", "next_state", "reward"]
    known = pd.DataFrame(
        routes(["start", "a", "b", "gold"], ["start", "c", "d", "mud"]), columns=columns
    )
    known.loc[known.state.isin(["b", "d"]), "action"] = "on"
    changed = [("b", "on", "mud", 0), ("d", "on", "gold", 1), ("start", "c", "c", 0)]
    table = pd.DataFrame(changed, columns=columns).assign(subject=0, episode=range(3), step=0)
    steps = steps_by_subject(table, known=known)[0]
    parameters = PLAIN | {
        "discount": 0,
        "learning_rate": 1,
        "retrieval_drift": 1,
        "stop_probability": 0.1,
    }
    assert steps_model("tcm-sr", [steps]).predict(steps, parameters).value[2] == pytest.approx(0.81)
    cached = parameters | {"discount": 0.9, "trace_decay": 1}
    assert steps_model("model-free", [steps]).predict(steps, cached).value[2] == 0


def test_over_two_steps_drift_only_stands_in_for_discount():
    steps = steps_by_subject(example_steps(1, 30, rng=0))[1]
    model = steps_model("tcm-sr", [steps])
    parameters = draw_parameters(model, rng=0)
    assert parameters["retrieval_drift"] == 0
    drifting = {"discount": 0.5, "retrieval_drift": 1, "stop_probability": 0.4}
    one, other = (model.predict(steps, parameters | p) for p in (drifting, {"discount": 0.8}))
    pd.testing.assert_frame_equal(one, other)


def test_a_simulated_hybrid_gives_back_its_weight():
    design = steps_by_subject(example_steps(1, 3000, rng=0))[1]
    model = steps_model("hybrid", [design])
    truth = draw_parameters(model, rng=0) | {
        "weight": 0.7,
        "learning_rate": 0.5,
        "temperature": 0.15,
    }
    found = fit(model, model.simulate(design, truth, rng=0), starts=1).parameters
    assert [found["weight"], found["learning_rate"]] == pytest.approx([0.7, 0.5], abs=0.1)
    assert found["momentum"] == 0  # no action can follow itself


def test_only_free_choices_are_scored_each_in_its_own_condition(tmp_path):
    table = read(tmp_path)
    people = steps_by_subject(table)
    assert people["ann"].labels == [1, 3]
    assert steps_model("sr", people.values()).chance(people["ann"]) == pytest.approx(np.log([2, 2]))
    conditions = by_episode(people, table, "drug")["ann"]
    assert {level: (steps.labels, len(steps.table())) for level, steps in conditions.items()} == {
        "off": ([3], 5),
        "on": ([1], 5),
    }


def test_a_simulation_replays_forced_episodes_and_obeys_its_world(tmp_path):
    steps = steps_by_subject(read(tmp_path))["ann"]
    world = steps.table()[:2].assign(reward=[0, 9.0])  # only the way to the den is open
    model = steps_model("model-free", [steps])
    own = model.simulate(steps.within(world), draw_parameters(model, rng=0), rng=0).table()
    assert own.groupby("episode").action.sum().tolist() == ["leftdig", "right", "leftdig", "left"]
    assert own.reward.sum() == 18


def test_stay_rates_follow_the_reward_and_the_outcome_before():
    trials = [("a", "x", 1), ("a", "x", 0), ("b", "y", 1), ("a", "y", 1), ("a", "x", 0)]
    table = pd.DataFrame(trials, columns=["action", "next_state", "reward"])
    table = table.assign(subject=0, episode=range(5), step=1, state="start")
    rates = stay_rates(steps_by_subject(table)[0])
    assert rates.tolist() == pytest.approx([0.5, 1, 0, np.nan], nan_ok=True)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("1,2,den", "1,2,yard", "row 3: .* starts from 'yard', which is not the next_state"),
        ("ann,4", "ann,2", "row 6: .* appears twice"),
        ("left|right", "left right", "row 2: .* separate them with"),
        ("dig,,1", "dig,,", "row 3: .* has no reward"),
    ],
)
def test_a_bad_row_is_named(tmp_path, old, new, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path, FILE.replace(old, new))


def test_too_many_states_are_refused(tmp_path):
    more = "".join(f"bo,{k},1,room {k},left,,0,,,on\n" for k in range(500))
    with pytest.raises(UserError, match="504 states; the limit is 500"):
        steps_by_subject(read(tmp_path, FILE + more))
