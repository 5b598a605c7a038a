/* Count the words on the standard input, and index where they occur.  */

#include <Judy.h>
#include <stdio.h>

int
main (void)
{
  Pvoid_t words = NULL, lengths = NULL;
  uint8_t word[256];
  Word_t place = 0, kept = 0;
  for (int length; scanf ("%255s%n", word, &length) == 1; place += length)
    {
      JudyLIns (JudySLIns (&words, word, PJE0), place, PJE0);
      *(Word_t *)JudyLIns (&lengths, place, PJE0) = length;
    }
  word[0] = 0;
  for (PPvoid_t places = JudySLFirst (words, word, PJE0); places;
       places = JudySLNext (words, word, PJE0))
    {
      Word_t count = JudyLCount (*places, 0, -1, PJE0), at = 0;
      for (PPvoid_t found = JudyLFirst (*places, &at, PJE0); found;
           found = JudyLNext (*places, &at, PJE0))
        if (count > 50)
          JudyLDel (&lengths, at, PJE0);
        else
          kept += *(Word_t *)JudyLGet (lengths, at, PJE0);
    }
  printf ("%lu\n", kept);
  return 0;
}
