"""Rebuild Debian packages, unpatched, through the dpkg hook with training.

Compare each PACKAGE with a build without the plugin; by default all those in
evidence/packages.txt. A build or a timing is cached until the installed staticprof
or the compiler changes, so an interrupted run resumes.

Environment: CC, CXX, STATICPROF_CACHE, and
  STATICPROF_PREFIX  where staticprof is installed (/usr)
  JOBS               the parallel jobs of each build (1)
"""

import json
import os
import re
import shlex
import subprocess
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

from bench.lib.cli import add_save_option, check_names, create_parser, parse_arguments
from bench.lib.debian import fetch_source, read_source_version
from bench.lib.environment import get_cache_directory, require_program
from bench.lib.errors import DriverError
from bench.lib.files import compute_digest, hold_lock
from bench.lib.jobs import print_progress
from bench.lib.markdown import format_row, format_table
from bench.lib.processes import capture_output, run_command
from bench.lib.results import save_results
from evidence.drivers.package_builds import (
    Build,
    Package,
    PackageBuilder,
    create_toolchain,
    read_package_table,
)
from evidence.drivers.package_report import HEADINGS, PackageResult, sum_results
from evidence.drivers.package_timing import measure_speed

# More than this fraction of all functions must have been built with a profile.
MIN_PROFILED_FRACTION = 0.95

# The start of a warning that comes from the build system, not from the toolchain.
BUILD_SYSTEM_WARNING = re.compile(
    r"dpkg-|dh_|dh:|libtool|configure|make|auto|aclocal|[^ ]*\.(ac|am|m4):"
)

# A header counts toward the lines, but not toward the main language.
LANGUAGES = {".c": "C", ".cc": "C++", ".cpp": "C++", ".cxx": "C++"}
HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx")


def describe_source(name: str) -> PackageResult:
    """Return a result with the version, main language and size of package NAME."""
    source = fetch_source(name)
    line_counts: Counter[str] = Counter()
    for path in source.rglob("*"):
        is_code = path.suffix in (*LANGUAGES, *HEADER_SUFFIXES)
        # quilt keeps the originals of patched files in .pc.
        if is_code and path.is_file() and not path.is_relative_to(source / ".pc"):
            line_counts[LANGUAGES.get(path.suffix, "")] += path.read_bytes().count(
                b"\n"
            )
    language = max(("C", "C++"), key=lambda language: line_counts[language])
    version = read_source_version(source)
    return PackageResult(name, version, language, line_counts.total())


def extract_warnings(build: Build) -> set[str]:
    """Return the warnings of compilers and linkers, without temporary files' names."""
    return {
        re.sub(r"/tmp/cc[A-Za-z0-9]{6}", "", line)
        for line in re.findall(r"^[^ \n]+: warning: .*", build.read_final_log(), re.M)
        if not BUILD_SYSTEM_WARNING.match(line)
    }


def find_new_warnings(warnings: set[str], old_warnings: set[str]) -> set[str]:
    """Return those of WARNINGS that their file has more often than in OLD_WARNINGS.

    Lines are not compared: under LTO, a warning can move from a variable's
    declaration to its use.
    """

    def remove_position(warning: str) -> str:
        return re.sub(r"(:\d+)+: warning: ", ": ", warning, count=1)

    excess = Counter(map(remove_position, warnings))
    excess.subtract(map(remove_position, old_warnings))
    return {w for w in warnings - old_warnings if excess[remove_position(w)] > 0}


def list_elf_files(build: Build) -> Iterator[Path]:
    for path in build.root.rglob("*"):
        if path.is_file() and not path.is_symlink():
            with path.open("rb") as file:
                if file.read(4) == b"\x7fELF":
                    yield path


def match_elf_files(
    build: Build, command: list[str], pattern: str, glob: str = "*"
) -> set[str]:
    """Run COMMAND on BUILD's ELF files that match GLOB; return `FILE MATCH` lines."""
    return {
        f"{path.relative_to(build.root)} {match}"
        for path in list_elf_files(build)
        if path.match(glob)
        for match in re.findall(
            pattern,
            capture_output([*command, path], stderr=subprocess.DEVNULL, check=False),
            re.M,
        )
    }


def list_hardening_features(build: Build) -> set[str]:
    return match_elf_files(build, ["hardening-check"], r"^ (.*): yes")


def list_exported_symbols(build: Build) -> set[str]:
    return match_elf_files(build, ["nm", "-D", "--defined-only"], r"\S+$", "*.so*")


def report_lines(path: Path, lines: set[str]) -> bool:
    """Write the LINES that fail a check to PATH; return whether there are none."""
    path.write_text("".join(f"{line}\n" for line in sorted(lines)))
    return not lines


def compare_builds(
    plain: Build, hooked: Build, result: PackageResult
) -> dict[str, bool]:
    """Return whether HOOKED passes each check against PLAIN, and update RESULT."""
    warnings, features = extract_warnings(hooked), list_hardening_features(plain)
    result.warnings, result.hardening_features = len(warnings), len(features)
    lost_features = features - list_hardening_features(hooked)
    lost_symbols = list_exported_symbols(plain) - list_exported_symbols(hooked)
    new_warnings = find_new_warnings(warnings, extract_warnings(plain))
    directory = hooked.directory
    return {
        "symbols": report_lines(directory / "lost-symbols", lost_symbols)
        and hooked.read_files("control/*/symbols")
        == plain.read_files("control/*/symbols"),
        "warnings": report_lines(directory / "new-warnings", new_warnings),
        "hardening": report_lines(directory / "lost-hardening", lost_features)
        and bool(features),
    }


@dataclass(frozen=True)
class PackageChecker:
    prefix: Path
    # A digest of the installed staticprof.
    product_key: str
    is_training: bool
    is_reproducing: bool

    @property
    def tool(self) -> Path:
        return self.prefix / "bin/staticprof"

    def build_hooked(
        self, builder: PackageBuilder, kind: str, *variables: str
    ) -> Build:
        """Make the build KIND through the hook, with the assignments VARIABLES."""
        hook = str(self.prefix / "share/staticprof/dpkg/hook")
        options = "staticprof-train" if self.is_training else ""
        key = " ".join((self.product_key, *variables))
        return builder.build_package(kind, key, *variables, hook, options=options)

    def audit_build(self, hooked: Build, result: PackageResult) -> bool:
        """Count HOOKED's functions in RESULT; return whether the audit passes."""
        audit = run_command(
            [self.tool, "audit", "--json", *hooked.directory.glob("*.deb")],
            stdout=subprocess.PIPE,
            check=False,
        )
        (hooked.directory / "audit.json").write_bytes(audit.stdout)
        if audit.stdout:
            counts = json.loads(audit.stdout)["functions"]
            result.functions = counts["total"]
            result.measured = counts["measured"] + counts["matched"]
            result.profiled = result.measured + counts["predicted"]
        return audit.returncode == 0

    def reproduce_build(self, builder: PackageBuilder, hooked: Build) -> bool:
        """Return whether a build from HOOKED's profile gives the same packages."""
        profile = next(hooked.directory.glob("*.staticprof.prof"))
        rebuilt = self.build_hooked(builder, "rebuilt", f"STATICPROF_PROFILE={profile}")
        return (
            rebuilt.succeeded
            and ", without training" in rebuilt.read_final_log()
            and rebuilt.read_files("*.deb") == hooked.read_files("*.deb")
        )

    def time_build(
        self,
        builder: PackageBuilder,
        plain: Build,
        hooked: Build,
        result: PackageResult,
    ) -> bool:
        """Put the speed in RESULT; return whether the workload's output is right."""
        speed_file = hooked.directory / "speed.json"
        if not speed_file.exists():
            try:
                timing = measure_speed(
                    builder.package, self.tool, builder.toolchain, plain, hooked
                )
            except DriverError as error:
                print_progress(str(error))
                return False
            speed_file.write_text(json.dumps(timing))
        result.speed, result.spread = json.loads(speed_file.read_text())
        return True

    def run_checks(
        self, builder: PackageBuilder, result: PackageResult
    ) -> dict[str, bool]:
        """Return whether the package passes each check, and fill in RESULT."""
        package = builder.package
        plain = builder.build_package("plain")
        if not plain.succeeded:
            return {"plain-build": False}
        hooked = self.build_hooked(
            builder, "trained" if self.is_training else "predicted"
        )
        if not hooked.succeeded:
            return {"build": False}
        result.plain_seconds = round(plain.read_seconds(), 1)
        result.hooked_seconds = round(hooked.read_seconds(), 1)
        checks = {
            "tests": package.tests_passed(hooked.read_final_log()),
            **compare_builds(plain, hooked, result),
            "audit": self.audit_build(hooked, result),
            "profile": result.profiled > 0,
            "buildinfo": b"/gcc.specs"
            in b"".join(hooked.read_files("*.buildinfo").values()),
        }
        if self.is_training:
            changes = b"".join(hooked.read_files("*.changes").values())
            checks["training"] = result.measured > 0 and b".staticprof.prof" in changes
            if self.is_reproducing and checks["training"]:
                checks["reproducible"] = self.reproduce_build(builder, hooked)
        if package.program or package.driver:
            checks["workload"] = self.time_build(builder, plain, hooked, result)
        return checks

    def check_package(self, builder: PackageBuilder) -> PackageResult:
        result = describe_source(builder.package.name)
        builder.directory.mkdir(exist_ok=True)
        with hold_lock(builder.directory / "lock"):
            checks = self.run_checks(builder, result)
        result.failures = " ".join(name for name, ok in checks.items() if not ok)
        return result


def compute_product_key(prefix: Path, toolchain: Path) -> str:
    """Return a digest of the hooks, the command and the plugin in PREFIX."""
    hooks = prefix / "share/staticprof"
    if not os.access(hooks / "hook-flags", os.X_OK):
        raise DriverError(
            f"staticprof is not installed in {prefix}; set STATICPROF_PREFIX"
        )
    compiler = toolchain / "gcc"
    flags = capture_output([hooks / "hook-flags"], environment={"CC": compiler})
    if not flags.strip():
        raise DriverError("the hook gives no flags")
    plugin = capture_output([compiler, "-print-file-name=plugin/staticprof.so"]).strip()
    if prefix != Path("/usr") and plugin.startswith("/"):
        raise DriverError(f"the hook would load {plugin} instead; uninstall that")
    files = [prefix / "bin/staticprof", *sorted(filter(Path.is_file, hooks.rglob("*")))]
    return compute_digest(flags, *(path.read_bytes() for path in files))


def check_build_dependencies(packages: list[Package]) -> None:
    commands = []
    for package in packages:
        tree = fetch_source(package.name)
        profiles = (
            ["-P", ",".join(package.profiles.split())] if package.profiles else []
        )
        check = run_command(["dpkg-checkbuilddeps", "-B", *profiles], tree, check=False)
        if check.returncode:
            words = ["apt-get", "build-dep", "--arch-only", *profiles, str(tree)]
            commands.append(f"\n  {shlex.join(words)}")
    if commands:
        raise DriverError(f"build dependencies are missing; run:{''.join(commands)}")


def main() -> None:
    packages = read_package_table()
    parser = create_parser(__doc__)
    parser.add_argument("names", nargs="*", metavar="PACKAGE", default=list(packages))
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--predicted", action="store_true", help="do not train")
    mode.add_argument(
        "--reproduce",
        action="store_true",
        help="also check that a build from the kept profile is identical",
    )
    add_save_option(parser)
    options = parse_arguments(parser)
    check_names("package", options.names, packages)
    require_program("hardening-check", "devscripts")
    check_build_dependencies([packages[name] for name in options.names])

    root = get_cache_directory() / "packages"
    toolchain = create_toolchain(root)
    prefix = Path(os.environ.get("STATICPROF_PREFIX") or "/usr").absolute()
    product_key = compute_product_key(prefix, toolchain)
    checker = PackageChecker(
        prefix, product_key, not options.predicted, options.reproduce
    )
    print(format_table(HEADINGS, []), end="", flush=True)
    results = []
    for name in options.names:
        builder = PackageBuilder(packages[name], toolchain, root / name)
        results.append(checker.check_package(builder))
        print(format_row(results[-1].format_cells()), end="", flush=True)
    total = sum_results(results)
    print(format_row(total.format_cells()), end="")
    save_results(options.save, [asdict(result) for result in results])
    if total.failures or total.profiled <= MIN_PROFILED_FRACTION * total.functions:
        raise DriverError(f"the check failed; the logs are in {root}")
