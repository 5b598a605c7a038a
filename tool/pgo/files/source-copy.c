/* Copying a source tree.  Modification times are preserved, so that make does
   not regenerate distributed files such as `configure'.  Whatever would lead a
   build back into the original is omitted or redirected: configured build
   directories, cached configurations and symbolic links.  */

#include "tool/pgo/files/source-copy.h"

#include "support/file-tree.h"
#include "support/memory.h"
#include "support/progress.h"
#include "tool/pgo/commands.h"
#include "tool/pgo/files/work-directory.h"

#include <errno.h>
#include <error.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <fts.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

/* Return true if DIRECTORY holds only the products of a build.  */
static bool
build_directory_p (const char *directory)
{
  return sp_directory_has_p (directory, SP_WORK_DIRECTORY_MARKER)
         || sp_directory_has_p (directory, "meson-private/coredata.dat")
         || (sp_directory_has_p (directory, "CMakeCache.txt")
             && !sp_directory_has_p (directory, "CMakeLists.txt"));
}

/* Return true if ENTRY must not be copied.  A `.git' file at the top refers to
   a repository outside the tree.  */
static bool
excluded_entry_p (const FTSENT *entry)
{
  if (entry->fts_level == FTS_ROOTLEVEL)
    return false;
  return fnmatch ("@(CMakeCache.txt|CMakeFiles|config.cache|autom4te.cache)",
                  entry->fts_name, FNM_EXTMATCH)
             == 0
         || (entry->fts_info == FTS_D
                 ? build_directory_p (entry->fts_path)
                 : entry->fts_level == 1
                       && strcmp (entry->fts_name, ".git") == 0);
}

static bool
copy_regular_file (const FTSENT *entry, const char *destination)
{
  const struct stat *status = entry->fts_statp;

  /* Git never modifies an object.  */
  if (strstr (entry->fts_path, "/.git/objects/")
      && link (entry->fts_path, destination) == 0)
    return true;

  int input = open (entry->fts_path, O_RDONLY | O_CLOEXEC);
  if (input < 0)
    {
      error (0, errno, "the copy of the sources omits %s", entry->fts_path);
      return true;
    }

  int output = open (destination, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                     status->st_mode & ACCESSPERMS);
  ssize_t n_copied = -1;

  while (output >= 0
         && (n_copied = sendfile (output, input, nullptr, INT_MAX)) > 0)
    continue;

  bool ok = n_copied == 0
            && futimens (output, (struct timespec[]){ status->st_atim,
                                                      status->st_mtim })
                   == 0
            && close (output) == 0;
  close (input);
  return ok;
}

/* Return the new absolute path of the target of the symbolic link ENTRY, whose
   contents are TEXT.  Its longest existing prefix is canonical, since a build
   may yet create the rest.  */
static char *
resolve_link (const FTSENT *entry, const char *text)
{
  int directory_length
      = text[0] == '/' ? 0 : entry->fts_pathlen - entry->fts_namelen;
  char *path = sp_format ("%.*s%s", directory_length, entry->fts_path, text);
  char *prefix = sp_copy_string (path), *canonical_prefix;

  while (!(canonical_prefix = realpath (prefix, nullptr)) && *prefix)
    *strrchr (prefix, '/') = '\0';

  char *target = sp_format ("%s%s", canonical_prefix ? canonical_prefix : "",
                            path + strlen (prefix));
  free (canonical_prefix);
  free (prefix);
  free (path);
  return target;
}

/* Return true if TEXT, the contents of the symbolic link ENTRY, is absolute or
   starts by ascending above the root of the tree.  */
static bool
link_leaves_tree_p (const FTSENT *entry, const char *text)
{
  int level = entry->fts_level;

  for (const char *next = text; strncmp (next, "../", strlen ("../")) == 0;
       next += strlen ("../"))
    level--;
  return text[0] == '/' || level <= FTS_ROOTLEVEL;
}

/* Copy the symbolic link ENTRY to DESTINATION.  A target in the tree
   SOURCE_ROOT becomes the same file in DESTINATION_ROOT, and any other stays
   the same file.  */
static bool
copy_symbolic_link (const FTSENT *entry, const char *destination,
                    const char *source_root, const char *destination_root)
{
  char text[PATH_MAX] = "";

  if (readlink (entry->fts_path, text, sizeof text - 1) < 0)
    return false;

  char *target = resolve_link (entry, text);
  const char *inner_path = strcmp (target, source_root) == 0
                               ? "."
                               : sp_strip_directory (target, source_root);
  char *new_text = !inner_path ? sp_copy_string (target)
                   : link_leaves_tree_p (entry, text)
                       ? sp_format ("%s/%s", destination_root, inner_path)
                       : sp_copy_string (text);
  bool ok = symlink (new_text, destination) == 0;

  free (new_text);
  free (target);
  return ok;
}

/* Copy ENTRY of the tree SOURCE to the tree DESTINATION.  Special files are
   skipped.  */
static void
copy_entry (const FTSENT *entry, const char *source, const char *destination)
{
  char *path
      = sp_format ("%s%s", destination, entry->fts_path + strlen (source));
  bool ok = true;

  if (entry->fts_errno)
    error (0, entry->fts_errno, "the copy of the sources omits %s",
           entry->fts_path);
  else if (entry->fts_info == FTS_D)
    ok = mkdir (path, entry->fts_statp->st_mode | S_IRWXU) == 0;
  else if (entry->fts_info == FTS_F)
    ok = copy_regular_file (entry, path);
  else if (entry->fts_info == FTS_SL)
    ok = copy_symbolic_link (entry, path, source, destination);
  if (!ok)
    error (EXIT_FAILURE, errno, "cannot copy %s to %s", entry->fts_path, path);
  free (path);
}

void
sp_copy_source_tree (const char *source, const char *destination)
{
  FTS *tree
      = sp_check_allocation (fts_open ((char *[]){ (char *)source, nullptr },
                                       FTS_PHYSICAL | FTS_NOCHDIR, nullptr));

  sp_begin_progress ("copying", "the sources");
  for (FTSENT *entry; (entry = fts_read (tree));)
    {
      sp_exit_if_interrupted ();
      if (excluded_entry_p (entry))
        fts_set (tree, entry, FTS_SKIP);
      else
        copy_entry (entry, source, destination);
    }
  sp_end_progress ();
  fts_close (tree);
}
