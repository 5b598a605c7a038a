"""The training corpus: its packages, its split, and feature extraction.

A package is a directory with `graphs` and `measured.prof`.  Features come from
`staticprof features`, which runs the plugin's own code, so training and inference
cannot disagree about them.
"""

import os
import subprocess
import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from array_types import BoolArray
from model_file import ModelMembers, write_temporary_model


@dataclass(frozen=True)
class Corpus:
    command: str  # The staticprof executable.
    packages: list[Path]
    inlined_packages: list[Path]  # Each has the name of one of `packages`.
    parity_package: Path  # Where C inference is compared with the trainer's.
    hold_out_interval: int  # Every Nth package is for validation; 0 for none.
    training_fraction: float  # The fraction of the other packages to train on.

    def run_features(self, package: Path, *options: str) -> bytes:
        """Return the output of `staticprof features` with `options` for `package`."""
        files = [str(package / "graphs"), str(package / "measured.prof")]
        return subprocess.check_output([self.command, "features", *options, *files])

    def extract_features(
        self, packages: list[Path], *options: str
    ) -> Iterator[tuple[int, bytes]]:
        """Yield the index in the corpus and the features of each of `packages`."""
        indexes = {package.name: i for i, package in enumerate(self.packages)}

        def extract_package(package: Path) -> tuple[int, bytes]:
            return indexes[package.name], self.run_features(package, *options)

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            yield from pool.map(extract_package, packages)

    def extract_parity_features(self, model: ModelMembers, *options: str) -> bytes:
        """Return the features of the parity package, with the predictions that
        the C code makes from `model`."""
        with write_temporary_model(model) as model_option:
            return self.run_features(self.parity_package, model_option, *options)

    def split_packages(self) -> tuple[BoolArray, BoolArray]:
        """Return the masks of the training and the held-out packages.  The split
        depends on the packages' names, not on their order."""
        hashes = [zlib.crc32(package.name.encode()) for package in self.packages]
        ranks = np.argsort(np.argsort(hashes))
        interval = self.hold_out_interval
        held_out = ranks % interval == 0 if interval else ranks < 0
        return ~held_out & (ranks < self.training_fraction * len(ranks)), held_out
