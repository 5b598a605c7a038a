#!/bin/bash
# Functions that print what the golden tests compare.  They read the saved
# graphs and the profile in $fixtures/golden.  The expected outputs, in this
# directory, record the behavior that the trained models depend on;
# docs/models.md says when and how to update them.

golden_inputs=${fixtures:?}/golden

# Run `staticprof features` with the given options on each saved unit.
run_features() {
  local unit
  for unit in sample.c sample-cxx.cc; do
    staticprof features "$@" "$golden_inputs"/{"$unit.graphs",measured.prof}
  done
}

# Convert the feature table on the standard input to one line for each nonzero
# cell, so that a diff names the function, the block and the feature.
list_nonzero_features() {
  awk -F '\t' '
    $1 == "question" { split($0, names); print; next }
    { for (i = 4; i <= NF; i++) if ($i != 0) print $1, $2, $3, names[i], $i }'
}

# Print each built-in model's probabilities, then a checksum that covers every
# bit of the network's outputs for all blocks and cases.
print_predictions() {
  local model
  for model in trees gnn; do
    run_features --model "$TESTSUITE/../models/$model.json" |
      awk -v model=$model '$1 != "question" { print model, $1, $2, $3, $7 }'
  done
  run_features --encoded --model "$TESTSUITE/../models/gnn.json" | sha256sum
}
