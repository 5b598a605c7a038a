"""Accuracy of branch probabilities on held-out packages."""

import sys

import numpy as np
from array_types import Float64Array, Int64Array


def average_over_packages(
    package: Int64Array, executions: Float64Array, values: Float64Array
) -> float:
    """Return the mean over packages of the execution-weighted mean of `values`."""
    totals = np.bincount(package, executions)
    executed = totals > 0
    sums = np.bincount(package, executions * values)
    return float(np.mean(sums[executed] / totals[executed]))


def compute_miss_rates(taken: Float64Array, probability: Float64Array) -> Float64Array:
    """Return the fraction of each branch's executions that `probability` mispredicts.
    `taken` is the measured probability.  A prediction of 0.5 misses half."""
    predicted_taken = (np.sign(probability - 0.5) + 1) / 2
    rates: Float64Array = taken * (1 - predicted_taken) + (1 - taken) * predicted_taken
    return rates


def print_scores(
    package: Int64Array,
    executions: Float64Array,
    taken: Float64Array,
    predictions: dict[str, Float64Array],
) -> None:
    """Print the miss rate and the mean absolute error of each of `predictions`,
    which maps the name of a model to its probabilities."""
    print(f"{len(taken)} branches of {len(set(package))} held-out packages:")
    for name, probability in {**predictions, "best": taken}.items():
        miss_rates = compute_miss_rates(taken, probability)
        rate = average_over_packages(package, executions, miss_rates)
        error = average_over_packages(package, executions, np.abs(taken - probability))
        print(f"  {name:6} miss rate {rate:.4f}, absolute error {error:.4f}")
    sys.stdout.flush()
