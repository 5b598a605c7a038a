"""The GNN's training data, as `staticprof features --encoded` writes it.

The input is a sequence of functions, in 32-bit words of the host's byte order.
Each function has:

- its 64-bit code hash;
- the index of the first node of each kind, then the number of nodes;
- one sample, a row of floats, for each block and each switch case;
- the tokens of each node;
- for each kind of node, its neighbors by link type.

Tokens and neighbors are in compressed sparse row form: offsets, then items.
predictor/gnn/training-samples.c and predictor/gnn/encoding.h define the contents.
"""

from dataclasses import dataclass

import numpy as np
from array_types import Float32Array, Int32Array

# These mirror enum sp_node_kind, sp_n_link_types and enum sp_gnn_output.
NODE_KINDS = ("block", "case", "value")
LINK_TYPE_COUNTS = (12, 3, 6)
OUTPUT_NAMES = ["taken", "majority", "executed", "hot", "very hot"]
OUTPUT_NAMES += [f"trips>={2 << i}" for i in range(6)]
TAKEN, MAJORITY, EXECUTED = range(3)
HOTNESS, TRIP_COUNTS = slice(EXECUTED, 5), slice(5, len(OUTPUT_NAMES))

# The columns of a sample, which mirror struct sample.  A negative target or teacher
# probability does not apply to the node.
EXECUTIONS, HINTED, GCC_PROBABILITY, TEACHER_PROBABILITY = range(4)
TARGETS = slice(4, 4 + len(OUTPUT_NAMES))
C_OUTPUTS = slice(TARGETS.stop, TARGETS.stop + len(OUTPUT_NAMES))
SAMPLE_WIDTH = C_OUTPUTS.stop


@dataclass(frozen=True)
class RaggedArray:
    """A list of lists: the length of each, and all their items concatenated."""

    lengths: Int32Array
    items: Int32Array


@dataclass(frozen=True)
class EncodedFunction:
    package: int
    code_hash: int
    first_node: list[int]  # Indexed by node kind; the last is the number of nodes.
    samples: Float32Array
    tokens: RaggedArray
    links: list[RaggedArray]  # Indexed by node kind.

    @property
    def executed(self) -> bool:
        return bool(self.samples[0, TARGETS][EXECUTED])

    @property
    def node_count(self) -> int:
        return self.first_node[-1]


class SampleTable:
    """The samples of several functions, concatenated, with each row's origin."""

    def __init__(self, functions: list[EncodedFunction]) -> None:
        counts = [len(function.samples) for function in functions]
        self.ends = np.cumsum(counts)
        node = np.arange(self.ends[-1]) - np.repeat(self.ends - counts, counts)
        self.rows = np.concatenate([function.samples for function in functions])
        self.package = np.repeat([function.package for function in functions], counts)
        self.is_entry = node == 0
        self.is_case = node >= np.repeat([f.first_node[1] for f in functions], counts)

    def split_by_function(self, array: Float32Array) -> list[Float32Array]:
        """Split `array`, which has a row for each sample, into one per function."""
        return np.split(array, self.ends[:-1])


def parse_functions(data: bytes, package: int) -> list[EncodedFunction]:
    """Parse `data`, the encoded functions of the package with index `package`."""
    words = np.frombuffer(data, np.int32)
    offset = 0

    def read_words(count: int) -> Int32Array:
        nonlocal offset
        offset += count
        return words[offset - count : offset]

    def read_lists(count: int) -> RaggedArray:
        starts = read_words(count + 1)
        return RaggedArray(np.diff(starts), read_words(int(starts[-1])))

    functions = []
    while offset < len(words):
        code_hash = int(read_words(2).view(np.uint64)[0])
        first_node = read_words(len(NODE_KINDS) + 1).tolist()
        sample_count = first_node[NODE_KINDS.index("value")]
        samples = read_words(sample_count * SAMPLE_WIDTH).view(np.float32)
        samples = samples.reshape(sample_count, -1)
        tokens = read_lists(first_node[-1])
        links = [
            read_lists((first_node[kind + 1] - first_node[kind]) * type_count)
            for kind, type_count in enumerate(LINK_TYPE_COUNTS)
        ]
        functions.append(
            EncodedFunction(package, code_hash, first_node, samples, tokens, links)
        )
    return functions


def build_vocabulary(
    functions: list[EncodedFunction], min_packages: int, max_tokens: int
) -> tuple[Int32Array, Int32Array]:
    """Return the sorted vocabulary, and the number of packages that have each token.

    It holds the `max_tokens` most widespread tokens among those that occur in
    executed functions of at least `min_packages` packages.
    """
    by_package: dict[int, list[Int32Array]] = {}
    for function in functions:
        if function.executed:
            by_package.setdefault(function.package, []).append(function.tokens.items)
    tokens, package_counts = np.unique(
        np.concatenate([np.unique(np.concatenate(t)) for t in by_package.values()]),
        return_counts=True,
    )
    most_common = np.argsort(-package_counts, kind="stable")[:max_tokens]
    is_frequent = package_counts[most_common] >= min(min_packages, len(by_package))
    selected = np.sort(most_common[is_frequent])
    return tokens[selected], package_counts[selected].astype(np.int32)


def split_into_batches(
    functions: list[EncodedFunction], batch_nodes: int
) -> list[list[EncodedFunction]]:
    """Split `functions`, in order, into batches of about `batch_nodes` nodes."""
    batches: list[list[EncodedFunction]] = []
    node_count = batch_nodes
    for function in functions:
        if node_count >= batch_nodes:
            batches.append([])
            node_count = 0
        batches[-1].append(function)
        node_count += function.node_count
    return batches
