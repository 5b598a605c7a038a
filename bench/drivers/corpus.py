"""The recipes of the training corpus, and the steps that collect one package."""

import os
import shutil
import time
from dataclasses import dataclass
from pathlib import Path

from bench.lib.debian import fetch_source, read_source_version
from bench.lib.environment import BENCH_DIRECTORY, find_plugin, find_tool
from bench.lib.errors import DriverError
from bench.lib.files import (
    compute_digest,
    copy_tree,
    has_contents,
    recreate_directory,
    remove_directory,
)
from bench.lib.processes import Command, capture_output, run_command, run_logged

RECIPE_DIRECTORY = BENCH_DIRECTORY / "corpus"
SUPPORT_DIRECTORY = RECIPE_DIRECTORY / "support"
WORKLOAD_TIMEOUT = 300
MIN_BRANCH_COUNT = 20

# The file that marks a package's results as complete.
METADATA_NAME = "about"


def format_recipe_command(name: str, function: str) -> Command:
    recipe_file = RECIPE_DIRECTORY / f"{name}.sh"
    return ["bash", SUPPORT_DIRECTORY / "prelude.sh", recipe_file, function]


@dataclass(frozen=True)
class Recipe:
    name: str
    language: str
    domain: str
    license: str
    # Debian packages, separated by spaces.
    dependencies: str
    prepare_function: str
    # The text of `run_tests`, or "" if the recipe does not define it.
    test_function: str


def load_recipe(name: str) -> Recipe:
    fields = capture_output(format_recipe_command(name, "describe_recipe"))
    return Recipe(name, *fields.split("\0")[:-1])


def generate_shared_inputs(directory: Path) -> None:
    """Fill DIRECTORY with the inputs of all workloads, unless it is up to date."""
    script = SUPPORT_DIRECTORY / "make-inputs"
    generator = SUPPORT_DIRECTORY / "generate.awk"
    digest = compute_digest(script.read_bytes(), generator.read_bytes())
    if has_contents(directory / ".stamp", digest):
        return
    print("making the shared inputs", flush=True)
    run_command([script, recreate_directory(directory)])
    (directory / ".stamp").write_text(digest)


def copy_product(directory: Path) -> None:
    """Copy the command, the plugin and the compiler wrappers into DIRECTORY.

    The originals can then be rebuilt during a collection.
    """
    shutil.copy(find_tool(), directory / "staticprof")
    shutil.copy(find_plugin(compiler=["gcc"]), directory / "staticprof.so")
    for compiler in ("gcc", "g++"):
        shutil.copy(SUPPORT_DIRECTORY / "compile", directory / compiler)
    os.environ["STATICPROF"] = str(directory / "staticprof")
    os.environ["STATICPROF_PLUGIN"] = str(directory / "staticprof.so")


@dataclass(frozen=True)
class PackageCollector:
    recipe: Recipe
    # The directory that copy_product filled.
    product_directory: Path
    work_directory: Path
    result_directory: Path
    # The value of the plugin argument `instrument`.
    mode: str
    # True to record the package's own tests too, if its recipe runs them.
    with_tests: bool

    @property
    def log_file(self) -> Path:
        return self.result_directory / "log"

    @property
    def build_directory(self) -> Path:
        return self.work_directory / "build"

    def fetch(self) -> None:
        fetch_source(self.recipe.name)

    def prepare(self) -> None:
        source = fetch_source(self.recipe.name)
        tree = self.work_directory / "prepared"
        stamp = tree.with_suffix(".stamp")
        version = read_source_version(source)
        digest = compute_digest(version, self.recipe.prepare_function)
        if has_contents(stamp, digest):
            return
        stamp.unlink(missing_ok=True)
        copy_tree(source, recreate_directory(tree))
        command = format_recipe_command(self.recipe.name, "prepare")
        run_logged(
            command, tree, self.log_file, environment={"CC": "gcc", "CXX": "g++"}
        )
        stamp.write_text(digest)

    def run_with_compilers(
        self, command: Command, graphs: Path, check: bool = True
    ) -> int:
        """Run COMMAND with instrumenting compilers that write graphs to GRAPHS."""
        return run_logged(
            command,
            self.build_directory,
            self.log_file,
            environment={
                "CC": self.product_directory / "gcc",
                "CXX": self.product_directory / "g++",
                "CFLAGS": "-O2",
                "CXXFLAGS": "-O2",
                "GRAPH_DIRECTORY": graphs,
                "INSTRUMENT_MODE": self.mode,
            },
            check=check,
        )

    def build(self) -> None:
        graphs = self.result_directory / "graphs"
        graphs.mkdir()
        recreate_directory(self.build_directory)
        copy_tree(self.work_directory / "prepared", self.build_directory)
        self.run_with_compilers(
            format_recipe_command(self.recipe.name, "build"), graphs
        )
        # After inlining, only functions with inlined callees have graphs.
        if self.mode != "inlined" and not any(graphs.iterdir()):
            raise DriverError("the build wrote no graphs")

    def train(self) -> None:
        tool = self.product_directory / "staticprof"
        profile = self.result_directory / "measured.prof"
        record: Command = [tool, "record", "-o", profile, "--"]
        timeout = ["timeout", "--foreground", str(WORKLOAD_TIMEOUT)]
        workload = format_recipe_command(self.recipe.name, "trace_workload")
        with (
            (self.work_directory / "output").open("wb") as output,
            self.log_file.open("ab") as log,
        ):
            command = [*record, *timeout, *workload]
            run_command(command, self.build_directory, stdout=output, stderr=log)
        if not profile.is_file() or profile.stat().st_size == 0:
            raise DriverError("the workload left no profile")
        # A program that fails at once leaves a profile too.
        if self.mode != "inlined":
            graphs = self.result_directory / "graphs"
            features = capture_output([tool, "features", graphs, profile])
            if features.count("\n") <= MIN_BRANCH_COUNT:
                raise DriverError(
                    f"the workload ran fewer than {MIN_BRANCH_COUNT} branches"
                )

    def test(self) -> None:
        """Record tests.prof. Failing tests and the timeout are only logged."""
        # The graphs of test programs must stay out of the training data.
        graphs = recreate_directory(self.work_directory / "test-graphs")
        name = self.recipe.name
        self.run_with_compilers(format_recipe_command(name, "build_tests"), graphs)
        profile = self.result_directory / "tests.prof"
        command: Command = [
            *(self.product_directory / "staticprof", "record", "--tests"),
            *("-o", profile, "--", "timeout", str(WORKLOAD_TIMEOUT)),
            *format_recipe_command(name, "run_tests"),
        ]
        status = self.run_with_compilers(command, graphs, check=False)
        with self.log_file.open("a") as log:
            print(f"exit status {status} from `run_tests`", file=log)
        if not profile.is_file():
            raise DriverError("the tests left no profile")

    def collect(self) -> str:
        """Run all steps, and return a line with their times or their failure."""
        recreate_directory(self.result_directory)
        self.work_directory.mkdir(exist_ok=True)
        times = []
        steps = [self.fetch, self.prepare, self.build, self.train]
        if self.with_tests and self.recipe.test_function:
            steps.append(self.test)
        for step in steps:
            start = time.monotonic()
            try:
                step()
            except (DriverError, OSError) as error:
                with self.log_file.open("a") as log:
                    print(error, file=log)
                return f"FAILED to {step.__name__}; see {self.log_file}"
            times.append(f"{step.__name__} {time.monotonic() - start:.0f} s")
        remove_directory(self.build_directory)
        recipe = self.recipe
        version = read_source_version(fetch_source(recipe.name))
        fields = (recipe.name, version, recipe.language, recipe.domain, recipe.license)
        (self.result_directory / METADATA_NAME).write_text("\t".join(fields) + "\n")
        return ", ".join(times[1:])
