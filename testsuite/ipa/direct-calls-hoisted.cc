/* A function that executes many guards tests them once, on entry, and its hot
   version has no call through the PLT.  Each function can still be interposed,
   and an exception in that version finds its handler.

   Variants: c++ -g -fcompare-debug | -flto

   $ library='-fPIC -shared -DLIBRARY -o libmix.so'
   $ compile_baseline $library $src
   $ for symbol in NONE FIRST SECOND; do
   $   compile_baseline -DPROGRAM -D$symbol $src ./libmix.so -o $symbol
   $   ./$symbol >$symbol.out
   $ done
   $ assert_equal "$(sort -u {NONE,FIRST,SECOND}.out | wc -l)" 3
   $ compile_with_plugin +instrument $library $src
   $ staticprof record -o run.prof -- ./NONE >/dev/null
   $ compile_with_plugin +profile=run.prof -fopt-info-all $library $src 2>info
   $ assert_match info 'guards of .*mix_values.* hoisted to its entry' \
       'guards of .*mix_once.* not hoisted: not profitable' \
       'guards of .*mix_and_retry.* not hoisted: a loop contains a landing pad'
   $ for symbol in NONE FIRST SECOND; do
   $   ./$symbol | assert_files_equal $symbol.out -
   $ done

   The comparison with an alias that the source defines is not a guard.

   $ assert_match FIRST.out ' 0$'
   $ assert_match SECOND.out ' 1$'  */

#include <stdio.h>

extern "C"
{
  unsigned scramble (unsigned value, unsigned *n_calls);
  unsigned check_value (unsigned value, unsigned *n_calls);
  unsigned get_zero ();
  unsigned mix_values (unsigned n, unsigned *n_calls, int *is_local);
  unsigned mix_once (unsigned value, unsigned *n_calls);
  unsigned mix_and_retry (unsigned n, unsigned *n_calls);
}

#if defined LIBRARY || defined FIRST
unsigned
get_zero ()
{
  return 0;
}
#endif

#ifdef LIBRARY

static unsigned get_local_zero () __attribute__ ((alias ("get_zero")));

unsigned
scramble (unsigned value, unsigned *n_calls)
{
  ++*n_calls;
  return value * 5 ^ 0x5a5a;
}

unsigned
check_value (unsigned value, unsigned *n_calls)
{
  if (++*n_calls % 30011 == 0)
    throw value;
  return value >> 1;
}

unsigned
mix_values (unsigned n, unsigned *n_calls, int *is_local)
{
  unsigned sum = 0;

  *is_local = 0;
  if (&get_zero == &get_local_zero)
    *is_local = 1;
  try
    {
      for (unsigned i = 0; i < n; i++)
        sum += check_value (scramble (i, n_calls), n_calls);
    }
  catch (unsigned value)
    {
      sum ^= value;
    }
  for (unsigned i = 0; i < 9; i++)
    sum += scramble (sum, n_calls);
  return sum;
}

unsigned
mix_once (unsigned value, unsigned *n_calls)
{
  return scramble (value, n_calls) + 1;
}

unsigned
mix_and_retry (unsigned n, unsigned *n_calls)
{
  unsigned sum = 0;

  for (unsigned i = 0; i < n; i++)
    try
      {
        sum += check_value (scramble (i, n_calls), n_calls);
      }
    catch (unsigned value)
      {
        sum ^= value;
      }
  return sum;
}

#endif

#ifdef FIRST
unsigned
scramble (unsigned value, unsigned *n_calls)
{
  *n_calls += 3;
  return value + 1;
}
#endif

#ifdef SECOND
unsigned
check_value (unsigned value, unsigned *)
{
  return value + 7;
}
#endif

#ifdef PROGRAM
int
main ()
{
  unsigned sum = 0, n_calls = 0;
  int is_local;

  for (unsigned i = 0; i < 2000; i++)
    sum += mix_values (100, &n_calls, &is_local) + mix_once (i, &n_calls)
           + mix_and_retry (50, &n_calls);
  printf ("%u %u %d\n", sum, n_calls, is_local);
}
#endif
