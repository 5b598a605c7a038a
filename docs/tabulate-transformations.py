#!/usr/bin/env python3
"""Print optimize/transformations.def as a Markdown table.

docs/tabulate.py cannot, because the clauses of an entry are nested macros.
"""

import re
from pathlib import Path

ENTRY = re.compile(
    r'^SP_TRANSFORMATION \(\w+,\s+"([^"]+)",\s+(\w+),\s+"([^"]+)",(.*?)(?:\n\n|\Z)',
    re.DOTALL | re.MULTILINE,
)
DISABLING_OPTION = re.compile(r'SP_DISABLED_IF_\w+ \(\w+,\s+"([^"]+)"\)')
SET_OPTION = re.compile(r'SP_SETS_OPTION \("([^"]+)",\s+(?:"([^"]+)"|nullptr)\)')


def main() -> None:
    """Print one row for each transformation, by stage and name."""
    entries = ENTRY.findall(Path("optimize/transformations.def").read_text())
    print("| Name | Stage | Description | Disabled by | Sets |")
    print("|---|---|---|---|---|")
    for name, stage, description, clauses in sorted(
        entries, key=lambda e: (e[1], e[0])
    ):
        disabling = ", ".join(f"`{o}`" for o in DISABLING_OPTION.findall(clauses))
        sets = ", ".join(f"`-{o}{value}`" for o, value in SET_OPTION.findall(clauses))
        link = f"[`{name}`](#{name})"
        print(f"| {link} | {stage.lower()} | {description} | {disabling} | {sets} |")


if __name__ == "__main__":
    main()
