"""The benchmark and the training corpus; see README.md."""
