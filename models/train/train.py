"""Train staticprof's boosted trees and its network, and write a model file.

Each PACKAGE is a directory with `graphs/` and `measured.prof`, as bench/collect
writes them.  All features come from `staticprof features`.
"""

import argparse
import importlib
import subprocess
import sys
from pathlib import Path

from corpus import Corpus
from model_file import format_model


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", metavar="PACKAGE", type=Path, nargs="+")
    parser.add_argument("-o", "--output", type=Path, required=True)
    network = parser.add_mutually_exclusive_group()
    network.add_argument(
        "--network",
        metavar="FILE",
        type=Path,
        help="write the network to FILE instead of the output file",
    )
    network.add_argument("--no-network", action="store_true", help="train only trees")
    parser.add_argument(
        "--inlined",
        metavar="PACKAGE",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        help="packages profiled with instrument=inlined, each named like a PACKAGE",
    )
    parser.add_argument(
        "--witness",
        metavar="PACKAGE",
        type=Path,
        help="check the C code's inference on this package (default: the first)",
    )
    parser.add_argument(
        "--hold-out",
        metavar="N",
        type=int,
        default=0,
        help="hold out every Nth package for evaluation and calibration",
    )
    parser.add_argument(
        "--share",
        metavar="FRACTION",
        type=float,
        default=1,
        help="train on this fraction of the packages, for a learning curve",
    )
    parser.add_argument(
        "--steps", type=int, default=7000, help="the network's training steps"
    )
    parser.add_argument(
        "--staticprof", default="staticprof", help="the staticprof executable"
    )

    arguments = parser.parse_args()
    names = [package.name for package in arguments.packages]
    if len(set(names)) < len(names):
        parser.error("two packages have the same name")
    if not {package.name for package in arguments.inlined} <= set(names):
        parser.error("each --inlined package must be named like a PACKAGE")
    if arguments.hold_out and not 2 <= arguments.hold_out <= len(names):
        parser.error("--hold-out must be from 2 to the number of packages")
    if not 0 < arguments.share <= 1:
        parser.error("--share must be above 0 and at most 1")
    if arguments.steps < 20:
        parser.error("--steps must be at least 20")
    for file in arguments.output, arguments.network:
        if file and not file.parent.is_dir():
            parser.error(f"the directory {file.parent} does not exist")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    corpus = Corpus(
        command=arguments.staticprof,
        packages=arguments.packages,
        inlined_packages=arguments.inlined,
        parity_package=arguments.witness or arguments.packages[0],
        hold_out_interval=arguments.hold_out,
        training_fraction=arguments.share,
    )
    # Imported late, so that a missing library gets a short error, and the trees
    # alone need no PyTorch.
    trees = importlib.import_module("trees")
    gnn = None if arguments.no_network else importlib.import_module("gnn")

    forests, validation_forests = trees.train_trees(corpus)
    network = {}
    if gnn:
        network = gnn.train_network(
            corpus, arguments.steps, forests, validation_forests
        )

    # Write last, so that a failure in training leaves the old files intact.
    if arguments.network:
        arguments.network.write_text(format_model(network))
        network = {}
    arguments.output.write_text(format_model(forests | network))


if __name__ == "__main__":
    try:
        main()
    except (ImportError, OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"train.py: {error}")
