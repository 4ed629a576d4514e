import numpy as np
import pytest

from reinstate.experiments.judgment.gridworld_analysis import paths_of
from reinstate.experiments.judgment.grocery_analysis import CUES, UNCUED, lists_of
from reinstate.experiments.judgment.participants import (
    Population,
    simulate_gridworld,
    simulate_grocery,
)

EXACT = Population(estimate_noise=0, intrusion_rate=0)


def test_each_account_computes_its_own_total():
    def run(account):
        trials = simulate_grocery(10, account, population=EXACT, rng=0)
        return trials.partial_estimate, trials.price, trials.partial_recall >= 0, trials.in_category

    estimate, price, recalled, member = run("episodic")
    assert (estimate == (price * recalled).sum("position")).all()
    assert not (recalled & ~member).any()
    assert (run("perfect_memory")[0] == (price * member).sum("position")).all()
    assert (
        abs(run("model_free")[0] - price.mean("position") * recalled.sum("position")).max() <= 0.5
    )


def test_a_separate_search_loosens_the_tie_to_reported_recall():
    population = Population(estimate_noise=0, shared_retrieval=False)
    lists = lists_of(simulate_grocery(50, population=population, rng=0))
    assert 0.2 < np.corrcoef(lists.estimate, lists.recalled_total)[0, 1] < 0.9


def test_recall_keeps_the_share_of_peers_and_the_cue_moves_it():
    trials = simulate_grocery(600, rng=0)
    lists = lists_of(trials)
    assert lists.full_count.mean() / 10 == pytest.approx(0.66, abs=0.05)
    assert set(trials.trial.to_numpy()[lists.cue != UNCUED]) == {4}
    plain, recognised, missed = (lists.recalled[lists.cue == cue].mean(axis=0) for cue in CUES)
    assert recognised[2] > plain[2] + 0.1
    assert recognised[4] < plain[4] - 0.05
    assert missed == pytest.approx(plain, abs=0.08)


def test_a_question_cues_the_start_of_its_path_and_random_order_ignores_it():
    def starts_with_item_1(**population):
        trials = simulate_gridworld(150, population=Population(**population), rng=0)
        return np.nanmean(paths_of(trials).first[:, :, 0])

    assert starts_with_item_1(question_cues=True) > starts_with_item_1() + 0.05
    at_random = starts_with_item_1(question_cues=True, temporal_context=False)
    assert at_random == pytest.approx(0.25, abs=0.03)


def test_reports_are_numbered_without_gaps_and_stay_on_their_side():
    trials = simulate_gridworld(5, population=EXACT, rng=0)
    for ranks in trials.recall.to_numpy().reshape(-1, 12):
        assert sorted(ranks[ranks >= 0]) == list(range((ranks >= 0).sum()))
    on_partial_side = trials.side == trials.partial_side
    assert not ((trials.recall.isel(path=0) >= 0) & on_partial_side).any()
    assert not ((trials.recall.isel(path=1) >= 0) & ~on_partial_side).any()


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="account must be one of"):
        simulate_grocery(2, "habit")
    with pytest.raises(ValueError, match="stopping"):
        Population(stopping=0)
    with pytest.raises(ValueError, match="choice_noise"):
        Population(choice_noise=-1)
