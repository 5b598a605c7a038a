"""The long checks; see docs/evidence.md."""
