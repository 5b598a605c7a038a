# shellcheck shell=bash
# `make scale' accepts a linear cost, and rejects a quadratic one.

[ -x /usr/bin/python3 ] || skip_test 'Python is missing'

# Print whether a cost that grows from 1.1 to $2 fails, if GCC's grows from 1
# to $1.
grows_too_fast() {
  PYTHONPATH=$TESTSUITE/.. /usr/bin/python3 -B -c "
from evidence.drivers.scale import Cost, grows_too_fast
print(grows_too_fast(Cost(1.1, $2), plain=Cost(1, $1)))"
}

assert_equal "$(grows_too_fast 10 11)" False
assert_equal "$(grows_too_fast 10 20)" True

# The plugin may be quadratic where GCC is.
assert_equal "$(grows_too_fast 100 110)" False

assert_fails_with "no shape 'other'" "$TESTSUITE/../evidence/scale/run" other
