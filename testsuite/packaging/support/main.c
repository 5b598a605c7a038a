#include <stdio.h>

#ifdef FLAGS
const char build_flags[] = FLAGS;
#endif

int sum_of_digits (unsigned number);

int
main (void)
{
  for (unsigned number = 0; number < 1000; number++)
    if (sum_of_digits (number) == 27)
      printf ("%u\n", number);
  return 0;
}
