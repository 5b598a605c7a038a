"""Run child processes, so that an interrupt can terminate all of them.

Each child leads a process group, which is registered while it runs. A signal to
the group also reaches the compilers and workloads that the child has started.
"""

import contextlib
import os
import shlex
import signal
import subprocess
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO

from bench.lib.errors import CancelledError, DriverError

Command = Sequence[str | Path]
Environment = Mapping[str, str | Path]
Stream = IO[bytes] | int | None

# The seconds between SIGTERM and SIGKILL.
TERMINATION_TIMEOUT = 5

_lock = threading.Lock()
_children: set[subprocess.Popen[bytes]] = set()
_cancelled = threading.Event()


def format_command(command: Command) -> str:
    return shlex.join(map(str, command))


def raise_if_cancelled() -> None:
    if _cancelled.is_set():
        raise CancelledError


def _signal_group(child: subprocess.Popen[bytes], signal_number: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(child.pid, signal_number)


def cancel_processes() -> None:
    """Terminate all children, and refuse to start any more."""
    with _lock:
        _cancelled.set()
        children = list(_children)
    for child in children:
        _signal_group(child, signal.SIGTERM)
    for child in children:
        with contextlib.suppress(subprocess.TimeoutExpired):
            child.wait(TERMINATION_TIMEOUT)
        _signal_group(child, signal.SIGKILL)


def run_command(
    command: Command,
    directory: Path | None = None,
    *,
    environment: Environment | None = None,
    stdin: Stream = subprocess.DEVNULL,
    stdout: Stream = None,
    stderr: Stream = None,
    check: bool = True,
) -> subprocess.CompletedProcess[bytes]:
    """Run COMMAND in DIRECTORY, with ENVIRONMENT added to that of the driver.

    If CHECK, a nonzero status raises DriverError.
    """
    additions = {name: str(value) for name, value in (environment or {}).items()}
    with _lock:
        raise_if_cancelled()
        child = subprocess.Popen(
            command,
            cwd=directory,
            env=os.environ | additions,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            process_group=0,
        )
        _children.add(child)
    try:
        output, errors = child.communicate()
    except KeyboardInterrupt:
        cancel_processes()
        raise
    finally:
        with _lock:
            _children.remove(child)
    # The status of a terminated child must not be recorded as a result.
    raise_if_cancelled()
    # As in the shell, a signal gives 128 plus its number.
    status = child.returncode if child.returncode >= 0 else 128 - child.returncode
    if check and status != 0:
        raise DriverError(f"exit status {status} from: {format_command(command)}")
    return subprocess.CompletedProcess(command, status, output, errors)


def capture_output(
    command: Command,
    directory: Path | None = None,
    *,
    environment: Environment | None = None,
    stderr: Stream = None,
    check: bool = True,
) -> str:
    """Run COMMAND as run_command does, and return its standard output."""
    process = run_command(
        command,
        directory,
        environment=environment,
        stdout=subprocess.PIPE,
        stderr=stderr,
        check=check,
    )
    return os.fsdecode(process.stdout)


def run_logged(
    command: Command,
    directory: Path,
    log_file: Path,
    *,
    environment: Environment | None = None,
    check: bool = True,
) -> int:
    """Run COMMAND, append all its output to LOG_FILE, and return its status."""
    with log_file.open("ab") as log:
        return run_command(
            command,
            directory,
            environment=environment,
            stdout=log,
            stderr=log,
            check=check,
        ).returncode
