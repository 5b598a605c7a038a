"""Time the installed files of two builds of a Debian package against each other.

The workload is the timed one of the package's benchmark recipe, which no test
suite has seen. For a library, the recipe's driver is compiled without the plugin
and linked with the installed shared library.
"""

import json
import shlex
from pathlib import Path

from bench.drivers.cache import create_scratch_directory
from bench.drivers.programs import Program, generate_inputs
from bench.drivers.recipes import load_recipe
from bench.drivers.timing import check_outputs
from bench.lib.debian import fetch_source, read_source_version
from bench.lib.jobs import print_progress
from bench.lib.processes import capture_output, run_command
from evidence.drivers.package_builds import Build, Package

ROUND_COUNT = 5


def prepare_workload(
    package: Package, program: Program, build: Build, toolchain: Path, directory: Path
) -> str:
    """Set DIRECTORY up, and return the shell command that times BUILD in it."""
    directory.mkdir()
    program.link_sources(directory)
    (directory / "in").symlink_to(program.input_directory / "run")
    (directory / "root").symlink_to(build.root)
    library_directories = sorted({str(p.parent) for p in build.root.rglob("lib*.so*")})
    if package.program:
        (directory / "program").symlink_to(build.root / package.program)
    else:
        arguments = package.driver.split()
        compiler = toolchain / ("g++" if arguments[0].endswith(".cc") else "gcc")
        include_directories = build.root.glob("usr/include/*-linux-*")
        arguments += [f"-I{d}" for d in ("root/usr/include", *include_directories)]
        arguments += [f"-L{d}" for d in library_directories]
        run_command([compiler, "-O2", *arguments, "-lm", "-o", "program"], directory)
    search_path = shlex.quote(":".join(library_directories))
    workload = program.recipe.format_workload_command("run")
    return (
        f"cd {directory.name} && LD_LIBRARY_PATH={search_path} exec {workload} >>output"
    )


def measure_speed(
    package: Package, tool: Path, toolchain: Path, plain: Build, optimized: Build
) -> tuple[float, float]:
    """Return the speed of OPTIMIZED over PLAIN, and its standard deviation.

    Raise DriverError if the workload fails, or if the outputs differ.
    """
    recipe_name = package.recipe or package.name
    source = fetch_source(recipe_name)
    recipe, version = load_recipe(recipe_name), read_source_version(source)
    program = Program(recipe, version, source, generate_inputs(recipe, version))
    builds = {"plain": plain, "optimized": optimized}
    print_progress(f"Timing {package.name}")
    with create_scratch_directory() as directory:
        commands = [
            prepare_workload(package, program, build, toolchain, directory / name)
            for name, build in builds.items()
        ]
        options = ["--together", "--json", f"--rounds={ROUND_COUNT}"]
        report = capture_output([tool, "bench", *options, *commands], directory)
        check_outputs(program, directory, list(builds))
    timing = json.loads(report)["commands"][1]
    return timing["speed"], timing["spread"]
