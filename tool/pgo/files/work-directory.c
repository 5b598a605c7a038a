/* The directory in which `staticprof pgo' builds.  */

#include "tool/pgo/files/work-directory.h"

#include "support/fatal.h"
#include "support/file-tree.h"
#include "support/files.h"
#include "support/memory.h"
#include "tool/pgo/scripts.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* While it exists, `optimized' is incomplete.  It is empty if there was no
   previous result.  */
static const char backup_name[] = "temporary/backup";

char *
sp_get_pgo_path (const struct sp_pgo_project *project, const char *name)
{
  return sp_format ("%s/%s", project->work_directory, name);
}

void
sp_remove_pgo_path (const struct sp_pgo_project *project, const char *name)
{
  char *path = sp_get_pgo_path (project, name);

  sp_remove_tree (path);
  free (path);
}

const char *
sp_get_display_path (const struct sp_pgo_project *project, const char *path)
{
  const char *relative_path
      = sp_strip_directory (path, project->source_directory);

  return relative_path ? relative_path : path;
}

/* Rename FROM to TO, both in PROJECT's work directory.  */
static bool
rename_entry (const struct sp_pgo_project *project, const char *from,
              const char *to)
{
  char *from_path = sp_get_pgo_path (project, from),
       *to_path = sp_get_pgo_path (project, to);
  bool ok = rename (from_path, to_path) == 0;

  free (from_path);
  free (to_path);
  return ok;
}

static void
create_subdirectory (const struct sp_pgo_project *project, const char *name)
{
  char *path = sp_get_pgo_path (project, name);
  struct sp_error failure;

  sp_exit_on_failure (sp_make_directory (path, &failure), &failure);
  free (path);
}

void
sp_back_up_result (const struct sp_pgo_project *project)
{
  create_subdirectory (project, "optimized");
  if (!rename_entry (project, "optimized", backup_name))
    error (EXIT_FAILURE, errno, "cannot move %s/optimized",
           project->work_directory);
}

void
sp_commit_result (const struct sp_pgo_project *project)
{
  rename_entry (project, backup_name, "temporary/obsolete");
}

void
sp_clean_pgo_directory (const struct sp_pgo_project *project)
{
  char *result_path = sp_get_pgo_path (project, "optimized");

  if (sp_directory_has_p (project->work_directory, backup_name))
    {
      sp_remove_tree (result_path);
      rename_entry (project, backup_name, "optimized");
      rmdir (result_path);
    }
  sp_remove_pgo_path (project, "temporary");
  free (result_path);
}

/* The sp_file_writer for the string TEXT.  */
static void
write_string (FILE *stream, const void *text)
{
  fputs (text, stream);
}

/* Write TEXT to the file NAME in PROJECT's work directory.  */
static void
create_file (const struct sp_pgo_project *project, const char *name,
             const char *text)
{
  char *path = sp_get_pgo_path (project, name);
  struct sp_error failure;

  sp_exit_on_failure (sp_replace_file (path, write_string, text, &failure),
                      &failure);
  free (path);
}

/* Lock PROJECT's work directory until this process exits.  */
static void
lock_directory (const struct sp_pgo_project *project)
{
  char *path = sp_get_pgo_path (project, SP_WORK_DIRECTORY_MARKER);
  int descriptor = open (path, O_RDWR | O_CREAT | O_CLOEXEC, DEFFILEMODE);

  if (descriptor < 0)
    error (EXIT_FAILURE, errno, "cannot write %s", path);
  if (flock (descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    error (EXIT_FAILURE, 0, "another `staticprof pgo' is using %s",
           project->work_directory);
  free (path);
}

void
sp_open_pgo_directory (struct sp_pgo_project *project)
{
  const char *path = project->options.work_directory;
  struct sp_error failure;

  if (sp_same_file_p (path, "."))
    error (EXIT_FAILURE, 0, "the work directory must not be the project's");
  if (!sp_directory_has_p (path, SP_WORK_DIRECTORY_MARKER)
      && access (path, F_OK) == 0 && !sp_directory_empty_p (path))
    error (EXIT_FAILURE, 0,
           "%s exists and was not created by this command; select another "
           "directory with --work",
           path);
  sp_exit_on_failure (sp_make_directory (path, &failure), &failure);
  project->work_directory = sp_check_allocation (realpath (path, nullptr));
  lock_directory (project);
  project->work_alias = sp_format ("/proc/%ld/fd/%d", (long)getpid (),
                                   open (path, O_PATH | O_CLOEXEC));

  sp_clean_pgo_directory (project);
  sp_remove_pgo_path (project, "logs");
  sp_remove_pgo_path (project, "bin");
  create_subdirectory (project, "logs");
  create_subdirectory (project, "temporary");
  create_subdirectory (project, "bin");
  create_file (project, ".gitignore", "*\n");
  create_file (project, SP_RECIPES_SCRIPT_NAME, sp_recipes_script);
}
