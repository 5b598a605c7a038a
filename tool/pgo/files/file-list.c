/* Listing the files of a build tree.  */

#include "tool/pgo/files/file-list.h"

#include "support/file-tree.h"
#include "support/memory.h"

#include <fnmatch.h>
#include <fts.h>
#include <stdlib.h>

/* Return true if DIRECTORY has no files of PROJECT's build: it belongs to
   version control, to the compiler checks of CMake or Meson, or to a build of
   a copy of the sources.  */
static bool
skipped_directory_p (const struct sp_pgo_project *project,
                     const char *directory)
{
  const char *work_path
      = sp_strip_directory (directory, project->work_directory);

  return fnmatch ("*/@(.git|.hg|.svn|meson-private|CMakeFiles/"
                  "+([0-9]).+([0-9]).+([!/]))",
                  directory, FNM_EXTMATCH)
             == 0
         || (project->in_place && work_path
             && fnmatch ("@(temporary|optimized)", work_path, FNM_EXTMATCH)
                    == 0);
}

struct sp_path_list
sp_list_build_files (const struct sp_pgo_project *project,
                     sp_file_filter *filter)
{
  char *roots[] = { project->root_directory, nullptr };
  FTS *tree = sp_check_allocation (
      fts_open (roots, FTS_PHYSICAL | FTS_NOCHDIR, nullptr));
  struct sp_path_list list = {};

  for (FTSENT *entry; (entry = fts_read (tree));)
    if (entry->fts_info == FTS_D
        && skipped_directory_p (project, entry->fts_path))
      fts_set (tree, entry, FTS_SKIP);
    else if (entry->fts_info == FTS_F
             && filter (entry->fts_path, entry->fts_statp))
      *SP_APPEND (list.paths, list.n_paths) = sp_copy_string (entry->fts_path);
  fts_close (tree);
  return list;
}

bool
sp_new_file_p (const struct sp_pgo_project *project, const char *path,
               sp_file_filter *filter)
{
  const struct timespec *start = &project->start_time;
  struct stat status;

  return stat (path, &status) == 0 && S_ISREG (status.st_mode)
         && (status.st_mtime != start->tv_sec
                 ? status.st_mtime > start->tv_sec
                 : status.st_mtim.tv_nsec >= start->tv_nsec)
         && filter (path, &status);
}

void
sp_path_list_free (struct sp_path_list *list)
{
  for (int i = 0; i < list->n_paths; i++)
    free (list->paths[i]);
  free (list->paths);
  *list = (struct sp_path_list){};
}
