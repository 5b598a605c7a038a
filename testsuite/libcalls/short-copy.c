/* A hot copy or fill of a variable size gets inline moves for the sizes that
   were measured, also after inlining and through LTO.  They access no byte
   outside the objects, and keep the check of _FORTIFY_SOURCE.

   $ [[ $($CC -dumpmachine) = x86_64* ]] || skip_test 'The ranges depend on the target'
   $ flags='-D_FORTIFY_SOURCE=2 -Wall -Werror'
   $ record_profile run.prof $flags $src
   $ compile_with_plugin $flags -flto +profile=run.prof -fopt-info-optimized-missed=info $src -o out
   $ assert_match info 'short memcpy of 1 to 3 bytes' 'short memmove of 4 to 16 bytes' \
       'short memset of 8 to 32 bytes' 'short sizes not expanded inline: not profitable'
   $ assert_match_count 3 info 'short mem.* expanded inline'
   $ ./out all-sizes
   $ assert_exit_status 134 ./out all-sizes overflow
   $ assert_match stderr 'buffer overflow detected'

   A profile without the lengths of memmove gets the predicted ranges.
   $ sed -E 's/,"value\.(block|site|value|count)":\[[^]]*\]//g' run.prof >no-lengths.prof
   $ compile_with_plugin +profile=no-lengths.prof -g -fcompare-debug -fopt-info-optimized=prior $src -o out
   $ assert_match prior 'short memmove of 1 to 3 bytes' 'short memcpy of 4 to 16 bytes'
   $ ./out all-sizes

   $ for option in +skip=short-copy -fno-builtin -fsanitize=address -DOWN_DEFINITIONS; do
   $   rm info
   $   compile_with_plugin +profile=no-lengths.prof $flags $option -fopt-info-all=info -S $src
   $   assert_no_match info 'short mem(cpy|move) .* expanded inline'
   $ done  */

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static unsigned char *page, source[200], small_buffer[2];
static size_t page_size;

static void
copy_bytes (void *to, const void *from, size_t size)
{
  memcpy (to, from, size);
}

__attribute__ ((noipa)) void
copy_tiny (unsigned char *to, const unsigned char *from, size_t size)
{
  copy_bytes (to, from, size);
}

__attribute__ ((noipa)) void
move_short (unsigned char *to, const unsigned char *from, size_t size)
{
  memmove (to, from, size);
}

__attribute__ ((noipa)) void
fill_checked (unsigned char *to, int byte, size_t size, size_t object_size)
{
  __builtin___memset_chk (to, byte, size, object_size);
}

__attribute__ ((noipa)) void
copy_long (unsigned char *to, size_t size)
{
  memcpy (to, source, size);
}

/* Abort unless the SIZE bytes at START are FIRST, FIRST + STEP and so on, and
   the rest of the page is zero.  Then clear them.  */
__attribute__ ((noipa)) static void
check_page (unsigned char *start, size_t size, int first, int step)
{
  for (size_t i = 0; i < size; start[i++] = 0)
    if (start[i] != (unsigned char)(first + step * i))
      abort ();
  for (size_t i = 0; i < page_size; i++)
    if (page[i])
      abort ();
}

static void
check_size (unsigned char *start, size_t size)
{
  copy_tiny (start, source + 1, size);
  copy_tiny (source + 1, start, size);
  check_page (start, size, 1, 1);
  fill_checked (start, 0x1fe, size, size);
  check_page (start, size, 0xfe, 0);

  /* Move to an overlapping object, and back.  */
  unsigned char *shifted = start == page ? start + 1 : start - 1;
  copy_tiny (shifted, source + 1, size);
  move_short (start, shifted, size);
  shifted[start == page && size ? size - 1 : 0] = 0;
  check_page (start, size, 1, 1);
}

int
main (int argc, char **argv)
{
  page_size = sysconf (_SC_PAGESIZE);
  page = (unsigned char *)mmap (NULL, 3 * page_size, PROT_NONE,
                                MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
         + page_size;
  mprotect (page, page_size, PROT_READ | PROT_WRITE);
  for (int i = 0; i < 200; i++)
    source[i] = i;
  if (argc > 2)
    fill_checked (small_buffer, argv[2][0], 9, sizeof small_buffer);
  for (size_t size = 0; argc > 1 && size < 100; size++)
    {
      check_size (page, size);
      check_size (page + page_size - size, size);
    }
  for (int i = 0; i < 20000; i++)
    {
      copy_tiny (page, source, 1 + i % 3);
      move_short (page, page + 2, 4 + i % 13);
      fill_checked (page, i, 8 + i % 25, page_size);
      copy_long (page, 70 + i % 100);
    }
  return 0;
}

#ifdef OWN_DEFINITIONS
void own_memcpy (void) __asm__ ("memcpy");
void own_memmove (void) __asm__ ("memmove");

void
own_memcpy (void)
{
}

void
own_memmove (void)
{
}
#endif
