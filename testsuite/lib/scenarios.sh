# shellcheck shell=bash
# Test helpers that build and run a program several times and compare the results.

# Check that a run of the program built from the arguments gives gcov's counts:
# the entry count of each function, and the edge counts of each branch, switch and
# call that may throw.  The profile is left in run.prof.
assert_counts_match_gcov() {
  compile_baseline --coverage "$@" -o covered
  ./covered >covered.out
  gcov -b -c -t ./*.gcda | awk '
    $1 == "function" && $4 > 0 { print "calls", $2, $4 }
    $1 == "branch" && $3 == "taken" && $4 > 0 { print "edge", $4 }' |
    sort >gcov.counts
  record_profile run.prof "$@"
  assert_files_equal covered.out instrumented.out
  list_edges run.prof | awk '
    $3 == 0 && $5 > 0 { print "calls", $1, $5 }
    $4 != "a" { n_succs[$1, $2, $3]++; block[NR] = $1 SUBSEP $2 SUBSEP $3; n[NR] = $5 }
    END { for (e in n) if (n_succs[block[e]] > 1 && n[e] > 0) print "edge", n[e] }' |
    sort >staticprof.counts
  assert_match gcov.counts ^calls ^edge
  assert_files_equal gcov.counts staticprof.counts
}

# Check that the program built from the other arguments has the same output with
# the plugin as without it: with the plugin's defaults and, at a large growth
# budget, with the tree model, a measured profile and $1 random models.  The
# training run gets one argument, so that the program can behave differently.
assert_correct_with_any_profile() {
  local seed options option_sets common=+growth=300
  # GNU ld takes four times as long as gold to read libstdc++.
  [ "$compiler" != "$CXX" ] || ! command -v ld.gold >/dev/null || common+=' -fuse-ld=gold'
  option_sets=("" "$common "{+model=trees,+profile=any.prof})
  compile_baseline -fno-checking "${@:2}" -o expected
  ./expected >expected.out
  compile_with_plugin +instrument=context "${@:2}" -o instrumented
  staticprof record -o any.prof -- ./instrumented training >instrumented.out
  for ((seed = 1; seed <= $1; seed++)); do
    option_sets+=("$common +model=random:$seed")
  done
  for options in "${option_sets[@]}"; do
    echo "with ${options:-the defaults}"
    # shellcheck disable=SC2086 # Each option set is a list of arguments.
    compile_with_plugin $options "${@:2}" -o actual
    ./actual >actual.out
    assert_files_equal expected.out actual.out
  done
}

# Run the driver of `make torture', with its files in ./results.
run_torture() {
  [ -x /usr/bin/python3 ] || skip_test 'Python is missing'
  "$TESTSUITE/../evidence/torture/run" -o results "$@"
}

# Check that under the default model and several others, each function named in
# $1 keeps GCC's own probabilities, and that `control' does not.
assert_keeps_gcc_probabilities() {
  local model name
  for model in "$fixtures/sure.json" random:1 random:2 random:3 trees ""; do
    compile_with_plugin ${model:+"+model=$model"} +emit=emitted -c "${@:2}"
    list_edges emitted/* | awk '$4 != "-" {
      print $1, ($5 - $6) ^ 2 <= 1 ? "kept" : "changed" }' | sort -u >probability-changes
    for name in $1; do
      assert_equal "$(grep "^$name " probability-changes)" "$name kept"
    done
    assert_match probability-changes '^control changed'
  done
}
