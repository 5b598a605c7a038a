/* A crash inside a loop without calls keeps the counts of the completed
   iterations and of the unfinished call.

   Variants: -O0 | -O2 | -O3

   $ compile_with_plugin +instrument $src -o program
   $ ulimit -c 0
   $ assert_exit_status 139 staticprof record -o run.prof -- ./program
   $ assert_equal "$(get_entry_counts run.prof main) $(get_entry_counts run.prof scan)" '1 1'
   $ assert_in_range "$(get_edge_weights run.prof scan tf | xargs -n1 | sort -n | tail -n1)" \
       4095 4097  */

#include <sys/mman.h>

__attribute__ ((noipa)) static int
scan (const char *text, int start)
{
  int length = 0;

  if (start < 0)
    return 0;
  while (text[length] != 'x')
    length++;
  return length;
}

int
main (void)
{
  char *pages = mmap (0, 8192, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  mprotect (pages, 4096, PROT_READ);
  return scan (pages, 0);
}
