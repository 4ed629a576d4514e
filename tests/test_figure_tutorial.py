"""The commands of the tutorial on rebuilding a figure, at the sizes of the `quick` preset."""

import re

import pandas as pd
from pipeline.scratch import ROOT, Scratch

TUTORIAL = (ROOT / "docs/tutorials/rebuild-a-figure.md").read_text(encoding="utf-8")
COMMANDS = re.findall(r"^\./run snakemake --cores all (.*)", TUTORIAL, re.M)


def test_the_first_command_plans_the_jobs_that_are_shown(tmp_path):
    planned = Scratch(ROOT).pending(COMMANDS[0], "--directory", tmp_path)
    assert planned == set(re.findall(r"done: (\w+)", TUTORIAL))


def test_the_second_rebuilds_the_figure_with_another_discount(tmp_path):
    settings = tmp_path / "far-sighted.yaml"
    settings.write_text(re.search(r"```yaml\n(.*?)```", TUTORIAL, re.S)[1])
    target, *options = COMMANDS[1].replace("paper/", "quick/").split()
    options = [settings if word == settings.name else word for word in options]
    Scratch(ROOT).run(target, *options, "--directory", tmp_path, "--config", "preset=quick")
    figure = tmp_path / target
    assert figure.read_bytes().startswith(b"\x89PNG")
    numbers = pd.read_csv(figure.parents[1] / "plinko_sampling/intermediate_choice.csv")
    assert set(numbers.discount) == {0, 0.9}
