#!/bin/bash
# With unchanged flags, each mode of ccache reuses an object only while
# the plugin and the files that its arguments name are unchanged.
#
# Variants: direct | preprocessor | depend

command -v ccache >/dev/null || skip_test 'ccache is missing'
unset "${!CCACHE_@}"
export CCACHE_DIR=$PWD/cache CCACHE_CONFIGPATH=$PWD/ccache.conf \
  CCACHE_STATSLOG=$PWD/outcome CCACHE_SLOPPINESS=include_file_mtime,include_file_ctime
hit=direct_cache_hit
case ${variant[0]} in
  preprocessor) export CCACHE_NODIRECT=1 && hit=preprocessed_cache_hit ;;
  depend) export CCACHE_DEPEND=1 ;;
esac
variant=()

cat >x.c <<'END'
volatile int sink;
int main (int argc, char **argv)
{
  for (int i = 0; i < 999; i++)
    if ((sink = i % 50) ? argc > 1 : argc == 1) sink /= argc; else sink = *argv[0];
}
END
record_profile first.prof x.c
staticprof record -o second.prof -- ./instrumented argument
mkdir -p prefix/plugin runs
cp "$STATICPROF_PLUGIN" prefix/plugin

# Compile with the plugin argument $2, and check that ccache logs the outcome $1.
# The plugin is loaded by its short name, so ccache does not hash its file.
assert_outcome() {
  rm -f outcome
  # shellcheck disable=SC2086 # CC may be several words.
  ccache $CC -Bprefix/ -O2 -MMD -fplugin=staticprof \
    "-fplugin-arg-staticprof-$2" -c x.c
  if [ "$1" = compiled ]; then assert_no_match outcome 'cache_hit$'; else \
    assert_match outcome "^$1\$"; fi
}

assert_outcome compiled profile=x.prof
cp first.prof x.prof
assert_outcome compiled profile=x.prof
assert_outcome "$hit" profile=x.prof
cp x.o first.o
cp second.prof x.prof
assert_outcome compiled profile=x.prof
assert_files_differ first.o x.o
echo >>prefix/plugin/staticprof.so
assert_outcome compiled profile=x.prof

cp first.prof runs
assert_outcome compiled profile=runs
cp second.prof runs
assert_outcome compiled profile=runs

cat "$fixtures/sure.json" >model.json
assert_outcome compiled model=model.json
assert_outcome "$hit" model=model.json
cat "$fixtures/v1.json" >model.json
assert_outcome compiled model=model.json

cat "$fixtures/v1.tuning" >x.tuning
assert_outcome compiled tuning=x.tuning
echo >>x.tuning
assert_outcome compiled tuning=x.tuning
cp first.prof x.tuning.prof
assert_outcome compiled tuning=x.tuning

# A cache would not restore emitted files.
assert_outcome compiled emit=emitted
rm -r emitted
assert_outcome compiled emit=emitted
test -d emitted

# The line markers that expose the files do not change the object.
compile_with_plugin +profile=x.prof -g -c x.c -o direct.o
compile_with_plugin +profile=x.prof -g -E x.c -o x.i
compile_with_plugin +profile=x.prof -g -c x.i -o preprocessed.o
assert_match x.i '"x\.prof"'
strings direct.o preprocessed.o | assert_no_match - 'x\.prof|<staticprof'
