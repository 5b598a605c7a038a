/* Lookups in a sparse page set, by binary search of its sorted addresses.  */

#include "tune/capture/page-set.h"

#include <stdlib.h>

int
sp_find_first_page (const struct sp_page_set *pages, uint64_t address)
{
  int low = 0;

  for (int high = pages->n_pages; low < high;)
    if (pages->addresses[(low + high) / 2] + SP_PAGE_SIZE <= address)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return low;
}

unsigned char *
sp_find_byte (const struct sp_page_set *pages, uint64_t address)
{
  int i = sp_find_first_page (pages, address);

  return i < pages->n_pages && pages->addresses[i] <= address
             ? pages->bytes + (size_t)i * SP_PAGE_SIZE + address % SP_PAGE_SIZE
             : nullptr;
}

int
sp_count_contiguous_pages (const struct sp_page_set *pages, int first,
                           uint64_t end)
{
  const uint64_t *run = pages->addresses + first;
  int n = 1;

  while (first + n < pages->n_pages && run[n] == run[n - 1] + SP_PAGE_SIZE
         && run[n] < end)
    n++;
  return n;
}

void
sp_page_set_free (struct sp_page_set *pages)
{
  free (pages->addresses);
  free (pages->bytes);
  free (pages->written_first);
  *pages = (struct sp_page_set){};
}
