/* Whole-file input through mmap, and atomic replacement through a temporary
   file and rename.  */

#include "support/files.h"

#include "support/memory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* Map the file at FILE->path and set FILE's data and size, or return false
   with errno set.  The size comes from the open descriptor, since `staticprof
   record' may replace the file at any time.  */
static bool
map_file (struct sp_file *file)
{
  int descriptor = open (file->path, O_RDONLY | O_CLOEXEC);
  struct stat status;

  if (descriptor < 0)
    return false;
  file->data = MAP_FAILED;
  if (fstat (descriptor, &status) == 0)
    {
      file->size = status.st_size;
      file->data = file->size == 0 ? ""
                                   : mmap (nullptr, file->size, PROT_READ,
                                           MAP_PRIVATE, descriptor, 0);
    }
  close (descriptor);
  return file->data != MAP_FAILED;
}

bool
sp_read_file (const char *path, sp_file_reader *reader, void *context,
              struct sp_error *error)
{
  struct sp_file file = { path, "", 0 };
  struct stat status;

  if (stat (path, &status) != 0)
    return sp_set_error (error, "cannot read %s: %m", path);
  if (!S_ISREG (status.st_mode))
    return sp_set_error (error, "cannot read %s: it is not a regular file",
                         path);
  if (status.st_size > 0 && !map_file (&file))
    return sp_set_error (error, "cannot read %s: %m", path);

  bool ok = reader (&file, context, error);
  if (file.size > 0)
    munmap ((void *)file.data, file.size);
  return ok;
}

static int
visible_p (const struct dirent *entry)
{
  return entry->d_name[0] != '.';
}

/* Return a new null-terminated array of the paths of the entries of DIRECTORY
   that are not hidden, or null with errno set.  */
static char **
list_directory (const char *directory)
{
  struct dirent **entries;
  int n_entries = scandir (directory, &entries, visible_p, versionsort);

  if (n_entries < 0)
    return nullptr;

  char **paths = SP_NEW (char *, n_entries + 1);
  for (int i = 0; i < n_entries; i++)
    {
      paths[i] = sp_format ("%s/%s", directory, entries[i]->d_name);
      free (entries[i]);
    }
  free (entries);
  return paths;
}

static bool
read_entry (const char *path, sp_file_reader *reader, void *context,
            struct sp_error *error)
{
  struct stat status;

  return stat (path, &status) == 0 && !S_ISREG (status.st_mode)
             ? reader (&(struct sp_file){ path, "", 0 }, context, error)
             : sp_read_file (path, reader, context, error);
}

bool
sp_read_files (const char *path, sp_file_reader *reader, void *context,
               struct sp_error *error)
{
  char **paths = list_directory (path);
  bool ok = true;

  if (!paths)
    return errno == ENOTDIR ? sp_read_file (path, reader, context, error)
                            : sp_set_error (error, "cannot read %s: %m", path);
  for (char **entry = paths; *entry; entry++)
    {
      ok = ok && read_entry (*entry, reader, context, error);
      free (*entry);
    }
  free (paths);
  return ok;
}

void
sp_release_file_pages (const struct sp_file *file, const char *end)
{
  madvise ((void *)file->data, end - file->data, MADV_DONTNEED);
}

void
sp_list_files (const char *path, void visit (const char *path))
{
  char **paths = list_directory (path);

  visit (path);
  for (char **entry = paths; entry && *entry; entry++)
    {
      visit (*entry);
      free (*entry);
    }
  free (paths);
}

bool
sp_same_file_p (const char *first, const char *second)
{
  struct stat a, b;

  return second && stat (first, &a) == 0 && stat (second, &b) == 0
         && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

char *
sp_make_hidden_path (const char *path, const char *suffix)
{
  const char *name = basename (path);

  return sp_format ("%.*s.%s.%s", (int)(name - path), path, name, suffix);
}

/* Give the owner of the newly created PATH any of the PERMISSIONS that the
   umask has cleared, so that the next command can use it.  */
static void
grant_owner_access (const char *path, mode_t permissions)
{
  struct stat status;

  if (stat (path, &status) == 0
      && (status.st_mode & permissions) != permissions)
    chmod (path, (status.st_mode & ALLPERMS) | permissions);
}

/* Open PATH with the fopen mode MODE and call WRITER on it.  On failure,
   return false with errno set.  */
static bool
write_file (const char *path, const char *mode, sp_file_writer *writer,
            const void *context)
{
  bool is_new = access (path, F_OK) != 0;
  FILE *stream = fopen (path, mode);

  if (!stream)
    return false;
  if (is_new)
    grant_owner_access (path, S_IRUSR | S_IWUSR);
  writer (stream, context);
  bool written = !ferror (stream);
  return fclose (stream) == 0 && written;
}

/* Block the signals that would terminate the process and leave a temporary
   file behind.  Return the previous signal mask.  */
static sigset_t
block_termination_signals (void)
{
  static const int signals[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };
  sigset_t blocked, saved_mask;

  sigemptyset (&blocked);
  for (int i = 0; i < SP_LENGTH (signals); i++)
    sigaddset (&blocked, signals[i]);
  sigprocmask (SIG_BLOCK, &blocked, &saved_mask);
  return saved_mask;
}

bool
sp_replace_file (const char *path, sp_file_writer *writer, const void *context,
                 struct sp_error *error)
{
  struct stat status;
  bool exists = stat (path, &status) == 0;

  /* Renaming would destroy a device or a pipe.  */
  if (exists && !S_ISREG (status.st_mode))
    return write_file (path, "we", writer, context)
           || sp_set_error (error, "cannot write %s: %m", path);

  /* Replace the target of a link, not the link.  */
  char *resolved = realpath (path, nullptr);
  const char *target = resolved ? resolved : path;
  char *suffix = sp_format ("%ld", (long)getpid ());
  char *temporary_path = sp_make_hidden_path (target, suffix);

  sigset_t saved_mask = block_termination_signals ();
  unlink (temporary_path);
  bool ok
      = write_file (temporary_path, "wxe", writer, context)
        && (!exists || chmod (temporary_path, status.st_mode & ALLPERMS) == 0)
        && rename (temporary_path, target) == 0;
  if (!ok)
    {
      sp_set_error (error, "cannot write %s: %m", path);
      unlink (temporary_path);
    }
  sigprocmask (SIG_SETMASK, &saved_mask, nullptr);
  free (temporary_path);
  free (suffix);
  free (resolved);
  return ok;
}

bool
sp_append_to_file (const char *path, sp_file_writer *writer,
                   const void *context, struct sp_error *error)
{
  return write_file (path, "ae", writer, context)
         || sp_set_error (error, "cannot write %s: %m", path);
}

bool
sp_make_directory (const char *path, struct sp_error *error)
{
  char *prefix = sp_format ("%s/", path);
  bool ok = true;

  for (char *end = prefix; ok && (end = strchr (end + 1, '/'));)
    {
      *end = '\0';
      if (mkdir (prefix, ACCESSPERMS) == 0)
        grant_owner_access (prefix, S_IRWXU);
      else if (errno != EEXIST)
        ok = sp_set_error (error, "cannot create the directory %s: %m",
                           prefix);
      *end = '/';
    }
  free (prefix);
  return ok;
}
