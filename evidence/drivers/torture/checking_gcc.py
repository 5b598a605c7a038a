"""Build GCC 16 with --enable-checking=yes, and print the directory of its drivers.

Usage: checking-gcc [MAKE-ARGUMENT]...

Only cc1, cc1plus and lto1 are built, in the cache. The drivers, headers and
libraries are those of the default gcc, which must be the same release. An
interrupted build resumes.
"""

import os
import shlex
import subprocess
import sys
from pathlib import Path

from bench.lib.errors import DriverError
from bench.lib.processes import capture_output, run_command
from evidence.drivers.torture.gcc_source import fetch_gcc_source, get_gcc_cache

CONFIGURE_ARGUMENTS = (
    "--enable-checking=yes --disable-bootstrap --enable-languages=c,c++ "
    "--enable-plugin --disable-analyzer --disable-nls --disable-multilib "
    "--without-isl --with-system-zlib --without-zstd --enable-multiarch "
    "--enable-default-pie CFLAGS=-O1 CXXFLAGS=-O1 MAKEINFO=true"
)
PREREQUISITE_TARGETS = (
    "configure-gcc all-build-libcpp all-build-libiberty all-libbacktrace "
    "all-libcody all-libcpp all-libdecnumber all-libiberty"
)
COMPILERS = ("cc1", "cc1plus", "lto1")


def build_compilers(root: Path, make_arguments: list[str]) -> None:
    """Build in ROOT/build, and put the compilers and headers in ROOT/compilers."""
    source = fetch_gcc_source()
    source_version = (source / "gcc/BASE-VER").read_text().strip()
    driver_version = capture_output(["gcc", "-dumpfullversion"]).strip()
    if source_version != driver_version:
        raise DriverError(
            f"gcc is version {driver_version}, but Debian's source is {source_version}"
        )
    directory = root / "build"
    directory.mkdir(parents=True, exist_ok=True)

    def run_build_command(*command: str | Path) -> None:
        # Standard output is reserved for the result.
        run_command(command, directory, stdout=sys.stderr.fileno())

    if not (directory / "Makefile").exists():
        run_build_command(source / "configure", *CONFIGURE_ARGUMENTS.split())
    run_build_command("make", *make_arguments, *PREREQUISITE_TARGETS.split())
    # Debian's source lacks the manual, which s-tm-texi would compare.
    make_gcc = ["make", "-C", "gcc", "--assume-old=s-tm-texi"]
    flags = ["CFLAGS=-O1", "CXXFLAGS=-O1"]
    run_build_command(*make_gcc, *make_arguments, *flags, *COMPILERS)
    destination = [f"DESTDIR={root}/compilers", "plugin_resourcesdir=/plugin"]
    run_build_command(*make_gcc, "install-plugin", *destination)
    for name in COMPILERS:
        link = root / "compilers" / name
        link.unlink(missing_ok=True)
        link.symlink_to(directory / "gcc" / name)


def write_driver(root: Path, driver: str, language: str) -> None:
    """Write ROOT/DRIVER, a script that runs DRIVER with the new compilers.

    It passes the include directories that DRIVER has for LANGUAGE.
    """
    command = [driver, "-x", language, "-E", "-v", "/dev/null"]
    log = capture_output(command, stderr=subprocess.STDOUT)
    search_list = log.partition("#include <...>")[2].partition("End of search")[0]
    options = [f"-B{root}/compilers/", "-nostdinc"]
    for line in search_list.splitlines()[1:]:
        options += ["-idirafter", line.strip()]
    script = root / driver
    script.write_text(f'#!/bin/sh\nexec {shlex.join([driver, *options])} "$@"\n')
    script.chmod(0o755)


def main() -> None:
    if sys.argv[1:] in (["-h"], ["--help"]):
        print(__doc__, end="")
        return
    for name in ("MAKEFLAGS", "MAKELEVEL", "CC", "CXX"):
        os.environ.pop(name, None)
    root = get_gcc_cache() / "checking"
    # That driver is written last, so it marks a complete build.
    if not os.access(root / "gcc", os.X_OK):
        build_compilers(root, sys.argv[1:])
        write_driver(root, "g++", "c++")
        write_driver(root, "gcc", "c")
    print(root)
