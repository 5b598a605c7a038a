"""Time PROGRAMs, by default the benchmark's own, against their -O2 builds.

bench/README.md explains the method.

Environment: STATICPROF, STATICPROF_PLUGIN, STATICPROF_CACHE, CC, CXX.
"""

import argparse
from dataclasses import asdict, fields
from functools import cache, partial
from pathlib import Path
from queue import SimpleQueue

from bench.drivers.cache import snapshot_tool
from bench.drivers.comparison import print_comparison
from bench.drivers.losses import print_losses
from bench.drivers.peers import PEER_PACKAGES, PEERS
from bench.drivers.programs import Program, prepare_program, read_compile_seconds
from bench.drivers.recipes import (
    SET_NAMES,
    Recipe,
    check_required_packages,
    load_all_recipes,
    load_recipe,
    set_build_environment,
)
from bench.drivers.report import describe_test_training, print_report
from bench.drivers.timing import SUCCESS_STATUS, Measurement, time_builds
from bench.drivers.variants import (
    DEFAULT_VARIANTS,
    TRAINING_MODES,
    Variant,
    build_variant,
    create_variant,
    parse_variants,
    record_profile,
)
from bench.lib.cli import add_save_option, create_parser, parse_arguments, parse_count
from bench.lib.errors import DriverError
from bench.lib.jobs import list_available_cores, print_progress, run_jobs
from bench.lib.results import Row, format_rows, save_results

# The build directory of each variant of each program.
Builds = dict[Program, dict[str, Path]]

# The status of each failed peer of each program.
Failures = dict[Program, dict[str, str]]


def parse_options() -> argparse.Namespace:
    parser = create_parser(__doc__)
    add = parser.add_argument
    add("programs", nargs="*", metavar="PROGRAM")
    add(
        "-v",
        "--variants",
        metavar="LIST",
        default=",".join(DEFAULT_VARIANTS),
        help="built-in variants, separated by commas; O2 is implied, and `peers` "
        "stands for all peers (default: %(default)s)",
    )
    add(
        "-a",
        "--add",
        metavar="VARIANT",
        action="append",
        default=[],
        help="add a variant NAME=BASE[@PLUGIN][+FLAGS]: the built-in BASE, with "
        "another plugin file or more FLAGS, separated by spaces",
    )
    add("-f", "--flags", action="append", default=[], help="add FLAGS to every variant")
    add(
        "-s",
        "--set",
        choices=[*SET_NAMES, "all"],
        default="development",
        help="the programs to run if none is named (default: %(default)s)",
    )
    add(
        "-F",
        "--fresh",
        action="store_const",
        const="test",
        dest="set",
        help="the same as --set=test",
    )
    add(
        "-r",
        "--rounds",
        type=parse_count,
        metavar="N",
        default=3,
        help="time each program in N link orders (default: 3)",
    )
    add(
        "-j", "--jobs", type=parse_count, metavar="N", help="use N cores (default: all)"
    )
    add(
        "-b",
        "--build-only",
        action="store_true",
        help="list the binaries instead of timing them",
    )
    add(
        "-p",
        "--reuse-profile",
        action="store_true",
        help="accept a profile recorded with another plugin build",
    )
    add(
        "-c",
        "--compare",
        action="store_true",
        help="also compare the measured with the predicted profile",
    )
    add(
        "-o",
        "--output",
        type=Path,
        metavar="FILE",
        help="also write the results as tab-separated values",
    )
    add_save_option(parser)
    return parse_arguments(parser)


def select_recipes(names: list[str], set_name: str) -> list[Recipe]:
    """Return the recipes, slowest build first, so that all cores finish together."""
    if names:
        recipes = [load_recipe(name) for name in dict.fromkeys(names)]
    else:
        recipes = [r for r in load_all_recipes() if set_name in (r.set_name, "all")]
        if not recipes:
            raise DriverError(f"no recipe has benchmark_set={set_name}")
    return sorted(recipes, key=lambda recipe: (-recipe.build_cost, recipe.name))


def build_peer(program: Program, variant: Variant, baseline: Variant) -> Path | str:
    """Return the build directory of peer VARIANT, or else the status of its failure."""
    expected = program.compute_output_digest(build_variant(program, baseline, None))
    status = "build failed"
    try:
        directory = build_variant(program, variant, None)
        status = "run failed"
        actual = program.compute_output_digest(directory)
    except DriverError as error:
        print_progress(str(error))
        return status
    return directory if actual == expected else "wrong output"


def build_programs(
    recipes: list[Recipe],
    variants: list[Variant],
    tool: Path | None,
    reuse_profile: bool,
    worker_count: int,
) -> tuple[Builds, Failures]:
    """Build VARIANTS, of which the first is the baseline. Only a peer may fail."""
    get_program = cache(prepare_program)

    def build(job: tuple[Recipe, Variant]) -> Path | str:
        program, variant = get_program(job[0]), job[1]
        if variant.base in PEERS:
            return build_peer(program, variant, variants[0])
        return build_variant(program, variant, tool, reuse_profile)

    # The trained variants take two builds and end the list, so start with those.
    jobs = [(r, v) for r in recipes for v in reversed(variants) if v.applies_to(r)]
    outcomes = run_jobs(build, jobs, worker_count)
    builds: Builds = {get_program(recipe): {} for recipe in recipes}
    failures: Failures = {program: {} for program in builds}
    for (recipe, variant), outcome in reversed(outcomes.items()):
        if isinstance(outcome, Path):
            builds[get_program(recipe)][variant.name] = outcome
        else:
            failures[get_program(recipe)][variant.name] = outcome
    return builds, failures


def time_programs(
    tool: Path, builds: Builds, round_count: int, cores: list[int]
) -> list[Measurement]:
    """Time each program on one of CORES, which no other uses meanwhile."""
    idle_cores: SimpleQueue[int] = SimpleQueue()
    for core in cores:
        idle_cores.put(core)

    def time_program(program: Program) -> list[Measurement]:
        core = idle_cores.get()
        try:
            return time_builds(tool, program, builds[program], round_count, core)
        finally:
            idle_cores.put(core)

    results = run_jobs(time_program, builds, len(cores)).values()
    return sorted((m for rows in results for m in rows), key=lambda m: m.program)


def print_builds(builds: Builds) -> None:
    for program in sorted(builds, key=lambda program: program.name):
        for variant, directory in builds[program].items():
            seconds = read_compile_seconds(directory)
            binary = directory / "program"
            print(f"{program.name:14} {variant:12} {seconds:6.1f} s  {binary}")


def print_failures(failures: Failures) -> None:
    for program, statuses in failures.items():
        for variant, status in statuses.items():
            print(f"FAILED PEER: {program.name} as {variant}: {status}")


def create_rows(measurements: list[Measurement], failures: Failures) -> list[Row]:
    """Return the rows of the result file, which include those of FAILURES."""
    empty_row = {field.name: "" for field in fields(Measurement)}
    rows = []
    for program in sorted(failures, key=lambda program: program.name):
        common = {"program": program.name, "set": program.recipe.set_name}
        for measurement in (m for m in measurements if m.program == program.name):
            cells = {name: str(value) for name, value in asdict(measurement).items()}
            rows.append(cells | common | {"status": SUCCESS_STATUS})
        for variant, status in failures[program].items():
            rows.append(empty_row | common | {"variant": variant, "status": status})
    return rows


def main() -> None:
    options = parse_options()
    set_build_environment()
    recipes = select_recipes(options.programs, options.set)
    flags = " ".join(options.flags)
    names = options.variants.replace(",", " ").split()
    variants = parse_variants(names, options.add, flags)
    peer_packages = [name for v in variants for name in PEER_PACKAGES.get(v.base, ())]
    check_required_packages(recipes, peer_packages)
    compared = None
    if options.compare:
        compared = create_variant("measured", "measured", flags=flags)
    needs_training = compared or any(v.base in TRAINING_MODES for v in variants)
    tool = snapshot_tool() if needs_training or not options.build_only else None
    cores = list_available_cores()[: options.jobs]

    builds, failures = build_programs(
        recipes, variants, tool, options.reuse_profile, len(cores)
    )
    if tool and compared:
        record = partial(
            record_profile,
            variant=compared,
            tool=tool,
            reuse_profile=options.reuse_profile,
        )
        programs = [program for program in builds if not program.recipe.is_in_corpus]
        directories = run_jobs(record, programs, len(cores))
        print_comparison(tool, {p.name: path for p, path in directories.items()})
    if options.build_only or not tool:
        print_builds(builds)
        print_failures(failures)
        return
    measurements = time_programs(tool, builds, options.rounds, cores)
    print_report(measurements)
    print_failures(failures)
    rows = create_rows(measurements, failures)
    print_losses(rows)
    if options.output:
        options.output.write_text(format_rows(rows))
    figures = describe_test_training(measurements).items()
    summary = "; ".join(f"{label}: {value}" for label, value in figures)
    save_results(options.save, rows, summary=summary)
