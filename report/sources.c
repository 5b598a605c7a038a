/* Search and lazy loading of source files.  A file is searched for in the
   --source directories, then at the path in the notes, then under the current
   directory.  Files are interned by their canonical path.  */

#include "report/sources.h"

#include "profile/notes.h"
#include "support/files.h"
#include "support/memory.h"
#include "support/text.h"

#include <error.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum
{
  MAX_LINE_LENGTH = 400
};

/* If PATH is a regular file, return its new canonical path; otherwise
   null.  */
static char *
resolve_regular_file (const char *path)
{
  struct stat status;

  return stat (path, &status) == 0 && S_ISREG (status.st_mode)
             ? realpath (path, nullptr)
             : nullptr;
}

/* The same for NAME in DIRECTORY.  A profile is untrusted input, so reject a
   NAME with a `..' component.  */
static char *
find_in_directory (const char *directory, const char *name)
{
  char *path = sp_format ("%s/%s", directory, name);
  char *found = strstr (path + strlen (directory), "/../")
                    ? nullptr
                    : resolve_regular_file (path);

  free (path);
  return found;
}

/* Return the new canonical path of the file NAME, or null.  NOTED_PATH is its
   path in the notes, or null.  */
static char *
search_for_source (const struct sp_sources *sources, const char *name,
                   const char *noted_path)
{
  char *found = nullptr;

  /* A --source directory may be one of the directories in NAME, so try every
     suffix of NAME.  */
  for (const char *suffix = name; suffix && !found;
       suffix = strchr (suffix + 1, '/'))
    for (int i = 0; i < sources->n_directories && !found; i++)
      found = find_in_directory (sources->directories[i], suffix);
  if (!found && noted_path)
    found = resolve_regular_file (noted_path);
  return found ? found : find_in_directory (".", name);
}

/* Return the file that KEY maps to in SOURCES.  If there is none, map KEY to
   FILE unless that is null, and return null.  Free KEY.  */
static struct sp_source_file *
look_up_or_insert (struct sp_sources *sources, char *key,
                   struct sp_source_file *file)
{
  const json_t *index = json_object_get (sources->indexes, key);

  if (!index && file)
    json_object_set_new_nocheck (sources->indexes, key,
                                 json_integer (file->index));
  free (key);
  return index ? sources->files[json_integer_value (index)] : nullptr;
}

/* Label FILE with its path from the current directory, if it was found.  */
static void
label_by_path (struct sp_source_file *file)
{
  char *current_directory = realpath (".", nullptr);

  if (file->path && current_directory)
    {
      free (file->label);
      file->label = sp_sanitize_text (
          sp_make_relative_path (file->path, current_directory));
    }
  free (current_directory);
}

/* Return the unique entry for the file NAME at PATH, which is null if it was
   not found.  Take ownership of PATH.  */
static struct sp_source_file *
intern_file (struct sp_sources *sources, const char *name, char *path)
{
  struct sp_source_file *file = SP_NEW (struct sp_source_file, 1);

  file->index = sources->n_files;
  struct sp_source_file *existing = look_up_or_insert (
      sources,
      path ? sp_format ("path %s", path) : sp_format ("missing %s", name),
      file);
  if (existing)
    {
      free (file);
      free (path);
      return existing;
    }

  sources->files = sp_grow_array (sources->files, sources->n_files,
                                  sizeof (struct sp_source_file *));
  sources->files[sources->n_files++] = file;
  file->path = path;
  file->label = sp_sanitize_text (sp_copy_string (name));
  struct sp_source_file *same_name
      = look_up_or_insert (sources, sp_format ("name %s", name), file);
  if (same_name)
    {
      label_by_path (same_name);
      label_by_path (file);
    }
  return file;
}

struct sp_source_file *
sp_find_source (struct sp_sources *sources, const char *name,
                const json_t *note)
{
  const char *noted_path = json_string_value (json_object_get (note, "path"));
  char *query = sp_format ("query %s\n%s", name, noted_path ? noted_path : "");

  if (!sources->indexes)
    sources->indexes = json_object ();

  struct sp_source_file *file
      = look_up_or_insert (sources, sp_copy_string (query), nullptr);
  if (!file)
    file = intern_file (sources, name,
                        search_for_source (sources, name, noted_path));
  if (!file->digest)
    file->digest = json_object_get (note, "digest");
  look_up_or_insert (sources, query, file);
  return file;
}

/* Store CONTENTS in CONTEXT, an sp_source_file, and check its digest.  */
static bool
split_lines (const struct sp_file *contents, void *context, struct sp_error *)
{
  struct sp_source_file *file = context;

  file->matches_digest
      = file->digest
        && json_integer_value (file->digest) == sp_hash_source_file (contents);
  if (file->digest && !file->matches_digest)
    error (
        0, 0,
        "%s has changed since it was compiled; its line numbers may be wrong",
        file->label);

  char *start = file->text = SP_NEW (char, contents->size + 1);
  char *end = mempcpy (start, contents->data, contents->size);
  while (start < end)
    {
      *SP_APPEND (file->lines, file->n_lines) = start;

      /* GCC ends a line at CR, LF or both.  */
      while (start < end && *start != '\n' && *start != '\r')
        start++;
      bool is_crlf = start[0] == '\r' && start[1] == '\n';
      *start = '\0';
      start += 1 + is_crlf;
    }
  return true;
}

/* Read FILE if that has not been tried yet.  */
static void
load_source (struct sp_source_file *file)
{
  struct sp_error failure;

  if (file->path && !file->text
      && !sp_read_file (file->path, split_lines, file, &failure))
    {
      error (0, 0, "%s", failure.message);
      file->text = sp_copy_string ("");
    }
}

bool
sp_source_unchanged_p (struct sp_source_file *file)
{
  if (file->digest)
    load_source (file);
  return file->matches_digest;
}

int
sp_count_source_lines (struct sp_source_file *file)
{
  load_source (file);
  return file->n_lines;
}

char *
sp_get_source_line (struct sp_source_file *file, int line)
{
  load_source (file);
  if (line < 1 || line > file->n_lines)
    return nullptr;

  char *text = sp_sanitize_text (
      sp_format ("%.*s", 2 * MAX_LINE_LENGTH, file->lines[line - 1]));
  sp_truncate_text (text, MAX_LINE_LENGTH);
  return text;
}

char *
sp_get_source_excerpt (struct sp_source_file *file, int line,
                       size_t max_length)
{
  char *text = sp_get_source_line (file, line);
  char *excerpt
      = text ? sp_copy_string (text + strspn (text, " \t")) : nullptr;

  if (excerpt)
    sp_truncate_text (excerpt, max_length);
  free (text);
  return excerpt;
}

void
sp_sources_free (struct sp_sources *sources)
{
  for (int i = 0; i < sources->n_files; i++)
    {
      struct sp_source_file *file = sources->files[i];

      free (file->label);
      free (file->path);
      free (file->text);
      free (file->lines);
      free (file);
    }
  free (sources->files);
  json_decref (sources->indexes);
}
