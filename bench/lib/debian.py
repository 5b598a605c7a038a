"""Query Debian's installed packages, and fetch its source packages.

Sources come through private apt indexes that mirror the system's Debian entries,
so neither root nor deb-src lines are needed.
"""

import os
import pwd
import re
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

from bench.lib.environment import get_cache_directory
from bench.lib.errors import DriverError
from bench.lib.files import hold_lock, read_text
from bench.lib.processes import capture_output, run_command


def find_missing_packages(names: Iterable[str]) -> list[str]:
    """Return those of the binary packages NAMES that are not installed."""

    def is_installed(name: str) -> bool:
        command = ["dpkg-query", "-Wf", "${Status}", name]
        status = capture_output(command, stderr=subprocess.DEVNULL, check=False)
        return "ok installed" in status

    return [name for name in sorted(set(names)) if not is_installed(name)]


def get_apt_command() -> list[str]:
    """Return an apt-get command that downloads as the current user."""
    user = pwd.getpwuid(os.getuid()).pw_name
    return ["apt-get", "-qq", "-o", f"APT::Sandbox::User={user}"]


def run_private_apt(cache: Path, directory: Path, *arguments: str) -> None:
    """Run apt-get in DIRECTORY, on the source indexes under CACHE."""
    options = [
        f"-oDir::Etc::SourceList={cache}/apt/sources.list",
        "-oDir::Etc::SourceParts=-",
        f"-oDir::State::Lists={cache}/apt/lists",
        f"-oDir::Cache={cache}/apt",
    ]
    run_command([*get_apt_command(), *options, *arguments], directory)


def update_source_indexes(cache: Path, release: str | None) -> None:
    """Download the indexes of RELEASE, by default the system's, into CACHE."""
    (cache / "apt/lists/partial").mkdir(parents=True, exist_ok=True)
    entry = f"deb-src $(REPO_URI) {release or '$(RELEASE)'} $(COMPONENT)"
    filters = ["Origin: Debian", "Identifier: Packages"]
    if release:
        filters.append("Label: Debian")
    entries = capture_output(["apt-get", "indextargets", "--format", entry, *filters])
    if not entries:
        raise DriverError("apt knows no Debian archive; run 'apt-get update' first")
    unique_entries = sorted(set(entries.splitlines(keepends=True)))
    (cache / "apt/sources.list").write_text("".join(unique_entries))
    run_private_apt(cache, cache, "update")
    (cache / "apt/updated").touch()


def download_source(name: str, cache: Path, release: str | None) -> None:
    if not (cache / "apt/updated").exists():
        update_source_indexes(cache, release)
    with tempfile.TemporaryDirectory(prefix="download.", dir=cache / "apt") as path:
        directory = Path(path)
        run_private_apt(
            cache, directory, "source", "--only-source", "--download-only", name
        )
        run_command(
            ["dpkg-source", "--no-check", "-x", *directory.glob("*.dsc"), "tree"],
            directory,
            stdout=subprocess.DEVNULL,
        )
        (directory / "tree").rename(cache / "source" / name)


def fetch_source(name: str, release: str | None = None) -> Path:
    """Return the unpacked source package NAME of RELEASE, fetching it once."""
    cache = get_cache_directory()
    if release:
        cache /= f"release-{release}"
    tree = cache / "source" / name
    # The tree appears atomically, and the lock may be held for another download.
    if tree.is_dir():
        return tree
    for directory in (cache / "apt", tree.parent):
        directory.mkdir(parents=True, exist_ok=True)
    with hold_lock(cache / "apt/lock"):
        if not tree.is_dir():
            try:
                download_source(name, cache, release)
            except DriverError as error:
                origin = f" from Debian {release}" if release else ""
                message = f"cannot fetch the source of {name}{origin}: {error}"
                raise DriverError(message) from None
    return tree


def read_source_version(tree: Path) -> str:
    """Return the version of the source package that is unpacked in TREE."""
    changelog = tree / "debian/changelog"
    if match := re.match(r"\s*\S+ \((\S+)\)", read_text(changelog)):
        return match[1]
    raise DriverError(f"{changelog} does not start with a package and a version")
