"""The cached steps of one benchmark program: prepare, generate inputs, build, train."""

import os
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.drivers.cache import LOG_NAME, get_work_directory, run_in_step, run_step
from bench.drivers.recipes import (
    PRELUDE_REVISION,
    RECIPE_DIRECTORY,
    Recipe,
    format_recipe_command,
)
from bench.lib.debian import fetch_source, read_source_version
from bench.lib.environment import BENCH_DIRECTORY, get_c_compiler
from bench.lib.files import compute_digest, compute_tree_digest, copy_tree
from bench.lib.processes import Command, capture_output, run_logged

# The directory of a build in which prelude.sh records the link commands.
LINK_DIRECTORY_NAME = ".link"


def get_step_directory(recipe: Recipe, step: str, *key_parts: str | bytes) -> Path:
    return get_work_directory() / recipe.name / f"{step}-{compute_digest(*key_parts)}"


def prepare_source(recipe: Recipe, source: Path) -> Path:
    """Return a copy of the unpacked package SOURCE after the recipe's `prepare`."""

    def prepare(directory: Path) -> None:
        copy_tree(source, directory)
        run_in_step(directory, format_recipe_command(recipe.name, "prepare"))

    directory = get_step_directory(
        recipe,
        "tree",
        f"{read_source_version(source)}\n",
        capture_output([*get_c_compiler(), "--version"]),
        recipe.functions["prepare"],
    )
    return run_step(directory, f"preparing {recipe.name}", prepare)


def generate_inputs(recipe: Recipe, version: str) -> Path:
    """Return a directory with the input sets `train` and `run`."""

    def generate(directory: Path) -> None:
        for input_set in ("train", "run"):
            (directory / input_set).mkdir()
            command = format_recipe_command(recipe.name, "generate_inputs", input_set)
            run_logged(command, directory / input_set, directory / LOG_NAME)

    generators = sorted((BENCH_DIRECTORY / "inputs").glob("[!.]*"))
    directory = get_step_directory(
        recipe,
        "inputs",
        f"{version}\n",
        recipe.functions["inputs"],
        *(path.read_bytes() for path in generators),
    )
    return run_step(directory, f"generating inputs of {recipe.name}", generate)


def list_binaries(directory: Path) -> list[Path]:
    """Return the program and the shared libraries of the build in DIRECTORY."""
    return [directory / "program", *sorted(directory.glob("lib*.so"))]


def read_compile_seconds(build_directory: Path) -> float:
    """Return the CPU time that the build took when it entered the cache."""
    return sum(map(float, (build_directory / ".time").read_text().split()))


@dataclass(frozen=True)
class Compilers:
    """The values of CC and CXX for a build."""

    c: str
    cxx: str
    # For cache keys. That of a prepared source has the version of GCC.
    version: str = ""


@dataclass(frozen=True)
class Program:
    """A recipe with its prepared source and its inputs."""

    recipe: Recipe
    version: str
    source_directory: Path
    input_directory: Path

    @property
    def name(self) -> str:
        return self.recipe.name

    def link_sources(self, directory: Path) -> None:
        (directory / "src").symlink_to(self.source_directory)
        (directory / "here").symlink_to(RECIPE_DIRECTORY)

    def build(
        self,
        flags: Sequence[str],
        *,
        gcov_directory: Path | None = None,
        compilers: Compilers | None = None,
        function: str = "build",
        is_relinkable: bool = True,
    ) -> Path:
        """Return a build by the recipe's FUNCTION, with FLAGS.

        It reads the .gcda files in GCOV_DIRECTORY. Unless IS_RELINKABLE, it keeps no
        link commands, and is timed in one link order.
        """
        joined_flags = " ".join(flags)
        toolchain = compilers or Compilers(os.environ["CC"], os.environ["CXX"])

        def compile_sources(directory: Path) -> None:
            self.link_sources(directory)
            for counts in gcov_directory.glob("*.gcda") if gcov_directory else ():
                shutil.copy(counts, directory)
            if "-emit=predicted" in joined_flags:
                (directory / "predicted").mkdir()
            run_logged(
                format_recipe_command(self.name, "time_build", function, joined_flags),
                directory,
                directory / LOG_NAME,
                environment={"CC": toolchain.c, "CXX": toolchain.cxx},
            )
            if not is_relinkable:
                shutil.rmtree(directory / LINK_DIRECTORY_NAME)

        directory = get_step_directory(
            self.recipe,
            "build",
            f"{self.source_directory.name} {joined_flags} ",
            gcov_directory.name if gcov_directory else "",
            f" {toolchain.c} {toolchain.cxx}{toolchain.version}\n",
            self.recipe.functions[function],
            PRELUDE_REVISION,
            *self.recipe.read_driver_sources(),
        )
        options = joined_flags.replace("../../files/", "") or function
        return run_step(
            directory, f"building {self.name} with {options}", compile_sources
        )

    def create_run_directory(
        self, directory: Path, build_directory: Path, input_set: str
    ) -> None:
        """Set DIRECTORY up for running BUILD_DIRECTORY's program on INPUT_SET."""
        directory.mkdir(parents=True, exist_ok=True)
        (directory / "build").symlink_to(build_directory)
        (directory / "program").symlink_to(build_directory / "program")
        (directory / "in").symlink_to(self.input_directory / input_set)
        self.link_sources(directory)

    def get_training_key(self, function: str = "train") -> list[str | bytes]:
        """Return what a profile depends on, apart from the instrumented build."""
        return [
            compute_tree_digest(self.input_directory / "train"),
            self.recipe.functions[function],
            *self.recipe.read_workload_files(excluded_set="run"),
        ]

    def train(
        self, build_directory: Path, tool: Path | None, function: str = "train"
    ) -> Path:
        """Return a directory in which the recipe's FUNCTION has run a build.

        It has the `profile` that TOOL recorded or, if TOOL is None, the .gcda files
        of GCC or the .profraw files of clang.
        """

        def run_workload(directory: Path) -> None:
            self.create_run_directory(directory, build_directory, "train")
            variables = [f"GCOV_PREFIX={directory}", "GCOV_PREFIX_STRIP=99"]
            variables.append(f"LLVM_PROFILE_FILE={directory}/%m.profraw")
            wrapper: Command = (
                [tool, "record", "-o", "profile", "--"] if tool else ["env", *variables]
            )
            workload = f"{self.recipe.format_workload_command(function)} >/dev/null"
            run_in_step(directory, [*wrapper, "sh", "-c", workload])

        directory = get_step_directory(
            self.recipe,
            "train",
            f"{build_directory.name} {tool.parent.name if tool else ''}\n",
            *self.get_training_key(function),
        )
        return run_step(directory, f"training {self.name}", run_workload)

    def compute_output_digest(self, build_directory: Path) -> str:
        """Return the digest of what a build prints for the timed workload."""

        def run_workload(directory: Path) -> None:
            self.create_run_directory(directory / "run", build_directory, "run")
            workload = self.recipe.format_workload_command("run")
            run_in_step(directory, ["sh", "-c", f"cd run && {workload} >../output"])
            output = directory / "output"
            (directory / "digest").write_text(compute_digest(output.read_bytes()))
            output.unlink()
            shutil.rmtree(directory / "run")

        directory = get_step_directory(
            self.recipe,
            "output",
            f"{build_directory.name}\n",
            compute_tree_digest(self.input_directory / "run"),
            self.recipe.functions["run"],
            *self.recipe.read_workload_files(excluded_set="train"),
        )
        run_step(directory, f"running {self.name}", run_workload)
        return (directory / "digest").read_text()


def prepare_program(recipe: Recipe) -> Program:
    source = fetch_source(recipe.name)
    version = read_source_version(source)
    source_directory = prepare_source(recipe, source)
    return Program(recipe, version, source_directory, generate_inputs(recipe, version))
