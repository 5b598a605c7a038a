# shellcheck shell=bash
about C++ source-tool Apache-2.0

build() {
  plain -Icore -Iinclude "$WORKLOADS/jsonnet.cc"
  printf '#include "core/%s.cpp"\n' lexer parser pass formatter string_utils >all.cpp
  "$CXX" -o format -DNDEBUG -Icore -Iinclude all.cpp jsonnet.o
}

train() {
  mapfile -t files < <(find case_studies examples stdlib -name '*sonnet' ! -path '*/tests/*' | sort)
  repeat 3 ./format "${files[@]}" {benchmarks,perf_tests}/*.jsonnet \
    test_suite/{formatter,stdlib}.jsonnet "$INPUTS/records.json"
}
