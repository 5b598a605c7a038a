/* Finding the separate debug file of a stripped binary.  */

#ifndef SP_TOOL_AUDIT_DEBUG_FILE_H
#define SP_TOOL_AUDIT_DEBUG_FILE_H

#include "tool/audit/binary.h"

/* If BINARY, which was read from PATH, has a debug file, merge that into it.
   DEBUG_DIRECTORY is the parent of `.build-id'.  */
void sp_merge_debug_file (struct sp_binary *binary, const char *path,
                          const char *debug_directory);

#endif
