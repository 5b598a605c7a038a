"""Apply the DejaGnu directives that say how to build a test of GCC.

Only the simplest target selectors are understood. A directive with any other
selector is ignored.
"""

import re
from pathlib import Path

from bench.lib.files import read_text
from evidence.drivers.torture.cases import Action, Case

DIRECTIVE = re.compile(
    r"\{[ \t]*dg-(do|options|additional-options|additional-sources)[ \t]+(.*)"
)
SUPPORTED_TARGET = re.compile(
    r"x86_64|fpic|pie|lto|lp64|int32|int128|bitint|c\+\+[0-9]|linux|native|sse|avx"
)


def selector_matches(selector: str) -> bool:
    if "target" not in selector:
        return True
    return bool(SUPPORTED_TARGET.search(selector)) and not re.search("!|&&", selector)


def parse_directive(line: str) -> tuple[str, list[str]] | None:
    """Return the name and the words of LINE's directive, if one applies."""
    directive = DIRECTIVE.search(line)
    if not directive:
        return None
    name, rest = directive.groups()
    # A string is the argument if at most a brace and a space precede it.
    argument = re.search(r'"[^"]*"', rest)
    if not argument or argument.start() > 2:
        argument = re.search(r"[^ \t{}]+", rest)
    if not argument or not selector_matches(rest[argument.end() :]):
        return None
    return name, argument[0].replace('"', "").split()


def add_gcc_test(case: Case, test: Path) -> None:
    """Add the source TEST to CASE, with the options and sources that it asks for."""
    for name, words in filter(None, map(parse_directive, read_text(test).split("\n"))):
        if name == "do":
            if words[:1] in (["run"], ["link"]):
                case.action = Action(words[0])
        elif name == "additional-sources":
            case.arguments += [f"{test.parent}/{word}" for word in words]
        else:
            case.arguments += words
    case.arguments.append(str(test))
