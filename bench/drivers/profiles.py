"""Time PROGRAMs built with a stale or a thin profile.

  bench/profiles stale RELEASE PROGRAM...
      Train on each program's version in another Debian RELEASE.
  bench/profiles thin PROGRAM...
      Train with the recipe's train_thin, which does little of the real work.

Environment: as for bench/run, and ROUNDS (default: 5).
"""

from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from statistics import geometric_mean

from bench.drivers.cache import snapshot_plugin, snapshot_tool
from bench.drivers.programs import Program, prepare_program, prepare_source
from bench.drivers.recipes import (
    check_required_packages,
    load_recipe,
    set_build_environment,
)
from bench.drivers.timing import Measurement, time_builds
from bench.drivers.variants import (
    BASELINE,
    Variant,
    build_instrumented,
    build_variant,
    build_with_plugin,
    format_file_argument,
)
from bench.lib.cli import (
    add_save_option,
    create_parser,
    get_count_variable,
    parse_arguments,
)
from bench.lib.debian import fetch_source, read_source_version
from bench.lib.errors import DriverError
from bench.lib.results import save_results

# The variants that each kind of profile is compared with.
REFERENCE_VARIANTS = {"stale": ["predicted", "measured"], "thin": ["predicted"]}


def prepare_other_release(program: Program, release: str) -> Program:
    """Return PROGRAM with the source of Debian RELEASE, and the same inputs."""
    source = fetch_source(program.name, release)
    return replace(
        program,
        version=read_source_version(source),
        source_directory=prepare_source(program.recipe, source),
    )


def build_variants(
    tool: Path, plugin: str, kind: str, program: Program, trained_program: Program
) -> dict[str, Path]:
    """Build PROGRAM as the references, and with the profile of TRAINED_PROGRAM."""
    instrumented = build_instrumented(trained_program, plugin)
    function = "train_thin" if kind == "thin" else "train"
    profile = trained_program.train(instrumented, tool, function) / "profile"
    builds = {
        name: build_variant(program, Variant(name, name, plugin), tool)
        for name in [BASELINE, *REFERENCE_VARIANTS[kind]]
    }
    arguments = [format_file_argument("profile", profile)]
    return builds | {kind: build_with_plugin(program, plugin, arguments)}


def print_row(label: str, speeds: Sequence[float], versions: str) -> None:
    line = f"{label:14} {speeds[0]:9.3f}" + "".join(f" {s:6.3f}" for s in speeds[1:])
    if len(speeds) == 3:
        _, fresh, stale = speeds
        retained_gain = f"{(stale - 1) / (fresh - 1):.0%}" if fresh > 1 else "-"
        line += f" {retained_gain:>5}  {versions}"
    print(line.rstrip())


def print_report(kind: str, results: list[tuple[list[Measurement], str]]) -> None:
    """Print RESULTS, which has the measurements and the versions of each program."""
    headings = "  thin" if kind == "thin" else " fresh  stale  kept  versions"
    print(f"Speed against -O2\nprogram        predicted {headings}")
    speeds = [[m.speed for m in measurements[1:]] for measurements, _ in results]
    for (measurements, versions), row in zip(results, speeds, strict=True):
        print_row(measurements[0].program, row, versions)
    means = [geometric_mean(column) for column in zip(*speeds, strict=True)]
    print_row("geometric mean", means, "")


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("kind", choices=REFERENCE_VARIANTS)
    parser.add_argument("names", nargs="+", metavar="[RELEASE] PROGRAM")
    add_save_option(parser)
    options = parse_arguments(parser)
    release = options.names.pop(0) if options.kind == "stale" else None
    if not options.names:
        parser.error("stale needs a RELEASE and at least one PROGRAM")
    round_count = get_count_variable("ROUNDS", 5)

    set_build_environment()
    recipes = [load_recipe(name) for name in options.names]
    for recipe in recipes:
        if options.kind == "thin" and not recipe.functions["train_thin"]:
            raise DriverError(f"the recipe of {recipe.name} has no train_thin")
    check_required_packages(recipes)
    tool, plugin = snapshot_tool(), snapshot_plugin()

    results = []
    for program in map(prepare_program, recipes):
        trained = prepare_other_release(program, release) if release else program
        builds = build_variants(tool, plugin, options.kind, program, trained)
        measurements = time_builds(tool, program, builds, round_count)
        results.append((measurements, f"{trained.version} for {program.version}"))
    print_report(options.kind, results)
    rows = [asdict(m) | {"versions": versions} for ms, versions in results for m in ms]
    save_results(options.save, rows, ["ROUNDS"])
