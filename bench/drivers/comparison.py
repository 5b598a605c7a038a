"""Print how well the predictions match the training profiles, for --compare."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from statistics import fmean

from bench.lib.errors import DriverError
from bench.lib.processes import capture_output

# The metric and the key of each column in `staticprof compare --json`.
COLUMNS = (
    ("miss_rate", "other"),
    ("miss_rate", "gcc"),
    ("miss_rate", "best"),
    ("overlap", "other"),
    ("overlap", "gcc"),
)


def compare_profiles(tool: Path, training_directory: Path, *options: str) -> str:
    profiles = [training_directory / "profile", training_directory / "build/predicted"]
    return capture_output([tool, "compare", *options, *profiles])


def read_metrics(tool: Path, program: str, training_directory: Path) -> list[float]:
    report = json.loads(compare_profiles(tool, training_directory, "--json"))
    try:
        return [float(report[metric][key]) for metric, key in COLUMNS]
    except KeyError as error:
        raise DriverError(f"no key {error} in the comparison of {program}") from None


def print_row(label: str, values: Iterable[float]) -> None:
    print(f"{label:14}" + "".join(f" {value:9.3f}" for value in values))


def print_comparison(tool: Path, training_directories: Mapping[str, Path]) -> None:
    """Print the full report of a single program, or else one row for each."""
    print()
    if len(training_directories) == 1:
        (directory,) = training_directories.values()
        print(compare_profiles(tool, directory, "--top", "3"), end="")
        return
    print(f"{'':14} {'-------- miss rate --------':>29} {'---- overlap ----':>19}")
    headings = ("predicted" if key == "other" else key for _, key in COLUMNS)
    print(f"{'program':14}" + "".join(f" {heading:>9}" for heading in headings))
    rows = []
    for program, directory in sorted(training_directories.items()):
        rows.append(read_metrics(tool, program, directory))
        print_row(program, rows[-1])
    print_row("mean", map(fmean, zip(*rows, strict=True)))
