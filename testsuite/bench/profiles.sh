# shellcheck shell=bash
# bench/profiles times builds with a stale and with a thin profile.

# shellcheck source=testsuite/bench/support/drivers.sh
. "$TESTSUITE/bench/support/drivers.sh"
export ROUNDS=1

add_source cache/release-old 1.0-1
bench/profiles stale old tiny >report 2>progress
assert_match report '^tiny( +[0-9.]+){3} +(-|-?[0-9]+%)  1.0-1 for 2.0-1$' \
  '^geometric mean'
assert_match_count 2 progress '^preparing tiny$'

assert_fails_with 'tiny has no train_thin' bench/profiles thin tiny
echo 'train_thin() { ./program 0 && touch thin-marker; }' >>bench/benchmark/tiny.sh
bench/profiles thin tiny >report
assert_match report '^tiny( +[0-9.]+){2}$'
ls cache/benchmark/tiny/train-*/thin-marker >markers
assert_match_count 1 markers .

assert_fails_with 'at least one PROGRAM' bench/profiles stale old
