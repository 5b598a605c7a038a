#!/bin/bash
# `pgo' optimizes a project with each build system, whose tests are off by
# default and whose configuration writes to the sources.  It leaves the sources
# alone, and its flags are not in the installed configuration.
#
# Variants: cmake | meson | autoconf

# shellcheck source=testsuite/pgo/support/project.sh
. "$TESTSUITE/pgo/support/project.sh"
result=build-pgo/optimized/build
arguments=()

case ${variant[0]} in
  cmake)
    require_commands cmake
    cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.0)
project(demo C)
option(DEMO_BUILD_TESTS "" OFF)
file(APPEND ${CMAKE_SOURCE_DIR}/main.c "\n")
file(WRITE ${CMAKE_BINARY_DIR}/demo-config "${CMAKE_C_COMPILER} ${CMAKE_C_FLAGS} ${MARK}\n")
add_library(digits digits.c)
add_executable(demo main.c)
target_link_libraries(demo digits)
if(DEMO_BUILD_TESTS)
  enable_testing()
  add_executable(tester EXCLUDE_FROM_ALL main.c)
  target_link_libraries(tester digits)
  add_test(NAME digits COMMAND tester a1)
endif()
END
    arguments=(-DMARK=marked)
    ;;
  meson)
    require_commands meson ninja
    echo "option('tests', type: 'feature', value: 'disabled')
      option('mark', type: 'string')" >meson_options.txt
    cat >meson.build <<'END'
project('demo', 'c')
run_command('sh', '-c', 'echo >>main.c', check: true)
configure_file(output: 'demo-config', capture: true, command: ['echo',
  meson.get_compiler('c').cmd_array(), get_option('c_args'), get_option('mark')])
demo = executable('demo', 'main.c', 'digits.c')
if get_option('tests').enabled()
  test('digits', demo, args: 'a1')
endif
END
    arguments=(-Dmark=marked)
    ;;
  autoconf)
    # The tree is configured already, with an option that must be kept.
    require_commands autoconf
    cat >configure.ac <<'END'
AC_INIT([demo], [1])
AC_ARG_ENABLE([tests], [AS_HELP_STRING([--enable-tests], [])])
: ${CC=gcc}
AC_SUBST([CC]) AC_SUBST([CFLAGS]) AC_SUBST([enable_tests])
echo >>main.c
echo "$CC $CFLAGS $LDFLAGS $prefix" >demo-config
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
END
    cat >Makefile.in <<'END'
demo: main.c digits.c
	@CC@ @CFLAGS@ -flto $^ -o '@abs_builddir@/demo'
check: demo
	[ '@enable_tests@' != yes ] || ./demo a1
END
    autoconf
    ./configure --prefix=/marked
    result=build-pgo/optimized
    ;;
esac

# The result of an earlier build must not hide the new one.
cp "$(type -P true)" demo
list_sources >../before
run_pgo -- "${arguments[@]}"
assert_match "$report" '^Training: .* succeeded' "^Build: +optimized in $result\$"
assert_measured build-pgo/optimized/demo
staticprof audit --json $result/demo | tr -d ' \n' | assert_match - '"without_late_passes":\[\]'
list_sources | assert_files_equal ../before -
assert_not_instrumented
assert_match $result/demo-config marked
assert_no_match $result/demo-config 'plugin|build-pgo'
