"""A test case, and the choices that follow from the seed and its name.

Published seeds depend on these choices. Any change to the lists or to the
arithmetic here gives every case other options.
"""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

# Each case gets one of these, before its own options.
COMMON_OPTION_SETS = (
    "-O2",
    "-O2",
    "-O2 -g",
    "-O2 -fPIC",
    "-O3",
    "-O3 -g",
    "-O2 -fno-pie -no-pie",
    "-O2 -flto -ffat-lto-objects",
)

# Generated programs are valid under any options, so each gets one of these too.
# The length is prime, which makes this choice independent of the others.
GENERATED_OPTION_SETS = (
    "",
    "",
    "",
    "-fno-strict-aliasing",
    "-fexceptions",
    "-fcf-protection",
    "-fcompare-debug",
    "-fno-omit-frame-pointer -fstack-protector-strong",
    "-fwrapv",
    "-fno-plt",
    "-funroll-loops",
    "-ftrapv",
    "-fnon-call-exceptions",
    "-ftrapv -fnon-call-exceptions",
    "-g -ftrapv -fnon-call-exceptions",
    "-fno-trapping-math",
    "-fno-expensive-optimizations",
)


class Action(StrEnum):
    """What is done with a case. The first three are the values of dg-do."""

    COMPILE = "compile"
    LINK = "link"
    # The program checks itself, and must exit with 0.
    RUN = "run"
    # The program must also print what it does at -O0.
    COMPARE = "compare"

    @property
    def executes(self) -> bool:
        return self in (Action.RUN, Action.COMPARE)


@dataclass
class Case:
    name: str
    directory: Path
    # The hash that selects options and seeds the random profiles.
    number: int
    # The options and files of every build.
    arguments: list[str] = field(default_factory=list)
    is_cxx: bool = False
    action: Action = Action.COMPILE
    # The value of the plugin argument `instrument`.
    instrument_mode: str = "edges"
    # The program's arguments when it is instrumented.
    training_arguments: tuple[str, ...] = ()
    # The seconds that the program may run at -O0.
    reference_timeout: float = 60
    # If the builds are shared libraries, the executable that they are preloaded into.
    executable: str | None = None

    def get_run_command(self, name: str) -> list[str]:
        """Return the command that runs the build NAME."""
        if self.executable is None:
            return [f"./{name}"]
        return ["env", f"LD_PRELOAD=./{name}", f"./{self.executable}"]

    def add_option_set(self, option_sets: Sequence[str]) -> None:
        self.arguments += option_sets[self.number % len(option_sets)].split()

    def get_measured_growth(self) -> int:
        return 30 if self.number // 8 % 2 else 300


def compute_cksum(data: bytes) -> int:
    """Return the CRC that POSIX cksum prints for DATA."""
    length = len(data).to_bytes((len(data).bit_length() + 7) // 8, "little")
    crc = 0
    for byte in data + length:
        crc ^= byte << 24
        for _ in range(8):
            crc = crc << 1 ^ (0x104C11DB7 if crc >> 31 else 0)
    return crc ^ 0xFFFFFFFF


def create_case(seed: int, suite: str, name: str, directory: Path) -> Case:
    number = compute_cksum(os.fsencode(f"{seed} {suite} {name}\n")) % 1_000_000
    case = Case(name, directory, number)
    case.add_option_set(COMMON_OPTION_SETS)
    if number // 16 % 2 == 0:
        case.instrument_mode = "context"
    return case
