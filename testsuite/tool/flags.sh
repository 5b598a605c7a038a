#!/bin/bash
# The flags of each mode work in any directory, and invalid arguments are
# rejected.

cp "$TESTSUITE/lib/branchy.h" x.c
staticprof flags |
  assert_match - '^-fplugin=/.*/staticprof.so -fplugin-arg-staticprof-digest=[0-9a-f]{16}$'
mapfile -t flags < <(staticprof flags --instrument --lines)
compile_baseline "${flags[@]}" x.c -o instrumented
staticprof record -o "it's a.prof" -- ./instrumented >instrumented.out

mkdir subdirectory
cp "$fixtures/sure.json" 'a model.json'
line=$(staticprof flags --profile "it's a.prof" --model 'a model.json' \
  'exclude=*z*' strict)
eval "flags=($line)"
(cd subdirectory && compile_baseline "${flags[@]}" -c ../x.c -o ../actual.o)
compile_with_plugin +profile="it's a.prof" +model='a model.json' '+exclude=*z*' -c x.c
assert_files_equal x.o actual.o

mkdir gcc
staticprof flags --cc "$CC -O1" model=gcc emit=out |
  assert_match - 'model=gcc ' 'emit=/.*/out'

assert_fails_with 'cannot read missing' staticprof flags --fallback --profile missing
assert_fails_with 'x.c.* not a staticprof profile' staticprof flags --profile x.c
assert_fails_with 'rejects these arguments' staticprof flags --model x.c
assert_fails_with 'unknown option' staticprof flags --fallback nonsense
assert_fails_with 'exclude each other' staticprof flags -i -p "it's a.prof"
assert_fails_with "not a valid compiler command" staticprof flags --cc 'gcc; true'

# A plugin in the compiler's plugin directory is loaded by its short name.
mkdir -p bin compiler/plugin
cp "$STATICPROF" bin
cp "$STATICPROF_PLUGIN" compiler/plugin
STATICPROF_PLUGIN='' bin/staticprof flags --cc "$CC -B compiler/" |
  assert_match - '^-fplugin=staticprof -f'
