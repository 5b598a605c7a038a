# shellcheck shell=bash
# The torture driver reports a failure that occurs only with the plugin, retries
# failed cases, and resumes.  A wrapper of GCC injects the faults.

cat >faulty-gcc <<'END'
#!/bin/bash
# If the command matches $FAULT_PATTERN, compile $FAULTY_SOURCE instead of the case.
[[ $* = *program.c* ]] || exec $REAL_CC "$@"
text='int main (void) { return 0; }'
[[ ! $* =~ $FAULT_PATTERN ]] || text=$FAULTY_SOURCE
[ "$text" != crash ] || { echo 'internal compiler error' && exit 4; }
echo "$text" >substitute.c
for argument; do
  [[ $argument = *harness.o ]] || arguments+=("${argument/#program.c*/substitute.c}")
done
exec $REAL_CC "${arguments[@]}"
END
chmod +x faulty-gcc
export REAL_CC=$CC CC=$PWD/faulty-gcc CXX=$PWD/faulty-gcc

# Check that the run fails with message $3 if the builds that match $1 compile
# the source $2.
assert_fault_reported() {
  FAULT_PATTERN=$1 FAULTY_SOURCE=$2 \
    assert_exit_status 1 run_torture -n 1 generated >summary
  assert_match summary "$3"
}

assert_fault_reported profile= 'int main (void) { __builtin_puts ("wrong"); }' \
  'failed: measured, it prints the wrong output'
assert_match results/generated/*/measured.out wrong
assert_fault_reported instrument 'int main (void) { return 3; }' \
  'failed: instrumented, it exits with status 3'
assert_fault_reported random crash 'failed: random, it crashes the compiler'
assert_fault_reported fplugin error 'failed: predicted, it does not build'

# --summarize reports a recorded failure without retrying it.
assert_exit_status 1 run_torture --summarize --save torture.tsv >resummarized
assert_files_equal summary resummarized
"$TESTSUITE/../evidence/tables" --directory . torture >table
assert_match table '^\| generated \| 1 \| 0 \| 0 \| 0 \| 1 \| 0 \|$'

# A failure of plain GCC is excused, but a suite without a pass proves nothing.
assert_fault_reported '^' error 'no case of generated passed'
assert_match summary '^\| generated \| 1 \| 0 \| 0 \| 1 \| 0 \|'

# A case that has passed does not run again.
rm -r results
export FAULT_PATTERN=never
run_torture -n 1 generated >summary
FAULT_PATTERN=^ FAULTY_SOURCE=crash run_torture -n 1 generated >resumed
assert_files_equal summary resumed
assert_exit_status 1 run_torture -n 1 -l 1 generated >summary
assert_match summary 'version was applied fewer than 1 times'

assert_fails_with "no suite 'other'" run_torture other
assert_fails_with 'needs a number' run_torture -n many
assert_fails_with "no case matches 'other'" run_torture -c other generated
