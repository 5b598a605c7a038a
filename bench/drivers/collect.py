"""Collect the training corpus.

Build each PACKAGE (default: all) that is not collected yet with instrumentation,
run its workload, and keep its graphs and its measured profile.

STATICPROF and STATICPROF_PLUGIN name the command and the plugin (default: the
installed ones). The results go to corpus/PACKAGE, or corpus-inlined/PACKAGE, in
the cache that STATICPROF_CACHE names.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from bench.drivers.corpus import (
    METADATA_NAME,
    RECIPE_DIRECTORY,
    PackageCollector,
    Recipe,
    copy_product,
    generate_shared_inputs,
    load_recipe,
)
from bench.lib.cli import create_parser, parse_arguments, parse_count
from bench.lib.debian import find_missing_packages
from bench.lib.environment import SOURCE_ROOT, get_cache_directory
from bench.lib.errors import DriverError
from bench.lib.files import hold_lock
from bench.lib.jobs import run_jobs

# The Debian packages for every build, and for the shared inputs.
BUILD_DEPENDENCIES = ("gcc", "g++", "make", "dpkg-dev")
INPUT_DEPENDENCIES = ("espeak-ng", "libjpeg-turbo-progs", "wamerican")


def parse_options() -> argparse.Namespace:
    parser = create_parser(__doc__)
    parser.add_argument("packages", nargs="*", metavar="PACKAGE")
    parser.add_argument(
        "-j",
        "--jobs",
        type=parse_count,
        metavar="N",
        default=1,
        help="collect N packages at once",
    )
    for short_name, long_name, description in (
        ("-r", "--redo", "build and run collected packages again"),
        ("-n", "--inlined", "count after inlining, for the second prediction stage"),
        ("-t", "--tests", "also record each package's own tests, as tests.prof"),
        ("-i", "--install", "install missing Debian build dependencies"),
        ("-l", "--list", "list the packages, their languages, domains and licenses"),
    ):
        parser.add_argument(
            short_name, long_name, action="store_true", help=description
        )
    return parse_arguments(parser)


def select_packages(arguments: list[str]) -> list[str]:
    """Return the packages that ARGUMENTS name, as such or by their recipe files."""
    paths = map(Path, arguments) if arguments else RECIPE_DIRECTORY.glob("*.sh")
    names = sorted({path.name.removesuffix(".sh") for path in paths})
    for name in names:
        if not (RECIPE_DIRECTORY / f"{name}.sh").is_file():
            raise DriverError(f"no recipe for '{name}'; --list names the packages")
    return names


def check_dependencies(recipes: list[Recipe], install: bool) -> None:
    required = [name for recipe in recipes for name in recipe.dependencies.split()]
    missing = find_missing_packages(
        [*BUILD_DEPENDENCIES, *INPUT_DEPENDENCIES, *required]
    )
    if not missing:
        return
    if not install:
        names = " ".join(missing)
        raise DriverError(f"missing Debian packages: {names}; --install installs them")
    # Unlike run_command, this leaves the terminal to a password prompt of sudo.
    if subprocess.run([SOURCE_ROOT / "quickstart", "need", *missing]).returncode:
        raise DriverError("cannot install the missing Debian packages")


def run_collectors(
    recipes: list[Recipe],
    create_collector: Callable[[Recipe], PackageCollector],
    worker_count: int,
) -> None:
    def collect(index: int) -> None:
        status = create_collector(recipes[index]).collect()
        label = f"[{index + 1}/{len(recipes)}] {recipes[index].name}"
        sys.stdout.write(f"{label}: {status}\n")
        sys.stdout.flush()

    run_jobs(collect, range(len(recipes)), worker_count)


def collect_packages(
    names: list[str], result_root: Path, options: argparse.Namespace
) -> None:
    cache = get_cache_directory()
    if re.search(r"\s", str(cache)):
        raise DriverError(
            f"packages cannot be built in '{cache}'; "
            "set STATICPROF_CACHE to a path without spaces"
        )
    work_root = cache / "corpus-work"
    work_root.mkdir(parents=True, exist_ok=True)
    recipes = [load_recipe(name) for name in names]
    with (
        hold_lock(work_root / ".lock", f"another collection is using {work_root}"),
        tempfile.TemporaryDirectory(prefix=".product.", dir=work_root) as product,
    ):
        check_dependencies(recipes, options.install)
        copy_product(Path(product))
        os.environ["INPUTS"] = str(work_root / ".inputs")
        os.environ["WORKLOADS"] = str(RECIPE_DIRECTORY / "workloads")
        generate_shared_inputs(work_root / ".inputs")
        # Invalidate old results now, so that a plain run resumes an interrupted --redo.
        for name in names:
            (result_root / name / METADATA_NAME).unlink(missing_ok=True)
        run_collectors(
            recipes,
            lambda recipe: PackageCollector(
                recipe,
                Path(product),
                work_root / recipe.name,
                result_root / recipe.name,
                "inlined" if options.inlined else "edges",
                options.tests,
            ),
            options.jobs,
        )


def main() -> None:
    options = parse_options()
    names = select_packages(options.packages)
    if options.list:
        for recipe in map(load_recipe, names):
            print(
                f"{recipe.name:20} {recipe.language:4} {recipe.domain:16} "
                f"{recipe.license}"
            )
        return
    directory_name = "corpus-inlined" if options.inlined else "corpus"
    result_root = get_cache_directory() / directory_name

    def find_incomplete() -> list[str]:
        return [n for n in names if not (result_root / n / METADATA_NAME).exists()]

    if pending := names if options.redo else find_incomplete():
        collect_packages(pending, result_root, options)
    failed = find_incomplete()
    complete_count = len(names) - len(failed)
    print(f"{complete_count} of {len(names)} packages collected in {result_root}")
    if failed:
        raise DriverError(f"failed: {' '.join(failed)}")
