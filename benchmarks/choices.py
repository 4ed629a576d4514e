"""The likelihoods of `fit steps` and `fit judgment` against their NumPy twins, on real people.

It reads the data that `snakemake --cores 1 fetch` leaves in data/raw.
"""

from functools import partial
from pathlib import Path

from timing import report, seconds  # isort: skip

import numpy as np
from memory import judgment_twin, steps_twin

from reinstate.analysis import fit_participants, judgment_model, steps_model
from reinstate.analysis.fitting.model import draw_parameters
from reinstate.experiments.free_recall.judgment_models import JUDGES, RULE
from reinstate.experiments.steps.models import LEARNERS
from reinstate.formats import judgments_by_subject, steps_by_subject
from reinstate.memory import RecallModel
from reinstate.studies.people.decothi2022 import published as mazes
from reinstate.studies.people.kool2016 import published as two_step
from reinstate.studies.people.nicholas2026.published import read_games

RAW = Path(__file__).resolve().parents[1] / "data" / "raw"


def per_candidate(model, data):
    """Seconds for one likelihood, among candidates that share no work, and outnumber any cache."""
    values = np.array([[*draw_parameters(model, rng=seed).values()] for seed in range(40)])
    return seconds(lambda: model.losses(data, values)) / len(values)


def steps(task, person):
    models = {name: steps_model(name, [person]) for name in LEARNERS}
    for name, model in models.items():
        plain = seconds(partial(steps_twin.chances, name, person, draw_parameters(model, rng=0)), 1)
        report(
            f"{task}, {name}: times as fast as the twin",
            plain / per_candidate(model, person),
            at_least=100,
        )
    return models


def whole_fit(task, models, people, **target):
    work = partial(fit_participants, models, people, folds=4)
    report(
        f"{task}: seconds a person, five models with four folds",
        seconds(work, 1) / len(people),
        **target,
    )


if __name__ == "__main__":
    trials = two_step.read_trials(RAW / "kool2016").query("subject <= 5")
    people = steps_by_subject(two_step.as_steps(trials))
    whole_fit("Two steps", steps("Two steps", people[1]), people, at_most=1)

    routes = mazes.read_routes(RAW / "decothi2022").query("subject == 1 and maze < 5")
    steps("Five mazes", steps_by_subject(routes, known=mazes.open_field(), barriers=True)[1])

    people = judgments_by_subject(read_games(RAW / "nicholas2026").query("subject <= 105"))
    models, person = {name: judgment_model(name, people.values()) for name in JUDGES}, people[101]
    errors = []
    for seed in range(10):
        drawn = draw_parameters(models["tcm-sr"], rng=seed) | {"stop_probability": 0.05}
        memory = RecallModel(**{name: value for name, value in drawn.items() if name not in RULE})
        plain = partial(
            judgment_twin.chances_of_taking, memory, person, *(drawn[name] for name in RULE)
        )
        errors.append(abs(models["tcm-sr"].predict(person, drawn).predicted - plain()).max())
    ratio = seconds(plain, 1) / per_candidate(models["tcm-sr"], person)
    report("Offers, tcm-sr: times as fast as the twin", ratio, at_least=100)
    report("Offers, tcm-sr: largest error in the chance of taking", max(errors))
    whole_fit("Offers", models, people)
