"""Load the benchmark's recipes, and form the commands that run their functions."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.lib.debian import find_missing_packages
from bench.lib.environment import BENCH_DIRECTORY, get_c_compiler, get_cxx_compiler
from bench.lib.errors import DriverError
from bench.lib.processes import Command, capture_output

RECIPE_DIRECTORY = BENCH_DIRECTORY / "benchmark"
CORPUS_DIRECTORY = BENCH_DIRECTORY / "corpus"

SET_NAMES = ("development", "test", "large")

# Part of every build's cache key, in place of the text of prelude.sh.
PRELUDE_REVISION = "1"

# The functions of a recipe that the drivers call.
ENTRY_FUNCTIONS = (
    *("prepare", "inputs", "build", "build_upstream", "train", "train_thin", "run"),
    *("build_tests", "run_tests"),
)

# The CPU seconds after which a miscompiled program that loops is killed.
WORKLOAD_TIMEOUT = 120


def format_recipe_command(name: str, *arguments: str | Path) -> Command:
    """Return a command that runs ARGUMENTS in a shell with recipe NAME loaded."""
    recipe_file = RECIPE_DIRECTORY / f"{name}.sh"
    return ["bash", BENCH_DIRECTORY / "prelude.sh", recipe_file, *arguments]


@dataclass(frozen=True, eq=False)
class Recipe:
    name: str
    required_packages: list[str]
    build_cost: int
    # One of SET_NAMES.
    set_name: str
    # For cache keys: the text of each of ENTRY_FUNCTIONS and of the definitions that
    # it refers to, or "" if the recipe does not define it.
    functions: dict[str, str]

    @property
    def is_in_corpus(self) -> bool:
        """Whether the models were trained on this program."""
        return (CORPUS_DIRECTORY / f"{self.name}.sh").is_file()

    @property
    def has_tests(self) -> bool:
        return bool(self.functions["run_tests"])

    def format_workload_command(self, function: str) -> str:
        """Return the shell command that runs FUNCTION in a run directory."""
        script = f"ulimit -t {WORKLOAD_TIMEOUT}; . here/{self.name}.sh; {function}"
        return f"bash -euo pipefail -c '{script}'"

    def read_driver_sources(self) -> list[bytes]:
        """Return the contents of the sources that the recipe adds to a package."""
        return [
            path.read_bytes()
            for source in sorted(RECIPE_DIRECTORY.glob(f"{self.name}.c*"))
            for path in (source, RECIPE_DIRECTORY / "driver.h")
        ]

    def read_workload_files(self, excluded_set: str) -> list[bytes]:
        """Return the contents of the recipe's files, but for one input set's."""
        excluded_prefix = f"{self.name}-{excluded_set}."
        return [
            path.read_bytes()
            for path in sorted(RECIPE_DIRECTORY.glob(f"{self.name}[.-]*"))
            if path.suffix != ".sh" and not path.name.startswith(excluded_prefix)
        ]


def set_build_environment() -> None:
    """Export the compilers, and drop the flags and job slots of an outer make."""
    os.environ["CC"] = " ".join(get_c_compiler())
    os.environ["CXX"] = " ".join(get_cxx_compiler())
    for name in ("MAKEFLAGS", "MAKELEVEL", "MFLAGS"):
        os.environ.pop(name, None)
    for name in ("CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS"):
        os.environ.pop(name, None)


def collect_definitions(name: str, definitions: Mapping[str, str]) -> str:
    """Return the definition of NAME, and those that it transitively refers to.

    Other entry functions are omitted, since words such as `build` occur in paths.
    """
    names = [name] if name in definitions else []
    for current in names:
        for word in re.findall(r"\w+", definitions[current]):
            if word in definitions and word not in (*names, *ENTRY_FUNCTIONS):
                names.append(word)
    return "".join(definitions[current] for current in names)


def load_recipe(name: str) -> Recipe:
    if not (RECIPE_DIRECTORY / f"{name}.sh").is_file():
        raise DriverError(f"no program '{name}'; the recipes are in {RECIPE_DIRECTORY}")
    description = capture_output(format_recipe_command(name, "describe_recipe"))
    needs, cost, set_name, *items = description.split("\0")[:-1]
    if set_name not in SET_NAMES:
        raise DriverError(
            f"{name} has benchmark_set={set_name}; expected {', '.join(SET_NAMES)}"
        )
    definitions = dict(zip(items[::2], items[1::2], strict=True))
    functions = {f: collect_definitions(f, definitions) for f in ENTRY_FUNCTIONS}
    return Recipe(name, needs.split(), int(cost), set_name, functions)


def load_all_recipes() -> list[Recipe]:
    return [load_recipe(path.stem) for path in RECIPE_DIRECTORY.glob("*.sh")]


def check_required_packages(
    recipes: Sequence[Recipe], other_packages: Sequence[str] = ()
) -> None:
    required = [name for recipe in recipes for name in recipe.required_packages]
    if missing := find_missing_packages(["dpkg-dev", *required, *other_packages]):
        names = " ".join(missing)
        raise DriverError(f"packages are missing; run: apt-get install {names}")
