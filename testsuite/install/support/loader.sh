# shellcheck shell=bash

# Build, as the file $2, a loader for the plugin in the directory $1.  The one in
# the build tree has the system's directory built in.
build_loader() {
  $CC -shared -fPIC -D_GNU_SOURCE -iquote "$TESTSUITE/.." \
    -std=gnu2x -include "$TESTSUITE/../support/c23.h" \
    "$TESTSUITE/../plugin/loader/loader.c" "$BUILD/plugin/loader/version-check.o" -ldl \
    -DSP_PLUGIN_DIRECTORY="\"$1\"" -o "$2"
}
