/* A conditional lookup of a ctype table in a loop calls the accessor once.  So
   does a call of a predicate, which keeps its exact result.

   Variants: c | c++

   $ compile_baseline -c -DCOUNTER $src -o counter.o
   $ count_calls() { "$@" $src counter.o -Wl,--wrap=__ctype_b_loc,--wrap=ispunct -o out &&
   $   ./out 2>calls >actual; }
   $ count_calls compile_baseline
   $ assert_in_range "$(cat calls)" 10000 100000
   $ mv actual expected
   $ record_profile run.prof $src
   $ count_calls compile_with_plugin +profile=run.prof -g -fcompare-debug
   $ assert_files_equal expected actual
   $ assert_in_range "$(cat calls)" 100 200
   $ count_calls compile_with_plugin +profile=run.prof +skip=ctype
   $ assert_in_range "$(cat calls)" 10000 100000  */

#include <ctype.h>
#include <stdio.h>

#ifdef COUNTER

#ifdef __cplusplus
extern "C"
{
#endif
  static long call_count;

  const unsigned short **__real___ctype_b_loc (void);
  int __real_ispunct (int);

  const unsigned short **
  __wrap___ctype_b_loc (void)
  {
    call_count++;
    return __real___ctype_b_loc ();
  }

  int
  __wrap_ispunct (int character)
  {
    call_count++;
    return __real_ispunct (character);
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

#define ADD(value) sum = sum * 31 + (value)

__attribute__ ((noipa)) unsigned
hash_classes (unsigned sum, int skipped)
{
  for (int c = EOF; c < 256; c++)
    if (c != skipped)
      {
        ADD (isalpha (c)), ADD (tolower (c));
        ADD ((isupper)(c)), ADD ((islower)(c)), ADD ((isalpha)(c));
        ADD ((isspace)(c)), ADD ((isprint)(c)), ADD ((isgraph)(c));
        ADD ((isblank)(c)), ADD ((iscntrl)(c)), ADD ((ispunct)(c));
        ADD ((isalnum)(c));
      }
  return sum;
}

int
main (void)
{
  unsigned sum = 0;

  for (int i = 0; i < 100; i++)
    sum = hash_classes (sum, i);
  printf ("%u\n", sum);
  return 0;
}

#endif
