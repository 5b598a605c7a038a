"""Build and run many programs with predicted, random and measured profiles.

Fail if one goes wrong only with the plugin. docs/evidence.md describes the suites.

STATICPROF and STATICPROF_PLUGIN name the command and the plugin; CC and CXX the
compilers; GCC_SOURCE a tree of GCC's source, by default that of Debian sid.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

from bench.lib.cli import (
    add_save_option,
    check_names,
    create_parser,
    parse_arguments,
    parse_count,
)
from bench.lib.environment import (
    find_plugin,
    find_tool,
    get_c_compiler,
    get_cache_directory,
    get_cxx_compiler,
)
from bench.lib.errors import DriverError
from bench.lib.files import (
    compute_digest,
    hold_lock,
    recreate_directory,
    remove_directory,
)
from bench.lib.jobs import print_progress, run_jobs
from bench.lib.processes import capture_output
from bench.lib.results import save_results
from evidence.drivers.torture.cases import create_case
from evidence.drivers.torture.journal import CaseResult, Journal
from evidence.drivers.torture.remarks import read_remark_patterns
from evidence.drivers.torture.runner import CaseRunner
from evidence.drivers.torture.suites import (
    SKIPPED_CASES,
    SUITES,
    TORTURE_DIRECTORY,
    Settings,
)
from evidence.drivers.torture.summary import (
    SuiteSummary,
    format_tables,
    list_problems,
    summarize_suite,
)


@dataclass(frozen=True)
class TortureRun:
    settings: Settings
    journal: Journal
    tool: Path
    plugin: Path

    def run_case(self, suite: str, name: str) -> None:
        """Record the result of case NAME, and keep its files if it fails."""
        if reason := SKIPPED_CASES.get((suite, name)):
            self.journal.add_result(CaseResult(suite, name, "skipped", reason))
            return
        directory = self.settings.output_directory / suite / name.replace("/", "-")
        case = create_case(self.settings.seed, suite, name, directory)
        recreate_directory(directory)
        SUITES[suite].prepare_case(self.settings, case)
        case.arguments += self.settings.flags
        status, details = CaseRunner(case, self.tool, self.plugin).run_checks()
        result = CaseResult(suite, name, status, details)
        self.journal.add_result(result)
        if status == "failed":
            print_progress(f"{result}; see {directory}")
        else:
            remove_directory(directory)

    def select_cases(self, suite: str, pattern: str) -> list[str]:
        """Return SUITE's cases that match the POSIX extended expression PATTERN."""
        list_file = self.settings.output_directory / f"{suite}.cases"
        names = SUITES[suite].list_cases(self.settings)
        list_file.write_text("".join(f"{name}\n" for name in names))
        command = ["grep", "-E", "-e", pattern, str(list_file)]
        return capture_output(command, check=False).split()

    def run_suite(self, suite: str, pattern: str, worker_count: int) -> SuiteSummary:
        names = self.select_cases(suite, pattern)
        results = self.journal.results
        run_jobs(
            lambda name: self.run_case(suite, name),
            names,
            worker_count,
            label=suite,
            is_complete=lambda name: (suite, name) in results,
        )
        return summarize_suite(suite, [results[suite, name] for name in names])


def get_default_directory(options: argparse.Namespace) -> Path:
    """Return a directory named after all that a case's result depends on."""
    sources = [*TORTURE_DIRECTORY.glob("*.*"), *Path(__file__).parent.glob("*.py")]
    files = [find_tool(), find_plugin(), *sorted(sources)]
    digest = compute_digest(
        *(path.read_bytes() for path in files),
        str([get_c_compiler(), get_cxx_compiler(), options.seed, options.flags]),
        capture_output([*get_c_compiler(), "--version"]),
    )
    return get_cache_directory() / "torture" / digest


def run_suites(options: argparse.Namespace, directory: Path) -> list[SuiteSummary]:
    tool, plugin = find_tool(), find_plugin()
    settings = Settings(options.seed, options.count, options.flags.split(), directory)
    directory.mkdir(parents=True, exist_ok=True)
    with hold_lock(directory / "lock", f"another run is using {directory}"):
        journal = Journal(directory / "results")
        journal.remove_failures()
        run = TortureRun(settings, journal, tool, plugin)
        summaries = [
            run.run_suite(suite, options.cases, options.jobs)
            for suite in options.suites or SUITES
        ]
    if summaries := [s for s in summaries if s.status_counts["cases"] > 0]:
        return summaries
    raise DriverError(f"no case matches '{options.cases}'")


def summarize_journal(path: Path, suites: list[str]) -> list[SuiteSummary]:
    """Summarize SUITES, by default all those that the journal at PATH has."""
    results = Journal(path).results.values()
    if not results:
        raise DriverError(f"there are no results in {path}")
    return [
        summarize_suite(suite, [r for r in results if r.suite == suite])
        for suite in suites or SUITES
        if suites or any(r.suite == suite for r in results)
    ]


def parse_options() -> argparse.Namespace:
    parser = create_parser(__doc__)
    add = parser.add_argument
    add("suites", nargs="*", metavar="SUITE", help=f"default: {' '.join(SUITES)}")
    add("-n", "--count", type=parse_count, help="only the first cases of each suite")
    add(
        "-c",
        "--cases",
        metavar="PATTERN",
        default="",
        help="only the cases whose names match this extended regular expression",
    )
    add(
        "-s",
        "--seed",
        type=parse_count,
        default=1,
        help="select other programs, options and profiles (default: 1)",
    )
    add("-f", "--flags", default="", help="more options for every build")
    add(
        "-l",
        "--min-applications",
        type=parse_count,
        metavar="COUNT",
        default=0,
        help="fail if a transformation was applied less often",
    )
    add("-j", "--jobs", type=parse_count, default=1, help="cases to run at once")
    add(
        "-o",
        "--output-directory",
        type=Path,
        metavar="DIRECTORY",
        help="for the results and the files of failures; by default one in the cache "
        "for this plugin and compiler. Only cases that are new to it, or failed, run.",
    )
    add(
        "--summarize",
        action="store_true",
        help="run nothing, and summarize all results in the output directory",
    )
    add_save_option(parser)
    options = parse_arguments(parser)
    check_names("suite", options.suites, SUITES)
    return options


def main() -> None:
    options = parse_options()
    # Check the table of remarks before any case runs.
    read_remark_patterns()
    directory = (options.output_directory or get_default_directory(options)).resolve()
    if options.summarize:
        summaries = summarize_journal(directory / "results", options.suites)
    else:
        summaries = run_suites(options, directory)
    print(format_tables(summaries))
    save_results(options.save, [summary.create_row() for summary in summaries])
    if problems := list_problems(summaries, options.min_applications):
        print("\n".join(problems))
        raise DriverError(f"the check failed; the results are in {directory}")
