/* Copying a source tree, so that its build and tests cannot modify it.  */

#ifndef SP_TOOL_PGO_FILES_SOURCE_COPY_H
#define SP_TOOL_PGO_FILES_SOURCE_COPY_H

/* Copy the directory SOURCE to DESTINATION, which must not exist, without the
   build directories in it.  Both paths must be canonical.  Exit on failure. */
void sp_copy_source_tree (const char *source, const char *destination);

#endif
