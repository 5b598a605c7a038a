"""The cached steps that build a package's own test suite and record its profile.

The test programs are linked with the objects of the instrumented benchmark program,
so the profile matches that program's functions exactly.
"""

import re
from collections.abc import Sequence
from pathlib import Path

from bench.drivers.cache import LOG_NAME, run_in_step, run_step
from bench.drivers.programs import Program, get_step_directory
from bench.drivers.recipes import PRELUDE_REVISION, format_recipe_command
from bench.lib.debian import fetch_source
from bench.lib.errors import DriverError
from bench.lib.files import read_text
from bench.lib.jobs import print_progress

# The CPU seconds of each test process, and the elapsed seconds of each `run_test`.
PROCESS_TIMEOUT = 20
TEST_TIMEOUT = 90


def build_test_suite(
    program: Program, instrumented: Path, flags: Sequence[str]
) -> Path:
    """Return the test programs, built with FLAGS and the objects in INSTRUMENTED."""
    joined_flags = " ".join(flags)

    def compile_tests(directory: Path) -> None:
        program.link_sources(directory)
        (directory / "package").symlink_to(fetch_source(program.name))
        (directory / "build").symlink_to(instrumented)
        command = format_recipe_command(program.name, "build_test_suite", joined_flags)
        run_in_step(directory, command)

    directory = get_step_directory(
        program.recipe,
        "build-tests",
        f"{instrumented.name} {joined_flags}\n",
        program.recipe.functions["build_tests"],
        PRELUDE_REVISION,
    )
    return run_step(directory, f"building the tests of {program.name}", compile_tests)


def record_test_suite(program: Program, test_directory: Path, tool: Path) -> Path:
    """Return a directory with TOOL's `profile` of the tests in TEST_DIRECTORY."""
    timeouts = (str(PROCESS_TIMEOUT), str(TEST_TIMEOUT))

    def run_tests(directory: Path) -> None:
        program.link_sources(directory)
        (directory / "tests").symlink_to(test_directory)
        (directory / "package").symlink_to(test_directory / "package")
        (directory / "program").symlink_to(test_directory / "build/program")
        suite = format_recipe_command(program.name, "run_test_suite", *timeouts)
        run_in_step(
            directory, [tool, "record", "--tests", "-o", "profile", "--", *suite]
        )
        statuses = re.findall(r"TEST STATUS (\d+): ", read_text(directory / LOG_NAME))
        passed_count = statuses.count("0")
        if passed_count == 0:
            raise DriverError("no test passed")
        print_progress(
            f"{program.name}: {passed_count} of {len(statuses)} tests passed"
        )

    directory = get_step_directory(
        program.recipe,
        "run-tests",
        f"{test_directory.name} {tool.parent.name} {' '.join(timeouts)}\n",
        program.recipe.functions["run_tests"],
    )
    return run_step(directory, f"running the tests of {program.name}", run_tests)
