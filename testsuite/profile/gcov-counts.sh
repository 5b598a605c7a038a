#!/bin/bash
# With -fprofile-use, emit= converts .gcda files into a profile that can be
# compared and reused.  Functions without counts are predicted.

echo '#include "branchy.h"' >main.c
echo 'int unused (int x) { while (x % 7) x = x * 3 + 1; return x; }' >unused.c
compile_baseline -fprofile-generate -c main.c unused.c
compile_baseline -fprofile-generate main.o unused.o -o program
./program >program.out
record_profile run.prof main.c unused.c

compile_with_plugin -fprofile-use +emit=out -c main.c unused.c
staticprof merge -o gcov.prof out
assert_equal "$(get_edge_weights gcov.prof classify tf)" \
  "$(get_edge_weights run.prof classify tf)"
assert_equal "$(get_entry_counts gcov.prof note) $(get_entry_counts gcov.prof unused)" "$(get_entry_counts run.prof note) 0"
list_edges run.prof | awk '$4 == "t" { print $1, $6 }' >recorded.guesses
list_edges gcov.prof | awk '$4 == "t" { print $1, $6 }' >gcov.guesses
assert_files_equal recorded.guesses gcov.guesses

# Both units describe the same run.
staticprof show out | assert_match - '^1 run'
staticprof compare --json run.prof out |
  assert_match - '"matched_share": 1(\.0*)?,'
compile_with_plugin +profile=out +strict -fopt-info-note=reused -c main.c
assert_match reused 'measured weights for classify, which is hot'

rm unused.gcda
echo 'int added (int x) { return x % 3 ? total (0, x) : 4; }' >>main.c
compile_with_plugin -fprofile-use -Wno-missing-profile +emit=mixed \
  +model=random:1 \
  -fopt-info-note=info -c main.c unused.c
assert_match info 'predicted weights for added' 'predicted weights for unused'
assert_no_match info 'weights for classify'
cat mixed/*.prof >all
assert_match all '"name":"classify".*"counted"' '"name":"added".*"predicted"'

compile_baseline -fprofile-generate -c main.c unused.c
compile_baseline -fprofile-generate main.o unused.o -o program
rm main.gcda && ./program >program.out
compile_with_plugin -fprofile-use -fprofile-partial-training \
  -fopt-info-note=partial -c main.c
assert_match partial 'predicted weights for added'
