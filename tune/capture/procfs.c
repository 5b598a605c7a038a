/* Helpers for reading /proc/PID; see proc(5).  */

#include "tune/capture/procfs.h"

#include "support/memory.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int
sp_open_proc_file (pid_t thread, const char *name)
{
  char *path = sp_format ("/proc/%ld/%s", (long)thread, name);
  int descriptor
      = open (path, O_CLOEXEC | (strcmp (name, "mem") ? O_RDONLY : O_RDWR));

  free (path);
  return descriptor;
}

char *
sp_read_stat_field (pid_t thread, int number)
{
  char text[BUFSIZ];
  int descriptor = sp_open_proc_file (thread, "stat");

  if (descriptor < 0)
    return nullptr;

  ssize_t length = read (descriptor, text, sizeof text - 1);
  close (descriptor);
  text[SP_MAX (length, 0)] = '\0';

  /* The second field is the command name in parentheses, which may contain any
     character.  */
  char *rest = strrchr (text, ')'), *field = nullptr;
  for (int i = 1; i < number; i++)
    field = strsep (&rest, " ");
  return sp_copy_string (field);
}
