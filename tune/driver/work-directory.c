/* The work directory of `staticprof tune'.  It is private, because captures
   hold the program's memory, and only files with known names are ever removed
   from it.  */

#include "tune/driver/work-directory.h"

#include "support/fatal.h"
#include "support/file-tree.h"
#include "support/files.h"
#include "support/memory.h"
#include "tune/driver/result-exchange.h"

#include <dirent.h>
#include <errno.h>
#include <error.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

/* The lock file.  It also identifies a work directory, and holds the searcher
   ID.  */
static const char lock_name[] = "searcher";

/* The other files and subdirectories that the tuner creates.  */
static const char *const managed_names[]
    = { "plan",   "results", "profile", "counters",   "captures",
        "units",  "built",   "builds",  "candidates", "tuning",
        "output", "log",     "aliases" };

char *
sp_get_work_path (const struct sp_project *project, const char *name)
{
  return sp_format ("%s/%s", project->work_directory, name);
}

char *
sp_reset_work_subdirectory (const struct sp_project *project, const char *name)
{
  char *path = sp_get_work_path (project, name);
  struct sp_error failure;

  sp_remove_tree (path);
  sp_exit_on_failure (sp_make_directory (path, &failure), &failure);
  return path;
}

char *
sp_get_project_profile_path (const struct sp_project *project)
{
  return project->plan.profile ? sp_copy_string (project->plan.profile)
                               : sp_get_work_path (project, "profile");
}

/* Lock PROJECT's work directory, which the user has named PATH, until the
   process exits, and read the searcher ID.  If CREATE and the directory is
   empty, generate an ID.  */
static void
lock_work_directory (struct sp_project *project, const char *path, bool create)
{
  char *name = sp_get_work_path (project, lock_name),
       text[sizeof "2147483647\n"] = "";
  bool is_new = create && sp_directory_empty_p (path);
  int lock = open (name, O_RDWR | O_CLOEXEC | (is_new ? O_CREAT : 0),
                   S_IRUSR | S_IWUSR);

  if (lock >= 0 && flock (lock, LOCK_EX | LOCK_NB) != 0)
    error (EXIT_FAILURE, 0, "another `staticprof tune' is using %s", path);
  if (lock >= 0 && read (lock, text, sizeof text - 1) > 0
      && fnmatch ("+([0-9])\n", text, FNM_EXTMATCH) == 0)
    project->searcher_id = (int)(strtol (text, nullptr, 10) & INT32_MAX);
  else if (lock < 0 || !is_new)
    error (EXIT_FAILURE, lock >= 0 || errno == ENOENT ? 0 : errno,
           "%s is not a work directory of `staticprof tune'", path);
  else if (getentropy (&project->searcher_id, sizeof project->searcher_id) != 0
           || dprintf (lock, "%d\n", project->searcher_id &= INT32_MAX) < 0)
    error (EXIT_FAILURE, errno, "cannot write %s", name);
  chmod (path, S_IRWXU);
  free (name);
}

/* Return true if PATH, which need not exist, is DIRECTORY or lies under
   it.  */
static bool
path_within_p (const char *path, const char *directory)
{
  char *copy = sp_copy_string (path), *inner = realpath (path, nullptr),
       *outer = realpath (directory, nullptr);

  if (!inner)
    inner = realpath (dirname (copy), nullptr);

  size_t length = outer ? strlen (outer) : 0;
  bool within = inner && outer && strncmp (inner, outer, length) == 0
                && (inner[length] == '/' || !inner[length]);
  free (outer);
  free (inner);
  free (copy);
  return within;
}

void
sp_check_outside_work_directory (const struct sp_project *project,
                                 const char *path)
{
  if (path_within_p (path, project->work_directory))
    error (EXIT_FAILURE, 0,
           "%s is in the work directory, which is private and may be emptied; "
           "put it elsewhere",
           path);
}

bool
sp_open_work_directory (struct sp_project *project, const char *path,
                        bool create)
{
  struct sp_error failure;

  if (project->shared_directory
      && path_within_p (path, project->shared_directory))
    error (EXIT_FAILURE, 0,
           "%s would hold the program's memory in the shared directory; give "
           "--work a private directory",
           path);
  if (create && mkdir (path, S_IRWXU) != 0 && errno != EEXIST)
    error (EXIT_FAILURE, errno, "cannot create the work directory %s", path);
  project->work_directory = realpath (path, nullptr);
  if (!project->work_directory)
    error (EXIT_FAILURE, errno, "cannot open the work directory %s", path);
  lock_work_directory (project, path, create);

  char *plan = sp_get_work_path (project, "plan"),
       *units = sp_get_work_path (project, "units");
  char *results = sp_get_work_path (project, "results");
  bool has_plan = access (plan, F_OK) == 0;

  if (has_plan)
    sp_exit_on_failure (
        sp_read_plan (&project->plan, plan, &failure)
            && sp_read_unit_list (&project->units, units, &failure),
        &failure);
  if (has_plan && access (results, F_OK) == 0)
    sp_load_results (&project->results, &results, 1);
  free (plan);
  free (units);
  free (results);
  return has_plan;
}

/* Return true if NAME is in managed_names, or is the temporary file of one,
   left by a command that was killed.  */
static bool
managed_name_p (const char *name)
{
  bool managed = false;

  for (int i = 0; !managed && i < SP_LENGTH (managed_names); i++)
    {
      char *pattern = sp_format ("@(%s|.%s.+([0-9]))", managed_names[i],
                                 managed_names[i]);

      managed = fnmatch (pattern, name, FNM_EXTMATCH) == 0;
      free (pattern);
    }
  return managed;
}

void
sp_clear_work_directory (struct sp_project *project)
{
  DIR *stream = opendir (project->work_directory);

  for (struct dirent *entry; stream && (entry = readdir (stream));)
    if (managed_name_p (entry->d_name))
      {
        char *path = sp_get_work_path (project, entry->d_name);

        sp_remove_tree (path);
        free (path);
      }
  if (stream)
    closedir (stream);
  project->plan = (struct sp_plan){};
  project->results = (struct sp_results){};
  project->untuned_build = 0;
}

void
sp_remove_work_directory (struct sp_project *project)
{
  char *lock = sp_get_work_path (project, lock_name);

  sp_clear_work_directory (project);
  unlink (lock);
  rmdir (project->work_directory);
  free (lock);
}
