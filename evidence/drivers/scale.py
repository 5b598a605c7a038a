"""Check that the plugin's compile time and memory scale with the input.

Compile each SHAPE of evidence/scale/generate.awk at two sizes, the second ten
times the first. Fail if what the plugin adds grows much faster than that.

Environment: STATICPROF, STATICPROF_PLUGIN, STATICPROF_CACHE, CC, and
  SIZE   the smaller size (1000)
  MODES  which of `predicted instrumented stale` to check (all)
"""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from bench.lib import environment
from bench.lib.cli import (
    add_save_option,
    check_names,
    create_parser,
    get_count_variable,
    parse_arguments,
)
from bench.lib.errors import DriverError
from bench.lib.processes import capture_output, format_command, run_command
from bench.lib.results import save_results

SIZE_RATIO = 10

# The description of each shape at the default large size.
SHAPES = {
    "ifs": "10,000 `if`s in a row",
    "else-ifs": "10,000 `if`s that return",
    "selects": "10,000 conditional expressions",
    "switch": "A switch of 10,000 cases",
    "switches": "1,250 switches",
    "interpreter": "A loop around 2,000 cases",
    "loops": "5,000 loops",
    "busy-loops": "2,000 hot loops",
    "short-loops": "1,000 loops of four iterations",
    "deep-loops": "250 nested loops",
    "tangle": "10,000 irreducible `goto`s",
    "calls": "6,000 direct, indirect and `memcpy` calls",
    "functions": "A chain of 2,000 functions",
}

# The plugin arguments of each mode.
MODES: dict[str, list[str]] = {
    "predicted": [],
    "instrumented": ["instrument"],
    "stale": ["profile=run.prof"],
}

# These passes of GCC are quadratic on such input, and would hide the plugin.
DISABLED_PASSES = (
    "thread-jumps code-hoisting gcse dse ivopts crossjumping schedule-insns2 "
    "expensive-optimizations move-loop-invariants forward-propagate optimize-strlen "
    "ipa-icf ipa-modref ipa-vrp tree-vrp tree-pre tree-fre tree-dse tree-pta "
    "tree-dominator-opts tree-tail-merge tree-slp-vectorize"
)


@dataclass(frozen=True)
class Cost:
    """The use of one resource at the small and the large size."""

    small: float
    large: float


def grows_too_fast(cost: Cost, plain: Cost) -> bool:
    """Return whether the excess of COST over PLAIN, that of GCC, fails the check.

    Code that the plugin adds costs what other code does, so the excess may grow
    twice as fast as PLAIN or as the size, whichever is faster. Quadratic work
    would grow a hundredfold. A tenth of PLAIN is allowed for noise.
    """
    max_growth = 2 * max(plain.large / plain.small, SIZE_RATIO)
    small_excess = max(cost.small - plain.small, 0)
    return cost.large - plain.large > max_growth * small_excess + plain.large / 10


def get_compile_command(mode: str) -> list[str]:
    compiler = environment.get_c_compiler()
    command = [*compiler, "-O2", "-w"]
    command += (f"-fno-{name}" for name in DISABLED_PASSES.split())
    command += ["-fira-region=one", "-fira-algorithm=priority"]
    if capture_output([*compiler, "-dumpmachine"]).startswith("x86_64"):
        command.append("-mno-stv")
    if mode != "plain":
        plugin = environment.find_plugin()
        command += environment.format_plugin_flags(plugin, *MODES[mode])
    return [*command, "program.c"]


def generate_program(directory: Path, shape: str, size: int, edited: bool) -> None:
    variables = ["-v", f"shape={shape}", "-v", f"size={size}"]
    variables += ["-v", f"edited={int(edited)}"]
    generator = environment.EVIDENCE_DIRECTORY / "scale/generate.awk"
    program = capture_output(["awk", *variables, "-f", generator])
    (directory / "program.c").write_text(program)


def measure_compiles(
    directory: Path, shape: str, size: int, modes: list[str], round_count: int
) -> dict[str, tuple[float, float]]:
    """Return the CPU seconds and peak megabytes of plain GCC and of MODES."""
    tool = environment.find_tool()
    if "stale" in modes:
        generate_program(directory, shape, size, edited=False)
        run_command([*get_compile_command("instrumented"), "-o", "training"], directory)
        (directory / "run.prof").unlink(missing_ok=True)
        run_command([tool, "record", "-o", "run.prof", "--", "./training"], directory)
    generate_program(directory, shape, size, edited=True)
    commands = {
        mode: f"{environment.GNU_TIME} -f %M -o {mode}.memory "
        f"{format_command(get_compile_command(mode))} -S -o {mode}.s"
        for mode in ["plain", *modes]
    }
    # Sharing a core gives all modes the same noise.
    options = ["--together", "--json", f"--rounds={round_count}"]
    report = capture_output([tool, "bench", *options, *commands.values()], directory)
    timings = json.loads(report)["commands"]
    return {
        mode: (
            timings[0]["seconds"] / timing["speed"],
            int((directory / f"{mode}.memory").read_text()) / 1024,
        )
        for mode, timing in zip(commands, timings, strict=True)
    }


def format_costs(unit: str, cost: Cost, plain: Cost, digits: int) -> dict[str, str]:
    values = {
        f"plain_{unit}_small": plain.small,
        f"plain_{unit}_large": plain.large,
        f"added_{unit}_small": cost.small - plain.small,
        f"added_{unit}_large": cost.large - plain.large,
    }
    return {column: f"{value:.{digits}f}" for column, value in values.items()}


def check_shape(
    directory: Path, shape: str, size: int, modes: list[str]
) -> list[dict[str, str]]:
    """Print and return a row of results for each of MODES."""
    small = measure_compiles(directory, shape, size, modes, round_count=3)
    large = measure_compiles(directory, shape, SIZE_RATIO * size, modes, round_count=1)
    plain_time, plain_memory = map(Cost, small["plain"], large["plain"])
    rows = []
    for mode in modes:
        time, memory = map(Cost, small[mode], large[mode])
        costs = format_costs("seconds", time, plain_time, 2)
        costs |= format_costs("megabytes", memory, plain_memory, 0)
        failed = grows_too_fast(time, plain_time) or grows_too_fast(
            memory, plain_memory
        )
        status = "grows too fast" if failed else ""
        cells = "".join(f" {value:>7}" for value in costs.values())
        print(f"{shape:12} {mode:12}{cells}  {status}".rstrip(), flush=True)
        rows.append({"shape": shape, "mode": mode, "failed": str(int(failed)), **costs})
    return rows


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("shapes", nargs="*", metavar="SHAPE", default=list(SHAPES))
    add_save_option(parser)
    options = parse_arguments(parser)
    size = get_count_variable("SIZE", 1000)
    modes = os.environ.get("MODES", "").split() or list(MODES)
    check_names("shape", options.shapes, SHAPES)
    check_names("mode", modes, MODES)
    environment.require_program(environment.GNU_TIME, "time")
    os.environ["STATICPROF_PROGRESS"] = "never"
    directory = environment.get_cache_directory() / "scale"
    directory.mkdir(parents=True, exist_ok=True)

    headings = ("plain s", "added s", "plain MB", "added MB")
    print(f"{'shape':12} {'mode':12}" + "".join(f" {h:>15}" for h in headings))
    rows = [
        row
        for shape in options.shapes
        for row in check_shape(directory, shape, size, modes)
    ]
    save_results(options.save, rows, ["SIZE", "MODES"])
    if any(row["failed"] == "1" for row in rows):
        raise DriverError("the plugin's cost grows too fast")
