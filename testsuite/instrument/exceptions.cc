/* Counts are exact across throws, cleanups, rethrows and handlers.

   Variants: -O0 | -O2

   $ assert_counts_match_gcov $src  */

#include "tally.h"

struct guard
{
  __attribute__ ((noipa)) ~guard () { mark (9); }
};

__attribute__ ((noipa)) static void
maybe_throw (int i)
{
  if (i % 5 == 0)
    throw i;
  if (i % 7 == 0)
    throw 0.5;
}

__attribute__ ((noipa)) static void
catch_some (int i)
{
  guard g;

  try
    {
      maybe_throw (i);
    }
  catch (int n)
    {
      if (n % 3 == 0)
        throw;
    }
  if (i % 2)
    mark (i);
}

int
main ()
{
  for (int i = 0; i < 200; i++)
    try
      {
        catch_some (i);
      }
    catch (double)
      {
        mark (1);
      }
    catch (...)
      {
        mark (2);
      }
  printf ("%u\n", tally);
}
