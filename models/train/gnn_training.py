"""The GNN's loss and its training loop.

The loss is a weighted binary cross-entropy over all outputs.  Measured counts alone
are too sparse: the network overfits the hottest branches.  So the loss also has a
knowledge distillation term, with the boosted trees as the teacher model, on every
branch, executed or not.  The optimizer is AdamW with a one-cycle schedule.
"""

import copy
from dataclasses import dataclass

import numpy as np
import torch
from array_types import BoolArray, Float32Array
from gnn_network import DEVICE, Batch, Network, to_tensor
from samples import (
    EXECUTIONS,
    HINTED,
    HOTNESS,
    MAJORITY,
    OUTPUT_NAMES,
    TAKEN,
    TARGETS,
    TEACHER_PROBABILITY,
    TRIP_COUNTS,
    EncodedFunction,
    SampleTable,
    build_vocabulary,
)
from torch import Tensor
from torch.nn import functional
from weighting import compute_sample_weights

# A typical hot branch's fraction of the executions of all blocks in its package.
HOT_BRANCH_FRACTION = 3e-3


@dataclass(frozen=True)
class Hyperparameters:
    layer_kinds: str = "vbvbbbcc"  # Value, block or case, for each layer.
    steps: int = 7000
    batch_nodes: int = 8000
    learning_rate: float = 3e-3
    weight_decay: float = 0.25
    dropout: float = 0.1
    token_dropout: float = 0.1
    # A token that this many packages have is dropped half of the time, in addition.
    rare_token_packages: float = 20
    # The exponents of compute_sample_weights: for branch probabilities, and for the
    # majority, case and trip count outputs.
    branch_exponent: float = 0.22
    auxiliary_exponent: float = 0.1
    # The weights of the loss terms, relative to that of the branch probabilities.
    majority_weight: float = 0.6
    hotness_weight: float = 0.04
    trip_count_weight: float = 0.03
    case_weight: float = 0.35
    teacher_weight: float = 1.5
    min_token_packages: int = 8
    max_tokens: int = 16000
    seed: int = 1


def compute_loss_weights(samples: SampleTable, params: Hyperparameters) -> Float32Array:
    """Return the weight in the loss of each output of each sample."""
    has_target = samples.rows[:, TARGETS] >= 0
    executions = samples.rows[:, EXECUTIONS].astype(np.float64).clip(1)
    unhinted = has_target[:, TAKEN] & (samples.rows[:, HINTED] == 0)
    weights = np.zeros(has_target.shape, np.float32)

    def distribute_weight(
        total: float, mask: BoolArray, outputs: slice, exponent: float
    ) -> None:
        if mask.any():
            relative = compute_sample_weights(
                samples.package[mask], executions[mask], exponent
            )
            weights[mask, outputs] = (relative * total / mask.sum())[:, None]

    taken, majority = slice(TAKEN, TAKEN + 1), slice(MAJORITY, MAJORITY + 1)
    branches, cases = unhinted & ~samples.is_case, unhinted & samples.is_case
    blocks = has_target[:, HOTNESS.start] & ~samples.is_entry
    loops = has_target[:, TRIP_COUNTS.start]
    exponent = params.auxiliary_exponent
    distribute_weight(1, branches, taken, params.branch_exponent)
    distribute_weight(params.majority_weight, branches, majority, exponent)
    distribute_weight(params.case_weight, cases, taken, exponent)
    distribute_weight(params.trip_count_weight, loops, TRIP_COUNTS, exponent)
    distribute_weight(params.hotness_weight, samples.is_entry, HOTNESS, 0)
    distribute_weight(params.hotness_weight, blocks, HOTNESS, 0)
    return weights


def compute_teacher_weights(
    samples: SampleTable, loss_weights: Float32Array, params: Hyperparameters
) -> Float32Array:
    """Return the weight of each sample in the distillation term.  Half of the total
    follows `loss_weights`, and half is uniform over all branches and cases."""
    rows = samples.rows
    mask = (rows[:, TEACHER_PROBABILITY] >= 0) & (rows[:, HINTED] == 0)
    relative = mask * (loss_weights[:, TAKEN] + 1 / max(mask.sum(), 1)) / 2
    weights: Float32Array = (params.teacher_weight * relative).astype(np.float32)
    return weights


def compute_rarities(samples: SampleTable) -> Float32Array:
    """Return, by output, how far each sample's count is below a hot branch's.

    Hot branches matter most and behave differently, but are too few to train on
    alone.  So in training each output gets an additional term, proportional to this
    logarithmic distance and thus zero for a hot branch.  A model file omits the term.
    """
    executions = samples.rows[:, EXECUTIONS].astype(np.float64).clip(1)
    totals = np.bincount(samples.package, executions * ~samples.is_case)
    decades = np.log10(HOT_BRANCH_FRACTION * totals[samples.package] / executions)
    rarities = np.repeat(decades.clip(max=6)[:, None] / 4, len(OUTPUT_NAMES), 1)
    rarities[:, HOTNESS] = 0
    return rarities.astype(np.float32)


class TrainingSet:
    """Minibatches by importance sampling.  A few functions have most of the weight,
    so they are drawn more often, with proportionally less weight each time."""

    def __init__(
        self, functions: list[EncodedFunction], params: Hyperparameters
    ) -> None:
        samples = SampleTable(functions)
        loss_weights = compute_loss_weights(samples, params)
        teacher_weights = compute_teacher_weights(samples, loss_weights, params)

        # The last column of each is for the distillation term.
        weights = np.column_stack([loss_weights, teacher_weights])
        targets = np.column_stack(
            [samples.rows[:, TARGETS], samples.rows[:, TEACHER_PROBABILITY]]
        )
        self.functions = functions
        self.weights = samples.split_by_function(weights)
        self.targets = samples.split_by_function(targets.clip(0))
        self.rarities = samples.split_by_function(compute_rarities(samples))

        node_counts = np.array([function.node_count for function in functions])
        importance = np.array([w.sum() for w in self.weights]) / np.sqrt(node_counts)
        self.probabilities = importance / importance.sum()
        mean_node_count = self.probabilities @ node_counts
        self.batch_size = int(params.batch_nodes / mean_node_count) + 1
        self.batches = np.random.default_rng(params.seed).choice(
            len(functions), (params.steps, self.batch_size), p=self.probabilities
        )

    def compute_loss(
        self, network: Network, step: int, token_mask: Tensor, dropout: float
    ) -> Tensor:
        """Return the loss of `network` on the minibatch of `step`."""
        indexes = self.batches[step]
        batch = Batch([self.functions[i] for i in indexes], network.vocabulary)
        weights = [
            self.weights[i] / float(self.batch_size * self.probabilities[i])
            for i in indexes
        ]
        messages = network(batch, token_mask, dropout)
        rarities = to_tensor(np.concatenate([self.rarities[i] for i in indexes]))
        log_odds = network.readout(messages)
        adjusted_log_odds = log_odds + rarities * network.rarity_slopes(messages)
        return functional.binary_cross_entropy_with_logits(
            torch.column_stack([adjusted_log_odds, log_odds[:, TAKEN]]),
            to_tensor(np.concatenate([self.targets[i] for i in indexes])),
            to_tensor(np.concatenate(weights)),
            reduction="sum",
        )


class Trainer:
    """A network in training.  Its vocabulary comes from the initial `functions`."""

    def __init__(
        self, functions: list[EncodedFunction], params: Hyperparameters
    ) -> None:
        torch.manual_seed(params.seed)
        vocabulary, package_counts = build_vocabulary(
            functions, params.min_token_packages, params.max_tokens
        )
        self.network = Network(vocabulary, params.layer_kinds)
        self.network.to(DEVICE)
        # Tokens that few packages have are usually dropped; otherwise the network
        # would memorize those packages.
        self.keep_probabilities = to_tensor(
            package_counts / (package_counts + params.rare_token_packages)
        ).float()
        self.keep_probabilities *= 1 - params.token_dropout

    def fit_network(
        self, functions: list[EncodedFunction], params: Hyperparameters
    ) -> Network:
        """Continue training on `functions`; return a copy prepared for inference."""
        training_set = TrainingSet(functions, params)
        optimizer = torch.optim.AdamW(
            self.network.parameters(),
            weight_decay=params.weight_decay,
            betas=(0.9, 0.98),
            fused=True,
        )
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimizer,
            params.learning_rate,
            params.steps,
            pct_start=0.1,
            anneal_strategy="linear",
            cycle_momentum=False,
        )
        for step in range(params.steps):
            optimizer.zero_grad()
            token_mask = self.keep_probabilities.bernoulli()
            loss = training_set.compute_loss(
                self.network, step, token_mask, params.dropout
            )
            loss.backward()
            torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1)
            optimizer.step()
            schedule.step()
            if step % 500 == 0:
                print(f"step {step} of {params.steps}", flush=True)
        trained = copy.deepcopy(self.network)
        trained.freeze_embeddings(self.keep_probabilities)
        return trained
