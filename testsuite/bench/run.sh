# shellcheck shell=bash
# bench/run builds, trains and times a program, caches each step, and writes
# result files.

# shellcheck source=testsuite/bench/support/drivers.sh
. "$TESTSUITE/bench/support/drivers.sh"

bench/run -r2 -v pgo,measured -c -a 'one=O2+-O1 -g' -o plain.tsv \
  --save "$PWD/saved.tsv" >report 2>progress
assert_match report '^tiny +[0-9.]+ s(  [0-9.]+ [0-9.]+){3}$' \
  '^measured / pgo .* tiny$' '[Mm]iss rate'
assert_match progress 'building tiny with -O2 -O1 -g$' \
  'building tiny with -O2 -fplugin=.*-profile=[0-9a-f]{16}/profile$'
assert_match_count 2 progress '^training tiny$'
assert_equal "$(cut -f2 plain.tsv | xargs)" 'variant O2 pgo measured one'
assert_equal "$(grep -v '^#' saved.tsv)" "$(cat plain.tsv)"
assert_match_count 5 saved.tsv '^# (compiler|cpu|date|commit|command): .'
assert_match saved.tsv '^# command: bench/run -r2 .* --save saved.tsv$'

# A second run builds nothing.
bench/run -b -v pgo,measured tiny >binaries 2>progress
assert_file_empty progress
assert_match_count 3 binaries '^tiny .*/build-[0-9a-f]{16}/program$'

# A variant that differs only in plugin arguments shares the profile.
bench/run -b -v O2 -a other=measured+-fplugin-arg-staticprof-skip=layout \
  >binaries 2>progress
assert_match_count 1 progress .

# Editing a function of the recipe invalidates only the steps that depend on it.
sed -i 's/compile src/compile -DUNUSED src/' bench/benchmark/tiny.sh
bench/run -r1 -v O2 -f -fno-plt >report 2>progress
assert_equal "$(cat progress)" $'building tiny with -O2 -fno-plt\ntiming tiny'
