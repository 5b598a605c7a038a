/* A sparse set of memory pages, with their contents.  */

#ifndef SP_TUNE_CAPTURE_PAGE_SET_H
#define SP_TUNE_CAPTURE_PAGE_SET_H

#include "tune/replay/machine.h"

#include <stdint.h>

enum
{
  /* A page has 64 cache lines, so a uint64_t is a bitmap of them.  */
  SP_CACHE_LINE_SIZE = SP_PAGE_SIZE / 64
};

#define SP_ALL_LINES UINT64_MAX

struct sp_page_set
{
  uint64_t *addresses;  /* Sorted.  */
  unsigned char *bytes; /* SP_PAGE_SIZE for each address.  */
  int n_pages;

  /* Only in the effects of a replay.  Indexed by page: true if the first
     access to it was a write.  */
  bool *written_first;
};

/* Return the index of the first page in PAGES that ends after ADDRESS, or the
   number of pages if there is none.  */
int sp_find_first_page (const struct sp_page_set *pages, uint64_t address);

/* Return a pointer to the copy in PAGES of the byte at ADDRESS, or null.  */
unsigned char *sp_find_byte (const struct sp_page_set *pages,
                             uint64_t address);

/* Return the number of contiguous pages in PAGES that start with index FIRST
   and lie below the address END.  */
int sp_count_contiguous_pages (const struct sp_page_set *pages, int first,
                               uint64_t end);

void sp_page_set_free (struct sp_page_set *pages);

#endif
