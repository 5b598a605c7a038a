/* Usage: program <DEALS
   For each line of the package's format PBN, print the number of tricks that
   each opening lead takes.  */

#include "dll.h"
#include "driver.h"

int
main ()
{
  dealPBN deal{};

  SetResources (200, 1);
  while (scanf (" PBN %*d %*d %d %d \"%79[^\"]\"", &deal.trump, &deal.first,
                deal.remainCards)
         == 3)
    {
      futureTricks leads;
      CHECK (SolveBoardPBN (deal, -1, 3, 1, &leads, 0) == RETURN_NO_FAULT);
      for (int i = 0; i < leads.cards; i++)
        printf ("%c%d:%d ", "SHDC"[leads.suit[i]], leads.rank[i],
                leads.score[i]);
      printf ("in %d nodes\n", leads.nodes);
    }
  CHECK (feof (stdin));
  return 0;
}
