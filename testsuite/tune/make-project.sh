# shellcheck shell=bash disable=SC2016
# Run all steps on a make project that has a shared library, is already built,
# does not clean, and has a space in its path.  The tuner resumes, exchanges
# results, and falls back to whole runs.

# shellcheck source=testsuite/tune/support/tune.sh
. "$TESTSUITE/tune/support/tune.sh"

mkdir 'my project'
cd 'my project' || exit
cat >library.c <<'END'
unsigned table[4096];
unsigned sum (unsigned x)
{
  for (int round = 0; round < 400; round++)
    for (int i = 0; i < 4096; i++)
      x += table[i] += i ^ round;
  return x;
}
END
cat >main.c <<'END'
#include <stdio.h>
unsigned sum (unsigned);
int main (void)
{
  for (int i = 0; i < 20; i++)
    printf ("%u\n", sum (i));
}
END
cat >Makefile <<'END'
program: main.o libsum.so; $(CC) $(CFLAGS) main.o -L. -lsum '-Wl,-rpath,$$ORIGIN' -o $@
libsum.so: library.c; $(CC) $(CFLAGS) -MD -fPIC -shared $< -o $@
-include $(wildcard *.d)
END
unset MAKEFLAGS
export CC
"$MAKE" CFLAGS=-O2
./program >expected
commands=(--build "$MAKE"' CFLAGS="-O2 $STATICPROF_FLAGS"' --run './program | cat')

run_tuner -o x.tuning -w work -t 2 -n 1 --seed 1 --share shared "${commands[@]}" >log
skip_unless_replay_supported log
assert_match log 'make is run with -B' '^Region sum' '^5 evaluations by replay' 'Wrote x.tuning'
assert_no_match log 'whole runs:'
assert_match_count 5 work/results '"name":"sum"'
assert_files_equal work/results shared/*.results
./program >actual
assert_files_equal expected actual
"$MAKE"

# Another searcher's result file is imported, and a corrupt one is ignored.
sed 's/"searcher":[0-9]*/"searcher":0/' shared/*.results >other-searcher
mv other-searcher shared
echo '{"format":"staticprof-results","version":1}{' >shared/junk
run_tuner -o x.tuning -w work -t 1 -n 1 --seed 1 --share shared "${commands[@]}" >log 2>messages
assert_match log 'Resuming from work, with 5 results'
assert_match_count 1 messages 'ignored: .*junk'
assert_match_count 15 work/results '"name":"sum"'

# A function that needs whole runs does not delay the replays with a build if
# the budget is too short for its evaluations.
cp -r work slow
rm -r slow/builds
sed -i 's/"seconds":\[[^,]*/"seconds":[1000.0/
  s/"targets":\[\({[^}]*"share":[^,]*\)\([^}]*}\)/"targets":[\1\2,\1,"region":-1}/' slow/plan
assert_match slow/plan '"region":-1'
run_tuner search -w slow -t 1 -n 1 >log
assert_match log '^5 evaluations by replay'
test ! -e slow/builds

# A source change causes a new capture, and the default work directory is
# removed at the end.
sed -i 's/round < 400/round < 300/' library.c
cp x.tuning.prof kept.prof
mv work x.tuning.work
run_tuner -o x.tuning -t 1 -n 1 --build "$CC"' -O2 -s $STATICPROF_FLAGS *.c -o program' \
  --run ./program >log
assert_match log 'Using the profile x.tuning.prof' 'Nothing can be replayed: .*stripped' \
  '^2 evaluations by whole runs'
assert_files_equal kept.prof x.tuning.prof
test ! -e x.tuning.work
