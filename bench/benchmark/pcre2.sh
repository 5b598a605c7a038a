# shellcheck shell=bash disable=SC2034,SC2154
# pcre2grep, without the JIT, on prose and source code.
cost=7

prepare() {
  ./configure --disable-jit --disable-pcre2grep-callout
  cp src/pcre2_chartables.c.dist src/pcre2_chartables.c
}

inputs() { prose >prose.txt && code >code.txt && patterns >patterns.txt; }

build() {
  local flags=(-fvisibility=hidden -DHAVE_CONFIG_H -DPCRE2_CODE_UNIT_WIDTH=8 -Isrc/src)
  compile_library pcre2-8 "${flags[@]}" \
    src/src/pcre2_{auto_possess,chartables,compile,config,context,error}.c \
    src/src/pcre2_{extuni,find_bracket,jit_compile,maketables,match}.c \
    src/src/pcre2_{match_data,newline,ord2utf,pattern_info,script_run}.c \
    src/src/pcre2_{string_utils,study,tables,ucd,valid_utf,xclass}.c
  compile "${flags[@]}" src/src/pcre2grep.c
}

train() { ./program -uo -f in/patterns.txt in/prose.txt in/code.txt; }
run() {
  ./program -uo -f in/patterns.txt in/prose.txt in/code.txt
  ./program -in -f in/patterns.txt in/prose.txt
}

train_thin() { ./program -c the in/prose.txt; }

build_tests() {
  local flags=(-O0 -DHAVE_CONFIG_H -Isrc/src)
  # shellcheck disable=SC2086 # These variables hold several words.
  $CC $CFLAGS "${flags[@]}" -DPCRE2_CODE_UNIT_WIDTH=8 -c src/src/pcre2posix.c \
    src/src/pcre2_{convert,dfa_match,serialize,substitute,substring}.c
  ar r program.a ./*.o
  for name in pcre2test pcre2posix_test; do
    compile_test $name "${flags[@]}" src/src/$name.c
  done
}

run_tests() {
  ln -s tests/pcre2test . && ln -s program pcre2grep
  cp -r package/testdata .
  run_test tests/pcre2posix_test
  run_test package/RunTest && run_test package/RunGrepTest
}
