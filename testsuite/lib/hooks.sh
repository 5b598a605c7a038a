# shellcheck shell=bash
# Install the distribution hooks in the test's directory, and set up a small
# project to build.

# shellcheck disable=SC2034 # The tests use it.
hooks=$PWD/usr/share/staticprof
installed_plugin=$PWD/gcc/plugin/staticprof.so

# shellcheck source=testsuite/install/support/loader.sh
. "$TESTSUITE/install/support/loader.sh"

MAKEFLAGS='' "$MAKE" -s -C "$BUILD" install DESTDIR= prefix="$PWD/usr" \
  bindir="$PWD/usr/bin" datadir="$PWD/usr/share" mandir="$PWD/usr/share/man" \
  plugindir="$PWD/gcc/plugin" loaderdir="$PWD/usr/lib" >/dev/null
cp "$STATICPROF_PLUGIN" "$installed_plugin"
build_loader "$PWD/gcc/plugin" usr/lib/staticprof.so
mkdir project
cp "$TESTSUITE"/packaging/support/{digits.c,main.c} project
cp "$TESTSUITE/packaging/support/project.mk" project/Makefile
chmod u+w project/*

# `gcc' is the compiler under test, with the plugin in its plugin directory.
mkdir bin
printf '#!/bin/sh\nPATH=%q\nexec %s -B%q "$@"\n' "$PATH" "$CC" "$PWD/gcc/" >bin/gcc
chmod +x bin/gcc
export PATH=$PWD/bin:$PATH CC=gcc HOME=$PWD XDG_CONFIG_HOME=$PWD/config
unset STATICPROF_PLUGIN CFLAGS CXXFLAGS CPPFLAGS LDFLAGS MAKEFLAGS "${!DEB_@}" "${!DH_@}" \
  "${!CCACHE_@}"

# Make the installed plugin appear to be built for another GCC configuration.
simulate_gcc_update() {
  sed -i 's/configure /Configure /' "$installed_plugin"
}

# Record a run of the project in the profile $1.
record_project_profile() (
  cd project || exit
  gcc -O2 -fplugin=staticprof -fplugin-arg-staticprof-instrument ./*.c -o ../instrumented
  staticprof record -o "$1" -- ../instrumented >/dev/null
)

# Check that every function in the arguments was optimized, and that no file
# embeds the plugin's flags.
assert_optimized() {
  staticprof audit --json --min-weighted 100 "$@" | tr -d ' \n' |
    assert_match - '"without_late_passes":\[\]'
}

# Check that audit finds code in $1 that was built without the plugin.
assert_not_optimized() {
  assert_exit_status 1 staticprof audit --json --min-weighted 1 "$1" >audit.json
  tr -d ' \n' <audit.json | assert_match - '"without_plugin":\["'
}

# Check that $1 was built with a profile.
assert_measured() {
  staticprof audit --min-measured 100 "$1"
}
