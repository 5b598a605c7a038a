"""Measure the overhead of instrumentation in one thread and in two.

Time evidence/threads/kernel.c in each instrumented build against -O2, and check
that every call is counted. docs/profiling.md has the result.

Environment: STATICPROF, STATICPROF_PLUGIN, STATICPROF_CACHE, CC.
"""

import json
from pathlib import Path
from statistics import median

from bench.drivers.cache import create_scratch_directory
from bench.lib import environment
from bench.lib.cli import add_save_option, create_parser, parse_arguments
from bench.lib.errors import DriverError
from bench.lib.markdown import format_table
from bench.lib.processes import capture_output, run_command
from bench.lib.results import save_results

ROUND_COUNT = 9

# The plugin argument and the compiler flags of each instrumented build.
BUILDS: list[tuple[str, list[str]]] = [
    ("instrument", []),
    ("instrument", ["-pthread"]),
    ("instrument=context", []),
    ("instrument=context", ["-pthread"]),
]

HEADINGS = {"build": "Build", "one_thread": "Main thread", "two_threads": "Two threads"}


def build_program(program: Path, kernel_flags: list[str]) -> None:
    """Link the harness, the kernel with KERNEL_FLAGS, and a plain copy of it."""
    sources = environment.EVIDENCE_DIRECTORY / "threads"
    compiler = [*environment.get_c_compiler(), "-O2", "-falign-functions=64"]
    objects = {
        program.with_name("kernel.o"): kernel_flags,
        program.with_name("baseline.o"): [
            "-Drun_batch=run_baseline_batch",
            "-Dcompute_step=compute_baseline_step",
        ],
    }
    for output, flags in objects.items():
        run_command([*compiler, *flags, "-c", sources / "kernel.c", "-o", output])
    run_command([*compiler, "-pthread", sources / "harness.c", *objects, "-o", program])


def check_call_count(program: Path, counters: Path, call_count: int) -> None:
    """Raise DriverError unless COUNTERS has CALL_COUNT calls of the kernel."""
    profile = counters.with_suffix(".prof")
    run_command([environment.find_tool(), "sample", "-o", profile, counters])
    records = map(json.loads, profile.read_text().splitlines())
    counted = sum(r["weights"][0] for r in records if r.get("name") == "compute_step")
    if counted != call_count:
        raise DriverError(f"{program.name} counted {counted} of {call_count} calls")


def measure_overhead(program: Path, thread_count: int) -> str:
    """Return the median and the maximum of the ratios from runs of PROGRAM."""
    counters = program.with_name(f"{program.name}-{thread_count}")
    ratios = []
    call_count = 0
    for _ in range(ROUND_COUNT):
        ratio, calls = capture_output(
            [program, str(thread_count)], environment={"STATICPROF_COUNTERS": counters}
        ).split()
        ratios.append(float(ratio))
        call_count += int(calls)
    check_call_count(program, counters, call_count)
    return f"{median(ratios):.2f} ({max(ratios):.2f})"


def main() -> None:
    parser = create_parser(__doc__)
    add_save_option(parser)
    options = parse_arguments(parser)
    plugin = environment.find_plugin()
    rows = []
    with create_scratch_directory() as directory:
        for argument, flags in BUILDS:
            program = directory / "".join([argument, *flags])
            plugin_flags = environment.format_plugin_flags(plugin, argument)
            build_program(program, [*plugin_flags, *flags])
            rows.append(
                {
                    "build": ", ".join(f"`{word}`" for word in (argument, *flags)),
                    "one_thread": measure_overhead(program, 1),
                    "two_threads": measure_overhead(program, 2),
                }
            )
    print(format_table(list(HEADINGS.values()), (list(r.values()) for r in rows)))
    save_results(options.save, rows)
