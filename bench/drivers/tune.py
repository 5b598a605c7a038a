"""Tune PROGRAMs on their training inputs, and time them on the other inputs.

The baseline has the same profile and no tuning.
bench/README.md explains the method.

Environment: STATICPROF, STATICPROF_PLUGIN, STATICPROF_CACHE, CC, CXX.
"""

import argparse
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import geometric_mean

from bench.drivers.cache import (
    LOG_NAME,
    run_in_step,
    run_step,
    snapshot_plugin,
    snapshot_tool,
)
from bench.drivers.programs import Program, get_step_directory, prepare_program
from bench.drivers.recipes import (
    check_required_packages,
    format_recipe_command,
    load_recipe,
    set_build_environment,
)
from bench.drivers.timing import time_builds
from bench.drivers.variants import build_with_plugin, format_file_argument
from bench.lib.cli import add_save_option, create_parser, parse_arguments, parse_count
from bench.lib.errors import DriverError
from bench.lib.files import copy_tree, read_text
from bench.lib.jobs import run_jobs
from bench.lib.processes import format_command
from bench.lib.results import save_results

# The --budget of a search that ends by its number of evaluations.
UNLIMITED_BUDGET = 86400

# The name of the variant that has the profile and no tuning.
BASELINE = "untuned"


@dataclass(frozen=True)
class Tuner:
    """Runs `staticprof tune` on one program, in the directory of a cached step."""

    tool: Path
    plugin: str
    program: Program
    budget: int
    seed: int
    # The value of --share, or 0.
    evaluation_count: int

    def run_tune(self, directory: Path, *arguments: str) -> None:
        options = ["--plugin", self.plugin, "--jobs", "1"]
        run_in_step(directory, [self.tool, "tune", *arguments, *options])

    def capture_project(self, directory: Path) -> None:
        """Run `tune capture` into work/, with the recipe's build and run commands."""
        self.program.link_sources(directory)
        (directory / "in").symlink_to(self.program.input_directory / "train")
        build = format_command(format_recipe_command(self.program.name, "build"))
        # Some recipes link all the objects that they find.
        build = f'rm -f ./*.o && CFLAGS="-O2 $STATICPROF_FLAGS" {build}'
        workload = self.program.recipe.format_workload_command("train")
        commands = ["--build", build, "--run", workload]
        self.run_tune(directory, "capture", "--work=work", *commands)

    def search_alone(self, directory: Path) -> None:
        """Run the steps one by one, so that slow builds do not shorten the search."""
        options = ["--work=work", f"--budget={self.budget}"]
        self.capture_project(directory)
        self.run_tune(directory, "search", *options, f"--seed={self.seed}")
        self.run_tune(directory, "apply", *options, "-o", "tuned.tuning")

    def search_together(
        self, directory: Path, name: str, searcher_count: int, evaluation_count: int
    ) -> None:
        """Run searchers that share results, and merge those into NAME.tuning."""

        def search(index: int) -> None:
            work_directory = directory / f"{name}-{index}"
            copy_tree(directory / "work", work_directory)
            (work_directory / "searcher").write_text(f"{index}\n")
            self.run_tune(
                directory,
                "search",
                f"--work={work_directory.name}",
                f"--share={name}",
                f"--seed={self.seed * 100 + searcher_count * 10 + index}",
                f"--evaluations={evaluation_count}",
                f"--budget={UNLIMITED_BUDGET}",
            )

        run_jobs(search, range(searcher_count), searcher_count)
        merge = ["tune", "merge", "--tuning", f"{name}.tuning", name]
        run_in_step(directory, [self.tool, *merge])

    def compare_searchers(self, directory: Path) -> None:
        self.capture_project(directory)
        self.search_together(directory, "one", 1, self.evaluation_count)
        if "evaluations by whole runs" in read_text(directory / LOG_NAME):
            raise DriverError(
                "searchers in one directory cannot all rebuild the program"
            )
        self.search_together(directory, "four", 4, self.evaluation_count // 3)

    def search(self) -> Path:
        """Run the search unless it is cached, and return its directory."""
        directory = get_step_directory(
            self.program.recipe,
            "tune",
            f"{self.tool} {self.plugin} {self.budget} {self.seed} ",
            f"{self.evaluation_count} {self.program.source_directory.name}\n",
            *self.program.get_training_key(),
        )
        action = self.compare_searchers if self.evaluation_count else self.search_alone
        return run_step(directory, f"tuning {self.program.name} in {directory}", action)

    def build_variants(self, directory: Path, names: Sequence[str]) -> dict[str, Path]:
        """Build the baseline, and with DIRECTORY/NAME.tuning for each of NAMES."""
        profile = format_file_argument("profile", directory / "work/profile")
        builds = {}
        for name in (BASELINE, *names):
            arguments = [profile]
            tuning = directory / f"{name}.tuning"
            if name != BASELINE and count_tuned_functions(tuning) > 0:
                arguments.append(format_file_argument("tuning", tuning))
            builds[name] = build_with_plugin(self.program, self.plugin, arguments)
        return builds


def count_tuned_functions(tuning: Path) -> int:
    """Return the number of lines after the header of the file TUNING."""
    return len(read_text(tuning).splitlines()) - 1


def summarize_log(log: str) -> dict[str, str]:
    """Return whether LOG shows a replayed region, and how many evaluations it ran.

    `cheaper` is the time of a build and a run over that of an evaluation.
    """
    has_region = re.search(r"^Region .*% of the run", log, re.M)
    pattern = r"^(\d+) evaluations by replay, ([\d.]+) s.* ([\d.]+) s$"
    matches = re.findall(pattern, log, re.M) or [(0, 0, 0)]
    count, replay_seconds, rebuild_seconds = map(float, matches[-1])
    return {
        "replayed": "yes" if has_region else "no",
        "evaluations": f"{count:.0f}",
        "cheaper": f"{rebuild_seconds / replay_seconds:.0f}" if replay_seconds else "-",
    }


def parse_options() -> argparse.Namespace:
    parser = create_parser(__doc__)
    add = parser.add_argument
    add("programs", nargs="+", metavar="PROGRAM")
    add(
        "-t",
        "--budget",
        type=parse_count,
        metavar="SECONDS",
        default=300,
        help="search, and then confirm, for this long each (default: 300)",
    )
    add("-e", "--seed", type=int, metavar="N", default=1, help="seed the search")
    add(
        "-r",
        "--rounds",
        type=parse_count,
        metavar="N",
        default=7,
        help="time each program in N link orders (default: 7)",
    )
    add(
        "-s",
        "--share",
        type=int,
        metavar="N",
        default=0,
        help="instead, compare one searcher of N evaluations with four that share "
        "their results and have a third as many each",
    )
    add_save_option(parser)
    options = parse_arguments(parser)
    if options.seed < 0 or options.share < 0:
        parser.error("--seed and --share must not be negative")
    return options


def print_row(label: str, *cells: str) -> None:
    print(f"{label:14}" + "".join(f" {cell:>11}" for cell in cells), flush=True)


def main() -> None:
    options = parse_options()
    set_build_environment()
    recipes = [load_recipe(name) for name in options.programs]
    check_required_packages(recipes)
    tool, plugin = snapshot_tool(), snapshot_plugin()
    variants = ("one", "four") if options.share else ("tuned",)
    print_row("program", *variants, "replayed", "evaluations", "cheaper")

    rows = []
    for program in map(prepare_program, recipes):
        tuner = Tuner(
            tool, plugin, program, options.budget, options.seed, options.share
        )
        directory = tuner.search()
        builds = tuner.build_variants(directory, variants)
        measurements = time_builds(tool, program, builds, options.rounds)
        summary = summarize_log(read_text(directory / LOG_NAME))
        speeds = (f"{m.speed:.3f}" for m in measurements[1:])
        print_row(program.name, *speeds, *summary.values())
        rows += [asdict(m) | summary for m in measurements]
    means = (
        geometric_mean(float(row["speed"]) for row in rows if row["variant"] == variant)
        for variant in variants
    )
    print_row("mean", *(f"{mean:.3f}" for mean in means))
    save_results(options.save, rows)
