"""The job runner: a thread pool with progress messages and resumption.

A job does its work in child processes, so threads are enough. After a job has
raised an exception, the running jobs finish and no other starts. An interrupt
terminates the children of the running jobs, which then record nothing.
"""

import os
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from threading import Event
from typing import TypeVar

from bench.lib.processes import cancel_processes

Job = TypeVar("Job")
Result = TypeVar("Result")

# The seconds between two progress messages.
PROGRESS_INTERVAL = 10


def list_available_cores() -> list[int]:
    return sorted(os.sched_getaffinity(0))


def print_progress(message: str) -> None:
    """Print MESSAGE to standard error in one write, so that lines stay whole."""
    sys.stderr.write(message + "\n")


def run_jobs(
    function: Callable[[Job], Result],
    jobs: Iterable[Job],
    worker_count: int,
    *,
    label: str | None = None,
    is_complete: Callable[[Job], bool] = lambda _: False,
) -> dict[Job, Result]:
    """Call FUNCTION on each of JOBS, in order, on WORKER_COUNT threads.

    Return the results by job, in the order of JOBS. A job for which IS_COMPLETE
    is true was done by an earlier run, and is omitted. With a LABEL, print the
    number of complete jobs periodically.
    """
    all_jobs = list(dict.fromkeys(jobs))
    results: dict[Job, Result] = {}
    failed = Event()

    def run_job(job: Job) -> None:
        if failed.is_set():
            return
        try:
            results[job] = function(job)
        except BaseException:
            failed.set()
            raise

    with ThreadPoolExecutor(worker_count) as pool:
        try:
            futures = [
                pool.submit(run_job, job) for job in all_jobs if not is_complete(job)
            ]
            while pending := wait(futures, PROGRESS_INTERVAL, FIRST_EXCEPTION).not_done:
                if failed.is_set():
                    wait(pending)
                elif label:
                    total = len(all_jobs)
                    print_progress(f"{label}: {total - len(pending)} of {total}")
        except KeyboardInterrupt:
            failed.set()
            cancel_processes()
            raise
    for future in futures:
        future.result()
    return {job: results[job] for job in all_jobs if job in results}
