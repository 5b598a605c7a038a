#!/usr/bin/python3 -B
"""The entry point of evidence/drivers/cliffs.py."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from bench.lib.cli import run_main
from evidence.drivers.cliffs import main

run_main(main)
