"""Create the inputs of evidence/timings, in the directories `small` and `large`.

The small input is Lua, with its sources in 000/. The large one is a program made
of COPY_COUNT copies of it, in 000/ to 149/. Building that would take too long, so
its counters, graphs and predictions are replicated from those of the small one.
"""

import json
import re
import shutil
import subprocess
from pathlib import Path

from bench.lib.environment import BENCH_DIRECTORY, format_plugin_flags, get_c_compiler
from bench.lib.processes import run_command

COPY_COUNT = 150
COPIES = [f"{index:03}" for index in range(COPY_COUNT)]
COUNTER_BYTES = 8
RUN_COUNT = 10
RECORDS_PER_FILE = 20
SUBDIRECTORIES = ("counters", "contexts", "predicted", "graphs", "objects")


def get_compile_command() -> list[str]:
    return [*get_c_compiler(), "-O2", "-w", "-I.", "-DLUA_USE_POSIX"]


def list_lua_sources(root: Path) -> list[str]:
    return sorted(f"000/{path.name}" for path in root.glob("000/*.c"))


def train_lua(root: Path, lua: Path, flags: list[str], counter_directory: str) -> None:
    run_command([*get_compile_command(), *flags, "-c", *list_lua_sources(root)], root)
    objects = sorted(path.name for path in root.glob("*.o"))
    run_command([*get_compile_command(), *objects, "-lm", "-o", "lua"], root)
    workload = BENCH_DIRECTORY / "benchmark/lua5.4-train.lua"
    run_command(
        ["./lua", workload, lua / "doc/manual.html"],
        root,
        environment={"STATICPROF_COUNTERS": root / counter_directory},
        stdout=subprocess.DEVNULL,
    )


def create_small_input(root: Path, lua: Path, plugin: Path) -> None:
    (root / "000").mkdir()
    for source in lua.glob("src/*.[ch]"):
        if source.name != "luac.c":
            shutil.copy(source, root / "000")
    (root / "lua5.4-deb-multiarch.h").write_text('#define DEB_HOST_MULTIARCH "none"\n')
    flags = format_plugin_flags(plugin, "instrument=context")
    train_lua(root, lua, flags, "small/contexts")
    exports = ["emit=small/predicted", "graphs=small/graphs"]
    flags = format_plugin_flags(plugin, "instrument", *exports)
    train_lua(root, lua, flags, "small/counters")
    for path in root.glob("*.o"):
        path.rename(root / "small/objects" / path.name)
    (root / "small/unit.c").write_text('#include "000/lstrlib.c"\n')
    (root / "small/commands").write_text(": :\n")


def replicate_counters(root: Path) -> None:
    units = next(root.glob("small/counters/[!.]*.units")).read_text()
    # The header of a unit ends with its digest, and each copy needs its own.
    header_end = re.compile(r'^(\{"format":"staticprof-counters.*?)...\} ', re.M)
    (root / "large/counters/1-0.units").write_text(
        "".join(
            header_end.sub(rf"\g<1>{copy}}} ", units.replace('"000/', f'"{copy}/'))
            for copy in COPIES
        )
    )
    records = (json.loads(line) for line in units.splitlines() if '"counters":' in line)
    size = COUNTER_BYTES * sum(record["counters"] for record in records)
    # A shard has the counters of all its units, and then its notes.
    shard = next(root.glob("small/counters/*.lane")).read_bytes()
    large_shard = shard[:size] * COPY_COUNT + shard[size:]
    (root / "large/counters/1-0.lane").write_bytes(large_shard)


def replicate_contexts(root: Path) -> None:
    """Give the large input one context-counting thread for each copy."""
    small, large = root / "small/contexts", root / "large/contexts"
    shard = next(small.glob("*-0.lane"))
    for copy in COPIES:
        (large / f"{shard.name.removesuffix('0.lane')}{copy}.lane").hardlink_to(shard)
    for path in [*small.glob("[!.]*.units"), *small.glob("[!.]*.shared")]:
        (large / path.name).hardlink_to(path)


def create_large_input(root: Path) -> None:
    small, large = root / "small", root / "large"
    replicate_counters(root)
    replicate_contexts(root)
    for copy in COPIES:
        (large / "objects" / copy).mkdir()
        for path in small.glob("objects/*"):
            (large / "objects" / copy / path.name).hardlink_to(path)
    for pattern in ("predicted/[!.]*", "predicted/.*.notes", "graphs/[!.]*"):
        for path in small.glob(pattern):
            header, _, records = path.read_text().partition("\n")
            copies = (records.replace('"000/', f'"{copy}/') for copy in COPIES)
            (large / path.relative_to(small)).write_text(f"{header}\n{''.join(copies)}")
    includes = "".join(f'#include "{source}"\n' for source in list_lua_sources(root))
    (large / "unit.c").write_text(f"#define LUA_CORE\n#define LUA_LIB\n{includes}")
    (large / "commands").write_text(": " * 1000)


def write_records(path: Path, lines: list[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines))


def create_profiles(directory: Path, tool: Path) -> None:
    """Create run.prof from DIRECTORY's counters, and the files derived from it."""
    run_command([tool, "sample", "-o", "run.prof", "counters"], directory)
    header, *records = (directory / "run.prof").read_text().splitlines()

    (directory / "runs").mkdir()
    for index in range(RUN_COUNT):
        (directory / "runs" / str(index)).hardlink_to(directory / "run.prof")

    # Other CFG checksums make the records stale. `merge` restores their order.
    stale = [re.sub('"cfg":"..', '"cfg":"00', line, count=1) for line in records]
    write_records(directory / "stale.prof", [header, *stale])
    run_command([tool, "merge", "-o", "stale.prof", "stale.prof"], directory)

    # A tuning identifies a function by the keys that precede a profile's edges.
    tuning_header = '{"format":"staticprof-tuning","version":1}'
    tuned = [re.sub('"edges".*', '"settings":"skip=layout"}', r) for r in records]
    write_records(directory / "tuning", [tuning_header, *tuned])

    (directory / "directory").mkdir()
    for start in range(0, len(records), RECORDS_PER_FILE):
        part = records[start : start + RECORDS_PER_FILE]
        write_records(directory / "directory" / str(start), [header, *part])


def create_inputs(root: Path, lua: Path, tool: Path, plugin: Path) -> None:
    """Fill the empty directory ROOT, from Lua's source package in LUA."""
    for size in ("small", "large"):
        for name in SUBDIRECTORIES:
            (root / size / name).mkdir(parents=True)
    create_small_input(root, lua, plugin)
    create_large_input(root)
    for size in ("small", "large"):
        create_profiles(root / size, tool)
