"""The benchmark's content-addressed cache.

A step's directory is benchmark/PROGRAM/STEP-KEY, where KEY is a digest of all
that the step depends on. Compiler flags name files only through snapshots,
private copies whose relative paths contain their digest. A digest of the flags
therefore covers the plugin, the profile and the model too, and no path with a
space in it reaches the compiler.
"""

import contextlib
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from bench.lib.environment import find_plugin, find_tool, get_cache_directory
from bench.lib.errors import DriverError
from bench.lib.files import compute_digest, hold_lock, read_text, recreate_directory
from bench.lib.jobs import print_progress
from bench.lib.processes import Command, run_logged

LOG_NAME = ".log"
LOG_TAIL_LINES = 20

# The path from a step's directory to the work directory.
STEP_TO_WORK_DIRECTORY = "../../"


def get_work_directory() -> Path:
    directory = get_cache_directory() / "benchmark"
    (directory / "files").mkdir(parents=True, exist_ok=True)
    return directory


@contextlib.contextmanager
def create_scratch_directory() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="run.", dir=get_work_directory()) as path:
        yield Path(path)


def snapshot_file(source: Path, name: str) -> str:
    """Copy SOURCE into the cache as NAME; return its path from a step's directory."""
    with create_scratch_directory() as scratch_directory:
        copy = scratch_directory / name
        shutil.copy(source, copy)
        relative_path = f"files/{compute_digest(copy.read_bytes())}/{name}"
        snapshot = get_work_directory() / relative_path
        snapshot.parent.mkdir(exist_ok=True)
        with contextlib.suppress(FileExistsError):
            snapshot.hardlink_to(copy)
    return STEP_TO_WORK_DIRECTORY + relative_path


def snapshot_plugin(name: str | None = None) -> str:
    """Snapshot the plugin NAME, by default the one under test."""
    return snapshot_file(find_plugin(name), "staticprof.so")


def snapshot_tool() -> Path:
    """Snapshot the command under test, and return the copy's absolute path."""
    snapshot = snapshot_file(find_tool(), "staticprof")
    return get_work_directory() / snapshot.removeprefix(STEP_TO_WORK_DIRECTORY)


def snapshot_flag_files(flags: str) -> tuple[str, ...]:
    """Split FLAGS, and replace the files that plugin arguments name by snapshots."""

    def rewrite_flag(flag: str) -> str:
        option, _, value = flag.partition("=")
        if option.startswith("-fplugin-arg-") and Path(value).is_file():
            return f"{option}={snapshot_file(Path(value), Path(value).name)}"
        return flag

    return tuple(map(rewrite_flag, flags.split()))


def is_step_complete(directory: Path) -> bool:
    return (directory / ".done").exists()


def run_in_step(directory: Path, command: Command) -> None:
    """Run COMMAND in the step's DIRECTORY, with its output in the step's log."""
    run_logged(command, directory, directory / LOG_NAME)


def run_step(directory: Path, description: str, action: Callable[[Path], None]) -> Path:
    """Unless the step in DIRECTORY is complete, empty that and call ACTION on it.

    Concurrent runs of one step wait for each other. Return DIRECTORY.
    """
    directory.parent.mkdir(exist_ok=True)
    with hold_lock(directory.with_name(f"{directory.name}.lock")):
        if is_step_complete(directory):
            return directory
        print_progress(description)
        log_file = recreate_directory(directory) / LOG_NAME
        log_file.touch()
        try:
            action(directory)
        except DriverError as error:
            tail = read_text(log_file).splitlines()[-LOG_TAIL_LINES:]
            print_progress("\n".join([*tail, str(error)]))
            raise DriverError(f"{description} failed; see {log_file}") from None
        (directory / ".done").touch()
    return directory
