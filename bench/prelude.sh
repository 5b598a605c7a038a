# shellcheck shell=bash disable=SC2034,SC2317 # Recipes use these definitions.
# Usage: bash prelude.sh RECIPE COMMAND...
# Define the functions that a benchmark recipe may call, load RECIPE, and run
# COMMAND.  drivers/recipes.py is the caller.  The text of this file is in no
# cache key: if an edit changes the binaries, increment PRELUDE_REVISION there.
set -euo pipefail
shopt -s inherit_errexit nullglob

bench_dir=${BASH_SOURCE[0]%/*} cache=$STATICPROF_CACHE

# The defaults of a recipe.
needs='' cost=0 benchmark_set=development
prepare() { :; }
inputs() { :; }
build_tests() { :; }

# Unpack Debian source package $1 as $cache/source/$1.
fetch_source() {
  [ -d "$cache/source/$1" ] || "$bench_dir/fetch-source" "$1"
}

# The number of objects so far, the objects for the next link, and the shared
# libraries so far.
object_count=0 pending_objects=() built_libraries=()

# Link binary $1 as file $3, in link order number $2.  Order 0 is that of the
# recipe; any other is a shuffle with that seed.
link_binary() {
  local command objects
  mapfile -t command <".link/$1.command"
  mapfile -t objects < <(awk -v seed="$2" \
    'BEGIN { srand(seed) } { print seed ? rand() : 0, $0 }' ".link/$1.objects" |
    sort -sg | cut -d' ' -f2)
  "${command[0]}" -o "$3" "${objects[@]}" "${command[@]:1}"
}

# Compile the sources among the other arguments with compiler $1, and add them
# and the objects among the arguments to the next link.  Set the array
# compiler_options to $CFLAGS and the remaining arguments.
compile_objects_with() {
  local word sources=()
  read -ra compiler_options <<<"$CFLAGS"
  for word in "${@:2}"; do
    case $word in
      -*) compiler_options+=("$word") ;;
      *.c | *.cc | *.cpp | *.cxx) sources+=("$word") ;;
      *.o) pending_objects+=("$word") ;;
      *) compiler_options+=("$word") ;;
    esac
  done
  for word in "${sources[@]}"; do
    pending_objects+=("$((object_count++)).o")
    "$1" "${compiler_options[@]}" -c "$word" -o "${pending_objects[-1]}"
  done
}

# Build binary $2 with compiler $1, from the other arguments, the pending objects
# and the shared libraries so far.  Record the link in .link/.
compile_with() {
  compile_objects_with "$1" "${@:3}"
  mkdir -p .link
  # shellcheck disable=SC2016 # The dynamic loader expands $ORIGIN.
  printf '%s\n' "$1" "${built_libraries[@]}" ${built_libraries:+'-Wl,-rpath,$ORIGIN'} \
    "${compiler_options[@]}" >".link/$2.command"
  printf '%s\n' "${pending_objects[@]}" >".link/$2.objects"
  pending_objects=()
  link_binary "$2" 0 "$2"
}

# Build lib$2.so with compiler $1 from the other arguments.
compile_library_with() {
  compile_with "$1" "lib$2.so" -fPIC -shared "-Wl,-soname,lib$2.so" "${@:3}"
  built_libraries+=("lib$2.so")
}

compile() { compile_with "$CC" program "$@"; }
compile_cxx() { compile_with "$CXX" program "$@"; }
compile_library() { compile_library_with "$CC" "$@"; }
compile_library_cxx() { compile_library_with "$CXX" "$@"; }
compile_objects() { compile_objects_with "$CC" "$@"; }
compile_objects_cxx() { compile_objects_with "$CXX" "$@"; }

# For `prepare': run make with the arguments and with a compiler that only appends
# each compilation to .compilations, so that the makefile chooses sources and options.
record_compilations() {
  SOURCE_ROOT=$PWD make CC="'$bench_dir/record-compilation'" "$@"
}

# Compile the recorded C sources for the next link, with the options $2...  Omit those
# whose object's path matches the extended regular expression $1.
compile_recorded() {
  local compilation
  while IFS=$'\t' read -ra compilation -u 3; do
    if ! [[ ${compilation[0]} =~ $1 ]]; then
      compile_objects "${compilation[@]:1}" "${@:2}"
    fi
  done 3<src/.compilations
}

# Print a linker option that exports only the symbols that match the glob patterns
# in the arguments, like libtool's -export-symbols-regex.
export_symbols() {
  echo "{ global: $(printf '%s; ' "$@")local: *; };" >exports.map
  echo -Wl,--version-script=exports.map
}

# Build test program $2 with compiler $1, from the sources and options in the
# other arguments and from the objects and libraries of the instrumented build.
compile_test_with() {
  local options libraries
  read -ra options <<<"$CFLAGS"
  mapfile -t libraries < <(grep -h '^-l' build/.link/*.command)
  "$1" "${options[@]}" "${@:3}" program.a "${libraries[@]}" -o "$2"
}

compile_test() { compile_test_with "$CC" "$@"; }
compile_test_cxx() { compile_test_with "$CXX" "$@"; }

# Run the test command in the arguments and log its result.  Neither a failure nor
# the timeout stops the suite.
run_test() {
  local status=0
  timeout "$test_timeout" "$@" || status=$?
  echo "TEST STATUS $status: $*" >&2
}

# The entry points of the driver.

# Print the recipe's settings, and then the name and the definition of each function
# and variable of the recipe.  A null character follows each item.
describe_recipe() {
  local name
  printf '%s\0' "$needs" "$cost" "$benchmark_set"
  shopt -s extdebug
  for name in $(compgen -A function); do
    if [[ $(declare -F "$name") != *" ${BASH_SOURCE[0]}" ]]; then
      printf '%s\0' "$name" && declare -f "$name" && printf '\0'
    fi
  done
  for name in $recipe_variables; do
    printf '%s\0' "$name" && declare -p "$name" && printf '\0'
  done
}

# Link all binaries of the build into directory $2, in link order number $1.
link_binaries() {
  local binary
  for binary in program lib*.so; do link_binary "$binary" "$1" "$2/$binary"; done
}

# Write input set $1, `train' or `run', to the current directory.
generate_inputs() {
  local set=$1
  # shellcheck source=bench/inputs/inputs.sh
  . "$bench_dir/inputs/inputs.sh"
  inputs
}

# Run the command in the arguments, and append its user and system CPU seconds
# to .time.
time_command() {
  local TIMEFORMAT='%U %S'
  { time "$@" 2>&1; } 2>>.time
}

# Run the recipe's function $1 with flags $2.
time_build() {
  local CFLAGS=$2
  echo "CFLAGS=$CFLAGS"
  time_command "$1"
}

# Build the test programs with flags $1.
build_test_suite() {
  local CFLAGS=$1
  ar rc program.a build/*.o
  build_tests
}

# Run the tests, with timeouts of $1 CPU seconds for each process and $2 elapsed
# seconds for each test.
run_test_suite() {
  local test_timeout=$2
  # A copy of the program does not find its libraries through $ORIGIN.
  export LD_LIBRARY_PATH=$PWD/tests/build
  ulimit -t "$1" -c 0
  run_tests
}

prelude_variables='' recipe_variables=''
prelude_variables=$(compgen -v -X '[!a-z]*')
# shellcheck source=/dev/null
. "$1"
recipe_variables=$(comm -13 <(echo "$prelude_variables") <(compgen -v -X '[!a-z]*'))
"${@:2}"
