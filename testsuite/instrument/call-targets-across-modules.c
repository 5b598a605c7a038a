/* Indirect call targets are symbolized across libraries, threads and exec, and
   in an ifunc resolver.  Symbolization does not keep an unused function alive.

   $ compile_with_plugin +instrument -DLIBRARY -fPIC -shared -pthread $src -o libwork.so
   $ compile_with_plugin +instrument -pthread -ffunction-sections -Wl,--gc-sections $src \
   $   ./libwork.so -o program
   $ staticprof record -o run.prof -- ./program again
   $ staticprof show -n 0 run.prof >listing
   $ assert_match listing ' 600000 +100.0%  to callback from .* in run_callback$' \
   $   ' 2 +100.0%  to run_callback from .* in main$' \
   $   ' 2 +100.0%  to get_callback from .* in resolve$'  */

#ifdef LIBRARY
void *
run_callback (void *callback)
{
  for (int i = 0; i < 100000; i++)
    ((void (*) (void))callback) ();
  return 0;
}
#else
#include <pthread.h>
#include <unistd.h>

void *run_callback (void *), undefined (void);

void
unused (void)
{
  undefined ();
}

static void
callback (void)
{
}

static void *
get_callback (void)
{
  return callback;
}

__attribute__ ((used)) static void *
resolve (void)
{
  void *(*volatile getter) (void) = get_callback;
  return getter ();
}

static void resolved (void) __attribute__ ((ifunc ("resolve")));

int
main (int argc, char **argv)
{
  void *(*volatile worker) (void *) = run_callback;
  pthread_t threads[2];

  resolved ();

  /* The first call claims the slot before there is a race for it.  */
  worker (callback);
  for (int i = 0; i < 2; i++)
    pthread_create (&threads[i], 0, run_callback, callback);
  for (int i = 0; i < 2; i++)
    pthread_join (threads[i], 0);
  return argc > 1 ? execl (argv[0], argv[0], (char *)0) : 0;
}
#endif
