#!/bin/bash
# Diagnostics and the exit status are plain GCC's under the options that limit,
# promote or redirect them.

cp "$TESTSUITE/diagnostics/buffered-warnings.c" unit.c
cat >>unit.c <<'END'
#define UNUSED_MACRO
#ifdef FAULT
int second_fault (void) { return table[9]; }
#endif
#ifdef FORBIDDEN_CALL
void forbidden (void) __attribute__ ((error ("do not call")));
void call_forbidden (void) { forbidden (); }
#endif
#ifdef NORETURN
__attribute__ ((noreturn)) void stop (void) { log_value (0); }
#endif
END

# Compile with the arguments, without and with the plugin.  The diagnostics must
# match the pattern $1.
assert_same_diagnostics() {
  local expected_status=0
  compile_baseline -Wall "${@:2}" -c unit.c 2>expected || expected_status=$?
  assert_match expected "$1"
  assert_exit_status $expected_status compile_with_plugin -Wall "${@:2}" -c unit.c
  assert_files_equal expected stderr
}

faults=(-DFAULT -Wno-unused-variable)
assert_same_diagnostics 'all warnings being' "${faults[@]}" -Werror
assert_same_diagnostics 'due to -Wfatal' "${faults[@]}" -Werror -Wfatal-errors
assert_same_diagnostics 'due to -fmax' "${faults[@]}" -Werror -fmax-errors=1
assert_same_diagnostics 'do not call' "${faults[@]}" -DFORBIDDEN_CALL
assert_same_diagnostics 'do not call' -DFORBIDDEN_CALL -Wfatal-errors
assert_same_diagnostics UNUSED_MACRO "${faults[@]}" -Wunused-macros -MD
assert_same_diagnostics no-such "${faults[@]}" -Wno-such-warning -Wno-no-such
assert_same_diagnostics array-bounds "${faults[@]}" -save-temps -fcompare-debug
assert_same_diagnostics array-bounds "${faults[@]}" -flto -ffat-lto-objects
assert_same_diagnostics 'does return' -DNORETURN
compile_with_plugin -Wall -Werror -Wfatal-errors -fmax-errors=1 -c unit.c

# An error from the plugin itself is printed once.
assert_fails_with 'staticprof: .*emit=' compile_with_plugin +emit=/dev/null/directory -Wall -c unit.c
assert_match_count 1 stderr 'error: '

sink=-fdiagnostics-add-output=sarif:file=report.sarif
if baseline_supports $sink; then
  assert_same_diagnostics array-bounds -DFAULT $sink
  assert_equal "$(grep -c '"ruleId": "-Warray-bounds' report.sarif)" 2
  assert_match_count 1 report.sarif '"runs"'
  compile_with_plugin -Wall -Werror $sink -c unit.c
  assert_no_match report.sarif array-bounds
fi

# The plugin inlines the call that -Winline reports.
{
  echo 'void log_value (int); static inline void large (int x) {'
  seq -f 'log_value (x * %.0f);' 60
  echo '} void (*address) (int) = large; void caller (int n) {'
  echo 'for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) large (j); }'
} >unit.c
assert_same_diagnostics 'inlining failed' -Winline

# Probes make the callee too large to inline.
{
  echo 'void log_value (int); int pair[2]; static void store (int i, int x) {'
  seq -f 'if (x & %.0f) log_value (0);' 4
  echo 'pair[i] = x; } void (*address) (int, int) = store;'
  echo 'void caller (int x) { store (3, x); }'
} >unit.c
compile_baseline -Wall -c unit.c 2>expected
assert_match expected array-bounds
compile_with_plugin +instrument -Wall -c unit.c 2>actual
assert_files_equal expected actual
