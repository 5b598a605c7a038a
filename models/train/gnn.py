"""The GNN's training pipeline.

Train on the training packages; evaluate and calibrate on the held-out ones; fine-tune
on all of them; quantize; and check that the C code's inference agrees with PyTorch.
"""

import itertools
import json

import numpy as np
from array_types import BoolArray, Float32Array
from calibration import apply_calibration, fit_calibration, logistic, print_calibration
from corpus import Corpus
from gnn_network import Network
from gnn_training import Hyperparameters, Trainer
from metrics import print_scores
from model_file import ModelMembers, write_temporary_model
from samples import (
    C_OUTPUTS,
    EXECUTIONS,
    GCC_PROBABILITY,
    HINTED,
    TAKEN,
    TARGETS,
    TEACHER_PROBABILITY,
    EncodedFunction,
    SampleTable,
    parse_functions,
)

# The maximum difference in log-odds between the C code and PyTorch.
PARITY_TOLERANCE = 1e-2


def print_branch_scores(samples: SampleTable, log_odds: Float32Array) -> None:
    """Score GCC, the trees, the network's `log_odds` and the blend on `samples`."""
    is_branch = (samples.rows[:, TARGETS][:, TAKEN] >= 0) & ~samples.is_case
    rows = samples.rows[is_branch].astype(np.float64)
    gcc_probability = rows[:, GCC_PROBABILITY]
    teacher = rows[:, TEACHER_PROBABILITY].clip(1e-6, 1 - 1e-6)
    trees, network = np.log(teacher / (1 - teacher)), log_odds[is_branch, TAKEN]
    models = {"trees": trees, "GNN": network, "blend": (trees + network) / 2}
    print_scores(
        samples.package[is_branch],
        rows[:, EXECUTIONS],
        rows[:, TARGETS][:, TAKEN],
        {"GCC": gcc_probability}
        | {
            name: np.where(rows[:, HINTED], gcc_probability, logistic(model_log_odds))
            for name, model_log_odds in models.items()
        },
    )


def load_functions(
    corpus: Corpus, package_mask: BoolArray, teacher: ModelMembers
) -> tuple[list[EncodedFunction], list[EncodedFunction]]:
    """Return the functions of the packages in `package_mask`, before and after
    inlining, with the probabilities that the trees in `teacher` predict."""
    names = {p.name for p in itertools.compress(corpus.packages, package_mask)}
    with write_temporary_model(teacher) as model_option:
        early, inlined = (
            [
                function
                for index, data in corpus.extract_features(
                    [p for p in packages if p.name in names], "--encoded", model_option
                )
                for function in parse_functions(data, index)
            ]
            for packages in (corpus.packages, corpus.inlined_packages)
        )
    # Only the early stage predicts whether a function is executed.
    return early, [function for function in inlined if function.executed]


def export_network(corpus: Corpus, network: Network) -> ModelMembers:
    """Quantize and serialize `network`, with golden vectors for the test suite:
    its probabilities for the parity package's branches, then for its cases."""
    network.quantize_weights()
    model = {"network": network.to_json()}
    functions = parse_functions(corpus.extract_parity_features(model, "--encoded"), 0)
    samples, expected = SampleTable(functions), network.predict_log_odds(functions)
    error = np.abs(expected - samples.rows[:, C_OUTPUTS]).max()
    if error > PARITY_TOLERANCE:
        raise ValueError(
            f"the exported network's log-odds differ from PyTorch's by {error}, "
            f"more than {PARITY_TOLERANCE}"
        )
    has_target = samples.rows[:, TARGETS][:, TAKEN] >= 0
    branches, cases = has_target & ~samples.is_case, has_target & samples.is_case
    golden = np.concatenate([expected[branches, TAKEN], expected[cases, TAKEN]])
    return {"network.witness": json.dumps(logistic(golden).round(6).tolist()), **model}


def train_network(
    corpus: Corpus,
    steps: int,
    final_teacher: ModelMembers,
    validation_teacher: ModelMembers,
) -> ModelMembers:
    """Train the network for `steps` steps.  The teachers are trees: `final_teacher`
    was trained on all packages, `validation_teacher` without the held-out ones."""
    training, held_out = corpus.split_packages()
    early, inlined = load_functions(corpus, training, validation_teacher)
    print(f"{len(early)} functions, and {len(inlined)} after inlining")
    params = Hyperparameters(steps=steps)
    trainer = Trainer(early + inlined, params)
    network = trainer.fit_network(early + inlined, params)
    if corpus.hold_out_interval:
        # Packages share code, such as the C++ library, which must not be scored.
        seen = {function.code_hash for function in early if function.executed}
        candidates = load_functions(corpus, held_out, validation_teacher)[0]
        unseen = [function for function in candidates if function.code_hash not in seen]
        samples, log_odds = SampleTable(unseen), network.predict_log_odds(unseen)
        scales, offsets = fit_calibration(samples, log_odds)
        print_branch_scores(samples, log_odds * scales + offsets)
        print_calibration(samples, log_odds * scales + offsets)

        # After scoring, fine-tune with the held-out packages included.
        extra_early, extra_inlined = load_functions(corpus, held_out, final_teacher)
        network = trainer.fit_network(
            early + inlined + extra_early + extra_inlined,
            Hyperparameters(
                steps=steps // 4 + 20, learning_rate=params.learning_rate / 3, seed=2
            ),
        )
        apply_calibration(network, scales, offsets)
    return export_network(corpus, network)
