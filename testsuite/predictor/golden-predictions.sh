#!/bin/bash
# Inference with the built-in trees and GNN gives exactly the expected outputs
# on saved graphs, on every host.

# shellcheck source=testsuite/predictor/support/golden.sh
. "$TESTSUITE/predictor/support/golden.sh"

print_predictions >predictions
assert_files_equal "$TESTSUITE/predictor/support/predictions.txt" predictions
