/* Exchange results through a shared directory.  Each searcher writes only its
   own file and reads all the others, so no locking is needed.  */

#include "tune/driver/result-exchange.h"

#include "support/fatal.h"
#include "support/files.h"
#include "support/memory.h"
#include "tune/driver/work-directory.h"

#include <error.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

static int
compare_strings (const void *a, const void *b)
{
  return strcmp (a, b);
}

/* Add the shared FILE to RESULTS.  An invalid file from another searcher must
   not stop the search, so it is only reported, once.  */
static bool
import_shared_file (const struct sp_file *file, void *results,
                    struct sp_error *failure)
{
  static void *rejected_paths;

  if (!sp_read_results (results, file->path, failure)
      && !tfind (file->path, &rejected_paths, compare_strings))
    {
      error (0, 0, "ignored: %s", failure->message);
      tsearch (sp_copy_string (file->path), &rejected_paths, compare_strings);
    }
  return true;
}

static bool
import_named_file (const struct sp_file *file, void *results,
                   struct sp_error *failure)
{
  return sp_read_results (results, file->path, failure);
}

void
sp_load_results (struct sp_results *results, char **paths, int n_paths)
{
  struct sp_error failure;

  for (int i = 0; i < n_paths; i++)
    sp_exit_on_failure (
        sp_read_files (paths[i], import_named_file, results, &failure),
        &failure);
  sp_canonicalize_results (results);
}

/* Write the results that PROJECT's searcher has measured to the shared
   directory.  */
static void
publish_results (const struct sp_project *project)
{
  char *path = sp_format ("%s/%d.results", project->shared_directory,
                          project->searcher_id);
  struct sp_results own_results = {};
  struct sp_error failure;

  for (int i = 0; i < project->results.n_results; i++)
    if (project->results.results[i].searcher_id == project->searcher_id)
      *SP_APPEND (own_results.results, own_results.n_results)
          = project->results.results[i];
  sp_exit_on_failure (sp_make_directory (project->shared_directory, &failure)
                          && sp_write_results (&own_results, path, &failure),
                      &failure);
  free (own_results.results);
  free (path);
}

void
sp_exchange_results (struct sp_project *project)
{
  char *path = sp_get_work_path (project, "results");
  struct sp_error failure;

  if (project->shared_directory)
    {
      publish_results (project);

      /* Another searcher's file may be removed between the listing and the
         read.  */
      if (!sp_read_files (project->shared_directory, import_shared_file,
                          &project->results, &failure))
        error (0, 0, "%s", failure.message);
    }
  sp_exit_on_failure (sp_write_results (&project->results, path, &failure),
                      &failure);
  free (path);
}
