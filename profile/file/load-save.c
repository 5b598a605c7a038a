/* Wrappers of the profile reader and writer that show progress and exit on an
   error.  */

#include "profile/file/load-save.h"

#include "profile/file/profile-file.h"
#include "support/fatal.h"
#include "support/progress.h"

#include <error.h>

void
sp_load_profile (struct sp_profile *profile, const char *path)
{
  struct sp_error failure;

  sp_begin_progress ("reading", path);
  sp_exit_on_failure (sp_read_profile (profile, path,
                                       (struct sp_read_options){ .weight = 1 },
                                       &failure),
                      &failure);
  sp_end_progress ();
}

void
sp_save_profile (const struct sp_profile *profile, const char *path)
{
  struct sp_error failure;

  sp_begin_progress ("writing", path);
  sp_exit_on_failure (sp_write_profile (profile, path, &failure), &failure);
  sp_end_progress ();
}

void
sp_save_compact_profile (const struct sp_profile *profile, const char *path)
{
  struct sp_error failure;

  sp_begin_progress ("writing", path);
  sp_exit_on_failure (sp_write_compact_profile (profile, path, &failure),
                      &failure);
  sp_end_progress ();
}

void
sp_report_expanded_profile (const struct sp_profile *profile, const char *path)
{
  if (profile->rounded)
    error (0, 0,
           "%s includes the rounded counts of a compact profile, but is in "
           "the full form; `staticprof merge --compact' makes it compact",
           path);
}
