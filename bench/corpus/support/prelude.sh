# shellcheck shell=bash disable=SC2317 # Recipes call these functions.
# Usage: bash prelude.sh RECIPE COMMAND...
# Define the functions that a corpus recipe may call, load RECIPE, and run
# COMMAND.  drivers/corpus.py is the caller.
set -eu

dependencies=()

about() {
  language=$1 domain=$2 license=$3
}

needs() {
  dependencies+=("$@")
}

# Run the command $2... $1 times.
repeat() {
  local round
  for ((round = 0; round < $1; round++)); do "${@:2}"; done
}

# Compile C or C++ sources without the plugin, so that they stay out of the data.
plain() {
  gcc -O2 -c "$@"
}

# Print those of the files $2... whose base names do not match the extended
# regular expression $1, such as 'test.*|demo.c'.
except() {
  printf '%s\n' "${@:2}" | grep -Ev "(^|/)($1)$"
}

# The defaults for a recipe that has none.
prepare() { :; }
build_tests() { :; }

# For the driver: print the recipe's metadata and the text of `prepare' and
# `run_tests', each followed by a null character.
describe_recipe() {
  printf '%s\0' "$language" "$domain" "$license" "${dependencies[*]}" \
    "$(declare -f prepare)" "$(declare -f run_tests)"
}

# For the driver: run the workload, and trace its commands in the log.
trace_workload() {
  set -x
  train
}

# shellcheck source=/dev/null
. "$1"
"${@:2}"
