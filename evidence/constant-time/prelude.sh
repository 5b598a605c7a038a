# shellcheck shell=bash disable=SC2034,SC2317 # Recipes use these definitions.
# Usage: bash prelude.sh RECIPE INPUT...
# Load a library's RECIPE, which may write to the current directory and sets the
# arrays `files' and `flags'.  Print the compiler arguments that build those
# with the files INPUT, each followed by a null character.
set -euo pipefail

# Fetch Debian source package $1, and set `source_directory' to its tree.
fetch_source() {
  "${BASH_SOURCE[0]%/*}/../../bench/fetch-source" "$1"
  source_directory=$STATICPROF_CACHE/source/$1
}

files=() flags=()
# shellcheck source=/dev/null
. "$1" >&2
printf '%s\0' "${files[@]}" "${@:2}" "${flags[@]}"
