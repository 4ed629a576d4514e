import contextlib
import json
import os
import signal
import subprocess
import sys
import time
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import typer
from typer.testing import CliRunner

from reinstate.cli import app, exits
from reinstate.cli.console import mapper
from reinstate.cli.output import RECORD, publish
from reinstate.formats.inputs import FileOptions, read_text

SLEEPERS = """
import pathlib, time, typer
from reinstate.cli.console import mapper
from reinstate.cli.exits import reporting_errors

def sleep(name):
    pathlib.Path(name).touch()
    time.sleep(600)

def work():
    mapper("Sleeping", workers=2)(sleep, list("abcd"))

typer.run(reporting_errors(work))
"""


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def ending(work):
    program = typer.Typer()
    program.command()(exits.reporting_errors(lambda: work()))
    exits.Run.traceback = False
    return CliRunner().invoke(program, catch_exceptions=False)


@pytest.mark.parametrize(
    ("work", "status", "message"),
    [
        (lambda: read_text("absent.txt"), 2, "Error: absent.txt: no such file"),
        (lambda: FileOptions(decimal=";"), 2, "Error: decimal must be"),
        (lambda: Path("absent/x").touch(), 1, "No such file"),
        (lambda: np.ones(2) + np.ones(3), 70, "not in your input (ValueError: operands"),
        (lambda: pd.concat([]), 70, "--traceback"),
        (lambda: {}["key"], 70, "KeyError"),
        (lambda: warnings.warn("a doubt", stacklevel=1), 0, "Warning: a doubt\n"),
    ],
)
def test_the_status_says_whose_fault_it_was(work, status, message):
    result = ending(work)
    assert result.exit_code == status
    assert message in result.stderr
    assert len(result.stderr.splitlines()) == 1


def test_a_fault_in_an_analysis_is_not_blamed_on_the_file_and_can_be_traced(monkeypatch):
    def broken(*_, **__):
        return np.ones(2) + np.ones(3)

    monkeypatch.setattr("reinstate.experiments.judgment.grocery_analysis.analyse_grocery", broken)
    CliRunner().invoke(app, ["analyse", "grocery", "trials.csv", "--example"])
    result = CliRunner().invoke(app, ["--traceback", "analyse", "grocery", "trials.csv"])
    assert result.exit_code == 70
    assert "in broken" in result.stderr


def test_bad_input_that_a_worker_finds_is_still_bad_input():
    assert ending(lambda: mapper("Reading", 2)(read_text, ["absent", "absent"])).exit_code == 2


def test_an_interrupt_that_a_library_swallows_still_stops_the_work():
    done = []

    def job(number):
        with contextlib.suppress(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)
        done.append(number)

    result = ending(lambda: mapper("Working", 1)(job, [1, 2, 3]))
    assert (result.exit_code, result.stderr, done) == (130, "Stopped.\n", [1])


@pytest.mark.parametrize(
    ("number", "send"), [(signal.SIGINT, os.killpg), (signal.SIGTERM, os.kill)]
)
def test_a_signal_ends_the_workers_too(number, send):
    command = [sys.executable, "-c", SLEEPERS]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as run:
        try:
            while not (Path("a").exists() and Path("b").exists()):
                assert run.poll() is None
                time.sleep(0.05)
            send(run.pid, number)
            _, messages = run.communicate(timeout=60)  # returns once no process holds the pipe
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)
    assert (run.returncode, messages) == (128 + number, "Stopped.\n")


def write(inputs=(), **values):
    tables = {name: pd.DataFrame({"value": [value]}) for name, value in values.items()}
    publish(Path("out"), tables, {}, inputs, {})


def contents():
    files = Path("out").rglob("*.csv")
    return {str(path.relative_to("out")): path.read_text().split()[-1] for path in files}


def test_every_earlier_run_survives_whole():
    write(events=1, score=1)
    write(events=2)
    write(events=3, score=3)
    assert contents() == {
        "events.csv": "3",
        "score.csv": "3",
        "earlier/1/events.csv": "1",
        "earlier/1/score.csv": "1",
        "earlier/2/events.csv": "2",
    }
    assert json.loads(Path("out/earlier/2", RECORD).read_text())["files"] == ["events.csv"]


def test_no_file_of_the_users_is_lost_and_an_input_stays():
    write(fits=1)
    for name in ["notes", "models"]:
        Path(f"out/{name}.csv").write_text("mine")
    write([Path("out/fits.csv")], models=2)
    assert contents() == {
        "models.csv": "2",
        "fits.csv": "1",
        "notes.csv": "mine",
        "earlier/1/fits.csv": "1",
        "earlier/1/models.csv": "mine",
    }


def test_a_damaged_record_costs_nothing():
    write(events=1)
    Path("out", RECORD).write_text("{")
    write(events=2)
    assert contents() == {"events.csv": "2", "earlier/1/events.csv": "1"}


def test_a_folder_of_release_0_2_moves_whole():
    write(events=1, score=1)
    Path("out", RECORD).unlink()
    Path("out/.reinstate.json").write_text('{"events.csv": "0a", "score.csv": "1b"}')
    write(events=2)
    assert set(contents()) == {"events.csv", "earlier/1/events.csv", "earlier/1/score.csv"}
