"""Training of the gradient-boosted trees with XGBoost.

The input is the table that `staticprof features` prints.  There is one ensemble for
each task: two-way branches, and switch cases.  Each minimizes the weighted logistic
loss against the measured probabilities.
"""

import itertools
import json
import re
from dataclasses import dataclass
from typing import Any

import numpy as np
import xgboost
from array_types import BoolArray, Float32Array, Float64Array, Int64Array
from corpus import Corpus
from metrics import print_scores
from model_file import ModelMembers
from numpy.typing import NDArray
from weighting import compute_sample_weights

# A leaf's value, or [feature, threshold, left subtree, right subtree].
Tree = int | list[Any]

LEAF_SCALE = 65536  # Mirrors SP_LEAF_SCALE.
HISTOGRAM_BINS = 48
METADATA_COLUMNS = 7  # The columns of the table that precede the features.

# Rows with less than this fraction of their package's executions have so little
# weight that they are subsampled.
SUBSAMPLING_THRESHOLD = 2e-6

# The maximum difference in probability between the C code and XGBoost.
PARITY_TOLERANCE = 1e-3


@dataclass(frozen=True)
class Hyperparameters:
    tree_count: int
    max_leaves: int
    learning_rate: float


TASK_PARAMS = {
    "branch": Hyperparameters(tree_count=600, max_leaves=80, learning_rate=0.05),
    "case": Hyperparameters(tree_count=150, max_leaves=31, learning_rate=0.06),
}


@dataclass(frozen=True)
class Dataset:
    """The rows of one task, by column."""

    features: Float32Array
    package: Int64Array
    code_hash: NDArray[np.uint64]
    taken_count: Float64Array
    executions: Float64Array
    multiplicity: Float64Array  # How many rows this one represents after subsampling.
    hinted: BoolArray
    c_probability: Float64Array  # What the C code predicts.

    def select_rows(self, mask: BoolArray) -> "Dataset":
        return Dataset(*(column[mask] for column in vars(self).values()))


def parse_table(
    text: bytes, package: int, subsampling_threshold: float = SUBSAMPLING_THRESHOLD
) -> tuple[list[str], dict[str, Dataset]]:
    """Parse the table of the package with index `package`.  Return the feature names,
    and the dataset of each task that has rows."""
    header, *lines = text.splitlines()
    datasets = {}
    for task in TASK_PARAMS:
        rows = [
            line.split(b"\t", 5) for line in lines if line.startswith(task.encode())
        ]
        if not rows:
            continue
        taken, executions = np.array([row[3:5] for row in rows]).astype(np.float64).T
        threshold_count = subsampling_threshold * executions.sum()
        multiplicity = np.sqrt(threshold_count / executions).clip(1)
        sampled = np.random.default_rng(1).random(len(rows)) * multiplicity < 1
        rows = list(itertools.compress(rows, sampled))
        table = np.loadtxt([row[5].decode() for row in rows], np.float32, ndmin=2)
        datasets[task] = Dataset(
            features=table[:, 2:],
            package=np.full(len(rows), package),
            code_hash=np.array([int(row[1], 16) for row in rows], dtype=np.uint64),
            taken_count=taken[sampled],
            executions=executions[sampled],
            multiplicity=multiplicity[sampled],
            hinted=table[:, 0] > 0,
            c_probability=table[:, 1].astype(np.float64),
        )
    return header.decode().split("\t")[METADATA_COLUMNS:], datasets


def load_datasets(corpus: Corpus) -> tuple[list[str], dict[str, Dataset]]:
    """Return the feature names, and each task's dataset over all packages."""
    tables = []
    branches: set[bytes] = set()
    for index, text in corpus.extract_features(corpus.packages):
        tables.append(parse_table(text, index))
        branches.update(re.findall(rb"\nbranch\t(\w+\t\d+)", text))
    print(f"{len(branches)} distinct branches ran", flush=True)

    merged = {}
    for task in TASK_PARAMS:
        parts = [vars(datasets[task]) for _, datasets in tables if task in datasets]
        if parts:
            merged[task] = Dataset(
                **{key: np.concatenate([p[key] for p in parts]) for key in parts[0]}
            )
    return tables[0][0], merged


def fit_booster(dataset: Dataset, params: Hyperparameters) -> xgboost.Booster:
    """Fit an ensemble to the rows of `dataset` that no hint decides."""
    dataset = dataset.select_rows(~dataset.hinted)
    matrix = xgboost.QuantileDMatrix(
        dataset.features,
        dataset.taken_count / dataset.executions,
        weight=compute_sample_weights(
            dataset.package, dataset.executions, multiplicity=dataset.multiplicity
        ),
        max_bin=HISTOGRAM_BINS,
    )
    xgboost_params = {
        "objective": "binary:logistic",
        "base_score": 0.5,
        "tree_method": "hist",
        "grow_policy": "lossguide",
        "max_depth": 12,
        "max_leaves": params.max_leaves,
        "max_bin": HISTOGRAM_BINS,
        "eta": params.learning_rate,
        "colsample_bytree": 0.25,
        "subsample": 0.7,
        "min_child_weight": 5,
        "lambda": 30,
        "seed": 1,
    }
    return xgboost.train(xgboost_params, matrix, params.tree_count)


def convert_tree(node: dict[str, Any], feature_names: list[str]) -> Tree:
    """Convert XGBoost's JSON dump of a tree to the integers of a model file."""
    if "leaf" in node:
        return round(float(node["leaf"]) * LEAF_SCALE)
    children = {child["nodeid"]: child for child in node["children"]}
    return [
        feature_names[int(node["split"][1:])],
        int(np.ceil(node["split_condition"])),
        convert_tree(children[node["yes"]], feature_names),
        convert_tree(children[node["no"]], feature_names),
    ]


def serialize_booster(booster: xgboost.Booster | None, feature_names: list[str]) -> str:
    """Serialize with one tree a line, so that files can be read and diffed."""
    trees = ",\n".join(
        json.dumps(convert_tree(json.loads(dump), feature_names), separators=(",", ":"))
        for dump in (booster.get_dump(dump_format="json") if booster else [])
    )
    return f"[\n{trees}]"


def print_branch_scores(
    booster: xgboost.Booster, dataset: Dataset, feature_names: list[str]
) -> None:
    """Score GCC and `booster` on the branches in `dataset`."""
    guess_column = dataset.features[:, feature_names.index("yes.guess")]
    guessed = guess_column.astype(np.float64) / 1e6
    predicted = booster.predict(xgboost.DMatrix(dataset.features))
    print_scores(
        dataset.package,
        dataset.executions * dataset.multiplicity,
        dataset.taken_count / dataset.executions,
        {"GCC": guessed, "trees": np.where(dataset.hinted, guessed, predicted)},
    )


def fit_boosters(
    datasets: dict[str, Dataset], package_mask: BoolArray, feature_names: list[str]
) -> tuple[dict[str, xgboost.Booster], ModelMembers]:
    """Fit each task's ensemble to the packages in `package_mask`.  Return the
    ensembles, and their serialization."""
    boosters = {
        task: fit_booster(
            dataset.select_rows(package_mask[dataset.package]), TASK_PARAMS[task]
        )
        for task, dataset in datasets.items()
        if package_mask[dataset.package].any()
    }
    return boosters, {
        task: serialize_booster(boosters.get(task), feature_names)
        for task in TASK_PARAMS
    }


def compute_golden_vectors(
    corpus: Corpus, boosters: dict[str, xgboost.Booster], model: ModelMembers
) -> list[float]:
    """Return XGBoost's probabilities for the parity package, after checking that the
    C code computes the same from `model`, the serialization of `boosters`."""
    golden = []
    text = corpus.extract_parity_features(model)
    for task, dataset in parse_table(text, 0, subsampling_threshold=0)[1].items():
        if task not in boosters:
            continue
        expected = boosters[task].predict(xgboost.DMatrix(dataset.features))
        error = np.abs(expected - dataset.c_probability).max()
        if error > PARITY_TOLERANCE:
            raise ValueError(
                f"the exported {task} trees' probabilities differ from XGBoost's "
                f"by {error}, more than {PARITY_TOLERANCE}"
            )
        golden += [round(float(probability), 6) for probability in expected]
    return golden


def train_trees(corpus: Corpus) -> tuple[ModelMembers, ModelMembers]:
    """Return the final model, and the one trained without the held-out packages."""
    feature_names, datasets = load_datasets(corpus)
    training, held_out = corpus.split_packages()
    boosters, validation_model = fit_boosters(datasets, training, feature_names)
    if "branch" not in boosters:
        raise ValueError("no branch was executed in the training packages")
    model = validation_model
    if corpus.hold_out_interval:
        # Packages share code, such as the C++ library, which must not be scored.
        branches = datasets["branch"]
        seen = branches.code_hash[~held_out[branches.package]]
        unseen = branches.select_rows(~np.isin(branches.code_hash, seen))
        print_branch_scores(boosters["branch"], unseen, feature_names)
        boosters, model = fit_boosters(datasets, training | held_out, feature_names)

    golden = compute_golden_vectors(corpus, boosters, model)
    return {"trees.witness": json.dumps(golden), **model}, validation_model
