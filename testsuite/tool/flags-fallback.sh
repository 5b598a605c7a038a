#!/bin/bash
# If the compiler cannot load the plugin, flags prints the reason and no flags.

# Check that the compiler and plugin in the other arguments fail for reason $1.
assert_falls_back() {
  assert_fails_with "$1" staticprof flags "${@:2}"
  assert_exit_status 0 staticprof flags --fallback --profile "$fixtures/v1.prof" "${@:2}" >printed
  assert_match stderr 'building without the plugin' "$1"
  assert_file_empty printed
}

# Simulate a plugin for another GCC by changing the first digit of its version.
version=$($CC -dumpfullversion)
LC_ALL=C sed "s/${version//./\\.}\\x00/9${version:1}\\x00/g" \
  "$STATICPROF_PLUGIN" >staticprof.so
assert_falls_back "built for GCC 9${version:1}" --plugin staticprof.so
assert_falls_back 'cannot read missing.so' --plugin missing.so
assert_falls_back 'cannot run no-such-compiler' --cc no-such-compiler
assert_falls_back 'it is not GCC' --cc true
if command -v clang >/dev/null; then
  assert_falls_back 'clang cannot load' --cc clang
fi
