"""The published bandit data, against the authors' own fits."""

import pickle
from functools import cache

import numpy as np
import pandas as pd
import pytest

from reinstate.analysis.fitting.comparison import compare_models
from reinstate.analysis.fitting.maximum_likelihood import cross_validate
from reinstate.experiments.bandits.models import bandit_model
from reinstate.studies.generalization import published
from reinstate.studies.generalization.ratings import RATING_MODELS

SETS = {
    "schulz2019": (published.read_schulz2019, published.read_schulz2019_fits, 160),
    "wu2020": (published.read_wu2020, published.read_wu2020_fits, 258),
    "wu2021": (published.read_wu2021_bandit, published.read_wu2021_fits, 98),
}


@cache
def once(read, folder):
    return read(folder)


@pytest.fixture(scope="module", params=SETS)
def study(request, mirror):
    read, read_fits, n = SETS[request.param]
    sessions, fits = once(read, mirror / request.param), read_fits(mirror / request.param)
    assert len(sessions) == n
    return sessions, fits.groupby(["participant", "task"] if "task" in fits else "participant")


def test_at_the_authors_parameters_every_held_out_loss_is_theirs(study):
    sessions, fits = study
    assert len(fits) == len(sessions)
    for key, person in fits:
        rounds, columns = sessions[key].rounds, {name: person[name].to_numpy() for name in person}
        for name in set(columns["model"]):
            own = columns["model"] == name
            model = bandit_model(name, rounds.spaces[0], authors_code=True)
            values = [columns.get(p, np.zeros(len(own)))[own] for p in model.agent.parameters]
            ours = model.losses(rounds, np.array(values, float).T)[:, columns["fold"][own]]
            np.testing.assert_allclose(ours.diagonal(), columns["loss"][own], rtol=0, atol=1e-4)


def test_refits_reach_the_authors_training_loss(study):
    sessions, fits = study
    excess = []
    for key, person in list(fits)[::40]:
        rounds, folds = sessions[key].rounds, person[person["model"].str.startswith("gp")]
        model = bandit_model(folds["model"].iloc[0], rounds.spaces[0], authors_code=True)
        losses = model.losses(
            rounds, folds.assign(initial_value=0)[list(model.agent.parameters)].to_numpy()
        )
        theirs = losses.sum(axis=1) - losses.diagonal()
        excess.extend(cross_validate(model, rounds, starts=5).training_losses - theirs)
    assert np.quantile(excess, 0.9) < 0.1


def test_exceedance_probabilities_are_the_authors(mirror):
    fits = published.read_wu2020_fits(mirror / "wu2020").query("task == 'conceptual'")
    losses = fits.pivot_table("loss", "participant", "model", aggfunc="sum")
    theirs = np.loadtxt(mirror / "wu2020/conceptualPXP.csv", delimiter=",")
    np.testing.assert_allclose(compare_models(losses)["pxp"][::-1], theirs, atol=1e-5)


@pytest.mark.parametrize("name", ["wu2020", "wu2021"])
def test_rewards_lie_near_the_payoffs_of_their_arms(mirror, name):
    for session in once(SETS[name][0], mirror / name).values():
        rounds = session.rounds
        noise = rounds.rewards - np.take_along_axis(rounds.payoffs, rounds.arms, axis=1)
        assert noise.std() < 0.04
        assert not set(session.bonus.arms) & set(session.bonus.seen.arms[0])


def test_rating_models_can_reproduce_the_authors_errors(mirror):
    person = published.read_wu2021_predictions(mirror / "wu2021")[31]
    theirs = published.read_wu2021_prediction_fits(mirror / "wu2021").loc[31]
    for name in ("gp", "dnn"):
        ours = 2 * cross_validate(RATING_MODELS[name], person).loss
        assert ours == pytest.approx(theirs[name], rel=1e-3)


@pytest.mark.parametrize(
    ("read", "file"),
    [
        (published.read_wu2018, "wu2018/experimentData1D.csv"),
        (published.read_wu2020, "wu2020/full.csv"),
        (published.read_wu2021_bandit, "wu2021/networkBandit.csv"),
        (published.read_wu2021_predictions, "wu2021/experiment1Full.csv"),
        (published.read_giron2023_fits, "giron2023/modelFit_OriginalID.csv"),
    ],
)
def test_personal_columns_reach_nothing_that_is_read(mirror, tmp_path, read, file):
    """Studies see these files only through the readers, so no output can depend on the columns."""
    source = mirror / file
    table = pd.read_csv(source, dtype=str, keep_default_na=False)
    personal = table.filter(regex="assignmentID|Description|start|end$|Complete|age$|gender|months")
    assert personal.size
    table.assign(**dict.fromkeys(personal, "PERSONAL")).to_csv(tmp_path / source.name, index=False)
    for environments in source.parent.glob("*.json"):
        (tmp_path / environments.name).symlink_to(environments)
    assert pickle.dumps(read(tmp_path)) == pickle.dumps(read(source.parent))
