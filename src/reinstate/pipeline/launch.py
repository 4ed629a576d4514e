"""What the Snakefile does around the jobs: check the settings, lock the results, tidy up."""

import shutil
import threading
from typing import Any

from filelock import FileLock, Timeout

from reinstate.errors import UserError
from reinstate.pipeline.declarations.schema import validate
from reinstate.pipeline.declarations.settings import Settings
from reinstate.pipeline.plan import Plan

_held: list[FileLock] = []  # until this process ends, however it ends


def make_plan(config: dict[str, Any]) -> Plan:
    """Read the configuration and the studies, or exit with one message."""
    try:
        plan = Plan(validate(Settings, config, "configuration"))
        for study in plan.studies.values():
            if study.user.parameters:  # only such a study is imported here
                for variant in study.variants:
                    study.checked(variant)
    except UserError as problem:
        raise SystemExit(f"error: {problem}") from None
    return plan


def lock_results(plan: Plan) -> None:
    """Lock the run's folder. The system frees this lock, so a killed run leaves none behind."""
    lock = FileLock(plan.out / ".locks" / "run", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise SystemExit(
            f"error: another run is writing to {plan.out}. Wait, or use --config results=DIR."
        ) from None
    except OSError as error:
        raise SystemExit(f"error: cannot write to {plan.out}: {error.strerror}") from None
    _held.append(lock)


def cancel_timers_at_exit() -> None:
    """Python would wait for the timers that Snakemake sets; see profiles/default/config.yaml."""

    def cancel() -> None:
        threading.main_thread().join()
        for thread in threading.enumerate():
            if isinstance(thread, threading.Timer):
                thread.cancel()

    threading.Thread(target=cancel, daemon=True).start()


def tidy_up(plan: Plan) -> None:
    """Remove the jobs' locks, triggers and empty logs, since clusters ration files."""
    shutil.rmtree(plan.out / ".stamps" / ".outdated", ignore_errors=True)
    for path in [*plan.out.glob(".locks/*-*"), *plan.out.glob("logs/*.log")]:
        if path.suffix != ".log" or not path.stat().st_size:
            path.unlink()


def closing_summary(plan: Plan) -> str:
    """Where the findings are, then what the ledger step wrote of them."""
    return (
        f"\nFindings: {plan.out / 'manuscript.pdf'}, with supplement.pdf and manuscript.html\n"
        f"Ledger:   {plan.out / 'claims.csv'}\n\n"
        + (plan.out / "summary.txt").read_text(encoding="utf-8")
    )
