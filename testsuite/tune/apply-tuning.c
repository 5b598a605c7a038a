/* A tuning file changes only the functions that it lists, regardless of the
   directory and of its line order and line endings.  The user's flags override
   it, and the entry of a changed function is ignored.

   Variants: c | c++

   $ . $TESTSUITE/tune/support/tune.sh
   $ record_profile run.prof $src
   $ print_tuning run.prof -funroll-loops | grep -v other >x.tuning
   $ compile_with_plugin +profile=run.prof -S $src -o measured.s
   $ compile_with_plugin +profile=run.prof +tuning=x.tuning -fopt-info -S $src -o tuned.s 2>info
   $ assert_match info 'mix.* is tuned: -funroll-loops'
   $ assert_no_match info 'other.* is tuned'
   $ assert_in_range $(grep -c 'imul.*12345' measured.s) 1 2
   $ assert_in_range $(grep -c 'imul.*12345' tuned.s) 4 99
   $ assert_match measured.s 'imul.*54321'
   $ assert_equal $(grep -c 'imul.*54321' measured.s) $(grep -c 'imul.*54321' tuned.s)
   $ assert_match tuned.s '^	\.(align 64|p2align 6)$'

   FILE.prof is used by default, and -MD lists both files.
   $ mkdir 'a b'
   $ cp $src 'a b'
   $ cp run.prof 'a b/y.prof'
   $ { echo; tac x.tuning | sed '$!d'; echo; sed 1d x.tuning | tac; } | sed 's/$/\r/' >'a b/y'
   $ (cd 'a b' && compile_with_plugin +tuning=y -MD -S $src -o tuned.s)
   $ assert_files_equal tuned.s 'a b/tuned.s'
   $ assert_match 'a b/tuned.d' ' y( |$)' ' y\.prof'

   $ compile_with_plugin +profile=run.prof +tuning=x.tuning -fno-unroll-loops -S $src -o overridden.s
   $ assert_in_range $(grep -c 'imul.*12345' overridden.s) 1 2

   $ compile_with_plugin +profile=run.prof +tuning=x.tuning -flto -g -fident $src -o linked
   $ ./linked >linked.out
   $ assert_files_equal instrumented.out linked.out
   $ assert_in_range $(objdump -d linked | grep -c 'imul.*0x3039') 4 99
   $ staticprof audit linked | assert_match - '^Tuned +2 '
   $ compile_with_plugin +tuning=x.tuning -fcompare-debug -c $src

   $ sed -i 's/sum \* 12345/sum * 12347/' $src
   $ compile_with_plugin +profile=run.prof +tuning=x.tuning -Werror -S $src -o edited.s 2>notes
   $ assert_match_count 1 notes 'note: .*mix.* has changed since it was tuned.*x.tuning is ignored'
   $ assert_in_range $(grep -c 'imul.*12347' edited.s) 1 2  */

#include <stdio.h>

static unsigned data[1000];
static volatile int length = 1000;

__attribute__ ((noinline)) unsigned
mix (int n)
{
  unsigned sum = 1;

  for (int i = 0; i < n; i++)
    sum = (sum * 12345) ^ data[i];
  return sum;
}

__attribute__ ((noinline)) unsigned
other (int n)
{
  unsigned sum = 1;

  for (int i = 0; i < n; i++)
    sum = (sum * 54321) ^ data[i];
  return sum;
}

int
main (void)
{
  for (int i = 0; i < 100; i++)
    data[i] = mix (length) + other (length);
  printf ("%u\n", data[99]);
}
