"""Build one Debian package in several ways, and cache the results.

Debian's rules call the compiler by several names, so a directory of wrappers
gives all of them to the compiler under test, in every kind of build.
"""

import os
import re
import resource
import shlex
import shutil
from configparser import ConfigParser
from dataclasses import dataclass
from pathlib import Path

from bench.lib.debian import fetch_source, read_source_version
from bench.lib.environment import EVIDENCE_DIRECTORY, get_c_compiler, get_cxx_compiler
from bench.lib.errors import DriverError
from bench.lib.files import (
    compute_digest,
    copy_tree,
    has_contents,
    read_text,
    recreate_directory,
    remove_directory,
)
from bench.lib.jobs import print_progress
from bench.lib.processes import capture_output, run_command, run_logged

PACKAGE_TABLE = EVIDENCE_DIRECTORY / "packages.txt"

# The summary of a successful run of Automake, Autotest, CTest or Meson.
TEST_SUMMARY = r"^(# PASS: +[1-9]|All \d+ tests |100% tests passed|Ok: +[1-9])"

# GCC 14 made errors of some C warnings, and later versions default to newer
# standards. These flags restore the defaults that Debian 12's sources assume.
FIRST_STRICT_GCC = 14
C_COMPATIBILITY_FLAGS = ("-std=gnu17", "-fpermissive")
CXX_COMPATIBILITY_FLAGS = ("-std=gnu++17",)

# Debian configures GCC to do this, and dh_strip relies on it.
BUILD_ID_SPECS = "*link:\n+ %{!r:--build-id}\n"


@dataclass(frozen=True)
class Package:
    """A paragraph of PACKAGE_TABLE, which describes the fields."""

    name: str
    passed: str = TEST_SUMMARY
    failed: str = ""
    options: str = ""
    profiles: str = ""
    program: str = ""
    driver: str = ""
    recipe: str = ""

    def tests_passed(self, log: str) -> bool:
        failed = self.failed and re.search(self.failed, log, re.M)
        return bool(re.search(self.passed, log, re.M)) and not failed


def read_package_table() -> dict[str, Package]:
    table = ConfigParser(interpolation=None)
    table.read_string(PACKAGE_TABLE.read_text())
    return {name: Package(name, **table[name]) for name in table.sections()}


def write_wrapper(path: Path, command: list[str]) -> None:
    """Make PATH a script that runs COMMAND with its own arguments appended."""
    program = shutil.which(command[0])
    if not program:
        raise DriverError(f"cannot find {command[0]}")
    path.write_text(f'#!/bin/sh\nexec {shlex.join([program, *command[1:]])} "$@"\n')
    path.chmod(0o755)


def create_toolchain(root: Path) -> Path:
    """Return a directory of wrappers under ROOT, named after their digest."""
    c_compiler, cxx_compiler = get_c_compiler(), get_cxx_compiler()
    version = capture_output([*c_compiler, "-dumpversion"])
    if int(version.split(".")[0]) >= FIRST_STRICT_GCC:
        c_compiler += C_COMPATIBILITY_FLAGS
        cxx_compiler += CXX_COMPATIBILITY_FLAGS
    description = capture_output([*c_compiler, "--version"])
    digest = compute_digest(description, *c_compiler, *cxx_compiler, BUILD_ID_SPECS)
    directory = root / f"toolchain-{digest}"
    if (directory / "dpkg-shlibdeps").exists():
        return directory
    specs = recreate_directory(directory) / "build-id.specs"
    specs.write_text(BUILD_ID_SPECS)
    host = capture_output(["dpkg-architecture", "-qDEB_HOST_GNU_TYPE"]).strip()
    for name in ("cc", "gcc", f"{host}-gcc"):
        write_wrapper(directory / name, [*c_compiler, f"-specs={specs}"])
    for name in ("c++", "g++", f"{host}-g++"):
        write_wrapper(directory / name, [*cxx_compiler, f"-specs={specs}"])
    # The compiler's libstdc++ need not belong to a Debian package.
    write_wrapper(
        directory / "dpkg-shlibdeps", ["dpkg-shlibdeps", "--ignore-missing-info"]
    )
    return directory


def get_children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@dataclass(frozen=True)
class Build:
    """The directory with the log and the output files of one build."""

    directory: Path

    @property
    def succeeded(self) -> bool:
        return has_contents(self.directory / "status", "0\n")

    @property
    def root(self) -> Path:
        """The installed files of the binary packages, without debug symbols."""
        return self.directory / "root"

    def read_seconds(self) -> float:
        return float((self.directory / "seconds").read_text())

    def read_files(self, pattern: str) -> dict[str, bytes]:
        return {
            str(path.relative_to(self.directory)): path.read_bytes()
            for path in self.directory.glob(pattern)
        }

    def read_final_log(self) -> str:
        """Return the log from the end of the first pass, if there was one."""
        log = read_text(self.directory / "log")
        outcome = re.search(r"^staticprof: building with ", log, re.M)
        return log[outcome.start() :] if outcome else log

    def unpack_packages(self) -> None:
        for deb in sorted(self.directory.glob("*.deb")):
            if "-dbgsym_" not in deb.name:
                control_directory = self.directory / "control" / deb.stem
                control_directory.mkdir(parents=True)
                run_command(["dpkg-deb", "--extract", deb, self.root])
                run_command(["dpkg-deb", "--control", deb, control_directory])


@dataclass(frozen=True)
class PackageBuilder:
    """Keeps each kind of build of PACKAGE under DIRECTORY."""

    package: Package
    toolchain: Path
    directory: Path

    def run_dpkg_buildpackage(
        self, build: Build, wrapper: list[str], options: str
    ) -> None:
        """Build as a build daemon does, without root or network."""
        home = recreate_directory(self.directory / "build")
        (home / "tmp").mkdir()
        copy_tree(fetch_source(self.package.name), home / self.package.name)
        variables = {
            "PATH": f"{self.toolchain}:/usr/sbin:/usr/bin",
            "HOME": home,
            "LC_ALL": "C.UTF-8",
            "TMPDIR": home / "tmp",
            "FAKEROOTDONTTRYCHOWN": "1",
            "DEB_BUILD_OPTIONS": f"{self.package.options} {options}".strip(),
            "DEB_BUILD_PROFILES": self.package.profiles,
        }
        command = ["unshare", "--map-user=nobody", "--map-group=nogroup", "--net"]
        command += ["env", "-i", *(f"{k}={v}" for k, v in variables.items())]
        command += [*wrapper, "dpkg-buildpackage", "--build=any", "--no-sign"]
        command.append(f"--jobs={os.environ.get('JOBS') or 1}")
        start = get_children_seconds()
        status = run_logged(
            command, home / self.package.name, build.directory / "log", check=False
        )
        (build.directory / "seconds").write_text(f"{get_children_seconds() - start}\n")
        (build.directory / "status").write_text(f"{status}\n")
        for path in home.glob("*_*.*"):
            path.rename(build.directory / path.name)
        remove_directory(home)

    def build_package(
        self, kind: str, key: str = "", *wrapper: str, options: str = ""
    ) -> Build:
        """Make the build KIND, unless it is cached with the same KEY and inputs.

        WRAPPER precedes dpkg-buildpackage, and OPTIONS extends DEB_BUILD_OPTIONS.
        """
        build = Build(self.directory / kind)
        version = read_source_version(fetch_source(self.package.name))
        inputs = (self.package.options, self.package.profiles, self.toolchain.name)
        key = "\n".join((key, version, *inputs))
        if not has_contents(build.directory / "key", key):
            print_progress(f"Building {self.package.name}, {kind}")
            recreate_directory(build.directory)
            self.run_dpkg_buildpackage(build, list(wrapper), options)
            build.unpack_packages()
            (build.directory / "key").write_text(key)
        return build
