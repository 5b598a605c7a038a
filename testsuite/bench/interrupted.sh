# shellcheck shell=bash
# A signal ends a driver with all its descendants, and the next run resumes.

# shellcheck source=testsuite/bench/support/drivers.sh
. "$TESTSUITE/bench/support/drivers.sh"

cat >>bench/benchmark/tiny.sh <<'END'
build() {
  # The descendant holds this lock for as long as it lives.
  [ -z "${LOCK_FILE-}" ] || flock "$LOCK_FILE" sh -c 'touch "$LOCK_FILE.held"; sleep 600'
  compile src/prepared.c
}
END

LOCK_FILE=$PWD/lock bench/run -b -v O3 -j1 tiny 2>progress &
driver=$!
timeout 60 sh -c 'until [ -e lock.held ]; do sleep 0.1; done'
kill $driver
assert_exit_status 130 wait $driver
flock --timeout 10 lock true
assert_match_count 1 progress '^building'
assert_no_match progress 'Traceback|failed'

bench/run -b -v O3 tiny >binaries 2>progress
assert_match_count 2 progress '^building'
assert_no_match progress '^(preparing|generating)'
