"""Compare each kernel's instruction count with and without the plugin.

Each build links all units into one binary, which runs once under Callgrind and
dumps a count for every kernel and workload. The check fails if a count exceeds
MAX_RATIO times plain GCC's, or if a checksum differs. The environment gives
STATICPROF, STATICPROF_PLUGIN, CC and CXX.
"""

import argparse
import re
import shlex
import statistics
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.lib.cli import add_save_option, create_parser, parse_arguments, parse_count
from bench.lib.environment import (
    EVIDENCE_DIRECTORY,
    find_plugin,
    find_tool,
    format_plugin_flags,
    get_c_compiler,
    get_cxx_compiler,
    require_program,
)
from bench.lib.errors import DriverError
from bench.lib.jobs import list_available_cores, run_jobs
from bench.lib.processes import Command, capture_output, run_command
from bench.lib.results import save_results

MAX_RATIO = 1.15
SOURCE_DIRECTORY = EVIDENCE_DIRECTORY / "cliffs"
ELEMENT_TYPES = ("uint8_t", "int16_t", "int32_t", "uint64_t", "float", "double")
SUMMARY_FORMAT = (
    "{level} {build}: mean ratio {mean}, maximum {maximum}, "
    "{failed} of {counts} counts fail"
)

# The source file and the flags of each unit.
UNITS: dict[str, tuple[str, list[str]]] = {
    **{name: ("loops.c", [f"-DUNIT_NAME={name}"]) for name in ELEMENT_TYPES},
    "bytes": ("bytes.c", []),
    "calls": ("calls.c", []),
    "containers": ("containers.cc", []),
}


@dataclass(frozen=True)
class Training:
    """A value of `instrument=`, and the arguments of the harness."""

    mode: str
    trips: int
    call_count: int
    hash_trips: int = 1


BASELINE = "plain"

# The training of each build with the plugin.
BUILDS = {
    "predicted": None,
    "short": Training("edges", 3, 10_000),
    "long": Training("edges", 1000, 30),
    "no-trips": Training("edges", 0, 10_000),
    "warm": Training("edges", 1000, 10, hash_trips=10**6),
    "cold": Training("edges", 3, 2, hash_trips=10**7),
    "unreached": Training("edges", 0, 0, hash_trips=10**6),
    "short-context": Training("context", 3, 10_000),
    "long-context": Training("context", 1000, 30),
}


@dataclass(frozen=True)
class Measurement:
    instruction_count: int
    checksum: str


Measurements = dict[str, Measurement]


def measure_binary(binary: Path) -> Measurements:
    """Run BINARY under Callgrind, and return the results by kernel/workload."""
    dumps = binary.with_name("callgrind.out")
    options = ["--collect-atstart=no", "--combine-dumps=yes"]
    options.append(f"--callgrind-out-file={dumps.name}")
    output = capture_output(
        ["valgrind", "-q", "--tool=callgrind", *options, binary], binary.parent
    )
    counts = dict(
        re.findall(
            r"Client Request: (\S+).*?^totals: (\d+)", dumps.read_text(), re.S | re.M
        )
    )
    checksums = dict(line.split() for line in output.splitlines())
    return {
        label: Measurement(int(counts[label]), checksum)
        for label, checksum in checksums.items()
    }


@dataclass(frozen=True)
class Builder:
    """Builds UNITS with FLAGS, in subdirectories of DIRECTORY."""

    directory: Path
    flags: list[str]
    units: list[str]

    def build_binary(self, name: str, plugin_flags: Sequence[str]) -> Path:
        directory = self.directory / name
        directory.mkdir(parents=True, exist_ok=True)
        cc, cxx = get_c_compiler(), get_cxx_compiler()
        flags = [*self.flags, *plugin_flags]
        sources = {unit: UNITS[unit] for unit in self.units}
        sources["hash-loop"] = ("hash-loop.c", [])
        for unit, (source, defines) in sources.items():
            compiler = cxx if source.endswith(".cc") else cc
            files = ["-c", str(SOURCE_DIRECTORY / source), "-o", f"{unit}.o"]
            run_command([*compiler, *flags, *defines, *files], directory)
        objects = [f"{unit}.o" for unit in sources] + ["../../harness.o"]
        # Lazy binding would be counted in the first kernel that calls a library.
        run_command([*cxx, *flags, *objects, "-Wl,-z,now", "-o", "harness"], directory)
        return directory / "harness"

    def build_instrumented(self, mode: str) -> Path:
        flags = format_plugin_flags(find_plugin(), f"instrument={mode}")
        return self.build_binary(f"instrumented-{mode}", flags)

    def measure_build(self, name: str) -> Measurements:
        """Measure the build NAME, whose instrumented binary must exist."""
        if name == BASELINE:
            return measure_binary(self.build_binary(name, []))
        arguments = []
        if training := BUILDS[name]:
            profile = self.directory / f"{name}.prof"
            profile.unlink(missing_ok=True)
            harness: list[str | Path] = [
                self.directory / f"instrumented-{training.mode}" / "harness",
                *map(str, (training.trips, training.call_count, training.hash_trips)),
            ]
            command: Command = [find_tool(), "record", "-o", profile, "--", *harness]
            run_command(command, self.directory)
            arguments.append(f"profile={profile}")
        flags = format_plugin_flags(find_plugin(), *arguments)
        return measure_binary(self.build_binary(name, flags))


def report_build(
    level: str, build: str, baseline: Measurements, actual: Measurements
) -> dict[str, str]:
    """Print the failures and a summary of one build; return its row of results."""
    ratios = []
    failure_count = 0
    for label, expected in baseline.items():
        count, checksum = actual[label].instruction_count, actual[label].checksum
        ratios.append(count / expected.instruction_count)
        if checksum != expected.checksum:
            problem = f"checksum {checksum}, expected {expected.checksum}"
        elif ratios[-1] > MAX_RATIO:
            problem = (
                f"{ratios[-1]:.2f} times the instructions "
                f"({count}, plain {expected.instruction_count})"
            )
        else:
            continue
        print(f"FAIL: {level} {build} {label}: {problem}")
        failure_count += 1
    row = {
        "level": level,
        "build": build,
        "mean": f"{statistics.geometric_mean(ratios):.3f}",
        "maximum": f"{max(ratios):.2f}",
        "failed": str(failure_count),
        "counts": str(len(ratios)),
    }
    print(SUMMARY_FORMAT.format_map(row), flush=True)
    return row


def check_level(
    builder: Builder, builds: list[str], worker_count: int
) -> list[dict[str, str]]:
    """Return a row of results for each of BUILDS at one optimization level."""
    level = builder.flags[0]
    modes = [training.mode for name in builds if (training := BUILDS[name])]
    run_jobs(builder.build_instrumented, modes, worker_count)
    measurements = run_jobs(
        builder.measure_build,
        [BASELINE, *builds],
        worker_count,
        label=f"{level} builds",
    )
    baseline = measurements.pop(BASELINE)
    kernel_count = len({label.split("/")[0] for label in baseline})
    print(f"{shlex.join(builder.flags)}: {kernel_count} kernels")
    return [
        report_build(level, build, baseline, actual)
        for build, actual in measurements.items()
    ]


def parse_options() -> argparse.Namespace:
    parser = create_parser(__doc__)
    add = parser.add_argument
    add("-u", "--units", nargs="+", choices=UNITS, default=list(UNITS))
    add("-b", "--builds", nargs="+", choices=BUILDS, default=list(BUILDS))
    add("-O", "--levels", nargs="+", default=["2", "3"])
    add("-f", "--flags", default="", help="more options for every build")
    add("-j", "--jobs", type=parse_count, default=len(list_available_cores()))
    add("-o", "--output-directory", type=Path, help="keep the builds there")
    add_save_option(parser)
    return parse_arguments(parser)


def main() -> None:
    options = parse_options()
    require_program("valgrind", "valgrind")
    rows = []
    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = Path(options.output_directory or temporary_directory).resolve()
        directory.mkdir(parents=True, exist_ok=True)
        harness = SOURCE_DIRECTORY / "harness.c"
        run_command([*get_c_compiler(), "-O2", "-c", harness], directory)
        for level in options.levels:
            flags = [f"-O{level}", *shlex.split(options.flags)]
            builder = Builder(directory / f"O{level}", flags, options.units)
            rows += check_level(builder, options.builds, options.jobs)
    save_results(options.save, rows)
    if failure_count := sum(int(row["failed"]) for row in rows):
        raise DriverError(f"{failure_count} counts fail")
