/* Scanning directory trees for `staticprof audit'.  Files are classified by
   their magic numbers.  A Debian package is extracted to a temporary directory
   and scanned in turn; packages inside packages are ignored.  */

#include "tool/audit/binary-list.h"

#include "support/file-tree.h"
#include "support/files.h"
#include "support/memory.h"
#include "support/process.h"
#include "tool/audit/debug-file.h"
#include "tool/audit/embedded-flags.h"
#include "tool/temporary-directory.h"

#include <ar.h>
#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The state of the scan of one tree.  */
struct scan_state
{
  struct sp_binary_list *list;
  const char *package; /* The tree's Debian package, or null.  */
  char **packages;     /* The packages found in the tree.  */
  int n_packages;

  /* The current file.  */
  const char *display_name;
  bool is_root; /* The user named it, so it is an error if it is unusable.  */
  bool is_installed;
};

static bool
has_magic_p (const struct sp_file *file, const char *magic)
{
  return file->size >= strlen (magic)
         && memcmp (file->data, magic, strlen (magic)) == 0;
}

/* Add the binary ELF, read from PATH, and take ownership of its NAME.  ELF may
   be null.  A corrupt file inside a directory may be test data, so it is not
   an error: it is added as code of unknown origin.  */
static bool
add_binary (struct scan_state *scan, Elf *elf, char *name, const char *path,
            struct sp_error *error)
{
  struct sp_binary_list *list = scan->list;
  struct sp_binary binary = {};
  bool valid = elf && sp_read_binary (&binary, elf);

  if (!valid)
    {
      sp_binary_free (&binary);
      binary.has_code = true;
    }
  else if (list->debug_directory
           && (!binary.has_comments || !binary.has_symtab))
    sp_merge_debug_file (&binary, path, list->debug_directory);
  binary.name = name;
  *SP_APPEND (list->binaries, list->n_binaries) = binary;
  return valid || !scan->is_root
         || sp_set_error (error, "%s is corrupt or has no section headers",
                          name);
}

/* Add the ELF file FILE, or the ELF members of the archive FILE.  */
static bool
scan_objects (struct scan_state *scan, const struct sp_file *file,
              struct sp_error *error)
{
  int descriptor = open (file->path, O_RDONLY | O_CLOEXEC);
  Elf_Cmd elf_command = ELF_C_READ_MMAP;
  Elf *elf = elf_begin (descriptor, elf_command, nullptr), *member;
  bool ok = true;

  if (elf_kind (elf) != ELF_K_AR)
    ok = add_binary (scan, elf, sp_copy_string (scan->display_name),
                     file->path, error);
  else
    while (ok && (member = elf_begin (descriptor, elf_command, elf)))
      {
        const Elf_Arhdr *header = elf_getarhdr (member);

        if (header && elf_kind (member) == ELF_K_ELF)
          ok = add_binary (
              scan, member,
              sp_format ("%s(%s)", scan->display_name, header->ar_name),
              file->path, error);
        elf_command = elf_next (member);
        elf_end (member);
      }
  elf_end (elf);
  close (descriptor);
  return ok;
}

/* Add FILE according to its type.  CONTEXT is the struct scan_state.  */
static bool
scan_file (const struct sp_file *file, void *context, struct sp_error *error)
{
  struct scan_state *scan = context;
  struct sp_binary_list *list = scan->list;

  if (has_magic_p (file, ARMAG "debian-binary"))
    {
      if (!scan->package)
        *SP_APPEND (scan->packages, scan->n_packages)
            = sp_copy_string (file->path);
      return true;
    }
  if (has_magic_p (file, ELFMAG) || has_magic_p (file, ARMAG))
    return scan_objects (scan, file, error);
  if (!scan->is_root && !scan->is_installed)
    return true;
  if (has_magic_p (file, "!<thin>\n") || !sp_text_file_p (file))
    return !scan->is_root
           || sp_set_error (
               error,
               "%s is not an ELF file, regular archive, Debian package or "
               "text file; if it contains such files, pass them instead",
               file->path);

  long line = sp_find_embedded_flags (file);
  if (line > 0)
    *SP_APPEND (list->flag_locations, list->n_flag_locations)
        = sp_format ("%s:%ld", scan->display_name, line);
  return true;
}

static int
compare_entries (const FTSENT **a, const FTSENT **b)
{
  return strcmp ((*a)->fts_name, (*b)->fts_name);
}

/* Add ENTRY.  Its path starts with the ROOT_LENGTH bytes of the root's path,
   whose last component is at ROOT_NAME_OFFSET.  */
static bool
scan_entry (struct scan_state *scan, const FTSENT *entry,
            size_t root_name_offset, size_t root_length,
            struct sp_error *error)
{
  const char *path = entry->fts_path;

  scan->is_root = entry->fts_level == FTS_ROOTLEVEL;
  errno = entry->fts_errno ? entry->fts_errno : ENOENT;
  if (entry->fts_errno || entry->fts_info == FTS_SLNONE)
    return sp_set_error (error, "cannot read %s: %m", path);
  if (entry->fts_info != FTS_F
      && !(scan->is_root && entry->fts_info == FTS_DEFAULT))
    return true;

  char *name = scan->package
                   ? sp_format ("%s(%s)", scan->package, path + root_length)
                   : sp_copy_string (path);
  scan->display_name = name;
  scan->is_installed = sp_installed_file_p (path + root_name_offset);

  bool ok = sp_read_file (path, scan_file, scan, error);
  free (name);
  return ok;
}

/* Add the file or directory ROOT, in alphabetical order.  A symbolic link is
   followed only if it is ROOT itself.  */
static bool
scan_tree (struct scan_state *scan, const char *root, struct sp_error *error)
{
  char *roots[] = { (char *)root, nullptr };
  FTS *tree = fts_open (roots, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR,
                        compare_entries);
  size_t root_length = strlen (root), root_name_offset = root_length;
  bool ok = true;

  if (!tree)
    return sp_set_error (error, "cannot read '%s': %m", root);
  while (root_name_offset > 0 && root[root_name_offset - 1] == '/')
    root_name_offset--;
  while (root_name_offset > 0 && root[root_name_offset - 1] != '/')
    root_name_offset--;
  for (const FTSENT *entry; ok && (entry = fts_read (tree));)
    ok = scan_entry (scan, entry, root_name_offset, root_length, error);
  fts_close (tree);
  return ok;
}

static bool
scan_package (struct sp_binary_list *list, const char *path,
              struct sp_error *error)
{
  char *directory = sp_create_temporary_directory (), *output;
  const char *command[]
      = { "dpkg-deb", "--extract", "--", path, directory, nullptr };
  struct scan_state scan = { .list = list, .package = path };
  bool ok = sp_capture_process_output (command, &output)
                ? scan_tree (&scan, directory, error)
                : sp_set_error (error, "cannot unpack %s:\n%s", path, output);

  sp_remove_tree (directory);
  free (output);
  free (directory);
  return ok;
}

bool
sp_scan_path (struct sp_binary_list *list, const char *path,
              struct sp_error *error)
{
  struct scan_state scan = { .list = list };

  elf_version (EV_CURRENT);

  bool ok = scan_tree (&scan, path, error);
  for (int i = 0; i < scan.n_packages; i++)
    {
      ok = ok && scan_package (list, scan.packages[i], error);
      free (scan.packages[i]);
    }
  free (scan.packages);
  return ok;
}

/* Order binaries by build ID, with debug files last in each group.  */
static int
compare_binaries (const void *first, const void *second)
{
  const struct sp_binary *a = first, *b = second;
  int order = strcmp (a->build_id ? a->build_id : "",
                      b->build_id ? b->build_id : "");

  if (order == 0)
    order = SP_COMPARE (a->is_debug_file, b->is_debug_file);
  return order ? order : strcmp (a->name, b->name);
}

void
sp_deduplicate_binaries (struct sp_binary_list *list)
{
  struct sp_binary *binaries = list->binaries, *last = nullptr;
  int n_kept = 0;

  if (!binaries)
    return;
  qsort (binaries, list->n_binaries, sizeof *binaries, compare_binaries);
  for (int i = 0; i < list->n_binaries; i++)
    if (last && last->build_id && binaries[i].build_id
        && strcmp (last->build_id, binaries[i].build_id) == 0)
      sp_merge_binaries (last, &binaries[i]);
    else
      *(last = &binaries[n_kept++]) = binaries[i];
  list->n_binaries = n_kept;
}

void
sp_binary_list_free (struct sp_binary_list *list)
{
  for (int i = 0; i < list->n_binaries; i++)
    sp_binary_free (&list->binaries[i]);
  for (int i = 0; i < list->n_flag_locations; i++)
    free (list->flag_locations[i]);
  free (list->binaries);
  free (list->flag_locations);
  *list = (struct sp_binary_list){};
}
