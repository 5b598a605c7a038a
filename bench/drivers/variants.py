"""The variants of the benchmark: the ways of building a program."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bench.drivers.cache import (
    create_scratch_directory,
    is_step_complete,
    snapshot_file,
    snapshot_flag_files,
    snapshot_plugin,
)
from bench.drivers.peers import PEERS
from bench.drivers.programs import Program, get_step_directory
from bench.drivers.recipes import Recipe
from bench.drivers.test_suites import build_test_suite, record_test_suite
from bench.lib.environment import PLUGIN_ARGUMENT_PREFIX, format_plugin_flags
from bench.lib.errors import DriverError

BASELINE = "O2"
DEFAULT_VARIANTS = (BASELINE, "O3", "pgo", "gcc", "predicted", "measured")

# The plugin arguments of each variant that takes one build with the plugin.
UNTRAINED_ARGUMENTS: dict[str, list[str]] = {
    "gcc": ["model=gcc"],
    "predicted": [],
    "instrumented": ["instrument"],
    # The training build of `context`.
    "instrumented-context": ["instrument=context", "emit=predicted"],
}

# For each variant that is trained under the plugin, what follows `instrument`.
TRAINING_MODES = {
    "measured": "",
    "measured-lto": "",
    "context": "=context",
    "tests": "",
}

# The variants whose speed depends on the model's accuracy.
PREDICTING_VARIANTS = ("predicted", "tests")

BUILTIN_VARIANTS = (BASELINE, "O3", *PEERS, *UNTRAINED_ARGUMENTS, *TRAINING_MODES)


@dataclass(frozen=True)
class Variant:
    name: str
    # One of BUILTIN_VARIANTS.
    base: str
    # The path of the plugin's snapshot, or "" if BASE uses no plugin.
    plugin: str = ""
    flags: tuple[str, ...] = ()

    def applies_to(self, recipe: Recipe) -> bool:
        if recipe.is_in_corpus and self.base in PREDICTING_VARIANTS:
            return False
        if self.base == "upstream":
            return bool(recipe.functions["build_upstream"])
        return self.base != "tests" or recipe.has_tests


def create_variant(
    name: str, base: str, plugin: str | None = None, flags: str = ""
) -> Variant:
    if base not in BUILTIN_VARIANTS:
        names = ",".join(BUILTIN_VARIANTS)
        raise DriverError(f"no variant '{base}'; the built-in ones are {names}")
    uses_plugin = base in UNTRAINED_ARGUMENTS or base in TRAINING_MODES
    if plugin and not uses_plugin:
        raise DriverError(f"variant '{base}' uses no plugin")
    snapshot = snapshot_plugin(plugin) if uses_plugin else ""
    return Variant(name, base, snapshot, snapshot_flag_files(flags))


def parse_variants(
    names: Sequence[str], specifications: Sequence[str], common_flags: str
) -> list[Variant]:
    """Return the baseline, the built-in NAMES, and the variants of --add.

    The name `peers` stands for all of PEERS.
    """
    names = [n for name in names for n in (PEERS if name == "peers" else [name])]
    variants = [
        create_variant(name, name, flags=common_flags)
        for name in [BASELINE, *(name for name in names if name != BASELINE)]
    ]
    for specification in specifications:
        match = re.fullmatch(
            r"([A-Za-z0-9][\w.-]*)=([^@+]+)(?:@([^+]+))?(?:\+(.*))?", specification
        )
        if not match:
            raise DriverError(
                f"'{specification}' is not of the form NAME=BASE[@PLUGIN][+FLAGS]"
            )
        flags = f"{common_flags} {match[4] or ''}"
        variants.append(create_variant(match[1], match[2], match[3], flags))
    all_names = [variant.name for variant in variants]
    for name in all_names:
        if all_names.count(name) > 1:
            raise DriverError(f"variant '{name}' is defined twice")
    return variants


def build_with_plugin(
    program: Program, plugin: str, arguments: Sequence[str], flags: Sequence[str] = ()
) -> Path:
    return program.build(["-O2", *format_plugin_flags(plugin, *arguments), *flags])


def build_instrumented(
    program: Program, plugin: str, mode: str = "", flags: Sequence[str] = ()
) -> Path:
    """Return a training build, which also has its predictions in predicted/."""
    arguments = [f"instrument{mode}", "emit=predicted"]
    return build_with_plugin(program, plugin, arguments, flags)


def format_file_argument(name: str, path: Path) -> str:
    """Return the plugin argument NAME=FILE, for a snapshot of PATH."""
    return f"{name}={snapshot_file(path, name)}"


def reuse_or_run_step(
    links: Sequence[Path], reuse: bool, run: Callable[[], Path]
) -> Path:
    """If REUSE, return the first complete step among the symbolic LINKS.

    Otherwise call RUN, and point all LINKS to the directory that it returns.
    """
    for link in links:
        if reuse and is_step_complete(link):
            return link.resolve()
    directory = run()
    with create_scratch_directory() as scratch_directory:
        for link in links:
            (scratch_directory / "link").symlink_to(directory)
            (scratch_directory / "link").replace(link)
    return directory


def record_profile(
    program: Program, variant: Variant, tool: Path, reuse_profile: bool = False
) -> Path:
    """Return a training directory with a `profile` for VARIANT.

    If REUSE_PROFILE, accept the latest one from VARIANT's plugin or else from any.
    For `tests`, that applies to the instrumented test programs instead.
    """
    mode = TRAINING_MODES[variant.base]
    # Plugin arguments do not change the instrumented CFG, so variants that differ
    # only in them share a profile. Other flags may change it.
    flags = [f for f in variant.flags if not f.startswith(PLUGIN_ARGUMENT_PREFIX)]

    def list_latest_links(*key_parts: str | bytes) -> list[Path]:
        return [
            get_step_directory(
                program.recipe,
                "latest",
                f"{program.source_directory.name} {' '.join(flags)}{mode}{plugin}\n",
                program.recipe.functions["build"],
                *key_parts,
            )
            for plugin in (variant.plugin, "")
        ]

    instrument = partial(build_instrumented, program, variant.plugin, mode, flags)
    if variant.base != "tests":
        return reuse_or_run_step(
            list_latest_links(*program.get_training_key()),
            reuse_profile,
            lambda: program.train(instrument(), tool),
        )
    test_flags = ["-O2", *format_plugin_flags(variant.plugin, "instrument"), *flags]
    test_directory = reuse_or_run_step(
        list_latest_links(program.recipe.functions["build_tests"]),
        reuse_profile,
        lambda: build_test_suite(program, instrument(), test_flags),
    )
    return record_test_suite(program, test_directory, tool)


def build_variant(
    program: Program, variant: Variant, tool: Path | None, reuse_profile: bool = False
) -> Path:
    """Return the build directory of VARIANT. Only TRAINING_MODES need TOOL."""
    if variant.base in PEERS:
        return PEERS[variant.base](program, variant.flags)
    if variant.base in TRAINING_MODES:
        assert tool is not None
        profile = record_profile(program, variant, tool, reuse_profile) / "profile"
        arguments = [format_file_argument("profile", profile)]
    elif variant.base in UNTRAINED_ARGUMENTS:
        arguments = UNTRAINED_ARGUMENTS[variant.base]
    else:
        return program.build([f"-{variant.base}", *variant.flags])
    # The plugin counts before link-time optimization, so -flto needs no other profile.
    flags = [*["-flto"] * (variant.base == "measured-lto"), *variant.flags]
    return build_with_plugin(program, variant.plugin, arguments, flags)
