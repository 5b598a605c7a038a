"""The rows that `make packages` saves, and the tables that are made from them."""

from dataclasses import dataclass, fields
from statistics import geometric_mean

from bench.lib.documentation import format_caption
from bench.lib.markdown import format_table
from bench.lib.results import ResultFile, Row

HEADINGS = (
    "Package",
    "Language",
    "Lines",
    "Functions",
    "Measured",
    "Build time",
    "Speed",
    "Failed checks",
)
TOTAL_HEADINGS = {
    "functions": "Functions",
    "profiled": "With a profile",
    "warnings": "Old warnings",
    "hardening_features": "Hardening features",
}


@dataclass
class PackageResult:
    """One row of results. The field names are the column names."""

    package: str
    version: str = ""
    language: str = ""
    # In the C and C++ files of the source package.
    lines: int = 0
    functions: int = 0
    # The functions with any profile, and those with counts from the tests.
    profiled: int = 0
    measured: int = 0
    warnings: int = 0
    hardening_features: int = 0
    # The CPU time of dpkg-buildpackage, without and with the hook.
    plain_seconds: float = 0
    hooked_seconds: float = 0
    # Relative to the plain build, or 0 if the package was not timed.
    speed: float = 0
    spread: float = 0
    # The names of the checks that failed, separated by spaces.
    failures: str = ""

    @classmethod
    def parse_row(cls, row: Row) -> "PackageResult":
        result = cls(row["package"])
        for field in fields(cls):
            if row.get(field.name):
                assert isinstance(field.type, type)
                setattr(result, field.name, field.type(row[field.name]))
        return result

    def format_cells(self) -> list[object]:
        is_built = self.plain_seconds > 0
        return [
            self.package,
            self.language,
            f"{self.lines:,}",
            f"{self.functions:,}",
            f"{self.measured / self.functions:.0%}" if self.functions else "",
            f"{self.hooked_seconds / self.plain_seconds:.2f}" if is_built else "",
            f"{self.speed:.3f}" if self.speed else "",
            self.failures or "none",
        ]


def sum_results(results: list[PackageResult]) -> PackageResult:
    """Return the totals of RESULTS, with the geometric mean of the speeds."""
    total = PackageResult(f"All {len(results)}")
    for name in ("lines", "measured", *TOTAL_HEADINGS):
        setattr(total, name, sum(getattr(result, name) for result in results))
    built = [result for result in results if result.hooked_seconds]
    total.plain_seconds = sum(result.plain_seconds for result in built)
    total.hooked_seconds = sum(result.hooked_seconds for result in built)
    if speeds := [result.speed for result in results if result.speed]:
        total.speed = geometric_mean(speeds)
    total.failures = " ".join(sorted({n for r in results for n in r.failures.split()}))
    return total


def format_totals(results: list[ResultFile]) -> str:
    """Format the totals. A file with a single row has only those."""
    rows = list(map(PackageResult.parse_row, results[-1].rows))
    total = sum_results(rows) if len(rows) > 1 else rows[0]
    counts = (f"{getattr(total, column):,}" for column in TOTAL_HEADINGS)
    headings = ["Packages", *TOTAL_HEADINGS.values(), "Failed checks"]
    table = format_table(headings, [[total.package, *counts, total.failures or "none"]])
    return format_caption(results[-1]) + table


def format_training(results: list[ResultFile]) -> str:
    rows = list(map(PackageResult.parse_row, results[-1].rows))
    table = format_table(
        HEADINGS, (r.format_cells() for r in (*rows, sum_results(rows)))
    )
    passed_count = sum(not row.failures for row in rows)
    timed_count = sum(bool(row.speed) for row in rows)
    return (
        f"{format_caption(results[-1])}{table}\n{passed_count} of these {len(rows)} "
        f"packages pass every check, and {timed_count} were timed."
    )
