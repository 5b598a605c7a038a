AC_INIT([staticprof], [0.1])
AC_CONFIG_SRCDIR([plugin/main.cc])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects dejagnu tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_CXX
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_SED
AC_CHECK_TOOL([OBJCOPY], [objcopy])

dnl GCC has known C23 by that name since 14.
AS_IF([$CC -std=gnu23 -fsyntax-only -x c /dev/null 2>/dev/null],
  [C23_FLAGS=-std=gnu23],
  [C23_FLAGS='-std=gnu2x -include $(srcdir)/support/c23.h'])
AC_SUBST([C23_FLAGS])

AC_CHECK_HEADER([jansson.h], [],
  [AC_MSG_ERROR([Jansson is missing; on Debian, install libjansson-dev])])
AC_CHECK_HEADER([gmp.h], [],
  [AC_MSG_ERROR([GMP is missing; on Debian, install libgmp-dev])])
AC_CHECK_HEADERS([gelf.h elfutils/libdwelf.h zlib.h], [],
  [AC_MSG_ERROR([libelf, libdw or zlib is missing; on Debian, install libelf-dev, libdw-dev and zlib1g-dev])])

AC_CHECK_PROGS([HELP2MAN], [help2man])
AS_IF([test -z "$HELP2MAN"],
  [AC_MSG_ERROR([help2man is missing; on Debian, install help2man])])

AC_ARG_VAR([TARGET_GCC], [the GCC that will load the plugin @<:@CC@:>@])
AC_ARG_VAR([TARGET_GXX], [its C++ compiler, for the tests])
dnl Autoconf may have added an old dialect, which is not for users' programs.
AS_IF([test -z "$TARGET_GCC"],
  [TARGET_GCC=${CC% -std=*}; : "${TARGET_GXX:=${CXX% -std=*}}"])

dnl Print TARGET_GCC with `gcc' replaced by the tool name $1.
get_tool_name () {
  AS_ECHO(["$TARGET_GCC"]) | $SED "s,g\{0\,1\}cc\(@<:@^/@:>@*\)\$,$[]1\1,"
}
: "${TARGET_GXX:=`get_tool_name g++`}"
AC_SUBST([TARGET_GFORTRAN], [`get_tool_name gfortran`])
AC_SUBST([TARGET_GCOV], [`get_tool_name gcov`])

GCC_VERSION=`$TARGET_GCC -dumpfullversion 2>/dev/null`
GCC_PLUGIN_INCLUDE=`$TARGET_GCC -print-file-name=plugin 2>/dev/null`/include
AC_SUBST([GCC_VERSION])
AC_SUBST([GCC_PLUGIN_INCLUDE])
AC_MSG_CHECKING([for GCC's plugin headers])
AS_IF([test -n "$GCC_VERSION" && test -f "$GCC_PLUGIN_INCLUDE/gcc-plugin.h"],
  [AC_MSG_RESULT([$GCC_PLUGIN_INCLUDE])],
  [AC_MSG_ERROR([$TARGET_GCC is not a GCC with plugin headers; on Debian, install gcc-N-plugin-dev])])
AS_IF([test "${GCC_VERSION%%.*}" -lt 11],
  [AC_MSG_ERROR([$TARGET_GCC is GCC $GCC_VERSION; staticprof needs 11 or later])])

dnl The real plugin's references to GCC are weak, so it would load and then
dnl crash where this one fails to load.
AC_MSG_CHECKING([whether $CXX builds a plugin that $TARGET_GCC loads])
AS_IF([$CXX -std=gnu++23 $CPPFLAGS $CXXFLAGS -fPIC -fno-rtti -fno-exceptions \
         -iquote "$srcdir" -isystem "$GCC_PLUGIN_INCLUDE" \
         -c "$srcdir/plugin/loader/configure-test.cc" -o conftest.o >&AS_MESSAGE_LOG_FD 2>&1 \
       && $CC $CFLAGS $LDFLAGS -shared conftest.o -o conftest.so \
            >&AS_MESSAGE_LOG_FD 2>&1],
  [], [AC_MSG_FAILURE([$CXX cannot build a plugin for $TARGET_GCC; GCC's headers need those of GMP, MPFR and MPC])])
AS_IF([test "$cross_compiling" = yes], [AC_MSG_RESULT([unknown])],
  [$TARGET_GCC -fplugin=./conftest.so -fsyntax-only -x c /dev/null \
     >&AS_MESSAGE_LOG_FD 2>&1], [AC_MSG_RESULT([yes])],
  [AC_MSG_FAILURE([$TARGET_GCC cannot load a plugin that $CXX builds; check CXX and CXXFLAGS])])

AC_ARG_WITH([plugin-dir],
  [AS_HELP_STRING([--with-plugin-dir=DIR],
    [where -fplugin=staticprof looks @<:@GCC's plugin directory@:>@])],
  [plugindir=$withval], [plugindir=`$TARGET_GCC -print-file-name=plugin`])
AC_ARG_WITH([loader-dir],
  [AS_HELP_STRING([--with-loader-dir=DIR],
    [where -fplugin=staticprof.so looks @<:@the system's library directory@:>@])],
  [loaderdir=$withval],
  [loaderdir=`$CC -print-file-name=libc.so`
   loaderdir=`AS_DIRNAME(["$loaderdir"])`
   loaderdir=`cd "$loaderdir" && pwd -P`])
AS_IF([test "$plugindir" = "$loaderdir"],
  [AC_MSG_ERROR([the plugin and its loader share a name, so they need separate directories])])
AC_SUBST([plugindir])
AC_SUBST([loaderdir])

AM_CONDITIONAL([HAVE_RUNTIME],
  [$TARGET_GCC -m64 -dM -E -x c /dev/null 2>/dev/null | grep __x86_64__ >/dev/null])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
