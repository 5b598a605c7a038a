/* Hashing, copying and recursive removal of files and directories, and
   operations on their paths.  */

#include "support/file-tree.h"

#include "support/fatal.h"
#include "support/files.h"
#include "support/hash.h"
#include "support/memory.h"

#include <dirent.h>
#include <errno.h>
#include <fts.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool
hash_file (const struct sp_file *file, void *context, struct sp_error *)
{
  uint64_t *hash = context;

  *hash = sp_hash_bytes (*hash, file->data, file->size);
  return true;
}

void
sp_hash_files (uint64_t *hash, const char *path)
{
  struct sp_error failure;

  sp_exit_on_failure (sp_read_files (path, hash_file, hash, &failure),
                      &failure);
}

void
sp_remove_tree (const char *path)
{
  FTS *tree = fts_open ((char *[]){ (char *)path, nullptr },
                        FTS_PHYSICAL | FTS_NOCHDIR, nullptr);

  if (!tree)
    return;
  for (const FTSENT *entry; (entry = fts_read (tree));)
    if (entry->fts_info == FTS_D)
      chmod (entry->fts_path, S_IRWXU);
    else
      remove (entry->fts_path);
  fts_close (tree);
}

static void
write_copy (FILE *stream, const void *context)
{
  const struct sp_file *file = context;
  struct stat status;

  if (stat (file->path, &status) == 0)
    fchmod (fileno (stream), status.st_mode & ACCESSPERMS);
  fwrite (file->data, 1, file->size, stream);
}

static bool
copy_to_path (const struct sp_file *file, void *path, struct sp_error *failure)
{
  return sp_replace_file (path, write_copy, file, failure);
}

bool
sp_copy_file (const char *from, const char *to, struct sp_error *failure)
{
  return sp_read_file (from, copy_to_path, (char *)to, failure);
}

bool
sp_file_nonempty_p (const char *path)
{
  struct stat status;

  return stat (path, &status) == 0 && status.st_size > 0;
}

bool
sp_file_contents_equal_p (const char *first, const char *second)
{
  uint64_t hashes[] = { 0, 0 };

  sp_hash_files (&hashes[0], first);
  sp_hash_files (&hashes[1], second);
  return hashes[0] == hashes[1];
}

bool
sp_directory_has_p (const char *directory, const char *name)
{
  char *path = sp_format ("%s/%s", directory, name);
  bool found = access (path, F_OK) == 0;

  free (path);
  return found;
}

bool
sp_directory_empty_p (const char *directory)
{
  DIR *stream = opendir (directory);
  int n_entries = 0;

  while (stream && readdir (stream))
    n_entries++;
  return stream && closedir (stream) == 0 && n_entries <= 2;
}

char *
sp_make_absolute_path (const char *path)
{
  if (path[0] == '/')
    return sp_copy_string (path);

  char *directory = getcwd (nullptr, 0);
  if (!directory)
    error (EXIT_FAILURE, errno, "cannot find the current directory");

  char *absolute = sp_format ("%s/%s", directory, path);
  free (directory);
  return absolute;
}

const char *
sp_strip_directory (const char *path, const char *directory)
{
  size_t length = strlen (directory);

  return strncmp (path, directory, length) == 0 && path[length] == '/'
             ? path + length + 1
             : nullptr;
}
