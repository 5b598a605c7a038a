/* Keeping `staticprof pgo' out of the configuration that a project installs.
   The wrappers hide the plugin's flags, but CMake knows a wrapper's absolute
   path, and the user's build command may pass $STATICPROF_FLAGS.  */

#include "tool/pgo/files/installed-files.h"

#include "support/fatal.h"
#include "support/memory.h"
#include "tool/arguments.h"
#include "tool/audit/embedded-flags.h"
#include "tool/pgo/files/file-list.h"
#include "tool/pgo/files/work-directory.h"

#include <string.h>

/* A file, and a nonempty string to remove from it.  */
struct removal
{
  const struct sp_file *file;
  const char *text;
};

/* The sp_file_writer for the struct removal CONTEXT.  */
static void
write_without_text (FILE *stream, const void *context)
{
  const struct removal *removal = context;
  const char *next = removal->file->data, *end = next + removal->file->size;
  size_t length = strlen (removal->text);

  for (const char *match;
       (match = memmem (next, end - next, removal->text, length));
       next = match + length)
    fwrite (next, 1, match - next, stream);
  fwrite (next, 1, end - next, stream);
}

/* The sp_file_reader that removes the string TEXT from FILE.  */
static bool
remove_text (const struct sp_file *file, void *text, struct sp_error *failure)
{
  return !sp_text_file_p (file)
         || !memmem (file->data, file->size, text, strlen (text))
         || sp_replace_file (file->path, write_without_text,
                             &(struct removal){ file, text }, failure);
}

static bool
installed_configuration_p (const char *path, const struct stat *)
{
  return sp_installed_file_p (basename (path));
}

void
sp_scrub_installed_files (const struct sp_pgo_project *project)
{
  struct sp_path_list list
      = sp_list_build_files (project, installed_configuration_p);
  char *texts[] = { sp_get_pgo_path (project, "bin/"),
                    sp_copy_string (
                        sp_getenv_or_default ("STATICPROF_FLAGS", nullptr)) };
  struct sp_error failure;

  for (int i = 0; i < SP_LENGTH (texts); i++)
    {
      for (int j = 0; j < list.n_paths && texts[i]; j++)
        if (sp_new_file_p (project, list.paths[j], installed_configuration_p))
          sp_exit_on_failure (
              sp_read_file (list.paths[j], remove_text, texts[i], &failure),
              &failure);
      free (texts[i]);
    }
  sp_path_list_free (&list);
}
