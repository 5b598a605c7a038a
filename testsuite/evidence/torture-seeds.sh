# shellcheck shell=bash
# The seed and the name of a case determine its language, options and profiles.
# docs/evidence.md names cases by seed, so these must not change.

cat >logging-gcc <<'END'
#!/bin/bash
# Log the builds of the case, and replace each by a trivial program.
[[ $* != *harness.c* ]] || exit 0
[[ $* = *program.c* ]] || exec $REAL_CC "$@"
echo "$*" >>"$COMMAND_LOG"
printf '#!/bin/sh\n' >"${*: -1}" && chmod +x "${*: -1}"
END
printf '#!/bin/sh\ntouch run.prof\n' >mock-tool
chmod +x logging-gcc mock-tool
export REAL_CC=$CC CC=$PWD/logging-gcc CXX=$PWD/logging-gcc \
  STATICPROF=$PWD/mock-tool COMMAND_LOG=$PWD/commands

run_torture -c '1000(118|147)' guards >summary
assert_match_count 6 commands \
  '-w -O2 -flto -ffat-lto-objects -ftrapv -fnon-call-exceptions -iquote .* program.c '
assert_match_count 6 commands '-w -O2 -fwrapv -iquote .* program.c '
assert_match commands 'ftrapv .*model=random:489239 ' 'fwrapv .*model=random:881288 ' \
  'ftrapv .*growth=300 -o measured$' 'fwrapv .*growth=30 -o measured$'
