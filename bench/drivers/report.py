"""Summarize the benchmark's measurements, and print them as text."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import geometric_mean

from bench.drivers.timing import Measurement
from bench.drivers.variants import BASELINE

# The slowdown against the predicted build that training on tests may cause.
MAX_SLOWDOWN = 0.02


@dataclass(frozen=True)
class Summary:
    """The geometric means of a variant's ratios to a baseline, over all programs."""

    speed: float
    text: float
    compile: float
    worst_speed: float
    worst_program: str


def summarize_variant(
    measurements: Sequence[Measurement], variant: str, baseline: str
) -> Summary:
    baselines = {m.program: m for m in measurements if m.variant == baseline}
    pairs = [
        (m, baselines[m.program])
        for m in measurements
        if m.variant == variant and m.program in baselines
    ]
    return Summary(
        geometric_mean(m.speed / base.speed for m, base in pairs),
        geometric_mean(m.text / base.text for m, base in pairs),
        geometric_mean(m.compile / base.compile for m, base in pairs),
        *min((m.speed / base.speed, m.program) for m, base in pairs),
    )


def format_gain_kept(speed: float, base_speed: float, full_speed: float) -> str:
    """Return the gain of SPEED over BASE_SPEED as a percentage of FULL_SPEED's."""
    if full_speed <= base_speed:
        return "-"
    return f"{(speed - base_speed) / (full_speed - base_speed):.0%}"


def describe_test_training(measurements: Sequence[Measurement]) -> dict[str, str]:
    """Return the figures that compare `tests` with `predicted` and `measured`.

    They cover the programs that have tests. Without all three variants there are none.
    """
    programs = {m.program for m in measurements if m.variant == "tests"}
    rows = [m for m in measurements if m.program in programs]
    variants = ("predicted", "tests", "measured")
    if not set(variants) <= {m.variant for m in rows}:
        return {}
    predicted, tests, measured = (
        summarize_variant(rows, variant, BASELINE).speed for variant in variants
    )
    speeds = {(m.program, m.variant): m.speed for m in rows}
    ratios = {p: speeds[p, "tests"] / speeds[p, "predicted"] for p in sorted(programs)}
    worst_program = min(ratios, key=ratios.__getitem__)
    return {
        "Programs with tests": str(len(programs)),
        "Speed, predicted": f"{predicted:.3f}",
        "Speed, trained on tests": f"{tests:.3f}",
        "Speed, trained on a workload": f"{measured:.3f}",
        "Gain kept, over -O2": format_gain_kept(tests, 1, measured),
        "Gain kept, over predicted": format_gain_kept(tests, predicted, measured),
        "Worst against predicted": f"{ratios[worst_program]:.3f} ({worst_program})",
        f"Programs over {MAX_SLOWDOWN:.0%} slower than predicted": str(
            sum(ratio < 1 - MAX_SLOWDOWN for ratio in ratios.values())
        ),
    }


def print_summary(label: str, summary: Summary) -> None:
    print(
        f"{label:14} {summary.speed:6.3f} {summary.text:6.3f} {summary.compile:8.2f}"
        f"  {summary.worst_speed:.3f} {summary.worst_program}"
    )


def print_report(measurements: Sequence[Measurement]) -> None:
    """Print MEASUREMENTS, in which each program starts with its baseline."""
    programs = list(dict.fromkeys(m.program for m in measurements))
    baseline, *variants = dict.fromkeys(m.variant for m in measurements)

    print("\nSpeed against -O2 (above 1 is faster) and its spread")
    print(f"{'program':14} {baseline:>7}" + "".join(f" {v:>12}" for v in variants))
    for program in programs:
        first, *others = (m for m in measurements if m.program == program)
        cells = {m.variant: f"{m.speed:.3f} {m.spread:5.3f}" for m in others}
        row = "".join(f" {cells.get(variant, '-'):>12}" for variant in variants)
        print(f"{program:14} {first.seconds:5.2f} s{row}")

    heading = "geometric mean" if len(programs) > 1 else "variant"
    print(f"\n{heading:14}  speed  .text  compile  worst speed")
    for variant in variants:
        print_summary(variant, summarize_variant(measurements, variant, baseline))
    if {"measured", "pgo"} <= set(variants):
        summary = summarize_variant(measurements, "measured", "pgo")
        print_summary("measured / pgo", summary)
    if figures := describe_test_training(measurements):
        print("\nTraining on test suites")
        for label, value in figures.items():
            print(f"{label:40} {value}")
