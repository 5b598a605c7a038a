#!/bin/bash
# Compiling the golden sources exports graphs that give the same features and
# tokens as the saved ones.  This covers plugin/export/.

# The GIMPLE that reaches the plugin depends on the compiler and the target.
compile_baseline -E -dM -x c /dev/null >macros
if ! grep -q '__GNUC__ 16$' macros || ! grep -q __x86_64__ macros; then
  skip_test "the saved graphs are from GCC 16 for x86-64"
fi

# shellcheck source=testsuite/predictor/support/golden.sh
. "$TESTSUITE/predictor/support/golden.sh"

print_features_and_tokens() {
  run_features | list_nonzero_features
  run_features --encoded | od -v -t x4
}

print_features_and_tokens >expected

cp "$golden_inputs"/{sample.c,sample-cxx.cc,measured.prof} .
compile_with_plugin +graphs=c -c sample.c
use_compiler "$CXX"
compile_with_plugin +graphs=c++ -c sample-cxx.cc
mv c/* sample.c.graphs
mv c++/* sample-cxx.cc.graphs

golden_inputs=$PWD
print_features_and_tokens >actual
assert_files_equal expected actual
