"""Build and run one case under each source of profiles: differential testing.

Plain GCC builds the case only to give the expected output, or after a build with
the plugin has failed, to find out whether the plugin is the cause.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.lib.environment import format_plugin_flags, get_c_compiler, get_cxx_compiler
from bench.lib.files import read_text
from bench.lib.processes import (
    Command,
    capture_output,
    format_command,
    run_command,
    run_logged,
)
from evidence.drivers.torture.cases import Action, Case
from evidence.drivers.torture.remarks import count_transformations, format_counts
from evidence.drivers.torture.suites import TORTURE_DIRECTORY

# A process that needs more CPU seconds than this is assumed to hang.
COMPILE_TIMEOUT = 200
RUN_TIMEOUT = 10

COMPILER_CRASH = re.compile("internal compiler error|signal terminated|confused by")
REFERENCE_OPTIONS = ("-O0", "-fno-lto", "-fno-checking", "-fno-compare-debug")

# A description of what went wrong, to follow the word "it"; or None.
Failure = str | None


def limit_resources(cpu_seconds: int, command: Command) -> Command:
    script = f'ulimit -c 0 && ulimit -t {cpu_seconds} && exec "$@"'
    return ["sh", "-c", script, "sh", *command]


@dataclass(frozen=True)
class CaseRunner:
    """Each build NAME leaves NAME, NAME.log and NAME.out in the case's directory."""

    case: Case
    tool: Path
    plugin: Path

    def build_program(self, name: str, options: Sequence[str]) -> Failure:
        directory = self.case.directory
        compiler = get_cxx_compiler() if self.case.is_cxx else get_c_compiler()
        arguments = ["-fchecking=2", "-w", *self.case.arguments, *options, "-o", name]
        if self.case.action == Action.COMPILE:
            arguments.append("-c")
        log_file = directory / f"{name}.log"
        log_file.write_text(format_command([*compiler, *arguments]) + "\n")
        status = run_logged(
            limit_resources(COMPILE_TIMEOUT, [*compiler, *arguments]),
            directory,
            log_file,
            environment={"TMPDIR": directory},
            check=False,
        )
        if status == 0:
            return None
        if COMPILER_CRASH.search(read_text(log_file)):
            return "crashes the compiler"
        return "does not build"

    def run_program(self, name: str, command: Command) -> Failure:
        if not self.case.action.executes:
            return None
        directory = self.case.directory
        with (
            (directory / f"{name}.out").open("wb") as output,
            (directory / f"{name}.log").open("ab") as log,
        ):
            status = run_command(
                limit_resources(RUN_TIMEOUT, command),
                directory,
                environment={"TMPDIR": directory},
                stdout=output,
                stderr=log,
                check=False,
            ).returncode
        return f"exits with status {status}" if status else None

    def read_output(self, name: str) -> bytes:
        return (self.case.directory / f"{name}.out").read_bytes()

    def check_build(self, name: str, options: Sequence[str]) -> Failure:
        """Build NAME with OPTIONS, run it, and compare its output."""
        failure = self.build_program(name, options) or self.run_program(
            name, self.case.get_run_command(name)
        )
        if failure or self.case.action != Action.COMPARE:
            return failure
        if self.read_output(name) == self.read_output("expected"):
            return None
        # The checksum shows whether plain GCC is wrong in the same way.
        fields = capture_output(["cksum", f"{name}.out"], self.case.directory).split()
        return f"prints the wrong output, with checksum {fields[0]} {fields[1]}"

    def check_optimized(self, name: str, *arguments: str) -> Failure:
        load_flag, *flags = format_plugin_flags(self.plugin, *arguments)
        options = [load_flag, "-fopt-info-optimized-note-optall", *flags]
        return self.check_build(name, options)

    def check_predicted(self) -> Failure:
        return self.check_optimized("predicted")

    def check_random(self) -> Failure:
        model = f"model=random:{self.case.number}"
        # Without a profile, a call into another unit would limit scalar promotion.
        registers = "param=scalar-promotion-free-registers:100"
        return self.check_optimized("random", model, "growth=300", registers)

    def check_instrumented(self) -> Failure:
        """Record run.prof. Training prints a prefix of the expected output."""
        name = "instrumented"
        argument = f"instrument={self.case.instrument_mode}"
        record: Command = [self.tool, "record", "-o", "run.prof", "--"]
        command = [*record, *self.case.get_run_command(name)]
        failure = self.build_program(
            name, format_plugin_flags(self.plugin, argument)
        ) or self.run_program(name, [*command, *self.case.training_arguments])
        if failure or self.case.action != Action.COMPARE:
            return failure
        prefix = self.read_output(name).rstrip(b"\n")
        if self.read_output("expected").startswith(prefix):
            return None
        return "prints the wrong output"

    def check_measured(self) -> Failure:
        growth = f"growth={self.case.get_measured_growth()}"
        return self.check_optimized("measured", "profile=run.prof", "strict", growth)

    def check_scrambled(self) -> Failure:
        script = TORTURE_DIRECTORY / "scramble.awk"
        command: Command = ["awk", "-v", f"seed={self.case.number}", "-f", script]
        with (self.case.directory / "random.prof").open("wb") as profile:
            run_command([*command, "run.prof"], self.case.directory, stdout=profile)
        arguments = ("profile=random.prof", "strict", "growth=300")
        return self.check_optimized("scrambled", *arguments)

    def list_checks(self) -> dict[str, Callable[[], Failure]]:
        checks = {
            "predicted": self.check_predicted,
            "random": self.check_random,
            "instrumented": self.check_instrumented,
        }
        if self.case.action.executes:
            checks["measured"] = self.check_measured
            if self.case.instrument_mode == "context":
                checks["scrambled"] = self.check_scrambled
        return checks

    def record_expected_output(self) -> Failure:
        command = ["timeout", str(self.case.reference_timeout)]
        command += self.case.get_run_command("expected")
        return self.build_program("expected", REFERENCE_OPTIONS) or self.run_program(
            "expected", command
        )

    def run_checks(self) -> tuple[str, str]:
        """Return the status of the case and its details; see journal.py."""
        action = self.case.action
        if action == Action.COMPARE and (failure := self.record_expected_output()):
            return "excused", f"at -O0 it {failure}"
        for name, check in self.list_checks().items():
            if failure := check():
                if self.check_build("plain", []) == failure:
                    return "excused", f"with plain GCC too it {failure}"
                return "failed", f"{name}, it {failure}"
        counts = count_transformations(self.case.directory.glob("*.log"))
        return "passed", f"{action} {format_counts(counts)}".rstrip()
