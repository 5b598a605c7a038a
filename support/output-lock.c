/* Output locking, by flock on a hidden file beside the output.  The output
   itself cannot be locked, since each writer replaces it.  Also, an ancestor
   that waits for this process may hold its own lock on the output or its
   directory.

   The holder unlinks the lock file before it releases the lock, so a waiter
   that acquires the lock checks that the path still names the same inode.  */

#include "support/output-lock.h"

#include "support/files.h"
#include "support/memory.h"

#include <errno.h>
#include <error.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum
{
  POLLS_PER_SECOND = 100,

  /* A wait can be canceled after this many polls.  */
  MIN_POLLS = 2 * POLLS_PER_SECOND,

  /* A message is printed after this many.  */
  POLLS_BEFORE_MESSAGE = 10 * POLLS_PER_SECOND
};

static char **held_paths;
static int n_held_paths;

static void
remove_lock_files (void)
{
  for (int i = 0; i < n_held_paths; i++)
    unlink (held_paths[i]);
}

/* Open LOCK_PATH and return its descriptor, or -1 with errno set.  Other users
   who share the output must be able to open it, and NFS locks only files that
   are open for writing.  */
static int
open_lock_file (const char *lock_path)
{
  const int flags = O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;
  mode_t saved_mask = umask (0);
  int descriptor = open (lock_path, flags | O_RDWR | O_CREAT,
                         S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH);

  umask (saved_mask);
  return descriptor < 0 && errno == EACCES
             ? open (lock_path, flags | O_RDONLY | O_CREAT,
                     S_IRUSR | S_IRGRP | S_IROTH)
             : descriptor;
}

/* Try to lock LOCK_PATH.  Return 0 on success, EWOULDBLOCK if another process
   holds the lock, or another errno value.  */
static int
try_lock (const char *lock_path)
{
  int descriptor = open_lock_file (lock_path);
  struct stat opened, current;

  if (descriptor < 0)
    return errno;

  int error_number = flock (descriptor, LOCK_EX | LOCK_NB) != 0 ? errno
                     : fstat (descriptor, &opened) == 0
                             && lstat (lock_path, &current) == 0
                             && opened.st_ino == current.st_ino
                         ? 0
                         : EWOULDBLOCK;
  if (error_number)
    close (descriptor);
  return error_number;
}

/* Return a new path for the lock file of PATH, or null if PATH is not a
   regular file or this process already holds its lock.  */
static char *
find_lock_path (const char *path)
{
  struct stat status;

  if (stat (path, &status) == 0 && !S_ISREG (status.st_mode))
    return nullptr;

  char *resolved = realpath (path, nullptr);
  char *lock_path = sp_make_hidden_path (resolved ? resolved : path, "lock");

  free (resolved);
  for (int i = 0; i < n_held_paths; i++)
    if (sp_same_file_p (lock_path, held_paths[i]))
      {
        free (lock_path);
        return nullptr;
      }
  return lock_path;
}

bool
sp_lock_output (const char *path, bool canceled_p (void),
                struct sp_error *failure)
{
  char *lock_path = find_lock_path (path);
  int error_number;

  if (!lock_path)
    return true;
  for (long polls = 0; (error_number = try_lock (lock_path)) == EWOULDBLOCK;
       polls++)
    {
      if (polls >= MIN_POLLS && canceled_p && canceled_p ())
        break;
      if (polls == POLLS_BEFORE_MESSAGE)
        error (0, 0, "waiting for another command to release %s", lock_path);
      usleep (1000000 / POLLS_PER_SECOND);
    }
  if (error_number == ENOLCK)
    error (0, error_number, "concurrent updates of %s may be lost", path);
  else if (error_number)
    {
      errno = error_number;
      sp_set_error (failure,
                    error_number == EWOULDBLOCK
                        ? "interrupted while waiting for the lock on %s"
                        : "cannot write %s: %m",
                    path);
      free (lock_path);
      return false;
    }
  if (n_held_paths == 0)
    atexit (remove_lock_files);
  *SP_APPEND (held_paths, n_held_paths) = lock_path;
  return true;
}
