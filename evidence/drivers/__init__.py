"""The implementation of the commands in evidence/."""
