"""Unpack each Debian source PACKAGE as source/PACKAGE in the cache, once.

The shell recipes fetch the sources of their inputs through this command.
"""

from bench.lib.cli import create_parser, parse_arguments
from bench.lib.debian import fetch_source


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("packages", nargs="+", metavar="PACKAGE")
    for name in parse_arguments(parser).packages:
        fetch_source(name)
