#!/bin/bash
# The trainer runs from end to end on a tiny corpus, and the plugin predicts
# with the model that it writes.  $PYTHON needs the trainer's libraries.

python=${PYTHON:-python3}
"$python" -c 'import numpy, torch, xgboost' ||
  skip_test "$python lacks NumPy, PyTorch or XGBoost"

# Create the package directory $1 from the source $2, with the plugin argument $3.
collect_package() {
  mkdir -p "$1"
  compile_with_plugin "$3" +graphs="$1/graphs" -x c "$TESTSUITE/$2" -o program
  staticprof record -o "$1/measured.prof" -- ./program >"$1/output"
}

for source in lib/branchy.h safety/{interpreter,loops}.c layout/dispatch-threading.c; do
  collect_package "early/${source##*/}" "$source" +instrument
done
collect_package inlined/interpreter.c safety/interpreter.c +instrument=inlined

# The trainer itself compares the C code's inference with its own.
PYTHONDONTWRITEBYTECODE=1 OMP_NUM_THREADS=1 "$python" \
  "$TESTSUITE/../models/train/train.py" --staticprof "$STATICPROF" \
  --hold-out 4 --steps 20 -o model.json early/* --inlined inlined/* >scores
assert_match scores '^[1-9][0-9]* functions, and [1-9][0-9]* after inlining$' GCC trees GNN
assert_match model.json '^"branch":' '^"network":' '^"network.witness":\[0\.'

compile_with_plugin +model=model.json +emit=emitted -x c "$TESTSUITE/lib/branchy.h" -o predicted
./predicted | assert_files_equal early/branchy.h/output -
list_edges emitted/* | awk '$4 == "t" && ($5 - $6) ^ 2 > 1' | assert_match - '^classify '
