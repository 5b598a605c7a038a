"""The peers: builds with the profile-guided optimization of GCC, clang and BOLT.

Link-time optimization and BOLT order the functions by the profile, so those builds
are linked once, and not in another order for each round of timing.
"""

import contextlib
import shutil
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

from bench.drivers.cache import run_in_step, run_step, snapshot_file
from bench.drivers.programs import (
    Compilers,
    Program,
    get_step_directory,
    list_binaries,
)
from bench.drivers.recipes import format_recipe_command
from bench.lib.environment import get_cxx_compiler
from bench.lib.errors import DriverError
from bench.lib.processes import Command, capture_output

LLVM_VERSION = 22

CLANG_PACKAGES = tuple(
    name.format(LLVM_VERSION)
    for name in ("clang-{}", "lld-{}", "llvm-{}", "libclang-rt-{}-dev")
)
BOLT_PACKAGES = (*CLANG_PACKAGES, f"bolt-{LLVM_VERSION}", f"libbolt-{LLVM_VERSION}-dev")

# BOLT finds its run-time library from the path that it was started with.
LLVM_DIRECTORY = Path(f"/usr/lib/llvm-{LLVM_VERSION}/bin")

CLANG_FLAGS = (
    *("-O3", "-fuse-ld=lld", "-Wno-everything", "-Qunused-arguments"),
    # Version scripts name functions that a recipe omits.
    "-Wl,--undefined-version",
)

# The options that BOLT's manual recommends. -lite=0 rewrites the functions without
# a profile too, so that the new .text sections have all the code.
BOLT_OPTIONS = (
    *("-reorder-blocks=ext-tsp", "-reorder-functions=cdsort", "-split-functions"),
    *("-split-all-cold", "-split-eh", "-icf=safe", "-lite=0"),
)


def build_with_gcc(
    program: Program, flags: Sequence[str], level: str, uses_lto: bool
) -> Path:
    lto_flags = ["-flto"] * uses_lto

    def train_and_build(training_flags: Sequence[str]) -> Path:
        instrumented = program.build([level, "-fprofile-generate", *training_flags])
        return program.build(
            [level, "-fprofile-use", "-fprofile-correction", *lto_flags, *flags],
            gcov_directory=program.train(instrumented, tool=None),
            is_relinkable=not uses_lto,
        )

    # The builds with and without -flto share one training, unless -flto changes the
    # early inlining.  GCC then rejects the profile with -Werror=coverage-mismatch.
    if uses_lto:
        with contextlib.suppress(DriverError):
            return train_and_build(flags)
    return train_and_build([*lto_flags, *flags])


@cache
def get_clang_compilers() -> Compilers:
    command: Command = [LLVM_DIRECTORY / "clang", "--version"]
    return Compilers(
        str(LLVM_DIRECTORY / "clang"),
        str(LLVM_DIRECTORY / "clang++"),
        capture_output(command).splitlines()[0],
    )


@cache
def get_clang_flags() -> list[str]:
    """Return CLANG_FLAGS, and the flag that selects the C++ library of $CXX."""
    libgcc = capture_output([*get_cxx_compiler(), "-print-libgcc-file-name"]).strip()
    return [*CLANG_FLAGS, f"--gcc-install-dir={Path(libgcc).resolve().parent}"]


def merge_clang_profiles(program: Program, training_directory: Path) -> Path:
    def merge(directory: Path) -> None:
        raw_profiles = sorted(training_directory.glob("*.profraw"))
        command: Command = [LLVM_DIRECTORY / "llvm-profdata", "merge", *raw_profiles]
        run_in_step(directory, [*command, "-o", "profile"])

    directory = get_step_directory(program.recipe, "merge", training_directory.name)
    description = f"merging the profiles of {program.name}"
    return run_step(directory, description, merge) / "profile"


def build_with_clang(program: Program, flags: Sequence[str]) -> Path:
    build = partial(program.build, compilers=get_clang_compilers())
    common_flags = [*get_clang_flags(), *flags]
    # With the default of 1, value profiles of large programs overflow.
    counter_flags = ["-mllvm", "-vp-counters-per-site=4"]
    instrumented = build([*common_flags, "-fprofile-generate", *counter_flags])
    profile = merge_clang_profiles(program, program.train(instrumented, tool=None))
    use_flags = [f"-fprofile-use={snapshot_file(profile, 'profile')}", "-flto"]
    # BOLT needs the relocations, which are not loaded at run time.
    return build([*common_flags, *use_flags, "-Wl,--emit-relocs"], is_relinkable=False)


def build_with_bolt(program: Program, flags: Sequence[str]) -> Path:
    """Instrument, train and rewrite each binary of the clang build."""
    clang_directory = build_with_clang(program, flags)
    binaries = list_binaries(clang_directory)
    bolt = LLVM_DIRECTORY / "llvm-bolt"

    def record_profiles(directory: Path) -> None:
        instrumented = directory / "instrumented"
        instrumented.mkdir()
        training_directory = directory / "training"
        program.create_run_directory(training_directory, instrumented, "train")
        for binary in binaries:
            options: Command = [
                f"-instrumentation-file={binary.name}",
                *("-instrumentation-file-append-pid", "-o", instrumented / binary.name),
            ]
            run_in_step(directory, [bolt, binary, "-instrument", *options])
        workload = program.recipe.format_workload_command("train")
        run_in_step(directory, ["sh", "-c", f"cd training && {workload} >/dev/null"])
        for binary in binaries:
            # A process writes its profile to its last working directory.
            profiles = sorted(training_directory.rglob(f"{binary.name}.*.fdata"))
            if not profiles:
                raise DriverError(f"the training run left no profile of {binary.name}")
            merge = [LLVM_DIRECTORY / "merge-fdata", *profiles]
            run_in_step(directory, [*merge, "-o", f"{binary.name}.fdata"])
        shutil.rmtree(instrumented)
        shutil.rmtree(training_directory)

    def rewrite_binaries(directory: Path) -> None:
        record_profiles(directory)
        shutil.copy(clang_directory / ".time", directory)
        for binary in binaries:
            options = [f"-data={binary.name}.fdata", "-o", binary.name, *BOLT_OPTIONS]
            command: Command = ["time_command", bolt, binary, *options]
            run_in_step(directory, format_recipe_command(program.name, *command))

    directory = get_step_directory(
        program.recipe,
        "bolt",
        f"{clang_directory.name} {' '.join(BOLT_OPTIONS)}\n",
        *program.get_training_key(),
    )
    return run_step(directory, f"optimizing {program.name} with BOLT", rewrite_binaries)


def build_upstream(program: Program, flags: Sequence[str]) -> Path:
    """Run the package's own profile-guided build."""
    return program.build(flags, function="build_upstream")


# For each peer, the function that returns its build with additional flags.
PEERS: dict[str, Callable[[Program, Sequence[str]], Path]] = {
    "pgo": partial(build_with_gcc, level="-O2", uses_lto=False),
    "pgo-lto": partial(build_with_gcc, level="-O2", uses_lto=True),
    "pgo-O3": partial(build_with_gcc, level="-O3", uses_lto=False),
    "pgo-O3-lto": partial(build_with_gcc, level="-O3", uses_lto=True),
    "clang": build_with_clang,
    "bolt": build_with_bolt,
    "upstream": build_upstream,
}

# The Debian packages that a peer needs.
PEER_PACKAGES = {"clang": CLANG_PACKAGES, "bolt": BOLT_PACKAGES}
