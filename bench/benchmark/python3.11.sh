# shellcheck shell=bash disable=SC2034,SC2154
# CPython, linked statically like Debian's: process records, prose and source code.
needs='make python3.11 zlib1g-dev' cost=130 benchmark_set=large

configure_options=(--without-ensurepip --with-pkg-config=no --disable-test-modules)

# Link the extension modules of the workloads into the interpreter.
write_module_setup() {
  local modules='_bisect|_contextvars|_csv|_datetime|_heapq|_json|_opcode|_pickle|_random'
  modules+='|_sha512|_struct|_typing|array|binascii|math|unicodedata'
  mkdir -p Modules
  { echo '*static*' && sed -En "s/^#(($modules) .*)/\1/p" "$1/Modules/Setup"; } \
    >Modules/Setup.local
}

# The source directory stays unconfigured, for build_upstream.  The system's
# interpreter generates the frozen modules and the bytecode of the library.
prepare() {
  local python=/usr/bin/python3.11
  local freeze="$python ../Programs/_freeze_module.py"
  $python -m compileall -ql Lib Lib/{collections,email,html,importlib,json,re,urllib}
  mkdir configured
  (cd configured && write_module_setup .. && ../configure "${configure_options[@]}" CFLAGS=-O0)
  record_compilations -C configured python PYTHON_FOR_FREEZE=$python \
    FREEZE_MODULE{,_BOOTSTRAP}="$freeze" FREEZE_MODULE{,_BOOTSTRAP}_DEPS=
}

inputs() {
  records json 2500 >records.json && records csv 5000 >records.csv
  prose | first_lines 300000 >prose.txt && markup | first_lines 200000 >page.html
}

build() {
  compile_recorded '^$'
  compile -Wl,-export-dynamic -lz -lm -ldl
}

# This trains on CPython's own choice of its tests, and compiles at -O3.  A test
# fails if the library that its module needs is missing, and keeps its counts.
build_upstream() {
  write_module_setup src
  src/configure "${configure_options[@]}" --enable-{test-modules,optimizations} \
    --with-lto CFLAGS="$CFLAGS"
  make profile-gen-stamp
  make run_profile_task || :
  make clean-retain-profile
  touch profile-run-stamp
  make
  mv python program
}

run_script() {
  PYTHONHOME=src PYTHONPATH=src/Lib PYTHONHASHSEED=0 ./program -BSP -X utf8 "$1"
}

train() { run_script here/python3.11-train.py; }
run() { run_script here/python3.11-run.py; }
