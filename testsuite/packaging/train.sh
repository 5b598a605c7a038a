#!/bin/bash
# The part of `train' that all hooks share: each failure of the first pass gives
# a predicted build, and leaves the source tree and no process behind.

# shellcheck source=testsuite/lib/hooks.sh
. "$TESTSUITE/lib/hooks.sh"

tree="$PWD/it's a \$tree"
mv project "$tree"
predicted_flags=$("$hooks/hook-flags")

# Write the flags to the file `flags', for the shell command $1 as the first pass
# and the other arguments as settings.
select_flags() {
  rm -rf "$tree/state"
  "$hooks/build-flags" --default="$predicted_flags" --state="$tree/state" --source="$tree" \
    --artifact=kept.prof --train={swap,"$tree",bash,-c,"$1"} -- "${@:2}" >flags
}

# Check that the first pass $2 with the setting $3 falls back for the reason $1.
assert_fallback() {
  touch kept.prof
  select_flags "touch residue; $2" train "${@:3}" 2>messages
  assert_match messages "predicted profile: .*$1"
  assert_equal "$(<flags)" "$predicted_flags"
  assert_equal "$(echo "$tree"/residue* kept* staticprof-train*)" \
    "$tree/residue* kept* staticprof-train*"
}

# shellcheck disable=SC2016 # The first pass expands these.
build='gcc -O2 $STATICPROF_TRAIN_FLAGS *.c -o demo'
select_flags "$build && ./demo" train
# shellcheck disable=SC2046 # The flags need word splitting.
gcc -O2 $(<flags) "$tree"/*.c -o demo
assert_measured demo
# shellcheck disable=SC2046 # The flags need word splitting.
gcc -m32 -O2 $("$hooks/hook-flags" instrument) -S "$tree/digits.c"
mkdir root
cp flags root/demo.pc
"$hooks/scrub" root
assert_equal "$(<root/demo.pc)." .

assert_fallback 'no tests' "$build && . '$hooks/shell-hooks.sh' && staticprof_run_uncounted ./demo"
assert_fallback 'failed with exit status 124' 'exit 124'
assert_fallback 'timeout of 1s' "trap '' TERM; flock '$PWD/lock' sleep 600" train-timeout=1s
flock --timeout 60 lock true

echo corrupt >"$tree/staticprof.prof"
assert_fallback 'staticprof.prof is not a valid profile' true
STATICPROF_PROFILE=missing.prof assert_fails_with 'missing.prof is not a valid' select_flags true
assert_fails_with "timeout 'soon' is not a duration" select_flags true train train-timeout=soon
rm "$tree/staticprof.prof"
select_flags true train no-train 2>messages
assert_file_empty messages
