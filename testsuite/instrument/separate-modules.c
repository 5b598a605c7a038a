/* Each module has its own counters, whatever symbols it hides, binds or
   interposes.  An unloaded module keeps its counts and leaves no fork handler
   behind.

   Variants: c | -Wl,-Bsymbolic | -Wl,--version-script=exports

   $ echo '{ global: run_steps; local: *; };' >exports
   $ compile_with_plugin +instrument -DLIBRARY -fPIC -shared $src -o libone.so
   $ compile_with_plugin +instrument -DLIBRARY -DTRIPS=7 -fPIC -shared $src -o libtwo.so
   $ cp libone.so libcopy.so
   $ compile_with_plugin +instrument -rdynamic $src -o program
   $ nm -D program libone.so | assert_no_match - staticprof
   $ staticprof record -o run.prof -- ./program
   $ assert_equal "$(get_entry_counts run.prof run_steps | xargs -n1 | sort | xargs)" '3 6'
   $ assert_equal "$(get_entry_counts run.prof count_step)" 51  */

#ifdef LIBRARY
#ifndef TRIPS
#define TRIPS 5
#endif

__attribute__ ((noipa)) static void
count_step (void)
{
}

void
run_steps (void)
{
  for (int i = 0; i < TRIPS; i++)
    count_step ();
}
#else
#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

/* Call run_steps of the first COUNT LIBRARIES in a child process, and return
   its status.  */
static int
run_in_child (void **libraries, int count)
{
  int status;

  if (fork () == 0)
    {
      for (int i = 0; i < count; i++)
        ((void (*) (void))dlsym (libraries[i], "run_steps")) ();
      _exit (0);
    }
  wait (&status);
  return status;
}

int
main (void)
{
  const char *const names[] = { "./libone.so", "./libtwo.so", "./libcopy.so" };
  void *libraries[3];
  int status = 0;

  for (int round = 0; round < 3; round++)
    {
      for (int i = 0; i < 3; i++)
        libraries[i] = dlopen (names[i], RTLD_NOW | RTLD_GLOBAL);
      status |= run_in_child (libraries, 3);
      for (int i = 0; i < 3; i++)
        dlclose (libraries[i]);
      status |= run_in_child (libraries, 0);
    }
  return status != 0;
}
#endif
