/* Corruption of the context map, before or during a run, changes neither the
   program's memory nor its result, and the reader reports it.

   Variants: c | -fPIC

   $ compile_baseline -DCORRUPTER $src -o corrupter
   $ compile_with_plugin +instrument=context $src -o program
   $ STATICPROF_COUNTERS=intact ./program
   $ staticprof sample -o intact.prof intact

   With its hash buckets cleared, the map still yields the complete profile.

   $ cp -r intact counts
   $ truncate -s -256K counts/?*.shared; truncate -s +256K counts/?*.shared
   $ staticprof sample -o run.prof counts
   $ assert_files_equal intact.prof run.prof

   $ for seed in {1..12}; do \
       rm -rf counts; cp -r intact counts; \
       ./corrupter $seed counts/?*.shared; \
       STATICPROF_COUNTERS=counts ./program; \
       assert_exit_status 0 staticprof sample -o run.prof counts; \
       assert_match stderr 'contexts in .* have been overwritten'; \
       STATICPROF_COUNTERS=counts ./program "./corrupter 1$seed counts/?*.shared"; \
       assert_exit_status 0 staticprof sample -o run.prof counts; \
       staticprof show run.prof >listing; \
     done  */

#include <stdlib.h>

#ifdef CORRUPTER

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

/* Change only nonzero words: most of the file is unused, and zero.  */
int
main (__attribute__ ((unused)) int argc, char **argv)
{
  const unsigned values[] = { 0, 1, 1 << 19, 1 << 21, 0x7fffffff, 0xffffffff };
  int file = open (argv[2], O_RDWR);
  long size = lseek (file, 0, SEEK_END);
  unsigned *words
      = mmap (0, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);

  srand (atoi (argv[1]));
  for (long i = 0; i < size / 4; i++)
    if (words[i] && rand () % (i < 10 ? 2 : 20) == 0)
      words[i]
          = rand () % 2 ? values[rand () % 6] : words[i] ^ 1U << rand () % 32;
  return 0;
}

#else

/* An increment at a wild address is likely to fault or to hit this array.  */
static volatile char guard[1 << 24];

__attribute__ ((noipa)) static int
leaf (int x)
{
  return x & 1 ? 1 : 2;
}

__attribute__ ((noipa)) static int
recurse (int depth)
{
  return depth == 0 ? leaf (0) + leaf (1)
                    : recurse (depth - 1) + recurse (depth - 1);
}

int
main (int argc, char **argv)
{
  int sum = recurse (10);

  /* NOLINTNEXTLINE(cert-env33-c): the test's own command.  */
  if (argc > 1 && system (argv[1]) != 0)
    return 2;
  sum += recurse (11);
  for (unsigned long i = 0; i < sizeof guard; i += 8)
    sum += guard[i];
  return sum != 3 * 3 << 10;
}

#endif
