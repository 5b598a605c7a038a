"""Check that the plugin keeps constant-time code constant-time.

Run each LIBRARY's routines under Valgrind's Memcheck, with their secrets marked
as undefined. Fail if a build with the plugin has a leak, which is a jump or an
address that depends on a secret, where the build of plain GCC has none.

Environment: STATICPROF, STATICPROF_PLUGIN, STATICPROF_CACHE, CC, and
  SEEDS    the seeds of the random profiles (1 2 3)
  OPTIONS  GCC's options for each comparison, between commas (-O2,-O2 -flto=auto)
"""

import os
import re
import subprocess
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from bench.lib.cli import (
    add_save_option,
    check_names,
    create_parser,
    parse_arguments,
    parse_count,
)
from bench.lib.environment import (
    EVIDENCE_DIRECTORY,
    find_plugin,
    find_tool,
    format_plugin_flags,
    get_c_compiler,
    get_cache_directory,
    require_program,
)
from bench.lib.errors import DriverError
from bench.lib.files import read_text, recreate_directory
from bench.lib.jobs import print_progress, run_jobs
from bench.lib.processes import capture_output, run_command
from bench.lib.results import save_results

RECIPE_DIRECTORY = EVIDENCE_DIRECTORY / "constant-time"
LIBRARIES = ("idioms", "libsodium", "nettle", "mbedtls")

# The positive control: a build with these must leak, or the check proves nothing.
CONTROL_FLAGS = (
    "-fno-if-conversion",
    "-fno-if-conversion2",
    "-fno-ssa-phiopt",
    "-fno-tree-vectorize",
)


# Jump threading removes a jump from the paths on which its outcome is known. It
# reveals nothing there, so a build that keeps it has no new leak.
UNTHREADED_FLAGS = ("-fno-thread-jumps",)


@dataclass(frozen=True)
class Trace:
    """What Memcheck and the harness report for one build."""

    # Both are indexed by routine.
    checksums: dict[str, str]
    leak_counts: dict[str, int]
    # The source lines of all leaks.
    leak_locations: set[str]

    def list_leakier_routines(self, baseline: "Trace") -> list[str]:
        counts = self.leak_counts.items()
        return [name for name, count in counts if count > baseline.leak_counts[name]]

    def add_threaded_leaks(self, unthreaded: "Trace") -> "Trace":
        """Return this baseline, with the executions that jump threading removed.

        UNTHREADED is the trace of plain GCC with UNTHREADED_FLAGS. It is ignored
        if it leaks on another line, and for the routines that have no leak.
        """
        if not unthreaded.leak_locations <= self.leak_locations:
            return self
        counts = {
            name: count and max(count, unthreaded.leak_counts[name])
            for name, count in self.leak_counts.items()
        }
        return replace(self, leak_counts=counts)

    def list_regressions(self, baseline: "Trace") -> list[str]:
        regressions = [
            f"{name} has a different result"
            for name, expected in baseline.checksums.items()
            if self.checksums.get(name) != expected
        ]
        regressions += (
            f"{name} has {self.leak_counts[name]} leaks, "
            f"expected {baseline.leak_counts[name]}"
            for name in self.list_leakier_routines(baseline)
        )
        new_locations = sorted(self.leak_locations - baseline.leak_locations)
        return regressions + [f"new leak at {location}" for location in new_locations]


def trace_binary(binary: Path) -> Trace:
    log_file = binary.with_suffix(".log")
    # Chasing turns some jumps into conditional moves, so the propagation of
    # undefined values would depend on the block layout.
    options = ["-q", "--vex-guest-chase=no", "--error-limit=no"]
    command = ["valgrind", *options, f"--log-file={log_file.name}", f"./{binary.name}"]
    rows = [
        line.split() for line in capture_output(command, binary.parent).splitlines()
    ]
    top_frame = r"^==\d+== +at 0x[0-9A-F]+: .*\((.*)\)$"
    return Trace(
        {name: checksum for name, checksum, _ in rows},
        {name: int(count) for name, _, count in rows},
        set(re.findall(top_frame, read_text(log_file), re.M)),
    )


@dataclass(frozen=True)
class LibraryResult:
    """One row of results. The field names are the column names."""

    library: str
    options: str
    routines: int
    # The routines without a leak under plain GCC.
    constant: int
    regressions: int
    # The routines that leak more in the control build.
    control: int


@dataclass(frozen=True)
class LibraryChecker:
    """Builds one library with one set of options, in DIRECTORY."""

    library: str
    options: str
    # The sources, objects and flags of every build.
    arguments: list[str]
    directory: Path

    def build_binary(self, name: str, flags: Sequence[str]) -> Path:
        compiler = [*get_c_compiler(), *self.options.split(), "-gdwarf-4", "-w"]
        run_command([*compiler, *flags, *self.arguments, "-o", name], self.directory)
        return self.directory / name

    def run_tool(self, *arguments: str) -> None:
        command = [str(find_tool()), *arguments]
        run_command(command, self.directory, stdout=subprocess.DEVNULL)

    def check_builds(self, seeds: Sequence[str], worker_count: int) -> LibraryResult:
        plugin = find_plugin()
        self.build_binary("instrumented", format_plugin_flags(plugin, "instrument"))
        self.run_tool("record", "-o", "run.prof", "--", "./instrumented", "training")
        flags: dict[str, Sequence[str]] = {
            "plain": (),
            "control": CONTROL_FLAGS,
            "predicted": format_plugin_flags(plugin),
            "measured": format_plugin_flags(plugin, "profile=run.prof"),
        }
        for seed in seeds:
            flags[f"random-{seed}"] = format_plugin_flags(
                plugin, f"model=random:{seed}"
            )
        traces = run_jobs(
            lambda name: trace_binary(self.build_binary(name, flags[name])),
            flags,
            worker_count,
        )
        # The measured build must really have used the profile.
        self.run_tool("audit", "--min-measured", "10", "measured")

        baseline, control = traces.pop("plain"), traces.pop("control")
        if any(
            baseline.leak_counts[name]
            for trace in traces.values()
            for name in trace.list_leakier_routines(baseline)
        ):
            unthreaded = self.build_binary("unthreaded", UNTHREADED_FLAGS)
            baseline = baseline.add_threaded_leaks(trace_binary(unthreaded))
        regressions = [
            f"{self.directory / name}: {regression}"
            for name, trace in traces.items()
            for regression in trace.list_regressions(baseline)
        ]
        for regression in regressions:
            print_progress(regression)
        return LibraryResult(
            self.library,
            self.options,
            len(baseline.leak_counts),
            list(baseline.leak_counts.values()).count(0),
            len(regressions),
            len(control.list_leakier_routines(baseline)),
        )


def load_recipe(library: str, directory: Path, harness: Path) -> list[str]:
    """Configure LIBRARY in DIRECTORY, and return the arguments that build it."""
    directory.mkdir(exist_ok=True)
    inputs = [RECIPE_DIRECTORY / f"{library}.c", harness]
    recipe = RECIPE_DIRECTORY / f"{library}.sh"
    arguments = capture_output(
        ["bash", RECIPE_DIRECTORY / "prelude.sh", recipe, *inputs],
        directory,
        environment={"CC": " ".join(get_c_compiler())},
    )
    return arguments.split("\0")[:-1]


def print_row(library: object, options: object, *counts: object) -> None:
    cells = "".join(f" {count:>11}" for count in counts)
    print(f"{library:10} {options:14}{cells}", flush=True)


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("libraries", nargs="*", metavar="LIBRARY", default=LIBRARIES)
    parser.add_argument(
        "-j", "--jobs", type=parse_count, default=1, help="builds to check at once"
    )
    add_save_option(parser)
    options = parse_arguments(parser)
    seeds = (os.environ.get("SEEDS") or "1 2 3").split()
    option_sets = (os.environ.get("OPTIONS") or "-O2,-O2 -flto=auto").split(",")
    check_names("library", options.libraries, LIBRARIES)
    require_program("valgrind", "valgrind")

    root = get_cache_directory() / "constant-time"
    root.mkdir(parents=True, exist_ok=True)
    run_command([*get_c_compiler(), "-O1", "-c", RECIPE_DIRECTORY / "harness.c"], root)
    print_row(*LibraryResult.__annotations__)
    results = []
    for library in options.libraries:
        arguments = load_recipe(library, root / library, root / "harness.o")
        for option_set in option_sets:
            directory = root / library / f"with{option_set.replace(' ', '')}"
            recreate_directory(directory)
            checker = LibraryChecker(library, option_set, arguments, directory)
            results.append(checker.check_builds(seeds, options.jobs))
            print_row(*asdict(results[-1]).values())
            if results[-1].control == 0:
                raise DriverError(f"the control build of {library} has no new leak")
    save_results(options.save, [asdict(r) for r in results], ["SEEDS", "OPTIONS"])
    if any(result.regressions for result in results):
        raise DriverError("the plugin has added leaks or changed a result")
