/* Building the compiler flags for the plugin's arguments, and finding the
   conventional profile of a source tree.  */

#include "tool/plugin-flags.h"

#include "optimize/tuning/tuning-file.h"
#include "profile/file/profile-file.h"
#include "support/fatal.h"
#include "support/file-tree.h"
#include "support/memory.h"
#include "tool/shell-words.h"

#include <ctype.h>

#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void
sp_validate_profile (const char *path)
{
  struct sp_profile profile = {};
  struct sp_read_options header_only = { .weight = 1, .names = &path };
  struct sp_error failure;

  sp_exit_on_failure (sp_read_profile (&profile, path, header_only, &failure),
                      &failure);
  sp_profile_free (&profile);
}

/* Add to LIST's digest the profile that accompanies the tuning file PATH, if
   there is one, since the plugin may read it.  */
static void
hash_tuning_profile (struct sp_flag_list *list, const char *path)
{
  char *profile_path = sp_get_tuning_profile_path (path);

  if (access (profile_path, F_OK) == 0)
    sp_hash_files (&list->digest, profile_path);
  free (profile_path);
}

static bool
matches_glob_p (const char *pattern, const char *text)
{
  return fnmatch (pattern, text, FNM_EXTMATCH) == 0;
}

/* Return, as a new string, the flag for the plugin argument KEY=VALUE.  VALUE
   may be null.  It is percent-encoded if it contains a character that no
   quoting preserves through make, CMake and the makefile of a parallel LTO
   link; or, if UNQUOTED, any character that would need quoting.  */
static char *
format_flag (const char *key, const char *value, bool unquoted)
{
  static const char prefix[] = "-fplugin-arg-staticprof-";

  if (!value
      || !(unquoted ? sp_needs_quoting_p (value)
                    : strpbrk (value, "'\"`$#;\\\n") != nullptr))
    return sp_format ("%s%s%s%s", prefix, key, value ? "=" : "",
                      value ? value : "");

  char *flag;
  size_t size;
  FILE *stream = sp_check_allocation (open_memstream (&flag, &size));

  fprintf (stream, "%sencoded=%s=", prefix, key);
  for (const unsigned char *c = (const unsigned char *)value; *c; c++)
    if ((isascii (*c) && isalnum (*c)) || strchr ("-/._", *c))
      fputc (*c, stream);
    else
      fprintf (stream, "%%%02X", *c);
  fclose (stream);
  return sp_check_allocation (flag);
}

void
sp_add_plugin_argument (struct sp_flag_list *list, const char *key,
                        const char *value)
{
  bool has_value = value && *value;
  bool is_profile = has_value && matches_glob_p ("profile", key);
  bool is_model_file = has_value && matches_glob_p ("model", key)
                       && !matches_glob_p ("@(trees|gnn|gcc|random:*)", value);
  bool is_tuning = has_value && matches_glob_p ("tuning", key);
  bool is_input = is_profile || is_model_file || is_tuning;
  bool is_output = has_value && matches_glob_p ("@(emit|graphs)", key);

  if (is_profile)
    sp_validate_profile (value);
  if (is_input)
    sp_hash_files (&list->digest, value);
  if (is_tuning)
    hash_tuning_profile (list, value);

  char *path = is_input || is_output ? sp_make_absolute_path (value) : nullptr;
  *SP_APPEND (list->flags, list->n_flags)
      = format_flag (key, path ? path : value, list->unquoted);
  free (path);
}

void
sp_add_digest_argument (struct sp_flag_list *list, const char *plugin_path)
{
  char digest[sizeof (uint64_t) * 2 + 1];

  sp_hash_files (&list->digest, plugin_path);
  snprintf (digest, sizeof digest, "%016" PRIx64, list->digest);
  sp_add_plugin_argument (list, "digest", digest);
}

/* Return true if the search for the default profile ends at DIRECTORY: it is
   the top of a checkout or of an unpacked source package.  */
static bool
source_tree_root_p (const char *directory)
{
  static const char *const markers[]
      = { ".git", ".hg", ".svn", "debian/control" };

  for (int i = 0; i < SP_LENGTH (markers); i++)
    if (sp_directory_has_p (directory, markers[i]))
      return true;
  return false;
}

/* Return true if DIRECTORY is one in which any user can create files, such as
   /tmp.  */
static bool
shared_directory_p (const char *directory)
{
  struct stat status;

  return stat (directory, &status) != 0
         || ((status.st_mode & S_IWOTH) && (status.st_mode & S_ISVTX));
}

char *
sp_find_default_profile (const char *start_directory)
{
  char *directory = realpath (start_directory, nullptr), *path = nullptr;

  while (directory && *directory)
    {
      path = sp_format ("%s/" SP_DEFAULT_PROFILE, directory);
      if (access (path, F_OK) == 0)
        break;
      free (path);
      path = nullptr;
      if (source_tree_root_p (directory))
        break;
      *strrchr (directory, '/') = '\0';
      if (shared_directory_p (directory))
        break;
    }
  free (directory);
  return path;
}
