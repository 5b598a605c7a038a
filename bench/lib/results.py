"""Read and write result files.

A result file is a table of tab-separated values with a header row. It starts
with lines of the form `# KEY: VALUE` that describe the setup of the measurement.
A cell without a value holds a hyphen.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from bench.lib.environment import SOURCE_ROOT, get_c_compiler
from bench.lib.errors import DriverError
from bench.lib.processes import capture_output

REQUIRED_KEYS = ("compiler", "cpu", "date", "commit", "command")

EMPTY_CELL = "-"

Row = dict[str, str]


@dataclass(frozen=True)
class ResultFile:
    path: Path
    setup: dict[str, str]
    rows: list[Row]


def remove_directories(argument: str) -> str:
    """Reduce each absolute path in ARGUMENT to its last component."""
    return re.sub(r"(^|[\s=@+,]|-[BILo])/(?:[^\s=@+,]*/)?", r"\1", argument)


def describe_command(variables: Iterable[str]) -> str:
    """Return the driver's command line, after those of VARIABLES that are set."""
    script = Path(sys.argv[0]).resolve().relative_to(SOURCE_ROOT)
    assignments = [
        f"{name}={shlex.quote(remove_directories(os.environ[name]))}"
        for name in variables
        if name in os.environ
    ]
    arguments = map(remove_directories, sys.argv[1:])
    return " ".join([*assignments, shlex.join([str(script), *arguments])])


def describe_compiler() -> str:
    first_line = capture_output([*get_c_compiler(), "--version"]).splitlines()[0]
    return "GCC " + first_line.partition(" ")[2]


def describe_cpu() -> str:
    match = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.M)
    return match[1] if match else os.uname().machine


def describe_commit() -> str:
    if not (SOURCE_ROOT / ".git").exists() or not shutil.which("git"):
        return "unknown"
    command = ["git", "describe", "--always", "--dirty", "--exclude=*"]
    commit = capture_output(
        command, SOURCE_ROOT, stderr=subprocess.DEVNULL, check=False
    )
    return commit.strip() or "unknown"


def format_rows(rows: Sequence[Mapping[str, object]]) -> str:
    """Return ROWS as tab-separated values, after a header of their keys."""
    lines = [rows[0].keys(), *(row.values() for row in rows)] if rows else []
    return "".join(
        "\t".join(str(cell) or EMPTY_CELL for cell in line) + "\n" for line in lines
    )


def save_results(
    path: Path | None,
    rows: Sequence[Mapping[str, object]],
    variables: Iterable[str] = (),
    summary: str = "",
) -> None:
    """Write ROWS to the result file PATH, unless that is None.

    VARIABLES names the environment variables that act as options of the driver.
    SUMMARY states figures that follow from ROWS, for readers of the file.
    """
    if path is None:
        return
    setup = {
        "compiler": describe_compiler(),
        "cpu": describe_cpu(),
        "date": datetime.now(UTC).strftime("%Y-%m-%d %H:%M"),
        "commit": describe_commit(),
        "command": describe_command(variables),
    }
    if summary:
        setup["summary"] = summary
    header = "".join(f"# {key}: {value}\n" for key, value in setup.items())
    path.write_text(header + format_rows(rows))


def read_results(path: Path) -> ResultFile:
    setup = {}
    columns: list[str] = []
    rows = []
    for line_number, line in enumerate(path.read_text().splitlines(), 1):
        cells = ["" if cell == EMPTY_CELL else cell for cell in line.split("\t")]
        if line.startswith("# "):
            key, _, value = line.removeprefix("# ").partition(": ")
            setup[key] = value
        elif not columns:
            columns = cells
        elif len(cells) == len(columns):
            rows.append(dict(zip(columns, cells, strict=True)))
        else:
            raise DriverError(
                f"{path}:{line_number}: expected {len(columns)} columns, "
                f"found {len(cells)}"
            )
    for key in REQUIRED_KEYS:
        if not setup.get(key):
            raise DriverError(f"{path}: the setup has no '{key}'")
    if not rows:
        raise DriverError(f"{path}: the table has no rows")
    return ResultFile(path, setup, rows)
