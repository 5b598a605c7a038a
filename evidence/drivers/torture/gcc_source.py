"""Fetch GCC 16's source and test suites from Debian sid."""

import os
import tempfile
from pathlib import Path

from bench.lib.debian import run_private_apt, update_source_indexes
from bench.lib.environment import get_cache_directory
from bench.lib.files import hold_lock
from bench.lib.processes import run_command

# Debian's tarball contains that of GCC.
UNPACK_SCRIPT = """
tar -xOf gcc-16_*.orig.tar.gz --wildcards '*/gcc-16*.tar.xz' |
  tar -xJ -C source --strip-components=1 --no-same-owner
"""


def get_gcc_cache() -> Path:
    return get_cache_directory() / "gcc-16"


def fetch_gcc_source() -> Path:
    """Return the tree that GCC_SOURCE names, or else one that is downloaded once."""
    if tree := os.environ.get("GCC_SOURCE"):
        return Path(tree).absolute()
    cache = get_gcc_cache()
    cache.mkdir(parents=True, exist_ok=True)
    with hold_lock(cache / "lock"):
        if not (cache / "source").is_dir():
            update_source_indexes(cache, "sid")
            with tempfile.TemporaryDirectory(prefix="download.", dir=cache) as path:
                directory = Path(path)
                run_private_apt(cache, directory, "source", "--tar-only", "gcc-16")
                (directory / "source").mkdir()
                run_command(["bash", "-eo", "pipefail", "-c", UNPACK_SCRIPT], directory)
                (directory / "source").rename(cache / "source")
    return cache / "source"
