# shellcheck shell=bash
about C++ typesetting GPL-3.0-or-later
needs groff

prepare() {
  {
    printf '#define HAVE_%s 1\n' CC_{INTTYPES,LIMITS}_H {DIRENT,LIMITS,STDLIB,STRINGS,UNISTD}_H \
      ISATTY MKSTEMP STR{,N}CASECMP STRERROR SETLOCALE
    printf '#define %s\n' 'RET_TYPE_SRAND_IS_VOID 1' 'PAGE "A4"'
  } >src/include/config.h
  # The fonts and macros are those of the installed package.
  printf '#define %s\n' 'DEVICE "ps"' 'FONTPATH "/usr/share/groff/current/font"' \
    'MACROPATH "/usr/share/groff/current/tmac"' >src/include/defs.h
  printf 'const char *%s = "%s";\n' Version_string 1.22.4 version_string 1.22 revision_string 4 \
    major_version 1 minor_version 22 revision 4 >src/libs/libgroff/version.c
}

build() {
  cd src || return
  local flags=(-DHAVE_CONFIG_H -Iinclude) tool
  mapfile -t sources < <(except '(mkstemp|mksdir|relocate|new).cpp' libs/libgroff/*.cpp)
  "$CXX" -c "${flags[@]}" "${sources[@]}"
  "$CC" -c "${flags[@]}" libs/libgroff/{iftoa,itoa,progname}.c
  plain -D__GETOPT_PREFIX=groff_ "${flags[@]}" libs/libgroff/{getopt,getopt1,version}.c
  ar rc library.a ./*.o
  for tool in roff/troff preproc/{tbl,eqn,pic}; do
    "$CXX" -o "../${tool#*/}" "${flags[@]}" "$tool"/*.cpp library.a
  done
  "$CXX" -o ../grops "${flags[@]}" {devices/grops,libs/libdriver}/*.cpp library.a
}

train() {
  ./pic doc/pic.ms | ./tbl | ./eqn | ./troff -ms | ./grops
  for paper in meintro meref; do ./tbl doc/$paper.me | ./eqn | ./troff -me | ./grops; done
  for page in man/groff{,_char,_diff}.7.man src/preproc/{tbl/tbl,eqn/eqn}.1.man; do
    ./tbl "$page" | ./eqn | ./troff -man | ./grops
  done
  ./tbl man/groff_font.5.man | ./troff -man -Tutf8
  ./troff -mdoc tmac/groff_mdoc.7.man | ./grops
}
