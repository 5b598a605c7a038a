/* The counts of tests are weighted by process, so a process must not continue
   from the counts that another left in a shard.  The file server therefore
   gives each process files of its own.  They are read and removed soon after
   it ends, by the thread that hands out new ones, so the disk holds the shards
   of at most twice as many processes as run concurrently.  */

#include "tool/record/test-processes.h"

#include "instrument/runtime/runtime.h"
#include "support/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

struct sp_test_process
{
  pid_t pid;
  char **shard_names; /* Of all its modules and threads.  */
  int n_shards;
};

static struct sp_test_process *
intern_process (struct sp_test_processes *suite, pid_t pid)
{
  for (int i = suite->n_processes - 1; i >= 0; i--)
    if (suite->processes[i].pid == pid)
      return &suite->processes[i];

  struct sp_test_process *process
      = SP_APPEND (suite->processes, suite->n_processes);
  *process = (struct sp_test_process){ .pid = pid };
  return process;
}

const char *
sp_assign_private_shard (struct sp_test_processes *suite, pid_t pid,
                         const char *shard_name)
{
  struct sp_test_process *process = intern_process (suite, pid);
  char *name = sp_format ("%.*s.%d" SP_SHARD_SUFFIX,
                          (int)strcspn (shard_name, "."), shard_name, pid);

  for (int i = 0; i < process->n_shards; i++)
    if (strcmp (process->shard_names[i], name) == 0)
      {
        free (name);
        return process->shard_names[i];
      }
  *SP_APPEND (process->shard_names, process->n_shards) = name;
  return name;
}

/* Return true if some process has the shard NAME in DIRECTORY mapped.  */
static bool
shard_locked_p (const char *directory, const char *name)
{
  char *path = sp_format ("%s/%s", directory, name);
  int descriptor = open (path, O_RDONLY | O_CLOEXEC);
  bool is_locked = descriptor >= 0
                   && flock (descriptor, LOCK_SH | LOCK_NB) != 0
                   && errno == EWOULDBLOCK;

  if (descriptor >= 0)
    close (descriptor);
  free (path);
  return is_locked;
}

/* Return true if PROCESS has ended, and so has any child that counts in its
   shards.  */
static bool
process_ended_p (const struct sp_test_processes *suite,
                 const struct sp_test_process *process)
{
  if (kill (process->pid, 0) == 0 || errno != ESRCH)
    return false;
  for (int i = 0; i < process->n_shards; i++)
    if (shard_locked_p (suite->directory, process->shard_names[i]))
      return false;
  return true;
}

/* Read and remove the shards of PROCESS, and free it.  */
static void
read_process (struct sp_test_processes *suite, struct sp_test_process *process)
{
  sp_read_test_process (suite->reader, process->shard_names,
                        process->n_shards);
  for (int i = 0; i < process->n_shards; i++)
    {
      char *path
          = sp_format ("%s/%s", suite->directory, process->shard_names[i]);
      char *thread_path = sp_format ("%s" SP_THREAD_FILE_SUFFIX, path);

      unlink (thread_path);
      unlink (path);
      free (thread_path);
      free (path);
      free (process->shard_names[i]);
    }
  free (process->shard_names);
}

void
sp_read_ended_processes (struct sp_test_processes *suite)
{
  if (suite->n_processes <= 2 * suite->n_survivors)
    return;
  suite->n_survivors = 0;
  for (int i = 0; i < suite->n_processes; i++)
    if (process_ended_p (suite, &suite->processes[i]))
      read_process (suite, &suite->processes[i]);
    else
      suite->processes[suite->n_survivors++] = suite->processes[i];
  suite->n_processes = suite->n_survivors;
}

void
sp_read_all_processes (struct sp_test_processes *suite)
{
  for (int i = 0; i < suite->n_processes; i++)
    read_process (suite, &suite->processes[i]);
  free (suite->processes);
  suite->processes = nullptr;
  suite->n_processes = suite->n_survivors = 0;
}
