"""Serialization of model files, whose format docs/formats.md describes."""

from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import NamedTemporaryFile

# The top-level keys of a model file, each with its value already serialized as JSON.
ModelMembers = dict[str, str]


def format_model(members: ModelMembers) -> str:
    """Return the text of a model file that has `members`."""
    body = "".join(f',\n"{key}":{value}' for key, value in members.items())
    return f'{{"format":"staticprof-model","version":1{body}}}\n'


@contextmanager
def write_temporary_model(members: ModelMembers) -> Iterator[str]:
    """Write `members` to a temporary model file, and yield the option that makes
    `staticprof features` load it."""
    with NamedTemporaryFile("w") as file:
        file.write(format_model(members))
        file.flush()
        yield f"--model={file.name}"
