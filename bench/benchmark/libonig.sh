# shellcheck shell=bash disable=SC2034,SC2154
# Oniguruma: search prose and source code for regular expressions.
needs='cmake make' cost=4

prepare() { cmake -B configured -DENABLE_POSIX_API=OFF .; }
inputs() { prose >prose.txt && code >code.txt && patterns >patterns.txt; }

build() {
  compile_library onig -std=gnu17 -Isrc/configured -Isrc/src \
    src/src/reg{comp,enc,error,exec,parse,syntax}.c src/src/{ascii,st,utf8}.c \
    src/src/unicode{,_fold1_key,_fold2_key,_fold3_key,_unfold_key}.c
  compile -std=gnu17 -Isrc/src here/libonig.c
}

train() { ./program in/prose.txt in/code.txt <in/patterns.txt; }
run() { ./program in/prose.txt in/code.txt src/src/reg*.c <in/patterns.txt; }

build_tests() {
  local flags=(-O0 -std=gnu17 -Isrc/configured -Isrc/src)
  # shellcheck disable=SC2086 # These variables hold several words.
  $CC $CFLAGS "${flags[@]}" -c src/src/{euc_jp,euc_jp_prop,utf16_be}.c \
    src/src/{regext,regversion,regtrav,onig_init}.c
  ar r program.a ./*.o
  for name in test{_utf8,_syntax,_options,c,u,_regset,_back}; do
    compile_test "$name" "${flags[@]}" "package/test/$name.c"
  done
}

run_tests() { for test in tests/test*; do run_test "$test"; done; }
