"""The file `results`, from which an interrupted run resumes.

Each line is `SUITE CASE STATUS: DETAILS`, and is appended when its case ends.
STATUS is one of:

  passed   DETAILS is the action, and NAME=COUNT for each transformation applied
  excused  plain GCC fails in the same way
  skipped  the driver does not run the case
  failed   only the plugin fails
"""

import re
import threading
from dataclasses import dataclass
from pathlib import Path

from bench.lib.files import read_text

LINE = re.compile(r"^(\S+) (\S+) (passed|excused|skipped|failed): (.*)\n", re.M)


@dataclass(frozen=True)
class CaseResult:
    suite: str
    name: str
    status: str
    details: str

    def __str__(self) -> str:
        return f"{self.suite} {self.name} {self.status}: {self.details}"


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = threading.Lock()
        # A last line that is incomplete does not match, so its case runs again.
        lines = LINE.findall(read_text(path)) if path.exists() else []
        self.results = {(line[0], line[1]): CaseResult(*line) for line in lines}

    def remove_failures(self) -> None:
        self.results = {k: r for k, r in self.results.items() if r.status != "failed"}
        temporary_file = self.path.with_suffix(".new")
        temporary_file.write_text("".join(f"{r}\n" for r in self.results.values()))
        temporary_file.replace(self.path)

    def add_result(self, result: CaseResult) -> None:
        with self.lock, self.path.open("a") as file:
            file.write(f"{result}\n")
            self.results[result.suite, result.name] = result
