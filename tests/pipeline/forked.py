"""Start `python -m snakemake` as a fork of a process that has imported it, to save a second."""

import multiprocessing
import os
import runpy
import sys
from pathlib import Path
from tempfile import NamedTemporaryFile

FORKS = multiprocessing.get_context("forkserver")


class Snakemake:
    """A run in a session of its own, with what the tests use of `subprocess.Popen`."""

    def __init__(self, arguments, folder, environment):
        self.output = NamedTemporaryFile()  # noqa: SIM115
        FORKS.set_forkserver_preload(["snakemake.cli", "pytest"])
        self.process = FORKS.Process(
            target=_main, args=(arguments, folder, environment, self.output.name)
        )
        self.process.start()

    @property
    def returncode(self):
        return self.process.exitcode

    def wait(self):
        """Give all that the run printed."""
        self.process.join(600)
        self.process.kill()
        with self.output:
            return Path(self.output.name).read_text(encoding="utf-8")


def _main(arguments, folder, environment, output):
    assert "reinstate" not in sys.modules  # it must be the copy in `folder`
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    file = os.open(output, os.O_WRONLY | os.O_APPEND)
    os.dup2(file, 1)
    os.dup2(file, 2)
    sys.path.insert(0, environment["PYTHONPATH"])
    sys.argv[1:] = arguments
    sys.dont_write_bytecode = False
    runpy.run_module("snakemake", run_name="__main__", alter_sys=True)
