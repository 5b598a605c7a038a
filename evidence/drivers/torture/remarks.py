"""Count the transformations that the plugin reports through -fopt-info."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from bench.lib.environment import SOURCE_ROOT
from bench.lib.errors import DriverError
from bench.lib.files import read_text

# A regular expression for the start of each transformation's remark. One that sets
# GCC options is reported as "NAME enabled", and has no entry.
REMARK_PATTERNS = {
    "superblock": "superblock formed",
    "superblock-loop": "superblock loop of",
    "version": "loop versioned",
    "copy-size": "fast path for the .* size",
    "first-byte": "first byte tested",
    "short-copy": "short .* expanded inline",
    "format": "format of .* expanded inline",
    "stdio": "stream buffer accessed inline",
    "ctype": "ctype lookup .* hoisted",
    "dispatch": "dispatch threaded",
    "dominant-case": "dominant case tested",
    "branch-free": "unpredictable branch if-converted",
    "select-to-branch": "select converted to a branch",
    "unroll-fully": "unroll-fully enabled",
    "scalar-chains": ".* kept scalar",
    "twin": "target clone of",
    "case-weights": "every case in|case weights kept",
    "promote": "indirect call promoted",
    "direct-call": "guarded direct call|guards of .* hoisted",
    "clone": "context clone of",
    "specialize": "(loop|function) specialized",
    "widen-vectors": ".* partial vectors widened",
    "frame-pointer": "frame pointer reserved",
    "order": "function order has",
    "layout": "new layout",
    "split": ".* split:",
    "align-loops": "labels of|entry of|no padding before",
}


@cache
def read_remark_patterns() -> dict[str, str]:
    """Return the pattern of each transformation, in the order of their definitions.

    Raise DriverError if REMARK_PATTERNS lacks one, or has an unused entry.
    """
    definitions = (SOURCE_ROOT / "optimize/transformations.def").read_text()
    unused = dict(REMARK_PATTERNS)
    patterns = {}
    for entry in definitions.split("\nSP_TRANSFORMATION (")[1:]:
        name = entry.split('"')[1]
        if "SP_SETS_OPTION" in entry:
            patterns[name] = f"{name} enabled"
        elif name in unused:
            patterns[name] = unused.pop(name)
        else:
            raise DriverError(f"REMARK_PATTERNS in {__file__} lacks '{name}'")
    if unused:
        names = ", ".join(unused)
        raise DriverError(f"REMARK_PATTERNS in {__file__} has unused entries: {names}")
    return patterns


def list_transformations() -> list[str]:
    """Return the names of all transformations."""
    return list(read_remark_patterns())


def classify_remark(remark: str) -> list[str]:
    patterns = read_remark_patterns()
    return [name for name, start in patterns.items() if re.match(start, remark)]


def count_transformations(log_files: Iterable[Path]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for log_file in log_files:
        # Equal lines count once: -fcompare-debug and fat LTO objects compile twice.
        for line in set(read_text(log_file).splitlines()):
            if re.search("(optimized|note): staticprof: ", line):
                counts.update(classify_remark(line.rpartition(": staticprof: ")[2]))
    return counts


def format_counts(counts: Counter[str]) -> str:
    return " ".join(f"{name}={count}" for name, count in sorted(counts.items()))


def parse_counts(text: str) -> Counter[str]:
    """Return the counts in TEXT, which has words of the form NAME=COUNT."""
    return Counter({name: int(n) for name, n in re.findall(r"(\S+)=(\d+)", text)})
