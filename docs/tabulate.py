#!/usr/bin/env python3
"""Print the entries of an X-macro file (.def) as a Markdown table.

Each COLUMN has the form HEADING=FORMAT.  In FORMAT, {N} stands for argument N
of the macro, counted from 0, with string literals joined and unquoted.  {N!h}
is that argument in lower case, with hyphens for its underscores.  Files that
FILE includes are read in place.
"""

import argparse
import re
import string
from collections.abc import Iterator
from pathlib import Path

TOKEN = re.compile(r'/\*.*?\*/|"(?:\\.|[^"\\])*"|#include "\S+\.def"|\w+|.', re.DOTALL)


class CellFormatter(string.Formatter):
    """str.format with the additional conversion !h."""

    def convert_field(self, value: str, conversion: str | None) -> str:
        """Apply conversion to value."""
        return value.lower().replace("_", "-") if conversion == "h" else value


def read_tokens(path: Path) -> Iterator[str]:
    """Yield the tokens of path and of the .def files that it includes."""
    for token in TOKEN.findall(path.read_text()):
        if token.startswith("#include"):
            yield from read_tokens(Path(token.split('"')[1]))
        elif not token.startswith("/*"):
            yield token


def join_argument(tokens: list[str]) -> str:
    """Return the text of the macro argument that consists of tokens."""
    literals = [token[1:-1] for token in tokens if token.startswith('"')]
    if literals:
        return re.sub(r"\\(.)", r"\1", "".join(literals))
    return " ".join("".join(tokens).split())


def read_arguments(tokens: Iterator[str]) -> list[str]:
    """Consume a parenthesized argument list from tokens, and return it."""
    arguments: list[list[str]] = []
    depth = 0
    for token in tokens:
        depth += (token in ("(", "{")) - (token in (")", "}"))
        if depth == 0 and token == ")":
            break
        if depth == 1 and (token == "," or not arguments):
            arguments.append([])
        elif depth > 0:
            arguments[-1].append(token)
    return [join_argument(argument) for argument in arguments]


def print_row(cells: list[str]) -> None:
    """Print cells as a row of a Markdown table."""
    print("| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |")


def main() -> None:
    """Print the table that the command line describes."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("macro", metavar="MACRO")
    parser.add_argument("columns", nargs="+", metavar="COLUMN")
    arguments = parser.parse_args()
    columns = dict(column.split("=", 1) for column in arguments.columns)

    print_row(list(columns))
    print("|---" * len(columns) + "|")
    tokens = read_tokens(arguments.file)
    for token in tokens:
        if token == arguments.macro:
            entry = read_arguments(tokens)
            print_row([CellFormatter().format(f, *entry) for f in columns.values()])


if __name__ == "__main__":
    main()
