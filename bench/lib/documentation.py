"""Print the tables of the manual from committed result files."""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from bench.lib.cli import create_parser, parse_arguments
from bench.lib.errors import DriverError
from bench.lib.results import ResultFile, read_results

LINE_WIDTH = 110

# Formats the table NAME from the files NAME*.tsv, in the order of their dates.
Table = Callable[[list[ResultFile]], str]


def format_caption(result: ResultFile, subject: str = "") -> str:
    """Return a paragraph with the setup of RESULT, which SUBJECT was measured in."""
    setup = result.setup
    text = f"*{subject}{': ' if subject else ''}{setup['compiler']} on {setup['cpu']}.*"
    lines = textwrap.wrap(
        f"{text} {setup.get('note', '')}", LINE_WIDTH, break_on_hyphens=False
    )
    return "\n".join(lines) + "\n\n"


def format_captions(results: Sequence[ResultFile]) -> str:
    """Return the distinct captions of RESULTS."""
    return "".join(dict.fromkeys(map(format_caption, results)))


def print_table(
    description: str | None, tables: Mapping[str, Table], default_directory: Path
) -> None:
    """Print the one of TABLES that the command line names."""
    parser = create_parser(description)
    parser.add_argument("table", choices=tables)
    parser.add_argument(
        "-d",
        "--directory",
        type=Path,
        default=default_directory,
        help="read the result files there instead of the committed ones",
    )
    options = parse_arguments(parser)
    pattern = f"{options.table}*.tsv"
    results = [read_results(path) for path in sorted(options.directory.glob(pattern))]
    if not results:
        raise DriverError(f"no result file matches {options.directory / pattern}")
    results.sort(key=lambda result: result.setup["date"])
    try:
        print(tables[options.table](results).rstrip())
    except (KeyError, ValueError) as error:
        raise DriverError(
            f"missing or invalid value in {options.directory / pattern}: {error}"
        ) from None
