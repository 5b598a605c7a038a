"""Print a table of the manual from the files in bench/results.

The files have the rows that `bench/run --save` writes. If only the summary of a
run exists, its file states that in rows for the programs `(mean)` and `(worst)`,
whose values are ratios to -O2.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from statistics import geometric_mean

from bench.drivers.losses import (
    parse_program_results,
    tabulate_losses,
    tabulate_summary,
)
from bench.drivers.report import describe_test_training, summarize_variant
from bench.drivers.timing import Measurement
from bench.drivers.variants import BASELINE
from bench.lib.documentation import Table, format_caption, format_captions, print_table
from bench.lib.environment import BENCH_DIRECTORY
from bench.lib.errors import DriverError
from bench.lib.markdown import format_table
from bench.lib.results import ResultFile

VARIANT_HEADINGS = {
    "O3": "`-O3`",
    "pgo": "`-fprofile-use`",
    "predicted": "Predicted",
    "measured": "Measured",
    "measured-lto": "Measured, `-flto`",
}
FIRST_BYTE_HEADINGS = {"first-byte": "Without `first-byte`", "predicted": "With it"}
LARGE_HEADINGS = {
    "clang": "clang",
    "bolt": "clang and BOLT",
    "measured-lto": "Measured, `-flto`",
}
THIN_HEADINGS = {"predicted": "Predicted", "thin": "Trivial training"}

# A smaller difference in the speed of one program is noise.
MIN_SPEED_DIFFERENCE = 0.03

# Where a file states each field of a Summary: the row's program, and the column.
STATED_FIELDS = {
    "speed": ("(mean)", "speed"),
    "text": ("(mean)", "text"),
    "worst_speed": ("(worst)", "speed"),
}


def parse_measurements(result: ResultFile) -> list[Measurement]:
    """Return the rows of RESULT, except those of failed peers."""
    return [Measurement.parse_row(row) for row in result.rows if row["speed"]]


@dataclass(frozen=True)
class Series:
    """The results of one variant in one file."""

    result: ResultFile
    variant: str

    def get_speeds(self) -> dict[str, float]:
        return {
            row["program"]: float(row["speed"])
            for row in self.result.rows
            if row["variant"] == self.variant
            and row["speed"]
            and not row["program"].startswith("(")
        }

    def format_summary(self, field: str, digits: int) -> str:
        """Return FIELD of the variant's Summary, as stated or else as computed."""
        program, column = STATED_FIELDS[field]
        for row in self.result.rows:
            if (row["program"], row["variant"]) == (program, self.variant):
                return f"{float(row[column]):.{digits}f}"
        measurements = parse_measurements(self.result)
        summary = summarize_variant(measurements, self.variant, BASELINE)
        return f"{getattr(summary, field):.{digits}f}"


def select_latest_series(results: list[ResultFile]) -> dict[str, Series]:
    """Return each variant's series from the last of RESULTS that has it."""
    return {
        row["variant"]: Series(result, row["variant"])
        for result in results
        for row in result.rows
        if row["variant"] != BASELINE
    }


def select_columns(
    results: list[ResultFile], headings: Mapping[str, str]
) -> dict[str, Series]:
    """Return the series of the variants in HEADINGS, by heading."""
    latest = select_latest_series(results)
    columns = {headings[v]: latest[v] for v in headings if v in latest}
    if len({frozenset(series.get_speeds()) for series in columns.values()}) != 1:
        names = " ".join(result.path.name for result in results)
        raise DriverError(f"the variants in {names} do not have the same programs")
    return columns


def format_column_captions(
    results: list[ResultFile], columns: Mapping[str, Series]
) -> str:
    """Return a caption for each of RESULTS that gives some of COLUMNS."""
    captions = []
    for result in results:
        if headings := [h for h, series in columns.items() if series.result is result]:
            subject = ", ".join(headings) if len(headings) < len(columns) else ""
            captions.append(format_caption(result, subject))
    return "".join(captions)


def list_program_rows(columns: Mapping[str, Series]) -> list[list[str]]:
    speeds = [series.get_speeds() for series in columns.values()]
    return [
        [program, *(f"{column[program]:.2f}" for column in speeds)]
        for program in sorted(speeds[0])
    ]


def format_benchmark(results: list[ResultFile]) -> str:
    columns = select_columns(results, VARIANT_HEADINGS)
    fields = (("speed", 3), ("worst_speed", 3), ("text", 2))
    summary_rows = (
        [heading, *(series.format_summary(*field) for field in fields)]
        for heading, series in columns.items()
    )
    headings = ["Build", "Speed", "Worst program", "`.text`"]
    return (
        format_column_captions(results, columns)
        + format_table(headings, summary_rows)
        + "\n"
        + format_table(["Program", *columns], list_program_rows(columns))
    )


def format_programs(results: list[ResultFile], headings: Mapping[str, str]) -> str:
    columns = select_columns(results, headings)
    table = format_table(["Program", *columns], list_program_rows(columns))
    return format_column_captions(results, columns) + table


def format_test_training(results: list[ResultFile]) -> str:
    """Format the figures of the variant `tests`, which must come from one run."""
    series = select_latest_series(results)["tests"]
    measurements = parse_measurements(series.result)
    predicted, measured = (
        Series(series.result, variant).get_speeds()
        for variant in ("predicted", "measured")
    )
    rows = [
        [name, *(f"{s:.2f}" for s in (predicted[name], speed, measured[name]))]
        for name, speed in sorted(series.get_speeds().items())
    ]
    figures = describe_test_training(measurements).items()
    return (
        format_caption(series.result)
        + format_table(["Figure", "Value"], map(list, figures))
        + "\n"
        + format_table(["Program", "Predicted", "Tests", "Workload"], rows)
    )


def describe_largest_loss(series: Series, reference: Series) -> str:
    speeds, expected = series.get_speeds(), reference.get_speeds()
    losses = [(expected[program] - speed, program) for program, speed in speeds.items()]
    loss, program = max(losses, default=(0.0, ""))
    if loss < MIN_SPEED_DIFFERENCE:
        return ""
    return f"{program} {speeds[program]:.2f}, {expected[program]:.2f}"


def format_ablation(results: list[ResultFile]) -> str:
    """Format a run whose added variants are named after what they skip."""
    all_series = select_latest_series(results[-1:])
    rows = (
        [
            "Nothing" if name == "measured" else f"`{name}`",
            series.format_summary("speed", 3),
            series.format_summary("text", 3),
            describe_largest_loss(series, all_series["measured"]),
        ]
        for name, series in all_series.items()
    )
    headings = ["Skipped", "Speed", "`.text`", "Largest loss: speed without, and with"]
    return format_caption(results[-1]) + format_table(headings, rows)


def format_flags(results: list[ResultFile]) -> str:
    variants = ("predicted", "measured")
    rows = (
        [
            result.setup["label"],
            *(Series(result, v).format_summary("speed", 3) for v in variants),
        ]
        for result in results
    )
    headings = ["Flags", *(VARIANT_HEADINGS[variant] for variant in variants)]
    return format_captions(results) + format_table(headings, rows)


def format_peers(results: list[ResultFile]) -> str:
    programs = parse_program_results([result.rows for result in results])
    tables = (tabulate_summary(programs), tabulate_losses(programs))
    return format_captions(results) + "\n".join(
        format_table(headings, rows) for headings, *rows in tables
    )


def format_tuning(results: list[ResultFile]) -> str:
    """Format runs of `bench/tune`, with each program from the last that has it."""
    rows = {
        row["program"]: row
        for result in results
        for row in result.rows
        if row["variant"] == "tuned"
    }
    mean = geometric_mean(float(row["speed"]) for row in rows.values())
    lines = [
        [name, f"{float(row['speed']):.3f}", row["evaluations"], row["cheaper"]]
        for name, row in sorted(rows.items())
    ]
    lines.append(["Geometric mean", f"{mean:.3f}", "", ""])
    headings = ["Program", "Tuned", "Evaluations", "Times cheaper"]
    return format_captions(results) + format_table(headings, lines)


TABLES: dict[str, Table] = {
    "benchmark": format_benchmark,
    "benchmark-plugin": format_test_training,
    "benchmark-test-set": format_peers,
    "peers": format_peers,
    "large": partial(format_programs, headings=LARGE_HEADINGS),
    "ablation": format_ablation,
    "first-byte": partial(format_programs, headings=FIRST_BYTE_HEADINGS),
    "thin": partial(format_programs, headings=THIN_HEADINGS),
    "flags": format_flags,
    "tuning": format_tuning,
}


def main() -> None:
    print_table(__doc__, TABLES, BENCH_DIRECTORY / "results")
