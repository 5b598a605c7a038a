/* The compiled files in a build tree.  The compiler wrappers change the flags
   without the build system's knowledge, so it must be made to rebuild.  A
   `clean' target may be missing or incomplete, and `make -B' also regenerates
   `configure'.  Backdating the compiled files rebuilds exactly those, with any
   build system that compares modification times.  */

#include "tool/pgo/files/compiled-files.h"

#include "support/fatal.h"
#include "support/file-tree.h"
#include "support/files.h"
#include "support/memory.h"
#include "tool/pgo/files/file-list.h"
#include "tool/pgo/files/work-directory.h"
#include "tool/pgo/wrappers.h"

#include <ar.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Modification times, in seconds after the epoch.  make and Ninja reserve the
   first few values.  */
enum
{
  BACKDATED_TIME = 1000, /* To be restored.  */
  DISCARDED_TIME = 2000
};

/* The file in the work directory with the null-terminated paths of the last
   result's outputs outside its root directory.  */
static const char external_outputs_name[] = "external-outputs";

/* The files that have BACKDATED_TIME and are not in a copy of the sources.  */
static struct backdated_file
{
  char *path;
  struct timespec original_time;
} *backdated_files;
static int n_backdated_files;

static bool
name_matches_p (const char *pattern, const char *path)
{
  return fnmatch (pattern, basename (path), FNM_EXTMATCH) == 0;
}

/* Return true if the file PATH is an ELF file or an archive.  */
static bool
binary_file_p (const char *path)
{
  char magic[SARMAG] = "";
  int descriptor = open (path, O_RDONLY | O_CLOEXEC);

  if (descriptor < 0)
    return false;

  bool found = read (descriptor, magic, sizeof magic) == sizeof magic
               && (memcmp (magic, ELFMAG, SELFMAG) == 0
                   || memcmp (magic, ARMAG, SARMAG) == 0);
  close (descriptor);
  return found;
}

/* Return true if the file PATH, which has STATUS, is a product of the compiler
   or the linker, or stands for one in libtool's rules.  */
static bool
compiled_file_p (const char *path, const struct stat *status)
{
  return name_matches_p ("*.@(lo|la|gch)", path)
         || (((status->st_mode & S_IXUSR)
              || name_matches_p ("*.@(?(?)o|o?|obj|a|so.*)", path))
             && binary_file_p (path));
}

bool
sp_linked_file_p (const char *path)
{
  return !name_matches_p ("*.@(?(l)o|obj|?(l)a|gch)", path)
         && access (path, X_OK) == 0;
}

static void
set_modification_time (const char *path, struct timespec time)
{
  utimensat (AT_FDCWD, path,
             (struct timespec[]){ { .tv_nsec = UTIME_OMIT }, time }, 0);
}

/* Return true if PATH is in the copy of the sources that has PROJECT's latest
   build.  */
static bool
in_source_copy_p (const struct sp_pgo_project *project, const char *path)
{
  return !project->in_place
         && sp_strip_directory (path, project->root_directory);
}

/* The sp_file_writer for the external outputs of the project CONTEXT.  */
static void
write_external_outputs (FILE *stream, const void *context)
{
  const struct sp_pgo_project *project = context;

  for (int i = 0; i < project->outputs.n_paths; i++)
    if (!sp_strip_directory (project->outputs.paths[i],
                             project->root_directory))
      fprintf (stream, "%s%c", project->outputs.paths[i], '\0');
}

void
sp_save_external_outputs (const struct sp_pgo_project *project)
{
  char *path = sp_get_pgo_path (project, external_outputs_name);
  struct sp_error failure;

  sp_exit_on_failure (
      sp_replace_file (path, write_external_outputs, project, &failure),
      &failure);
  free (path);
}

/* The sp_file_reader that appends the external outputs in FILE to the struct
   sp_path_list CONTEXT.  */
static bool
read_external_outputs (const struct sp_file *file, void *context,
                       struct sp_error *)
{
  struct sp_path_list *list = context;

  for (const char *path = file->data, *end;
       (end = memchr (path, '\0', file->data + file->size - path));
       path = end + 1)
    *SP_APPEND (list->paths, list->n_paths) = sp_copy_string (path);
  return true;
}

void
sp_backdate_compiled_files (const struct sp_pgo_project *project)
{
  struct sp_path_list list = sp_list_build_files (project, compiled_file_p);
  char *external_path = sp_get_pgo_path (project, external_outputs_name);
  struct sp_error ignored;
  struct stat status;

  sp_read_file (external_path, read_external_outputs, &list, &ignored);
  free (external_path);
  for (int i = 0; i < list.n_paths; i++)
    if (stat (list.paths[i], &status) == 0 && status.st_mtime > DISCARDED_TIME)
      {
        if (!in_source_copy_p (project, list.paths[i]))
          *SP_APPEND (backdated_files, n_backdated_files)
              = (struct backdated_file){ sp_copy_string (list.paths[i]),
                                         status.st_mtim };
        set_modification_time (list.paths[i],
                               (struct timespec){ .tv_sec = BACKDATED_TIME });
      }
  sp_path_list_free (&list);
}

void
sp_restore_modification_times (void)
{
  struct stat status;

  for (int i = 0; i < n_backdated_files; i++)
    if (stat (backdated_files[i].path, &status) == 0
        && status.st_mtime == BACKDATED_TIME)
      set_modification_time (backdated_files[i].path,
                             backdated_files[i].original_time);
}

void
sp_remove_backdated_file (const char *path)
{
  struct stat status;

  if (stat (path, &status) == 0 && status.st_mtime <= DISCARDED_TIME
      && compiled_file_p (path, &status))
    unlink (path);
}

static int
compare_paths (const void *first, const void *second)
{
  return strcmp (*(char *const *)first, *(char *const *)second);
}

static void
sort_paths (struct sp_path_list *list)
{
  if (list->n_paths > 0)
    qsort (list->paths, list->n_paths, sizeof *list->paths, compare_paths);
}

void
sp_collect_outputs (struct sp_pgo_project *project)
{
  struct sp_path_list candidates
      = sp_list_build_files (project, compiled_file_p);
  struct sp_path_list *outputs = &project->outputs;

  /* A build may also write outside its directory.  */
  sp_read_compiler_log (project, &candidates);
  sp_path_list_free (outputs);
  sort_paths (&candidates);
  for (int i = 0; i < candidates.n_paths; i++)
    if ((i == 0 || strcmp (candidates.paths[i - 1], candidates.paths[i]) != 0)
        && sp_new_file_p (project, candidates.paths[i], compiled_file_p))
      *SP_APPEND (outputs->paths, outputs->n_paths)
          = sp_copy_string (candidates.paths[i]);
  sp_path_list_free (&candidates);
}

/* Return the audit of the ELF files and archives among the N_PATHS PATHS.  If
   COMPILER is not null, its toolchain code is excluded.  */
static struct sp_audit_statistics
audit_files (char *const *paths, int n_paths, const char *compiler)
{
  struct sp_binary_list list = {};
  struct sp_error ignored;

  for (int i = 0; i < n_paths; i++)
    if (binary_file_p (paths[i]))
      sp_scan_path (&list, paths[i], &ignored);
  sp_deduplicate_binaries (&list);

  struct sp_audit_statistics statistics
      = compiler ? sp_count_user_code (&list, compiler)
                 : sp_compute_audit_statistics (&list);
  sp_binary_list_free (&list);
  return statistics;
}

struct sp_audit_statistics
sp_audit_outputs (const struct sp_pgo_project *project)
{
  return audit_files (project->outputs.paths, project->outputs.n_paths,
                      project->compilers[SP_LANGUAGE_C].command);
}

/* Return true if the output PATH must be removed, and not only backdated: it
   is instrumented, or it is in the sorted list LOGGED of the compiler's
   outputs.  A build system that compares contents ignores backdating.  Any
   other output may be a source file, such as an archive after `ranlib'.  */
static bool
removable_output_p (char *path, const struct sp_path_list *logged)
{
  if (logged->n_paths > 0
      && bsearch (&path, logged->paths, logged->n_paths, sizeof path,
                  compare_paths))
    return true;

  struct sp_audit_statistics statistics = audit_files (&path, 1, nullptr);
  bool instrumented = statistics.n_files[SP_ISSUE_INSTRUMENTED] > 0;

  sp_audit_statistics_free (&statistics);
  return instrumented;
}

int
sp_discard_outputs (struct sp_pgo_project *project)
{
  struct sp_path_list logged = {};
  int n_removed = 0;

  sp_collect_outputs (project);

  /* An output of the instrumented build that has no probes is reusable, and
     may come from a step that runs once, such as `configure'.  */
  if (project->mode != SP_BUILD_INSTRUMENTED)
    sp_read_compiler_log (project, &logged);
  sort_paths (&logged);
  for (int i = 0; i < project->outputs.n_paths; i++)
    {
      char *path = project->outputs.paths[i];

      if (in_source_copy_p (project, path))
        continue;
      set_modification_time (path,
                             (struct timespec){ .tv_sec = DISCARDED_TIME });
      if (removable_output_p (path, &logged) && unlink (path) == 0)
        n_removed += !sp_strip_directory (path, project->work_directory);
    }
  sp_path_list_free (&logged);
  sp_path_list_free (&project->outputs);
  return n_removed;
}
