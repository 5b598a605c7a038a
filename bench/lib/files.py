"""File system helpers: digests, locks and directories."""

import fcntl
import hashlib
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bench.lib.errors import DriverError
from bench.lib.processes import raise_if_cancelled

LOCK_POLL_INTERVAL = 0.1


def compute_digest(*parts: str | bytes) -> str:
    """Return 16 hexadecimal digits of the SHA-256 of the concatenated PARTS."""
    return hashlib.sha256(b"".join(map(os.fsencode, parts))).hexdigest()[:16]


def compute_tree_digest(directory: Path) -> str:
    """Return a digest of the relative paths and contents of the files in DIRECTORY."""
    return compute_digest(
        *(
            f"{path.relative_to(directory)}\0{compute_digest(path.read_bytes())}"
            for path in sorted(directory.rglob("*"))
            if path.is_file()
        )
    )


@contextmanager
def hold_lock(path: Path, busy_message: str | None = None) -> Iterator[None]:
    """Lock PATH against other processes and threads.

    If it is locked already, fail with BUSY_MESSAGE or, without one, wait.
    """
    with path.open("w") as file:
        # A blocking flock in a worker thread could not be interrupted.
        while True:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if busy_message:
                    raise DriverError(busy_message) from None
                raise_if_cancelled()
                time.sleep(LOCK_POLL_INTERVAL)
        yield


def remove_directory(directory: Path) -> None:
    if directory.exists():
        shutil.rmtree(directory)


def recreate_directory(directory: Path) -> Path:
    """Make DIRECTORY exist and be empty, and return it."""
    remove_directory(directory)
    directory.mkdir(parents=True)
    return directory


def copy_tree(source: Path, destination: Path) -> None:
    """Copy SOURCE with its symbolic links, and the timestamps that make reads."""
    shutil.copytree(source, destination, symlinks=True, dirs_exist_ok=True)


def read_text(path: Path) -> str:
    """Return the contents of PATH, which need not be valid UTF-8."""
    return path.read_bytes().decode(errors="replace")


def has_contents(path: Path, expected: str) -> bool:
    return path.is_file() and read_text(path) == expected
