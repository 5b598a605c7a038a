"""Print a table of the manual from the files in evidence/results."""

from collections import Counter, defaultdict

from bench.lib.documentation import Table, format_caption, print_table
from bench.lib.environment import EVIDENCE_DIRECTORY
from bench.lib.markdown import format_table
from bench.lib.results import ResultFile, Row
from evidence.drivers import package_report, scale, threads
from evidence.drivers.torture import remarks, summary

CLIFF_HEADINGS = {
    "level": "Level",
    "build": "Build",
    "cause": "Cause",
    "mean": "Mean ratio",
    "maximum": "Maximum ratio",
    "failed": "Failed counts",
    "counts": "All counts",
}
CONSTANT_TIME_HEADINGS = {
    "routines": "Routines",
    "constant": "Without a leak under plain GCC",
    "regressions": "Regressions with the plugin",
    "control": "Caught in the control",
}


def format_columns(result: ResultFile, headings: dict[str, str]) -> str:
    """Return a caption, and those columns of HEADINGS that have any value."""
    columns = [c for c in headings if any(row.get(c) for row in result.rows)]
    rows = ([row[column] for column in columns] for row in result.rows)
    table = format_table([headings[column] for column in columns], rows)
    return format_caption(result) + table + "\n"


def format_transformation_counts(result: ResultFile) -> str:
    counts: Counter[str] = Counter()
    for row in result.rows:
        counts += remarks.parse_counts(row["transformations"])
    if not counts:
        return ""
    cells = (f"`{name}` {counts[name]:,}" for name in remarks.list_transformations())
    return f"Applications in the programs that ran: {', '.join(cells)}.\n\n"


def format_torture(results: list[ResultFile]) -> str:
    return "".join(
        format_columns(result, {"suite": "Suite", **summary.HEADINGS})
        + format_transformation_counts(result)
        for result in results
    )


def format_constant_time(results: list[ResultFile]) -> str:
    # The option sets of a library share a row if they give the same counts.
    option_sets: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for row in results[-1].rows:
        key = (row["library"], *(row[column] for column in CONSTANT_TIME_HEADINGS))
        option_sets[key].append(f"`{row['options']}`")
    rows = ([k[0], ", ".join(options), *k[1:]] for k, options in option_sets.items())
    headings = ["Library", "Options", *CONSTANT_TIME_HEADINGS.values()]
    return format_caption(results[-1]) + format_table(headings, rows)


def format_cliffs(results: list[ResultFile]) -> str:
    return "".join(format_columns(result, CLIFF_HEADINGS) for result in results)


def format_shape(shape: str, modes: dict[str, Row]) -> list[str]:
    """Return the cells of SHAPE, whose rows MODES has by mode."""

    def format_pair(row: Row, prefix: str) -> str:
        return f"{row[f'{prefix}_small']} / {row[f'{prefix}_large']}"

    def find_maximum(column: str) -> int:
        return max(int(row[column]) for row in modes.values() if row[column])

    return [
        scale.SHAPES[shape],
        format_pair(modes["predicted"], "plain_seconds"),
        *(format_pair(modes[mode], "added_seconds") for mode in scale.MODES),
        " / ".join(
            str(find_maximum(f"added_megabytes_{s}")) for s in ("small", "large")
        ),
    ]


def format_scale(results: list[ResultFile]) -> str:
    result = results[-1]
    shapes: defaultdict[str, dict[str, Row]] = defaultdict(dict)
    for row in result.rows:
        shapes[row["shape"]][row["mode"]] = row
    headings = ["Shape, at the large size", "Plain GCC, s"]
    headings += [*(f"Added s, {mode}" for mode in scale.MODES), "Added MB, maximum"]
    table = format_table(headings, (format_shape(*item) for item in shapes.items()))
    failed = [f"{r['shape']} ({r['mode']})" for r in result.rows if r["failed"] == "1"]
    status = f"These fail: {', '.join(failed)}." if failed else "No shape fails."
    return f"{format_caption(result)}{table}\n{status}"


def format_threads(results: list[ResultFile]) -> str:
    return format_columns(results[-1], threads.HEADINGS)


TABLES: dict[str, Table] = {
    "torture": format_torture,
    "constant-time": format_constant_time,
    "cliffs": format_cliffs,
    "scale": format_scale,
    "threads": format_threads,
    "packages": package_report.format_totals,
    "train": package_report.format_training,
}


def main() -> None:
    print_table(__doc__, TABLES, EVIDENCE_DIRECTORY / "results")
