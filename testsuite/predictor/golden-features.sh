#!/bin/bash
# Saved graphs give exactly the expected feature vectors, tokens and links.
# Trained models depend on feature names, enumerator values and token hashes,
# so a difference here silently degrades every existing model.

# shellcheck source=testsuite/predictor/support/golden.sh
. "$TESTSUITE/predictor/support/golden.sh"
expected=$TESTSUITE/predictor/support

gzip -dc "$expected/features.tsv.gz" | list_nonzero_features >features.expected
run_features | list_nonzero_features >features.actual
assert_files_equal features.expected features.actual

gzip -dc "$expected/encoding.bin.gz" | od -v -t x4 >encoding.expected
run_features --encoded | od -v -t x4 >encoding.actual
assert_files_equal encoding.expected encoding.actual
