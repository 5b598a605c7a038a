# shellcheck shell=bash disable=SC2034,SC2154
# tsl::robin_map: count words and n-grams in hash tables.
needs='g++' cost=4

inputs() { prose >prose.txt && code >code.txt; }
build() { compile_cxx -std=gnu++11 -DNDEBUG -Isrc/include here/robin-map.cc; }
train() { ./program 2 in/{prose,code}.txt; }
run() { ./program 5 in/{prose,code}.txt; }
