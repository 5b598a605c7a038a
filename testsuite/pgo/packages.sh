#!/bin/bash
# The installed CMake package and Meson native file predict until the profile
# exists, and rebuild under ccache when it is created or changed.  The plugin
# reaches an LTO link, but no installed file.
#
# Variants: cmake | meson

# shellcheck source=testsuite/pgo/support/project.sh
. "$TESTSUITE/pgo/support/project.sh"
system=${variant[0]} variant=()
require_commands "$system" ninja ccache
export CCACHE_DIR=$scratch/ccache
"$MAKE" -s -C "$BUILD" "install-$system" DESTDIR= bindir="$scratch/usr/bin" \
  datadir="$scratch/usr/share"
mkdir ../usr/bin
ln -s "$STATICPROF" ../usr/bin/staticprof

if [ "$system" = cmake ]; then
  cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 4.4)
project(demo C)
find_package(staticprof 0 REQUIRED)
add_compile_options(-flto)
add_link_options(-flto)
add_library(digits STATIC digits.c)
add_executable(demo main.c)
target_link_libraries(demo digits)
staticprof_optimize(digits demo)
export(TARGETS digits FILE demo-targets.cmake)
enable_testing()
add_test(NAME digits COMMAND demo ${TEST_INPUT})
END
  cmake -G Ninja -B ../out -DCMAKE_PREFIX_PATH="$scratch/usr" -DTEST_INPUT=12 \
    -DCMAKE_C_COMPILER_LAUNCHER=ccache
  assert_no_match ../out/demo-targets.cmake plugin
else
  echo "project('demo', 'c', default_options: ['b_lto=true', 'buildtype=release'])
    executable('demo', 'main.c', 'digits.c')" >meson.build
  printf '%s\n' '[constants]' "cc = '$CC'" >../compiler.ini
  XDG_DATA_DIRS=$scratch/usr/share meson setup --native-file staticprof.ini \
    --native-file ../compiler.ini ../out
fi

ninja -C ../out
assert_equal "$(get_audit_counts ../out/demo)" predicted:3
ninja -C ../out | assert_match - 'no work to do'

if [ "$system" = cmake ]; then
  ninja -C ../out staticprof-train
else
  compile_with_plugin +instrument main.c digits.c -o ../instrumented
  staticprof record -o staticprof.prof -- ../instrumented 12
fi
ninja -C ../out
assert_measured ../out/demo
staticprof audit --json ../out/demo | tr -d ' \n' | assert_match - '"without_late_passes":\[\]'
ninja -C ../out | assert_match - 'no work to do'

# In the new profile, no function of digits.c has run.
grep -v count_digits staticprof.prof >../changed.prof
cp ../changed.prof staticprof.prof
ninja -C ../out
assert_equal "$(get_audit_counts ../out/demo)" 'measured:1 predicted:2'
ccache --print-stats | assert_match - '^cache_miss.[1-9]'

# The profile may be in a parent of the directory with the build files.
mv staticprof.prof ..
ninja -C ../out
assert_equal "$(get_audit_counts ../out/demo)" 'measured:1 predicted:2'
