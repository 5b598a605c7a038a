"""The driver of the torture tests."""
