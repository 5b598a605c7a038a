"""Compare the measured build with the peers: the loss table and its summary.

The input is the rows of result files. All rows of one program must come from one
run, since speeds of different runs are not comparable.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import geometric_mean

from bench.drivers.peers import PEERS
from bench.drivers.recipes import SET_NAMES
from bench.drivers.timing import SUCCESS_STATUS
from bench.drivers.variants import BASELINE
from bench.lib.errors import DriverError
from bench.lib.results import EMPTY_CELL, Row

# The first is the subject of the loss table. The summary has them all.
SUBJECTS = ("measured", "measured-lto")

# The speed against its best peer that every program should reach.
MIN_RATIO = 0.95

# A heading row, and then the rows of cells.
Cells = list[list[str]]


@dataclass(frozen=True)
class ProgramResult:
    name: str
    set_name: str
    # By variant: the ratios to the baseline, and the status of each failed peer.
    speeds: dict[str, float]
    text_ratios: dict[str, float]
    failures: dict[str, str]

    @property
    def best_peer(self) -> str:
        """The fastest peer, or the baseline if every peer failed."""
        peers = (peer for peer in PEERS if peer in self.speeds)
        return max(peers, key=self.speeds.__getitem__, default=BASELINE)

    def has_variant(self, variant: str) -> bool:
        return variant in self.speeds or variant in self.failures

    def get_speed(self, variant: str) -> float:
        """Return VARIANT's speed. A failed peer is credited with that of the best."""
        return self.speeds[self.best_peer if variant in self.failures else variant]

    def compute_ratio(self, subject: str) -> float:
        return self.speeds[subject] / self.speeds[self.best_peer]


def parse_program_result(rows: Mapping[str, Row]) -> ProgramResult:
    """Return the result of one program, from the ROWS of its variants."""
    baseline = rows[BASELINE]
    timed = {v: row for v, row in rows.items() if row["status"] == SUCCESS_STATUS}
    return ProgramResult(
        baseline["program"],
        baseline["set"],
        {v: float(row["speed"]) for v, row in timed.items()},
        {v: int(row["text"]) / int(baseline["text"]) for v, row in timed.items()},
        {v: row["status"] for v, row in rows.items() if v not in timed},
    )


def parse_program_results(runs: Sequence[Sequence[Row]]) -> list[ProgramResult]:
    """Return each program's result in the last of RUNS that has it."""
    latest: dict[str, dict[str, Row]] = {}
    for rows in runs:
        programs: dict[str, dict[str, Row]] = {}
        for row in rows:
            programs.setdefault(row["program"], {})[row["variant"]] = row
        latest |= programs
    for name, variants in latest.items():
        if not {BASELINE, SUBJECTS[0]} <= set(variants) or not set(variants) & {*PEERS}:
            raise DriverError(
                f"the results of {name} lack {BASELINE}, {SUBJECTS[0]} or a peer"
            )
    return [parse_program_result(variants) for variants in latest.values()]


def tabulate_losses(results: Sequence[ProgramResult]) -> Cells:
    """Return a row for each program, worst first."""
    subject = SUBJECTS[0]
    headings = ["Program", "Set", "Ratio", "Measured", "Best peer", "Its speed"]
    return [[*headings, "Failed peers"]] + [
        [
            result.name,
            result.set_name,
            f"{result.compute_ratio(subject):.3f}",
            f"{result.speeds[subject]:.3f}",
            result.best_peer,
            f"{result.speeds[result.best_peer]:.3f}",
            ", ".join(f"{peer} ({status})" for peer, status in result.failures.items()),
        ]
        for result in sorted(results, key=lambda r: (r.compute_ratio(subject), r.name))
    ]


def summarize_set(results: Sequence[ProgramResult]) -> dict[str, str]:
    """Return the figures of the variants that all of RESULTS have, by label."""
    speeds = {
        variant: geometric_mean(result.get_speed(variant) for result in results)
        for variant in (*PEERS, *SUBJECTS)
        if all(result.has_variant(variant) for result in results)
    }
    peer_speeds = {peer: speed for peer, speed in speeds.items() if peer in PEERS}
    best_gain = max(peer_speeds.values(), default=1) - 1
    best_speed = geometric_mean(result.speeds[result.best_peer] for result in results)
    figures = {
        "Programs": str(len(results)),
        "Best peer of each program: speed": f"{best_speed:.3f}",
        **{f"{peer}: speed": f"{speed:.3f}" for peer, speed in peer_speeds.items()},
    }
    for subject in (subject for subject in SUBJECTS if subject in speeds):
        gain = speeds[subject] - 1
        text_ratio = geometric_mean(result.text_ratios[subject] for result in results)
        loss_count = sum(r.compute_ratio(subject) < MIN_RATIO for r in results)
        figures |= {
            f"{subject}: speed": f"{speeds[subject]:.3f}",
            f"{subject}: gain as a multiple of the best peer's": (
                f"{gain / best_gain:.2f}" if best_gain > 0 else EMPTY_CELL
            ),
            f"{subject}: .text": f"{text_ratio:.2f}",
            f"{subject}: programs below {MIN_RATIO} of any peer": str(loss_count),
        }
    return figures


def tabulate_summary(results: Sequence[ProgramResult]) -> Cells:
    """Return a row for each figure, with a column for each set."""
    columns = {
        name.capitalize(): summarize_set(members)
        for name in SET_NAMES
        if (members := [result for result in results if result.set_name == name])
    }
    labels = dict.fromkeys(label for figures in columns.values() for label in figures)
    return [["Figure", *columns]] + [
        [label, *(figures.get(label, EMPTY_CELL) for figures in columns.values())]
        for label in labels
    ]


def print_losses(rows: Sequence[Row]) -> None:
    """Print both tables for the ROWS of one run, if that has the variants for them."""
    variants = {row["variant"] for row in rows}
    if SUBJECTS[0] not in variants or not variants & {*PEERS}:
        return
    compared = {row["program"] for row in rows if row["variant"] in PEERS}
    results = parse_program_results([[r for r in rows if r["program"] in compared]])
    for table in (tabulate_losses(results), tabulate_summary(results)):
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        print()
        for cells in table:
            print("  ".join(map(str.ljust, cells, widths)).rstrip())
