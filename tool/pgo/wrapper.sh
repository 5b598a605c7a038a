# shellcheck shell=sh disable=SC2154
# The common part of the compiler wrappers.  wrappers.c precedes it with:
#
#   run_compiler     a function that runs the compiler with the plugin's flags
#   is_gcc           `yes' if the compiler can load the plugin
#   loads_plugin     `yes' if it does so in this build
#   raise_low_level  `yes' to replace -O0, -Og and -O1 by -O2
#   user_flags       the words of $CFLAGS or $CXXFLAGS, quoted for eval
#   log              the file that lists the invocations, if it exists

# Succeed if the argument $1 conflicts with the wrapper's flags.
is_conflicting() {
  case $1 in
    -fplugin=staticprof* | -fplugin=*/staticprof.so) true ;;
    -fplugin-arg-staticprof-instrument* | -fplugin-arg-staticprof-digest=*) true ;;
    -fplugin-arg-staticprof-profile=* | -fplugin-arg-staticprof-encoded=profile=*) true ;;
    -fplugin-arg-staticprof-*) [ "$loads_plugin" != yes ] ;;
    *) false ;;
  esac
}

case $* in *-fplugin*staticprof*)
  for argument; do
    shift
    is_conflicting "$argument" || set -- "$@" "$argument"
  done
  ;;
esac

# Succeed if the string $1 contains the other arguments in sequence.
contains_words() {
  text=$1
  shift
  case " $text " in *" $* "*) true ;; *) false ;; esac
}

# Append the user's flags if the build has ignored them.
eval "contains_words \"\$*\" $user_flags || set -- \"\$@\" $user_flags"

level='' output='' pending_option='' has_source=''
for argument; do
  case $pending_option$argument in
    -o | -Xlinker)
      pending_option=$argument
      continue
      ;;
    -o*) output=$pending_option$argument output=${output#-o} ;;
    -Xlinker*) ;;
    -O | -O? | -Ofast) level=$argument ;;
    *.[cC] | *.cc | *.cpp | *.cxx | *.c++) has_source=yes ;;
  esac
  pending_option=''
done
[ ! -f "$log" ] ||
  printf '%s\0%s\0%s\0' "${has_source:+${level:-none}}" "$PWD" "$output" >>"$log"

case $raise_low_level$level in yes-O | yes-O[01g]) level='' ;; esac
[ -z "$has_source" ] || [ -n "$level" ] || set -- "$@" -O2

# A project that is normally built for debugging has not seen the warnings that
# depend on optimization or on NDEBUG.
case "$is_gcc $*" in yes*-Werror*)
  for warning in aggressive-loop-optimizations array-bounds clobbered format-overflow \
    format-truncation free-nonheap-object inline maybe-uninitialized null-dereference \
    restrict strict-aliasing strict-overflow stringop-overflow stringop-overread \
    stringop-truncation uninitialized unused-but-set-variable unused-variable; do
    set -- "$@" "-Wno-error=$warning"
  done
  ;;
esac

run_compiler "$@"
