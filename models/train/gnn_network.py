"""The graph neural network in PyTorch, and its export to JSON.

predictor/gnn/inference.c computes the same function, and states its equations.
"""

import json
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from array_types import Float32Array, Int32Array
from numpy.typing import NDArray
from samples import (
    LINK_TYPE_COUNTS,
    NODE_KINDS,
    OUTPUT_NAMES,
    EncodedFunction,
    RaggedArray,
    split_into_batches,
)
from torch import Tensor, nn
from torch.nn import functional

# These mirror SP_HIDDEN_SIZE and SP_GNN_WEIGHT_SCALE.
HIDDEN_SIZE = 64
WEIGHT_SCALE = 512

INFERENCE_BATCH_NODES = 20000
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


def to_tensor(array: NDArray[Any]) -> Tensor:
    return torch.from_numpy(array).to(DEVICE)


@dataclass(frozen=True)
class Bags:
    """Lists of indexes, in the form that `embedding_bag` takes."""

    items: Tensor
    offsets: Tensor


def make_bags(parts: list[RaggedArray], items: Tensor) -> Bags:
    """Return `items` divided into lists with the lengths in `parts`."""
    lengths = to_tensor(np.concatenate([part.lengths for part in parts]))
    return Bags(items.long(), lengths.cumsum(0) - lengths)


class Batch:
    """The disjoint union of several functions, with the nodes sorted by kind."""

    def __init__(self, functions: list[EncodedFunction], vocabulary: Tensor) -> None:
        kind_counts = np.diff([function.first_node for function in functions])
        node_counts = kind_counts.sum(1)
        kinds = np.repeat(
            np.tile(np.arange(len(NODE_KINDS)), len(functions)), kind_counts.ravel()
        )
        order = np.argsort(kinds, kind="stable")
        sorted_index = to_tensor(np.argsort(order))
        starts = (np.cumsum(node_counts) - node_counts).tolist()

        def merge_links(kind: int) -> Bags:
            parts = [function.links[kind] for function in functions]
            neighbors = np.concatenate(
                [part.items + start for part, start in zip(parts, starts, strict=True)]
            )
            return make_bags(parts, sorted_index[to_tensor(neighbors).long()])

        tokens = to_tensor(np.concatenate([f.tokens.items for f in functions]))
        rows = torch.searchsorted(vocabulary, tokens).clamp(max=len(vocabulary) - 1)
        self.tokens = make_bags([f.tokens for f in functions], rows)
        self.in_vocabulary = vocabulary[rows] == tokens
        self.order = to_tensor(order)
        self.kind_counts: list[int] = kind_counts.sum(0).tolist()
        self.links = [merge_links(kind) for kind in range(len(NODE_KINDS))]
        has_sample = kinds < NODE_KINDS.index("value")
        self.sample_nodes = sorted_index[to_tensor(np.flatnonzero(has_sample))]


def normalize_states(states: Tensor) -> Tensor:
    """Return the nodes' messages: their states over their mean absolute values."""
    return states / (states.abs().mean(1, keepdim=True) + 1e-3)


def build_smoothing_matrix(vocabulary: Int32Array) -> Tensor:
    """Return a sparse matrix that mixes the embeddings of adjacent ordinal tokens.

    Such tokens differ only in their low byte, which is the bucket of a number.
    """
    tokens = vocabulary.astype(np.int64)
    radius = 6
    rows = np.repeat(np.arange(len(tokens)), 2 * radius + 1)
    columns = rows + np.tile(np.arange(-radius, radius + 1), len(tokens))
    distance = tokens[rows] - tokens[columns % len(tokens)]
    adjacent = (np.abs(distance) <= radius) & (columns % len(tokens) == columns)
    rows, columns = rows[adjacent], columns[adjacent]
    weights = 0.7 ** np.abs(distance[adjacent])
    weights /= np.sqrt(np.bincount(rows, weights**2) * np.bincount(rows, weights))[rows]
    return torch.sparse_coo_tensor(
        to_tensor(np.stack([rows, columns])),
        to_tensor(weights).float(),
        check_invariants=True,
    ).coalesce()


class Layer(nn.Module):
    """One round of message passing, which updates the nodes of one kind."""

    def __init__(self, kind: int) -> None:
        super().__init__()
        self.kind = kind
        self.aggregate = nn.Linear(LINK_TYPE_COUNTS[kind] * HIDDEN_SIZE, HIDDEN_SIZE)
        self.project = nn.Linear(HIDDEN_SIZE, HIDDEN_SIZE, bias=False)

    def forward(self, messages: Tensor, links: Bags, dropout: float) -> Tensor:
        """Return the residual to add to the state of each node of this kind."""
        means = functional.embedding_bag(
            links.items, messages, links.offsets, mode="mean"
        )
        hidden = self.aggregate(means.view(-1, self.aggregate.in_features)).relu()
        residual: Tensor = self.project(functional.dropout(hidden, dropout))
        return residual


class Network(nn.Module):
    """The GNN.  `layer_kinds` has the initial of each layer's node kind."""

    def __init__(self, vocabulary: Int32Array, layer_kinds: str) -> None:
        super().__init__()
        initials = [kind[0] for kind in NODE_KINDS]
        self.vocabulary = to_tensor(vocabulary)
        self.smoothing: Tensor | None = build_smoothing_matrix(vocabulary)
        self.embeddings = nn.Parameter(0.02 * torch.randn(len(vocabulary), HIDDEN_SIZE))
        self.layers = nn.ModuleList(Layer(initials.index(k)) for k in layer_kinds)
        self.readout = nn.Linear(HIDDEN_SIZE, len(OUTPUT_NAMES))
        # Only for training: see compute_rarities in gnn_training.py.
        self.rarity_slopes = nn.Linear(HIDDEN_SIZE, len(OUTPUT_NAMES))
        nn.init.zeros_(self.rarity_slopes.weight)

    def forward(
        self, batch: Batch, token_mask: Tensor | None = None, dropout: float = 0
    ) -> Tensor:
        """Return the final message of every block and case.  `token_mask` has a
        factor for each token of the vocabulary."""
        token_weights = batch.in_vocabulary.float()
        if token_mask is not None:
            token_weights *= token_mask[batch.tokens.items]
        sums = functional.embedding_bag(
            batch.tokens.items,
            self.smooth_embeddings(),
            batch.tokens.offsets,
            mode="sum",
            per_sample_weights=token_weights,
        )
        states = list(sums.index_select(0, batch.order).split(batch.kind_counts))
        messages = [normalize_states(part) for part in states]
        for layer in self.layers:
            kind = layer.kind
            if batch.kind_counts[kind] > 0:
                residual = layer(torch.cat(messages), batch.links[kind], dropout)
                states[kind] = states[kind] + residual
                messages[kind] = normalize_states(states[kind])
        return torch.cat(messages[:2])[batch.sample_nodes]

    def predict_log_odds(self, functions: list[EncodedFunction]) -> Float32Array:
        """Return the outputs for the samples of `functions`."""
        with torch.no_grad():
            parts = [
                self.readout(self(Batch(batch, self.vocabulary)))
                for batch in split_into_batches(functions, INFERENCE_BATCH_NODES)
            ]
        log_odds: Float32Array = torch.cat(parts).cpu().numpy()
        return log_odds

    def smooth_embeddings(self) -> Tensor:
        if self.smoothing is None:
            return self.embeddings
        return self.smoothing @ self.embeddings

    def freeze_embeddings(self, keep_probabilities: Tensor) -> None:
        """Prepare for inference: fold the smoothing, and each token's probability
        of surviving dropout, into the embeddings."""
        smoothed = self.smooth_embeddings().detach()
        self.embeddings.data = smoothed * keep_probabilities[:, None]
        self.smoothing = None

    def quantize_weights(self) -> None:
        """Round the weights to the 16-bit fixed point of a model file."""
        for weights in self.parameters():
            scaled = (weights.data * WEIGHT_SCALE).round().clamp(-32767, 32767)
            weights.data = scaled / WEIGHT_SCALE

    def to_json(self) -> str:
        """Serialize with one row a line, so that files can be read and diffed."""

        def to_fixed_point(*parts: Tensor) -> list[list[int]]:
            scaled = (torch.cat(parts) * WEIGHT_SCALE).round()
            rows: list[list[int]] = scaled.long().tolist()
            return rows

        biases = functional.pad(self.readout.bias, (0, HIDDEN_SIZE - len(OUTPUT_NAMES)))
        tokens = (self.vocabulary.long() % 2**32).tolist()
        embeddings = to_fixed_point(self.embeddings)
        network = {
            "embeddings": [
                [token, *row] for token, row in zip(tokens, embeddings, strict=True)
            ],
            "steps": [
                {
                    "kind": NODE_KINDS[layer.kind],
                    "weights": to_fixed_point(
                        layer.aggregate.bias[None],
                        layer.aggregate.weight.T,
                        layer.project.weight.T,
                    ),
                }
                for layer in self.layers
            ],
            "readout": to_fixed_point(biases[None], self.readout.weight),
        }
        return json.dumps(network, separators=(",", ":")).replace("],", "],\n")
