/* Hashing, copying and removal of files and directories, and operations on
   their paths, for the `staticprof' command.  */

#ifndef SP_SUPPORT_FILE_TREE_H
#define SP_SUPPORT_FILE_TREE_H

#include "support/error.h"

#include <stdint.h>

/* Fold into *HASH the contents of the file PATH, or of the files in the
   directory PATH.  Exit if one cannot be read.  */
void sp_hash_files (uint64_t *hash, const char *path);

/* Remove PATH recursively, including read-only directories, without following
   symbolic links.  Errors are ignored.  */
void sp_remove_tree (const char *path);

/* Atomically replace the file TO by a copy of FROM, with its permissions.  */
bool sp_copy_file (const char *from, const char *to, struct sp_error *failure);

/* Return true if PATH exists and its size is not 0.  */
bool sp_file_nonempty_p (const char *path);

/* Return true if the contents of FIRST and SECOND have the same hash.  Exit if
   either cannot be read.  */
bool sp_file_contents_equal_p (const char *first, const char *second);

/* Return true if the relative path NAME exists in DIRECTORY.  */
bool sp_directory_has_p (const char *directory, const char *name);

/* Return true if DIRECTORY can be read and has no entries.  */
bool sp_directory_empty_p (const char *directory);

/* Return PATH as a new absolute path.  */
char *sp_make_absolute_path (const char *path);

/* Return the suffix of PATH that is relative to DIRECTORY, or null if PATH is
   not below it.  */
const char *sp_strip_directory (const char *path, const char *directory);

#endif
