#!/bin/bash
# After the source is edited, an older run is shown at the new line numbers.

cat >unit.c <<'END'
volatile int v;
__attribute__ ((noipa)) void f (int x) {
  v = 1;
  if (__builtin_expect (x > 0, 0)) /* marker */
    v = 2;
}
int main (void) { for (int i = 0; i < 10; i++) f (i); }
END
record_profile run.prof unit.c
mkdir old && cp unit.c old

# Check that the branch is shown at line $1, and its function at line $2.
assert_shown_at() {
  compile_with_plugin +emit=predicted -c unit.c
  assert_exit_status 0 staticprof compare -f f --lcov counts run.prof predicted >text
  assert_file_empty stderr
  assert_match text " unit.c:$1 in f$" 'source  if .* marker '
  assert_match counts "^FN:$2,f$" "^BRDA:$1,0,0,9$" "^DA:$(($1 + 1)),9$"
}
assert_shown_at 4 2
sed -i '1i /* A\n   comment */' unit.c
assert_shown_at 6 4
sed -i '/v = 1/a if (v == 7)\n  v = 8;' unit.c
assert_shown_at 8 4

# With the original source, the run keeps its own line numbers.
staticprof compare -f f -s old run.prof predicted |
  assert_match - ' unit.c:4 in f$' 'source  if .* marker '
