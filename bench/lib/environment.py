"""Locate the source tree, the cache, the compilers and the product under test."""

import os
import shutil
from pathlib import Path

from bench.lib.errors import DriverError
from bench.lib.processes import capture_output

SOURCE_ROOT = Path(__file__).resolve().parents[2]
BENCH_DIRECTORY = SOURCE_ROOT / "bench"
EVIDENCE_DIRECTORY = SOURCE_ROOT / "evidence"
PLUGIN_ARGUMENT_PREFIX = "-fplugin-arg-staticprof-"
GNU_TIME = Path("/usr/bin/time")


def get_cache_directory() -> Path:
    parent = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    directory = os.environ.get("STATICPROF_CACHE") or Path(parent, "staticprof")
    return Path(directory).resolve()


def initialize_environment() -> None:
    """Set the variables that all child processes inherit."""
    os.environ["STATICPROF_CACHE"] = str(get_cache_directory())
    os.environ["LC_ALL"] = "C"
    # CMake 4 would reject the older packages.
    os.environ["CMAKE_POLICY_VERSION_MINIMUM"] = "3.5"


def get_c_compiler() -> list[str]:
    return (os.environ.get("CC") or "gcc").split()


def get_cxx_compiler() -> list[str]:
    return (os.environ.get("CXX") or "g++").split()


def find_tool() -> Path:
    """Return the path of the `staticprof` command under test."""
    name = os.environ.get("STATICPROF") or "staticprof"
    if path := shutil.which(name):
        return Path(path).absolute()
    raise DriverError(f"cannot find {name}; install it or set STATICPROF")


def find_plugin(name: str | None = None, compiler: list[str] | None = None) -> Path:
    """Return the path of COMPILER's plugin NAME, by default the one under test."""
    name = name or os.environ.get("STATICPROF_PLUGIN") or "staticprof.so"
    path = Path(name)
    if "/" not in name and not path.is_file():
        # The library search path holds only the loader.
        command = [*(compiler or get_c_compiler()), "-print-file-name=plugin"]
        path = Path(capture_output(command).strip(), name.removesuffix(".so") + ".so")
    if not path.is_file():
        raise DriverError(f"cannot find {path}; install it or set STATICPROF_PLUGIN")
    return path.absolute()


def format_plugin_flags(plugin: Path | str, *arguments: str) -> list[str]:
    """Return the compiler flags that load PLUGIN with ARGUMENTS."""
    return [f"-fplugin={plugin}", *(PLUGIN_ARGUMENT_PREFIX + a for a in arguments)]


def require_program(name: str | Path, debian_package: str) -> None:
    if not shutil.which(name):
        raise DriverError(f"{name} is missing; install {debian_package}")
