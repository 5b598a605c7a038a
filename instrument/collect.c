/* Read a directory of raw counters, and diagnose the counts that were
   lost.  */

#include "instrument/collect.h"

#include "instrument/runtime/runtime.h"
#include "support/progress.h"

#include <errno.h>
#include <error.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

static void
report_loss (const struct sp_error *loss)
{
  error (0, 0, "%s", loss->message);
}

/* Return 0, or the errno value that prevents every process from creating a
   file in DIRECTORY, even one that records the loss of its counters.  */
static int
check_directory_writable (const char *directory)
{
  struct statvfs file_system;
  struct stat status;

  if (statvfs (directory, &file_system) != 0 || stat (directory, &status) != 0)
    return errno;
  if (file_system.f_flag & ST_RDONLY)
    return EROFS;
  if (!(status.st_mode & S_IWUSR))
    return EACCES;
  return file_system.f_files > 0 && file_system.f_favail == 0 ? ENOSPC : 0;
}

struct sp_counter_reader *
sp_start_collecting (const char *directory, bool from_tests)
{
  return sp_create_counter_reader (directory, from_tests, report_loss);
}

bool
sp_finish_collecting (struct sp_counter_reader *reader,
                      struct sp_profile *profile, const char *directory)
{
  unsigned n_messages = error_message_count;
  struct sp_error failure;

  sp_begin_progress ("reading", directory);
  bool ok = sp_finish_reading_counters (reader, profile, &failure);
  sp_end_progress ();
  if (!ok)
    {
      report_loss (&failure);
      return false;
    }

  int error_number = check_directory_writable (directory);
  if (error_number)
    error (0, error_number, "processes cannot write their counters to %s",
           directory);
  if (profile->runs == 0 && error_message_count == n_messages)
    error (0, 0,
           "no instrumented program ran; compile with "
           "-fplugin-arg-staticprof-instrument, and run it under `record' or "
           "with " SP_COUNTER_DIRECTORY_VARIABLE "=%s",
           directory);
  return profile->runs > 0;
}

bool
sp_collect_counters (struct sp_profile *profile, const char *directory)
{
  struct sp_counter_reader *reader = sp_start_collecting (directory, false);
  bool ok = sp_finish_collecting (reader, profile, directory);

  sp_free_counter_reader (reader);
  return ok;
}
