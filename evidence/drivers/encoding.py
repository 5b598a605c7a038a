"""Compare the sizes of calling contexts as bit strings and under PCCE.

Train benchmark PROGRAMs with instrument=context, and tabulate the output of
SIZES, the program built from evidence/encoding/sizes.c. docs/profiling.md has
the result.
"""

import subprocess
from pathlib import Path
from statistics import fmean

from bench.drivers.cache import create_scratch_directory, snapshot_plugin
from bench.drivers.programs import Program, prepare_program
from bench.drivers.recipes import load_recipe, set_build_environment
from bench.drivers.variants import build_instrumented
from bench.lib.cli import add_save_option, create_parser, parse_arguments
from bench.lib.errors import DriverError
from bench.lib.markdown import format_table
from bench.lib.processes import capture_output, run_command
from bench.lib.results import save_results

DEFAULT_PROGRAMS = ("cadical", "glpk", "jq", "libxml2", "sqlite3", "yaml-cpp")

# The numbers that SIZES prints.
OUTPUT_FIELDS = (
    "functions",
    "id_bits",
    "complete_fraction",
    "string_bits",
    "pcce_bits",
    "string_words",
    "pcce_words",
)

# The heading of each encoding, by the prefix of its fields. `any` is PCCE when
# an indirect call may reach any function that was called through a pointer.
ENCODINGS = {"string": "Bit string", "pcce": "PCCE, seen", "any": "PCCE, any"}

Sizes = dict[str, float]


def measure_sizes(sizes_program: Path, program: Program, plugin: str) -> Sizes:
    build_directory = build_instrumented(program, plugin, "=context")
    with create_scratch_directory() as directory:
        program.create_run_directory(directory, build_directory, "train")
        run_command(
            ["sh", "-c", program.recipe.format_workload_command("train")],
            directory,
            environment={"STATICPROF_COUNTERS": "counters"},
            stdout=subprocess.DEVNULL,
        )
        units_files = sorted(directory.glob("counters/[!.]*-0.units"))
        if not units_files:
            raise DriverError(f"the training run of {program.name} left no counters")

        def run_sizes(module: str, *arguments: str) -> Sizes:
            numbers = capture_output([sizes_program, module, *arguments]).split()
            return dict(zip(OUTPUT_FIELDS, map(float, numbers), strict=True))

        # Of a program and its shared libraries, measure the largest.
        module = max(
            (str(path).removesuffix("-0.units") for path in units_files),
            key=lambda module: run_sizes(module)["functions"],
        )
        sizes, conservative = run_sizes(module), run_sizes(module, "any")
    return sizes | {f"any_{u}": conservative[f"pcce_{u}"] for u in ("bits", "words")}


def format_encodings(sizes: Sizes) -> list[str]:
    return [f"{sizes[f'{e}_words']:.2f} ({sizes[f'{e}_bits']:.0f})" for e in ENCODINGS]


def format_report(results: dict[str, Sizes]) -> str:
    rows = [
        [
            name,
            f"{sizes['functions']:.0f}",
            f"{sizes['complete_fraction']:.0%}",
            *format_encodings(sizes),
        ]
        for name, sizes in results.items()
    ]
    all_sizes = list(results.values())
    means = {key: fmean(sizes[key] for sizes in all_sizes) for key in all_sizes[0]}
    rows.append(["Mean", "", "", *format_encodings(means)])
    headings = ["Program", "Functions", "Calls with a complete context"]
    return format_table([*headings, *ENCODINGS.values()], rows)


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("sizes", type=Path, metavar="SIZES")
    parser.add_argument(
        "programs", nargs="*", metavar="PROGRAM", default=DEFAULT_PROGRAMS
    )
    add_save_option(parser)
    options = parse_arguments(parser)
    if not options.sizes.is_file():
        parser.error("SIZES must be the path of the program built from sizes.c")
    set_build_environment()
    plugin = snapshot_plugin()
    results = {
        recipe.name: measure_sizes(
            options.sizes.absolute(), prepare_program(recipe), plugin
        )
        for recipe in map(load_recipe, options.programs)
    }
    print(format_report(results), end="")
    save_results(
        options.save, [{"program": name, **sizes} for name, sizes in results.items()]
    )
