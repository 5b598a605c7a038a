#!/bin/bash
# Valgrind finds no secret-dependent jump that a profile adds to the common
# constant-time idioms.  It does find jumps in the control build, which disables
# if-conversion.

[ -x /usr/bin/python3 ] || skip_test 'Python is missing'
command -v valgrind >/dev/null || skip_test 'Valgrind is missing'
[[ $($CC -dumpmachine) = $(uname -m)* ]] ||
  skip_test 'Valgrind requires native programs'

# Conda's GCC does not search the system's headers.
mkdir include
ln -s "$(dirname "$(command -v valgrind)")/../include/valgrind" include
export CPATH=$PWD/include STATICPROF_CACHE=$PWD SEEDS=1 OPTIONS=-O2
"$TESTSUITE/../evidence/constant-time/run" idioms >table
assert_match table '^idioms +-O2 +14 +1[0-4] +0 +[1-9]$'

# Leaks that only plain GCC's jump threading removes are no regression, unless
# the routine or the line has no other leak.
PYTHONPATH=$TESTSUITE/.. /usr/bin/python3 -B - <<'END'
from evidence.drivers.constant_time import Trace

def list_leakier(counts, unthreaded_locations):
    plain = Trace({}, {"leaky": 149, "clean": 0}, {"a.c:1"})
    unthreaded = Trace({}, {"leaky": 150, "clean": 1}, unthreaded_locations)
    trace = Trace({}, counts, {"a.c:1"})
    return trace.list_leakier_routines(plain.add_threaded_leaks(unthreaded))

assert list_leakier({"leaky": 150, "clean": 1}, {"a.c:1"}) == ["clean"]
assert list_leakier({"leaky": 151}, {"a.c:1"}) == ["leaky"]
assert list_leakier({"leaky": 150}, {"a.c:1", "a.c:2"}) == ["leaky"]
END

# The check fails if a compiler wrapper disables if-conversion in the predicted
# build.
cat >faulty-cc <<'END'
#!/bin/bash
[ "${*: -1}" != predicted ] ||
  set -- "$@" -fno-if-conversion{,2} -fno-ssa-phiopt
exec $REAL_CC "$@"
END
chmod +x faulty-cc
export REAL_CC=$CC
CC=$PWD/faulty-cc assert_fails_with \
  'predicted: reduce has [0-9]+ leaks, expected 0' \
  "$TESTSUITE/../evidence/constant-time/run" idioms
