"""Time the builds of one program against each other, and compare their outputs.

All builds run at once on one core under `staticprof bench --together`, so they
meet the same disturbances. Each round uses another link order, because code
placement alone changes a program's speed by a few percent.
"""

import filecmp
import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from bench.drivers.cache import create_scratch_directory, get_work_directory
from bench.drivers.programs import (
    LINK_DIRECTORY_NAME,
    Program,
    list_binaries,
    read_compile_seconds,
)
from bench.drivers.recipes import format_recipe_command
from bench.lib.errors import DriverError
from bench.lib.files import copy_tree, recreate_directory
from bench.lib.jobs import print_progress
from bench.lib.processes import capture_output, run_command

# The `status` in a result file of a build that was timed.
SUCCESS_STATUS = "ok"


@dataclass(frozen=True)
class Measurement:
    """One row of results. The field names are the column names of the file."""

    program: str
    variant: str
    seconds: float
    # The baseline's CPU time over the variant's: the median over the rounds, and
    # the standard deviation.
    speed: float
    spread: float
    # The bytes in all .text sections of the program and its shared libraries.
    text: int
    # The CPU seconds of the final build.
    compile: float

    @classmethod
    def parse_row(cls, row: Mapping[str, str]) -> "Measurement":
        return cls(
            row["program"],
            row["variant"],
            float(row["seconds"]),
            float(row["speed"]),
            float(row["spread"]),
            int(row["text"]),
            float(row["compile"]),
        )


def measure_text_size(build_directory: Path) -> int:
    lines = capture_output(["size", "-A", *list_binaries(build_directory)]).splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith(".text"))


def prepare_rounds(
    program: Program, build_directory: Path, directory: Path, round_count: int
) -> str:
    """Set DIRECTORY up, and return the shell command that runs the next round."""
    program.create_run_directory(directory, build_directory, "run")
    for order in range(round_count):
        output_directory = recreate_directory(directory / f"order-{order}")
        if (build_directory / LINK_DIRECTORY_NAME).is_dir():
            link = ("link_binaries", str(order), output_directory)
            run_command(format_recipe_command(program.name, *link), build_directory)
        else:
            for binary in list_binaries(build_directory):
                shutil.copy(binary, output_directory)
    select_binary = 'set -- order-* && mv "$1"/* . && rmdir "$1"'
    workload = program.recipe.format_workload_command("run")
    return f"cd {directory.name} && {select_binary} && exec {workload} >>output"


def check_outputs(program: Program, directory: Path, variants: list[str]) -> None:
    """Fail unless all VARIANTS, in DIRECTORY, printed what the first one did."""
    expected = directory / variants[0] / "output"
    if expected.stat().st_size == 0:
        raise DriverError(f"{program.name} printed nothing")
    for variant in variants[1:]:
        if not filecmp.cmp(expected, directory / variant / "output", shallow=False):
            saved = recreate_directory(get_work_directory() / program.name / "mismatch")
            copy_tree(directory, saved)
            raise DriverError(
                f"WRONG OUTPUT: {program.name} as {variant} differs from "
                f"{variants[0]}; see {saved}"
            )


def time_builds(
    tool: Path,
    program: Program,
    builds: Mapping[str, Path],
    round_count: int,
    core: int | None = None,
) -> list[Measurement]:
    """Time BUILDS, which maps variants to build directories, against the first."""
    print_progress(f"timing {program.name}")
    timed_builds = dict(builds)
    # The timer needs two commands, so a single build is timed against itself.
    if len(builds) == 1:
        timed_builds[".copy"] = next(iter(builds.values()))
    options = ["--together", "--json", f"--rounds={round_count}"]
    if core is not None:
        options.append(f"--cpu={core}")
    with create_scratch_directory() as directory:
        commands = [
            prepare_rounds(program, build, directory / variant, round_count)
            for variant, build in timed_builds.items()
        ]
        # The time of an instrumented build includes that of its counter files.
        report = capture_output(
            [tool, "bench", *options, *commands],
            directory,
            environment={"STATICPROF_COUNTERS": "counters"},
        )
        check_outputs(program, directory, list(builds))
        return [
            Measurement(
                program.name,
                variant,
                timing["seconds"],
                timing["speed"],
                timing["spread"],
                measure_text_size(builds[variant]),
                round(read_compile_seconds(builds[variant]), 3),
            )
            for variant, timing in zip(
                builds, json.loads(report)["commands"], strict=False
            )
        ]
