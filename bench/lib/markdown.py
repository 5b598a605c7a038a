"""Format Markdown tables."""

from collections.abc import Iterable, Sequence


def format_row(cells: Iterable[object]) -> str:
    return "|" + "".join(f" {cell} |" if cell != "" else " |" for cell in cells) + "\n"


def format_table(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    rule = "|" + "---|" * len(headings) + "\n"
    return format_row(headings) + rule + "".join(map(format_row, rows))
