/* A search by strcmp or strncmp calls the library only for strings whose first
   bytes are equal.  Other comparisons are not changed.

   Variants: c | c++ | -fPIC

   $ compile_baseline -c -DCOUNTER -fno-builtin $src -o counter.o
   $ count_calls() { "$@" $src counter.o -Wl,--wrap=strcmp,--wrap=strncmp -o out &&
   $   ./out 2>calls >actual; }
   $ count_calls compile_baseline
   $ assert_in_range "$(cat calls)" 90000 200000
   $ mv actual expected
   $ record_profile run.prof $src

   GCC 11 gives the copies of a peeled loop counts that are far too low.
   $ count_calls compile_with_plugin +profile=run.prof +skip=peel -fopt-info-optimized-missed=info
   $ assert_files_equal expected actual
   $ assert_in_range "$(cat calls)" 20000 60000
   $ assert_match info 'first byte tested first' \
       'first: not profitable: mismatch probability .* is below the limit of 0.5' \
       'first: the comparison is not part of a search' \
       'first: it would add a jump to branch-free code'
   $ count_calls compile_with_plugin +profile=run.prof +skip=first-byte
   $ assert_in_range "$(cat calls)" 90000 200000
   $ compile_with_plugin -fopt-info-optimized=predicted -g -fcompare-debug -c $src
   $ assert_match predicted 'first byte tested first'
   $ compile_with_plugin -fsanitize=address -fopt-info-optimized-missed=sanitized -c $src
   $ assert_no_match sanitized 'first byte tested first'
   $ assert_correct_with_any_profile 2 $src  */

#include <stdio.h>
#include <string.h>

#ifdef COUNTER

#ifdef __cplusplus
extern "C"
{
#endif
  static long call_count;

  int __real_strncmp (const char *, const char *, size_t);

  int
  __wrap_strncmp (const char *a, const char *b, size_t length)
  {
    call_count++;
    return __real_strncmp (a, b, length);
  }

  int
  __wrap_strcmp (const char *a, const char *b)
  {
    return __wrap_strncmp (a, b, strlen (a) + 1);
  }
#ifdef __cplusplus
}
#endif

__attribute__ ((destructor)) static void
print_call_count (void)
{
  fprintf (stderr, "%ld\n", call_count);
}

#else

const char *names[] = { "alpha", "beta",  "gamma", "delta", "", "\xe9psilon",
                        "zeta",  "theta", "iota",  "kappa", 0 };
static volatile int state;

__attribute__ ((noipa)) int
find_name (const char *name)
{
  for (int i = 0; names[i]; i++)
    if (strcmp (names[i], name) == 0)
      return i;
  return -1;
}

/* With a length of 0, nothing may be read.  */
__attribute__ ((noipa)) int
find_prefix (const char *name, size_t length)
{
  for (int i = 0; names[i]; i++)
    if (!strncmp (name, names[i], length))
      return i;
  return -1;
}

__attribute__ ((noipa)) void
match_keyword (const char *word)
{
  if (!strcmp (word, "\xe9psilon"))
    state += 1;
  else if (strncmp ("kappas", word, 5) == 0)
    state *= 3;
}

__attribute__ ((noipa)) void
compare_unprofitably (const char *word, const char *other, const char *again)
{
  if (strcmp (again, "again") == 0)
    state += 5;
  if (strcmp (word, other) == 0)
    state *= 7;
}

__attribute__ ((noipa)) int
select_by_name (const char *word, int a, int b)
{
  return strcmp (word, "theta") == 0 ? a : b;
}

int
main (void)
{
  const char *volatile invalid_pointer = (const char *)1;
  unsigned sum = find_prefix (invalid_pointer, 0);

  for (int i = 0; i < 8000; i++)
    {
      const char *word = i % 13 ? names[i % 10] : "bet";

      sum = sum * 3 + find_name (word) + find_prefix (word, i % 5 + 1);
      match_keyword (word);
      compare_unprofitably (word, "beta", "again");
      sum += select_by_name (word, i, 1) + state;
      state &= 255;
    }
  printf ("%u\n", sum);
  return 0;
}

#endif
