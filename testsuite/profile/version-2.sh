#!/bin/bash
# A stored compact profile still decodes to the same counts, so a build from a
# committed one stays reproducible.

staticprof merge --strict -o full.prof "$fixtures/compact.prof" 2>stderr
assert_match stderr 'full.prof includes the rounded counts'
assert_files_equal "$fixtures/compact-expanded.prof" full.prof
