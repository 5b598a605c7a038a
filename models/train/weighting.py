"""Sample weights: how much each measured branch or case counts in a loss."""

import numpy as np
from array_types import Float64Array, Int64Array


def compute_sample_weights(
    package: Int64Array,
    executions: Float64Array,
    exponent: float = 0.5,
    multiplicity: Float64Array | float = 1,
) -> Float64Array:
    """Return a weight for each sample, with a mean of 1.

    A weight is the sample's fraction of its package's executions, raised to
    `exponent`, and divided by the square root of the package's total weight.  That
    favors hot samples, yet lets no sample or package dominate.  After subsampling,
    each row represents `multiplicity` samples.
    """
    totals = np.bincount(package, executions * multiplicity)
    weights = (executions / totals[package]) ** exponent * multiplicity
    weights /= np.sqrt(np.bincount(package, weights))[package]
    return weights / float(weights.mean())
