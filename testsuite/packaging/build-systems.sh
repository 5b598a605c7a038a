#!/bin/bash
# The flags reach every compilation and LTO link under libtool, CMake and Meson.
#
# Variants: libtool | cmake | meson

# shellcheck source=testsuite/lib/hooks.sh
. "$TESTSUITE/lib/hooks.sh"
flags=$("$hooks/hook-flags")
export CFLAGS="-O2 -flto -Werror $flags" LDFLAGS=$flags
cd project || exit

# shellcheck disable=SC2086 # The flags need word splitting.
case ${variant[0]} in
  libtool)
    require_commands libtool
    libtool --tag=CC --mode=compile gcc $CFLAGS -c digits.c
    libtool --tag=CC --mode=link gcc $CFLAGS $LDFLAGS digits.lo -rpath /usr/lib -o libdigits.la
    libtool --tag=CC --mode=link gcc $CFLAGS $LDFLAGS main.c libdigits.la -o demo
    ./demo | assert_match - '^999$'
    assert_no_match libdigits.la specs
    assert_optimized .libs/libdigits.so.0.0.0 .libs/demo
    ;;
  cmake)
    require_commands cmake
    printf '%s\n' 'cmake_minimum_required(VERSION 3.13)' 'project(demo C)' \
      'add_library(digits SHARED digits.c)' 'add_executable(demo main.c)' \
      'target_link_libraries(demo digits)' >CMakeLists.txt
    cmake -B out
    cmake --build out
    out/demo | assert_match - '^999$'
    assert_optimized out/libdigits.so out/demo
    ;;
  meson)
    require_commands meson ninja
    printf '%s\n' "project('demo', 'c')" \
      "executable('demo', 'main.c', link_with: shared_library('digits', 'digits.c'))" >meson.build
    meson setup --buildtype=plain out
    ninja -C out
    out/demo | assert_match - '^999$'
    assert_optimized out/libdigits.so out/demo
    ;;
esac
