# shellcheck shell=bash disable=SC2034,SC2154
# {fmt}: format strings, integers and floating-point numbers as reports.
needs='g++' cost=22 benchmark_set=test

inputs() { records csv 6000 >records.csv; }

build() {
  compile_library_cxx fmt -std=gnu++14 -DNDEBUG -DFMT_EXPORT -Isrc/include \
    -fvisibility=hidden -fvisibility-inlines-hidden src/src/format.cc
  compile_cxx -std=gnu++14 -DNDEBUG -DFMT_SHARED -Isrc/include here/fmtlib.cc
}

train() {
  ./program in/records.csv 2 '{},{},{},{},{},{},{},{}' \
    '{0:>8} {2:<24} {4:.10} {5:3} {6:10.2f} {7:e}' 'id={0:#x} city={3:^16} sum={7:g}'
}

run() {
  ./program in/records.csv 10 '[{1}] order {0:06}: {5} x {4} at {6:.2f} for {2}' \
    '{{"id": {0}, "city": "{3}", "price": {6}, "total": {7}}}' \
    '| {0:08X} | {3:<20} | {4:>14} | {5:+4d} | {7:14.3f} | {6:.4g} |'
}
