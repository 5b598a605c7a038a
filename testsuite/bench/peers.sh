# shellcheck shell=bash
# bench/run builds a recipe's shared library, reports the peers that fail, and
# prints the loss table.  The peers that need clang are not tested.

# shellcheck source=testsuite/bench/support/drivers.sh
. "$TESTSUITE/bench/support/drivers.sh"

source_directory=cache/source/tiny
mkdir $source_directory/part
echo 'int internal (void) { return VALUE; }' >$source_directory/part/internal.c
echo 'syntax error' >$source_directory/part/omitted.c
echo 'all: internal.o omitted.o' >$source_directory/part/Makefile
cat >>bench/benchmark/tiny.sh <<'END'
benchmark_set=test
entry_point=library_main
prepare() {
  record_compilations -C part CPPFLAGS='-DVALUE="1 + 1"'
  echo 'int library_main (int, char **);
    int main (int argc, char **argv) { return library_main (argc, argv); }' >driver.c
}
build() {
  compile_recorded omitted -fPIC
  compile_library tiny -Dmain=$entry_point src/main.c "$(export_symbols 'library_*')"
  compile src/driver.c
}
END

# A program of the corpus has no predicted build.
touch bench/corpus/tiny.sh
bench/run --fresh -r2 -v pgo-lto,upstream,predicted,measured -o results.tsv \
  -a broken=pgo+-DSEED=x -a wrong=pgo+-DSEED=2 >report 2>progress
assert_equal "$(cut -f2,9 results.tsv | paste -s | tr '\t' ,)" \
  'variant,status,O2,ok,pgo-lto,ok,measured,ok,broken,build failed,wrong,wrong output'
assert_match report '^FAILED PEER: tiny as wrong: wrong output$' \
  '^tiny +test( +[0-9.]+){2} +pgo-lto +[0-9.]+ +broken \(build failed\), wrong'

# The code size covers both binaries.
program=$(bench/run -b -v O2 tiny | awk '{ print $NF }')
library=${program%/*}/libtiny.so
assert_equal "$(awk '$2 == "O2" { print $6 }' results.tsv)" \
  "$(size -A "$program" "$library" | awk '$1 == ".text" { n += $2 } END { print n }')"
nm "$library" >symbols
assert_match symbols ' T library_main$' ' t internal$'

# Edits that change neither a binary nor a training input invalidate no build.
echo 'unused_function() { :; }' | tee -a bench/prelude.sh >>bench/inputs/inputs.sh
bench/run -b -v pgo-lto tiny >binaries 2>progress
assert_equal "$(cat progress)" 'generating inputs of tiny'

# A variable that `build' refers to is part of its key.
sed -i 's/^entry_point=.*/entry_point=other/' bench/benchmark/tiny.sh
assert_fails_with 'building tiny with -O2 failed' bench/run -b -v O2 tiny
