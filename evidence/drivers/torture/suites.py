"""The suites: each lists its cases in a seeded order, and prepares their sources."""

import math
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol

from bench.lib.environment import (
    EVIDENCE_DIRECTORY,
    get_c_compiler,
    get_cxx_compiler,
    require_program,
)
from bench.lib.errors import DriverError
from bench.lib.processes import Command, run_command
from evidence.drivers.torture.cases import GENERATED_OPTION_SETS, Action, Case
from evidence.drivers.torture.directives import add_gcc_test
from evidence.drivers.torture.gcc_source import fetch_gcc_source

TORTURE_DIRECTORY = EVIDENCE_DIRECTORY / "torture"
HARNESS_SOURCES = ("harness.c", "guards.c", "directed.c")
CSMITH_INCLUDE_DIRECTORY = Path("/usr/include/csmith")
CSMITH_OPTIONS = (
    "--max-funcs 3 --max-block-depth 4 --max-array-dim 1 --max-expr-complexity 4 "
    "--max-array-len-per-dim 8 --no-argc"
)

# The options that the drivers of the subdirectories of gcc.c-torture/execute add.
IEEE_OPTIONS = ("-fno-inline",)
BUILTINS_OPTIONS = (
    "-fno-tree-dse",
    "-fno-tree-loop-distribute-patterns",
    "-fno-ipa-ra",
    "-fno-inline-functions",
)

# The reason not to run a case, by its suite and name.
SKIPPED_CASES = {
    ("execute", f"memcpy-a{alignment}.c"): "its builds take minutes"
    for alignment in (1, 2, 4, 8)
}


@dataclass(frozen=True)
class Settings:
    """The options that determine the cases of a run."""

    seed: int
    # The number of cases in each suite, or None for the suite's default.
    case_count: int | None
    flags: list[str]
    output_directory: Path

    def list_seeds(self, default_count: int) -> list[str]:
        first = self.seed * 1_000_000 + 1
        return [str(first + i) for i in range(self.case_count or default_count)]


class Suite(Protocol):
    def list_cases(self, settings: Settings) -> list[str]:
        """Return the names of the cases, and build what they all need."""

    def prepare_case(self, settings: Settings, case: Case) -> None:
        """Write CASE's sources to its directory, and complete its fields."""


@dataclass(frozen=True)
class GrammarSuite:
    """Programs that generate.c derives from the concatenated GRAMMARS."""

    grammars: tuple[str, ...]
    default_count: int
    always_records_contexts: bool = True
    cxx_options: tuple[str, ...] = ()

    def get_grammar_file(self, settings: Settings) -> Path:
        return settings.output_directory / f"{self.grammars[0]}.grammar"

    def list_cases(self, settings: Settings) -> list[str]:
        def run_compiler(*arguments: str | Path) -> None:
            run_command([*get_c_compiler(), *arguments], settings.output_directory)

        generator = TORTURE_DIRECTORY / "generate.c"
        run_compiler("-O1", "-D_GNU_SOURCE", generator, "-o", "generate")
        options = ["-O2", *settings.flags, "-fexceptions", "-fPIC", "-r"]
        sources = [TORTURE_DIRECTORY / name for name in HARNESS_SOURCES]
        run_compiler(*options, *sources, "-o", "harness.o")
        files = [TORTURE_DIRECTORY / f"{name}.grammar" for name in self.grammars]
        self.get_grammar_file(settings).write_text("".join(map(Path.read_text, files)))
        return settings.list_seeds(self.default_count)

    def link_harness(self, case: Case, source: str, harness: Path) -> None:
        """Make the builds of CASE run SOURCE under the object file HARNESS."""
        case.arguments += [source, str(harness)]

    def prepare_case(self, settings: Settings, case: Case) -> None:
        case.is_cxx = case.number % 3 == 0
        source = "program.cc" if case.is_cxx else "program.c"
        with (
            self.get_grammar_file(settings).open("rb") as grammar,
            (case.directory / source).open("wb") as program,
        ):
            generator = settings.output_directory / "generate"
            run_command([generator, case.name], stdin=grammar, stdout=program)
        case.add_option_set(GENERATED_OPTION_SETS)
        case.arguments += ["-iquote", str(TORTURE_DIRECTORY)]
        self.link_harness(case, source, settings.output_directory / "harness.o")
        if case.is_cxx:
            case.arguments += self.cxx_options
        case.action = Action.COMPARE
        case.training_arguments = ("training",)
        if self.always_records_contexts:
            case.instrument_mode = "context"


class LibrarySuite(GrammarSuite):
    """Shared libraries of two units, and an executable that interposes parts."""

    def link_harness(self, case: Case, source: str, harness: Path) -> None:
        second_unit = f"second{Path(source).suffix}"
        text = f'#define SECOND_UNIT\n#include "{source}"\n'
        (case.directory / second_unit).write_text(text)
        library = ["-fPIC", "-shared", source, second_unit]
        case.arguments += [*library, *(["-flto"] if case.number // 32 % 2 else [])]
        case.executable = "interposer"

        # Each build is preloaded, and so replaces this library.
        compiler = get_cxx_compiler() if case.is_cxx else get_c_compiler()
        command: Command = [*compiler, "-w", "-iquote", TORTURE_DIRECTORY]
        run_command([*command, *library, "-o", "replaced.so"], case.directory)
        files: Command = [source, harness, "./replaced.so"]
        options = ["-DINTERPOSER", "-rdynamic", "-o", case.executable]
        run_command([*command, *files, *options], case.directory)


class CsmithSuite:
    def list_cases(self, settings: Settings) -> list[str]:
        require_program("csmith", "csmith")
        if not CSMITH_INCLUDE_DIRECTORY.is_dir():
            raise DriverError("Csmith's headers are missing; install libcsmith-dev")
        return settings.list_seeds(2300)

    def prepare_case(self, settings: Settings, case: Case) -> None:
        with (case.directory / "program.c").open("wb") as program:
            command = ["csmith", "--seed", case.name, *CSMITH_OPTIONS.split()]
            run_command(command, case.directory, stdout=program)
        case.arguments += [f"-I{CSMITH_INCLUDE_DIRECTORY}", "program.c"]
        case.action = Action.COMPARE
        # Some programs do not terminate.
        case.reference_timeout = 0.3


def shuffle_names(names: list[str], seed: int) -> list[str]:
    """Return NAMES in an order that depends only on SEED and on the set."""

    def compute_key(position: int) -> float:
        # Published samples depend on this being in double precision.
        value = float(position + seed * 7919)
        return math.fmod(value * value * 613, 10007)

    keyed = ((compute_key(i), name) for i, name in enumerate(sorted(names), 1))
    return [name for _, name in sorted(keyed)]


@dataclass(frozen=True)
class GccSuite:
    """The tests in SUBDIRECTORY of GCC's test suite."""

    subdirectory: str
    default_action: Action = Action.COMPILE
    is_cxx: bool = False
    libraries: tuple[str, ...] = ()

    @cached_property
    def root(self) -> Path:
        return fetch_gcc_source() / "gcc/testsuite" / self.subdirectory

    def list_cases(self, settings: Settings) -> list[str]:
        if not self.root.is_dir():
            raise DriverError(f"GCC's source has no directory {self.root}")
        files = self.root.rglob("*.C" if self.is_cxx else "*.c")
        names = [
            str(path)
            for path in (file.relative_to(self.root) for file in files)
            if not path.name.endswith("-lib.c") and "lib" not in path.parts
        ]
        return shuffle_names(names, settings.seed)[: settings.case_count]

    def prepare_case(self, settings: Settings, case: Case) -> None:
        test = self.root / case.name
        case.is_cxx = self.is_cxx
        case.action = self.default_action
        qualified_name = f"{self.root.name}/{case.name}"
        if qualified_name.startswith("execute/ieee/"):
            case.arguments += IEEE_OPTIONS
        elif qualified_name.startswith("execute/builtins/"):
            support = [f"{test.with_suffix('')}-lib.c", f"{test.parent}/lib/main.c"]
            case.arguments += [*BUILTINS_OPTIONS, *support]
        add_gcc_test(case, test)
        case.arguments += self.libraries


SUITES: dict[str, Suite] = {
    "guards": GrammarSuite(("guards",), 5000, cxx_options=("-fstrict-enums",)),
    "directed": GrammarSuite(("directed", "guards"), 100),
    "libcalls": GrammarSuite(("libcalls", "directed", "guards"), 200),
    "generated": GrammarSuite(("programs",), 500, always_records_contexts=False),
    "erratic": GrammarSuite(("erratic", "programs"), 200),
    "contexts": GrammarSuite(("contexts", "programs"), 300),
    "interposition": LibrarySuite(("interposition", "guards"), 200),
    "csmith": CsmithSuite(),
    "compile": GccSuite("gcc.c-torture/compile"),
    "execute": GccSuite("gcc.c-torture/execute", Action.RUN, libraries=("-lm",)),
    "dg": GccSuite("gcc.dg/torture", libraries=("-lm",)),
    "cxx": GccSuite("g++.dg/torture", is_cxx=True),
}
