/* Collecting the binaries, and the text files with embedded plugin flags, in
   files, directories and Debian packages.  */

#ifndef SP_TOOL_AUDIT_BINARY_LIST_H
#define SP_TOOL_AUDIT_BINARY_LIST_H

#include "support/error.h"
#include "tool/audit/binary.h"

struct sp_binary_list
{
  /* The parent of `.build-id', or null not to search for debug files.  */
  const char *debug_directory;

  struct sp_binary *binaries;
  char **flag_locations; /* Of embedded flags, as FILE:LINE.  */
  int n_binaries, n_flag_locations;
};

/* Add the file, directory or package PATH to LIST.  */
bool sp_scan_path (struct sp_binary_list *list, const char *path,
                   struct sp_error *error);

/* Merge the binaries in LIST that have the same build ID: the copies of a
   linked file, and its debug files.  Call this after the last sp_scan_path. */
void sp_deduplicate_binaries (struct sp_binary_list *list);

void sp_binary_list_free (struct sp_binary_list *list);

#endif
