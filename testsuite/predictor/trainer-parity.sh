#!/bin/bash
# Inference in C agrees with XGBoost and PyTorch.  The `witness' key of each
# built-in model holds the trainer's own probabilities for the package in
# $fixtures/trainer-parity: its branches, then its switch cases.

for model in trees gnn; do
  file=$TESTSUITE/../models/$model.json
  sed -n 's/^"[a-z]*\.witness":\[\(.*\)\],$/\1/p' "$file" | tr , '\n' >expected
  staticprof features -m "$file" "$fixtures"/trainer-parity/{graphs,measured.prof} |
    sed 1d | sort -s -k 1,1 | cut -f 7 | paste - expected >pairs
  assert_match_count 27 pairs $'^0\\.[0-9]+\t ?[0-9.e-]+$'
  max_error=$(awk '{ d = $1 - $2; if (d * d > max) max = d * d }
                   END { print sqrt(max) }' pairs)
  assert_in_range "$max_error" 0 0.001
done
