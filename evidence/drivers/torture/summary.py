"""Tabulate the results of a torture run, and decide whether it has passed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from bench.lib.markdown import format_table
from evidence.drivers.torture.cases import Action
from evidence.drivers.torture.journal import CaseResult
from evidence.drivers.torture.remarks import (
    format_counts,
    list_transformations,
    parse_counts,
)

# The heading of each count of cases, by its column in a result file.
HEADINGS = {
    "cases": "Cases",
    "passed": "Passed",
    "executed": "Of those, run",
    "excused": "Plain GCC fails too",
    "failed": "Failed",
    "skipped": "Skipped",
}


@dataclass
class SuiteSummary:
    name: str
    # Indexed by the keys of HEADINGS.
    status_counts: Counter[str] = field(default_factory=Counter)
    # Indexed by transformation: how often it was applied in the programs that
    # ran, and in how many of them.
    application_counts: Counter[str] = field(default_factory=Counter)
    program_counts: Counter[str] = field(default_factory=Counter)
    failures: list[CaseResult] = field(default_factory=list)

    def add_result(self, result: CaseResult) -> None:
        self.status_counts.update(["cases", result.status])
        if result.status == "failed":
            self.failures.append(result)
        elif result.status == "passed" and Action(result.details.split()[0]).executes:
            counts = parse_counts(result.details)
            self.status_counts["executed"] += 1
            self.application_counts.update(counts)
            self.program_counts.update(counts.keys())

    def create_row(self) -> dict[str, object]:
        """Return the suite's row in a result file."""
        return {
            "suite": self.name,
            **{column: self.status_counts[column] for column in HEADINGS},
            "transformations": format_counts(self.application_counts),
        }


def summarize_suite(name: str, results: Sequence[CaseResult]) -> SuiteSummary:
    summary = SuiteSummary(name)
    for result in results:
        summary.add_result(result)
    return summary


def count_applications(summaries: Sequence[SuiteSummary], transformation: str) -> int:
    return sum(summary.application_counts[transformation] for summary in summaries)


def format_tables(summaries: Sequence[SuiteSummary]) -> str:
    suite_rows = (
        [summary.name, *(summary.status_counts[column] for column in HEADINGS)]
        for summary in summaries
    )
    transformation_rows = (
        [
            f"`{name}`",
            count_applications(summaries, name),
            sum(summary.program_counts[name] for summary in summaries),
        ]
        for name in list_transformations()
    )
    return (
        format_table(["Suite", *HEADINGS.values()], suite_rows)
        + "\n"
        + format_table(["Transformation", "Times", "Programs"], transformation_rows)
    )


def list_problems(summaries: Sequence[SuiteSummary], min_count: int) -> list[str]:
    """Return the reasons why the run fails; a check that shows nothing is one."""
    problems = [str(failure) for summary in summaries for failure in summary.failures]
    problems += (
        f"no case of {summary.name} passed"
        for summary in summaries
        if summary.status_counts["passed"] == 0
    )
    problems += (
        f"{name} was applied fewer than {min_count} times"
        for name in list_transformations()
        if count_applications(summaries, name) < min_count
    )
    return problems
