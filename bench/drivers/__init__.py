"""The implementation of the commands in bench/."""
