"""Command-line parsing, signal handling and error reporting for every driver."""

import argparse
import os
import re
import signal
import sys
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import NoReturn

from bench.lib.environment import initialize_environment
from bench.lib.errors import DriverError

# The value of these options is a compiler flag, so it starts with a hyphen.
FLAG_OPTIONS = ("-f", "--flags")


def parse_count(text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,5}", text):
        raise argparse.ArgumentTypeError(
            f"needs a number from 1 to 999999, not '{text}'"
        )
    return int(text)


def get_count_variable(name: str, default: int) -> int:
    """Return the positive integer in the environment variable NAME."""
    try:
        return parse_count(os.environ.get(name) or str(default))
    except argparse.ArgumentTypeError as error:
        raise DriverError(f"{name} {error}") from None


def check_names(kind: str, names: Iterable[str], known_names: Collection[str]) -> None:
    for name in names:
        if name not in known_names:
            choices = " ".join(known_names)
            raise DriverError(f"no {kind} '{name}'; choose from: {choices}")


def create_parser(description: str | None) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )


def add_save_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--save",
        type=Path,
        metavar="FILE",
        help="write a result file, with the compiler, CPU, date, commit and options",
    )


def parse_arguments(parser: argparse.ArgumentParser) -> argparse.Namespace:
    """Parse the command line, in which options and operands may be mixed."""
    arguments: list[str] = []
    for argument in sys.argv[1:]:
        if arguments and arguments[-1] in FLAG_OPTIONS:
            arguments[-1] = f"--flags={argument}"
        else:
            arguments.append(argument)
    options = parser.parse_intermixed_args(arguments)
    # Reject a bad output path before hours of measurement.
    for name in ("save", "output"):
        path = getattr(options, name, None)
        if path and not path.parent.is_dir():
            parser.error(f"the directory of '{path}' does not exist")
    return options


def run_main(main: Callable[[], None]) -> NoReturn:
    """Call MAIN, and exit with 0, with 1 on an error, or with 130 on a signal."""
    for signal_number in (signal.SIGTERM, signal.SIGHUP):
        # Respect nohup.
        if signal.getsignal(signal_number) != signal.SIG_IGN:
            signal.signal(signal_number, signal.default_int_handler)
    initialize_environment()
    try:
        main()
    except BrokenPipeError:
        # The reader has exited, so do not flush standard output again.
        os._exit(1)
    except (DriverError, OSError) as error:
        sys.stdout.flush()
        sys.exit(f"{Path(sys.argv[0]).name}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    sys.exit(0)
