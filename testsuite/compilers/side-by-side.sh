#!/bin/bash
# Builds for several compilers are installed side by side.  With either
# spelling of -fplugin, each compiler finds its own build through one loader.

[ -n "$OTHER_BUILDS" ] || skip_test 'OTHER_BUILDS is empty'
cp "$TESTSUITE/lib/branchy.h" x.c
model_option=-fplugin-arg-staticprof-model=random:1

# shellcheck source=testsuite/install/support/loader.sh
. "$TESTSUITE/install/support/loader.sh"
build_loader "$PWD/0/plugin" staticprof.so
export LD_LIBRARY_PATH=$PWD

read -ra builds <<<"$OTHER_BUILDS"
builds=("$BUILD" "${builds[@]}")
for i in "${!builds[@]}"; do
  MAKEFLAGS='' "$MAKE" -s -C "${builds[i]}" install-plugin plugindir="$PWD/$i/plugin"
  assert_equal "$(find "$i" -type f)" "$i/plugin/staticprof.so"
done

for i in "${!builds[@]}"; do
  use_build "${builds[i]}"
  compile_with_plugin "$model_option" -S x.c -o expected.s
  for name in staticprof staticprof.so; do
    compile_baseline -B "$i/" -fplugin=$name "$model_option" -S x.c -o actual.s
    assert_files_equal expected.s actual.s
  done
  ((i > 0)) || continue

  # Another compiler's build is rejected, and a missing build is reported.
  assert_fails_with 'has another (version|configuration \(--)' \
    compile_baseline -B 0/ -fplugin=staticprof -S x.c
  rm "$i/plugin/staticprof.so"
  assert_fails_with 'there is no build for GCC' compile_baseline -B "$i/" -fplugin=staticprof.so -S x.c
done
