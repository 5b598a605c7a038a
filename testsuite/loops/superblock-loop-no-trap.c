/* A superblock loop accesses no memory that the original would not.  A field
   that the training run always used is in a page that a rare call in the loop
   makes read-only and then inaccessible.

   Variants: c | c++

   $ compile_with_plugin +instrument $src -o instrumented
   $ staticprof record -o run.prof -- ./instrumented training
   $ compile_with_plugin +profile=run.prof -fopt-info-optimized=info $src -o actual
   $ assert_match info 'superblock loop .* 2 references promoted, 2 with sunk stores'
   $ ./actual
   $ assert_correct_with_any_profile 6 $src  */

#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

struct counts
{
  unsigned long all, marked;
};

static char *page;
static long page_size;

__attribute__ ((noipa)) void
protect_page (int access)
{
  mprotect (page, page_size, access);
}

/* A negative item changes the page's protection.  */
__attribute__ ((noipa)) void
count_items (struct counts *counts, const int *items, int n)
{
  for (int i = 0; i < n; i++)
    {
      counts->all = counts->all * 3 + 1;
      if (items[i] > 0)
        counts->marked = counts->marked * 5 + 1;
      else
        protect_page (-items[i]);
    }
}

int
main (int argc, char **argv __attribute__ ((unused)))
{
  static int items[1000];

  page_size = sysconf (_SC_PAGESIZE);
  page = (char *)mmap (0, 2 * page_size, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
         + page_size;

  struct counts *counts = (struct counts *)(page - sizeof counts->all);
  for (int i = 0; i < 1000; i++)
    items[i] = argc > 1 || i < 500 ? 1 : i < 750 ? -PROT_READ : -PROT_NONE;
  count_items (counts, items, 1000);
  count_items (counts, items + 750, 250);
  protect_page (PROT_READ);
  printf ("%lu %lu\n", counts->all, counts->marked);
  return 0;
}
