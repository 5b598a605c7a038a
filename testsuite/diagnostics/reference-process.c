/* The reference compilation runs only for a warning that is enabled.  If it
   cannot start or is killed, the warnings of the plugin's code are printed.
   This library, preloaded into the compiler, logs and injects those events.

   $ compile_baseline -shared -fPIC $src -o inject.so
   $ cp "$TESTSUITE/diagnostics/buffered-warnings.c" unit.c
   $ compile () { compile_with_plugin -wrapper env,LD_PRELOAD="$PWD/inject.so" -Wall "$@"; }

   $ compile -c unit.c 2>messages
   $ assert_match_count 1 messages 'second process runs'
   $ assert_no_match messages warning

   $ echo '#pragma GCC diagnostic ignored "-Warray-bounds"' >pragma.h
   $ echo 'int pair[2]; int get (void) { return pair[3]; }' >system.h
   $ echo '#include <system.h>' >system.c
   $ for arguments in '-include pragma.h unit.c' '-w unit.c' '-isystem . system.c' \
       '-Wno-array-bounds -Wno-stringop-overflow unit.c'; do \
       compile -c $arguments 2>messages; \
       assert_file_empty messages; \
     done

   $ for FAILURE in fork kill exit; do \
       export FAILURE; \
       compile -DFAULT -c unit.c 2>messages; \
       assert_match_count 1 messages 'warning: array subscript 7'; \
       assert_fails_with 'error: array subscript 7' compile -DFAULT \
         -Werror=array-bounds -c unit.c; \
     done
   $ assert_match stderr 'reference compilation did not finish'

   Its result does not depend on SIGCHLD.

   $ FAILURE=sigchld compile -Werror -c unit.c  */

#define _GNU_SOURCE

#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int
failure_requested_p (const char *name)
{
  const char *failure = getenv ("FAILURE");

  return failure && strcmp (failure, name) == 0;
}

pid_t
fork (void)
{
  if (failure_requested_p ("fork"))
    {
      errno = EAGAIN;
      return -1;
    }
  if (failure_requested_p ("sigchld"))
    signal (SIGCHLD, SIG_IGN);
  return ((pid_t (*) (void))dlsym (RTLD_NEXT, "fork")) ();
}

/* Only a reference compilation redirects its standard error.  */
int
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
dup2 (int old_fd, int new_fd)
{
  if (new_fd == STDERR_FILENO)
    {
      fputs ("a second process runs\n", stderr);
      if (failure_requested_p ("kill"))
        raise (SIGKILL);
      if (failure_requested_p ("exit"))
        exit (EXIT_FAILURE);
    }
  return ((int (*) (int, int))dlsym (RTLD_NEXT, "dup2")) (old_fd, new_fd);
}
