"""Measure the time and memory of the subcommands and of the plugin's modes.

The small input is Lua, and the large one a program made of 150 copies of it.
With a PATTERN, measure only the rows that match that regular expression.

Environment: STATICPROF, STATICPROF_PLUGIN, STATICPROF_CACHE, CC.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path

from bench.lib.cli import add_save_option, create_parser, parse_arguments
from bench.lib.debian import fetch_source
from bench.lib.environment import (
    GNU_TIME,
    find_plugin,
    find_tool,
    format_plugin_flags,
    get_cache_directory,
    require_program,
)
from bench.lib.errors import DriverError
from bench.lib.files import recreate_directory, remove_directory
from bench.lib.processes import run_command
from bench.lib.results import save_results
from evidence.drivers.timing_inputs import create_inputs, get_compile_command

# In a command, this stands for the input's directory, `small` or `large`.
SIZE = "{size}"


def list_subcommands(root: Path, tool: Path, plugin: Path) -> dict[str, list[str]]:
    """Return the command of each row that measures a subcommand."""
    profile, predictions = f"{SIZE}/run.prof", f"{SIZE}/predicted"
    # Stands in for a workload, so that only `record` itself is measured.
    workload = ["sh", "-c", f'ln {SIZE}/counters/* "$STATICPROF_COUNTERS"']
    arguments = {
        "record": ["record", "-o", "out", *workload],
        "record, adding": ["record", "-o", "earlier", *workload],
        "sample, contexts": ["sample", "-o", "out", f"{SIZE}/contexts"],
        "merge, one run": ["merge", "-o", "out", profile],
        "merge, ten runs": ["merge", "-o", "out", f"{SIZE}/runs"],
        "show": ["show", profile],
        "show, exports": ["show", "--lcov=out", "--dot=out", "--folded=out", profile],
        "compare": ["compare", profile, predictions],
        "compare --json": ["compare", "--json", profile, predictions],
        "compare --html": ["compare", "--html", "out", profile, predictions],
        "features": ["features", f"{SIZE}/graphs", profile],
        "flags": ["flags", "--plugin", str(plugin), "--profile", profile],
        "audit": ["audit", "--allow-instrumented", f"{SIZE}/objects"],
    }
    # The workload's hard links need the counters on the same file system.
    prefix = ["env", f"TMPDIR={root}", str(tool)]
    commands = {row: [*prefix, *words] for row, words in arguments.items()}
    return commands | {"bench": ["xargs", "-a", f"{SIZE}/commands", str(tool), "bench"]}


def list_compiles(plugin: Path) -> dict[str, list[str]]:
    """Return the command of each row that measures the compiler."""
    compiler = [*get_compile_command(), "-S", "-o", "/dev/null"]
    unit = f"{SIZE}/unit.c"
    commands = {
        "gcc": [*compiler, unit],
        "gcc, predicted": [*compiler, *format_plugin_flags(plugin), unit],
    }
    for argument in (
        "disable",
        "model=trees",
        "model=gnn",
        "instrument",
        "instrument=context",
        "emit=out",
    ):
        flags = format_plugin_flags(plugin, argument)
        commands[f"gcc, {argument}"] = [*compiler, *flags, unit]
    for name, file in (
        ("profile", "run.prof"),
        ("profile", "stale.prof"),
        ("profile", "directory"),
        ("tuning", "tuning"),
    ):
        flags = format_plugin_flags(plugin, f"{name}={SIZE}/{file}")
        commands[f"gcc, {name}={file}"] = [*compiler, *flags, "000/lstrlib.c"]
    return commands


def measure_command(root: Path, command: list[str], size: str) -> dict[str, str]:
    """Return the cost of COMMAND on the input SIZE, by column name."""
    output = root / "out"
    if output.is_dir():
        remove_directory(output)
    output.unlink(missing_ok=True)
    shutil.copy(root / size / "run.prof", root / "earlier")
    arguments = [word.replace(SIZE, size) for word in command]
    process = run_command(
        [GNU_TIME, "-f", "%U %S %e %M", "-o", "cost", *arguments],
        root,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=False,
    )
    if process.returncode != 0:
        messages = process.stderr.decode(errors="replace").rstrip()
        raise DriverError(f"{' '.join(arguments)} failed: {messages}")
    user, system, elapsed, kilobytes = map(float, (root / "cost").read_text().split())
    return {
        f"{size}_cpu_seconds": f"{user + system:.2f}",
        f"{size}_elapsed_seconds": f"{elapsed:.2f}",
        f"{size}_megabytes": f"{kilobytes / 1024:.0f}",
    }


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("pattern", nargs="?", metavar="PATTERN", default="")
    add_save_option(parser)
    options = parse_arguments(parser)
    tool, plugin = find_tool(), find_plugin()
    require_program(GNU_TIME, "time")
    os.environ["STATICPROF_PROGRESS"] = "never"
    root = get_cache_directory() / "timings"
    commands = list_subcommands(root, tool, plugin) | list_compiles(plugin)
    try:
        labels = [label for label in commands if re.search(options.pattern, label)]
    except re.error as error:
        parser.error(f"invalid PATTERN: {error}")
    if not labels:
        parser.error(f"no row matches '{options.pattern}'")
    create_inputs(recreate_directory(root), fetch_source("lua5.4"), tool, plugin)

    print(f"{'':24} {'small: CPU s, s, MB':>23} {'large: CPU s, s, MB':>23}")
    rows = []
    for label in labels:
        costs = measure_command(root, commands[label], "small")
        costs |= measure_command(root, commands[label], "large")
        print(f"{label:24}" + "".join(f" {c:>7}" for c in costs.values()), flush=True)
        rows.append({"work": label, **costs})
    save_results(options.save, rows)
