#!/bin/bash
# A program is bit-identical when built in another directory, with the plugin and
# the profile at other paths.
# Variants: c | -g | c++ -g -frecord-gcc-switches | -g -flto -frandom-seed=1

cp "$TESTSUITE/safety/interpreter.c" x.c
record_profile run.prof x.c
for directory in first 'second one/deeper'; do
  mkdir -p "$directory/lib"
  cp x.c run.prof "$directory"
  cp "$STATICPROF_PLUGIN" "$directory/lib/staticprof.so"
done

# Compile in directory $1 with the argument $2, where HERE is that directory.
build_in() (
  cd "$1" || exit
  STATICPROF_PLUGIN=$PWD/lib/staticprof.so \
    compile_with_plugin "${2/HERE/$PWD}" -ffile-prefix-map="$PWD"=. x.c -o x
)

for option in +growth=30 +profile=HERE/run.prof +emit=HERE/emitted +instrument; do
  build_in first "$option"
  MALLOC_PERTURB_=165 build_in 'second one/deeper' "$option"
  assert_files_equal first/x 'second one/deeper/x'
done
