/* Private temporary directories.  */

#ifndef SP_TOOL_TEMPORARY_DIRECTORY_H
#define SP_TOOL_TEMPORARY_DIRECTORY_H

/* Create a directory with mode 0700 under $TMPDIR, and return its absolute
   path as a new string.  Exit on failure.  */
char *sp_create_temporary_directory (void);

#endif
