"""Calibration of the GNN's outputs by Platt scaling.

Each output's log-odds get a scale and an offset, fitted by L-BFGS on the held-out
packages and then folded into the readout layer.
"""

import numpy as np
import torch
from array_types import Float32Array, Float64Array
from gnn_network import Network, to_tensor
from gnn_training import Hyperparameters, compute_loss_weights
from samples import OUTPUT_NAMES, TARGETS, SampleTable
from torch.nn import functional

# Calibration weights hot branches more than training can without overfitting.
CALIBRATION_PARAMS = Hyperparameters(branch_exponent=0.5, auxiliary_exponent=0.5)
BIN_COUNT = 5


def logistic(log_odds: Float32Array) -> Float64Array:
    probabilities: Float64Array = (1 + np.tanh(log_odds.astype(np.float64) / 2)) / 2
    return probabilities


def fit_calibration(
    samples: SampleTable, log_odds: Float32Array
) -> tuple[Float32Array, Float32Array]:
    """Return the scale and the offset of each output that best fit `samples`."""
    inputs = torch.from_numpy(log_odds)
    targets = torch.from_numpy(samples.rows[:, TARGETS].clip(0))
    weights = torch.from_numpy(compute_loss_weights(samples, CALIBRATION_PARAMS))
    weights /= weights.sum(0) + 1e-30
    scales = torch.ones(len(OUTPUT_NAMES), requires_grad=True)
    offsets = torch.zeros(len(OUTPUT_NAMES), requires_grad=True)
    optimizer = torch.optim.LBFGS([scales, offsets], line_search_fn="strong_wolfe")

    def compute_loss() -> torch.Tensor:
        optimizer.zero_grad()
        loss = functional.binary_cross_entropy_with_logits(
            inputs * scales + offsets, targets, weights, reduction="sum"
        )
        loss.backward()
        return loss

    optimizer.step(compute_loss)
    return scales.detach().numpy(), offsets.detach().numpy()


def apply_calibration(
    network: Network, scales: Float32Array, offsets: Float32Array
) -> None:
    """Fold `scales` and `offsets` into the readout layer of `network`."""
    with torch.no_grad():
        network.readout.weight *= to_tensor(scales)[:, None]
        network.readout.bias.mul_(to_tensor(scales)).add_(to_tensor(offsets))


def print_calibration(samples: SampleTable, log_odds: Float32Array) -> None:
    """Print a reliability table: for each output and each bin of its predicted
    probability, the mean prediction and the mean target."""
    weights = compute_loss_weights(samples, CALIBRATION_PARAMS)
    print(f"predicted and observed, in {BIN_COUNT} bins; then the calibration error")
    for output, name in enumerate(OUTPUT_NAMES):
        predicted = logistic(log_odds[:, output])
        observed = samples.rows[:, TARGETS][:, output]
        bins = np.minimum(predicted * BIN_COUNT, BIN_COUNT - 1).astype(np.int64)
        weight_sums, predicted_sums, observed_sums = (
            np.bincount(bins, weights[:, output] * values, BIN_COUNT)
            for values in (np.ones_like(predicted), predicted, observed)
        )
        cells = [
            f"{p / w:.2f} {o / w:.2f}" if w else "   -     "
            for w, p, o in zip(weight_sums, predicted_sums, observed_sums, strict=True)
        ]
        error = np.abs(predicted_sums - observed_sums).sum() / (weight_sums.sum() or 1)
        print(f"  {name:10}", *cells, f"{error:.3f}", sep=" | ")
