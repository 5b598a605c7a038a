# shellcheck shell=bash
# Tuning and result files of version 1 stay readable, merging results is
# commutative and idempotent, and an option that is not on the allow-list is
# rejected by name.

# shellcheck source=testsuite/tune/support/tune.sh
. "$TESTSUITE/tune/support/tune.sh"
cp "$fixtures"/v1.{c,tuning,results} .

compile_with_plugin +tuning=v1.tuning -fopt-info -c v1.c 2>info
# The hashes depend on the compiler's CFG.
if [ "$("$CC" -dumpversion | cut -d. -f1)" = 12 ]; then
  assert_match info 'is tuned: --param=max-unroll-times=2 -funroll-loops skip=layout'
fi

run_tuner merge -o all.results --tuning best.tuning v1.results >best
assert_files_equal v1.tuning best.tuning
assert_match best 'of 5 results' 'gains 7\.[0-9]% \+- 0\.[0-9] with --param'

assert_fails_with 'not a staticprof results' run_tuner merge -o best.tuning v1.results
assert_files_equal v1.tuning best.tuning

mkdir shared
grep -v '"searcher":2' v1.results | sed 's/$/\r/' >shared/1
grep -v '"searcher":1' v1.results >shared/2
sed 's/"trials":40,"gain":[0-9]*/"trials":4,"gain":-90000/' shared/2 >older
run_tuner merge -o forward.results older shared shared/1
cat shared/2 shared/1 older >joined
run_tuner merge -o backward.results joined
assert_files_equal all.results forward.results
assert_files_equal all.results backward.results

for option in -ffast-math -fno-stack-protector -fplugin=evil.so -fallow-store-data-races \
  -falign-loops=65536 skip=all -fno-if-conversion; do
  sed "s/-funroll-loops/& $option/" v1.tuning >bad.tuning
  sed "s/-funroll-loops/& $option/" v1.results >bad.results
  assert_fails_with "bad.tuning:2: '$option' is not on the allow-list" compile_with_plugin +tuning=bad.tuning -c v1.c
  assert_fails_with "bad.results:[0-9]: '$option' is not on the allow-list" \
    run_tuner merge -o all.results v1.results bad.results
done
assert_files_equal all.results forward.results
assert_fails_with 'not on the allow-list' staticprof flags --cc "$CC" --tuning bad.tuning

sed 's/-funroll-loops/& -funroll-all-loops/' v1.tuning >bad.tuning
assert_fails_with 'contradicts' compile_with_plugin +tuning=bad.tuning -c v1.c
sed 's/-funroll-loops/\\u001b[2J/' v1.results >bad.results
assert_fails_with "'\?\[2J' is not" run_tuner merge bad.results
sed 's/"error":[0-9]*/"error":0/' v1.results >bad.results
assert_fails_with 'out of range' run_tuner merge bad.results
sed 's/"version":1/"version":99/' v1.tuning >bad.tuning
assert_fails_with 'version 99.*upgrade' compile_with_plugin +tuning=bad.tuning -c v1.c
head -c -9 v1.tuning >bad.tuning
assert_fails_with 'bad.tuning:2: corrupt' compile_with_plugin +tuning=bad.tuning -c v1.c
assert_fails_with 'not a staticprof tuning' compile_with_plugin +tuning=v1.results -c v1.c
assert_fails_with 'cannot read missing' compile_with_plugin +tuning=missing -c v1.c

# A compiler cache must see a change in the tuning, or in its profile.
staticprof flags --cc "$CC" --tuning v1.tuning >first
assert_match first "tuning=$PWD/v1.tuning"
cp "$fixtures/v1.prof" v1.tuning.prof
staticprof flags --cc "$CC" --tuning v1.tuning >second
sed -i 's/ skip=layout//' v1.tuning
staticprof flags --cc "$CC" --tuning v1.tuning >third
assert_files_differ first second
assert_files_differ second third
