#!/bin/bash
# The compilers that make passes to the tests and the benchmark use their default
# dialects, without the -std= options that Autoconf adds for the build.

echo "$CC $CXX" | assert_no_match - ' -std='
