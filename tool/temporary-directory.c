/* Private temporary directories, created by mkdtemp.  */

#include "tool/temporary-directory.h"

#include "support/memory.h"
#include "tool/arguments.h"

#include <errno.h>
#include <error.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

char *
sp_create_temporary_directory (void)
{
  char *template = sp_format ("%s/staticprof.XXXXXX",
                              sp_getenv_or_default ("TMPDIR", P_tmpdir));
  char *path = mkdtemp (template) ? realpath (template, nullptr) : nullptr;

  if (!path)
    error (EXIT_FAILURE, errno,
           "cannot create %s (set TMPDIR to a writable directory)", template);
  chmod (path, S_IRWXU); /* Override the umask.  */
  free (template);
  return path;
}
